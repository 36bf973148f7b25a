/* The levels that are built in, in the order of play. */
#ifndef GAMES_LAYERS_RULES_CAMPAIGN_H
#define GAMES_LAYERS_RULES_CAMPAIGN_H

#include "games/layers/rules/level.h"

int campaign_count(void);

/* Levels are numbered from 1. */
const char *campaign_text(int number);

/* The value of one of its lines; empty if it has none with this key. */
Span campaign_value(int number, const char *key);

/* Its file's name without the number, so that progress survives a change of order. */
const char *campaign_id(int number);

/* The number of the built-in level with the same shapes, title and par, or 0. */
int campaign_number(const Level *level);

#endif
