#include "games/layers/view/lattice.h"

/* Rounds down to whole cells, for crisp edges, unless that shrinks the figure by over a fifth. */
static double snap_pitch(double pitch)
{
    double unit = pitch >= 2 * CELL_HEIGHT ? CELL_HEIGHT : pitch >= 3 * CELL_WIDTH ? CELL_WIDTH : 1;
    double snapped = floor(pitch / unit) * unit;
    return snapped >= pitch * 0.8 ? snapped : pitch >= 3 ? floor(pitch) : pitch;
}

double lattice_pitch_to_fill(Rect area, Point size)
{
    return fmin((double)area.width * CELL_WIDTH / imax(size.x, 1),
                (double)area.height * CELL_HEIGHT / imax(size.y, 1));
}

Lattice lattice_centred(Box box, Rect area, double pitch)
{
    Point size = box_size(box);
    int columns = (int)((area.width - size.x * pitch / CELL_WIDTH) / 2);
    int rows = (int)((area.height - size.y * pitch / CELL_HEIGHT) / 2);
    return (Lattice){{(area.x + columns) * CELL_WIDTH - box.low.x * pitch,
                      (area.y + rows) * CELL_HEIGHT - box.low.y * pitch},
                     pitch};
}

Lattice lattice_fit(Box box, Rect area)
{
    return lattice_centred(box, area, snap_pitch(lattice_pitch_to_fill(area, box_size(box))));
}

Vec lattice_place(Lattice lattice, Point point)
{
    return vec_add(lattice.origin, vec_scale(vec_of(point), lattice.pitch));
}

Point lattice_steps(Lattice lattice, Vec way)
{
    return (Point){(int)lround(way.x / lattice.pitch), (int)lround(way.y / lattice.pitch)};
}

Vec sprite_place(Lattice lattice, Sprite sprite, Vec point)
{
    Vec shift = vec_scale(sprite.shift, lattice.pitch);
    if (sprite.angle != 0) {
        Vec middle = box_middle(polygon_box(sprite.polygon));
        point = vec_add(middle, vec_turn(vec_sub(point, middle), sprite.angle));
    }
    Vec origin = vec_add(lattice.origin, (Vec){round(shift.x), round(shift.y)});
    return vec_add(origin, vec_scale(point, lattice.pitch));
}

int lattice_stride(Lattice lattice)
{
    return (int)ceil(CELL_HEIGHT / lattice.pitch);
}
