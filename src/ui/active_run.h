/* The run being played: saved as it goes, recorded when it ends, and replaced on a restart. */
#ifndef UI_ACTIVE_RUN_H
#define UI_ACTIVE_RUN_H

#include "store/scores/leaderboard.h"
#include "ui/launch.h"
#include "ui/restarts.h"

typedef struct {
    App *app;
    Run run;
    ViewContext context;
    int number; /* among this window's runs */
    Category category;
    bool trial;    /* it leaves no trace */
    bool begun;    /* it has a move */
    int daily_day; /* of the daily whose seed it has, even by the player's choice; or 0 */
    bool hint_noted;
    bool over, new_best;
    bool taken; /* by another window; nothing more is played or saved here */
    Restarts restarts;
    bool has_next;
    Card next; /* the campaign's level after this one */

    int saved_count;
    Millis saved_elapsed, save_due;
} ActiveRun;

/* Takes over a run from launch_run. The struct must then keep its address. */
void active_run_open(ActiveRun *active, App *app, const Request *request, const Run *run);
void active_run_close(ActiveRun *active);

void active_run_pass_time(ActiveRun *active, Millis passed);

/* Call after any move. Records the run if it has just ended, and then returns true. */
bool active_run_update(ActiveRun *active);

/* Saves the run if that is due. Returns when to call it again. */
Millis active_run_autosave(ActiveRun *active);

/* Saves the run now, and waits for the disk. */
void active_run_flush(ActiveRun *active);

/* Tells the view that no key is held any longer. */
void active_run_release_keys(ActiveRun *active);

/* Saves the run for another window, and lets go of it. */
void active_run_hand_over(ActiveRun *active);

void active_run_restart(ActiveRun *active);
void active_run_go_to_next(ActiveRun *active);

/* Would MOVE_UNDO or MOVE_REDO cross a restart, to another attempt? If so, the second does that. */
bool active_run_can_bring_back(const ActiveRun *active, char verb);
void active_run_bring_back(ActiveRun *active, char verb);

static inline bool active_run_is_daily(const ActiveRun *active)
{
    return seed_kind_is_daily(active->run.seed_origin.kind);
}

/* For a daily, that of its own day, which may have passed. */
Leaderboard active_run_leaderboard(const ActiveRun *active);

/* For a screen's `presence`. */
const Run *active_run_presence(const ActiveRun *active, Presence *own);

/* Is it one of an endless supply of puzzles, each of which can be tried again or skipped? */
bool active_run_is_endless(const ActiveRun *active);

/* Is it a real-time run that has begun and not ended? */
bool active_run_is_running(const ActiveRun *active);

#endif
