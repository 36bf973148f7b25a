/*
 * A whole game: its rules, and a view that draws a run and turns input into moves.
 *
 * A view learns what has happened by comparing the state with what it last saw, so it need not care
 * whether the player, an undo, the bot or a recording made the move.
 */
#ifndef VIEW_GAME_H
#define VIEW_GAME_H

#include "engine/record.h"
#include "input/keys.h"
#include "view/config.h"
#include "view/race_status.h"
#include "view/stats.h"

typedef struct Game Game;

/* What a view is given. It outlives the view, and keeps its address. */
typedef struct {
    const Game *game;
    const ViewConfig *config;
    Run *run;      /* make moves with view_play; the waits between them are made for you */
    Record record; /* the player's bests to compare with; it includes the run once that is over */
    Millis now;    /* for animation. It stops for a pause; in `input` it is when the bytes came */
    bool watched;  /* the moves come from the bot or a recording: make none, and teach nothing */
    bool stopped;  /* the player's clock stands still, so a timed puzzle must not be seen */
    bool wants_hover; /* set by a view that follows the pointer with no button down */
    void *view;
    const char *player_name; /* whose run is watched, if that is known */

    /* In a race. */
    bool racing;         /* offer no hints */
    bool has_race_clock; /* the top row shows the time left, so show no other */
    const Ghost *ghosts;
    int ghost_count;

    /* In a game of several players. */
    int followed; /* the seat to centre on. A watched view may change it, on ACTION_NEXT */
    void (*send)(void *arg, Move move); /* if set, view_play gives it the moves */
    void *send_arg;
} ViewContext;

/* One choice in a game's picker. */
typedef struct {
    const char *setup;
    char title[TITLE_SIZE];
    char chapter[TITLE_SIZE];        /* cards are grouped under it; may be empty */
    const char *description;         /* optional: a line to show while it is chosen */
    int number;                      /* its place in a campaign, from 1, or 0 if it has none */
    char category[CATEGORY_ID_SIZE]; /* for a card with a number */
} Card;

/* A setup line that the picker lets the player vary for every card, such as a size. */
typedef struct {
    const char *key;
    const char *const *values;
    int count, initial;
} PickerOption;

/* A command-line option, which becomes the line `name: value` of the setup. */
typedef struct {
    const char *name;
    const char *value_name; /* NULL if it takes none, and then its value is "yes" */
    const char *help;
    /* Optional: checks the value, and writes it as one line. */
    bool (*write)(Field *value, FILE *out, Error *error);
    /* Optional: true for a built-in name. A file is loaded instead, and becomes `photo: ID`. */
    bool (*is_built_in_picture)(Field *value);
} GameOption;

/* A game's part in the daily challenge. */
typedef struct {
    const char *square;            /* an emoji in its colour, for the result to paste */
    int par;                       /* in points; a puzzle's comes from its rules */
    int leeway;                    /* the percentage by which three stars may fall short of par */
    const char *week[DAYS_A_WEEK]; /* optional: setups from Monday on, in place of `daily_setup` */
} DailyInfo;

struct Game {
    const Rules *rules;
    Colour accent;
    const char *tagline;     /* two or three words for the home screen */
    const char *summary;     /* of its command, for --help */
    const char *about;       /* a few sentences for the help panel */
    const char *usual_setup; /* NULL if a card must be chosen */
    const char *daily_setup;
    DailyInfo daily;
    const char *restart_verb; /* optional: a better word than "restart" */
    bool real_time;           /* it pauses when focus is lost, and resumes paused */
    bool exact_timing;        /* a few milliseconds in a key's timing change the result */
    bool marks_past_runs;     /* in solo play it wants finished runs as `ghosts` */
    bool skips_first_picker;  /* until a run is finished, the home screen starts `usual_setup` */
    bool side_panel;          /* it has one, and the result goes there instead of over the scene */
    bool restart_keeps_seed;  /* and so no category that has seeds may be ranked */
    Millis ending_time;       /* how long the ending plays before the result is shown */

    const Game *arena; /* optional: its form for several players, which has no card of its own */

    /* Each list is optional, and ends with an item of zeros. */
    const GameOption *options;
    const ActionInfo *actions; /* in its key table and input, these count from ACTION_GAME */
    const ChoiceInfo *settings;

    /* Menus. With no cards, the game starts straight from the home screen. */
    void (*icon)(Canvas *canvas, Rect area, double animation); /* at rest for 0 and for 1 */
    int (*card_count)(void);
    void (*card)(int index, Card *card);
    void (*thumbnail)(const void *state, Canvas *canvas, const TermCaps *caps, bool selected,
                      bool finished);
    PickerOption picker_option;

    /* The view: `view_size` zeroed bytes, which `open` sets up to show the run as it stands. */
    size_t view_size;
    void (*open)(void *view, ViewContext *context);
    void (*close)(void *view); /* optional */
    void (*keys)(const void *view, Keys *keys);
    void (*input)(void *view, const Input *input);
    void (*interrupt)(void *view); /* optional: a pause, resize or lost focus; let go of all keys */

    /* Paints all of `area`. Returns how soon it needs to again: 0 while things move, or NEVER. */
    Millis (*draw)(void *view, Canvas *canvas, Rect area);
    void (*stats)(const void *view, Stats *stats);

    /* Fills the result panel and returns its heading, or NULL to hide it. Asked as `draw` is. */
    const char *(*result)(const void *view, Stats *stats);

    /* Optional: its own keys once the run is over. The second returns whether it took the input. */
    void (*result_keys)(const void *view, Keys *keys);
    bool (*result_input)(void *view, const Input *input);

    RaceStatus (*race_status)(const void *state); /* an arena has none */
};

/* `games` ends with NULL. Returns NULL for a name that is not among them or their arenas. */
const Game *game_find(const Game *const *games, Span name);

/* The same games as the engine takes them. */
typedef struct {
    const Rules *items[GAMES_MAX + 1];
} RulesList;

RulesList games_rules(const Game *const *games);

/* The first arena among them, or NULL. */
const Game *games_arena(const Game *const *games);

int game_count(const Game *const *games);

/* 0 for a game that is not among them. */
int game_index(const Game *const *games, const Game *game);

/* The card's setup with the option's line added, if there is one. The caller frees it. */
char *card_setup(const Card *card, const PickerOption *option, int setting);

/* The game's icon at rest. It is drawn on `cache` only when the size changes. */
const Canvas *game_still_icon(const Game *game, Canvas *cache, Rect size, Colour bg);

/* Opens and closes the view of a context whose other fields are set. */
void view_open(ViewContext *context);
void view_close(ViewContext *context);

/* Tells the view that no key is held any longer. */
void view_release_keys(const ViewContext *context);

/* Makes a move; false if the rules refuse it at once. */
bool view_play(const ViewContext *context, Move move);

/* The game's `keys` and `input`, with its own actions numbered as they are in the keymap. */
void view_keys(const ViewContext *context, Keys *keys);
void view_input(const ViewContext *context, Input input);

#endif
