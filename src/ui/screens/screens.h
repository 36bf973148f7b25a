/* Opens the program's screens. Each function pushes one on the app's stack. */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "ui/launch.h"

/* A card for each game. `chosen` may be NULL. */
void home_open(App *app, const Game *chosen);

/* Today's run of each game, the streak, and a result to share. */
void daily_screen_open(App *app);

/* The same for a day that has been, whose runs are unranked. */
void daily_screen_open_past(App *app, int day);

/* A month of dailies to choose from, and statistics of them all. */
void daily_calendar_open(App *app);

/* Everyone's dailies in all games, today and this week. */
void daily_table_screen_open(App *app);

/* Opens at the daily of that day, or for 0 at the category that the player was last on. */
void leaderboard_screen_open(App *app, const Game *game, int daily_day);

/* The same screen, at the list of those that have entries, with one of this game's chosen. */
void leaderboard_overview_open(App *app, const Game *game);

/* Everyone who is on, to watch or join. */
void lobby_open(App *app);

/* Asks for a game, and offers a race in it. */
void race_choice_open(App *app);

/* Pages of cards from which to choose a game's level, picture or mode. */
void picker_open(App *app, const Game *game);

/* Fails, with nothing changed, only if the request's setup is bad. */
bool play_open(App *app, const Request *request, Error *error);

/*
 * Takes over the run. `who` is the player's name, and may be empty. Fails, and closes the run, if
 * it would spoil a daily that this player has yet to finish.
 */
bool watch_recording(App *app, Run *recording, const char *who, Error *error);

/* The bot plays for ever; a NULL `setup.at` lets it choose. Fails only if the setup is bad. */
bool watch_bot(App *app, const Game *game, Span setup, int bot_error, Error *error);

void settings_screen_open(App *app);

/*
 * Gets the answer: harmless, with no spaces at its ends, and perhaps empty. Returning false shows
 * the error's cause and asks again. It must not open or close a screen; the screen below can do so
 * on INTERRUPT_RETURN.
 */
typedef bool PromptAnswer(void *arg, const char *text, Error *error);

/* `title` and `text` must outlast the prompt. */
typedef struct {
    const char *title, *text;
    const char *initial; /* optional */
    size_t size;         /* of the longest answer, with its terminator; at most TITLE_SIZE */
    bool required;       /* Esc leaves the program, and not just the prompt */
    bool one_word;       /* a click on _ gives that, and not a space */
    PromptAnswer *answer;
    void *arg;
} Question;

/* Asks for one line of text, in a panel over the screen below. */
void prompt_open(App *app, const Question *question);

/* Follows another window from run to run. */
void watch_live_open(App *app, const Presence *player);

#endif
