/* The bot, which knows the perfect charge and misses it by up to `Bot.error` milliseconds. */
#ifndef GAMES_JUMP_RULES_BOT_H
#define GAMES_JUMP_RULES_BOT_H

#include "engine/rules.h"
#include "games/jump/rules/state.h"

/* For a charge that begins now. */
int jump_perfect_charge(const Jump *game);

/* Its memory is an int. */
bool jump_bot_move(const void *state, Bot *bot, Move *move);

#endif
