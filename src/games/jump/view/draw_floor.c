#include "games/jump/view/draw_floor.h"

#include "games/jump/view/landscape.h"
#include "games/jump/view/objects.h"
#include "gfx/label.h"

enum { COLOUR_SHADOW = 232, TOP_HALF = 0x0F, PROP_PERCENT = 50, WAVE_STEPS = 12 };

/* In projected units. Each plot of the floor has at most one prop. */
#define PLOT_WIDTH 19.0
#define PLOT_HEIGHT 12.0
#define PROP_SIZE 5.0
#define BORDER_WAVELENGTH 26.0

typedef struct {
    const TermCaps *caps;
    Colour colour;
} FloorPen;

static bool shows_edges(const TermCaps *caps)
{
    return caps->depth == DEPTH_256 && caps->set != GLYPHS_ASCII && caps->half_blocks;
}

/* Dark dots would not show, so an edge is a block element, in steps of `step` dots. */
static void draw_edge(Cell *cell, unsigned dots, int step, Colour colour)
{
    static const uint32_t lower_quarters[] = {0, U'▂', U'▄', U'▆'};
    int rows = (dots_count(dots) + step) / (CELL_WIDTH * step) * step;
    int weight = dots_count(dots & TOP_HALF) - dots_count(dots & ~TOP_HALF);
    bool hangs = weight > 0;
    if (rows == CELL_HEIGHT || (weight == 0 && rows >= 2))
        *cell = (Cell){.bg = colour};
    else if (rows > 0 && weight != 0)
        *cell = (Cell){.fg = hangs ? cell->bg : colour,
                       .bg = hangs ? colour : cell->bg,
                       .texture = TEXTURE_TEXT,
                       .flags = CELL_BOLD | CELL_SHADOW,
                       .code = lower_quarters[hangs ? CELL_HEIGHT - rows : rows]};
}

/* Colours the floor under the dots. Only for a terminal that shows_edges. */
static void colour_cell(Cell *cell, unsigned dots, int x, int y, const void *arg)
{
    (void)x, (void)y;
    const FloorPen *pen = arg;
    if (pen->caps->set == GLYPHS_SOLID && dots != ALL_DOTS) {
        if (cell_is_dots(cell))
            cell_colour_dots(cell, dots & dots_of_colour(cell->dot_colours, 0), pen->colour);
    } else if (!cell->dots && (cell_is_dots(cell) || cell->flags & CELL_SHADOW)) {
        draw_edge(cell, dots, pen->caps->set == GLYPHS_BRAILLE ? 1 : 2, pen->colour);
    } else if (2 * dots_count(dots) > dots_count(ALL_DOTS & ~cell->dots)) {
        cell->bg = pen->colour;
    }
}

static void shade_whole_cell(Cell *cell, unsigned dots, int x, int y, const void *arg)
{
    (void)x, (void)y, (void)arg;
    if (dots_count(dots) > 4) {
        cell->bg = COLOUR_SHADOW;
        cell->flags |= CELL_SHADOW;
    } else if (dots_count(dots) > 1 && cell->bg == COLOUR_PANEL) {
        cell->bg = COLOUR_BACKGROUND;
    }
}

void floor_shade(const JumpCamera *camera)
{
    canvas_visit(camera->canvas, shows_edges(camera->caps) ? colour_cell : shade_whole_cell,
                 &(FloorPen){camera->caps, COLOUR_SHADOW});
}

/* Eight colours have no dark ones, and the other themes need every colour for the blocks. */
static Colour floor_colour(const JumpCamera *camera, int band)
{
    const TermCaps *caps = camera->caps;
    if (caps->depth != DEPTH_256 || caps->theme != THEME_NIGHT)
        return COLOUR_PANEL;
    const Landscape *landscape = landscape_of_band(band);
    bool opaque = caps->set == GLYPHS_SOLID || caps->set == GLYPHS_BLOCKS;
    return opaque ? landscape->floor : landscape->quiet_floor;
}

/* The screen's y, in dots, of a projected y on the floor. It is between two rows. */
static double screen_y(const JumpCamera *camera, double y)
{
    return camera->origin.y +
           whole_cells(y * camera->scale + camera_rise(camera, in_units(BLOCK_HEIGHT)),
                       CELL_HEIGHT);
}

static double projected_y(const JumpCamera *camera, int row)
{
    return ((row + 0.5) * CELL_HEIGHT - camera->origin.y -
            camera_rise(camera, in_units(BLOCK_HEIGHT))) /
           camera->scale;
}

void floor_clear(const JumpCamera *camera, Rect rect)
{
    for (int row = rect.y, end; row < rect.y + rect.height; row = end) {
        int band = landscape_band(projected_y(camera, row));
        for (end = row + 1;
             end < rect.y + rect.height && landscape_band(projected_y(camera, end)) == band;)
            end++;
        canvas_fill(camera->canvas, (Rect){rect.x, row, rect.width, end - row},
                    floor_colour(camera, band));
    }
}

/* Waves of the nearer band, which reach into this one. */
static void draw_border(const JumpCamera *camera, Rect area, int band)
{
    Vec wave[WAVE_STEPS + 1];
    double length = BORDER_WAVELENGTH * camera->scale, left = area.x * CELL_WIDTH;
    double base = screen_y(camera, landscape_border(band));
    int first = ifloor((left - camera->origin.x) / length);
    for (int n = first; camera->origin.x + n * length < left + area.width * CELL_WIDTH; n++) {
        for (int i = 0; i <= WAVE_STEPS; i++)
            wave[i] = (Vec){camera->origin.x + (n + 1.0 * i / WAVE_STEPS) * length,
                            base - camera->scale * (1 - cos(2 * M_PI * i / WAVE_STEPS))};
        mask_polygon(&camera->canvas->shape, wave, COUNT(wave), MASK_SET);
    }
    canvas_visit(camera->canvas, colour_cell,
                 &(FloorPen){camera->caps, floor_colour(camera, band - 1)});
}

static void draw_prop(const JumpCamera *camera, const Prop *prop, Vec at)
{
    Vec foot = {camera->origin.x + whole_cells(at.x * camera->scale, CELL_WIDTH),
                screen_y(camera, at.y)};
    if (!caps_shows_dots(camera->caps)) {
        label_draw(camera->canvas, ifloor(foot.x / CELL_WIDTH), ifloor(foot.y / CELL_HEIGHT) - 1,
                   (Style){.fg = prop->colour}, prop->text);
        return;
    }
    Vec points[PROP_POINTS_MAX];
    for (int i = 0; i < PROP_POINTS_MAX; i++)
        points[i] = vec_add(
            foot, (Vec){prop->outline[i].x * camera->scale, -prop->outline[i].y * camera->scale});
    canvas_polygon(camera->canvas, points, PROP_POINTS_MAX,
                   (Pen){.colour = prop->colour, .object = PROP_OBJECT});
}

static void draw_plot(const JumpCamera *camera, int column, int row)
{
    Rng rng = {hash_add(hash_add(0, (uint64_t)column), (uint64_t)row)};
    Vec at = {column * PLOT_WIDTH, row * PLOT_HEIGHT};
    at.x += rng_real(&rng, PROP_SIZE / 2, PLOT_WIDTH - PROP_SIZE);
    at.y += rng_real(&rng, PROP_SIZE, PLOT_HEIGHT);
    int band = landscape_band(at.y + PROP_SIZE / 2);
    if (rng_below(&rng, 100) < PROP_PERCENT && band == landscape_band(at.y - PROP_SIZE))
        draw_prop(camera, &landscape_of_band(band)->prop, at);
}

void floor_draw(const JumpCamera *camera, Rect area)
{
    double top = projected_y(camera, area.y), bottom = projected_y(camera, area.y + area.height);
    double left = (area.x * CELL_WIDTH - camera->origin.x) / camera->scale;
    double right = left + area.width * CELL_WIDTH / camera->scale;
    floor_clear(camera, area);
    for (int band = landscape_band(bottom + PROP_SIZE) + 1;
         shows_edges(camera->caps) && band <= landscape_band(top); band++)
        draw_border(camera, area, band);
    for (int row = ifloor(top / PLOT_HEIGHT); row * PLOT_HEIGHT < bottom; row++)
        for (int column = ifloor(left / PLOT_WIDTH); column * PLOT_WIDTH < right; column++)
            draw_plot(camera, column, row);
}
