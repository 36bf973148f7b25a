#include "store/scores/round_submit.h"

#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/mem.h"
#include "store/arcade/arcade.h"
#include "store/scores/score_file.h"
#include "store/scores/scores.h"

typedef struct {
    const Account *account;
    Leaderboard leaderboards[2]; /* of all days, even if the clock was set back; and of today */
    const atomic_bool *cancelled;
} Submission;

/* An entry that is known to be invalid, or whose replay is gone, is replaced by any score. */
static bool enter_if_better(const Submission *submission, const Leaderboard *leaderboard,
                            PlayerFolder *guest, const RoundEntry *entry)
{
    const Account *account = submission->account;
    if (!leaderboard_covers(leaderboard, entry->round.day))
        return true;
    ScoreRows old;
    scores_list_in(account, &(PlayerFolders){guest, 1}, leaderboard, submission->cancelled, &old);
    bool readable = !old.read_errno && !*submission->cancelled;
    bool has_as_good =
        old.count > 0 && old.rows->validity != ROW_INVALID && old.rows->info.score >= entry->score;
    score_rows_free(&old);
    Path path = account_path(&account->scores, "%s/%s", guest->name,
                             score_file_name(leaderboard, false).text);
    return has_as_good || (readable && round_entry_write(&path, entry));
}

/* Under a lock, since another process may be entering another round of this guest's. */
static bool enter_guest(const Submission *submission, PlayerFolder *guest, const RoundEntry *entry)
{
    Path folder = account_path(&submission->account->scores, "%s", guest->name);
    int lock = open(folder.text, OPEN_UNTRUSTED | O_DIRECTORY);
    if (lock < 0)
        return false;
    bool entered = flock(lock, LOCK_EX | LOCK_NB) == 0;
    for (int i = 0; entered && i < COUNT(submission->leaderboards); i++)
        entered = enter_if_better(submission, &submission->leaderboards[i], guest, entry);
    close(lock);
    return entered;
}

static bool enter_roster(const Submission *submission, const Roster *roster, RoundId round)
{
    const Account *account = submission->account;
    PlayerFolders guests;
    Error error;
    bool entered = player_folders_find_all(account, submission->cancelled, &guests, &error);
    for (int i = 0; i < guests.count && !*submission->cancelled; i++) {
        char name[PLAYER_NAME_SIZE];
        int row = arcade_guest_name(&account->scores, guests.items[i].name, name)
                      ? roster_find_player(roster, name)
                      : NO_PLAYER;
        if (row == NO_PLAYER &&
            arcade_guest_former_name(&account->scores, guests.items[i].name, name))
            row = roster_find_player(roster, name);
        if (row == NO_PLAYER || roster->players[row].score <= 0)
            continue;
        RoundEntry entry = {round, row, .score = roster->players[row].score,
                            .player = hash_text(0, span_of(guests.items[i].name))};
        memcpy(entry.name, roster->players[row].name, sizeof entry.name);
        entered &= enter_guest(submission, &guests.items[i], &entry);
    }
    player_folders_free(&guests);
    return entered && !*submission->cancelled;
}

static bool add_cited_by(const Submission *submission, const Leaderboard *leaderboard,
                         RoundIds *cited)
{
    ScoreRows scores;
    Error error;
    bool complete =
        scores_list(submission->account, leaderboard, submission->cancelled, &scores, &error) &&
        !scores.read_errno && !*submission->cancelled;
    for (int i = 0; i < scores.count; i++) {
        cited->items = mem_grow(cited->items, cited->count, &cited->capacity, sizeof(RoundId));
        cited->items[cited->count++] = scores.rows[i].round_entry.round;
    }
    score_rows_free(&scores);
    return complete;
}

static bool find_cited(const void *arg, RoundIds *cited)
{
    const Submission *submission = arg;
    bool complete = true;
    for (int i = 0; submission->account->guest && i < COUNT(submission->leaderboards); i++)
        complete &= add_cited_by(submission, &submission->leaderboards[i], cited);
    return complete;
}

bool round_submit(const Account *account, const Game *arena, const Run *run, int day,
                  const atomic_bool *cancelled)
{
    Category category = run_category(run);
    int today = clock_today();
    Submission submission = {
        account,
        {{arena, category, SCOPE_ALL_TIME, INT_MAX}, {arena, category, SCOPE_TODAY, today}},
        cancelled};
    RoundId round;
    char *text = replay_text(run, false);
    int lock = round_replay_store(account, text, imin(day, today), &round);
    free(text);
    if (lock < 0)
        return false;
    bool stored = !account->guest || enter_roster(&submission, run_roster(run), round);
    round_replay_unlock(lock);
    round_replays_prune(account, find_cited, &submission);
    return stored;
}
