/* The rows of a leaderboard, as scene nodes. */
#ifndef UI_STANDINGS_H
#define UI_STANDINGS_H

#include "gfx/scene.h"
#include "store/ladder.h"

enum { STANDING_HEIGHT = 2 };

/* Adds the row at its place in `list`, tagged with its index. */
void standing_add(Scene *scene, Node *list, const Ladder *ladder, int index, bool chosen);

#endif
