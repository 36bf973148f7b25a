#include "games/layers/rules/moves.h"

#include "games/layers/solver/nearest_solution.h"

void layers_set_group(Run *run, uint32_t pieces)
{
    const Layers *game = run->state;
    if (game->position.group & ~pieces)
        run_play(run, (Move){LAYERS_GROUP, 0});
    for (int i = 0; i < game->level.piece_count; i++)
        if ((pieces & ~game->position.group) >> i & 1)
            run_play(run, (Move){LAYERS_GROUP, i + 1});
}

bool layers_move_to(Run *run, Point shift)
{
    const Layers *game = run->state;
    Placement now = layers_placement(game);
    Point way = point_sub(shift, now.shifts[layers_selected(game)]);
    for (int i = 0; i < game->level.piece_count; i++)
        if (layers_movers(game) >> i & 1)
            way = box_clamp_shift(level_piece_box(&game->level, &now, i), way, game->level.board);
    bool moved = run_play(run, layers_move_along((Point){way.x, 0}));
    return run_play(run, layers_move_along((Point){0, way.y})) || moved;
}

void layers_follow_plan(Run *run, const Placement *plan)
{
    const Layers *game = run->state;
    Placement now = layers_placement(game);
    int piece = layers_selected(game), turns = plan_turns(&game->level, &now, plan, piece);
    layers_set_group(run, 0);
    if (turns)
        run_play(run, (Move){LAYERS_TURN, turns});
    layers_move_to(run, plan->shifts[piece]);
}
