#include "games/jump/rules/course.h"

#include <stdlib.h>

enum { FIRST_DISTANCE = 20 * JUMP_UNIT, LEAST_GAP = JUMP_UNIT, HARDEST_BLOCK = 90 };
enum { EASY_GAP_MAX = 17 * JUMP_UNIT, HARD_GAP_MAX = 22 * JUMP_UNIT };
/* A shorter gap would need two taps so close together that they pass for auto-repeat. */
enum { WILD_GAP_MIN = 4 * JUMP_UNIT, SPRING_GAP_MIN = 13 * JUMP_UNIT };
enum { SPECIAL_RADIUS_MIN = 3 * JUMP_UNIT, SHRUNK_PERCENT = 40 };
enum { FIRST_WILD_BLOCK = 4, WILD_KIND_INTERVAL = 6 };

/* A quantity on a wild course: a hyperbola from `first` toward `limit`. */
typedef struct {
    int first, limit;
    int halfway; /* the block at which it is midway between them */
} Curve;

static const Curve widest_radius = {5000, 850, 26}, narrowest_radius = {3750, 750, 16};
static const Curve wild_radius = {5000, 2000, 36}, wild_percent = {35, 85, 50};
static const Curve longest_gap = {EASY_GAP_MAX, HARD_GAP_MAX, 45};

static const struct {
    bool round;
    int bonus;
    Curve strength;
} kinds[BLOCK_KINDS] = {
    [BLOCK_BOX] = {false},
    [BLOCK_CYLINDER] = {true},
    [BLOCK_COINS] = {true, 5},
    [BLOCK_CUBE] = {false, 10},
    [BLOCK_GIFT] = {false, 15},
    [BLOCK_RECORD] = {true, 30},
    [BLOCK_DRIFT] = {false, .strength = {5500, 2000, 80}},
    [BLOCK_SHRINK] = {true, .strength = {5000, 1200, 60}},
    [BLOCK_CRUMBLE] = {false, .strength = {3600, 2000, 60}},
    [BLOCK_SPRING] = {true, .strength = {110, 350, 100}},
};

bool block_is_round(const Block *block)
{
    return kinds[block->kind].round;
}

int block_bonus(const Block *block)
{
    return kinds[block->kind].bonus;
}

int block_first_of_kind(BlockKind kind)
{
    return FIRST_WILD_BLOCK + WILD_KIND_INTERVAL * (int)(kind - BLOCK_DRIFT);
}

/* So far beyond its centre, in the direction from which it is reached. */
static GroundPoint block_point_along(const Block *block, int distance)
{
    GroundPoint centre = block->centre;
    return block->leftward ? (GroundPoint){centre.x, centre.z - distance}
                           : (GroundPoint){centre.x + distance, centre.z};
}

/* A parabola for each half of the period, which is close to a sine. */
static int drift(int64_t age, int period)
{
    int64_t half = period / 2, time = age % half;
    return (int)((age / half % 2 ? -4 : 4) * time * (half - time) * DRIFT_RANGE / (half * half));
}

Block block_at_age(const Block *block, int64_t age)
{
    Block aged = *block;
    if (block->kind == BLOCK_DRIFT)
        aged.centre = block_point_along(block, drift(age, block->strength));
    if (block->kind == BLOCK_SHRINK) {
        int time = age < block->strength ? (int)age : block->strength;
        aged.radius -= block->radius * (100 - SHRUNK_PERCENT) / 100 * time / block->strength;
    }
    return aged;
}

static int hypotenuse(int64_t x, int64_t z)
{
    return (int)isqrt((uint64_t)(x * x + z * z));
}

int ground_distance(GroundPoint a, GroundPoint b)
{
    return hypotenuse(a.x - b.x, a.z - b.z);
}

int block_clearance(const Block *block, GroundPoint point)
{
    if (block_is_round(block))
        return imax(ground_distance(block->centre, point) - block->radius, 0);
    return hypotenuse(imax((int)llabs(point.x - block->centre.x) - block->radius, 0),
                      imax((int)llabs(point.z - block->centre.z) - block->radius, 0));
}

void course_start(Course *course, uint64_t seed, bool wild)
{
    *course = (Course){
        .seed = seed,
        .wild = wild,
        .rng = {seed},
        .blocks = {{{0, 0}, BLOCK_WIDTH / 2, BLOCK_BOX},
                   {{FIRST_DISTANCE, 0}, BLOCK_WIDTH / 2, BLOCK_CYLINDER}},
    };
}

/* Interpolates a quantity by the difficulty so far. */
static int ramped(const Course *course, int easiest, int hardest)
{
    return easiest + (hardest - easiest) * imin(course->here, HARDEST_BLOCK) / HARDEST_BLOCK;
}

/* Never two special blocks together, and one in four otherwise: a fifth in all. */
static BlockKind random_kind(Course *course)
{
    static const BlockKind specials[] = {BLOCK_COINS, BLOCK_COINS, BLOCK_COINS, BLOCK_CUBE,
                                         BLOCK_CUBE,  BLOCK_GIFT,  BLOCK_GIFT,  BLOCK_RECORD};
    if (!block_bonus(course_here(course)) && rng_below(&course->rng, 4) == 0)
        return specials[rng_below(&course->rng, COUNT(specials))];
    return rng_below(&course->rng, 5) < 3 ? BLOCK_BOX : BLOCK_CYLINDER;
}

/* These two choose a block's kind and size, and return the gap before it. */
static int choose_classic(Course *course, Block *block)
{
    block->kind = random_kind(course);

    /* Special blocks have the greatest width, so that their markings show. */
    int widest = ramped(course, BLOCK_WIDTH, BLOCK_WIDTH * 60 / 100);
    int narrowest = ramped(course, BLOCK_WIDTH * 75 / 100, BLOCK_WIDTH * 25 / 100);
    block->radius = rng_between(&course->rng, block_bonus(block) ? widest : narrowest, widest) / 2;
    return rng_between(&course->rng, LEAST_GAP, ramped(course, EASY_GAP_MAX, HARD_GAP_MAX));
}

static int on_curve(const Course *course, Curve curve)
{
    int64_t here = course->here;
    return curve.first + (int)((curve.limit - curve.first) * here / (here + curve.halfway));
}

/* The first of each wild kind stands between plain or special blocks, to be learnt by itself. */
static BlockKind random_wild_kind(Course *course)
{
    int number = course->here + 1, known = 0;
    bool is_beside_first = false;
    for (BlockKind kind = BLOCK_DRIFT; kind < BLOCK_KINDS; kind++) {
        if (number == block_first_of_kind(kind))
            return kind;
        known += number > block_first_of_kind(kind);
        is_beside_first |= abs(number - block_first_of_kind(kind)) == 1;
    }
    if (!known || is_beside_first || rng_below(&course->rng, 100) >= on_curve(course, wild_percent))
        return random_kind(course);
    return (BlockKind)(BLOCK_DRIFT + rng_below(&course->rng, known));
}

static int choose_wild(Course *course, Block *block)
{
    block->kind = random_wild_kind(course);
    int widest = on_curve(course, widest_radius);
    if (block_is_wild(block)) {
        block->strength = on_curve(course, kinds[block->kind].strength);
        block->radius = on_curve(course, wild_radius);
    } else if (block_bonus(block)) {
        block->radius = imax(widest, SPECIAL_RADIUS_MIN);
    } else {
        block->radius = rng_between(&course->rng, on_curve(course, narrowest_radius), widest);
    }
    int range = block->kind == BLOCK_DRIFT ? DRIFT_RANGE : 0;
    int least = range + (course_here(course)->kind == BLOCK_SPRING ? SPRING_GAP_MIN : WILD_GAP_MIN);
    return rng_between(&course->rng, least, imax(on_curve(course, longest_gap) - range, least));
}

void course_advance(Course *course)
{
    const Block *before = course_here(course), *here = course_next(course);
    course->here++;
    Block block = {.centre = here->centre};
    int gap = course->wild ? choose_wild(course, &block) : choose_classic(course, &block);

    /* After a small block, a turn could otherwise run into the one before it. */
    int distance = imax(here->radius + gap, before->radius + LEAST_GAP) + block.radius;
    block.leftward = rng_below(&course->rng, 2) == 0;
    block.centre = block_point_along(&block, distance);
    course->blocks[(course->here + 1) % BLOCKS_KEPT] = block;
}
