/*
 * The commands that need a terminal. Each opens its screens first, so that a bad file or option is
 * reported before the terminal is touched.
 */
#include <libgen.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "cli/commands.h"
#include "cli/input_file.h"
#include "editor/editor.h"
#include "games/registry.h"
#include "store/scores/score_loader.h"
#include "store/scores/score_submit.h"
#include "ui/loop.h"
#include "ui/screens/arena_screen.h"
#include "ui/screens/picker_levels.h"
#include "ui/screens/race_screen.h"
#include "ui/screens/screens.h"

/* The Unix user's app, at its home screen with this game (which may be NULL) chosen. */
static App *session_open(const Arguments *arguments, const Game *chosen)
{
    Account account;
    account_of_user(&account);
    App *app = app_open(all_games, &level_editor, &account, &arguments->overrides, clock_now());
    home_open(app, chosen);
    return app;
}

Status session_run_on(Loop *loop, App *app)
{
    char *text;
    size_t length;
    FILE *exit_text = app->exit_text = mem_stream(&text, &length);
    Backfill request = {app->account, all_games}; /* the loop frees the app */
    Job backfill = {0};
    if (!request.account.guest && account_shares_scores(&request.account))
        job_start(&backfill, score_backfill_all, &request);
    Status status = loop_run(loop, app);
    job_cancel(&backfill);
    score_loader_wait_for_closed();
    fclose(exit_text);
    fputs(text, stdout);
    free(text);
    return status;
}

/* Closes the app without running it, and reports why. */
static Status session_fail(App *app, const char *file, const Error *error)
{
    app_close(app, &(FileError){0});
    return error_print(file, error);
}

static Status session_run(App *app, const Arguments *arguments)
{
    Error error;
    Loop *loop = loop_open(arguments->unicode, &error);
    return loop ? session_run_on(loop, app) : session_fail(app, NULL, &error);
}

Status command_home(const Arguments *arguments)
{
    if (arguments->given[OPTION_DEMO])
        return error_printf("--demo needs a game, as in: evenodd layers --demo");
    return session_run(session_open(arguments, NULL), arguments);
}

static bool open_game(App *app, const Game *game, const Setup *setup, const Arguments *arguments,
                      Error *error)
{
    if (arguments->given[OPTION_DEMO])
        return watch_bot(app, game, setup->text, arguments->bot_error, error);
    if (game->rules->roster && arguments->overrides.has_seed)
        return error_set(error, 0, "--seed applies to %s only with --demo", game->rules->name);
    if (game->rules->roster) {
        arena_screen_open(app, 0);
        return true;
    }
    if (!game->usual_setup && !setup->file)
        picker_open(app, game);
    if (!game->usual_setup && !setup->text.at)
        return true;
    Request request = {.game = game,
                       .setup = setup->text.at ? setup->text : span_of(game->usual_setup),
                       .any_save = !setup->text.at && !arguments->overrides.has_seed};
    return play_open(app, &request, error);
}

Status command_play(const Arguments *arguments)
{
    const Game *game = argument_game(arguments->command);
    Setup setup;
    if (!game || setup_open(&setup, game, arguments->count ? arguments->operands[0] : NULL,
                            arguments) != STATUS_YES)
        return STATUS_BAD;
    App *app = session_open(arguments, game);
    Error error;
    bool opened = open_game(app, game, &setup, arguments, &error);
    if (opened && setup.file && input_file_is_code(arguments->operands[0]) &&
        !arguments->given[OPTION_DEMO])
        picker_levels_keep(app, setup.owned);
    free(setup.owned);
    return opened ? session_run(app, arguments) : session_fail(app, setup.file, &error);
}

Status command_daily(const Arguments *arguments)
{
    App *app = session_open(arguments, NULL);
    daily_screen_open(app);
    return session_run(app, arguments);
}

typedef bool RecordingScreen(App *app, Run *recording, const char *who, Error *error);

static Status open_replay(const Arguments *arguments, RecordingScreen *open_screen)
{
    InputFile file;
    Run run;
    if (!input_file_open(&file, arguments->operands[0], INPUT_REPLAY))
        return STATUS_BAD;
    Status status = input_file_replay(&file, &run);
    input_file_close(&file);
    if (status != STATUS_YES)
        return status;
    App *app = session_open(arguments, NULL);
    Error error;
    if (!open_screen(app, &run, "replay", &error))
        return session_fail(app, arguments->operands[0], &error);
    return session_run(app, arguments);
}

Status command_watch(const Arguments *arguments)
{
    return open_replay(arguments, watch_recording);
}

Status command_race(const Arguments *arguments)
{
    return open_replay(arguments, race_screen_recording);
}

/* A draft finds its file again by this path. The file need not exist, but its folder must. */
static bool make_absolute(const char *name, Path *path, Error *error)
{
    Path folder = path_of("%s", name), file = folder, real;
    if (strcmp(name, "-") == 0)
        return error_set(error, 0, "the editor needs a file that it can save to");
    if (realpath(name, path->text))
        return true;
    if (!folder.text[0] || text_ends_with(name, "/") || !realpath(dirname(folder.text), real.text))
        return error_from_errno(error);
    *path = path_of("%s/%s", real.text[1] ? real.text : "", basename(file.text));
    return true;
}

Status command_edit(const Arguments *arguments)
{
    const char *name = arguments->count ? arguments->operands[0] : NULL;
    Path path;
    Error error;
    if (name && !make_absolute(name, &path, &error))
        return error_print(name, &error);
    App *app = session_open(arguments, level_editor.game);
    if (!editor_open(app, name ? path.text : NULL, &error))
        return session_fail(app, name, &error);
    return session_run(app, arguments);
}
