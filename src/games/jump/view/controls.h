/* Turns presses into charges and leaps. Where releases are reported, the player holds and lets go.
 * Elsewhere one tap charges and another leaps, but a held key sends taps too. So a leap is delayed
 * by REPEAT_GAP with its charge fixed, and a press within that time counts as auto-repeat and
 * cancels it. The pointer does either: a touch screen sends press and release together. */
#ifndef GAMES_JUMP_VIEW_CONTROLS_H
#define GAMES_JUMP_VIEW_CONTROLS_H

#include "games/jump/view/state.h"

/* Milliseconds. The slowest common auto-repeat has 83 between presses. */
enum { REPEAT_GAP = 110, FULL_CHARGE_TIMEOUT = 1000 };
enum { POINTER_TAP_MAX = 80 }; /* a shorter press is a tap; a longer one is held */

void jump_controls_keys(const void *arg, Keys *keys);
void jump_controls_input(void *arg, const Input *input);

/* Makes the moves that have come due. Call it each frame during a charge. */
void jump_controls_update(JumpView *view);

void jump_controls_cancel(void *arg);

/* Is the current charge, or else the next by keyboard, one that ends by letting go? */
bool jump_leaps_on_release(const JumpView *view);

#endif
