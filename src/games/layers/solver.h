/* A complete search for places that make a level's target. */
#ifndef LAYERS_SOLVER_H
#define LAYERS_SOLVER_H

#include <stdatomic.h>

#include "games/layers/level.h"

/*
 * STATUS_YES with a solution on the board; STATUS_NO only when there is none; STATUS_GAVE_UP when
 * the budget of steps ran out or `cancelled` (which may be NULL) was set.
 */
Status layers_solve(const Level *level, const atomic_bool *cancelled, Placement *solution);

#endif
