#include "store/scores/scores.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/job.h"
#include "base/mem.h"
#include "engine/replay.h"
#include "store/scores/score_file.h"
#include "store/scores/verify_budget.h"
#include "store/scores/verify_cache.h"

static void add_row(ScoreRows *scores, const ScoreRow *row)
{
    scores->rows = mem_grow(scores->rows, scores->count, &scores->capacity, sizeof *row);
    scores->rows[scores->count++] = *row;
}

static void list_file(const Account *account, const Leaderboard *leaderboard, const char *source,
                      bool has_weekday, ScoreRows *scores)
{
    ScoreRow row = {.has_weekday = has_weekday};
    struct stat status;
    snprintf(row.source, sizeof row.source, "%s", source);
    int fd = score_file_open(account, leaderboard, &row, &status);
    if (fd < 0) {
        if (errno == EMFILE || errno == ENFILE || errno == ENOMEM || errno == EIO ||
            errno == ESTALE)
            scores->read_errno = errno;
        return;
    }
    close(fd);
    row.key = hash_add(hash_text(0, span_of(source)), has_weekday);
    add_row(scores, &row);
}

/* Rows other than the best `limit` may be left out. */
static void list_history(const Account *account, const Leaderboard *leaderboard,
                         const atomic_bool *cancelled, ScoreRows *scores, int limit)
{
    DIR *folder = opendir(score_file_source_path(account, leaderboard, "").text);
    if (!folder)
        return;
    for (const struct dirent *entry; !*cancelled && (entry = readdir(folder));) {
        if (entry->d_name[0] != '.')
            list_file(account, leaderboard, entry->d_name, false, scores);
        if (scores->count / 2 == limit) {
            score_rows_sort(scores, leaderboard->game->rules);
            scores->count = limit;
        }
    }
    closedir(folder);
}

/* Some of the players' folders, and the rows that they hold. */
typedef struct {
    const Account *account;
    const Leaderboard *leaderboard;
    const PlayerFolder *folders;
    int count;
    const atomic_bool *cancelled;
    ScoreRows found;
} Listing;

static void list_folders(void *arg, const atomic_bool *own_cancelled)
{
    (void)own_cancelled;
    Listing *listing = arg;
    const Leaderboard *leaderboard = listing->leaderboard;
    for (int weekday = 0; weekday <= (leaderboard->scope == SCOPE_DAILY); weekday++) {
        uint64_t name = hash_text(0, span_of(score_file_name(leaderboard, weekday).text));
        for (int i = 0; i < listing->count && !*listing->cancelled; i++)
            if (player_folder_may_hold(&listing->folders[i], name))
                list_file(listing->account, leaderboard, listing->folders[i].name, weekday,
                          &listing->found);
    }
}

/* A second thread takes half of a crowd, unless an index says that most folders need no look. */
static void list_entries(const Account *account, const PlayerFolders *folders,
                         const Leaderboard *leaderboard, const atomic_bool *cancelled,
                         ScoreRows *scores)
{
    enum { CROWD = 100 };
    Listing first = {account, leaderboard, folders->items, folders->count, cancelled},
            second = first;
    Job job = {0};
    if (folders->count >= CROWD && !folders->items[0].indexed) {
        first.count /= 2;
        second.folders += first.count;
        second.count -= first.count;
        job_start(&job, list_folders, &second);
    }
    list_folders(&first, NULL);
    job_wait(&job);
    *scores = first.found;
    for (int i = 0; i < second.found.count; i++)
        add_row(scores, &second.found.rows[i]);
    scores->read_errno = imax(scores->read_errno, second.found.read_errno);
    scores->only_own = folders->only_own;
    score_rows_free(&second.found);
}

void scores_list_in(const Account *account, const PlayerFolders *folders,
                    const Leaderboard *leaderboard, const atomic_bool *cancelled, ScoreRows *scores)
{
    *scores = (ScoreRows){0};
    if (account_shares_scores(account))
        list_entries(account, folders, leaderboard, cancelled, scores);
    else
        list_history(account, leaderboard, cancelled, scores, INT_MAX);
    verify_cache_load(account, leaderboard, scores);
}

bool scores_list(const Account *account, const Leaderboard *leaderboard,
                 const atomic_bool *cancelled, ScoreRows *scores, Error *error)
{
    PlayerFolders folders;
    bool found = player_folders_find_all(account, cancelled, &folders, error);
    scores_list_in(account, &folders, leaderboard, cancelled, scores);
    player_folders_free(&folders);
    return found;
}

void scores_list_best_own(const Account *account, const Leaderboard *leaderboard,
                          const atomic_bool *cancelled, ScoreRows *scores, int limit)
{
    *scores = (ScoreRows){0};
    list_history(account, leaderboard, cancelled, scores, limit);
    verify_cache_load(account, leaderboard, scores);
}

static Validity validity_of(Status status)
{
    if (status == STATUS_GAVE_UP)
        return ROW_UNCHECKED;
    return status == STATUS_YES ? ROW_VALID : ROW_INVALID;
}

static Validity play_replay(const Leaderboard *leaderboard, Span text, const ReplayInfo *info,
                            const atomic_bool *cancelled, Run *run)
{
    Run played;
    Error error;
    Status status =
        replay_read(text, (const Rules *[]){leaderboard->game->rules, NULL},
                    &(ReplayCheck){leaderboard->category.id, cancelled}, &played, &error);
    if (status != STATUS_YES)
        return validity_of(status);
    Result result = run_result(&played);
    const SeedOrigin *origin = &played.seed_origin;
    ReplayInfo actual = {result.status.score, origin->day, origin->attempt, origin->kind};
    memcpy(actual.player, origin->player, sizeof actual.player);
    bool valid = actual.score == info->score && replay_info_same_seed(&actual, info) &&
                 leaderboard_accepts(leaderboard->scope, origin, &result);
    if (run && valid)
        *run = played;
    else
        run_close(&played);
    return valid ? ROW_VALID : ROW_INVALID;
}

/* A player's dailies have a budget of their own, so that long games do not cost them points. */
static uint64_t budget_of(const Leaderboard *leaderboard, const ScoreRow *row)
{
    return hash_add(row->player, leaderboard->scope == SCOPE_DAILY);
}

/* With `budgeted`, reading costs a unit a byte, on top of the moves that are played. */
static Validity verify_text(const Account *account, const Leaderboard *leaderboard, Span text,
                            const atomic_bool *cancelled, ScoreRow *row, Run *run, bool budgeted)
{
    uint64_t digest = hash_text(0, text);
    bool known_invalid = digest == row->invalid_digest;
    int moves_cost = known_invalid || !account_shares_scores(account)
                         ? 0
                         : verify_budget_cost(text, leaderboard->game->rules);
    bool playable = !known_invalid && moves_cost <= COST_MAX;
    int cost = (int)span_length(text) + (playable ? moves_cost : 0);
    if (playable && budgeted && !verify_budget_covers(account, budget_of(leaderboard, row), cost))
        return ROW_DEFERRED;
    Validity validity =
        playable ? play_replay(leaderboard, text, &row->info, cancelled, run) : ROW_INVALID;
    if (validity != ROW_UNCHECKED && budgeted)
        verify_budget_spend(account, budget_of(leaderboard, row), cost);
    row->invalid_digest = validity == ROW_INVALID ? digest : 0;
    return validity;
}

static void verify_round(const Account *account, const Leaderboard *leaderboard,
                         const atomic_bool *cancelled, ScoreRow *row, Run *run)
{
    FileData replay;
    Error error;
    if (!file_read_optional(round_replay_path(account, row->round_entry.round).text,
                            REPLAY_SIZE_MAX, &replay, &error))
        return;
    row->validity = validity_of(
        round_entry_verify(&row->round_entry, file_data_span(replay), leaderboard->game->rules,
                           &(ReplayCheck){leaderboard->category.id, cancelled}, run));
    row->invalid_digest = row->validity == ROW_INVALID ? hash_text(0, file_data_span(replay)) : 0;
    free(replay.bytes);
}

static void verify_row(const Account *account, const Leaderboard *leaderboard,
                       const atomic_bool *cancelled, ScoreRow *row, Run *run, bool budgeted)
{
    struct stat status;
    FileData contents;
    Error error;
    row->validity = ROW_SKIPPED;
    int fd = score_file_open(account, leaderboard, row, &status);
    if (fd < 0)
        return;
    if (leaderboard_is_of_rounds(leaderboard)) {
        verify_round(account, leaderboard, cancelled, row, run);
    } else if (budgeted &&
               !verify_budget_covers(account, budget_of(leaderboard, row), (int)status.st_size)) {
        row->validity = ROW_DEFERRED;
    } else if (file_read_fd(fd, REPLAY_SIZE_MAX, &contents, &error)) {
        row->validity = verify_text(account, leaderboard, file_data_span(contents), cancelled, row,
                                    run, budgeted);
        free(contents.bytes);
    }
    close(fd);
}

void scores_verify(const Account *account, const Leaderboard *leaderboard,
                   const atomic_bool *cancelled, ScoreRow *row, Run *run)
{
    verify_row(account, leaderboard, cancelled, row, run, false);
}

/* A guest cannot write a file, and so needs no budget. */
static void verify_within_budget(const Account *account, const Leaderboard *leaderboard,
                                 const atomic_bool *cancelled, ScoreRow *row)
{
    verify_row(account, leaderboard, cancelled, row, NULL, !account->guest && !row->mine);
}

int scores_verify_best(const Account *account, const Leaderboard *leaderboard,
                       const atomic_bool *cancelled, ScoreRows *scores, int limit)
{
    bool cache_outdated = false;
    int valid_count = 0;
    score_rows_sort(scores, leaderboard->game->rules);
    for (int i = 0; i < scores->count && valid_count < limit && !*cancelled; i++) {
        ScoreRow *row = &scores->rows[i];
        if (row->validity == ROW_UNCHECKED) {
            verify_within_budget(account, leaderboard, cancelled, row);
            cache_outdated |= score_row_is_checked(row);
        }
        valid_count += row->validity == ROW_VALID;
    }
    if (cache_outdated)
        verify_cache_store(account, leaderboard, scores);
    return score_rows_sort(scores, leaderboard->game->rules);
}

int scores_list_to_own(const Account *account, const PlayerFolders *folders,
                       const Leaderboard *leaderboard, const atomic_bool *cancelled,
                       ScoreRows *scores, int *count)
{
    scores_list_in(account, folders, leaderboard, cancelled, scores);
    *count = score_rows_sort(scores, leaderboard->game->rules);
    int own = score_rows_find_own(scores, *count);
    bool cache_outdated = false;
    for (int i = 0; i < *count && i <= imax(own, 0) && !*cancelled; i++) {
        ScoreRow *row = &scores->rows[i];
        if (row->validity == ROW_VALID)
            continue;
        uint64_t listed = row->fingerprint;
        verify_within_budget(account, leaderboard, cancelled, row);
        cache_outdated |= score_row_is_checked(row);
        if (row->validity != ROW_VALID || row->fingerprint != listed) {
            *count = score_rows_sort(scores, leaderboard->game->rules);
            own = score_rows_find_own(scores, *count);
            i = -1;
        }
    }
    if (cache_outdated)
        verify_cache_store(account, leaderboard, scores);
    return own;
}

bool scores_verify_lazily(const Account *account, const Leaderboard *leaderboard)
{
    return !account_shares_scores(account) && !leaderboard->game->rules->puzzle;
}
