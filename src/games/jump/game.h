/* Jump: charge, and leap from block to block. */
#ifndef JUMP_GAME_H
#define JUMP_GAME_H

#include "engine/game.h"

extern const Game jump_game;

#endif
