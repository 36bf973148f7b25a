#include "games/jump/view/view.h"

#include "games/jump/view/controls.h"
#include "games/jump/view/draw_floor.h"
#include "games/jump/view/draw_world.h"
#include "games/jump/view/hud.h"

/* Milliseconds. */
enum { PAN_TIME = 330, DROP_TIME = 290, SETTLE_TIME = 600, GAIN_TIME = 900, SPRING_TIME = 260 };
enum { DROP_DELAY = 50, COLLAPSE_TIME = 250, SPARK_LIFE = 300, SPARK_LIFE_PER_UNIT = 50 };
enum { DUST = 10, CONFETTI = 14, DEBRIS = 12, COLOUR_DEBRIS = 180 };

/* The stretch of the world that is always in view, in projected units. */
#define VIEW_WIDTH 48.0
#define VIEW_HEIGHT 34.0

/* Midway between the two blocks; after too long a leap, near enough to see where it ended. */
static Vec focus_goal(const Jump *game)
{
    Vec here = project_point(course_here(&game->course)->centre);
    Vec next = project_point(course_next(&game->course)->centre);
    if (game->phase == BOTTLE_FALLEN && game->leap.late > 0)
        here = project_point(game->bottle);
    return vec_scale(vec_add(here, next), 0.5);
}

/* A crumbling block gives way when its time is up, or as the bottle leaves it for good. */
static bool gives_way(const Jump *game)
{
    bool leaves = game->phase == BOTTLE_FLYING && outcome_reaches_next(game->leap.outcome);
    return course_here(&game->course)->kind == BLOCK_CRUMBLE &&
           (leaves || jump_time_to_crumble(game) == 0);
}

void jump_view_open(void *arg, ViewContext *context)
{
    JumpView *view = arg;
    const Jump *game = context->run->state;
    view->context = context;
    view->game = game;
    view->controls.last_tap = -NEVER;
    jump_controls_cancel(view); /* a resumed run may be in a charge */
    view->best = context->record.best;
    view->landings = game->landings;
    view->bonuses = game->bonuses;
    view->focus = focus_goal(game);
    view->collapsing_block = gives_way(game) ? game->course.here : -1;
    view->drop_progress = view->settle_progress = view->fall_progress = view->collapse_progress = 1;
}

/* Runs a value from 0 to 1, as if it had started `ago`. */
static void start_tween(JumpView *view, double *value, Millis duration, Millis ago)
{
    *value = 0;
    tweens_start(&view->tweens, (Tween){value, 1, duration, -ago, EASE_LINEAR});
}

static void clear_gain(void *view)
{
    ((JumpView *)view)->gain = 0;
}

static void show_gain(JumpView *view, int points, Millis ago)
{
    view->gain = points;
    view->gain_block = view->game->course.here;
    view->gain_progress = 0;
    tweens_start(&view->tweens,
                 (Tween){&view->gain_progress, 1, GAIN_TIME, -ago, EASE_LINEAR, clear_gain, view});
}

/* Sparks in a ring, which go out from `near` units to twice that. */
static void emit_sparks(JumpView *view, GroundPoint middle, int count, double near, double rise,
                        Colour colour)
{
    Rng rng = {(uint64_t)view->context->now};
    Vec foot = project_point(middle);
    for (int i = 0; i < count && !view_is_calm(view->context->config); i++) {
        Vec way = vec_turn((Vec){near, 0}, 2 * M_PI * i / count);
        double height = rise * rng_real(&rng, 0.5, 1);
        particles_add(&view->sparks,
                      (Particle){.from = vec_add(foot, project(way.x, 0, way.y)),
                                 .to = vec_add(foot, project(2 * way.x, height, 2 * way.y)),
                                 .fall = height / 2,
                                 .size = 0.7,
                                 .born = view->context->now,
                                 .life = (Millis)(SPARK_LIFE + SPARK_LIFE_PER_UNIT * height),
                                 .colour = colour});
    }
}

static void start_glide(JumpView *view, Millis ago)
{
    Millis pan_time = view->context->config->behind ? PAN_TIME / 2 : PAN_TIME;
    tweens_start_vec(&view->tweens, &view->focus, focus_goal(view->game),
                     (Tween){.duration = pan_time, .delay = -ago, .ease = EASE_IN_OUT});
}

static void on_landing(JumpView *view)
{
    const Jump *game = view->game;
    Millis ago = game->phase == BOTTLE_STANDING ? game->clock : 0;
    start_glide(view, ago);
    if (game->phase == BOTTLE_FALLEN) {
        start_tween(view, &view->fall_progress, FALL_TIME, 0);
        return;
    }
    start_tween(view, &view->settle_progress, SETTLE_TIME, ago);
    emit_sparks(view, game->leap.to, DUST, 1, 2, COLOUR_WHITE);
    if (game->points)
        show_gain(view, game->points, ago);
    if (game->points && !view_is_calm(view->context->config))
        start_tween(view, &view->drop_progress, DROP_TIME, ago - DROP_DELAY);
}

/* The squash ends at the second tap, which hides the wait for auto-repeat. */
static void track_charge(JumpView *view)
{
    bool squashing = view->game->phase == BOTTLE_CHARGING && !view->controls.leap_due;
    if (squashing) {
        tweens_stop(&view->tweens, &view->squash);
        view->squash = jump_view_power(view);
        view->squashed_block = view->game->course.here;
    } else if (view->squashing) {
        tweens_start(&view->tweens,
                     (Tween){&view->squash, 0, SPRING_TIME, TWEEN_HEAD_START, EASE_OVERSHOOT});
    }
    view->squashing = squashing;
}

static void track_crumbling(JumpView *view)
{
    const Course *course = &view->game->course;
    if (!gives_way(view->game) || view->collapsing_block == course->here)
        return;
    view->collapsing_block = course->here;
    start_tween(view, &view->collapse_progress, COLLAPSE_TIME, 0);
    emit_sparks(view, course_here(course)->centre, DEBRIS, 4, 1, COLOUR_DEBRIS);
}

/* In a sprint, the bottle is put back after a fall. */
static void track_respawn(JumpView *view)
{
    bool has_fallen = view->game->phase == BOTTLE_FALLEN;
    if (view->had_fallen && !has_fallen) {
        start_glide(view, 0);
        emit_sparks(view, view->game->bottle, DUST, 2, 6, COLOUR_WHITE);
    }
    view->had_fallen = has_fallen;
}

static void track_changes(JumpView *view)
{
    const Jump *game = view->game;
    track_charge(view);
    track_crumbling(view);
    track_respawn(view);
    if (game->landings != view->landings)
        on_landing(view);
    if (game->bonuses != view->bonuses) {
        show_gain(view, block_bonus(course_here(&game->course)), 0);
        emit_sparks(view, game->bottle, CONFETTI, 3, 12, COLOUR_GOLD);
    }
    view->landings = game->landings;
    view->bonuses = game->bonuses;
}

static JumpCamera make_camera(const JumpView *view, Canvas *canvas, Rect area)
{
    double scale =
        fmin(area.width * CELL_WIDTH / VIEW_WIDTH, area.height * CELL_HEIGHT / VIEW_HEIGHT);
    Vec origin = vec_sub(rect_centre(area), vec_scale(view->focus, scale));
    origin = (Vec){whole_cells(origin.x, CELL_WIDTH), whole_cells(origin.y - scale, CELL_HEIGHT)};
    return (JumpCamera){canvas, &view->context->config->caps, scale, origin};
}

static bool has_moving_ghost(const JumpView *view)
{
    for (int i = 0; i < view->context->ghost_count; i++) {
        const Ghost *ghost = &view->context->ghosts[i];
        if (((const Jump *)ghost->state)->phase != BOTTLE_STANDING &&
            jump_view_shows_ghost(view, ghost))
            return true;
    }
    return false;
}

/* Is anything changing that the rules' clock drives? */
static bool is_in_motion(const Jump *game)
{
    const Block *next = course_next(&game->course);
    if (jump_is_over(game))
        return false;
    return game->phase != BOTTLE_STANDING || game->stay > 0 || next->kind == BLOCK_DRIFT ||
           (next->kind == BLOCK_SHRINK && game->age < next->strength) ||
           course_here(&game->course)->kind == BLOCK_CRUMBLE;
}

/* A sprint's clock starts with the first move. */
static Millis time_to_tick(const JumpView *view)
{
    int left = view->game->time_left;
    return left && view->context->run->count ? (left - 1) % 1000 + 1 : NEVER;
}

Millis jump_view_draw(void *arg, Canvas *canvas, Rect area)
{
    JumpView *view = arg;
    const Jump *game = view->game;
    jump_controls_update(view);
    view->tweens.instant = view->context->config->reduced_motion;
    tweens_advance(&view->tweens, view->context->now);
    track_changes(view);

    JumpCamera camera = make_camera(view, canvas, area);
    floor_draw(&camera, area);
    bool sparkling = jump_draw_world(view, &camera);
    jump_hud_draw(view, &camera, area);
    bool moving = is_in_motion(game) || sparkling || view->tweens.count || has_moving_ghost(view);
    return moving ? 0 : time_to_tick(view);
}
