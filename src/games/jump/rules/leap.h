/* One leap: how far a charge carries the bottle, and what it comes down on. */
#ifndef GAMES_JUMP_RULES_LEAP_H
#define GAMES_JUMP_RULES_LEAP_H

#include "games/jump/rules/course.h"

enum { CHARGE_FULL = 3000 }; /* milliseconds; more adds nothing */
enum { BOTTLE_RADIUS = 1170, CENTRE_RADIUS = 707 };

typedef enum {
    OUTCOME_CENTRE,
    OUTCOME_NEXT,
    OUTCOME_STAY,
    /* In the rest, the bottle falls. */
    OUTCOME_TIP_HERE,
    OUTCOME_TIP_NEAR,
    OUTCOME_TIP_FAR,
    OUTCOME_MISS,
    OUTCOME_CRUMBLED, /* no leap at all: the block gave way */
    OUTCOME_COUNT,
} Outcome;

/* The bottle comes down on the block that it left, or on its edge. */
static inline bool outcome_comes_back(Outcome outcome)
{
    return outcome == OUTCOME_STAY || outcome == OUTCOME_TIP_HERE;
}

static inline bool outcome_reaches_next(Outcome outcome)
{
    return outcome == OUTCOME_CENTRE || outcome == OUTCOME_NEXT;
}

typedef struct {
    GroundPoint from, to;
    Block target;         /* as it is on landing */
    int charge, duration; /* milliseconds */
    int late;             /* the charge, less the one that would have been perfect */
    Outcome outcome;
} Leap;

/* The whole leap is known at release. It aims at the centre of `next`, as that is on landing. */
Leap leap_plan(GroundPoint from, const Block *here, const Block *next, int charge);

/* The charge that lands closest to `distance` away. */
int leap_charge_for(const Block *here, int distance);

/* Of the flight, in milliseconds. */
int leap_duration(int charge);

/* Where the bottle is, `time` milliseconds into the flight, and how far above the tops. */
GroundPoint leap_position(const Leap *leap, int time);
int leap_height(const Leap *leap, int time);

#endif
