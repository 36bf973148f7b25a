#include "gfx/mosaic.h"

#include <limits.h>

enum { HALF_AREA = 16, HALVES = 2, PAPERS = 8, QUARTERS = 4 };

/* The halves come first, for fonts that have no others. */
const CutGlyph mosaic_cuts[CUTS] = {
    {0xFFFF0000, U'▄'}, {0x33333333, U'▌'}, {0xF0000000, U'▁'}, {0xFF000000, U'▂'},
    {0xFFF00000, U'▃'}, {0xFFFFF000, U'▅'}, {0xFFFFFF00, U'▆'}, {0xFFFFFFF0, U'▇'},
    {0x11111111, U'▎'}, {0x77777777, U'▊'}, {0x00003333, U'▘'}, {0x0000CCCC, U'▝'},
    {0x33330000, U'▖'}, {0xCCCC0000, U'▗'}, {0xCCCC3333, U'▚'},
};

/* Characters whose ink lies roughly within a cut. */
static const CutGlyph ascii_cuts[] = {
    {0xFFF00000, '_'}, {0x00000FFF, '"'},  {0x33333333, '|'}, {0xCCCCCCCC, '|'},
    {0x00003333, '`'}, {0x0000CCCC, '\''}, {0x33330000, ','}, {0xCCCC0000, '.'},
};

/* One of the 256 for each ANSI colour: close to how a console shows it, and reduced to it. */
static const Colour ansi[] = {16,  124, 34, 136, 19, 127, 37, 248,
                              240, 203, 83, 227, 69, 213, 87, 231};

int mosaic_closest(Colour colour, const Colour *choices, int count)
{
    Rgb rgb = colour_rgb(colour);
    int best = 0, least = INT_MAX;
    for (int i = 0; i < count; i++) {
        int distance = rgb_distance(rgb, colour_rgb(choices[i]));
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

/* Takes the closest of the shapes, or a blank. With `swap`, the ink may serve as the paper. */
static void choose_shape(const Cell *cell, const CutGlyph *shapes, int count, bool swap,
                         Glyph *glyph)
{
    int least = cut_area(cell->code);
    for (int i = 0; i < count && least > 0; i++) {
        int error = cut_area(shapes[i].cut ^ cell->code);
        bool swapped = swap && error > HALF_AREA;
        error = swapped ? 2 * HALF_AREA - error : error;
        if (error < least) {
            least = error;
            glyph->code = shapes[i].code;
            glyph->ink = swapped ? cell->paper : cell->ink;
            glyph->paper = swapped ? cell->ink : cell->paper;
        }
    }
}

static bool has_braille(const Look *look)
{
    return look->set == GLYPHS_BRAILLE;
}

static bool encode_specks(const Look *look, const Cell *cell, Glyph *glyph)
{
    int count = dots_count(cell->dots);
    if (count == 0 || (!has_braille(look) && glyph->code != ' '))
        return false;
    glyph->ink = cell->other_ink;
    glyph->paper = cell->paper;
    if (has_braille(look))
        glyph->code = glyph_braille(cell->dots);
    else if (look->set == GLYPHS_BLOCKS)
        glyph->code = count > 3 ? U'░' : U'·';
    else
        glyph->code = count > 3 ? ':' : count > 1 ? '-' : '.';
    return true;
}

/* Is the cut more than a step from one band of colour to the next? */
static bool is_edge(const Cell *cell)
{
    enum { EDGE = 60000 };
    return rgb_distance(colour_rgb(cell->ink), colour_rgb(cell->paper)) > EDGE;
}

static void encode_shape(const Look *look, const Cell *cell, Glyph *glyph)
{
    if (look->set == GLYPHS_ASCII)
        choose_shape(cell, ascii_cuts, is_edge(cell) ? COUNT(ascii_cuts) : 0, false, glyph);
    else if (look->half_blocks)
        choose_shape(cell, mosaic_cuts, has_braille(look) && !look->console ? CUTS : HALVES, true,
                     glyph);
    else if (cut_area(cell->code) >= HALF_AREA / 2)
        glyph->code = cut_area(cell->code) > HALF_AREA * 3 / 4 ? U'▒' : U'░';
}

static Rgb blend(Rgb paper, Rgb ink, int quarters)
{
    return (Rgb){paper.red + (ink.red - paper.red) * quarters / QUARTERS,
                 paper.green + (ink.green - paper.green) * quarters / QUARTERS,
                 paper.blue + (ink.blue - paper.blue) * quarters / QUARTERS};
}

typedef struct {
    bool known;
    uint8_t ink, paper, quarters;
} Recipe;

/* The ANSI ink, paper and shade that blend to a colour. A harsh pair must be much the closer. */
static Recipe work_out_recipe(Colour colour, int densest)
{
    enum { HARSHNESS = 24 };
    Recipe best = {0};
    Rgb wanted = colour_rgb(colour);
    int least = INT_MAX;
    for (int pair = 0; pair < PAPERS * COUNT(ansi); pair++) {
        Rgb ink = colour_rgb(ansi[pair / PAPERS]), paper = colour_rgb(ansi[pair % PAPERS]);
        for (int quarters = 0; quarters <= densest; quarters += quarters < 2 ? 1 : 2) {
            int error = rgb_distance(wanted, blend(paper, ink, quarters)) +
                        (quarters % QUARTERS ? rgb_distance(ink, paper) / HARSHNESS : 0);
            if (error < least) {
                least = error;
                best = (Recipe){true, ansi[pair / PAPERS], ansi[pair % PAPERS], (uint8_t)quarters};
            }
        }
    }
    return best;
}

static void encode_blend(const Look *look, Colour colour, Glyph *glyph)
{
    static Recipe recipes[256][2];
    bool ascii = look->set == GLYPHS_ASCII;
    Recipe *recipe = &recipes[colour][ascii];
    if (!recipe->known)
        *recipe = work_out_recipe(colour, ascii ? 1 : QUARTERS);
    glyph->code = (ascii ? U" :" : U" ░▒▒█")[recipe->quarters];
    glyph->ink = recipe->ink;
    glyph->paper = recipe->paper;
}

/* An edge between unlike colours keeps its shape; anything else is matched for colour. */
static void encode_in_8(const Look *look, const Cell *cell, Glyph *glyph)
{
    if (look->half_blocks && look->set != GLYPHS_ASCII && is_edge(cell))
        encode_shape(look, cell, glyph);
    if (!(has_braille(look) && encode_specks(look, cell, glyph)) && glyph->code == ' ') {
        encode_blend(look, cell->paper, glyph);
        return;
    }
    glyph->ink = ansi[mosaic_closest(glyph->ink, ansi, COUNT(ansi))];
    glyph->paper = ansi[mosaic_closest(glyph->paper, ansi, PAPERS)];
}

/*
 * Shades, since braille is too faint to give a range of tones. Even black is not blank, or a
 * picture would have no outline.
 */
static uint32_t encode_in_none(const Look *look, const Cell *cell)
{
    enum { TONES = 10 };
    int area = cut_area(cell->code);
    int luma = (colour_luma(cell->ink) * area + colour_luma(cell->paper) * (2 * HALF_AREA - area)) /
               (2 * HALF_AREA);
    int tone = luma * TONES / 256;
    if (look->set == GLYPHS_ASCII)
        return U"..:-=+*%#@"[tone];
    return (look->half_blocks ? U"···░░▒▒▓██" : U"···░░▒▒▒██")[tone];
}

void mosaic_encode(const Look *look, const Cell *cell, Glyph *glyph)
{
    if (look->depth == DEPTH_NONE) {
        glyph->code = encode_in_none(look, cell);
    } else if (look->depth == DEPTH_8) {
        encode_in_8(look, cell, glyph);
    } else {
        encode_shape(look, cell, glyph);
        glyph->bold = encode_specks(look, cell, glyph); /* bold blocks spill from their cells */
    }
}
