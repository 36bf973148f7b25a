/* Solves the level, then walks each piece home a step at a time. */
#ifndef LAYERS_BOT_H
#define LAYERS_BOT_H

#include "games/layers/level.h"

typedef struct {
    bool planned, rested;
    Placement plan;
} LayersBrain;

bool layers_bot(const void *state, Bot *bot, Move *move);

#endif
