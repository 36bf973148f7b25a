/* The next friend to overtake, for the top row during a ranked run. */
#ifndef UI_RIVAL_H
#define UI_RIVAL_H

#include "store/ladder.h"
#include "ui/app.h"

/* Starts reading the run's leaderboard, if it has one that others share. */
void rival_seek(Ladder *ladder, const App *app, const Stage *stage);

/* Adds the friend's name and proven score, if there is one ahead. */
void rival_show(Ladder *ladder, const App *app, const Stage *stage, Frame *frame);

#endif
