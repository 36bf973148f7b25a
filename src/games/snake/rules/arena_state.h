/*
 * The state of a round in the arena: a World, followed by an Arena. Snake i belongs to seat i, and
 * the bots come after.
 */
#ifndef GAMES_SNAKE_RULES_ARENA_STATE_H
#define GAMES_SNAKE_RULES_ARENA_STATE_H

#include <stdalign.h>

#include "engine/roster.h"
#include "games/snake/rules/state.h"

enum { ARENA_BOTS = 8, ARENA_SNAKES = SEATS_MAX + ARENA_BOTS, ARENA_FOODS = 512 };

/* A snake that has been warned for circling dies after so long, unless it moves on. */
enum { CIRCLING_WARNING_TICKS = 5 * TICK_RATE };

typedef struct {
    Position spot;        /* where the head was when it last moved on */
    int ticks_on_spot;    /* since then */
    int warned_ticks;     /* how many of those it has been warned for */
    int kills_seen;       /* of the snake's, whether they were the person's or the bot's */
    int extra_protection; /* ticks added since it spawned */
} ArenaSeat;

typedef struct {
    Roster roster;
    ArenaSeat seats[SEATS_MAX];
    int best_score;
    int roster_changes; /* how often somebody has come, gone or changed places with a bot */
    bool deserted;      /* time has passed with everybody gone */
} Arena;

#define ARENA_OFFSET WORLD_SIZE(ARENA_SNAKES, ARENA_FOODS)
_Static_assert(ARENA_OFFSET % alignof(Arena) == 0, "the Arena follows the World's last item");

static inline const Arena *arena_of(const World *world)
{
    return (const Arena *)((const char *)world + ARENA_OFFSET);
}

#endif
