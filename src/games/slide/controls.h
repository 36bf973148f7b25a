/* Keys and clicks, turned into moves. */
#ifndef SLIDE_CONTROLS_H
#define SLIDE_CONTROLS_H

#include "input/keys.h"

void slide_keys(const void *context, Keys *keys);
void slide_input(void *context, const Input *input);
void slide_interrupt(void *context);

#endif
