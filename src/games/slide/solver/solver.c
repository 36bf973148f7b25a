/*
 * Chooses the algorithm. Optimal solutions come from ida_star.h, which uses pattern_db.h, layouts.h
 * and lehmer.h, each built on the next. Quick ones come from beam_search.h, and row_by_row.h
 * finishes what that leaves.
 */
#include "games/slide/solver/solver.h"

#include "base/num.h"
#include "games/slide/solver/beam_search.h"
#include "games/slide/solver/row_by_row.h"

enum { QUICK_WIDTH = 256, OPTIMAL_SIDE_MAX = 4 };

static bool solve_with_beam(const Tiles *tiles, int width, const atomic_bool *cancelled,
                            Solution *solution)
{
    beam_search(tiles, width, cancelled, solution);
    if (cancelled && *cancelled)
        return false;
    row_by_row_finish(tiles, solution);
    solution->optimal = solution->length == 0;
    return true;
}

void solver_quick(const Tiles *tiles, Solution *solution)
{
    solve_with_beam(tiles, QUICK_WIDTH, NULL, solution);
}

bool solver_can_prove(const Tiles *tiles)
{
    return tiles->width <= OPTIMAL_SIDE_MAX && tiles->height <= OPTIMAL_SIDE_MAX;
}

/* A solution's length is about proportional to the number of tiles times the distance of each. */
static int beam_width(const Tiles *tiles, uint64_t budget)
{
    uint64_t width = budget / (uint64_t)(3 * tiles_cells(tiles) * (tiles->width + tiles->height));
    return width < BEAM_WIDTH_MAX ? imax((int)width, QUICK_WIDTH) : BEAM_WIDTH_MAX;
}

static bool solve(const Tiles *tiles, const SearchControl *control, Solution *solution)
{
    int lower_bound = 0;
    if (solver_can_prove(tiles)) {
        lower_bound = ida_star_solve(tiles, control, solution);
        if (solution->optimal)
            return true;
    }
    if (!solve_with_beam(tiles, beam_width(tiles, control->budget), control->cancelled, solution))
        return false;
    solution->optimal = solution->length == lower_bound;
    return true;
}

bool solver_solve(const Tiles *tiles, uint64_t budget, const atomic_bool *cancelled,
                  Solution *solution)
{
    return solve(tiles, &(SearchControl){budget, cancelled}, solution);
}

void solver_solve_fully(const Tiles *tiles, SolverProgress *progress, Solution *solution)
{
    solve(tiles, &(SearchControl){SOLVER_BUDGET_ALL, .progress = progress}, solution);
}
