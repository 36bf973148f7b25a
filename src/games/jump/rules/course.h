/*
 * The blocks, and how each is generated from those before it. Lengths are in thousandths of a unit.
 * The ground has axes x and z, and the course runs along +x (to the right) or -z (to the left).
 */
#ifndef GAMES_JUMP_RULES_COURSE_H
#define GAMES_JUMP_RULES_COURSE_H

#include "base/num.h"
#include "base/rng.h"

enum { JUMP_UNIT = 1000, BLOCK_WIDTH = 10 * JUMP_UNIT, BLOCK_HEIGHT = 5500, BLOCKS_KEPT = 12 };
enum { DRIFT_RANGE = 3 * JUMP_UNIT }; /* each way */

typedef struct {
    int64_t x, z;
} GroundPoint;

typedef enum {
    BLOCK_BOX,
    BLOCK_CYLINDER,
    /* These four are special, and give a bonus for staying. */
    BLOCK_COINS,
    BLOCK_CUBE,
    BLOCK_GIFT,
    BLOCK_RECORD,
    /* From here on they are wild. Each says what a block's `strength` is. */
    BLOCK_DRIFT,   /* moves along the course and back in so many ms, until it is reached */
    BLOCK_SHRINK,  /* takes so many ms to reach its least size, until it is reached */
    BLOCK_CRUMBLE, /* gives way so many ms after it is reached */
    BLOCK_SPRING,  /* a leap from it goes so many percent of the usual way */
    BLOCK_KINDS,
} BlockKind;

typedef struct {
    GroundPoint centre;
    int radius; /* of a box, half its width */
    BlockKind kind;
    int strength;
    bool leftward; /* of the block before it */
} Block;

typedef struct {
    uint64_t seed;
    bool wild;
    Rng rng;
    int here;                  /* the number of the block last stood on, from 0 */
    Block blocks[BLOCKS_KEPT]; /* a ring, of which the newest is `here` + 1 */
} Course;

void course_start(Course *course, uint64_t seed, bool wild);

/* Steps onto the next block, and generates the one after it. */
void course_advance(Course *course);

static inline const Block *course_block(const Course *course, int number)
{
    return &course->blocks[number % BLOCKS_KEPT];
}

/* The lowest number that course_block still has. */
static inline int course_oldest(const Course *course)
{
    return imax(course->here + 2 - BLOCKS_KEPT, 0);
}

static inline const Block *course_here(const Course *course)
{
    return course_block(course, course->here);
}

static inline const Block *course_next(const Course *course)
{
    return course_block(course, course->here + 1);
}

bool block_is_round(const Block *block);

static inline bool block_is_plain(const Block *block)
{
    return block->kind <= BLOCK_CYLINDER;
}

static inline bool block_is_wild(const Block *block)
{
    return block->kind >= BLOCK_DRIFT;
}

/* The number of the first block of a wild kind, on any wild course. */
int block_first_of_kind(BlockKind kind);

/* As it is after `age` milliseconds as the next block. A course holds blocks of age 0. */
Block block_at_age(const Block *block, int64_t age);

/* The points for staying on it; 0 for a plain block. */
int block_bonus(const Block *block);

/* By how much a ray straight down through `point` misses the block's top; 0 for a hit. */
int block_clearance(const Block *block, GroundPoint point);

/* Rounded down. */
int ground_distance(GroundPoint a, GroundPoint b);

#endif
