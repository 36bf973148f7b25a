/* Turns keys and the pointer into moves of layers. */
#ifndef LAYERS_CONTROLS_H
#define LAYERS_CONTROLS_H

#include "input/keys.h"

void layers_keys(const void *context, Keys *keys);
void layers_input(void *context, const Input *input);
void layers_interrupt(void *context);

#endif
