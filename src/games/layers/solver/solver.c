#include "games/layers/solver/solver.h"

#include "games/layers/solver/local_search.h"
#include "games/layers/solver/search.h"

enum {
    FULL_STEPS = 800000000,
    QUICK_STEPS = 1000000,
    LOCAL_SHARE = 8,    /* the local search's steps for each step of the last pass */
    EASY_STEPS = 20000, /* a pass this short is quicker than setting up the other search */
};

/* A level as a problem. Its first movers are the pieces listed here. */
typedef struct {
    Problem problem;
    int pieces[PIECES_MAX], piece_count;
    Corner staying[FIGURE_CORNERS_MAX];
} LevelProblem;

static void add_piece(LevelProblem *out, const Level *level, int piece)
{
    Mover *mover = &out->problem.movers[out->problem.count++];
    *mover = (Mover){.count = level->pieces[piece].period};
    for (int turns = 0; turns < mover->count; turns++)
        mover->shapes[turns] = piece_shape(level_piece(level, piece, turns));
    for (int i = 0; i < out->piece_count; i++)
        mover->earlier_copies |= (uint32_t)level_pieces_alike(level, piece, out->pieces[i]) << i;
    out->pieces[out->piece_count++] = piece;
}

/*
 * The pieces that stay become one last mover. Its box is the whole board, so wherever a search
 * puts it, bringing the solution on to the board brings it back.
 */
static void set_up(LevelProblem *out, const Level *level, const Placement *now, uint32_t moving)
{
    Problem *problem = &out->problem;
    problem->board = level->board;
    problem->goal = level_target(level);
    problem->count = out->piece_count = 0;
    moving &= ~level_pinned(level);
    for (int i = 0; i < level->piece_count; i++)
        if (moving >> i & 1)
            add_piece(out, level, i);
    int count = level_partial_figure(level, now, ~moving, out->staying);
    if (count > 0)
        problem->movers[problem->count++] =
            (Mover){{{out->staying, count, {.high = level->board}}}, .count = 1};
}

/* The two searches take turns, each longer than the last, and each has the whole budget. */
static Status solve(const Problem *problem, Budget *budget, Placement *solution)
{
    long local_steps = budget->steps;
    Search *search = search_open(problem, budget);
    LocalSearch *local = NULL;
    Status status = STATUS_GAVE_UP;
    while (status == STATUS_GAVE_UP && !budget_is_spent(budget)) {
        long before = budget->steps;
        status = search_next_pass(search, solution);
        long pass = before - budget->steps;
        if (status != STATUS_GAVE_UP || pass < EASY_STEPS)
            continue;
        Budget turn = {pass < local_steps / LOCAL_SHARE ? pass * LOCAL_SHARE : local_steps,
                       budget->cancelled};
        local_steps -= turn.steps;
        local = local ? local : local_search_open(problem);
        if (local_search_run(local, &turn, solution))
            status = STATUS_YES;
    }
    if (local)
        local_search_close(local);
    search_close(search);
    return status;
}

Status layers_complete(const Level *level, uint32_t movers, Budget *budget, Placement *placement)
{
    LevelProblem setup;
    Placement found = {0};
    set_up(&setup, level, placement, movers);
    Status status = solve(&setup.problem, budget, &found);
    for (int i = 0; status == STATUS_YES && i < setup.piece_count; i++) {
        placement->shifts[setup.pieces[i]] = found.shifts[i];
        placement->turns[setup.pieces[i]] = found.turns[i];
    }
    return status;
}

Status layers_solve(const Level *level, const atomic_bool *cancelled, Placement *solution)
{
    *solution = (Placement){0};
    return layers_complete(level, UINT32_MAX, &(Budget){FULL_STEPS, cancelled}, solution);
}

Status layers_solve_quickly(const Level *level, Placement *solution)
{
    *solution = (Placement){0};
    return layers_complete(level, UINT32_MAX, &(Budget){QUICK_STEPS}, solution);
}
