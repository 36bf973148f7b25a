/* The words and figures around the board: the side panel, the top row and the result. */
#ifndef SLIDE_PANEL_H
#define SLIDE_PANEL_H

#include "games/slide/view.h"

/* What the side panel needs besides the preview. */
enum { PANEL_ROWS = 9 };

void slide_panel_draw(const SlideView *view, Canvas *canvas);
void slide_figures(const void *context, Figures *figures);
const char *slide_result(const void *context, Figures *figures);

#endif
