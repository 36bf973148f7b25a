/* layers: slide polygons until what does not cancel makes the target. */
#ifndef LAYERS_GAME_H
#define LAYERS_GAME_H

#include "engine/game.h"

extern const Game layers_game;

#endif
