#include "games/slide/bot.h"

#include "base/num.h"
#include "games/slide/rules.h"

enum { FIRST_LOOK = 1600, SMALL_BOARD = 9 };

int slide_pace(int length)
{
    return iclamp(14000 / imax(length, 1), 50, 220);
}

bool slide_bot(const void *state, Bot *bot, Move *move)
{
    const Slide *game = state;
    SlideBrain *brain = bot->brain;
    /* The bot thinks on the loop, so it looks for the shortest only where that takes no time. */
    if (brain->plan.length == 0 && tiles_cells(&game->tiles) <= SMALL_BOARD)
        solver_solve(&game->tiles, SOLVER_BUDGET_HINT, NULL, &brain->plan);
    else if (brain->plan.length == 0)
        solver_quick(&game->tiles, &brain->plan);
    if (brain->next == brain->plan.length)
        return false;
    brain->rested = !brain->rested;
    if (brain->rested)
        *move = (Move){MOVE_WAIT, brain->next ? slide_pace(brain->plan.length) : FIRST_LOOK};
    else
        *move = slide_move(brain->plan.moves[brain->next++], 1);
    return true;
}
