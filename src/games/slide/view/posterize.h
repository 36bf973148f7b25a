/*
 * A photo's cells in a few colours, for tiles in motion. Most of a frame's bytes are changes of
 * colour, and the eye cannot see fine ones on a moving tile.
 */
#ifndef GAMES_SLIDE_VIEW_POSTERIZE_H
#define GAMES_SLIDE_VIEW_POSTERIZE_H

#include "gfx/canvas.h"
#include "gfx/caps.h"

/* Initializes `copy`. The colour `keep` stays as it is. */
void posterize(Canvas *copy, const Canvas *source, const TermCaps *caps, Colour keep);

#endif
