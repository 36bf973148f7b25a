/* The scene, painted from the back to the front: blocks, shadows, sparks and the bottle. */
#ifndef JUMP_WORLD_H
#define JUMP_WORLD_H

#include "games/jump/view.h"

/* Returns true while there are sparks in the air. */
bool world_draw(const JumpView *view, const Lens *lens);

/* A bottle between two blocks, for the home screen. It leaps as `flourish` goes from 0 to 1. */
void world_emblem(Canvas *canvas, Rect area, double flourish);

#endif
