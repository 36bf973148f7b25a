/* What jump's drawing code reads. The charge and flight are drawn from the rules' clock; what
 * follows a landing is a tween, started when the view sees the landing. */
#ifndef GAMES_JUMP_VIEW_STATE_H
#define GAMES_JUMP_VIEW_STATE_H

#include "games/jump/rules/rules.h"
#include "games/jump/view/camera.h"
#include "gfx/particles.h"
#include "gfx/tween.h"
#include "view/game.h"

enum { JUMP_ACCENT = COLOUR_GOLD, FALL_TIME = 850 };

typedef struct {
    Action held_action; /* its release will leap; ACTION_NONE when a second tap will */
    Millis last_tap;    /* on the view's clock */
    bool leap_due;      /* the second tap came; waiting to rule out auto-repeat */
    int charge;         /* at that tap */
    bool seemed_held;   /* the last charge was cancelled because the key seemed held down */
} JumpControls;

typedef struct {
    ViewContext *context;
    const Jump *game;
    JumpControls controls;
    int best; /* before this run; 0 if there was none */

    /* As last seen. */
    int landings, bonuses;
    bool squashing, had_fallen;

    Tweens tweens;
    Particles sparks; /* in projected units, like the camera */
    Vec focus;
    double squash; /* of the bottle and its block: 1 at full charge */
    int squashed_block, collapsing_block;
    int gain; /* the points on show above a block, or 0 */
    int gain_block;

    /* Each runs from 0 to 1. */
    double drop_progress;   /* the next block comes down */
    double settle_progress; /* the wobble and ripples of a safe landing */
    double fall_progress;
    double gain_progress;     /* the points rise */
    double collapse_progress; /* a block crumbles */
} JumpView;

/* A block as it is seen. One that drifted or shrank returns to normal after a landing on it. */
Block jump_view_block(const JumpView *view, int number);

/* The charge to show, in milliseconds. */
static inline int jump_view_charge(const JumpView *view)
{
    if (view->game->phase != BOTTLE_CHARGING)
        return view->game->phase == BOTTLE_FLYING ? view->game->leap.charge : 0;
    return view->controls.leap_due ? view->controls.charge : jump_charge(view->game);
}

/* How full it looks, from 0 to 1. Most of the range goes to the charges that are of use. */
static inline double jump_power(int charge)
{
    return ease(EASE_OUT, (double)charge / CHARGE_FULL);
}

static inline double jump_view_power(const JumpView *view)
{
    return jump_power(jump_view_charge(view));
}

static inline int jump_seconds_left(const Jump *game)
{
    return ceil_div(game->time_left, 1000);
}

/* How many blocks a ghost is ahead of the player. */
static inline int jump_view_ghost_lead(const JumpView *view, const Ghost *ghost)
{
    return ((const Jump *)ghost->state)->course.here - view->game->course.here;
}

/* Not once it has fallen, nor beyond the next block, where there is nothing yet to stand on. */
static inline bool jump_view_shows_ghost(const JumpView *view, const Ghost *ghost)
{
    const Course *own = &view->game->course;
    int block = ((const Jump *)ghost->state)->course.here;
    return ghost->since_end < FALL_TIME && block >= course_oldest(own) && block <= own->here + 1;
}

/* Instructions show for the first leap of a first game. */
static inline bool jump_view_shows_tutorial(const JumpView *view)
{
    return !view->context->watched && view->best == 0 && view->game->course.here == 0 &&
           jump_is_on_block(view->game);
}

#endif
