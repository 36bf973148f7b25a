/*
 * A picture off screen, before it is fitted to cells. A cell is 4x8 pixels, which are about square.
 * Over the pixels lies a plane of specks, one for each dot: stars, whiskers and other things too
 * fine for blocks of colour, which braille shows where there is braille.
 */
#ifndef GFX_BITMAP_H
#define GFX_BITMAP_H

#include "gfx/colour.h"
#include "gfx/mask.h"

enum {
    DOT_PIXELS = 2,
    CELL_PIXELS_WIDE = CELL_WIDTH * DOT_PIXELS,
    CELL_PIXELS_HIGH = CELL_HEIGHT * DOT_PIXELS,
};

typedef struct {
    int width, height; /* in pixels */
    Colour *pixels;
    Colour *specks; /* 0 for none */
} Bitmap;

/* The size is in cells. */
void bitmap_init(Bitmap *bitmap, int columns, int rows, Colour colour);
void bitmap_free(Bitmap *bitmap);

/* Both take a pixel's place. */
static inline Colour *bitmap_pixel(const Bitmap *bitmap, int x, int y)
{
    return bitmap->pixels + (long)y * bitmap->width + x;
}

static inline Colour *bitmap_speck(const Bitmap *bitmap, int x, int y)
{
    return bitmap->specks + (long)(y / DOT_PIXELS) * (bitmap->width / DOT_PIXELS) + x / DOT_PIXELS;
}

/* `rect` is in pixels. */
void bitmap_fill(Bitmap *bitmap, Rect rect, Colour colour);

/*
 * Each paints a shape in level bands of colour from its top to its bottom, and uses it up. The mask
 * is as large as the bitmap, but specks are read from it in dots.
 */
void bitmap_paint(Bitmap *bitmap, Mask *shape, const Colour *bands, int count);
void bitmap_stipple(Bitmap *bitmap, Mask *shape, const Colour *bands, int count);

#endif
