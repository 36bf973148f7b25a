/*
 * Solves any board as people do, in many moves: finish the row or column farthest from the gap's
 * home, and leave it alone. Tiles are placed two at a time by breadth-first search, so the end of a
 * line needs no special case.
 */
#ifndef GAMES_SLIDE_SOLVER_ROW_BY_ROW_H
#define GAMES_SLIDE_SOLVER_ROW_BY_ROW_H

#include "games/slide/solver/solution.h"

/* Adds to the moves already in `solution` until they solve `tiles`. */
void row_by_row_finish(const Tiles *tiles, Solution *solution);

#endif
