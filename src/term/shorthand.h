/*
 * Rewrites what ncurses wrote into fewer bytes that draw the same. Pure.
 *
 * ncurses works along the rows, names a colour pair by its number, and writes a few unchanged cells
 * again sooner than step over them. But a change of colour costs two or three moves of the cursor,
 * and a braille cell almost one. So only changed cells are kept, and they go out colour by colour.
 * Whatever is not understood stays in its place in the order.
 */
#ifndef TERM_SHORTHAND_H
#define TERM_SHORTHAND_H

#include "base/text.h"
#include "term/scribe.h"

/* The terminfo string that names a pair. */
#define SHORTHAND_PAIR "\001%p1%d;"

enum { SHORTHAND_PAIRS = INT16_MAX, SHORTHAND_GROWTH = 12 };

/* All zero, but for `pairs`, when nothing is known of the terminal's state. */
typedef struct {
    const Rendition *pairs;
    const bool *changed; /* for each cell, row by row */
    int width, height;

    Rendition wanted;
    bool coloured; /* a pair has been named */
    Place place; /* where ncurses has its cursor. If that is unknown, the terminal's is there too */
    Scribe scribe;
} Shorthand;

/* Returns the end of the output, for which SHORTHAND_GROWTH times the input is room enough. */
char *shorthand_rewrite(Shorthand *state, Span input, char *out);

#endif
