#include "gfx/quirks.h"

#include "gfx/substitute.h"

/* Without bright colours, dark grey is black, and a bright colour is lost on its own hue. */
static void avoid_bright(bool is_text, Glyph *glyph)
{
    if (glyph->fg != glyph->bg)
        return;
    if (is_text) {
        glyph->fg = glyph->bg == ANSI_WHITE ? ANSI_BLACK : ANSI_WHITE;
        glyph->bold = glyph->bg != ANSI_BLACK && glyph->bg != ANSI_WHITE;
    } else if (glyph->bg == ANSI_BLACK) {
        glyph->fg = ANSI_BLUE;
        glyph->bold = false;
    }
}

/* The kernel's red, brown, blue and magenta are close to black, and its brown to grey as well. */
static void avoid_dark_text(Glyph *glyph)
{
    bool dark = glyph->bg == ANSI_RED || glyph->bg == ANSI_BLUE || glyph->bg == ANSI_MAGENTA;
    if (glyph->fg == ANSI_BLACK && glyph->bg == ANSI_BROWN) {
        glyph->bg = ANSI_WHITE;
        glyph->bold = false;
    } else if (glyph->fg == ANSI_BLACK && dark) {
        glyph->fg = ANSI_WHITE;
        glyph->bold = true;
    } else if (glyph->fg == ANSI_BLUE && glyph->bg == ANSI_BLACK) {
        glyph->fg = ANSI_CYAN;
    }
}

void quirks_fit_console(const TermCaps *caps, bool is_text, Glyph *glyph)
{
    if (caps->octants)
        glyph->code = quirks_console_code(glyph->code);
    if (caps->depth != DEPTH_8)
        return;
    if (!caps->bright_colours)
        avoid_bright(is_text, glyph);
    if (!caps->own_palette && is_text)
        avoid_dark_text(glyph);
}

/* Braille, quadrants and octants are never wide, though most other block elements may be. */
static bool is_always_narrow(uint32_t code)
{
    return code < FIRST_NON_ASCII || code == U'░' || (code >= U'▖' && code <= U'▟') ||
           (code >= U'⠁' && code <= U'⣿') || code > UINT16_MAX;
}

void quirks_avoid_ambiguous(const TermCaps *caps, Glyph *glyph)
{
    static const uint32_t blocks[] = U"⠛⣀⣀⣤⣤⣤⣶⣶⣿⣿⣿⡇⡇⡇⡇⡇⢸░░░"; /* for ▀ to ▓ */
    bool can_be_background =
        caps->depth == DEPTH_256 || (caps->depth == DEPTH_8 && glyph->fg % ANSI_BRIGHT);
    if (is_always_narrow(glyph->code))
        return;
    if (glyph->code == U'█' && can_be_background) {
        glyph->code = ' ';
        glyph->bg = caps->depth == DEPTH_8 ? glyph->fg % ANSI_BRIGHT : glyph->fg;
    } else if (glyph->code >= U'▀' && glyph->code <= U'▓') {
        bool shade = caps->set == GLYPHS_BLOCKS; /* its font may lack braille */
        glyph->code = !shade ? blocks[glyph->code - U'▀'] : glyph->code == U'█' ? '#' : U'░';
    } else {
        glyph->code = substitute_ascii(glyph->code);
    }
}
