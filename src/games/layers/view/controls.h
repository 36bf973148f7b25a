/* Turns keys and the pointer into moves of layers. */
#ifndef GAMES_LAYERS_VIEW_CONTROLS_H
#define GAMES_LAYERS_VIEW_CONTROLS_H

#include "games/layers/view/actions.h"

void layers_keys(const void *arg, Keys *keys);
void layers_input(void *arg, const Input *input);
void layers_interrupt(void *arg);

#endif
