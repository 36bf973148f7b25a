/* A player that knows the perfect charge, and misses it by up to `Bot.error` milliseconds. */
#ifndef JUMP_BOT_H
#define JUMP_BOT_H

#include "engine/rules.h"

typedef struct {
    int charge; /* the one that it is building up to */
} JumpBrain;

bool jump_bot(const void *state, Bot *bot, Move *move);

#endif
