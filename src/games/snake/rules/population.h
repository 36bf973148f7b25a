/* Fits the arena to the number of people in it: its bots, its walls and its food. */
#ifndef GAMES_SNAKE_RULES_POPULATION_H
#define GAMES_SNAKE_RULES_POPULATION_H

#include "games/snake/rules/arena_state.h"

enum { ARENA_SIDE = 2200 * UNIT }; /* between the walls at their widest */

/* Sets up a field with bots and nobody else. */
void population_start(World *world);

/* Moves the walls out at once if the snakes need more room, and adds food to match. */
void population_make_room(World *world);

/* For each tick: bots come and go, and the walls close in slowly if there is room to spare. */
void population_tick(World *world);

#endif
