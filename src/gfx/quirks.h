/* Last changes to a glyph, in its final colours, that a kind of terminal would show wrongly. */
#ifndef GFX_QUIRKS_H
#define GFX_QUIRKS_H

#include "gfx/caps.h"

/* A console font's table stops at U+FFFF, so octants are sent as private-use characters. */
static inline uint32_t quirks_console_code(uint32_t code)
{
    return code > UINT16_MAX ? 0xE000 | (code & 0xFFF) : code;
}

/* Replaces colours that a Linux console may hide, and octants with their place in our font. */
void quirks_fit_console(const TermCaps *caps, bool is_text, Glyph *glyph);

/* Replaces a one-column character if its East Asian width may be "ambiguous" (UAX #11). */
void quirks_avoid_ambiguous(const TermCaps *caps, Glyph *glyph);

#endif
