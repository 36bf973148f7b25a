/* The daily challenge's screen: today's run of each game, the streak, and a result to share. */
#ifndef UI_TODAY_H
#define UI_TODAY_H

#include "ui/app.h"

void today_open(App *app);

#endif
