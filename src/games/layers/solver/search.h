/*
 * Complete backtracking search, with the goal fixed. Some unplaced shape must supply each missing
 * corner, so it branches on the corner with the fewest suppliers, best overlap first. Each pass is
 * a limited discrepancy search with a higher limit, until one has tried every option.
 */
#ifndef GAMES_LAYERS_SOLVER_SEARCH_H
#define GAMES_LAYERS_SOLVER_SEARCH_H

#include "games/layers/solver/problem.h"

typedef struct Search Search;

/* The problem and the budget must outlive the search. */
Search *search_open(const Problem *problem, Budget *budget);
void search_close(Search *search);

/*
 * One pass. STATUS_YES gives a solution on the board; STATUS_NO proves that there is none;
 * after STATUS_GAVE_UP, try again while the budget lasts.
 */
Status search_next_pass(Search *search, Placement *solution);

#endif
