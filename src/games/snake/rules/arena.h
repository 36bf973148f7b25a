/*
 * The rules of the arena: a round of snake for up to SEATS_MAX people, who come and go by the
 * roster's moves. Snake's own moves steer the selected seat. A person's score is the greatest
 * length that they reach while steering.
 */
#ifndef GAMES_SNAKE_RULES_ARENA_H
#define GAMES_SNAKE_RULES_ARENA_H

#include "games/snake/rules/arena_state.h"
#include "games/snake/rules/rules.h"

extern const Rules arena_rules;

#endif
