/*
 * Finished runs for a view to mark: the player's own since the game was opened, and those near the
 * player's on the leaderboard, which are played again on a worker thread.
 */
#ifndef UI_PAST_RUNS_H
#define UI_PAST_RUNS_H

#include "base/job.h"
#include "store/scores/leaderboard.h"
#include "ui/active_run.h"

enum { PAST_RUNS_MAX = 8 }; /* from each of the two sources */

typedef struct {
    void *state;
    uint64_t seed;
    int score;
    Millis elapsed;
    char name[PLAYER_NAME_SIZE]; /* empty for the player's own */
} PastRun;

typedef struct {
    PastRun items[PAST_RUNS_MAX];
    int count;
} PastRunList;

/* All zero is empty. It must keep its address. */
typedef struct {
    PastRunList played, ranked;
    Ghost ghosts[2 * PAST_RUNS_MAX];
    Millis reload_due;
    Millis start_due; /* of the job, which would delay the first frame; 0 if none is wanted */

    Job job; /* it uses the rest while it is busy */
    const Account *account;
    Leaderboard leaderboard;
    PastRunList loading;
} PastRuns;

/* For each new run. It does nothing unless the game `marks_past_runs`. */
void past_runs_begin(PastRuns *past, ActiveRun *active);

/* Keeps the run if it is over. Call it before a restart, and past_runs_begin after. */
void past_runs_add(PastRuns *past, const ActiveRun *active);

/* Call it before each frame. Returns how soon to call it again. */
Millis past_runs_update(PastRuns *past, ActiveRun *active);

void past_runs_close(PastRuns *past);

#endif
