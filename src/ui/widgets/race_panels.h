/* What a race shows besides the game: who has joined, everyone's progress, and the result. */
#ifndef UI_WIDGETS_RACE_PANELS_H
#define UI_WIDGETS_RACE_PANELS_H

#include "ui/racers.h"

/* The whole frame, before the start. Returns the row that `setup` is on. */
Rect race_panels_draw_waiting(const Racers *racers, Frame *frame, const char *setup,
                              const char *advice);

/* Draws on the frame's top row, and takes that off its area and its clip. */
void race_panels_draw_strip(const Racers *racers, Frame *frame);

/* The seconds until `start`. Returns how soon they change. */
Millis race_panels_add_countdown(App *app, Frame *frame, Millis start);

/* For the top row: the time left, or what a recording leaves to beat. */
void race_panels_add_target(const Racers *racers, Frame *frame);

/* As result_panel_add. `note` is an optional line under the places. */
Millis race_panels_add_result(App *app, Frame *frame, const Racers *racers,
                              const ViewContext *context, Millis age, const char *note);

#endif
