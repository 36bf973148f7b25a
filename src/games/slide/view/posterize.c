#include "games/slide/view/posterize.h"

#include "gfx/mosaic.h"

enum { PALETTE_MAX = 64 };
enum { ALIKE_DISTANCE = 4000, EDGE_MIN = 2 * ALIKE_DISTANCE };

typedef struct {
    Rgb colours[PALETTE_MAX];
    int count;
} Palette;

/* Leader clustering: the closest colour so far, or else this one, which is added. */
static Rgb palette_choose(Palette *palette, Rgb rgb)
{
    Rgb best = rgb;
    int least = ALIKE_DISTANCE;
    for (int i = 0; i < palette->count; i++) {
        int distance = rgb_distance(rgb, palette->colours[i]);
        if (distance < least) {
            least = distance;
            best = palette->colours[i];
        }
    }
    if (least == ALIKE_DISTANCE && palette->count < PALETTE_MAX)
        palette->colours[palette->count++] = rgb;
    return best;
}

static Cell posterize_cell(const Cell *cell, Palette *palette, bool true_colour, Colour keep)
{
    bool exact = true_colour && cell->flags & CELL_EXACT;
    MosaicFit fit = {mosaic_pixels(cell), exact ? rgb_unpack(cell->exact_fg) : colour_rgb(cell->fg),
                     exact ? rgb_unpack(cell->exact_bg) : colour_rgb(cell->bg)};
    if (cell->fg != keep && cell->bg != keep && rgb_distance(fit.fg, fit.bg) < EDGE_MIN)
        fit = (MosaicFit){0, fit.bg, fit.bg};
    if (cell->fg != keep)
        fit.fg = palette_choose(palette, fit.fg);
    if (cell->bg != keep)
        fit.bg = palette_choose(palette, fit.bg);
    return mosaic_exact_cell(fit);
}

void posterize(Canvas *copy, const Canvas *source, const TermCaps *caps, Colour keep)
{
    Palette palette = {0};
    canvas_init(copy, source->width, source->height);
    canvas_copy(copy, 0, 0, source);
    for (Cell *cell = copy->cells; cell < copy->cells + source->width * source->height; cell++)
        if (cell->texture == TEXTURE_MOSAIC)
            *cell = posterize_cell(cell, &palette, caps->true_colour, keep);
}
