/* snake: steer at any angle, eat, and make the others run into you. */
#ifndef GAMES_SNAKE_GAME_H
#define GAMES_SNAKE_GAME_H

#include "engine/game.h"

extern const Game snake_game;

#endif
