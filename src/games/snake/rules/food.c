#include "games/snake/rules/food.h"

#include "games/snake/rules/body.h"

enum {
    WALL_GAP = 30 * UNIT,                /* no food spawns this near a wall */
    FOOD_RESPAWN_TICKS = 25 * TICK_RATE, /* each piece is considered this often */
    UNSEEN_FROM = 290 * UNIT,
    RICH_ODDS = 8,
    RICH_WORTH = 3,
    DROP_STRIDE = 4, /* discs to a piece */
    DROP_SCATTER = 4 * UNIT,
    DROP_PERCENT = 70,
};

static int first_food(const World *world)
{
    return 1 + world->mode.snakes * PATH_POINTS;
}

static void set_food(World *world, int index, Item food)
{
    if (world->items[index].worth)
        buckets_remove(&world->foods, world->items, index);
    world->items[index] = food;
    if (food.worth)
        buckets_add(&world->foods, world->items, index);
}

static void spawn_food(World *world, int index)
{
    Item food = {world_random_position(world, WALL_GAP), .owner = NOBODY};
    food.worth = rng_below(&world->rng, RICH_ODDS) ? 1 : RICH_WORTH;
    set_food(world, index, food);
}

static void drop_food(World *world, const Snake *snake, Position at, int worth)
{
    set_food(world, first_food(world) + world->mode.foods + world->next_drop,
             (Item){.at = at, .owner = (uint8_t)(snake - world->snakes), .worth = (uint8_t)worth});
    world->next_drop = (world->next_drop + 1) % (world->mode.snakes * DROPS_PER_SNAKE);
}

void food_set_count(World *world, int count)
{
    while (world->food_count < count)
        spawn_food(world, first_food(world) + world->food_count++);
    while (world->food_count > count)
        set_food(world, first_food(world) + --world->food_count, (Item){0});
}

static bool is_seen(const World *world, Position position)
{
    BucketQuery query = body_heads_near(world, position, UNSEEN_FROM);
    for (const Item *head; (head = buckets_next(&query));)
        if (position_within(position, world->snakes[head->owner].head, UNSEEN_FROM))
            return true;
    return false;
}

void food_respawn_unseen(World *world)
{
    int foods = world->food_count, phase = world->tick % FOOD_RESPAWN_TICKS;
    for (int i = phase * foods / FOOD_RESPAWN_TICKS; i < (phase + 1) * foods / FOOD_RESPAWN_TICKS;
         i++) {
        Position at = world->items[first_food(world) + i].at;
        if (world_wall_distance(world, at) < WALL_GAP || !is_seen(world, at))
            spawn_food(world, first_food(world) + i);
    }
}

void food_preload(const World *world)
{
    buckets_preload(&world->foods, world->mode.side);
    mem_preload(&world->items[first_food(world)], world->food_count * sizeof(Item));
}

void food_eat(World *world, Snake *snake)
{
    int reach = snake->radius + FOOD_REACH;
    BucketQuery query = buckets_query(&world->foods, world->items, snake->head, reach);
    for (const Item *food; (food = buckets_next(&query));) {
        if (!position_within(snake->head, food->at, reach))
            continue;
        snake->length += snake->cannot_grow ? 0 : food->worth;
        snake->meal = *food;
        snake->meals++;
        int index = (int)(food - world->items);
        if (food->owner == NOBODY)
            spawn_food(world, index);
        else
            set_food(world, index, (Item){0});
    }
}

void food_drop_from_tail(World *world, Snake *snake)
{
    snake->length--;
    drop_food(world, snake, body_disc(world, snake, snake->discs - 1), 1);
}

void food_drop_from_body(World *world, const Snake *snake)
{
    int pieces = snake->discs / DROP_STRIDE, total = snake->length * DROP_PERCENT / 100;
    for (int i = 0; i < pieces; i++) {
        Position at = body_disc(world, snake, i * DROP_STRIDE);
        at.x += rng_between(&world->rng, -DROP_SCATTER, DROP_SCATTER);
        at.y += rng_between(&world->rng, -DROP_SCATTER, DROP_SCATTER);
        if (world_wall_distance(world, at) >= WALL_GAP / 2)
            drop_food(world, snake, at, iclamp((total + i) / pieces, 1, UINT8_MAX));
    }
}
