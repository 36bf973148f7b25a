/* A uniform grid for spatial queries. Each square has a linked list of the items in it, threaded
 * through the caller's array by index. Item 0 is never listed: it ends a list. */
#ifndef GAMES_SNAKE_RULES_BUCKETS_H
#define GAMES_SNAKE_RULES_BUCKETS_H

#include <stddef.h>

#include "base/mem.h"
#include "games/snake/rules/position.h"

/* What lies beyond the last square counts as in it. */
enum { BUCKET_SIDE = 64 * UNIT, BUCKETS_ACROSS = 85 };
enum { MIXED = UINT8_MAX + 1, SKIP_NONE = -1 };

/* A piece of food, a point on a snake's path, or a head. */
typedef struct {
    Position at;
    uint16_t next;
    uint8_t owner; /* the snake that left it, or NOBODY */
    uint8_t worth; /* as food; 0 while it is not on the map */
} Item;

typedef struct {
    uint16_t first;
    uint16_t owner; /* of every item since it was last empty, or MIXED */
} Bucket;

/* All zero is empty. */
typedef struct {
    Bucket squares[BUCKETS_ACROSS * BUCKETS_ACROSS];
} Buckets;

/* An iterator over every bucket that a square touches. */
typedef struct {
    const Item *items;
    const Bucket *at, *row_end, *end;
    int width, next;
    int skipped; /* an owner; buckets that hold nobody else's items are passed over */
} BucketQuery;

static inline int buckets_index(int position)
{
    return imin((int)((unsigned)imax(position, 0) / BUCKET_SIDE), BUCKETS_ACROSS - 1);
}

static inline Bucket *buckets_at(Buckets *buckets, Position position)
{
    return &buckets
                ->squares[buckets_index(position.y) * BUCKETS_ACROSS + buckets_index(position.x)];
}

/* An item must not move while it is listed. */
static inline void buckets_add(Buckets *buckets, Item *items, int index)
{
    Item *item = &items[index];
    Bucket *bucket = buckets_at(buckets, item->at);
    item->next = bucket->first;
    bucket->owner = !bucket->first || bucket->owner == item->owner ? item->owner : MIXED;
    bucket->first = (uint16_t)index;
}

static inline void buckets_remove(Buckets *buckets, Item *items, int index)
{
    uint16_t *link = &buckets_at(buckets, items[index].at)->first;
    while (*link != index)
        link = &items[*link].next;
    *link = items[index].next;
}

/* Of a world with this side. */
static inline void buckets_preload(const Buckets *buckets, int side)
{
    int across = buckets_index(side) + 1;
    for (int y = 0; y < across; y++)
        mem_preload(&buckets->squares[y * BUCKETS_ACROSS], across * sizeof(Bucket));
}

/* The query returns everything within `reach` along each axis, and some things beyond. */
static inline BucketQuery buckets_query_box(const Buckets *buckets, const Item *items,
                                            Position centre, Position reach)
{
    int left = buckets_index(centre.x - reach.x);
    int width = buckets_index(centre.x + reach.x) + 1 - left;
    const Bucket *column = &buckets->squares[left];
    const Bucket *top = &column[buckets_index(centre.y - reach.y) * BUCKETS_ACROSS];
    const Bucket *bottom = &column[buckets_index(centre.y + reach.y) * BUCKETS_ACROSS];
    return (BucketQuery){items, top, top + width, bottom + width, width, .skipped = SKIP_NONE};
}

static inline BucketQuery buckets_query(const Buckets *buckets, const Item *items, Position centre,
                                        int reach)
{
    return buckets_query_box(buckets, items, centre, (Position){reach, reach});
}

/* For a new query of at most two buckets by two: might it return anything? It has no branch. */
static inline bool buckets_corners_hold_any(const BucketQuery *query)
{
    const Bucket *corners[] = {query->at, query->row_end - 1, query->end - query->width,
                               query->end - 1};
    int holding = 0;
#pragma GCC unroll 4
    for (int i = 0; i < COUNT(corners); i++)
        holding += (corners[i]->first != 0) * (corners[i]->owner != query->skipped);
    return holding > 0;
}

/* NULL at the end. The item last returned may be removed. */
static inline const Item *buckets_next(BucketQuery *query)
{
    while (!query->next) {
        if (query->at == query->row_end) {
            if (query->at == query->end)
                return NULL;
            query->row_end += BUCKETS_ACROSS;
            query->at = query->row_end - query->width;
        }
        const Bucket *bucket = query->at++;
        if (bucket->first && bucket->owner != query->skipped)
            query->next = bucket->first;
    }
    const Item *item = &query->items[query->next];
    query->next = item->next;
    return item;
}

#endif
