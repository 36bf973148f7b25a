/* The leaderboards that a game has, and which runs each accepts. */
#ifndef STORE_SCORES_LEADERBOARD_H
#define STORE_SCORES_LEADERBOARD_H

#include "store/account.h"
#include "view/game.h"

typedef enum { SCOPE_ALL_TIME, SCOPE_TODAY, SCOPE_DAILY, SCOPE_COUNT } Scope;

extern const char *const scope_names[SCOPE_COUNT];

typedef struct {
    const Game *game;
    Category category;
    Scope scope;
    int today;
} Leaderboard;

/* The owner frees `items`. */
typedef struct {
    Leaderboard *items;
    int count, capacity;
} Leaderboards;

void leaderboards_add(Leaderboards *list, Leaderboard leaderboard);

/* A game's all-time leaderboards, then its daily one. An arena has only one. */
Leaderboards leaderboards_of(const Game *game, int today);

/* The arena, where its rounds rank; or NULL. */
const Game *ranked_arena(const Account *account, const Game *const *games);

/* The leaderboards of each game, and then the ranked arena's. */
Leaderboards leaderboards_of_all(const Account *account, const Game *const *games, int today);

Leaderboard leaderboard_of_daily(const Game *game, int day);

/* Do its entries cite the replays of rounds? Only an arcade has such entries. */
static inline bool leaderboard_is_of_rounds(const Leaderboard *leaderboard)
{
    return leaderboard->game->rules->roster != NULL;
}

/* Does a leaderboard of this scope accept the run, whatever its date? */
bool leaderboard_accepts(Scope scope, const SeedOrigin *seed_origin, const Result *result);

/* "GAME.1.CATEGORY.SCOPE"; `with_weekday` puts "mon." or the like before the scope. */
Path leaderboard_file_name(const Leaderboard *leaderboard, bool with_weekday, const char *ending);

/* Is a run of that day shown today? */
bool leaderboard_covers(const Leaderboard *leaderboard, int day);

/* Whatever their days, and counting today's as the one for all time. */
bool leaderboard_is_same(const Leaderboard *a, const Leaderboard *b);

/* Such as "jump", "snake Classic" or "daily slide". */
void leaderboard_name(const Leaderboard *leaderboard, char *out, size_t size);

#endif
