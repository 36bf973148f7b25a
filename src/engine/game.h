/*
 * A whole game: its rules, and a view that draws a run and turns input into moves.
 *
 * A view learns what has happened by comparing the state with what it last saw, so it need not care
 * whether the player, an undo, the bot or a recording made the move.
 */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "engine/figures.h"
#include "engine/record.h"
#include "gfx/glyphs.h"
#include "gfx/photo.h"
#include "input/keys.h"

/* What the terminal and the settings mean for a view. It may change between frames. */
typedef struct {
    Look look;
    Keymap keymap;
    bool releases; /* the terminal reports key repeats and releases */
    bool behind;   /* the link is not keeping up, so decoration costs the player */
    bool reduced_motion;
    bool relative_steering;

    /* Loads one of the player's own photos, for the caller to free. May be NULL. */
    bool (*find_photo)(const void *album, uint64_t id, Photo *photo);
    const void *album;
} Venue;

/* Should decoration hold still, by the player's wish or for the link's sake? */
static inline bool venue_is_calm(const Venue *venue)
{
    return venue->reduced_motion || venue->behind;
}

typedef struct Game Game;

/* A view's surroundings. They outlive it, and stay where they are. */
typedef struct {
    const Game *game;
    const Venue *venue;
    Run *run;      /* make moves with run_play; the waits between them are made for you */
    Record record; /* this player's, on this board; it includes the run once that is over */
    Millis now;    /* for animation. It stops for a pause; in `input` it is when the bytes came */
    bool watched;  /* the moves come from the bot or a recording: make none, and teach nothing */
    void *view;
} Stage;

/* One choice in a game's picker. */
typedef struct {
    const char *setup;
    char title[TITLE_SIZE];
    char chapter[TITLE_SIZE];  /* cards are grouped under it; may be empty */
    const char *blurb;         /* optional: a line to show while it is chosen */
    int number;                /* its place in a campaign, from 1, or 0 if it has none */
    char board[BOARD_ID_SIZE]; /* for a card with a number */
} Card;

/* A setup line that the picker lets the player vary for every card, such as a size. */
typedef struct {
    const char *key;
    const char *const *values;
    int count, initial;
} Dial;

struct Game {
    const Rules *rules;
    Colour accent;
    const char *motto;       /* two or three words for the home screen */
    const char *about;       /* a few sentences for the help panel */
    const char *usual_setup; /* NULL if a card must be chosen */
    const char *daily_setup;
    const char *restart_verb; /* optional: a better word than "restart" */
    bool real_time;           /* it pauses when focus is lost, and resumes paused */
    bool wants_hover;         /* it follows the pointer with no button down */
    bool side_panel;          /* it has one, and the result goes there instead of over the scene */
    bool retries;  /* a restart keeps the seed, so no board that has seeds may be ranked */
    Millis finale; /* how long the ending plays before the result is shown */

    /* Menus. With no cards, the game starts straight from the home screen. */
    void (*emblem)(Canvas *canvas, Rect area, double flourish); /* at rest for 0 and for 1 */
    int (*card_count)(void);
    void (*card)(int index, Card *card);
    void (*thumbnail)(const void *state, Canvas *canvas, bool selected, bool finished);
    Dial dial;

    /* The view: `view_size` zeroed bytes, which `open` sets up to show the run as it stands. */
    size_t view_size;
    void (*open)(void *view, Stage *stage);
    void (*close)(void *view); /* optional */
    void (*keys)(const void *view, Keys *keys);
    void (*input)(void *view, const Input *input);
    void (*interrupt)(void *view); /* optional: a pause, resize or lost focus; let go of all keys */

    /* Paints all of `area`. Returns how soon it needs to again: 0 while things move, or NEVER. */
    Millis (*draw)(void *view, Canvas *canvas, Rect area);
    void (*figures)(const void *view, Figures *figures);

    /* Fills the result panel and returns its heading. Asked again each time `draw` is. */
    const char *(*result)(const void *view, Figures *figures);
};

/* `games` ends with NULL. Both return NULL for a name that is not among them. */
const Game *game_find(const Game *const *games, Span name);
const Game *game_read(const Game *const *games, Field *field, Error *error);

int game_count(const Game *const *games);

/* 0 for a game that is not among them. */
int game_index(const Game *const *games, const Game *game);

/* The card's setup with the dial's line added, if there is a dial. The caller frees it. */
char *card_setup(const Card *card, const Dial *dial, int setting);

/* Opens and closes the view of a stage whose other fields are set. */
void stage_open(Stage *stage);
void stage_close(Stage *stage);

#endif
