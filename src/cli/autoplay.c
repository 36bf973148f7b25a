/* evenodd autoplay: the bot plays one run, of bounded length, and prints its replay. */
#include <stdlib.h>

#include "cli/commands.h"
#include "engine/playback.h"
#include "engine/replay.h"
#include "ui/launch.h"

enum { LONGEST_RUN = 10 * 60 * 1000 };

static Status play(Run *run, int bot_error)
{
    Playback playback;
    playback_open_bot(&playback, run, bot_error);
    playback_advance(&playback, run, run->rules->puzzle ? NEVER : LONGEST_RUN);
    playback_close(&playback);
    if (run->rules->puzzle && !run_status(run).over) {
        error_printf("the bot found no solution");
        return STATUS_GAVE_UP;
    }
    replay_write(run, false, stdout);
    return STATUS_YES;
}

Status command_autoplay(const Arguments *arguments)
{
    const Game *game = argument_game(arguments->operands[0]);
    Setup setup;
    if (!game || setup_open(&setup, game, arguments->count > 1 ? arguments->operands[1] : NULL,
                            arguments) != STATUS_YES)
        return STATUS_BAD;
    Run run;
    Error error;
    Status status = launch_bot(game, &arguments->overrides, setup.text, &run, &error)
                        ? play(&run, arguments->bot_error)
                        : error_print(setup.file, &error);
    run_close(&run);
    free(setup.owned);
    return status;
}
