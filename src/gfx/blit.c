#include "gfx/blit.h"

#include <limits.h>
#include <stddef.h>

#include "gfx/blend.h"

enum { COLOURS_MAX = 6, ONE = 1 << 16 };

/* What falls in one cell: its colours, each with the pixels that have it. */
typedef struct {
    Colour colours[COLOURS_MAX];
    PixelSet pixels[COLOURS_MAX];
    int count;
    PixelSet covered;
    int distances[COLOURS_MAX][COLOURS_MAX];
} Sample;

/* The affine map from canvas pixels to bitmap pixels, in fixed point with ONE as 1. */
typedef struct {
    int64_t x, y; /* where pixel 0,0 falls */
    int64_t cosine, sine;
} Mapping;

/* Once the sample is full, a new colour counts as the closest that it has. */
static int colour_index(Sample *sample, Colour colour)
{
    for (int i = 0; i < sample->count; i++)
        if (sample->colours[i] == colour)
            return i;
    if (sample->count < COLOURS_MAX) {
        sample->colours[sample->count] = colour;
        sample->pixels[sample->count] = 0;
        return sample->count++;
    }
    return mosaic_closest(colour, sample->colours, COLOURS_MAX);
}

static void add_pixels(Sample *sample, Colour colour, PixelSet pixels)
{
    sample->pixels[colour_index(sample, colour)] |= pixels;
    sample->covered |= pixels;
}

/* `cell` is where the cell falls in the bitmap. Most rows of it have one colour. */
static void take_sample(Sample *sample, const Blit *blit, Rect cell)
{
    Rect part = rect_overlap(cell, blit->source);
    sample->count = 0;
    sample->covered = 0;
    for (int y = part.y; part.width > 0 && y < part.y + part.height; y++) {
        const Colour *row = bitmap_pixel(blit->bitmap, part.x, y);
        int first = (y - cell.y) * CELL_PIXELS_WIDE + part.x - cell.x;
        for (int from = 0, to = 1; from < part.width; from = to++) {
            while (to < part.width && row[to] == row[from])
                to++;
            add_pixels(sample, row[from], ((1U << to) - (1U << from)) << first);
        }
    }
}

/* Returns the pixels that the source covers. */
static PixelSet take_exact(PackedRgb pixels[CELL_PIXELS], const Blit *blit, Rect cell)
{
    Rect part = rect_overlap(cell, blit->source);
    PixelSet covered = 0;
    for (int y = part.y; part.width > 0 && y < part.y + part.height; y++) {
        int first = (y - cell.y) * CELL_PIXELS_WIDE + part.x - cell.x;
        memcpy(pixels + first, bitmap_exact(blit->bitmap, part.x, y), part.width * sizeof *pixels);
        covered |= ((1U << part.width) - 1) << first;
    }
    return covered;
}

static void take_dots(Cell *fitted, const Bitmap *bitmap, Rect cell)
{
    for (int dot = 0; dot < CELL_DOTS; dot++) {
        Colour colour = *bitmap_dot(bitmap, cell.x + dot % CELL_WIDTH * DOT_PIXELS,
                                    cell.y + dot / CELL_WIDTH * DOT_PIXELS);
        if (colour) {
            fitted->dots |= (uint8_t)(1U << dot);
            fitted->other_fg = colour;
        }
    }
}

static void find_distances(Sample *sample)
{
    Rgb rgb[COLOURS_MAX];
    for (int i = 0; i < sample->count; i++) {
        rgb[i] = colour_rgb(sample->colours[i]);
        for (int j = 0; j <= i; j++) /* the root favours a majority over a compromise */
            sample->distances[i][j] = sample->distances[j][i] =
                (int)sqrt(rgb_distance(rgb[i], rgb[j]));
    }
}

/* Chooses the one colour that best represents these pixels, and returns the error. */
static int choose_colour(const Sample *sample, PixelSet part, Colour *colour)
{
    int weights[COLOURS_MAX], least = INT_MAX;
    for (int i = 0; i < sample->count; i++)
        weights[i] = mosaic_area(sample->pixels[i] & part);
    for (int i = 0; i < sample->count; i++) {
        int error = 0;
        for (int j = 0; j < sample->count; j++)
            error += weights[j] * sample->distances[i][j];
        if (error < least) {
            least = error;
            *colour = sample->colours[i];
        }
    }
    return least;
}

/* The shapes tried are the block elements, or else the octant nearest to each colour's pixels. */
static Cell fit_inside(Sample *sample, bool octants)
{
    Colour fg = sample->colours[0], bg = fg;
    if (sample->count == 1)
        return mosaic_cell(0, fg, bg);
    find_distances(sample);
    int least = choose_colour(sample, PIXELS_ALL, &bg);
    Cell best = mosaic_cell(0, bg, bg);
    for (int i = 0; i < (octants ? sample->count : MOSAIC_BLOCKS) && least > 0; i++) {
        PixelSet pixels = octants ? mosaic_dot_pixels(mosaic_nearest_dots(sample->pixels[i]))
                                  : mosaic_blocks[i].pixels;
        int error = choose_colour(sample, pixels, &fg);
        if (error < least)
            error += choose_colour(sample, ~pixels, &bg);
        if (error < least) {
            least = error;
            best = mosaic_cell(pixels, fg, bg);
        }
    }
    return best;
}

/* The shape for a partly covered cell, which may be empty. Overshoot costs double. */
static PixelSet fit_outline(PixelSet covered, const TermCaps *caps)
{
    if (caps_pictures_use_octants(caps) &&
        mosaic_dot_pixels(mosaic_nearest_dots(covered)) == covered)
        return covered;
    PixelSet best = 0;
    int least = mosaic_area(covered);
    for (int i = 0; i < 2 * MOSAIC_BLOCKS && least > 0; i++) {
        PixelSet pixels = i % 2 ? ~mosaic_blocks[i / 2].pixels : mosaic_blocks[i / 2].pixels;
        int error = mosaic_area(covered & ~pixels) + 2 * mosaic_area(pixels & ~covered);
        if (error < least) {
            least = error;
            best = pixels;
        }
    }
    return best;
}

/*
 * A colour in 24 bits, from the pixel nearest the cell's middle row that has it. The cells of a row
 * then mostly agree, and are sent in one style.
 */
static Rgb exact_shade(const Sample *sample, Colour colour, const Bitmap *bitmap, Rect place)
{
    enum { MIDDLE = CELL_PIXELS / 2 };
    for (int i = 0; i < sample->count; i++) {
        PixelSet pixels = sample->pixels[i];
        if (sample->colours[i] != colour)
            continue;
        int at = pixels >> MIDDLE ? MIDDLE + __builtin_ctz(pixels >> MIDDLE)
                                  : CELL_PIXELS - 1 - __builtin_clz(pixels);
        int x = place.x + at % CELL_PIXELS_WIDE, y = place.y + at / CELL_PIXELS_WIDE;
        if (*bitmap_pixel(bitmap, x, y) == colour)
            return rgb_unpack(*bitmap_exact(bitmap, x, y));
    }
    return colour_rgb(colour);
}

/* These two take where the cell falls in the bitmap, and return whether all of it is covered. */
static bool fit_chosen(Cell *cell, const Blit *blit, Rect place)
{
    Sample sample;
    take_sample(&sample, blit, place);
    if (sample.covered == PIXELS_ALL) {
        *cell = fit_inside(&sample, caps_pictures_use_octants(blit->caps));
    } else {
        PixelSet outline = fit_outline(sample.covered, blit->caps);
        Colour colour = cell->bg;
        if (!outline)
            return false;
        find_distances(&sample);
        choose_colour(&sample, PIXELS_ALL, &colour);
        *cell = mosaic_cell(outline, colour, cell->bg);
    }
    if (blit->caps->true_colour && !blit->bitmap->is_photo) {
        cell->flags |= CELL_EXACT;
        cell->exact_fg = rgb_pack(exact_shade(&sample, cell->fg, blit->bitmap, place));
        cell->exact_bg = rgb_pack(exact_shade(&sample, cell->bg, blit->bitmap, place));
    }
    return sample.covered == PIXELS_ALL;
}

static bool fit_blended(Cell *cell, const Blit *blit, Rect place)
{
    PackedRgb pixels[CELL_PIXELS];
    PixelSet covered = take_exact(pixels, blit, place);
    if (covered == PIXELS_ALL) {
        *cell = mosaic_exact_cell(blend_fit(pixels, blit->caps));
        return true;
    }
    PixelSet outline = fit_outline(covered, blit->caps);
    if (outline)
        *cell = mosaic_exact_cell(
            (MosaicFit){outline, blend_mean(pixels, covered), colour_rgb(cell->bg)});
    return false;
}

static bool is_blended(const Blit *blit)
{
    const TermCaps *caps = blit->caps;
    return caps->depth == DEPTH_256 && caps->set != GLYPHS_ASCII && caps->half_blocks &&
           blit->bitmap->is_photo;
}

static Mapping mapping_for(const Blit *blit)
{
    Rect source = blit->source;
    double scale = ONE / (1 - blit->shrink);
    Vec first = vec_sub((Vec){0.5, 0.5}, vec_scale(blit->centre, DOT_PIXELS));
    Vec at = vec_scale(vec_turn(first, -blit->angle), scale);
    return (Mapping){llround(at.x + (source.x + source.width / 2.0) * ONE),
                     llround(at.y + (source.y + source.height / 2.0) * ONE),
                     llround(cos(blit->angle) * scale), llround(sin(blit->angle) * scale)};
}

static Rect cells_under(const Blit *blit)
{
    Vec half = vec_scale((Vec){blit->source.width, blit->source.height},
                         (1 - blit->shrink) / DOT_PIXELS / 2);
    double along = fabs(cos(blit->angle)), across = fabs(sin(blit->angle));
    Vec reach = {half.x * along + half.y * across, half.x * across + half.y * along};
    Vec low = vec_sub(blit->centre, reach), high = vec_add(blit->centre, reach);
    int x = ifloor(low.x / CELL_WIDTH), y = ifloor(low.y / CELL_HEIGHT);
    return (Rect){x, y, (int)ceil(high.x / CELL_WIDTH) - x, (int)ceil(high.y / CELL_HEIGHT) - y};
}

/* The source pixel for a pixel of the canvas, or NULL if that is outside the source. */
static inline const Colour *source_pixel(const Blit *blit, const Mapping *map, int x, int y)
{
    Rect source = blit->source;
    /* Unsigned, so that whatever lies before the source counts as far beyond it. */
    uint64_t across = (uint64_t)(map->x + x * map->cosine + y * map->sine) / ONE;
    uint64_t down = (uint64_t)(map->y + y * map->cosine - x * map->sine) / ONE;
    if (across - source.x >= (uint64_t)source.width || down - source.y >= (uint64_t)source.height)
        return NULL;
    return bitmap_pixel(blit->bitmap, (int)across, (int)down);
}

/* Rotation is only seen briefly, so one pixel is sampled for each quarter of a cell. */
static void draw_rotated(Cell *cell, const Blit *blit, const Mapping *map, int x, int y)
{
    static const PixelSet quarters[] = {0x00003333, 0x0000CCCC, 0x33330000, 0xCCCC0000};
    PixelSet foreground = cell->texture == TEXTURE_MOSAIC ? mosaic_pixels(cell) : 0, shape = 0;
    Colour fg = 0, bg = 0;
    bool covered = false;
#pragma GCC unroll 4
    for (int i = 0; i < COUNT(quarters); i++) {
        const Colour *pixel = source_pixel(blit, map, x + 1 + i % 2 * 2, y + 2 + i / 2 * 4);
        Colour colour = pixel ? *pixel : foreground & quarters[i] ? cell->fg : cell->bg;
        covered |= pixel != NULL;
        bg = i == 0 ? colour : bg;
        fg = shape && colour == bg ? fg : colour;
        shape |= colour == bg ? 0 : quarters[i];
    }
    if (covered)
        *cell = mosaic_cell(shape, fg, bg);
}

/* Do this cell and the one to its left lie wholly in the source, with the same pixels? */
static bool repeats_left_cell(const Blit *blit, Rect place)
{
    int left = place.x - CELL_PIXELS_WIDE;
    if (!rect_holds(blit->source, left, place.y) ||
        !rect_holds(blit->source, place.x + place.width - 1, place.y + place.height - 1))
        return false;
    for (int y = place.y; y < place.y + CELL_PIXELS_HIGH; y++) {
        const Colour *pixels = bitmap_pixel(blit->bitmap, left, y);
        const PackedRgb *exact = bitmap_exact(blit->bitmap, left, y);
        if (memcmp(pixels, pixels + CELL_PIXELS_WIDE, CELL_PIXELS_WIDE) != 0 ||
            memcmp(exact, exact + CELL_PIXELS_WIDE, CELL_PIXELS_WIDE * sizeof *exact) != 0)
            return false;
    }
    return true;
}

/* Draws a row of cells. In a drawn picture, most are fitted just as the one before. */
static void draw_upright(Cell *cells, int count, const Blit *blit, const Mapping *map, int x, int y)
{
    Rect place = {x + (int)floor_div(map->x, ONE), y + (int)floor_div(map->y, ONE),
                  CELL_PIXELS_WIDE, CELL_PIXELS_HIGH};
    Cell fitted = {0};
    for (int i = 0; i < count; i++, place.x += CELL_PIXELS_WIDE) {
        if (i > 0 && repeats_left_cell(blit, place))
            cells[i] = fitted;
        else if (!(is_blended(blit) ? fit_blended : fit_chosen)(&cells[i], blit, place))
            continue;
        fitted = cells[i];
        take_dots(&cells[i], blit->bitmap, place);
    }
}

void blit_draw(Canvas *canvas, Blit blit)
{
    if (blit.shrink > 0.99) /* invisible, and the scale would overflow */
        return;
    Mapping map = mapping_for(&blit);
    bool rotated = map.sine != 0 || map.cosine != ONE;
    Rect cells = rect_overlap(cells_under(&blit), canvas->clip);
    for (int y = cells.y; cells.width > 0 && y < cells.y + cells.height; y++) {
        Cell *row = canvas_cell(canvas, cells.x, y);
        int left = cells.x * CELL_PIXELS_WIDE, top = y * CELL_PIXELS_HIGH;
        if (rotated)
            for (int i = 0; i < cells.width; i++)
                draw_rotated(&row[i], &blit, &map, left + i * CELL_PIXELS_WIDE, top);
        else
            draw_upright(row, cells.width, &blit, &map, left, top);
    }
}

void blit_whole(Canvas *canvas, int x, int y, const Bitmap *bitmap, const TermCaps *caps)
{
    Rect cells = {x, y, bitmap->width / CELL_PIXELS_WIDE, bitmap->height / CELL_PIXELS_HIGH};
    blit_draw(canvas,
              (Blit){bitmap, caps, {0, 0, bitmap->width, bitmap->height}, rect_centre(cells)});
}

void blit_tint(Canvas *canvas, Rect rect, Colour colour, double part)
{
    rect = rect_overlap(rect, canvas->clip);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            Cell *cell = canvas_cell(canvas, x, y);
            if (cell->texture != TEXTURE_MOSAIC)
                continue;
            cell->fg = colour_mix(cell->fg, colour, part);
            cell->bg = colour_mix(cell->bg, colour, part);
            cell->exact_fg =
                rgb_pack(rgb_mix(rgb_unpack(cell->exact_fg), colour_rgb(colour), part));
            cell->exact_bg =
                rgb_pack(rgb_mix(rgb_unpack(cell->exact_bg), colour_rgb(colour), part));
            cell->other_fg = colour_mix(cell->other_fg, colour, part);
        }
    }
}
