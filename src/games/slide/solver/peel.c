#include "games/slide/solver/peel.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

/* Where the gap and two tiles are. */
typedef struct {
    uint8_t gap, first, second;
} Trio;

typedef struct {
    Tiles tiles;
    Solution *solution;
    bool finished[TILES_CELLS_MAX];
    uint8_t way_on[TILES_CELLS_MAX][TILES_CELLS_MAX][TILES_CELLS_MAX]; /* a SlideWay, plus 1 */
    Trio queue[TILES_CELLS_MAX * TILES_CELLS_MAX * TILES_CELLS_MAX];
} Peel;

static Trio locate(const Tiles *tiles, int first, int second)
{
    Trio trio = {.gap = tiles->gap};
    for (int cell = 0; cell < tiles_cells(tiles); cell++) {
        int home = tiles_home_of(tiles, tiles->at[cell]);
        trio.first = home == first ? (uint8_t)cell : trio.first;
        trio.second = home == second ? (uint8_t)cell : trio.second;
    }
    return trio;
}

static uint8_t *way_on(Peel *peel, Trio trio)
{
    return &peel->way_on[trio.gap][trio.first][trio.second];
}

/* Breadth first from the `count` goals in the queue. */
static void search(Peel *peel, int count, Trio start)
{
    Tiles probe = peel->tiles;
    for (int next = 0; !*way_on(peel, start); next++) {
        Trio from = peel->queue[next];
        probe.gap = from.gap;
        for (SlideWay way = 0; way < SLIDE_WAYS; way++) {
            int cell = tiles_mover(&probe, way);
            Trio to = {(uint8_t)cell, from.first == cell ? from.gap : from.first,
                       from.second == cell ? from.gap : from.second};
            if (cell < 0 || peel->finished[cell] || *way_on(peel, to))
                continue;
            *way_on(peel, to) = (uint8_t)(slide_opposite(way) + 1);
            peel->queue[count++] = to;
        }
    }
}

/* Brings home the tiles that belong in two cells, which may be the same. */
static void finish(Peel *peel, int first, int second)
{
    int count = 0;
    memset(peel->way_on, 0, sizeof peel->way_on);
    for (int gap = 0; gap < tiles_cells(&peel->tiles); gap++)
        if (!peel->finished[gap] && gap != first && gap != second) {
            peel->queue[count] = (Trio){(uint8_t)gap, (uint8_t)first, (uint8_t)second};
            *way_on(peel, peel->queue[count++]) = SLIDE_WAYS + 1;
        }
    search(peel, count, locate(&peel->tiles, first, second));
    for (int way; (way = *way_on(peel, locate(&peel->tiles, first, second)) - 1) < SLIDE_WAYS;) {
        tiles_slide(&peel->tiles, (SlideWay)way);
        peel->solution->moves[peel->solution->length++] = (uint8_t)way;
    }
    peel->finished[first] = peel->finished[second] = true;
}

static void finish_line(Peel *peel, int cell, int step, int count)
{
    if (count % 2)
        finish(peel, cell, cell);
    for (int i = count % 2; i < count; i += 2)
        finish(peel, cell + i * step, cell + (i + 1) * step);
}

void peel_solve(const Tiles *tiles, Solution *solution)
{
    Peel *peel = mem_new(1, sizeof *peel);
    peel->tiles = *tiles;
    peel->solution = solution;
    *solution = (Solution){0};
    int down = tiles->home < tiles->width ? -tiles->width : tiles->width;
    for (int width = tiles->width, height = tiles->height; width > 1;) {
        int corner = tiles->home - (width - 1) - (height - 1) * down;
        if (height > width || (height == width && height > 2)) {
            finish_line(peel, corner, 1, width);
            height--;
        } else {
            finish_line(peel, corner, down, height);
            width--;
        }
    }
    SlideWay last = down > 0 ? SLIDE_UP : SLIDE_DOWN;
    if (tiles_slide(&peel->tiles, last))
        solution->moves[solution->length++] = (uint8_t)last;
    free(peel);
}
