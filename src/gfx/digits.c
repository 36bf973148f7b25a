#include "gfx/digits.h"

#include <stdio.h>
#include <string.h>

/* Columns, in the font of whole cells at its smallest, where a square is two columns wide. */
enum { CELLS_GAP = 2, CELLS_PITCH = 2 * DIGITS_COLUMNS + CELLS_GAP };

/* Pen paths through "xy" points, x from 0 to 8 and y from 0 to e, in hexadecimal. */
static const char *const paths[10] = {
    "30 50 71 84 8a 7d 5e 3e 1d 0a 04 11 30",
    "13 50 5e",
    "03 11 30 50 71 83 76 0e 8e",
    "02 20 60 82 84 66 36 66 88 8b 7d 5e 3e 0c",
    "6e 60 0a 8a",
    "70 10 06 45 76 89 8b 7d 5e 3e 0c",
    "70 40 12 06 0b 1d 3e 5e 7d 8b 89 77 56 36 08",
    "00 80 3e",
    "36 14 12 30 50 72 74 56 36 09 0c 2e 6e 8c 89 56",
    "1e 4e 7c 88 83 71 50 30 11 03 05 17 38 58 86",
};

static double pen_width(double height)
{
    return fmax(round(height / 7), 1);
}

static double body_width(double height)
{
    return round(height * 0.62);
}

NumberText digits_text(int number)
{
    NumberText digits;
    snprintf(digits.text, sizeof digits.text, "%d", imax(number, 0));
    return digits;
}

static int hex(char digit)
{
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

static void draw_digit(Mask *mask, Vec top_left, double height, int digit)
{
    Vec points[16];
    const char *path = paths[digit];
    int count = (int)(strlen(path) + 1) / 3;
    double pen = pen_width(height);
    for (int i = 0; i < count; i++, path += 3)
        points[i] = (Vec){top_left.x + pen / 2 + hex(path[0]) * (body_width(height) - pen) / 8,
                          top_left.y + pen / 2 + hex(path[1]) * (height - pen) / 14};
    mask_stroke(mask, points, count, pen + 0.2);
}

static bool is_mark(char letter)
{
    return letter == '.' || letter == ':';
}

static double letter_advance(double height, char letter)
{
    return is_mark(letter) ? 2 * pen_width(height) : body_width(height) + pen_width(height);
}

static void draw_mark(Mask *mask, Vec top_left, double height, char mark)
{
    double pen = pen_width(height), low = height - pen, inset = mark == ':' ? round(low / 4) : 0;
    mask_rectangle(mask, vec_add(top_left, (Vec){0, low - inset}), (Vec){pen, pen}, MASK_SET);
    if (mark == ':')
        mask_rectangle(mask, vec_add(top_left, (Vec){0, inset}), (Vec){pen, pen}, MASK_SET);
}

void digits_draw_text(Mask *mask, Vec top_left, double height, const char *text)
{
    for (; *text; top_left.x += letter_advance(height, *text++)) {
        if (is_mark(*text))
            draw_mark(mask, top_left, height, *text);
        else
            draw_digit(mask, top_left, height, *text - '0');
    }
}

double digits_width_text(double height, const char *text)
{
    double width = -pen_width(height);
    while (*text)
        width += letter_advance(height, *text++);
    return width;
}

void digits_draw(Mask *mask, Vec top_left, double height, int number)
{
    digits_draw_text(mask, top_left, height, digits_text(number).text);
}

double digits_width(double height, int number)
{
    return digits_width_text(height, digits_text(number).text);
}

bool digits_has_square(int digit, int column, int row)
{
    /* An octal digit a row, top first. */
    static const unsigned bitmaps[10] = {075557, 026227, 071747, 071317, 055711,
                                         074717, 074757, 071111, 075757, 075717};
    return bitmaps[digit] >> (DIGITS_COLUMNS * (DIGITS_ROWS - row) - 1 - column) & 1;
}

void digits_draw_cells(Mask *mask, Rect box, int number)
{
    NumberText digits = digits_text(number);
    int rows = box.height / DIGITS_ROWS, pitch = CELLS_PITCH * rows;
    double side = rows * CELL_HEIGHT;
    for (int i = 0; digits.text[i]; i++) {
        Vec corner = {(box.x + i * pitch) * CELL_WIDTH, box.y * CELL_HEIGHT};
        for (int square = 0; square < DIGITS_COLUMNS * DIGITS_ROWS; square++) {
            int column = square % DIGITS_COLUMNS, row = square / DIGITS_COLUMNS;
            if (digits_has_square(digits.text[i] - '0', column, row))
                mask_rectangle(mask, vec_add(corner, (Vec){column * side, row * side}),
                               (Vec){side, side}, MASK_SET);
        }
    }
}

int digits_width_cells(int height, int number)
{
    return (CELLS_PITCH * (int)strlen(digits_text(number).text) - CELLS_GAP) *
           (height / DIGITS_ROWS);
}
