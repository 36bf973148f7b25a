/* The view of snake: follows the run, starts effects, places the camera and draws a frame. */
#ifndef GAMES_SNAKE_VIEW_VIEW_H
#define GAMES_SNAKE_VIEW_VIEW_H

#include "games/snake/view/state.h"

void snake_view_open(void *arg, ViewContext *context);
void snake_view_close(void *arg);
Millis snake_view_draw(void *arg, Canvas *canvas, Rect area);

/* Takes in what has happened since the last frame, and places the camera. */
void snake_view_update(SnakeView *view, Rect area);

/* How many points of snakes' paths are in one snake's view: its own too, or only the others'. */
int snake_points_in_view(const World *world, int index, bool own);

#endif
