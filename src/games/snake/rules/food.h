/* Food: what grows by itself, in a set amount, and what snakes leave behind. */
#ifndef GAMES_SNAKE_RULES_FOOD_H
#define GAMES_SNAKE_RULES_FOOD_H

#include "games/snake/rules/state.h"

/* Food is taken from so far beyond the head's edge, since eight directions cannot aim finely. */
enum { FOOD_REACH = 13 * UNIT };

/* Spawns or removes food until `count` pieces grow, which is at most `mode.foods`. */
void food_set_count(World *world, int count);

/* Respawns some food that no snake is near, or it would collect where snakes seldom go; and some
 * that the walls have passed. */
void food_respawn_unseen(World *world);

/* See mem_preload. */
void food_preload(const World *world);

void food_eat(World *world, Snake *snake);

/* Turns one of a snake's length into food behind its tail. */
void food_drop_from_tail(World *world, Snake *snake);

/* Turns most of a dead snake's length into food along its body. */
void food_drop_from_body(World *world, const Snake *snake);

#endif
