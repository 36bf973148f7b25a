#include "games/layers/bot.h"

#include "games/layers/rules.h"
#include "games/layers/solver.h"

enum { STEP_PAUSE = 130, PIECE_PAUSE = 500 };

bool layers_bot(const void *state, Bot *bot, Move *move)
{
    const Layers *game = state;
    LayersBrain *brain = bot->brain;
    if (!brain->planned && layers_solve(&game->level, NULL, &brain->plan) != STATUS_YES)
        return false;
    brain->planned = true;

    int piece = 0;
    while (piece < game->level.piece_count - 1 &&
           point_equal(layers_shift(game, piece), brain->plan.shifts[piece]))
        piece++;
    brain->rested = !brain->rested;
    if (brain->rested) {
        *move = (Move){MOVE_WAIT, piece == game->stretch ? STEP_PAUSE : PIECE_PAUSE};
    } else if (piece != game->position.selected) {
        *move = (Move){LAYERS_SELECT, piece + 1};
    } else {
        *move = layers_move_along(point_sub(brain->plan.shifts[piece], layers_shift(game, piece)));
        move->value = 1;
    }
    return true;
}
