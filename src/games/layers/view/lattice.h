/* Where the points of a level, and its pieces in motion, lie on a canvas. */
#ifndef GAMES_LAYERS_VIEW_LATTICE_H
#define GAMES_LAYERS_VIEW_LATTICE_H

#include "games/layers/rules/level.h"
#include "gfx/coordinates.h"

typedef struct {
    Vec origin;
    double pitch; /* dots in a step */
} Lattice;

static inline Vec vec_of(Point point)
{
    return (Vec){point.x, point.y};
}

static inline Vec box_middle(Box box)
{
    return vec_scale(vec_of(point_add(box.low, box.high)), 0.5);
}

/* How far the middle of an unshifted piece moves between two of its turns. */
static inline Vec piece_middle_change(const Level *level, int piece, int from, int to)
{
    return vec_sub(box_middle(level_piece(level, piece, to)->box),
                   box_middle(level_piece(level, piece, from)->box));
}

/* A polygon in motion: turned clockwise about the middle of its box, and then shifted. */
typedef struct {
    Polygon polygon;
    Vec shift;    /* in steps; it need not be whole */
    double angle; /* radians */
} Sprite;

/* The largest that shows `box` centred in `area`, aligned to cells where there is room. */
Lattice lattice_fit(Box box, Rect area);
Lattice lattice_centred(Box box, Rect area, double pitch);

double lattice_pitch_to_fill(Rect area, Point size);
Vec lattice_place(Lattice lattice, Point point);

/* The nearest whole steps to a way given in dots. */
Point lattice_steps(Lattice lattice, Vec way);

/* Where a point of the sprite's polygon is drawn. */
Vec sprite_place(Lattice lattice, Sprite sprite, Vec point);

/* Steps between the grid's dots: more than 1 where the pitch is too fine to show them all. */
int lattice_stride(Lattice lattice);

#endif
