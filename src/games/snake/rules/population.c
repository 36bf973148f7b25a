#include "games/snake/rules/population.h"

#include "games/snake/rules/food.h"
#include "games/snake/rules/world.h"

enum {
    SNAKES_LEAST = ARENA_BOTS + 1, /* bots make up this number */
    AREA_PER_SNAKE = 140000,       /* square units; a screen shows 127000 */
    AREA_PER_FOOD = 10000,
    WALL_SPEED = UNIT / 8, /* inward, each tick: a fourteenth of a snake's */
    UNSEEN_FROM = 320 * UNIT,
    BOT_HEAD_START = 40, /* the most length that the first bots are given */
};

static int bots_wanted(const World *world)
{
    return iclamp(SNAKES_LEAST - arena_of(world)->roster.seated, 0, ARENA_BOTS);
}

static int inset_wanted(const World *world)
{
    int snakes = imax(arena_of(world)->roster.seated, SNAKES_LEAST);
    return imax(ARENA_SIDE - (int)isqrt((uint64_t)snakes * AREA_PER_SNAKE) * UNIT, 0) / 2;
}

static void move_walls(World *world, int inset)
{
    world->inset = inset;
    int width = world_width(world) / UNIT;
    food_set_count(world, imin(width * width / AREA_PER_FOOD, ARENA_FOODS));
}

void population_start(World *world)
{
    move_walls(world, inset_wanted(world));
    for (int i = 0; i < SEATS_MAX; i++)
        world->snakes[i].absent = true;
    for (Snake *bot = world->snakes + SEATS_MAX; bot < world->snakes + ARENA_SNAKES; bot++) {
        world_spawn(world, bot);
        bot->length += rng_below(&world->rng, BOT_HEAD_START);
        bot->since = -world->mode.young_ticks;
    }
}

void population_make_room(World *world)
{
    move_walls(world, imin(world->inset, inset_wanted(world)));
}

static bool is_seen_by_anyone(const World *world, const Snake *bot)
{
    for (const Snake *snake = world->snakes; snake < world->snakes + SEATS_MAX; snake++)
        if (!snake->absent && position_within(snake->head, bot->head, UNSEEN_FROM))
            return true;
    return false;
}

/* A bot that is not wanted plays on until it dies or is out of sight. */
static void update_bots(World *world)
{
    int wanted = bots_wanted(world);
    for (int i = 0; i < ARENA_BOTS; i++) {
        Snake *bot = &world->snakes[SEATS_MAX + i];
        if (i >= wanted && bot->alive && !is_seen_by_anyone(world, bot))
            world_remove(world, bot);
        bot->absent = i >= wanted && !bot->alive;
    }
}

void population_tick(World *world)
{
    update_bots(world);
    int wanted = inset_wanted(world);
    if (world->inset < wanted)
        move_walls(world, imin(world->inset + WALL_SPEED, wanted));
}
