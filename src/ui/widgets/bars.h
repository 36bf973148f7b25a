/* The top row of statistics, the bottom row of keys, and any notice above that. */
#ifndef UI_WIDGETS_BARS_H
#define UI_WIDGETS_BARS_H

#include "ui/app.h"

/* Adds them to the app's overlay. What does not fit is left out. */
void bars_add(App *app, const Frame *frame, const Keys *keys);

enum { INSTRUCTION_SIZE = 80 };

/* "Press u"; or in an upright window, whose buttons name no key, which row of help to tap. */
void bars_instruction(const App *app, Action action, char out[INSTRUCTION_SIZE]);

/* Of the name of an action's key, with a space after it. */
int bars_key_width(const App *app, Action action);

/* Adds "key verb" to the overlay, the verb at least `indent` in; a click on it does the action. */
void bars_add_key(App *app, Node *parent, Rect box, int indent, Action action, const char *verb);

/* Spreads the keys over `box`, as verbs alone if upright. Returns those that do not fit. */
Keys bars_add_buttons(App *app, Node *parent, Rect box, const Keys *keys);

#endif
