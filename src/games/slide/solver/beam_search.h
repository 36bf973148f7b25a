/*
 * Short solutions to large boards, by beam search: at each depth, keep only the `width` positions
 * of lowest cost.
 *
 * The cost is Manhattan distance, plus a quadratic term so that the farthest tiles count most, plus
 * linear conflicts. Each cell of the gap gets a limited share of the beam, or all of it would end
 * in one local minimum. It can still stop a few tiles short of the goal; row_by_row.h finishes from
 * any position.
 */
#ifndef GAMES_SLIDE_SOLVER_BEAM_SEARCH_H
#define GAMES_SLIDE_SOLVER_BEAM_SEARCH_H

#include <stdatomic.h>

#include "games/slide/solver/solution.h"

enum { BEAM_WIDTH_MAX = 2048, BEAM_MOVES_MAX = 1024 };

/* The moves to the best position that was found. `cancelled` may be NULL. */
void beam_search(const Tiles *tiles, int width, const atomic_bool *cancelled, Solution *moves);

#endif
