/* Snakes posed for the menus. */
#ifndef GAMES_SNAKE_ART_H
#define GAMES_SNAKE_ART_H

#include "gfx/canvas.h"

void snake_emblem(Canvas *canvas, Rect area, double flourish);
void snake_thumbnail(const void *state, Canvas *canvas, bool selected, bool finished);

#endif
