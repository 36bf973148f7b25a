/*
 * Solutions to the sliding puzzle. Every position given must be solvable. The functions are
 * thread-safe, and their results depend on the arguments alone.
 */
#ifndef GAMES_SLIDE_SOLVER_SOLVER_H
#define GAMES_SLIDE_SOLVER_SOLVER_H

#include "games/slide/solver/ida_star.h"

/* Budgets count generated nodes. */
#define SOLVER_BUDGET_HINT UINT64_C(1500000)     /* under 0.2 s, building the tables included */
#define SOLVER_BUDGET_RESULT UINT64_C(200000000) /* a few seconds: nearly any shuffle is proved */

/* A good solution to any board, in milliseconds. */
void solver_quick(const Tiles *tiles, Solution *solution);

/* Is the board small enough for solver_solve to look for an optimal solution? Up to 4x4 is. */
bool solver_can_prove(const Tiles *tiles);

/*
 * An optimal solution if one is found within the budget, or else a good one: better than
 * solver_quick's as a rule, and 0.2 s of work at the most. False, with no solution, only if
 * `cancelled` (which may be NULL) was set. The first search of a board with a side of 4 builds 6 MB
 * of tables, and notices `cancelled` only after the twentieth of a second that this takes.
 */
bool solver_solve(const Tiles *tiles, uint64_t budget, const atomic_bool *cancelled,
                  Solution *solution);

/* solver_solve with no budget, so the hardest boards take 200 MB. `progress` may be NULL. */
void solver_solve_fully(const Tiles *tiles, SolverProgress *progress, Solution *solution);

#endif
