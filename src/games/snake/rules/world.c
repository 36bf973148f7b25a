#include "games/snake/rules/world.h"

#include <stdlib.h>

#include "games/snake/rules/body.h"
#include "games/snake/rules/food.h"

enum {
    BOOST_TICKS_EACH = 15,      /* ticks of boost that cost one length */
    TURNING_FROM = DEGREES(20), /* nearer its target than this, a snake is not said to be turning */
    SPAWN_MARGIN = 240 * UNIT,
    SPAWN_CLEARANCE = 360 * UNIT,
    SPAWN_TRIES = 24,
    SPAWN_ANGLE = DEGREES(55),
    HEAD_START_LENGTH = 90, /* the most that the first bots begin with */
    MINUTE = 60 * TICK_RATE,
    HEAD_START_TICKS = MINUTE,
};

#define NAMED(word, heading) .name = (word), .title = (heading), .setup = "mode: " word "\n"

#define WITH_BOTS                                                                        \
    RIVAL_MOVEMENT, .side = 1700 * UNIT, .snakes = BATTLE_SNAKES, .foods = BATTLE_FOODS, \
                    .young_ticks = 30 * TICK_RATE

#define ALONE                                                                                     \
    .side = 1200 * UNIT, .snakes = 1, .foods = 120, .speed = 2 * UNIT, .turning_speed = 6 * UNIT, \
    .turn = DEGREES(12)

const SnakeMode snake_modes[MODE_COUNT] = {
    [MODE_BATTLE] = {NAMED("battle", "Battle"), WITH_BOTS, .ticks = 20 * MINUTE,
                     .description = "Eight rivals, and one life"},
    [MODE_TIMED] = {NAMED("timed", "Timed"), WITH_BOTS, .ticks = 3 * MINUTE, .respawns = true,
                    .description = "Three minutes among rivals, with lives to spare"},
    [MODE_CLASSIC] = {NAMED("classic", "Classic"), ALONE, .ticks = 20 * MINUTE,
                      .description = "Alone and fast: only the wall kills"},
    [MODE_SPRINT] = {NAMED("sprint", "Sprint"), ALONE, .ticks = 2 * MINUTE,
                     .description = "Classic, against a two-minute clock"},
};

static void set_heading(Snake *snake, Angle heading)
{
    snake->heading = heading;
    snake->facing = position_facing(heading);
}

static void update_size(const World *world, Snake *snake)
{
    snake->radius = world->mode.thickens ? snake_radius_for(snake->length) : THIN_RADIUS;
    snake->longest = imax(snake->longest, snake->length);
}

int64_t world_clearance(const World *world, const Snake *snake, Position position, int reach)
{
    int64_t least = (int64_t)reach * reach;
    BucketQuery query = buckets_query(&world->paths, world->items, position, reach);
    for (const Item *point; (point = buckets_next(&query));) {
        int64_t distance = position_distance_squared(position, point->at);
        if (distance < least && point->owner != snake - world->snakes)
            least = distance;
    }
    return least;
}

static Position find_spawn_point(World *world, const Snake *snake)
{
    Position best = {0};
    int64_t most = -1;
    for (int i = 0; i < SPAWN_TRIES && most < (int64_t)SPAWN_CLEARANCE * SPAWN_CLEARANCE; i++) {
        Position position = world_random_position(world, SPAWN_MARGIN);
        int64_t room = world_clearance(world, snake, position, SPAWN_CLEARANCE);
        if (room > most) {
            most = room;
            best = position;
        }
    }
    return best;
}

/* Moves the snake up to its spawn point along a sine wave, so that it starts with a whole body. */
static void spawn(World *world, Snake *snake, Position start, Angle heading)
{
    int discs = body_discs_for(START_LENGTH);
    snake->alive = true;
    snake->path = 1 + (int)(snake - world->snakes) * PATH_POINTS;
    snake->since = world->tick;
    snake->input = (SnakeInput){.target = heading};
    snake->length = START_LENGTH;
    snake->discs = snake->travelled = snake->boosted = 0;
    snake->head = position_ahead(start, position_facing(heading), -discs * SPACING);
    for (int left = discs - 1; left >= 0; left--) {
        set_heading(snake, (Angle)(heading + angle_sin((Angle)(left * ANGLE_TURN / discs)) / 3));
        body_advance(world, snake, SPACING);
    }
    update_size(world, snake);
}

/* It starts at an angle to the centre, heading for neither the other snakes nor the wall. */
void world_spawn(World *world, Snake *snake)
{
    Position start = find_spawn_point(world, snake),
             centre = {world->mode.side / 2, world->mode.side / 2};
    spawn(world, snake, start, (Angle)(position_bearing(start, centre) + SPAWN_ANGLE));
}

void world_start(World *world, uint64_t seed)
{
    world->seed = seed;
    world->rng = (Rng){seed};
    food_set_count(world, world->mode.foods);
    spawn(world, &world->snakes[0], (Position){world->mode.side / 2, world->mode.side / 2}, 0);
    for (int i = 1; i < world->mode.snakes; i++) {
        world_spawn(world, &world->snakes[i]);
        world->snakes[i].length += rng_below(&world->rng, HEAD_START_LENGTH);
        world->snakes[i].since = -HEAD_START_TICKS;
    }
}

static void move(World *world, Snake *snake)
{
    const SnakeMode *mode = &world->mode;
    SnakeInput input = snake->input;
    if (input.spin)
        input.target = (Angle)(snake->heading + input.spin * ANGLE_QUARTER);
    bool turning = abs(angle_between(snake->heading, input.target)) > TURNING_FROM;
    if (snake->heading != input.target)
        set_heading(snake,
                    angle_toward(snake->heading, input.target, snake_turn_rate(world, snake)));

    snake->boosting = input.boost && snake_can_boost(world, snake);
    int speed = turning ? mode->turning_speed : mode->speed;
    body_advance(world, snake, snake->boosting ? mode->boost_speed : speed);
    if (snake->boosting && ++snake->boosted == BOOST_TICKS_EACH) {
        snake->boosted = 0;
        food_drop_from_tail(world, snake);
    }
}

_Static_assert(2 * (THICK_RADIUS / 2 + THICK_RADIUS + SPACING + UNIT) <= BUCKET_SIDE,
               "a nose reaches two buckets by two at most");

int world_find_collision(const World *world, int index)
{
    const Snake *snake = &world->snakes[index];
    if (snake_is_protected(world, snake))
        return NOBODY;
    Position nose = snake_nose(snake);
    int hit = NOBODY, reach = snake->radius / 2 + THICK_RADIUS + SPACING + UNIT;
    BucketQuery query = body_others_near(world, index, nose, reach);
    if (!buckets_corners_hold_any(&query))
        return NOBODY;
    for (const Item *point; (point = buckets_next(&query));) {
        if (point->owner == index || point->owner >= hit ||
            !position_within(nose, point->at, reach))
            continue;
        const Snake *other = &world->snakes[point->owner];
        Position disc = body_disc(world, other, body_disc_at(world, other, point));
        if (position_within(nose, disc, snake->radius / 2 + other->radius) &&
            !snake_is_protected(world, other))
            hit = point->owner;
    }
    return hit;
}

void world_remove(World *world, Snake *snake)
{
    snake->alive = snake->boosting = false;
    snake->since = world->tick;
    body_remove(world, snake);
    if (world->mode.snakes > 1)
        food_drop_from_body(world, snake);
}

void world_kill(World *world, Snake *snake)
{
    snake->deaths++;
    if (snake->killer != NOBODY && &world->snakes[snake->killer] != snake)
        world->snakes[snake->killer].kills++;
    world_remove(world, snake);
}

/* Finds all collisions before removing any snake, so that order gives no advantage. */
static void collide(World *world)
{
    Snake *dying[SNAKES_MAX];
    int count = 0;
    for (int i = 0; i < world->mode.snakes; i++) {
        Snake *snake = &world->snakes[i];
        if (!snake->alive)
            continue;
        int hit = world_find_collision(world, i);
        if (hit != NOBODY || world_wall_distance(world, snake_nose(snake)) < snake->radius / 2) {
            snake->killer = hit;
            dying[count++] = snake;
        }
    }
    for (int i = 0; i < count; i++)
        world_kill(world, dying[i]);
}

void world_tick(World *world)
{
    Snake *end = world->snakes + world->mode.snakes;
    world->tick++;
    for (Snake *snake = world->snakes; snake < end; snake++) {
        if (snake->alive) {
            move(world, snake);
            food_eat(world, snake);
            update_size(world, snake);
        } else if (!snake->absent && world->tick - snake->since >= RESPAWN_TICKS) {
            world_spawn(world, snake);
        }
    }
    collide(world);
    food_respawn_unseen(world);
}

static void preload(const World *world)
{
    mem_preload(world->snakes, world->mode.snakes * sizeof(Snake));
    buckets_preload(&world->paths, world->mode.side);
    food_preload(world);
    for (int i = 0; i < world->mode.snakes; i++)
        if (world->snakes[i].alive)
            body_preload(world, &world->snakes[i]);
}

void world_pass_time(World *world, int millis, void (*tick)(World *world),
                     bool (*is_over)(const World *world))
{
    int64_t due = world->tick_part + (int64_t)millis * TICK_RATE;
    if (due >= 1000)
        preload(world);
    for (; due >= 1000 && !is_over(world); due -= 1000)
        tick(world);
    world->tick_part = is_over(world) ? 0 : (int)due;
}

int world_rank(const World *world, int index)
{
    const Snake *snakes = world->snakes;
    int own = snake_live_length(&snakes[index]), rank = 1;
    for (int i = 0; i < world->mode.snakes; i++) {
        int length = snake_live_length(&snakes[i]);
        if (length > own || (length == own && i < index))
            rank++;
    }
    return rank;
}
