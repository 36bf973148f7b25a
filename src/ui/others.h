/* What the other windows are doing, in words, and which of them can be joined. */
#ifndef UI_OTHERS_H
#define UI_OTHERS_H

#include "ui/app.h"

enum { LOBBY_COLOUR = 111, BRIEF_SIZE = 2 * GAME_NAME_SIZE };

typedef enum {
    ACTIVITY_MENUS,
    ACTIVITY_WATCHING,
    ACTIVITY_PLAYING,
    ACTIVITY_LOCKED, /* a daily that this player has yet to finish, or a rival's run */
    ACTIVITY_ARENA,
    ACTIVITY_OPEN_RACE,
    ACTIVITY_RACING,
} ActivityKind;

typedef struct {
    ActivityKind kind;
    Colour colour;
    char brief[BRIEF_SIZE];  /* such as "jump race"; empty in the menus */
    char detail[TITLE_SIZE]; /* what may follow that */
} Activity;

/* For a window in a game: writes the `brief`, and returns the level, size or mode, or "". */
const char *others_describe_game(const Presence *player, char brief[BRIEF_SIZE]);

Activity others_activity(const App *app, const Presence *player);

/* Their name; or "your other window". */
const char *others_name(const App *app, const Presence *player);

/* Is this player racing them, in another window? */
bool others_is_rival(const App *app, const Presence *player);

/*
 * Listed are a player's windows that are in a game, or else one of the rest; none if they are
 * hidden. `previous` is NULL for the first, and both return NULL after the last.
 */
const Presence *others_next(const App *app, const Presence *previous);
const Presence *others_listed(const App *app, int index);
int others_count_listed(const App *app);
int others_count_people(const App *app);
int others_count_in_arena(const App *app);

/* Someone who waits for a race to start, or NULL. */
const Presence *others_open_race(const App *app);

#endif
