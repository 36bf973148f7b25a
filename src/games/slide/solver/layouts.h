/*
 * Move tables for a group of up to seven tiles on the 4x4 board, with the other tiles ignored.
 *
 * Such a position has two parts. Its layout is the set of cells that the group covers, with the
 * connected region of other cells that holds the gap, within which the gap moves at no cost. Its
 * order is the Lehmer code of the group's tiles in reading order. A horizontal move keeps the
 * order, and a vertical one carries one tile past at most three others, so a move is two small
 * lookups and no permutation is ranked during a search.
 */
#ifndef GAMES_SLIDE_SOLVER_LAYOUTS_H
#define GAMES_SLIDE_SOLVER_LAYOUTS_H

#include "games/slide/solver/lehmer.h"

enum {
    SIDE = 4,
    CELLS = SIDE * SIDE,
    EDGES = 2 * SIDE * (SIDE - 1), /* pairs of neighbouring cells */
};

/* The result of sliding a tile across an edge. */
typedef struct {
    uint16_t layout;
    uint16_t carry; /* the tile's place in the order: PLACES * before + after, or 0 if it stays */
} LayoutStep;

typedef struct {
    uint16_t covered, open; /* a bit for each cell that the group is on, or the gap can get to */
} LayoutCells;

typedef struct {
    unsigned board;
    int count;  /* of layouts */
    int blocks; /* in a set of orders */
    LayoutCells *cells;
    uint32_t *edges;            /* for each layout, a bit for each edge that a tile can cross */
    LayoutStep (*steps)[EDGES]; /* for each layout and each of those edges */
    uint16_t first[1 << CELLS]; /* for each set of covered cells, the first of its layouts */
    uint16_t reorder[PLACES * PLACES]
                    [PLACES * BLOCK_CODES]; /* what each carry makes of each order */
} Layouts;

/*
 * Fills in zeroed layouts, for groups of each size n for which `sizes` has bit n. `board` has a bit
 * for each cell that is in play.
 */
void layouts_build(Layouts *layouts, unsigned board, unsigned sizes);

/* `covered` has a bit for each of the group's cells. */
int layouts_find(const Layouts *layouts, unsigned covered, int gap);

static inline uint8_t layouts_edge(int cell, int neighbour)
{
    int low = cell < neighbour ? cell : neighbour;
    return (uint8_t)(cell / SIDE == neighbour / SIDE ? low - low / SIDE : EDGES / 2 + low);
}

#endif
