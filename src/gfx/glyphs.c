#include "gfx/glyphs.h"

#include "base/text.h"
#include "gfx/mosaic.h"
#include "gfx/octant.h"
#include "gfx/quirks.h"
#include "gfx/solid.h"
#include "gfx/substitute.h"

/* Sets of a cell's dots. */
enum { TOP_ROW = 0x03, BOTTOM_ROW = 0xC0, TOP_HALF = 0x0F, BOTTOM_HALF = 0xF0, CHEQUER = 0x99 };
enum { LIGHT_LUMA = 100, FIRST_CJK = 0x2E80 };

const char *const glyph_set_names[GLYPHS_COUNT] = {"braille", "solid", "blocks", "ascii"};

void caps_prepare(TermCaps *caps)
{
    for (int i = 0; i < 256; i++) {
        Colour colour = colour_themed((Colour)i, caps->theme);
        caps->colours[i] = caps->depth == DEPTH_8 ? colour_ansi(colour) : colour;
    }
}

/* The dots to show where they all have one colour. */
static unsigned textured_dots(const TermCaps *caps, const Cell *cell, int x)
{
    if (cell->texture == TEXTURE_SPARSE)
        return cell->dots & (x % 2 ? 0x10 : 0x01);
    bool chequered = caps->depth == DEPTH_NONE && cell->texture == TEXTURE_SHADED;
    return chequered ? cell->dots & CHEQUER : cell->dots;
}

static uint32_t braille_code(const TermCaps *caps, const Cell *cell, int x)
{
    if (caps->depth == DEPTH_NONE && cell->texture == TEXTURE_BRIGHT && cell->dots == ALL_DOTS)
        return U'█';
    return dots_braille(textured_dots(caps, cell, x));
}

static Colour half_colour(const Cell *cell, unsigned half)
{
    int own = dots_count(cell->dots & ~cell->other_dots & half);
    int other = dots_count(cell->other_dots & half);
    if (own + other < 2)
        return cell->bg;
    return own >= other ? cell->fg : cell->other_fg;
}

/* Without colour, shades tell surfaces apart. Fonts that lack half blocks lack ▓ too. */
static uint32_t full_block(const TermCaps *caps, const Cell *cell)
{
    if (caps->depth != DEPTH_NONE)
        return U'█';
    switch (cell->texture) {
    case TEXTURE_BRIGHT:
        return caps->half_blocks ? U'▓' : U'█';
    case TEXTURE_SHADED:
        return caps->half_blocks ? U'▒' : U'░';
    case TEXTURE_HOLLOW:
        return caps->half_blocks ? U'░' : U'█';
    default:
        return caps->half_blocks ? U'█' : U'▒';
    }
}

static void encode_halves(const TermCaps *caps, const Cell *cell, Glyph *glyph)
{
    Colour top = half_colour(cell, TOP_HALF), bottom = half_colour(cell, BOTTOM_HALF);
    bool both = top != cell->bg && bottom != cell->bg;
    if (top == cell->bg && bottom == cell->bg) {
        glyph->code = ' ';
    } else if (top == bottom || (both && caps->depth == DEPTH_NONE)) {
        glyph->code = full_block(caps, cell);
        glyph->fg = top;
    } else {
        /* The brighter half is the foreground: 8 colours include no bright background. */
        bool on_top = both ? colour_luma(top) >= colour_luma(bottom) : top != cell->bg;
        glyph->code = on_top ? U'▀' : U'▄';
        glyph->fg = on_top ? top : bottom;
        glyph->bg = on_top ? bottom : top;
    }
}

/* A shade for how much of the cell is covered. One dot of an object behind does not count. */
static uint32_t shade_code(const TermCaps *caps, const Cell *cell)
{
    bool stray = dots_count(cell->other_dots) < 2;
    int count = dots_count(stray ? cell->dots : cell->dots | cell->other_dots);
    return count > 4 ? full_block(caps, cell) : count > 2 ? U'▒' : count > 1 ? U'░' : ' ';
}

static void encode_blocks(const TermCaps *caps, const Cell *cell, Glyph *glyph)
{
    glyph->bold = false; /* a bold block spills from its cell */
    if (cell->texture == TEXTURE_FINE && dots_count(cell->other_dots) >= 4)
        glyph->bg = cell->other_fg; /* a particle makes no hole in the surface behind it */
    if (cell->texture == TEXTURE_FINE)
        glyph->code = dots_count(cell->dots) > 2 ? U'■' : U'·';
    else if (cell->texture == TEXTURE_SPARSE)
        glyph->code = dots_count(cell->dots) < 4 ? ' ' : caps->depth == DEPTH_NONE ? ':' : U'░';
    else if (caps->half_blocks)
        encode_halves(caps, cell, glyph);
    else
        glyph->code = shade_code(caps, cell);
}

/* Where there are too few colours to tell surfaces apart, textures do it. */
static void encode_solid(const TermCaps *caps, const Cell *cell, int x, Glyph *glyph)
{
    glyph->bold = false;
    if (caps->depth == DEPTH_NONE && cell->dots == ALL_DOTS && cell->texture == TEXTURE_BRIGHT)
        glyph->code = full_block(caps, cell);
    else if (caps->depth == DEPTH_NONE ||
             (caps->depth == DEPTH_8 && cell->texture == TEXTURE_SPARSE))
        glyph->code = octant_code(textured_dots(caps, cell, x));
    else
        solid_encode(cell, glyph);
}

/* A bit for each quarter that has at least `least` of its two dots: top left first. */
static int quarters(unsigned dots, int least)
{
    return (dots_count(dots & 0x05) >= least) | (dots_count(dots & 0x0A) >= least) << 1 |
           (dots_count(dots & 0x50) >= least) << 2 | (dots_count(dots & 0xA0) >= least) << 3;
}

static char ascii_solid(unsigned dots)
{
    static const char shapes[] = " `'\".[/P.\\]Yobd#";
    int count = dots_count(dots);
    if (count > 6)
        return '#';
    if (dots == TOP_ROW || dots == BOTTOM_ROW)
        return dots == TOP_ROW ? '"' : '_';
    return shapes[quarters(dots, count > 4 && quarters(dots, 1) == 0xF ? 2 : 1)];
}

/* A line at the height where the dots begin or end. */
static char ascii_outline(unsigned dots)
{
    bool top = dots & TOP_ROW, bottom = dots & BOTTOM_ROW;
    if (top && bottom)
        return dots_count(dots) > 5 ? ' ' : '|';
    if (top)
        return "'-."[(31 - __builtin_clz(dots)) / 2];
    return " -._"[__builtin_ctz(dots) / 2];
}

static uint32_t ascii_code(unsigned dots, Texture texture)
{
    int count = dots_count(dots);
    if (count == 0)
        return ' ';
    switch (texture) {
    case TEXTURE_FINE:
        return count > 3 ? 'o' : count > 1 ? '*' : '.';
    case TEXTURE_SPARSE:
        return count > 3 ? ':' : ' ';
    case TEXTURE_HOLLOW:
        return (uint32_t)ascii_outline(dots);
    case TEXTURE_SHADED:
        return count > 4 ? ':' : dots & TOP_HALF ? '\'' : '.';
    case TEXTURE_BRIGHT:
        return count > 4 ? '@' : (uint32_t)ascii_solid(dots);
    default:
        return (uint32_t)ascii_solid(dots);
    }
}

static bool has_flag(const Canvas *canvas, int x, int y, int flag)
{
    return x >= 0 && x < canvas->width && canvas_cell(canvas, x, y)->flags & flag;
}

static void encode_text(const TermCaps *caps, const Canvas *canvas, int x, int y, Glyph *glyph)
{
    const Cell *cell = canvas_cell(canvas, x, y);
    bool plain = caps->set == GLYPHS_ASCII || caps->console;
    bool narrow_font = !caps->unicode || caps->console;
    glyph->bold = cell->flags & CELL_BOLD;
    glyph->code = plain ? substitute_symbol(cell->code, caps->set != GLYPHS_ASCII) : cell->code;
    if (glyph->code >= (caps->unicode ? FIRST_CJK : FIRST_NON_ASCII) && narrow_font)
        glyph->code = substitute_ascii(glyph->code);
    else if (cell->flags & CELL_WIDE && !has_flag(canvas, x + 1, y, CELL_TAIL))
        glyph->code = ' ';
    else if (cell->flags & CELL_TAIL && has_flag(canvas, x - 1, y, CELL_WIDE) && !narrow_font)
        glyph->code = 0;
    glyph->mark = narrow_font ? 0 : cell->mark;
    if (caps->set == GLYPHS_SOLID && caps->depth != DEPTH_NONE && cell->other_fg) {
        glyph->bg = cell->other_fg; /* text makes no hole in the surface behind it */
        glyph->fg = colour_contrasting(cell->other_fg);
    }
}

static void encode_dots(const TermCaps *caps, const Cell *cell, int x, Glyph *glyph)
{
    if (caps->set == GLYPHS_BRAILLE)
        glyph->code = braille_code(caps, cell, x);
    else if (caps->set == GLYPHS_SOLID)
        encode_solid(caps, cell, x, glyph);
    else if (caps->set == GLYPHS_BLOCKS)
        encode_blocks(caps, cell, glyph);
    else
        glyph->code = ascii_code(cell->dots, (Texture)cell->texture);
}

/* The Linux console shows bright colours by bold. Elsewhere bold is often no brighter. */
static void reduce_to_8(const TermCaps *caps, Glyph *glyph)
{
    Colour fg = caps->colours[glyph->fg], bg = caps->colours[glyph->bg] % ANSI_BRIGHT;
    if (fg == bg) /* both were reduced to one colour */
        fg = bg == ANSI_WHITE ? ANSI_BLACK : bg + ANSI_BRIGHT;
    glyph->fg = caps->console ? fg % ANSI_BRIGHT : fg;
    glyph->bg = bg;
    glyph->bold = fg >= ANSI_BRIGHT && (caps->console || (glyph->bold && fg > ANSI_BRIGHT));
}

static void reduce_to_none(const Cell *cell, Glyph *glyph)
{
    bool text = cell->texture == TEXTURE_TEXT;
    glyph->reverse = text && colour_luma((Colour)glyph->bg) >= LIGHT_LUMA;
    glyph->bold &= text || (cell->texture == TEXTURE_BRIGHT && glyph->code != U'█');
    glyph->fg = glyph->bg = 0;
}

static TermColour themed(const TermCaps *caps, TermColour colour)
{
    return colour & TRUE_COLOUR ? colour : caps->colours[colour];
}

Glyph glyph_encode(const TermCaps *caps, const Canvas *canvas, int x, int y)
{
    const Cell *cell = canvas_cell(canvas, x, y);
    /* Bold makes dots fatter, and holding it on for blanks saves switching it. */
    Glyph glyph = {.code = ' ', .fg = cell->fg, .bg = cell->bg, .bold = true};
    if (cell->texture == TEXTURE_TEXT) {
        encode_text(caps, canvas, x, y, &glyph);
    } else if (cell->texture == TEXTURE_MOSAIC) {
        mosaic_encode(caps, cell, &glyph);
    } else if (cell->dots | cell->other_dots || (caps->set == GLYPHS_SOLID && cell->dot_colours)) {
        encode_dots(caps, cell, x, &glyph);
    } else if (cell->flags & CELL_SHADOW && caps->depth == DEPTH_8) {
        glyph.code = caps->set == GLYPHS_ASCII ? '.' : U'░';
        glyph.fg = COLOUR_FAINT;
    }

    if (caps->depth == DEPTH_256) {
        glyph.fg = themed(caps, glyph.fg);
        glyph.bg = themed(caps, glyph.bg);
    } else if (caps->depth == DEPTH_8) {
        reduce_to_8(caps, &glyph);
    } else {
        reduce_to_none(cell, &glyph);
    }
    if (caps->console)
        quirks_fit_console(caps, cell->texture == TEXTURE_TEXT, &glyph);
    if (caps->ambiguous_wide && !(cell->flags & CELL_WIDE))
        quirks_avoid_ambiguous(caps, &glyph);
    return glyph;
}

static void print_code(uint32_t code, FILE *out)
{
    char bytes[UTF8_MAX];
    if (code)
        fwrite(bytes, 1, (size_t)utf8_put(bytes, code), out);
}

void glyphs_print(const TermCaps *caps, const Canvas *canvas, FILE *out)
{
    for (int y = 0; y < canvas->height; y++) {
        int end = canvas->width;
        while (end > 0 && glyph_encode(caps, canvas, end - 1, y).code == ' ')
            end--;
        for (int x = 0; x < end; x++) {
            Glyph glyph = glyph_encode(caps, canvas, x, y);
            print_code(glyph.code, out);
            print_code(glyph.mark, out);
        }
        fputc('\n', out);
    }
}
