#include "ui/glyph_choice.h"

GlyphChoice glyph_choice_of(GlyphSet set)
{
    return (GlyphChoice)(GLYPH_CHOICE_BRAILLE + (int)set);
}

static GlyphSet set_of(GlyphChoice choice, const TermCaps *terminal)
{
    GlyphSet detected = terminal->unicode ? terminal->set : GLYPHS_ASCII;
    switch (choice) {
    case GLYPH_CHOICE_DETECTED:
        return detected;
    case GLYPH_CHOICE_UP_TO_BLOCKS:
        return (GlyphSet)imax(detected, GLYPHS_BLOCKS);
    case GLYPH_CHOICE_CONSOLE:
        return GLYPHS_BLOCKS;
    default:
        return (GlyphSet)(choice - GLYPH_CHOICE_BRAILLE);
    }
}

TermCaps glyph_choice_caps(GlyphChoice choice, const TermCaps *terminal)
{
    TermCaps caps = *terminal;
    caps.set = set_of(choice, terminal);
    caps.unicode |= caps.set != GLYPHS_ASCII;
    if (choice == GLYPH_CHOICE_CONSOLE) {
        caps.depth = (Depth)imin(caps.depth, DEPTH_8);
        caps.console = true;
        caps.half_blocks = caps.true_colour = caps.octants = false;
    }
    return caps;
}

const char *glyph_choice_name(GlyphChoice choice, const TermCaps *terminal)
{
    return choice == GLYPH_CHOICE_CONSOLE ? "console" : glyph_set_names[set_of(choice, terminal)];
}

GlyphChoice glyph_choice_next(GlyphChoice choice, const TermCaps *terminal, int step)
{
    /* The console's follows the sets. Outside a multiplexer it is detected, and so left out. */
    int count = terminal->multiplexed ? GLYPHS_COUNT + 1 : GLYPHS_COUNT;
    int at = choice == GLYPH_CHOICE_CONSOLE ? count - 1 : (int)set_of(choice, terminal);
    int next = wrap(at + step, count);

    /* Coming back to the detected set lets other terminals have theirs again. */
    return next == (int)set_of(GLYPH_CHOICE_DETECTED, terminal)
               ? GLYPH_CHOICE_DETECTED
               : (GlyphChoice)(GLYPH_CHOICE_BRAILLE + next);
}
