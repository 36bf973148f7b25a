#include "gfx/bitmap.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

void bitmap_init(Bitmap *bitmap, int columns, int rows, Colour colour)
{
    *bitmap = (Bitmap){.width = columns * CELL_PIXELS_WIDE, .height = rows * CELL_PIXELS_HIGH};
    size_t count = (size_t)bitmap->width * bitmap->height;
    bitmap->pixels = memset(mem_new(count, sizeof(Colour)), colour, count);
    bitmap->specks = mem_new(count / DOT_PIXELS / DOT_PIXELS, sizeof(Colour));
}

void bitmap_free(Bitmap *bitmap)
{
    free(bitmap->pixels);
    free(bitmap->specks);
    *bitmap = (Bitmap){0};
}

void bitmap_fill(Bitmap *bitmap, Rect rect, Colour colour)
{
    rect = rect_overlap(rect, (Rect){0, 0, bitmap->width, bitmap->height});
    for (int y = rect.y; rect.width > 0 && y < rect.y + rect.height; y++)
        memset(bitmap_pixel(bitmap, rect.x, y), colour, (size_t)rect.width);
}

static void paint(Bitmap *bitmap, Mask *shape, const Colour *bands, int count, bool specks)
{
    Extent used = shape->used;
    int step = specks ? DOT_PIXELS : 1;
    for (int y = used.top; y < imin(used.bottom, bitmap->height / step); y++) {
        Colour colour = bands[(y - used.top) * count / (used.bottom - used.top)];
        for (int x = used.left; x < imin(used.right, bitmap->width / step); x++) {
            if (!mask_get(shape, x, y))
                continue;
            *bitmap_speck(bitmap, x * step, y * step) = specks ? colour : 0;
            if (!specks)
                *bitmap_pixel(bitmap, x, y) = colour;
        }
    }
    mask_clear(shape);
}

void bitmap_paint(Bitmap *bitmap, Mask *shape, const Colour *bands, int count)
{
    paint(bitmap, shape, bands, count, false);
}

void bitmap_stipple(Bitmap *bitmap, Mask *shape, const Colour *bands, int count)
{
    paint(bitmap, shape, bands, count, true);
}
