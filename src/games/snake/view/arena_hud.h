/* The arena's overlay: the ranking, the kill feed, markers toward people, and warnings. */
#ifndef GAMES_SNAKE_VIEW_ARENA_HUD_H
#define GAMES_SNAKE_VIEW_ARENA_HUD_H

#include "games/snake/view/arena_state.h"

/* Updates the skins and standings and paints the ranking, when that is due. */
void arena_update_ranking(ArenaView *view, Rect area);

void arena_draw_panels(const ArenaView *view, Canvas *canvas);
void arena_draw_messages(const ArenaView *view, Canvas *canvas);

#endif
