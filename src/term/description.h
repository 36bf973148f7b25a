/*
 * The description of the terminal that ncurses is given: the host's own, cut down.
 *
 * ncurses prices every way it knows to move the cursor, at each move, and sets both colours through
 * long formulas at each change. With few capabilities to choose from it does much less work.
 * Colours become one capability that only numbers the pair, for shorthand.h to spell out.
 */
#ifndef TERM_DESCRIPTION_H
#define TERM_DESCRIPTION_H

#include "base/error.h"
#include "gfx/glyphs.h"

typedef struct {
    char name[64];
    Depth depth;
    char *compiled; /* "hex:" and a term(5) file, as $TERMINFO may hold; the caller frees it */
} Description;

/* A type that this host does not know is taken for an xterm. `fd` is any open file. */
bool description_find(Description *description, const char *type, int fd, Error *error);

#endif
