/*
 * The rules of jump. C begins a charge, X cancels it, and J700 leaps with 700 ms of it. A leap
 * states its own charge, up to the time spent charging, so that the controls may hold one back
 * for a moment without adding to its power.
 */
#ifndef GAMES_JUMP_RULES_RULES_H
#define GAMES_JUMP_RULES_RULES_H

#include "engine/rules.h"
#include "games/jump/rules/state.h"

typedef struct {
    const char *name, *title, *description;
    const char *setup; /* classic's is empty, so a setup with no mode is classic */
} JumpModeInfo;

extern const JumpModeInfo jump_modes[JUMP_MODES];

extern const Rules jump_rules;

#endif
