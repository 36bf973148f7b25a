#include "games/layers/tray.h"

#include "gfx/label.h"

enum { NUMBER_WIDTH = 2, PIECE_COLOUR = 81 };

static int natural_columns(int piece_count)
{
    int rows = (piece_count + 4) / 5;
    return imax((piece_count + rows - 1) / rows, 3);
}

int tray_height(int piece_count, int width)
{
    int columns = natural_columns(piece_count);
    return (piece_count + columns - 1) / columns * (imin(width / columns, width / 4) / 2 + 1);
}

/* A piece's picture takes all but the last row of its slot, and its number that row. */
static Rect slot_of(Rect area, int piece_count, int piece)
{
    int columns = natural_columns(piece_count);
    while ((piece_count + columns - 1) / columns * 2 > area.height &&
           (columns + 1) * NUMBER_WIDTH <= area.width + 1)
        columns++;
    int rows = (piece_count + columns - 1) / columns;
    int pitch = (area.width + 1) / columns, height = imax(area.height / rows, 1);
    return (Rect){area.x + piece % columns * pitch, area.y + piece / columns * height,
                  imax(pitch - 1, NUMBER_WIDTH), height};
}

void tray_draw(Canvas *canvas, Rect area, const Level *level, int selected)
{
    Point largest = {1, 1};
    for (int i = 0; i < level->piece_count; i++) {
        Point size = box_size(level->pieces[i].box);
        largest = (Point){imax(largest.x, size.x), imax(largest.y, size.y)};
    }
    for (int i = 0; i < level->piece_count; i++) {
        const Piece *piece = &level->pieces[i];
        Rect slot = slot_of(area, level->piece_count, i), picture = slot;
        picture.height--;
        double pitch = fmin((double)picture.width * CELL_WIDTH / largest.x,
                            (double)picture.height * CELL_HEIGHT / largest.y);
        Point twice_centre = point_add(piece->box.low, piece->box.high);
        Vec origin = vec_sub(rect_centre(picture),
                             vec_scale((Vec){twice_centre.x, twice_centre.y}, pitch / 2));
        art_add_polygon(&canvas->shape, (Lattice){origin, pitch}, piece_polygon(piece),
                        (Vec){0, 0});
        canvas_paint(canvas, (Pen){.colour = i == selected ? COLOUR_GOLD : PIECE_COLOUR,
                                   .texture = i == selected ? TEXTURE_BRIGHT : TEXTURE_SOLID});

        char number[16];
        snprintf(number, sizeof number, "%d", i + 1);
        Style style = i == selected ? STYLE_CHIP(COLOUR_GOLD) : STYLE_LABEL;
        label_fit(canvas, (Rect){slot.x, slot.y + picture.height, slot.width, 1},
                  style_aligned(style, ALIGN_CENTRE), number);
    }
}

int tray_pick(Rect area, int piece_count, int x, int y)
{
    for (int i = 0; i < piece_count; i++)
        if (rect_holds(slot_of(area, piece_count, i), x, y))
            return i;
    return -1;
}
