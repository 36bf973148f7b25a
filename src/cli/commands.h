/* What each command does. All report their own errors, and return the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/arguments.h"
#include "ui/loop.h"

/* On a terminal. */
Status command_host(const Arguments *arguments);
Status command_home(const Arguments *arguments);
Status command_play(const Arguments *arguments);
Status command_daily(const Arguments *arguments);
Status command_edit(const Arguments *arguments);
Status command_watch(const Arguments *arguments);
Status command_race(const Arguments *arguments);

/* Runs the app on the terminal, and closes both. */
Status session_run_on(Loop *loop, App *app);

/* Headless. */
Status command_arcade(const Arguments *arguments);
Status command_arcade_open(const Arguments *arguments);
Status command_scores(const Arguments *arguments);
Status command_verify(const Arguments *arguments);
Status command_solve(const Arguments *arguments);
Status command_generate(const Arguments *arguments);
Status command_share(const Arguments *arguments);
Status command_autoplay(const Arguments *arguments);
Status command_render(const Arguments *arguments);

/* The leaderboards that an account sees: those of one game, or for NULL of all. */
Status print_scores(const Account *account, const Game *only, bool only_daily);

/* A line for each guest who is on in the account's arcade. */
Status print_who(const Account *account, bool with_hidden);

#endif
