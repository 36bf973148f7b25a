/*
 * The terminal's terminfo(5) description, as plain data. terminfo.c is the only user of ncurses, so
 * the rest of the output path can be tested without it.
 */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include "base/error.h"
#include "gfx/glyphs.h"

#define CSI "\033["

/* String capabilities, by their terminfo names. */
typedef enum {
    CAP_CUP,
    CAP_CUF,
    CAP_CUF1,
    CAP_CUB,
    CAP_CUB1,
    CAP_CUD,
    CAP_CUD1,
    CAP_CUU,
    CAP_CUU1,
    CAP_EL,
    CAP_ECH,
    CAP_ICH,
    CAP_SGR0,
    CAP_BOLD,
    CAP_REV,
    CAP_SETAF,
    CAP_SETAB,
    CAP_CLEAR, /* from here on, they may be longer than EXPANSION_MAX */
    CAP_SMCUP,
    CAP_RMCUP,
    CAP_CIVIS,
    CAP_CNORM,
    CAP_COUNT
} Capability;

enum { EXPANSION_MAX = 30, DIRECT_COLOURS = 1 << 24 };

typedef struct {
    void *terminal;           /* ncurses' TERMINAL */
    char *strings[CAP_COUNT]; /* without padding; "" if absent */
    /* Fills in a string's parameters. The result lasts until the next call. */
    const char *(*expand)(const char *string, int first, int second);
    Depth depth;
    int colours;            /* from DIRECT_COLOURS up, setaf and setab take 0xRRGGBB */
    bool erases_in_colour;  /* bce */
    bool corner_scrolls;    /* am without xenl: writing the bottom right cell scrolls the screen */
    bool moves_in_standout; /* msgr */
    bool no_bold_in_colour; /* from ncv */
} Terminfo;

/* A type that this host does not know is taken for an xterm without bce. */
bool terminfo_open(Terminfo *info, const char *type, Error *error);
void terminfo_close(Terminfo *info);

static inline bool terminfo_has(const Terminfo *info, Capability cap)
{
    return info->strings[cap][0] != '\0';
}

#endif
