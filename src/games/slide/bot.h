/* A player that looks at the board for a moment, and then plays a solution at a steady pace. */
#ifndef SLIDE_BOT_H
#define SLIDE_BOT_H

#include "engine/rules.h"
#include "games/slide/solver.h"

typedef struct {
    Solution plan;
    int next;
    bool rested;
} SlideBrain;

bool slide_bot(const void *state, Bot *bot, Move *move);

/* Milliseconds a move, so that a solution of any length is good to watch. */
int slide_pace(int length);

#endif
