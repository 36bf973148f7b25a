/* Large numerals drawn with a round pen, at any height. */
#ifndef GFX_DIGITS_H
#define GFX_DIGITS_H

#include "gfx/mask.h"

/* Adds a number that is not negative to the mask, `height` dots tall from `top_left`. */
void digits_draw(Mask *mask, Vec top_left, double height, int number);

/* In dots. */
double digits_width(double height, int number);

#endif
