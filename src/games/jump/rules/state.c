#include "games/jump/rules/state.h"

#include <limits.h>

#include "base/num.h"

bool jump_is_over(const Jump *game)
{
    if (game->mode == JUMP_SPRINT)
        return game->time_left == 0 && game->phase != BOTTLE_FLYING;
    return game->phase == BOTTLE_FALLEN;
}

Block jump_next_block(const Jump *game, int ahead)
{
    return block_at_age(course_next(&game->course), game->age + ahead);
}

int jump_time_to_crumble(const Jump *game)
{
    const Block *here = course_here(&game->course);
    return here->kind == BLOCK_CRUMBLE ? imax(here->strength - (int)game->age, 0) : INT_MAX;
}

Leap jump_predict(const Jump *game, int charge)
{
    Block next = jump_next_block(game, leap_duration(charge));
    Leap leap = leap_plan(game->bottle, course_here(&game->course), &next, charge);
    if (outcome_comes_back(leap.outcome) && leap.duration >= jump_time_to_crumble(game))
        leap.outcome = OUTCOME_MISS;
    return leap;
}
