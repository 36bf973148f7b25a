#include "games/layers/view/piece_mark.h"

#include "gfx/label.h"

enum { SAMPLES = 16 };     /* along each side of a piece's box */
enum { SMALL_PIECE = 10 }; /* dots across */

const char *piece_mark(const Piece *piece)
{
    return piece->pinned ? "◆" : piece->can_turn ? "↻" : "";
}

/* From a point given in 1/SAMPLES steps to the nearest edge. */
static double depth_at(const Piece *piece, Point point)
{
    double least = HUGE_VAL; /* squared */
    for (int i = 0, last = piece->count - 1; i < piece->count; last = i++) {
        Point from = piece->points[last], edge = point_sub(piece->points[i], from);
        Vec way = {(double)point.x / SAMPLES - from.x, (double)point.y / SAMPLES - from.y};
        double along = (way.x * edge.x + way.y * edge.y) / imax(point_dot(edge, edge), 1);
        along = clamp(along, 0, 1);
        Vec gap = {way.x - along * edge.x, way.y - along * edge.y};
        double squared = gap.x * gap.x + gap.y * gap.y;
        least = squared < least ? squared : least;
    }
    return sqrt(least);
}

/* The pole of inaccessibility, by sampling. Near ties go to the middle of the box. */
Vec piece_mark_point(const Piece *piece)
{
    const double off_centre_cost = 0.01;
    Point size = box_size(piece->box), low = piece->box.low;
    Vec best = {piece->points[0].x, piece->points[0].y};
    double best_score = -HUGE_VAL;
    for (int y = 1; y < SAMPLES; y++) {
        for (int x = 1; x < SAMPLES; x++) {
            Point point = {low.x * SAMPLES + x * size.x, low.y * SAMPLES + y * size.y};
            if (!polygon_contains(piece_polygon(piece), point, SAMPLES))
                continue;
            Point off_centre = {x - SAMPLES / 2, y - SAMPLES / 2};
            double score =
                depth_at(piece, point) - off_centre_cost * sqrt(point_dot(off_centre, off_centre));
            if (score > best_score) {
                best = (Vec){(double)point.x / SAMPLES, (double)point.y / SAMPLES};
                best_score = score;
            }
        }
    }
    return best;
}

Rect piece_mark_rect(Vec at)
{
    return (Rect){ifloor(at.x / CELL_WIDTH) - 1, ifloor(at.y / CELL_HEIGHT), 3, 1};
}

void piece_mark_draw(Canvas *canvas, const Piece *piece, double pitch, Rect cells, bool selected)
{
    Point size = box_size(piece->box);
    if (imin(size.x, size.y) * pitch < SMALL_PIECE)
        cells = rect_inset(cells, 1, 0);
    Colour colour = selected ? COLOUR_GOLD : piece->pinned ? PINNED_COLOUR : TURNING_COLOUR;
    if (piece_mark(piece)[0])
        label_fit(canvas, cells, style_aligned(STYLE_CHIP(colour), ALIGN_CENTRE),
                  piece_mark(piece));
}
