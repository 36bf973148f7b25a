#include "term/console_font.h"

#include <string.h>

#include "gfx/canvas.h"
#include "gfx/octant.h"
#include "gfx/quirks.h"
#include "gfx/substitute.h"

enum { PATTERNS = 256, EDGES_MAX = 10, LEFT_DOTS = 0x55, RIGHT_DOTS = 0xAA, UPPER_DOTS = 0x3F };

/* VGA's cells are nine pixels wide. It repeats a glyph's eighth column only in these slots. */
enum { FIRST_JOINING = 0xC0, LAST_JOINING = 0xDF };

typedef struct {
    ConsoleFont *font;
    const ConsoleFont *from;
    bool used[FONT_LARGE];
    int copies[FONT_LARGE];      /* the slot here of each of `from`'s glyphs, or -1 */
    int pattern_slots[PATTERNS]; /* or -1 */
} Builder;

int console_font_slot(const ConsoleFont *font, uint32_t code)
{
    for (int i = 0; i < font->pair_count; i++)
        if (font->pairs[i].code == code && font->pairs[i].slot < FONT_LARGE)
            return font->pairs[i].slot;
    return -1;
}

static int row_size(const ConsoleFont *font)
{
    return (font->width + 7) / 8;
}

static void add_pair(ConsoleFont *font, uint32_t code, int slot)
{
    if (slot >= 0 && font->pair_count < FONT_PAIRS_MAX && console_font_slot(font, code) < 0)
        font->pairs[font->pair_count++] = (UnicodePair){(uint16_t)code, (uint16_t)slot};
}

/* `joins` is for a glyph that touches the next cell. Returns -1 if the font is full. */
static int take_slot(Builder *builder, bool joins)
{
    int found = -1;
    for (int slot = 0; slot < builder->font->count; slot++) {
        if (builder->used[slot])
            continue;
        found = slot;
        if (joins == (slot >= FIRST_JOINING && slot <= LAST_JOINING))
            break;
    }
    if (found >= 0)
        builder->used[found] = true;
    return found;
}

static void copy_glyph(Builder *builder, int source, int slot)
{
    int size = FONT_SIDE_MAX * row_size(builder->font);
    if (slot >= 0)
        memcpy(builder->font->bitmaps + slot * size, builder->from->bitmaps + source * size, size);
    builder->copies[source] = slot;
}

static void copy_character(Builder *builder, uint32_t code, bool joins)
{
    int source = console_font_slot(builder->from, code);
    if (source < 0 || console_font_slot(builder->font, code) >= 0)
        return;
    if (builder->copies[source] < 0)
        copy_glyph(builder, source, take_slot(builder, joins));
    add_pair(builder->font, code, builder->copies[source]);
}

static void copy_ascii(Builder *builder)
{
    for (int code = ' '; code <= '~'; code++) {
        int source = console_font_slot(builder->from, code);
        builder->used[code] = true;
        copy_glyph(builder, source < 0 ? code : source, code);
        add_pair(builder->font, code, code);
    }
}

/* The dots fill the cell, or else are `tiled` over it, a pixel each. */
static int draw_dots(Builder *builder, unsigned dots, bool tiled)
{
    ConsoleFont *font = builder->font;
    int slot = take_slot(builder, dots & RIGHT_DOTS);
    for (int y = 0; slot >= 0 && y < font->height; y++) {
        uint8_t *pixels = font->bitmaps + (slot * FONT_SIDE_MAX + y) * row_size(font);
        int row = tiled ? y % 4 : (4 * y + 2) / font->height;
        for (int x = 0; x < font->width; x++)
            if (dots >> (2 * row + (tiled ? x % 2 : 2 * x / font->width)) & 1)
                pixels[x / 8] |= (uint8_t)(0x80 >> x % 8);
    }
    return slot;
}

static void add_symbols(Builder *builder)
{
    for (const uint32_t *code = U"─┌└"; *code; code++)
        copy_character(builder, *code, true);
    for (const uint32_t *code = U"│┐┘■·×"; *code; code++)
        copy_character(builder, *code, false);
    add_pair(builder->font, U'░', draw_dots(builder, 0x21, true));
    add_pair(builder->font, U'▒', draw_dots(builder, 0x99, true));
    add_pair(builder->font, U'▓', draw_dots(builder, 0xDE, true));
}

/* How many neighbouring dots differ. The outlines of shapes make the patterns with fewest. */
static int count_edges(unsigned dots)
{
    return dots_count((dots ^ dots >> 1) & LEFT_DOTS) + dots_count((dots ^ dots >> 2) & UPPER_DOTS);
}

static int nearest_slot(const Builder *builder, unsigned dots)
{
    unsigned best = PATTERNS - 1;
    for (unsigned other = 1; other < PATTERNS; other++)
        if (builder->pattern_slots[other] >= 0 &&
            dots_count(dots ^ other) < dots_count(dots ^ best))
            best = other;
    return builder->pattern_slots[best];
}

/* The commonest go first, to get the joining slots. The right half is the side of many shapes. */
static int pattern_rank(unsigned dots)
{
    return dots == RIGHT_DOTS ? 0 : count_edges(dots);
}

static void add_patterns(Builder *builder)
{
    for (int rank = 0; rank <= EDGES_MAX; rank++)
        for (unsigned dots = 1; dots < PATTERNS; dots++)
            if (pattern_rank(dots) == rank)
                builder->pattern_slots[dots] = draw_dots(builder, dots, false);
    for (unsigned dots = 1; dots < PATTERNS; dots++) {
        int slot = nearest_slot(builder, dots);
        add_pair(builder->font, quirks_console_code(octant_code(dots)), slot);
        add_pair(builder->font, dots_braille(dots), slot);
    }
}

/* An accented letter that found no room shows as the plain one, whose slot is its code. */
static void add_plain_letters(ConsoleFont *font)
{
    for (uint32_t code = FIRST_NON_ASCII; code <= LAST_LATIN; code++) {
        uint32_t plain = substitute_ascii(code);
        if (plain != '?')
            add_pair(font, code, (int)plain);
    }
}

void console_font_make(ConsoleFont *font, const ConsoleFont *from, int count)
{
    Builder builder = {font, from};
    memset(builder.copies, -1, sizeof builder.copies);
    memset(font->bitmaps, 0, sizeof font->bitmaps);
    font->width = from->width;
    font->height = from->height;
    font->count = count;
    font->pair_count = 0;
    copy_ascii(&builder);
    add_symbols(&builder);
    add_patterns(&builder);
    for (int i = 0; i < from->pair_count; i++)
        copy_character(&builder, from->pairs[i].code, false);
    add_plain_letters(font);
}
