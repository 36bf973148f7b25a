#include "games/slide/solver/layouts.h"

#include <stdbool.h>

#include "base/mem.h"
#include "base/num.h"

enum { LEFT_COLUMN = 0x1111, RIGHT_COLUMN = 0x8888 };

static unsigned neighbours(unsigned cells)
{
    unsigned across = (cells & ~RIGHT_COLUMN) << 1 | (cells & ~LEFT_COLUMN) >> 1;
    return across | cells << SIDE | cells >> SIDE;
}

/* The connected part of `open` that holds its first cell. */
static unsigned first_region(unsigned open)
{
    unsigned region = open & -open;
    for (unsigned more; (more = neighbours(region) & open & ~region);)
        region |= more;
    return region;
}

int layouts_find(const Layouts *layouts, unsigned covered, int gap)
{
    int layout = layouts->first[covered];
    while (!(layouts->cells[layout].open >> gap & 1))
        layout++;
    return layout;
}

static void fill_reorder(Layouts *layouts, int places)
{
    for (int from = 0; from < places; from++)
        for (int to = imax(from - SIDE + 1, 0); to < imin(from + SIDE, places); to++)
            for (int order = 0; order < layouts->blocks * BLOCK_CODES; order++)
                layouts->reorder[from * PLACES + to][order] =
                    (uint16_t)lehmer_carry(order, from, to);
}

static void add_layouts(Layouts *layouts, unsigned covered, int *capacity)
{
    layouts->first[covered] = (uint16_t)layouts->count;
    for (unsigned open = layouts->board & ~covered, region; open; open &= ~region) {
        region = first_region(open);
        layouts->cells = mem_grow(layouts->cells, layouts->count, capacity, sizeof *layouts->cells);
        layouts->cells[layouts->count++] = (LayoutCells){(uint16_t)covered, (uint16_t)region};
    }
}

static int count_before(unsigned covered, int cell)
{
    return __builtin_popcount(covered & ((1U << cell) - 1));
}

/* Most moves keep the order; they all use one row of `reorder`, to spare the cache. */
static uint16_t carry_of(int from, int to)
{
    return (uint16_t)(from == to ? 0 : from * PLACES + to);
}

static void add_steps(Layouts *layouts, unsigned covered)
{
    unsigned open = layouts->board & ~covered;
    for (unsigned tiles = covered; tiles; tiles &= tiles - 1) {
        int from = __builtin_ctz(tiles);
        for (unsigned gaps = neighbours(1U << from) & open; gaps; gaps &= gaps - 1) {
            int to = __builtin_ctz(gaps);
            unsigned after = covered ^ 1U << from ^ 1U << to;
            int layout = layouts_find(layouts, covered, to), edge = layouts_edge(from, to);
            layouts->edges[layout] |= 1U << edge;
            layouts->steps[layout][edge] = (LayoutStep){
                .layout = (uint16_t)layouts_find(layouts, after, from),
                .carry = carry_of(count_before(covered, from), count_before(after, to)),
            };
        }
    }
}

static bool is_wanted(unsigned covered, unsigned board, unsigned sizes)
{
    return !(covered & ~board) && sizes >> __builtin_popcount(covered) & 1;
}

void layouts_build(Layouts *layouts, unsigned board, unsigned sizes)
{
    int capacity = 0, largest = bit_length((int)sizes) - 1;
    layouts->board = board;
    layouts->blocks = largest == PLACES ? PLACES : 1;
    for (unsigned covered = 0; covered <= board; covered++)
        if (is_wanted(covered, board, sizes))
            add_layouts(layouts, covered, &capacity);
    layouts->edges = mem_new((size_t)layouts->count, sizeof *layouts->edges);
    layouts->steps = mem_new((size_t)layouts->count, sizeof *layouts->steps);
    for (unsigned covered = 0; covered <= board; covered++)
        if (is_wanted(covered, board, sizes))
            add_steps(layouts, covered);
    fill_reorder(layouts, largest);
}
