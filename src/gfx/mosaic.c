#include "gfx/mosaic.h"

#include "gfx/ascii.h"

void mosaic_encode(const Look *look, const Cell *cell, int x, int y, Glyph *glyph)
{
    (void)x, (void)y;
    glyph->code = look->set == GLYPHS_BRAILLE ? glyph_braille(cell->dots)
                                              : ascii_for_dots(cell->dots, TEXTURE_SOLID);
}
