/* ASCII stand-ins for dots and for symbols. */
#ifndef GFX_ASCII_H
#define GFX_ASCII_H

#include "gfx/canvas.h"

/* The character whose shape is closest to a cell's dots. */
uint32_t ascii_for_dots(unsigned dots, Texture texture);

/*
 * A plain character for one of our symbols; anything else comes back as it is. With `lines`, the
 * box-drawing and block characters that console fonts have may be used.
 */
uint32_t ascii_stand_in(uint32_t code, bool lines);

#endif
