#include "games/snake/rules/body.h"

static int point_index(const Snake *snake, int point)
{
    return snake->path + (snake->newest + PATH_POINTS - point) % PATH_POINTS;
}

static void update_head_item(World *world, const Snake *snake, Position at)
{
    int owner = (int)(snake - world->snakes);
    if (snake->discs > 0)
        buckets_remove(&world->heads, world->head_items, 1 + owner);
    world->head_items[1 + owner] =
        (Item){{at.x / HEAD_MAP_SCALE, at.y / HEAD_MAP_SCALE}, .owner = (uint8_t)owner};
    buckets_add(&world->heads, world->head_items, 1 + owner);
}

/* A growing snake keeps its tail point; a shrinking one gives up two. */
static void add_path_point(World *world, Snake *snake, Position at)
{
    update_head_item(world, snake, at);
    int keep = imax(body_discs_for(snake->length) - 1, snake->discs - 2);
    while (snake->discs > keep)
        buckets_remove(&world->paths, world->items, point_index(snake, --snake->discs));
    snake->newest = (snake->newest + 1) % PATH_POINTS;
    snake->discs++;
    int index = point_index(snake, 0);
    world->items[index] = (Item){.at = at, .owner = (uint8_t)(snake - world->snakes)};
    buckets_add(&world->paths, world->items, index);
}

void body_advance(World *world, Snake *snake, int distance)
{
    for (int along = SPACING - snake->travelled; along <= distance; along += SPACING)
        add_path_point(world, snake, position_ahead(snake->head, snake->facing, along));
    snake->travelled = (snake->travelled + distance) % SPACING;
    snake->head = position_ahead(snake->head, snake->facing, distance);
}

void body_remove(World *world, const Snake *snake)
{
    buckets_remove(&world->heads, world->head_items, 1 + (int)(snake - world->snakes));
    for (int point = 0; point < snake->discs; point++)
        buckets_remove(&world->paths, world->items, point_index(snake, point));
}

void body_preload(const World *world, const Snake *snake)
{
    enum { STRIDE = 5 }; /* points to a cache line */
    for (int point = -1; point < snake->discs + STRIDE; point += STRIDE)
        mem_preload(&world->items[point_index(snake, imin(point, snake->discs))], 1);
}

Position body_point(const World *world, const Snake *snake, int point)
{
    return world->items[point_index(snake, point)].at;
}

Position body_disc(const World *world, const Snake *snake, int disc)
{
    if (disc == 0)
        return snake->head;
    Position from = body_point(world, snake, disc), to = body_point(world, snake, disc - 1);
    return (Position){from.x + (to.x - from.x) * snake->travelled / SPACING,
                      from.y + (to.y - from.y) * snake->travelled / SPACING};
}
