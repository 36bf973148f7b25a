#include "games/slide/view/numerals.h"

#include "gfx/digits.h"

/* A block is a cell wide and half a cell high, so that every glyph set with halves shows it. */
enum { BLOCK = CELL_PIXELS_WIDE };

Colour numerals_colour(const Tiles *tiles, int cell, Depth depth)
{
    static const Colour plain[] = {136, 34, 37, 127, 248}; /* ANSI backgrounds for black text */
    static const Colour rainbow[] = {204, 209, 215, 221, 191, 114, 79,
                                     80,  81,  75,  111, 141, 177, 213};
    int column = cell % tiles->width, row = cell / tiles->width;
    int fringe = row <= column ? 2 * row : 2 * column + 1;
    if (depth != DEPTH_256)
        return depth == DEPTH_8 ? plain[fringe % COUNT(plain)] : COLOUR_WHITE;
    int last = 2 * imin(tiles->width, tiles->height) - 2;
    return rainbow[imin(fringe * (COUNT(rainbow) - 1) / (last + (last < 7)), COUNT(rainbow) - 1)];
}

static int blocks_across(int number)
{
    return number < 10 ? DIGITS_COLUMNS : 2 * DIGITS_COLUMNS + 1;
}

int numerals_scale(const Tiles *tiles, int width, int height)
{
    int across = blocks_across(tiles_cells(tiles) - 1);
    return imin(width / BLOCK / (across + 2), height / BLOCK / (DIGITS_ROWS + 2));
}

static void paint_digit(Bitmap *bitmap, int x, int y, int side, int digit)
{
    for (int row = 0; row < DIGITS_ROWS; row++)
        for (int column = 0; column < DIGITS_COLUMNS; column++)
            if (digits_has_square(digit, column, row))
                bitmap_fill(bitmap, (Rect){x + column * side, y + row * side, side, side},
                            COLOUR_BACKGROUND);
}

void numerals_paint(Bitmap *bitmap, Rect box, int scale, int number)
{
    int side = scale * BLOCK;
    int x = box.x + (box.width / BLOCK - scale * blocks_across(number)) / 2 * BLOCK;
    int y = box.y + (box.height / BLOCK - scale * DIGITS_ROWS) / 2 * BLOCK;
    if (number >= 10) {
        paint_digit(bitmap, x, y, side, number / 10);
        x += (DIGITS_COLUMNS + 1) * side;
    }
    paint_digit(bitmap, x, y, side, number % 10);
}
