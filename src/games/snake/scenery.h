/* Paints the world under the camera: ground, walls, food and snakes. */
#ifndef GAMES_SNAKE_SCENERY_H
#define GAMES_SNAKE_SCENERY_H

#include "games/snake/view.h"

void scenery_draw(const SnakeView *view, Canvas *canvas);

#endif
