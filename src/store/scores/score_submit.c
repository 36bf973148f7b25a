#include "store/scores/score_submit.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/replay.h"
#include "store/scores/score_file.h"
#include "store/scores/scores.h"
#include "store/scores/verify_budget.h"
#include "store/scores/verify_cache.h"

enum { ENTRY_MODE = 0644 };

static Status status_of_validity(Validity validity, Error *error)
{
    if (validity == ROW_SKIPPED) {
        error_set(error, 0, "your entry there cannot be read");
        return STATUS_BAD;
    }
    if (validity == ROW_UNCHECKED)
        return STATUS_GAVE_UP;
    return validity == ROW_VALID ? STATUS_YES : STATUS_NO;
}

/*
 * Does the player have a valid entry with this score or a better one? STATUS_BAD, with the reason,
 * if an entry cannot be read just now, and STATUS_GAVE_UP if cancelled.
 */
static Status has_entry(const Account *account, const PlayerFolders *own,
                        const Leaderboard *leaderboard, int score, const atomic_bool *cancelled,
                        Error *error)
{
    ScoreRows entries;
    scores_list_in(account, own, leaderboard, cancelled, &entries);
    Status status = *cancelled ? STATUS_GAVE_UP : STATUS_NO;
    if (entries.read_errno) {
        error_set(error, 0, "%s", strerror(entries.read_errno));
        status = STATUS_BAD;
    }
    for (int i = 0; i < entries.count && status == STATUS_NO; i++) {
        ScoreRow *row = &entries.rows[i];
        if (score_beats(leaderboard->game->rules, score, row->info.score))
            continue;
        if (row->validity == ROW_UNCHECKED) {
            scores_verify(account, leaderboard, cancelled, row, NULL);
            verify_cache_store(account, leaderboard, &entries);
        }
        status = status_of_validity(row->validity, error);
    }
    score_rows_free(&entries);
    return status;
}

static bool submit(const Account *account, PlayerFolders *own, const Leaderboard *leaderboard,
                   int score, const char *replay, FileError *failure)
{
    static const atomic_bool never_cancelled;
    Path folder;
    Error error;
    /* Looked for again under the lock, so that two windows make one folder. */
    if ((own->count == 0 && !player_folders_find_own(account, own, &error)) ||
        !player_folders_make_own(account, own, &folder, &error))
        return file_error_keep_first(failure, account->scores.text, &error);
    /* Each day of the week has its own daily entry, for the week's table. */
    Path name = score_file_name(leaderboard, leaderboard->scope == SCOPE_DAILY);
    Path path = account_path(&folder, "%s", name.text);
    Status status = has_entry(account, own, leaderboard, score, &never_cancelled, &error);
    if (status == STATUS_NO) {
        rmdir(path.text); /* the one kind of damage that a file cannot be renamed over */
        status =
            file_write(path.text, span_of(replay), ENTRY_MODE, &error) ? STATUS_YES : STATUS_BAD;
    }
    return status == STATUS_YES || file_error_keep_first(failure, path.text, &error);
}

static bool submit_to_all(const Account *account, PlayerFolders *own, const SeedOrigin *seed_origin,
                          const Result *result, const char *replay, FileError *failure)
{
    Error error;
    Path replays = account_path(&account->data, "replays/");
    int lock = file_lock_folder(account_path(&replays, "any").text, &error), today = clock_today();
    if (lock < 0)
        return file_error_keep_first(failure, replays.text, &error);
    Game game = {.rules = result->rules};
    bool ok = true;
    for (Scope scope = 0; ok && scope < SCOPE_COUNT; scope++) {
        bool recent_daily = scope == SCOPE_DAILY && seed_origin->day < today &&
                            seed_origin->day > today - DAYS_A_WEEK;
        Leaderboard leaderboard = {&game, result->category, scope,
                                   recent_daily ? seed_origin->day : today};
        if (leaderboard_accepts(scope, seed_origin, result) &&
            leaderboard_covers(&leaderboard, seed_origin->day))
            ok = submit(account, own, &leaderboard, result->status.score, replay, failure);
    }
    close(lock);
    return ok;
}

/* No reader would verify it, so it must not replace an entry that they do. */
static bool is_too_long(const char *replay, const Rules *rules)
{
    return verify_budget_cost(span_of(replay), rules) > COST_MAX;
}

bool score_submit(const Account *account, const SeedOrigin *seed_origin, const Result *result,
                  const char *replay, FileError *failure)
{
    bool accepted = false;
    for (Scope scope = 0; scope < SCOPE_COUNT; scope++)
        accepted |= leaderboard_accepts(scope, seed_origin, result);
    if (!accepted || !account_shares_scores(account) || is_too_long(replay, result->rules))
        return true;
    PlayerFolders own = {0};
    bool ok = submit_to_all(account, &own, seed_origin, result, replay, failure);
    player_folders_free(&own);
    return ok;
}

/* False if no run can be missing. A guest always has the shared folder. */
static bool find_folders(const Account *account, PlayerFolders *own)
{
    Error error;
    return account_shares_scores(account) && !account->guest &&
           access(account_path(&account->data, "replays").text, F_OK) == 0 &&
           player_folders_find_own(account, own, &error);
}

/* Closes the run. False if it is too long to enter. */
static bool submit_run(const Account *account, PlayerFolders *own, Run *run, FileError *failure)
{
    Result result = run_result(run);
    char *text = replay_text(run, false);
    bool fits = !is_too_long(text, run->rules);
    if (fits)
        submit_to_all(account, own, &run->seed_origin, &result, text, failure);
    free(text);
    run_close(run);
    return fits;
}

/* False if the player has no folder and none can be made, so that other runs need not try. */
static bool submit_best(const Account *account, PlayerFolders *own, const Leaderboard *leaderboard,
                        const atomic_bool *cancelled)
{
    Account local = *account;
    local.scores.text[0] = '\0';
    ScoreRows history;
    Error error;
    scores_list_in(&local, NULL, leaderboard, cancelled, &history);
    int count = score_rows_sort(&history, leaderboard->game->rules);
    bool cache_outdated = false;
    FileError failure = {0};
    for (int i = 0; i < count; i++) {
        ScoreRow *row = &history.rows[i];
        if (account_name_owner(geteuid(), account->name, row->info.player) == NAME_OF_OTHER_USER)
            continue;
        if (has_entry(account, own, leaderboard, row->info.score, cancelled, &error) != STATUS_NO)
            break;
        Run run;
        scores_verify(&local, leaderboard, cancelled, row, &run);
        cache_outdated |= row->validity == ROW_INVALID;
        if (row->validity == ROW_VALID && submit_run(account, own, &run, &failure))
            break;
    }
    if (cache_outdated)
        verify_cache_store(&local, leaderboard, &history);
    score_rows_free(&history);
    return !failure.failed || own->count > 0;
}

void score_backfill(const Account *account, const Leaderboard *leaderboards, int count,
                    const atomic_bool *cancelled)
{
    PlayerFolders own;
    if (!find_folders(account, &own))
        return;
    for (int i = 0; i < count && !*cancelled; i++)
        if (!submit_best(account, &own, &leaderboards[i], cancelled))
            break;
    player_folders_free(&own);
}

void score_backfill_all(void *arg, const atomic_bool *cancelled)
{
    const Backfill *backfill = arg;
    const Account *account = &backfill->account;
    PlayerFolders own;
    if (!find_folders(account, &own))
        return;
    bool is_new = own.count == 0;
    for (const Game *const *game = backfill->games; is_new && *game && !*cancelled; game++) {
        Leaderboards list = leaderboards_of(*game, clock_today());
        score_backfill(account, list.items, list.count, cancelled);
        free(list.items);
    }
    player_folders_free(&own);
}
