/* slide: one picture, cut into tiles and shuffled. */
#ifndef SLIDE_GAME_H
#define SLIDE_GAME_H

#include "engine/game.h"

extern const Game slide_game;

#endif
