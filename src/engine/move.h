/*
 * A move is a letter and a number, written R2 or W350; a number left out is 1. The engine gives
 * meaning to three letters, and each game to any others.
 *
 * Time is a move too. Rules have no clock: they are told how long the player waited, and a
 * real-time game turns that into fixed ticks.
 */
#ifndef ENGINE_MOVE_H
#define ENGINE_MOVE_H

#include "base/fields.h"

enum { MOVE_WAIT = 'W', MOVE_UNDO = 'Z', MOVE_REDO = 'Y' };

enum { MOVE_VALUE_MAX = 1000000000, MOVE_TEXT_SIZE = 16 };

typedef struct {
    char verb; /* 'A' .. 'Z' */
    int value; /* 0 .. MOVE_VALUE_MAX */
} Move;

/* Takes one move off a value that has more. Spaces between moves are optional. */
bool move_read(Field *field, Move *move, Error *error);

/* Returns the length. */
int move_format(char out[MOVE_TEXT_SIZE], Move move);

#endif
