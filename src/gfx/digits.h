/* Large digits: a stroke font for any height, and a 3x5 font of whole cells. */
#ifndef GFX_DIGITS_H
#define GFX_DIGITS_H

#include "gfx/mask.h"

enum { DIGITS_COLUMNS = 3, DIGITS_ROWS = 5 };

typedef struct {
    char text[16];
} NumberText;

/* In decimal; a negative number gives "0". */
NumberText digits_text(int number);

/* Adds a number that is not negative to the mask, `height` dots tall from `top_left`. */
void digits_draw(Mask *mask, Vec top_left, double height, int number);

/* In dots. */
double digits_width(double height, int number);

/* The same for digits with points and colons among them. */
void digits_draw_text(Mask *mask, Vec top_left, double height, const char *text);
double digits_width_text(double height, const char *text);

/*
 * For glyph sets too coarse for strokes. `box` gives the corner and the height, a multiple of
 * DIGITS_ROWS.
 */
void digits_draw_cells(Mask *mask, Rect box, int number);
int digits_width_cells(int height, int number);

/* That font itself, for a caller that paints it elsewhere. */
bool digits_has_square(int digit, int column, int row);

#endif
