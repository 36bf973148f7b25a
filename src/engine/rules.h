/*
 * What a game tells the engine about its rules. Rules are pure and integer: their state is one flat
 * block, zeroed at first, and the same setup, seed and moves give the same result everywhere.
 */
#ifndef ENGINE_RULES_H
#define ENGINE_RULES_H

#include "base/rng.h"
#include "engine/roster.h"

enum { GAMES_MAX = 8, CATEGORY_ID_SIZE = 40, TITLE_SIZE = 101, STARS_MAX = 3, STARS_ASSISTED = 1 };

typedef enum {
    STEP_REFUSED, /* not allowed now; the state is untouched */
    STEP_DONE,
    STEP_BEGUN, /* done, and it begins what one undo takes back */
} Step;

typedef struct {
    bool over;
    int score; /* in a puzzle, the move count */
    int stars;
    bool assisted; /* by a hint or a solver: not for the leaderboard */
} RunStatus;

/* What a run is compared within: a level, a size or a mode. */
typedef struct {
    char id[CATEGORY_ID_SIZE]; /* lower-case letters, digits and '-': it names files */
    char title[TITLE_SIZE];
    bool ranked; /* it has a leaderboard */
    bool fixed;  /* every seed gives the same run */
    bool timed;  /* time is its headline, and a run that is given up counts in its averages */
} Category;

typedef struct {
    Rng rng;
    int error;    /* how far off its aim may be, in the game's own unit; negative for the default */
    void *memory; /* `bot_memory_size` bytes of its own, zeroed at first */
} Bot;

typedef struct {
    const char *name;
    int version; /* rises if the same moves could give another result */
    bool puzzle; /* over means solved, and a lower score is better */
    size_t state_size;
    size_t position_size; /* the state's first bytes, which undo puts back; 0 for no undo */
    size_t bot_memory_size;

    /* The setup: `read` gets each of its lines, then `start` checks it and applies the seed. */
    FieldHandler *read;
    bool (*start)(void *state, uint64_t seed, int version, Error *error);

    /* Optional: the oldest version that plays a state just started alike. Its run takes that. */
    int (*oldest_version)(const void *state);

    /* Writes the setup in canonical form, from a state just started. */
    void (*write)(const void *state, FILE *out);

    /*
     * Checks and makes a move, which may come from an untrusted file. Two waits must equal one of
     * their sum, and any wait must take bounded time. Undo and redo arrive after the engine has
     * changed the position.
     */
    Step (*step)(void *state, Move move);

    RunStatus (*status)(const void *state);
    void (*category)(const void *state, Category *category);

    /* Optional, in a puzzle: the moves that a daily is rated against. It may take milliseconds. */
    int (*par)(const void *state);

    /* The bot's next move, waits included, so that it is good to watch. False when it has none. */
    bool (*bot)(const void *state, Bot *bot, Move *move);

    /* Only for a game of several players. */
    const Roster *(*roster)(const void *state);
} Rules;

/* `games` ends with NULL. Returns NULL for a name that is not among them. */
const Rules *rules_read(const Rules *const *games, Field *field, Error *error);

#endif
