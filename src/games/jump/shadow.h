/* Shadows on the floor, with edges as fine as the dots beside them. */
#ifndef JUMP_SHADOW_H
#define JUMP_SHADOW_H

#include "games/jump/lens.h"

enum { COLOUR_FLOOR = COLOUR_PANEL, COLOUR_SHADOW = 232 };

/* Darkens the floor under the canvas's shape, and uses the shape up. Dots stay as they are. */
void shadow_paint(const Lens *lens);

#endif
