/* Who leads each leaderboard that has entries, and where the player stands, from verified rows. */
#ifndef STORE_SCORES_STANDINGS_H
#define STORE_SCORES_STANDINGS_H

#include "base/job.h"
#include "store/scores/scores.h"

typedef struct {
    const Leaderboard *leaderboard;
    bool deferred; /* a row that matters is, so the rest is not known */
    char leader[PLAYER_NAME_SIZE];
    int best;
    int own_rank; /* 0 with no entry */
} Standing;

/* All zero is closed. The first `count` items may be read while the job adds more. */
typedef struct {
    Account account;
    const Game *const *games;
    bool today; /* in place of all time */
    Job job;
    Leaderboards leaderboards;
    Standing *items;
    atomic_int count;
    bool failed; /* the shared folder cannot be read */
    Millis duration;
} Standings;

/* Starts the job. */
void standings_open(Standings *standings, const Account *account, const Game *const *games,
                    bool today);
void standings_close(Standings *standings);

#endif
