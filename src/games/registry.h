/* The games, in the order of the home screen. */
#ifndef GAMES_REGISTRY_H
#define GAMES_REGISTRY_H

#include "engine/game.h"

/* Ends with NULL. */
extern const Game *const all_games[];

#endif
