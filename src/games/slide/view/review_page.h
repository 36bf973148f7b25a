/* The review on screen: its keys, and a panel with a chart of the moves lost. */
#ifndef GAMES_SLIDE_VIEW_REVIEW_PAGE_H
#define GAMES_SLIDE_VIEW_REVIEW_PAGE_H

#include "games/slide/view/state.h"

void review_page_keys(const void *arg, Keys *keys);
bool review_page_input(void *arg, const Input *input);

/* Takes in the solver's work. Returns how soon it needs to be called again. */
Millis review_page_update(SlideView *view);

/* Is one move from the step on show known to be better than the player's? */
bool review_page_has_better_move(const SlideView *view);

void review_page_draw_panel(const SlideView *view, Canvas *canvas);

#endif
