/*
 * Hints, in three stages: which piece and why, where it belongs, and moving it there. A run's first
 * hint is only offered, with its cost, until it is asked for again. The solver runs as a
 * background job. A run records only an H for each stage and the moves made, so replays do not
 * depend on the solver.
 */
#ifndef GAMES_LAYERS_VIEW_HINT_H
#define GAMES_LAYERS_VIEW_HINT_H

#include "base/job.h"
#include "engine/run.h"
#include "games/layers/rules/rules.h"
#include "games/layers/solver/reason.h"

typedef enum {
    HINT_NONE,
    HINT_OFFERED,
    HINT_SOLVING,
    HINT_WHICH,
    HINT_WHERE,
    HINT_UNSOLVABLE,
    HINT_GAVE_UP,
} HintStage;

/* All zero is no hint. */
typedef struct {
    HintStage stage;
    int asked;      /* stages asked for, and not yet given */
    Placement from; /* the position that the hint is about */
    Job job;

    /* Owned by the job while it is busy. */
    const Level *level;
    Status status;
    bool planned;
    Placement plan; /* kept between hints, so that each leaves less to do than the last */
    Reason reason;
    bool on_course; /* the position is one that the last hint led to */
} Hint;

/* Has it named a piece? Only then may `reason` and `plan` be read. */
static inline bool hint_is_given(const Hint *hint)
{
    return hint->stage == HINT_WHICH || hint->stage == HINT_WHERE;
}

/* Asks for the next stage. */
void hint_ask(Hint *hint, Run *run);

/* Takes back the offer of a hint, if that is all there is. */
void hint_decline(Hint *hint);

/* Gives what was asked for once it is known, and drops a hint that moves have made stale. */
void hint_update(Hint *hint, Run *run);

void hint_close(Hint *hint);

/* What to tell the player; empty if there is no hint. */
void hint_describe(const Hint *hint, char *out, size_t size);

#endif
