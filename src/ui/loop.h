/* Joins the app to the terminal. The only sleeping that the program does is here. */
#ifndef UI_LOOP_H
#define UI_LOOP_H

#include "ui/app.h"

/* Runs the app until it quits, and closes it either way. */
Status loop_run(App *app, bool unicode);

#endif
