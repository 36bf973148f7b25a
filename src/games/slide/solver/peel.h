/*
 * The method that people use: finish the row or column farthest from the gap's home, and forget
 * it. Tiles go home two at a time, by the fewest moves that leave finished ones alone.
 */
#ifndef SLIDE_SOLVER_PEEL_H
#define SLIDE_SOLVER_PEEL_H

#include "games/slide/solver.h"

void peel_solve(const Tiles *tiles, Solution *solution);

#endif
