/* The main loop's interface to the terminal: reads events, and sends frames as the link allows. */
#ifndef TERM_TERM_H
#define TERM_TERM_H

#include "gfx/glyphs.h"
#include "input/decoder.h"
#include "term/console.h"
#include "term/display.h"
#include "term/key_beat.h"
#include "term/pacer.h"

enum { TERM_WIDTH_MAX = 1000, TERM_HEIGHT_MAX = 400 };

typedef struct {
    TermCaps caps;   /* as detected so far; see detect.h */
    bool has_locale; /* or else only term_probe_width can tell that it takes UTF-8 */
    bool releases;   /* it reports key repeats and releases */
    bool over_ssh;
    int width, height;

    /* The caller sets these. */
    bool confined; /* the process may not fork, so a console is left as it is */
    bool hover_wanted;
    bool key_beat_wanted; /* finding it takes an answer for every frame */
    int fps;
    WakeFds wake;

    Terminfo info;
    Console *console; /* NULL unless it is a local one, and entered */
    Display display;
    Pacer pacer;
    KeyBeat key_beat;
    Decoder decoder;
    bool entered, keyboard_pushed, hovering;
    bool width_asked, version_asked;

    uint8_t input[4096];
    int input_at, input_end;
    Millis input_time;

    char *output;
    int output_at, output_end, output_capacity;
} Term;

/* Loads the terminal's description and catches signals, but touches neither modes nor input. */
bool term_open(Term *term, bool unicode, Error *error);

/* Takes the terminal over. It never waits for a reply. `term` must not move. */
void term_enter(Term *term);
void term_close(Term *term);

/* Asks, the first time, how characters beyond ASCII show. A frame must follow, to cover them. */
void term_probe_width(Term *term);

/* Gives the terminal back to the shell, stops, and takes it again. */
void term_suspend(Term *term);

/*
 * Sleeps at most once, and not past the deadline. Returns true if there is an event. A terminal
 * that stops answering is reported as having lost focus.
 */
bool term_wait(Term *term, Millis deadline, Event *event);

/* The next event that has already arrived, if any. */
bool term_next(Term *term, Event *event);

/* The earliest time at which a frame may be shown; it may move nearer with any term_wait. */
Millis term_ready_at(const Term *term);

/* Sets the clipboard, with the next frame. */
void term_copy(Term *term, const char *text);

/* Sends what has changed, if anything. */
void term_show(Term *term, const Canvas *canvas, const TermCaps *caps);

#endif
