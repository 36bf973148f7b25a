/* The leaderboard screen: a scrolling list for each game and mode, whose rows can be watched. */
#ifndef UI_LEADERBOARD_H
#define UI_LEADERBOARD_H

#include "ui/app.h"

/* Opens at the game's daily contest, or else at the board that the player was last on. */
void leaderboard_open(App *app, const Game *game, bool daily);

#endif
