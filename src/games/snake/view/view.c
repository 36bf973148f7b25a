#include "games/snake/view/view.h"

#include <stdlib.h>

#include "games/snake/view/draw_world.h"
#include "games/snake/view/hud.h"
#include "games/snake/view/minimap.h"
#include "games/snake/view/steering.h"

enum { KILL_MESSAGE_TIME = 2200, SPARK_LIFE_MIN = 350, SPARK_LIFE_MAX = 750 }; /* ms */
enum { DENSITY_INTERVAL = 250 };                                               /* ms */
enum { SPARKS = 28, SPARK_RANGE_MIN = 25, SPARK_RANGE_MAX = 80 };

int snake_points_in_view(const World *world, int index, bool own)
{
    enum { ACROSS = VIEW_WIDTH / 2 * UNIT, DOWN = VIEW_HEIGHT / 2 * UNIT };
    Position head = world->snakes[index].head;
    int count = 0;
    BucketQuery query =
        buckets_query_box(&world->paths, world->items, head, (Position){ACROSS, DOWN});
    for (const Item *point; (point = buckets_next(&query));)
        if ((own || point->owner != index) && abs(point->at.x - head.x) < ACROSS &&
            abs(point->at.y - head.y) < DOWN)
            count++;
    return count;
}

static void emit_sparks(SnakeView *view, const Snake *snake, const Skin *skin)
{
    Vec centre = position_in_units(snake_nose(snake));
    for (int i = 0; i < SPARKS; i++) {
        Vec flight = vec_turn((Vec){rng_real(&view->rng, SPARK_RANGE_MIN, SPARK_RANGE_MAX), 0},
                              i * 2 * M_PI / SPARKS);
        particles_add(&view->particles,
                      (Particle){centre, vec_add(centre, flight), .size = 6,
                                 .born = view->context->now,
                                 .life = rng_between(&view->rng, SPARK_LIFE_MIN, SPARK_LIFE_MAX),
                                 .colour = i % 3 ? skin->stripes[i % 2] : COLOUR_WHITE});
    }
}

static void on_death(SnakeView *view, int index, bool decorate)
{
    const Snake *snake = &view->world->snakes[index];
    view->died_at[index] = view->context->now;
    if (decorate && position_within(snake->head, snake_followed(view)->head, VIEW_WIDTH * UNIT))
        emit_sparks(view, snake, &view->skins[index]);
    if (index == view->followed && snake->killer == index) {
        snprintf(view->death_message, sizeof view->death_message, "%s for too long",
                 view->context->watched ? "Circled" : "You circled");
    } else if (index == view->followed) {
        snprintf(view->death_message, sizeof view->death_message, "%s into %s",
                 view->context->watched ? "Ran" : "You ran",
                 snake->killer == NOBODY ? "the wall" : view->skins[snake->killer].name);
    } else if (snake->killer == view->followed) {
        snprintf(view->kill_message, sizeof view->kill_message, "%s cut off!",
                 view->skins[index].name);
        view->kill_message_until = view->context->now + KILL_MESSAGE_TIME;
    }
}

/* Animates food moving into the mouth, then down the body as a bulge. */
static void on_meal(SnakeView *view, const Snake *snake)
{
    enum { FLIGHT = 130, BULGE_INTERVAL = 250 };
    Millis now = view->context->now;
    Position mouth = position_ahead(snake->head, snake->facing, snake->radius);
    particles_add(&view->particles,
                  (Particle){position_in_units(snake->meal.at), position_in_units(mouth), .size = 7,
                             .born = now, .life = FLIGHT, .colour = COLOUR_WHITE});
    if (now - view->ate_at[0] < BULGE_INTERVAL)
        return;
    for (int i = BULGES - 1; i > 0; i--)
        view->ate_at[i] = view->ate_at[i - 1];
    view->ate_at[0] = now;
}

/* Uses hysteresis, so that the level of detail does not flicker. */
static Density density_now(const SnakeView *view)
{
    enum { BUSY_FROM = 120, PACKED_FROM = 200, SLACK = 40 };
    int points = snake_points_in_view(view->world, view->followed, true);
    if (points >= PACKED_FROM - (view->density == DENSITY_PACKED ? SLACK : 0))
        return DENSITY_PACKED;
    if (view->context->run->rules->roster) /* names and markers add to the arena's output */
        return DENSITY_BUSY;
    return points >= BUSY_FROM - (view->density == DENSITY_SPARSE ? 0 : SLACK) ? DENSITY_BUSY
                                                                               : DENSITY_SPARSE;
}

static SeenSnake seen_of(const Snake *snake)
{
    return (SeenSnake){snake->deaths, snake->meals, snake->newest, snake->travelled};
}

static void track_changes(SnakeView *view)
{
    const ViewConfig *config = view->context->config;
    bool decorate = !view_is_calm(config);
    for (int i = 0; i < view->world->mode.snakes; i++) {
        const Snake *snake = &view->world->snakes[i];
        if (snake->deaths != view->seen[i].deaths)
            on_death(view, i, decorate);
        if (i == view->followed && decorate && snake->meals != view->seen[i].meals)
            on_meal(view, snake);
        if (snake->travelled != view->seen[i].travelled) /* or a redraw would move it */
            view->body_waits[i] = !view->camera.scrolled && snake->newest != view->seen[i].newest;
        view->seen[i] = seen_of(snake);
    }
    if (view->context->now >= view->density_due) {
        view->density = density_now(view);
        view->density_due = view->context->now + DENSITY_INTERVAL;
    }
    if (run_status(view->context->run).over)
        view->over_at = time_min(view->over_at, view->context->now);
}

void snake_view_open(void *arg, ViewContext *context)
{
    SnakeView *view = arg;
    view->context = context;
    view->world = context->run->state;
    view->over_at = NEVER;
    steering_open(&view->steering, context);
    for (int i = 0; i < view->world->mode.snakes; i++) {
        view->skins[i] = *snake_skin(i);
        view->seen[i] = seen_of(&view->world->snakes[i]);
        view->died_at[i] = -NEVER;
    }
    if (context->watched)
        view->skins[PLAYER].name = context->player_name ? context->player_name : "player";
    for (int i = 0; i < BULGES; i++)
        view->ate_at[i] = -NEVER;
    if (!snake_followed(view)->alive)
        on_death(view, view->followed, false);
}

void snake_view_close(void *arg)
{
    SnakeView *view = arg;
    canvas_free(&view->minimap.canvas);
    canvas_free(&view->ranking.canvas);
}

/* Every shape shows the same area, but an upright one shows up to half more, to see as far to its
 * sides as others see up and down. */
static double camera_scale(Rect area)
{
    double width = area.width * CELL_WIDTH, height = area.height * CELL_HEIGHT;
    double scale = sqrt(width * height / (VIEW_WIDTH * VIEW_HEIGHT));
    return clamp(width / VIEW_HEIGHT, scale / sqrt(1.5), scale);
}

/*
 * A scroll both ways costs little more than one either way. So the slower axis may wait a little
 * for the faster, which also makes a diagonal less of a staircase.
 */
static bool should_scroll(const SnakeCamera *camera, Position facing)
{
    const double patience = 0.75; /* steps */
    Vec off = vec_sub(camera->exact_origin, camera->origin);
    double across = fabs(off.x) / CELL_WIDTH, down = fabs(off.y) / camera->step;
    bool faster_across = abs(facing.x) * camera->step > abs(facing.y) * CELL_WIDTH;
    return (faster_across ? across : down) > 0.5 || fmax(across, down) > patience;
}

/* Half of a side of the screen, in the world, and a margin for what overlaps the edge. */
static int reach_of(const SnakeCamera *camera, int dots)
{
    return (int)(dots / 2.0 / camera->scale * UNIT) + 3 * THICK_RADIUS;
}

static void move_camera(SnakeCamera *camera, const Snake *snake, Rect area,
                        const ViewConfig *config)
{
    int column = area.x + area.width / 2, row = area.y + area.height / 2;
    bool whole_cells = config->behind || config->caps.set == GLYPHS_ASCII;
    int step = whole_cells ? CELL_HEIGHT : CELL_HEIGHT / 2;
    bool same_step = step == camera->step;
    *camera =
        (SnakeCamera){area, camera_scale(area), step,
                      .head = {column * CELL_WIDTH, row * CELL_HEIGHT}, .origin = camera->origin};
    Vec exact = vec_sub(camera->head, vec_scale(position_in_units(snake->head), camera->scale));
    camera->exact_origin = exact;
    camera->reach = (Position){reach_of(camera, area.width * CELL_WIDTH),
                               reach_of(camera, area.height * CELL_HEIGHT)};
    camera->scrolled = !same_step || should_scroll(camera, snake->facing);
    if (camera->scrolled)
        camera->origin =
            (Vec){iround(exact.x / CELL_WIDTH) * CELL_WIDTH, iround(exact.y / step) * step};
}

void snake_view_update(SnakeView *view, Rect area)
{
    const ViewContext *context = view->context;
    if (!context->watched)
        steering_update(&view->steering);
    move_camera(&view->camera, snake_followed(view), area, context->config);
    track_changes(view);
    minimap_update(view);
}

Millis snake_view_draw(void *arg, Canvas *canvas, Rect area)
{
    SnakeView *view = arg;
    const ViewContext *context = view->context;
    snake_view_update(view, area);
    snake_update_ranking(view);
    snake_draw_ground(view, canvas);
    snake_draw_panels(view, canvas);
    snake_draw_snakes(view, canvas);
    snake_draw_messages(view, canvas);

    bool waiting = context->run->count == 0 && !context->watched;
    return waiting || context->now >= view->over_at + SNAKE_ENDING_TIME ? NEVER : 0;
}
