/* The leaderboards that a game has, and which runs may stand on each. */
#ifndef ENGINE_CONTEST_H
#define ENGINE_CONTEST_H

#include "engine/game.h"

typedef enum { SCOPE_ALL_TIME, SCOPE_TODAY, SCOPE_DAILY, SCOPE_COUNT } Scope;

extern const char *const scope_names[SCOPE_COUNT];

typedef struct {
    const Game *game;
    Board board;
    Scope scope;
    int today;
} Contest;

/*
 * A game's all-time contests, and last its daily one. Returns how many; the caller frees them.
 */
int contests_of(const Game *game, int today, Contest **contests);

/* Could this run stand on a board of this scope, on its own day? */
bool contest_admits(Scope scope, const Ticket *ticket, const Result *result);

/* Is a run of that day shown today? */
bool contest_covers(const Contest *contest, int day);

#endif
