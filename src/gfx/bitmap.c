#include "gfx/bitmap.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

void bitmap_init(Bitmap *bitmap, int columns, int rows, Colour colour)
{
    *bitmap = (Bitmap){.width = columns * CELL_PIXELS_WIDE, .height = rows * CELL_PIXELS_HIGH};
    size_t count = (size_t)bitmap->width * bitmap->height;
    bitmap->pixels = mem_new(count, sizeof(Colour));
    bitmap->exact = mem_new(count, sizeof(PackedRgb));
    bitmap->dots = mem_new(count / DOT_PIXELS / DOT_PIXELS, sizeof(Colour));
    bitmap_fill(bitmap, (Rect){0, 0, bitmap->width, bitmap->height}, colour);
}

void bitmap_free(Bitmap *bitmap)
{
    free(bitmap->pixels);
    free(bitmap->exact);
    free(bitmap->dots);
    *bitmap = (Bitmap){0};
}

static void fill_row(Bitmap *bitmap, int x, int y, int count, Colour colour, Rgb exact)
{
    memset(bitmap_pixel(bitmap, x, y), colour, (size_t)count);
    PackedRgb *row = bitmap_exact(bitmap, x, y), one = rgb_pack(exact);
    const PackedRgb four[] = {one, one, one, one}; /* whole words, which are quicker to store */
    for (; count >= COUNT(four); count -= COUNT(four), row += COUNT(four))
        memcpy(row, four, sizeof four);
    while (count-- > 0)
        *row++ = one;
}

void bitmap_fill(Bitmap *bitmap, Rect rect, Colour colour)
{
    rect = rect_overlap(rect, (Rect){0, 0, bitmap->width, bitmap->height});
    for (int y = rect.y; rect.width > 0 && y < rect.y + rect.height; y++)
        fill_row(bitmap, rect.x, y, rect.width, colour, colour_rgb(colour));
}

/* The first x from `x` on whose bit equals `lit`, or `end`. */
static int find_bit(const uint64_t *row, int x, int end, bool lit)
{
    for (; x < end; x = (x / 64 + 1) * 64) {
        uint64_t rest = (lit ? row[x / 64] : ~row[x / 64]) >> x % 64;
        if (rest)
            return imin(x + __builtin_ctzll(rest), end);
    }
    return end;
}

/*
 * The colour so many bands down. Unlike bands are stripes. Like ones are a gradient, and each gets
 * three shades: more would hardly show, and each costs bytes.
 */
static Rgb blend_bands(const Colour *bands, int count, double place)
{
    enum { SHADES = 3 };
    if (count == 1)
        return colour_rgb(bands[0]);
    int own = (int)place, side = (int)((place - own) * SHADES) - 1;
    Colour next = bands[iclamp(own + side, 0, count - 1)];
    bool stripe = colour_distance(bands[own], next) > EDGE_DISTANCE;
    return rgb_mix(colour_rgb(bands[own]), colour_rgb(next), stripe ? 0 : 1.0 / SHADES);
}

void bitmap_paint(Bitmap *bitmap, Mask *shape, const Colour *bands, int count, bool as_dots)
{
    Bounds used = shape->used;
    int step = as_dots ? DOT_PIXELS : 1, end = imin(used.right, bitmap->width / step);
    for (int y = used.top; y < imin(used.bottom, bitmap->height / step); y++) {
        const uint64_t *row = mask_row(shape, y);
        Colour colour = bands[(y - used.top) * count / (used.bottom - used.top)];
        Rgb exact =
            blend_bands(bands, count, (y - used.top + 0.5) * count / (used.bottom - used.top));
        for (int from, to = used.left; (from = find_bit(row, to, end, true)) < end;) {
            to = find_bit(row, from, end, false);
            Colour *first = bitmap_dot(bitmap, from * step, y * step);
            Colour *last = bitmap_dot(bitmap, (to - 1) * step, y * step);
            memset(first, as_dots ? colour : 0, (size_t)(last - first + 1));
            if (!as_dots)
                fill_row(bitmap, from, y, to - from, colour, exact);
        }
    }
    mask_clear(shape);
}

void bitmap_merge_dots(Bitmap *bitmap)
{
    for (int y = 0; y < bitmap->height; y += DOT_PIXELS) {
        for (int x = 0; x < bitmap->width; x += DOT_PIXELS) {
            Colour *dot = bitmap_dot(bitmap, x, y);
            if (*dot)
                bitmap_fill(bitmap, (Rect){x, y, DOT_PIXELS, DOT_PIXELS}, *dot);
            *dot = 0;
        }
    }
}
