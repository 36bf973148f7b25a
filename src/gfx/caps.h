/* What a terminal can show, and the Glyph that is sent to it for one cell. */
#ifndef GFX_CAPS_H
#define GFX_CAPS_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "gfx/colour.h"

/* A terminal that is limited to one of these can also show those after it. */
typedef enum { GLYPHS_BRAILLE, GLYPHS_SOLID, GLYPHS_BLOCKS, GLYPHS_ASCII, GLYPHS_COUNT } GlyphSet;
typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_256 } Depth;

typedef struct {
    GlyphSet set;
    Depth depth;
    Theme theme;
    bool unicode;        /* text may go beyond ASCII */
    bool console;        /* the font has a few hundred glyphs and few symbols */
    bool half_blocks;    /* the font has ▀ and ▄ */
    bool true_colour;    /* it takes 24-bit colours */
    bool octants;        /* it is known to draw them, so pictures use them beside braille too */
    bool multiplexed;    /* tmux or screen hides the real terminal */
    bool ambiguous_wide; /* lines, most blocks and many letters take two columns */
    bool own_palette;    /* on a console: black text can be read on every background */
    bool bright_colours; /* on a console: they are known to show, unlike with 512 glyphs on VGA */
    Colour colours[256]; /* what each is shown as, for the theme and depth; see caps_prepare */
} TermCaps;

/* A Colour, or TRUE_COLOUR with red, green and blue in the bytes below it. */
typedef uint32_t TermColour;

enum { TRUE_COLOUR = 1 << 24 };

static inline Rgb term_colour_rgb(TermColour colour)
{
    return colour & TRUE_COLOUR ? (Rgb){colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF}
                                : colour_rgb((Colour)colour);
}

/* In DEPTH_8, `bg` is 0 .. 7 and `fg` 0 .. 15. In DEPTH_NONE both are 0. */
typedef struct {
    uint32_t code; /* 0 for the right half of a wide character */
    uint32_t mark; /* a combining character, or 0 */
    TermColour fg, bg;
    bool bold, reverse;
} Glyph;

/* Is each of a cell's eight dots shown? */
static inline bool caps_shows_dots(const TermCaps *caps)
{
    return caps->set == GLYPHS_BRAILLE || caps->set == GLYPHS_SOLID;
}

static inline bool caps_pictures_use_octants(const TermCaps *caps)
{
    return caps->set == GLYPHS_SOLID || (caps->set == GLYPHS_BRAILLE && caps->octants);
}

/* Are there block elements for eighths and quarters of a cell, besides the halves? */
static inline bool caps_has_eighths(const TermCaps *caps)
{
    return caps_shows_dots(caps) && !caps->console;
}

static inline bool caps_equal(const TermCaps *a, const TermCaps *b)
{
    return memcmp((const char *)a, (const char *)b,
                  offsetof(TermCaps, colours) + sizeof a->colours) == 0;
}

/* Are digits_draw's strokes illegible at this height, so that digits_draw_cells is needed? */
static inline bool caps_is_coarse(const TermCaps *caps, int rows)
{
    bool halves_suffice = caps->set == GLYPHS_BLOCKS && caps->half_blocks && rows >= 6;
    return !caps_shows_dots(caps) && !halves_suffice;
}

#endif
