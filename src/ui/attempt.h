/* A run in the player's hands: saved as it goes, filed when it ends, and replaced on a restart. */
#ifndef UI_ATTEMPT_H
#define UI_ATTEMPT_H

#include "ui/launch.h"

typedef struct {
    App *app;
    Run run;
    Stage stage;
    bool trial; /* it leaves no trace */
    bool over, new_best;
    bool has_next;
    Card next; /* the campaign's level after this one */

    int saved_count;
    Millis saved_elapsed, save_due;
} Attempt;

/* Takes over a run from launch_run. The attempt must then stay where it is. */
void attempt_open(Attempt *attempt, App *app, const Request *request, const Run *run);
void attempt_close(Attempt *attempt);

void attempt_pass_time(Attempt *attempt, Millis passed);

/* Files the run if it has just ended, and then returns true. */
bool attempt_settle(Attempt *attempt);

/* Saves the run if that is due. Returns when to call it again. */
Millis attempt_autosave(Attempt *attempt);

/* Saves the run now, and waits for the disk. */
void attempt_flush(Attempt *attempt);

/* Tells the view that no key is held any longer. */
void attempt_let_go(Attempt *attempt);

void attempt_restart(Attempt *attempt);
void attempt_go_to_next(Attempt *attempt);

/* Is it one of an endless supply of puzzles, each of which can be tried again or skipped? */
bool attempt_is_endless(const Attempt *attempt);

/* Does the world go on, unless it is paused? */
bool attempt_is_live(const Attempt *attempt);

#endif
