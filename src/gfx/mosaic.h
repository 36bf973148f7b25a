/* Pictures in cells: two colours to a cell, with its dots choosing between them. */
#ifndef GFX_MOSAIC_H
#define GFX_MOSAIC_H

#include "gfx/glyphs.h"

/* Chooses the character for a TEXTURE_MOSAIC cell. Colours stay among the 256. */
void mosaic_encode(const Look *look, const Cell *cell, int x, int y, Glyph *glyph);

#endif
