#include "games/layers/bot.h"

#include "games/layers/plan.h"
#include "games/layers/rules.h"
#include "games/layers/solver.h"

enum { STEP_PAUSE = 130, PIECE_PAUSE = 500 };

bool layers_bot(const void *state, Bot *bot, Move *move)
{
    const Layers *game = state;
    LayersBrain *brain = bot->brain;
    Placement now = layers_placement(game);
    if (!brain->planned) {
        if (layers_solve(&game->level, NULL, &brain->plan) != STATUS_YES)
            return false;
        brain->plan = plan_align(&game->level, &now, &brain->plan);
        brain->planned = true;
    }

    int piece = plan_next_piece(&game->level, &now, &brain->plan);
    if (piece < 0)
        return false;
    brain->rested = !brain->rested;
    if (brain->rested) {
        *move = (Move){MOVE_WAIT, piece == game->stretch ? STEP_PAUSE : PIECE_PAUSE};
    } else if (piece != layers_selected(game)) {
        *move = (Move){LAYERS_SELECT, piece + 1};
    } else {
        *move = layers_move_along(point_sub(brain->plan.shifts[piece], layers_shift(game, piece)));
        move->value = 1;
    }
    return true;
}
