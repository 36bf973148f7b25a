/* Changes to a run of layers that may take several moves. */
#ifndef GAMES_LAYERS_RULES_MOVES_H
#define GAMES_LAYERS_RULES_MOVES_H

#include "engine/run.h"
#include "games/layers/rules/rules.h"

/* Plays the moves that make these pieces the group, leaving out any that are pinned. */
void layers_set_group(Run *run, uint32_t pieces);

/*
 * Plays the moves that take the selected piece toward `shift`, with its group, as far as the board
 * allows. False if it made none.
 */
bool layers_move_to(Run *run, Point shift);

/* Plays the moves that turn and shift the selected piece as the plan has it. */
void layers_follow_plan(Run *run, const Placement *plan);

#endif
