/* The map of the whole field. A snake crosses a dot of it in about a second, so it is a
 * CachedPanel. */
#ifndef GAMES_SNAKE_VIEW_MINIMAP_H
#define GAMES_SNAKE_VIEW_MINIMAP_H

#include "games/snake/view/state.h"

Rect minimap_box(Rect area);
void minimap_update(SnakeView *view);
void minimap_draw(const SnakeView *view, Canvas *canvas);

#endif
