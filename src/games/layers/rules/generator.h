/*
 * Generates endless levels. Their replays hold only the seed and the grade, so any change to the
 * results of this file, target_generator.c, separate.c or difficulty.c needs a new rules version.
 */
#ifndef GAMES_LAYERS_RULES_GENERATOR_H
#define GAMES_LAYERS_RULES_GENERATOR_H

#include "games/layers/rules/difficulty.h"

/* Of the rules. In the first, generated pieces could start overlapped. */
enum { VERSION_FIRST = 1, VERSION_APART };

/* Reads the value of a `difficulty:` line. */
bool grade_read(Field *field, int *grade, Error *error);

/* Random places on the board with as little overlap as it can find. Pinned pieces stay. */
Placement spread_pieces(const Level *level, Rng *rng);

/* Fills an empty level with a finished and solvable one whose difficulty has this grade. */
void generate_level(Level *level, uint64_t seed, int grade);

/* The level as a version of the rules made it. Returns the oldest version that makes the same. */
int generate_level_as(Level *level, uint64_t seed, int grade, int version);

#endif
