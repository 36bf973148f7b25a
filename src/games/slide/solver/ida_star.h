/*
 * Optimal solutions on boards up to 4x4, by IDA* (iterative-deepening A*) with additive pattern
 * databases and a transposition table. The depth-first search expands a batch of nodes at a time.
 */
#ifndef GAMES_SLIDE_SOLVER_IDA_STAR_H
#define GAMES_SLIDE_SOLVER_IDA_STAR_H

#include <stdatomic.h>

#include "games/slide/solver/solution.h"

#define SOLVER_BUDGET_ALL UINT64_MAX

/* Called a few times a second in a long search: no solution is shorter than `moves`. */
typedef void SolverProgress(int moves, uint64_t nodes);

typedef struct {
    uint64_t budget;              /* in generated nodes */
    const atomic_bool *cancelled; /* optional */
    SolverProgress *progress;     /* optional */
} SearchControl;

/*
 * Returns a lower bound on the length. `solution` has that length and is marked optimal, unless the
 * budget ran out or the search was cancelled.
 */
int ida_star_solve(const Tiles *tiles, const SearchControl *control, Solution *solution);

#endif
