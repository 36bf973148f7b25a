/* The state of a run of jump, its moves, and what the rules, the bot and the view all ask of it. */
#ifndef GAMES_JUMP_RULES_STATE_H
#define GAMES_JUMP_RULES_STATE_H

#include "games/jump/rules/leap.h"

enum { JUMP_CHARGE = 'C', JUMP_CANCEL = 'X', JUMP_LEAP = 'J' };

enum { BONUS_STAY = 2000, SPRINT_TIME = 60000, RESPAWN_TIME = 1500 }; /* milliseconds */

typedef enum { JUMP_CLASSIC, JUMP_WILD, JUMP_SPRINT, JUMP_MODES } JumpMode;

typedef enum { BOTTLE_STANDING, BOTTLE_CHARGING, BOTTLE_FLYING, BOTTLE_FALLEN } BottlePhase;

typedef struct {
    JumpMode mode;
    bool has_mode; /* while the setup is read */
    Course course;
    GroundPoint bottle; /* in flight, where it took off */
    BottlePhase phase;
    int clock;     /* milliseconds in this phase; it stops at a minute, and at the end */
    int64_t age;   /* milliseconds since this block was reached */
    int time_left; /* in a sprint */
    int stay;      /* milliseconds still to stay for this block's bonus; 0 if none is on offer */
    Leap leap;     /* the one in flight, or else the last */
    int landings;  /* leaps that have ended, however they did */
    int score;
    int points; /* for the last landing */
    int streak, longest_streak, centres, bonuses, falls;
} Jump;

/* Standing or charging, and not in the air or fallen. */
static inline bool jump_is_on_block(const Jump *game)
{
    return game->phase == BOTTLE_STANDING || game->phase == BOTTLE_CHARGING;
}

/* How much has built up, while charging. */
static inline int jump_charge(const Jump *game)
{
    return imin(game->clock, CHARGE_FULL);
}

/* A sprint's last leap counts if it began in time. */
bool jump_is_over(const Jump *game);

/* The next block, as it will be so many milliseconds from now. */
Block jump_next_block(const Jump *game, int ahead);

/* The milliseconds until the block under the bottle gives way; INT_MAX if it never will. */
int jump_time_to_crumble(const Jump *game);

/* What a leap with this charge would do now. */
Leap jump_predict(const Jump *game, int charge);

#endif
