#include "gfx/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

#define EVEN_BITS UINT64_C(0x5555555555555555)
#define SPARSE_FADE 0.78

/* A pen, with its ramp reduced to a sum over cell coordinates. */
typedef struct {
    Pen pen;
    Colour solid; /* if set, what solid glyphs show in place of the pen's colours */
    double band, band_per_column, band_per_row;
} Brush;

void canvas_init(Canvas *canvas, int width, int height)
{
    *canvas = (Canvas){.width = width, .height = height, .clip = {0, 0, width, height}};
    canvas->cells = mem_new((size_t)width * height, sizeof *canvas->cells);
    mask_init(&canvas->shape, width * CELL_WIDTH, height * CELL_HEIGHT);
    mask_init(&canvas->spare, width * CELL_WIDTH, height * CELL_HEIGHT);
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    mask_free(&canvas->shape);
    mask_free(&canvas->spare);
    *canvas = (Canvas){0};
}

bool canvas_resize(Canvas *canvas, int width, int height)
{
    if (canvas->width == width && canvas->height == height)
        return false;
    canvas_free(canvas);
    canvas_init(canvas, width, height);
    return true;
}

Rect canvas_clip(Canvas *canvas, Rect rect)
{
    Rect old = canvas->clip;
    canvas->clip = rect_overlap(old, rect);
    return old;
}

void canvas_fill(Canvas *canvas, Rect rect, Colour bg)
{
    rect = rect_overlap(rect, canvas->clip);
    if (rect.width == 0 || rect.height == 0)
        return;
    Cell *first = canvas_cell(canvas, rect.x, rect.y);
    for (int x = 0; x < rect.width; x++)
        first[x] = (Cell){.bg = bg};
    for (int y = 1; y < rect.height; y++)
        memcpy(canvas_cell(canvas, rect.x, rect.y + y), first, rect.width * sizeof *first);
}

bool canvas_has_dots_near(const Canvas *canvas, Vec at, double reach)
{
    int left = imax((int)(at.x - reach) / CELL_WIDTH, 0);
    int top = imax((int)(at.y - reach) / CELL_HEIGHT, 0);
    int right = imin((int)(at.x + reach) / CELL_WIDTH, canvas->width - 1);
    int bottom = imin((int)(at.y + reach) / CELL_HEIGHT, canvas->height - 1);
    uint64_t found = 0;
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) {
            const Cell *cell = canvas_cell(canvas, x, y);
            found |= cell->dot_colours | cell->dots | cell->other_dots;
        }
    return found != 0;
}

/* The bits of a mask's word that fall in columns `left` .. `right` - 1. */
static uint64_t columns_in_word(int word, int left, int right)
{
    int low = iclamp(left * CELL_WIDTH - word * 64, 0, 64);
    int high = iclamp(right * CELL_WIDTH - word * 64, 0, 64);
    return low < high ? UINT64_MAX >> (64 - (high - low)) << low : 0;
}

/* Visits each unclipped cell that the mask touches. Always inlined, so `visit` is too. */
static inline __attribute__((always_inline)) void each_cell(Canvas *canvas, const Mask *mask,
                                                            CellVisitor *visit, const void *arg)
{
    Rect clip = canvas->clip;
    int top = imax(mask->used.top / CELL_HEIGHT, clip.y), stride = mask->stride;
    int bottom = imin((mask->used.bottom + CELL_HEIGHT - 1) / CELL_HEIGHT, clip.y + clip.height);
    for (int word = mask->used.left / 64; word <= mask->used.right / 64; word++) {
        uint64_t allowed = columns_in_word(word, clip.x, clip.x + clip.width);
        for (int y = top; y < bottom; y++) {
            const uint64_t *at = mask_row(mask, y * CELL_HEIGHT) + word;
            uint64_t a = at[0], b = at[stride], c = at[2L * stride], d = at[3L * stride];
            uint64_t any = (a | b | c | d) & allowed;
            Cell *row = canvas_cell(canvas, 0, y);
            for (any = (any | any >> 1) & EVEN_BITS; any; any &= any - 1) {
                int bit = __builtin_ctzll(any), x = word * 32 + bit / 2;
                uint64_t dots = (a >> bit & 3) | (b >> bit & 3) << 2 | (c >> bit & 3) << 4 |
                                (d >> bit & 3) << 6;
                visit(row + x, (unsigned)dots, x, y, arg);
            }
        }
    }
}

static inline void put_dots(Cell *cell, unsigned dots, Colour fg, const Pen *pen)
{
    if (!cell_is_dots(cell))
        *cell = (Cell){.bg = cell->bg};
    unsigned kept = cell->dots & ~dots;
    bool shared = kept && cell->object == pen->object;
    if (shared && dots_count(dots) < dots_count(kept & ~cell->other_dots)) {
        cell->other_dots = (uint8_t)dots;
        cell->other_fg = fg;
    } else {
        cell->other_dots = (uint8_t)kept;
        cell->other_fg = kept ? cell->fg : 0;
        cell->fg = fg;
        cell->texture = (uint8_t)pen->texture;
    }
    cell->dots = (uint8_t)(shared ? dots | kept : dots);
    cell->object = pen->object;
}

/* A solid dot has several times the ink of a braille one, so what should be faint is darkened. */
static inline Colour solid_colour(Pen pen)
{
    if (pen.ramp)
        return pen.ramp->flat;
    if (pen.texture == TEXTURE_SPARSE)
        return colour_mix(pen.colour, COLOUR_BACKGROUND, SPARSE_FADE);
    return pen.texture == TEXTURE_FINE && pen.colour == COLOUR_FAINT ? COLOUR_SELECTION : 0;
}

static inline Brush brush_for(Pen pen)
{
    Brush brush = {.pen = pen, .solid = solid_colour(pen)};
    if (pen.ramp) {
        Vec run = vec_sub(pen.ramp->to, pen.ramp->from);
        Vec slope = vec_scale(run, pen.ramp->count / fmax(run.x * run.x + run.y * run.y, 1));
        Vec start = vec_sub(cell_centre(0, 0), pen.ramp->from);
        brush.band = start.x * slope.x + start.y * slope.y;
        brush.band_per_column = slope.x * CELL_WIDTH;
        brush.band_per_row = slope.y * CELL_HEIGHT;
    }
    return brush;
}

static inline void paint_cell(Cell *cell, unsigned dots, int x, int y, const void *arg)
{
    const Brush *brush = arg;
    const Ramp *ramp = brush->pen.ramp;
    Colour fg = brush->pen.colour;
    if (ramp) {
        double band = brush->band + x * brush->band_per_column + y * brush->band_per_row;
        fg = ramp->colours[iclamp((int)band, 0, ramp->count - 1)];
    }
    put_dots(cell, dots, fg, &brush->pen);
    cell_colour_dots(cell, dots, brush->solid ? brush->solid : fg);
}

static bool needs_gap(const Cell *cell, const Pen *pen)
{
    enum { LIKE_COLOUR = 20000 };
    return cell->object == pen->object || colour_distance(cell->fg, pen->colour) < LIKE_COLOUR;
}

/* `arg` is the pen whose border this is, or NULL. */
static inline void erase_cell(Cell *cell, unsigned dots, int x, int y, const void *arg)
{
    (void)x, (void)y;
    cell->dots &= (uint8_t)~dots;
    cell->other_dots &= (uint8_t)~dots;
    if (cell_is_dots(cell) && cell->dot_colours && (!arg || needs_gap(cell, arg)))
        cell_colour_dots(cell, dots, 0);
}

void canvas_paint(Canvas *canvas, Pen pen)
{
    if (pen.clear_border) {
        mask_grow(&canvas->spare, &canvas->shape);
        mask_combine(&canvas->spare, &canvas->shape, MASK_ERASE);
        each_cell(canvas, &canvas->spare, erase_cell, &pen);
        mask_clear(&canvas->spare);
    }
    Brush brush = brush_for(pen);
    each_cell(canvas, &canvas->shape, paint_cell, &brush);
    mask_clear(&canvas->shape);
}

void canvas_visit(Canvas *canvas, CellVisitor *visit, const void *arg)
{
    each_cell(canvas, &canvas->shape, visit, arg);
    mask_clear(&canvas->shape);
}

void canvas_erase(Canvas *canvas)
{
    each_cell(canvas, &canvas->shape, erase_cell, NULL);
    mask_clear(&canvas->shape);
}

void canvas_clear_border(Canvas *canvas, Pen pen)
{
    each_cell(canvas, &canvas->shape, erase_cell, &pen);
    mask_clear(&canvas->shape);
}

void canvas_polygon(Canvas *canvas, const Vec *points, int count, Pen pen)
{
    mask_polygon(&canvas->shape, points, count, MASK_SET);
    canvas_paint(canvas, pen);
}

void canvas_disc(Canvas *canvas, Vec centre, double radius, Pen pen)
{
    mask_disc(&canvas->shape, centre, radius, MASK_SET);
    canvas_paint(canvas, pen);
}

void canvas_dot(Canvas *canvas, int x, int y, Pen pen)
{
    int column = x / CELL_WIDTH, row = y / CELL_HEIGHT;
    if (x < 0 || y < 0 || !rect_holds(canvas->clip, column, row))
        return;
    Brush brush = brush_for(pen);
    unsigned dot = 1U << (y % CELL_HEIGHT * CELL_WIDTH + x % CELL_WIDTH);
    paint_cell(canvas_cell(canvas, column, row), dot, column, row, &brush);
}

void canvas_copy(Canvas *canvas, int x, int y, const Canvas *source)
{
    Rect to = rect_overlap((Rect){x, y, source->width, source->height}, canvas->clip);
    for (int row = to.y; to.width > 0 && row < to.y + to.height; row++)
        memcpy(canvas_cell(canvas, to.x, row), canvas_cell(source, to.x - x, row - y),
               to.width * sizeof(Cell));
}

/* What each colour is dimmed to. */
typedef struct {
    Colour foregrounds[256], backgrounds[256];
} Dimming;

static void dim_cell(Cell *cell, const Dimming *dimming)
{
    const Colour *foregrounds = dimming->foregrounds;
    cell->fg = (cell->texture == TEXTURE_MOSAIC ? dimming->backgrounds : foregrounds)[cell->fg];
    cell->bg = dimming->backgrounds[cell->bg];
    cell->other_fg = foregrounds[cell->other_fg];
    cell->flags &= (uint8_t)~CELL_EXACT;
    if (!cell_is_dots(cell) || !cell->dot_colours)
        return;
    Colour colours[CELL_DOTS];
    memcpy(colours, &cell->dot_colours, sizeof colours);
    for (int i = 0; i < CELL_DOTS; i++)
        colours[i] = foregrounds[colours[i]];
    memcpy(&cell->dot_colours, colours, sizeof colours);
}

void canvas_dim(Canvas *canvas, Rect rect)
{
    Dimming dimming;
    for (int i = 0; i < 256; i++) {
        int luma = colour_luma((Colour)i);
        dimming.foregrounds[i] = (Colour)(COLOUR_SELECTION + 1 + luma / 64);
        dimming.backgrounds[i] =
            (Colour)(luma < DARK_LUMA ? imin(imax(i, COLOUR_BACKGROUND - 1), COLOUR_PANEL)
                                      : COLOUR_BACKGROUND + luma / 64);
        if (luma < DARK_LUMA && i > COLOUR_BLACK) /* the edge of a floor or a shadow */
            dimming.foregrounds[i] = dimming.backgrounds[i];
    }
    dimming.foregrounds[0] = 0;
    rect = rect_overlap(rect, canvas->clip);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            dim_cell(canvas_cell(canvas, x, y), &dimming);
}
