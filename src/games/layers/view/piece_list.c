#include "games/layers/view/piece_list.h"

#include <stdlib.h>

#include "games/layers/view/draw_pieces.h"
#include "games/layers/view/piece_mark.h"
#include "gfx/label.h"

enum { NUMBER_WIDTH = 2, COLUMNS_MIN = 3, COLUMNS_MAX = 5 };
enum { LEGIBLE_PITCH = 2 }; /* dots */

static int natural_columns(int piece_count)
{
    return imax(ceil_div(piece_count, imax(ceil_div(piece_count, COLUMNS_MAX), 1)), COLUMNS_MIN);
}

static Rect grid_slot(Rect area, int columns, int height, int index)
{
    int pitch = (area.width + 1) / columns;
    return (Rect){area.x + index % columns * pitch, area.y + index / columns * height,
                  imax(pitch - 1, NUMBER_WIDTH), height};
}

static int picture_side(Rect slot)
{
    slot.height--;
    return rect_square(slot);
}

/* The slot with the largest picture, for the first piece; `*columns` is how many make a row. */
static Rect best_slot(Rect area, int piece_count, int *columns)
{
    Rect best = {0};
    for (int trial = COLUMNS_MIN; trial <= imax(piece_count, COLUMNS_MIN); trial++) {
        Rect slot = grid_slot(area, trial, area.height / ceil_div(piece_count, trial), 0);
        if (picture_side(slot) > picture_side(best)) {
            best = slot;
            *columns = trial;
        }
    }
    return best;
}

static int packed_columns(int width)
{
    return imax(width / NUMBER_WIDTH, 1);
}

int piece_list_min_height(int piece_count, int width, int side)
{
    if (side == 0)
        return ceil_div(piece_count, packed_columns(width));
    int columns = imax((width + 1) / (ceil_div(side, CELL_WIDTH) + 1), 1);
    return ceil_div(piece_count, columns) * (ceil_div(side, CELL_HEIGHT) + 1);
}

int piece_list_height(int piece_count, int width)
{
    int columns = natural_columns(piece_count);
    int rows = ceil_div(piece_count, columns) * imax(imin(width / columns, width / 4) / 2 + 1, 3);
    return imax(rows, piece_list_min_height(piece_count, width, PICTURE_SIDE_MIN));
}

/* Where the pictures would be too small, the slots are one row high, at the bottom of the area. */
Rect piece_list_slot(Rect area, int piece_count, int piece)
{
    int columns = COLUMNS_MIN;
    Rect slot = best_slot(area, piece_count, &columns);
    if (picture_side(slot) >= PICTURE_SIDE_MIN)
        return grid_slot(area, columns, slot.height, piece);
    columns = imax((area.width + 1) / (NUMBER_WIDTH + 1), 1);
    if (ceil_div(piece_count, columns) > area.height)
        columns = packed_columns(area.width);
    area.y += imax(area.height - ceil_div(piece_count, columns), 0);
    return grid_slot(area, columns, 1, piece);
}

static int count_dots(const Mask *mask)
{
    int count = 0;
    for (int y = mask->used.top; y < mask->used.bottom; y++)
        for (int word = mask->used.left / 64; word <= mask->used.right / 64; word++)
            count += __builtin_popcountll(mask_row(mask, y)[word]);
    return count;
}

/*
 * To the scale of the largest piece. Where that is too fine to read, the others are enlarged, but
 * stay in order of size.
 */
static double picture_pitch(Rect picture, Point size, Point largest)
{
    const double enlargement = 0.7;
    double common = lattice_pitch_to_fill(picture, largest);
    double enlarged = lerp(common, lattice_pitch_to_fill(picture, size), enlargement);
    return fmax(common, fmin(enlarged, LEGIBLE_PITCH));
}

/* A piece too thin to be seen gets its edges drawn too. */
static void add_picture(Mask *mask, Rect picture, const Piece *piece, double pitch)
{
    Point size = box_size(piece->box);
    Vec corner = vec_sub(rect_centre(picture), vec_scale(vec_of(size), pitch / 2));
    corner = (Vec){iround(corner.x) & ~1, iround(corner.y) & ~1}; /* on the grid of half blocks */
    Lattice lattice = {vec_sub(corner, vec_scale(vec_of(piece->box.low), pitch)), pitch};
    figure_add_polygon(mask, lattice, piece_polygon(piece), (Vec){0, 0});
    if (count_dots(mask) < floor(imax(size.x, size.y) * pitch))
        figure_add_outline(mask, lattice, (Sprite){piece_polygon(piece)}, 1);
}

/* A hash of the piece's picture, which is drawn on the mask and cleared again. */
static uint64_t picture_hash(Mask *mask, Rect picture, const Piece *piece, double pitch)
{
    uint64_t hash = 0;
    add_picture(mask, picture, piece, pitch);
    for (int y = mask->used.top; y < mask->used.bottom; y++)
        for (int word = mask->used.left / 64; word <= mask->used.right / 64; word++)
            hash += mask_row(mask, y)[word] * (hash_add(y, word) | 1);
    mask_clear(mask);
    return hash;
}

/* By the shoelace formula. */
static int doubled_area(const Piece *piece)
{
    int sum = 0;
    for (int i = 0; i < piece->count; i++)
        sum += point_cross(piece->points[i], piece->points[(i + 1) % piece->count]);
    return abs(sum);
}

/* Of two different pieces that would have the same dots, the smaller is drawn a dot shorter. */
static void choose_pitches(Mask *mask, Rect picture, const Level *level, double pitches[PIECES_MAX])
{
    const Piece *pieces = level->pieces;
    uint64_t hashes[PIECES_MAX];
    Box largest = {.high = {1, 1}};
    for (int i = 0; i < level->piece_count; i++)
        largest = box_union(largest, (Box){.high = box_size(pieces[i].box)});
    for (int i = 0; i < level->piece_count; i++) {
        pitches[i] = picture_pitch(picture, box_size(pieces[i].box), largest.high);
        hashes[i] =
            pitches[i] < LEGIBLE_PITCH ? picture_hash(mask, picture, &pieces[i], pitches[i]) : 0;
    }
    for (int i = 0; i < level->piece_count; i++) {
        Point size = box_size(pieces[i].box);
        bool shrinks = false;
        for (int j = 0; hashes[i] && j < level->piece_count; j++)
            shrinks |=
                hashes[i] == hashes[j] && doubled_area(&pieces[i]) < doubled_area(&pieces[j]);
        pitches[i] -= (double)shrinks / imax(size.x, size.y);
    }
}

static void draw_picture(Canvas *canvas, Rect picture, const Piece *piece, double pitch, Pen pen)
{
    Rect outer = canvas_clip(canvas, picture);
    add_picture(&canvas->shape, picture, piece, pitch);
    canvas_paint(canvas, pen);
    canvas->clip = outer;
}

void piece_list_draw(Canvas *canvas, Rect area, const Level *level, int selected, uint32_t group)
{
    Rect first = piece_list_slot(area, level->piece_count, 0), above = area;
    bool numbers_touch = piece_list_slot(area, level->piece_count, 1).x == first.x + first.width;
    above.height = first.y - area.y;
    first.height--;
    double pitches[PIECES_MAX] = {0};
    choose_pitches(&canvas->shape, first.height ? first : above, level, pitches);
    for (int i = 0; i < level->piece_count; i++) {
        const Piece *piece = &level->pieces[i];
        bool chosen = group ? group >> i & 1 : i == selected;
        Rect slot = piece_list_slot(area, level->piece_count, i), picture = slot;
        picture.height--;
        if (picture.height > 0 || (i == selected && above.height > 1))
            draw_picture(canvas, picture.height ? picture : above, piece, pitches[i],
                         piece_pen(level, i, chosen));

        char number[16];
        snprintf(number, sizeof number, "%d%s", i + 1,
                 slot.width > 1 + (i >= 9) ? piece_mark(piece) : "");
        Style style = STYLE_LABEL;
        if (i == selected || chosen)
            style = STYLE_CHIP(group && i == selected ? COLOUR_WHITE : COLOUR_GOLD);
        else if (piece->can_turn)
            style.fg = TURNING_COLOUR;
        else if (i % 2 && numbers_touch)
            style.fg = COLOUR_VALUE;
        label_fit(canvas, (Rect){slot.x, slot.y + picture.height, slot.width, 1},
                  style_aligned(style, picture.height ? ALIGN_CENTRE : ALIGN_RIGHT), number);
    }
}

int piece_list_pick(Rect area, int piece_count, int x, int y)
{
    for (int i = 0; i < piece_count; i++)
        if (rect_holds(piece_list_slot(area, piece_count, i), x, y))
            return i;
    return -1;
}
