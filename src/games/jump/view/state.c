#include "games/jump/view/state.h"

Block jump_view_block(const JumpView *view, int number)
{
    const Jump *game = view->game;
    if (number > game->course.here)
        return jump_next_block(game, 0);
    Block block = *course_block(&game->course, number);
    if (number < game->course.here || !outcome_reaches_next(game->leap.outcome) ||
        !jump_is_on_block(game))
        return block;
    const Block *landed = &game->leap.target;
    double left = 1 - ease(EASE_IN_OUT, view->settle_progress);
    block.centre.x += iround(left * (double)(landed->centre.x - block.centre.x));
    block.centre.z += iround(left * (double)(landed->centre.z - block.centre.z));
    block.radius += iround(left * (landed->radius - block.radius));
    return block;
}
