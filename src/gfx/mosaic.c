#include "gfx/mosaic.h"

#include <limits.h>

#include "gfx/octant.h"

enum { HALF_AREA = CELL_PIXELS / 2, QUARTERS = 4 };

/* A `shape` below this is a set of dots. From here on, each block is followed by its complement. */
enum { FIRST_BLOCK_SHAPE = ALL_DOTS + 1 };

/* The halves come first, for fonts that have no others. */
const BlockGlyph mosaic_blocks[MOSAIC_BLOCKS] = {
    {0xFFFF0000, U'▄'}, {0x33333333, U'▌'}, {0xF0000000, U'▁'}, {0xFF000000, U'▂'},
    {0xFFF00000, U'▃'}, {0xFFFFF000, U'▅'}, {0xFFFFFF00, U'▆'}, {0xFFFFFFF0, U'▇'},
    {0x11111111, U'▎'}, {0x77777777, U'▊'}, {0x00003333, U'▘'}, {0x0000CCCC, U'▝'},
    {0x33330000, U'▖'}, {0xCCCC0000, U'▗'}, {0xCCCC3333, U'▚'},
};

/* Characters whose strokes lie roughly within these pixels. */
static const BlockGlyph ascii_shapes[] = {
    {0xFFF00000, '_'}, {0x00000FFF, '"'},  {0x33333333, '|'}, {0xCCCCCCCC, '|'},
    {0x00003333, '`'}, {0x0000CCCC, '\''}, {0x33330000, ','}, {0xCCCC0000, '.'},
};

/* One of the 256 for each ANSI colour: close to how a console shows it, and reduced to it. */
static const Colour ansi[] = {16,  124, 34, 136, 19, 127, 37, 248,
                              240, 203, 83, 227, 69, 213, 87, 231};

int mosaic_closest(Colour colour, const Colour *choices, int count)
{
    int best = 0, least = INT_MAX;
    for (int i = 0; i < count; i++) {
        int distance = colour_distance(colour, choices[i]);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

unsigned mosaic_nearest_dots(PixelSet pixels)
{
    unsigned dots = 0;
    for (unsigned dot = 1; dot <= ALL_DOTS; dot <<= 1)
        dots |= mosaic_area(pixels & mosaic_dot_pixels(dot)) >= 2 ? dot : 0;
    return dots;
}

static PixelSet shape_pixels(unsigned shape)
{
    if (shape < FIRST_BLOCK_SHAPE)
        return mosaic_dot_pixels(shape);
    PixelSet block = mosaic_blocks[(shape - FIRST_BLOCK_SHAPE) / 2].pixels;
    return shape % 2 ? ~block : block;
}

PixelSet mosaic_pixels(const Cell *cell)
{
    return shape_pixels(cell->shape);
}

static unsigned shape_of(PixelSet pixels)
{
    PixelSet corners = pixels & 0x05050505; /* one pixel of each dot */
    if (corners * 0x33 == pixels) {
        corners = (corners | corners >> 1) & 0x03030303;
        return (corners | corners >> 6 | corners >> 12 | corners >> 18) & ALL_DOTS;
    }
    unsigned shape = FIRST_BLOCK_SHAPE;
    while (shape < FIRST_BLOCK_SHAPE + 2 * MOSAIC_BLOCKS - 1 && shape_pixels(shape) != pixels)
        shape++;
    return shape;
}

Cell mosaic_cell(PixelSet pixels, Colour fg, Colour bg)
{
    bool swap = mosaic_area(pixels) > HALF_AREA;
    Cell cell = {.fg = swap ? bg : fg, .bg = swap ? fg : bg, .texture = TEXTURE_MOSAIC};
    cell.shape = (uint16_t)shape_of(swap ? ~pixels : pixels);
    return cell;
}

Cell mosaic_exact_cell(MosaicFit fit)
{
    if (mosaic_area(fit.pixels) > HALF_AREA)
        fit = (MosaicFit){~fit.pixels, fit.bg, fit.fg};
    Cell cell = mosaic_cell(fit.pixels, colour_nearest(fit.fg), colour_nearest(fit.bg));
    cell.flags = CELL_EXACT;
    cell.exact_fg = rgb_pack(fit.fg);
    cell.exact_bg = rgb_pack(fit.bg);
    return cell;
}

/* Takes the closest of the shapes, or a blank. With `swap`, also tries their complements. */
static void choose_shape(PixelSet pixels, const BlockGlyph *shapes, int count, bool swap,
                         Glyph *glyph)
{
    TermColour fg = glyph->fg, bg = glyph->bg;
    int least = mosaic_area(pixels);
    for (int i = 0; i < count && least > 0; i++) {
        int error = mosaic_area(shapes[i].pixels ^ pixels);
        bool swapped = swap && error > HALF_AREA;
        error = swapped ? CELL_PIXELS - error : error;
        if (error < least) {
            least = error;
            glyph->code = shapes[i].code;
            glyph->fg = swapped ? bg : fg;
            glyph->bg = swapped ? fg : bg;
        }
    }
}

static bool encode_dots(const TermCaps *caps, const Cell *cell, TermColour bg, Glyph *glyph)
{
    int count = dots_count(cell->dots);
    if (count == 0 || (caps->set != GLYPHS_BRAILLE && glyph->code != ' '))
        return false;
    glyph->fg = cell->other_fg;
    glyph->bg = bg;
    if (caps->set == GLYPHS_BRAILLE)
        glyph->code = dots_braille(cell->dots);
    else if (caps->set == GLYPHS_ASCII)
        glyph->code = count > 3 ? ':' : count > 1 ? '-' : '.';
    else
        glyph->code = count > 3 ? U'░' : U'·';
    return true;
}

static bool is_edge(const Cell *cell)
{
    return colour_distance(cell->fg, cell->bg) > EDGE_DISTANCE;
}

/* The brighter colour is in front, so that the cells along an edge are sent in one style. */
static void encode_octant(unsigned dots, Glyph *glyph)
{
    TermColour fg = glyph->fg, bg = glyph->bg;
    bool swap = dots && rgb_luma(term_colour_rgb(fg)) < rgb_luma(term_colour_rgb(bg));
    glyph->code = octant_code(swap ? dots ^ ALL_DOTS : dots);
    glyph->fg = swap ? bg : fg;
    glyph->bg = swap ? fg : bg;
}

static void encode_shape(const TermCaps *caps, const Cell *cell, Glyph *glyph)
{
    PixelSet pixels = mosaic_pixels(cell);
    bool octants = caps_pictures_use_octants(caps);
    if (caps->set == GLYPHS_ASCII)
        choose_shape(pixels, ascii_shapes, is_edge(cell) ? COUNT(ascii_shapes) : 0, false, glyph);
    else if (octants && cell->shape < FIRST_BLOCK_SHAPE)
        encode_octant(cell->shape, glyph);
    else if (octants && !caps_has_eighths(caps))
        encode_octant(mosaic_nearest_dots(pixels), glyph);
    else if (caps->half_blocks)
        choose_shape(pixels, mosaic_blocks, mosaic_block_count(caps), true, glyph);
    else if (mosaic_area(pixels) >= HALF_AREA / 2)
        glyph->code = mosaic_area(pixels) > HALF_AREA * 3 / 4 ? U'▒' : U'░';
}

static Rgb blend(Rgb bg, Rgb fg, int quarters)
{
    return (Rgb){bg.red + (fg.red - bg.red) * quarters / QUARTERS,
                 bg.green + (fg.green - bg.green) * quarters / QUARTERS,
                 bg.blue + (fg.blue - bg.blue) * quarters / QUARTERS};
}

typedef struct {
    bool known;
    uint8_t fg, bg, quarters;
} Dither;

/* The ANSI colours and shade that best mix to a colour, preferring a pair of low contrast. */
static Dither find_dither(Colour colour, int densest)
{
    enum { CONTRAST_DIVISOR = 24 };
    Dither best = {0};
    Rgb wanted = colour_rgb(colour);
    int least = INT_MAX;
    for (int pair = 0; pair < ANSI_BRIGHT * COUNT(ansi); pair++) {
        Rgb fg = colour_rgb(ansi[pair / ANSI_BRIGHT]), bg = colour_rgb(ansi[pair % ANSI_BRIGHT]);
        for (int quarters = 0; quarters <= densest; quarters += quarters < 2 ? 1 : 2) {
            int error = rgb_distance(wanted, blend(bg, fg, quarters)) +
                        (quarters % QUARTERS ? rgb_distance(fg, bg) / CONTRAST_DIVISOR : 0);
            if (error < least) {
                least = error;
                best = (Dither){true, ansi[pair / ANSI_BRIGHT], ansi[pair % ANSI_BRIGHT],
                                (uint8_t)quarters};
            }
        }
    }
    return best;
}

static void encode_dither(const TermCaps *caps, Colour colour, Glyph *glyph)
{
    static Dither dithers[256][2];
    bool ascii = caps->set == GLYPHS_ASCII;
    Dither *dither = &dithers[colour][ascii];
    if (!dither->known)
        *dither = find_dither(colour, ascii ? 1 : QUARTERS);
    glyph->code = (ascii ? U" :" : U" ░▒▒█")[dither->quarters];
    glyph->fg = dither->fg;
    glyph->bg = dither->bg;
}

/* An edge between unlike colours keeps its shape; anything else is matched for colour. */
static void encode_in_8(const TermCaps *caps, const Cell *cell, Glyph *glyph)
{
    if (caps->half_blocks && caps->set != GLYPHS_ASCII && is_edge(cell))
        encode_shape(caps, cell, glyph);
    if (!(caps->set == GLYPHS_BRAILLE && encode_dots(caps, cell, cell->bg, glyph)) &&
        glyph->code == ' ') {
        encode_dither(caps, cell->bg, glyph);
        return;
    }
    glyph->fg = ansi[mosaic_closest((Colour)glyph->fg, ansi, COUNT(ansi))];
    glyph->bg = ansi[mosaic_closest((Colour)glyph->bg, ansi, ANSI_BRIGHT)];
}

/*
 * Shades, since braille is too faint to give a range of tones. Even black is not blank, or a
 * picture would have no outline.
 */
static uint32_t encode_in_none(const TermCaps *caps, const Cell *cell)
{
    enum { TONES = 10 };
    int area = mosaic_area(mosaic_pixels(cell));
    int luma =
        (colour_luma(cell->fg) * area + colour_luma(cell->bg) * (CELL_PIXELS - area)) / CELL_PIXELS;
    int tone = luma * TONES / 256;
    if (caps->set == GLYPHS_ASCII)
        return U"..:-=+*%#@"[tone];
    return (caps->half_blocks ? U"···░░▒▒▓██" : U"···░░▒▒▒██")[tone];
}

/* One of the 256 is shorter to send. A theme changes only the dark ones, as it does the screen. */
static TermColour exact_colour(const TermCaps *caps, PackedRgb exact, Colour nearest)
{
    Rgb rgb = rgb_unpack(exact);
    if (rgb_distance(rgb, colour_rgb(nearest)) == 0 &&
        (caps->theme == THEME_NIGHT || colour_luma(nearest) < DARK_LUMA))
        return nearest;
    if (caps->theme == THEME_COLOUR_SAFE)
        rgb = rgb_colour_safe(rgb);
    return (TermColour)(TRUE_COLOUR | rgb.red << 16 | rgb.green << 8 | rgb.blue);
}

static void encode_in_full(const TermCaps *caps, const Cell *cell, Glyph *glyph)
{
    if (caps->true_colour && cell->flags & CELL_EXACT) {
        glyph->fg = exact_colour(caps, cell->exact_fg, cell->fg);
        glyph->bg = exact_colour(caps, cell->exact_bg, cell->bg);
    }
    TermColour bg = glyph->bg;
    encode_shape(caps, cell, glyph);
    glyph->bold = encode_dots(caps, cell, bg, glyph); /* bold blocks spill from their cells */
}

void mosaic_encode(const TermCaps *caps, const Cell *cell, Glyph *glyph)
{
    if (caps->depth == DEPTH_NONE)
        glyph->code = encode_in_none(caps, cell);
    else if (caps->depth == DEPTH_8)
        encode_in_8(caps, cell, glyph);
    else
        encode_in_full(caps, cell, glyph);
}
