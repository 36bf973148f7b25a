#include "games/layers/view/draw_target.h"

enum { GRID_PITCH_MIN = 4, LEG_LENGTH_MIN = 5 }; /* dots */

static bool is_surrounded(const Mask *mask, int x, int y)
{
    if (x < 1 || y < 1 || x + 1 >= mask->width || y + 1 >= mask->height)
        return false;
    for (int i = 0; i < 9; i++)
        if (!mask_get(mask, x - 1 + i % 3, y - 1 + i / 3))
            return false;
    return true;
}

/* Outside the shape the grid is dots, and inside it holes, which never notch an edge. */
static void add_grid(Canvas *canvas, Lattice lattice, Box box)
{
    lattice.origin = lattice_place(lattice, box.low);
    figure_draw_grid(canvas, lattice, box_size(box));
    for (int y = 0; y < box_size(box).y; y++) {
        for (int x = 0; x < box_size(box).x; x++) {
            Vec at = lattice_place(lattice, (Point){x, y});
            at = (Vec){floor(at.x), floor(at.y)};
            if (is_surrounded(&canvas->shape, (int)at.x, (int)at.y))
                mask_rectangle(&canvas->shape, at, (Vec){1, 1}, MASK_ERASE);
        }
    }
}

void target_draw(Canvas *canvas, Lattice lattice, const Level *level, const Feature *lit)
{
    figure_add_target(&canvas->shape, lattice, level);
    if (lattice.pitch >= GRID_PITCH_MIN)
        add_grid(canvas, lattice, level_target_box(level));
    canvas_paint(canvas, (Pen){.colour = lit->count ? COLOUR_LABEL : COLOUR_WHITE,
                               .texture = lit->count ? TEXTURE_SHADED : TEXTURE_SOLID,
                               .object = OBJECT_FIGURE});
    target_draw_feature(canvas, lattice, lit);
}

/* Of a corner, only the start of each leg is lit, since their lengths do not matter. */
void target_draw_feature(Canvas *canvas, Lattice lattice, const Feature *lit)
{
    Vec points[CORNER_POINTS];
    double reach = fmax(1.5 * lattice.pitch, LEG_LENGTH_MIN);
    for (int i = 0; i < lit->count; i++)
        points[i] = lattice_place(lattice, lit->points[i]);
    for (int end = 0; lit->count == CORNER_POINTS && end < CORNER_POINTS; end += 2) {
        Vec leg = vec_sub(points[end], points[1]);
        points[end] = vec_lerp(points[1], points[end], fmin(reach / hypot(leg.x, leg.y), 1));
    }
    mask_stroke(&canvas->shape, points, lit->count, lattice.pitch >= GRID_PITCH_MIN ? 3 : 2);
    canvas_paint(canvas,
                 (Pen){.colour = HINT_COLOUR, .texture = TEXTURE_BRIGHT, .object = OBJECT_HINT});
}
