/* Draws the tiles as the view has them: dealt, gliding, pointed at, or joined into the picture. */
#ifndef SLIDE_BOARD_H
#define SLIDE_BOARD_H

#include "games/slide/view.h"

void slide_board_draw(const SlideView *view, Canvas *canvas);

#endif
