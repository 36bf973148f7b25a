/* What the player's choice of glyphs means on a terminal, whose caps are as detected. Pure. */
#ifndef UI_GLYPH_CHOICE_H
#define UI_GLYPH_CHOICE_H

#include "store/settings.h"

/* The choice that overrules detection with this set. */
GlyphChoice glyph_choice_of(GlyphSet set);

/* The terminal's caps, as the choice changes them. */
TermCaps glyph_choice_caps(GlyphChoice choice, const TermCaps *terminal);

/* Of the glyphs that it gives. */
const char *glyph_choice_name(GlyphChoice choice, const TermCaps *terminal);

/* Steps through all the glyph sets, whatever was detected. */
GlyphChoice glyph_choice_next(GlyphChoice choice, const TermCaps *terminal, int step);

#endif
