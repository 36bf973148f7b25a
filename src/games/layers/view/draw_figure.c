#include "games/layers/view/draw_figure.h"

#include "games/layers/view/piece_mark.h"
#include "gfx/label.h"

static const Colour blue[] = {123, 87, 81, 75, 111, 141, 177};
static const Colour gold[] = {228, 227, 221, 220, 214};
static const Colour rainbow[] = {123, 87, 81, 75, 141, 177, 213, 211, 216, 221};
static const Ramp ramps[] = {[FIGURE_BLUE] = {.colours = blue, .count = COUNT(blue), .flat = 81},
                             [FIGURE_GOLD] = {.colours = gold, .count = COUNT(gold), .flat = 221},
                             [FIGURE_RAINBOW] = {.colours = rainbow, .count = COUNT(rainbow)}};

Colour figure_colour(FigurePalette palette, double part)
{
    return ramps[palette]
        .colours[imin((int)(part * ramps[palette].count), ramps[palette].count - 1)];
}

Ramp figure_ramp(Lattice lattice, Box box, FigurePalette palette)
{
    Ramp ramp = ramps[palette];
    double reach = (box_size(box).x + box_size(box).y) * lattice.pitch / 2;
    ramp.from = lattice_place(lattice, box.low);
    ramp.to = vec_add(ramp.from, (Vec){reach, reach});
    return ramp;
}

void figure_add_sprite(Mask *mask, Lattice lattice, Sprite sprite)
{
    /* XOR lets a polygon of any size be filled as fans that share their first point. */
    Vec fan[PIECE_POINTS_MAX];
    Polygon polygon = sprite.polygon;
    Lattice shifted = {sprite_place(lattice, (Sprite){.shift = sprite.shift}, (Vec){0, 0}),
                       lattice.pitch};
    fan[0] = sprite_place(lattice, sprite, vec_of(polygon.points[0]));
    for (int first = 1; first < polygon.count - 1; first += COUNT(fan) - 2) {
        int count = imin(polygon.count - first, COUNT(fan) - 1);
        for (int i = 0; i < count; i++) {
            Point point = polygon.points[first + i];
            fan[i + 1] = sprite.angle == 0 ? lattice_place(shifted, point)
                                           : sprite_place(lattice, sprite, vec_of(point));
        }
        mask_polygon(mask, fan, count + 1, MASK_XOR);
    }
}

void figure_add_polygon(Mask *mask, Lattice lattice, Polygon polygon, Vec shift)
{
    figure_add_sprite(mask, lattice, (Sprite){polygon, shift});
}

void figure_add_target(Mask *mask, Lattice lattice, const Level *level)
{
    for (int i = 0; i < level->part_count; i++)
        figure_add_polygon(mask, lattice, level_part(level, i), (Vec){0, 0});
}

void figure_draw_target(Canvas *canvas, Rect area, const Level *level)
{
    figure_add_target(&canvas->shape, lattice_fit(level_target_box(level), area), level);
    canvas_paint(canvas, (Pen){.colour = COLOUR_WHITE});
}

void figure_draw_grid(Canvas *canvas, Lattice lattice, Point board)
{
    Pen pen = GRID_PEN;
    int stride = lattice_stride(lattice);
    for (int y = 0; y <= board.y; y += stride) {
        for (int x = 0; x <= board.x; x += stride) {
            Vec at = lattice_place(lattice, (Point){x, y});
            canvas_dot(canvas, ifloor(at.x), ifloor(at.y), pen);
        }
    }
}

void figure_add_outline(Mask *mask, Lattice lattice, Sprite sprite, double width)
{
    Vec points[PIECE_POINTS_MAX + 1];
    Polygon polygon = sprite.polygon;
    if (width <= 1) /* through the middle of the grid's dots */
        lattice.origin = vec_add(lattice.origin, (Vec){0.5, 0.5});
    for (int i = 0; i <= polygon.count; i++)
        points[i] = sprite_place(lattice, sprite, vec_of(polygon.points[i % polygon.count]));
    if (width > 1)
        mask_stroke(mask, points, polygon.count + 1, width);
    for (int i = 0; width <= 1 && i < polygon.count; i++)
        mask_line(mask, points[i], points[i + 1]);
}

void figure_draw_level(Canvas *canvas, const Level *level)
{
    Rect area = {0, 1, canvas->width, canvas->height - 1}, panel = side_panel_rect(area);
    label_fit(canvas, (Rect){0, 0, panel.x - 1, 1}, STYLE_VALUE, level->title);
    label_draw(canvas, panel.x, 0, STYLE_HEADING, "TARGET");

    Lattice lattice =
        lattice_fit((Box){.high = level->board}, (Rect){0, 1, panel.x - 2, area.height - 1});
    figure_draw_grid(canvas, lattice, level->board);
    for (int i = 0; i < level->piece_count; i++)
        figure_add_polygon(&canvas->shape, lattice, piece_polygon(&level->pieces[i]), (Vec){0, 0});
    canvas_paint(canvas, (Pen){.colour = COLOUR_WHITE, .object = OBJECT_FIGURE});
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++)
        piece_mark_draw(
            canvas, piece, lattice.pitch,
            piece_mark_rect(sprite_place(lattice, (Sprite){0}, piece_mark_point(piece))), false);

    panel.height = panel.width / 2 + 1;
    figure_draw_target(canvas, panel, level);
}
