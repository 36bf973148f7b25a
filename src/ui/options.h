/* The settings screen. */
#ifndef UI_OPTIONS_H
#define UI_OPTIONS_H

#include "ui/app.h"

void options_open(App *app);

/* Steps through the glyph sets that this terminal can show, and says which it now is. */
void options_cycle_glyphs(App *app, int step);

#endif
