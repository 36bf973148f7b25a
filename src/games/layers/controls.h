/* Turns keys and the pointer into moves of layers. */
#ifndef LAYERS_CONTROLS_H
#define LAYERS_CONTROLS_H

#include "input/keys.h"

void layers_keys(const void *view, Keys *keys);
void layers_input(void *view, const Input *input);
void layers_interrupt(void *view);

#endif
