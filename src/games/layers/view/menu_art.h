/* The pictures of layers in the menus: a level's card, and the game's icon. */
#ifndef GAMES_LAYERS_VIEW_MENU_ART_H
#define GAMES_LAYERS_VIEW_MENU_ART_H

#include "gfx/canvas.h"
#include "gfx/caps.h"

void layers_thumbnail(const void *state, Canvas *canvas, const TermCaps *caps, bool selected,
                      bool finished);
void layers_icon(Canvas *canvas, Rect area, double animation);

#endif
