#include "games/layers/view/menu_art.h"

#include "games/layers/rules/rules.h"
#include "games/layers/view/draw_figure.h"

void layers_thumbnail(const void *state, Canvas *canvas, const TermCaps *caps, bool selected,
                      bool finished)
{
    (void)caps;
    const Layers *game = state;
    const Level *level = &game->level;
    Box box = level_target_box(level);
    Lattice lattice = lattice_fit(box, rect_inset(canvas_rect(canvas), 1, 1));
    Ramp ramp = figure_ramp(lattice, box, selected ? FIGURE_GOLD : FIGURE_BLUE);
    figure_add_target(&canvas->shape, lattice, level);
    canvas_paint(canvas, (Pen){.colour = COLOUR_MUTED,
                               .ramp = selected || finished || game->grade ? &ramp : NULL,
                               .texture = selected ? TEXTURE_BRIGHT : TEXTURE_SOLID});
}

void layers_icon(Canvas *canvas, Rect area, double animation)
{
    static const Point square[] = {{1, 1}, {7, 1}, {7, 7}, {1, 7}};
    static const Point diamond[] = {{4, 0}, {8, 4}, {4, 8}, {0, 4}};
    static const Point centre[] = {{4, 2}, {6, 4}, {4, 6}, {2, 4}};
    Box box = {.high = {8, 8}};
    Lattice lattice = lattice_fit(box, area);
    Ramp ramp = figure_ramp(lattice, box, FIGURE_BLUE);
    double apart = sin(animation * M_PI);
    figure_add_polygon(&canvas->shape, lattice, (Polygon){square, 4}, (Vec){-apart, -apart});
    figure_add_polygon(&canvas->shape, lattice, (Polygon){diamond, 4}, (Vec){0, 0});
    figure_add_polygon(&canvas->shape, lattice, (Polygon){centre, 4}, (Vec){2 * apart, 2 * apart});
    canvas_paint(canvas, (Pen){.ramp = &ramp});
}
