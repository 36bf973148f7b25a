/* Keys and clicks, turned into moves. */
#ifndef SLIDE_CONTROLS_H
#define SLIDE_CONTROLS_H

#include "input/keys.h"

void slide_keys(const void *view, Keys *keys);
void slide_input(void *view, const Input *input);
void slide_interrupt(void *view);

#endif
