/*
 * A snake's body: a row of equal discs that follow the head's path.
 *
 * The head drops a point each time it has gone SPACING further, whatever its speed. Disc N lies
 * between points N and N - 1, as far along as the head is past point 0. Points never move, so a
 * tick costs the buckets one addition and one removal at most, however long the body.
 */
#ifndef GAMES_SNAKE_RULES_BODY_H
#define GAMES_SNAKE_RULES_BODY_H

#include "games/snake/rules/state.h"

enum { SPACING = 6 * UNIT, HEAD_MAP_SCALE = 4 };

/* How many discs a snake of this length has, once its path has room for them. */
static inline int body_discs_for(int length)
{
    return imin(15 + length / 3, PATH_POINTS);
}

/* Moves the head along `facing`, and the body after it. */
void body_advance(World *world, Snake *snake, int distance);

/* A query that returns, as an item's owner, every living snake whose head is within `reach`. */
static inline BucketQuery body_heads_near(const World *world, Position position, int reach)
{
    Position scaled = {position.x / HEAD_MAP_SCALE, position.y / HEAD_MAP_SCALE};
    return buckets_query(&world->heads, world->head_items, scaled,
                         (reach + SPACING) / HEAD_MAP_SCALE + 1);
}

/* A query for the points of other snakes' paths. It may return some of this one's too. */
static inline BucketQuery body_others_near(const World *world, int index, Position position,
                                           int reach)
{
    BucketQuery query = buckets_query(&world->paths, world->items, position, reach);
    query.skipped = index;
    return query;
}

/* Takes the body out of the buckets. Its discs can still be read. */
void body_remove(World *world, const Snake *snake);

/* See mem_preload. */
void body_preload(const World *world, const Snake *snake);

/* Point 0 is the newest, and disc 0 is the head. */
Position body_point(const World *world, const Snake *snake, int point);
Position body_disc(const World *world, const Snake *snake, int disc);

/* The disc that is within SPACING of a point of the snake's path. */
static inline int body_disc_at(const World *world, const Snake *snake, const Item *point)
{
    return (snake->newest + PATH_POINTS - (int)(point - world->items - snake->path)) % PATH_POINTS;
}

#endif
