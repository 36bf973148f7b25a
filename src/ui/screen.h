/* One full-screen page of the program. Screens form a stack, of which only the top one runs. */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "store/live/presence.h"
#include "view/game.h"

typedef struct App App;
typedef struct Screen Screen;

/* What a screen draws on, and what it tells the loop in return. */
typedef struct {
    Canvas *canvas;
    Rect area; /* between the two bars */
    Stats stats;
    Millis wake;       /* when to draw again; NEVER unless the screen brings it nearer */
    bool steady;       /* input can wait for the next frame that is due anyway */
    bool hover;        /* report the pointer even with no button down */
    bool exact_timing; /* it matters if ssh delays keys, so watch for that */
} Frame;

typedef enum {
    INTERRUPT_RESIZE,
    INTERRUPT_AWAY,     /* the player cannot see it, or is not looking */
    INTERRUPT_SUSPEND,  /* the program is about to stop, and may never go on */
    INTERRUPT_RETURN,   /* the screen above it has closed */
    INTERRUPT_RECORDS,  /* progress has been recovered */
    INTERRUPT_TAKEOVER, /* another window asks for the run */
} Interrupt;

typedef struct {
    void (*keys)(const Screen *screen, Keys *keys);
    void (*input)(Screen *screen, const Input *input);
    void (*draw)(Screen *screen, Frame *frame);
    /* The rest are optional. `update` runs even while frames are dropped; it returns when next. */
    Millis (*update)(Screen *screen);
    void (*interrupt)(Screen *screen, Interrupt why);
    void (*close)(Screen *screen);
    void (*paste)(Screen *screen, Span text);
    bool (*may_quit)(Screen *screen); /* false if it would first ask the player something */

    /* Adds what the player does here to their presence. Returns the run to broadcast, or NULL. */
    const Run *(*presence)(const Screen *screen, Presence *own);
    /* A screen that shows other players has this; it is then drawn again. */
    void (*others_changed)(Screen *screen);
} ScreenType;

/* The first member of each screen's own struct, which the app frees. */
struct Screen {
    const ScreenType *type;
    const char *name; /* for the chip in the top row */
    Colour accent;
    const char *about; /* for the help panel */
    bool needs_width;  /* it has no upright layout, and asks for room instead */
    App *app;
    Screen *below;
};

static inline Screen screen_of_game(const ScreenType *type, const Game *game)
{
    return (Screen){type, game->rules->name, game->accent, .about = game->about};
}

static inline void frame_wake(Frame *frame, Millis when)
{
    frame->wake = time_min(frame->wake, when);
}

#endif
