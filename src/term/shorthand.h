/*
 * Rewrites what ncurses wrote into fewer bytes that do the same. ncurses names a colour pair by its
 * number; here that becomes just what differs from the colours in force, and only once something
 * would show it. A jump to the right along a row is made relative. Pure.
 */
#ifndef TERM_SHORTHAND_H
#define TERM_SHORTHAND_H

#include "base/text.h"
#include "gfx/colour.h"

/* The terminfo string that names a pair. */
#define SHORTHAND_PAIR "\001%p1%d;"

enum { SHORTHAND_PAIRS = INT16_MAX, SHORTHAND_GROWTH = 10 };

typedef struct {
    Colour ink, paper;
    bool bold;
} Rendition;

/* All zero, but for `pairs`, when nothing is known of the terminal's state. */
typedef struct {
    const Rendition *pairs;
    Rendition wanted, current;
    bool coloured;   /* a pair has been named */
    bool known;      /* `current` is true of the terminal */
    int row, column; /* of the cursor, from 1; row 0 if unknown */
} Shorthand;

/* Returns the end of the output, for which SHORTHAND_GROWTH times the input is room enough. */
char *shorthand_rewrite(Shorthand *state, Span input, char *out);

#endif
