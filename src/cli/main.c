/* Finds the command, checks its operands and options, and runs it. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "cli/commands.h"
#include "cli/input_file.h"
#include "games/registry.h"
#include "term/detect.h"

/* Sets of options. A command that takes GAME_OPTIONS checks that they are its game's. */
#define WITH(option) (1U << (option))
#define GAME_OPTIONS WITH(OPTION_COUNT)
#define ON_SCREEN (WITH(OPTION_GLYPHS) | WITH(OPTION_FPS))
#define PLAYING (ON_SCREEN | WITH(OPTION_SEED) | WITH(OPTION_DEMO) | WITH(OPTION_ERROR))

enum { HELP_COLUMN = 39 };

typedef struct {
    const char *name, *operands, *help;
    Status (*run)(const Arguments *arguments);
    int least, most; /* operands */
    unsigned options;
} Command;

static const Command home_command = {"", "", "the home menu", command_home, 0, 0, PLAYING};

static const Command commands[] = {
    {"daily", "", "today's challenge", command_daily, 0, 0, ON_SCREEN},
    {"edit", "[FILE]", "make a level for layers", command_edit, 0, 1, ON_SCREEN},
    {"watch", "REPLAY", "watch a run", command_watch, 1, 1, ON_SCREEN},
    {"race", "REPLAY", "race against a run", command_race, 1, 1, ON_SCREEN},
    {"arcade", "COMMAND DIR [NAME...]", "run an arcade over SSH; see below", command_arcade, 0,
     INT_MAX, WITH(OPTION_PORT) | WITH(OPTION_LISTEN)},
    {"host", "DIR PLAYER-ID", "what sshd runs for an arcade guest", command_host, 2, 2, ON_SCREEN},
    {"scores", "[GAME|daily]", "print the leaderboards", command_scores, 0, 1, 0},
    {"verify", "PATH...", "check levels, pictures and replays", command_verify, 1, INT_MAX,
     WITH(OPTION_AS_PLACED)},
    {"solve", "layers LEVEL|slide [SCRAMBLE]", "print a solution", command_solve, 1, INT_MAX, 0},
    {"generate", "", "print a new level for layers", command_generate, 0, 0,
     WITH(OPTION_SEED) | GAME_OPTIONS},
    {"share", "LEVEL", "print a level's code", command_share, 1, 1, 0},
    {"autoplay", "GAME [LEVEL]", "print a replay by the bot", command_autoplay, 1, 2,
     WITH(OPTION_SEED) | WITH(OPTION_ERROR) | GAME_OPTIONS},
    {"render", "FILE", "print a level, picture or last frame", command_render, 1, 1,
     WITH(OPTION_GLYPHS)},
};

static const struct {
    const char *operands, *help;
} arcade_help[] = {
    {"open DIR", "let guests in, until Ctrl-C"},
    {"who|scores DIR", "print who is on, or the leaderboards"},
    {"rename DIR OLD NEW", "change a guest's name"},
    {"kick DIR NAME", "save their game and disconnect them"},
    {"ban|unban DIR NAME", "keep a guest out, or let them back"},
    {"remove DIR NAME", "delete a guest and all their data"},
};

/* A game with no usual setup has levels, and takes one as its operand. */
static Command game_command(const Game *game)
{
    bool has_levels = !game->usual_setup;
    return (Command){game->rules->name,
                     has_levels ? "[NUMBER|FILE|CODE]" : "",
                     game->summary,
                     command_play,
                     .most = has_levels ? 1 : 0,
                     .options = PLAYING | GAME_OPTIONS};
}

static void print_command_help(Command command)
{
    int used = printf("  %s %s", command.name[0] ? command.name : "(none)", command.operands);
    printf("%*s%s\n", HELP_COLUMN - used, "", command.help);
}

static void print_option_help(const GameOption *option, const Game *game)
{
    int used = printf("  --%s %s", option->name, option->value_name ? option->value_name : "");
    printf("%*s%s%s%s\n", HELP_COLUMN - used, "", game ? game->rules->name : "", game ? ": " : "",
           option->help);
}

static Status print_help(void)
{
    puts("usage: evenodd [COMMAND] [OPTIONS]\n\nCommands:");
    print_command_help(home_command);
    for (const Game *const *game = all_games; *game; game++)
        print_command_help(game_command(*game));
    print_command_help(game_command(games_arena(all_games)));
    for (int i = 0; i < COUNT(commands); i++)
        print_command_help(commands[i]);
    print_command_help((Command){"FILE", "", "open a level, picture or replay"});
    puts("\nArcade commands:");
    for (int i = 0; i < COUNT(arcade_help); i++)
        print_command_help((Command){"arcade", arcade_help[i].operands, arcade_help[i].help});
    puts("\nOptions:");
    for (int i = 0; i < OPTION_COUNT; i++)
        print_option_help(&common_options[i], NULL);
    for (const Game *const *game = all_games; *game; game++)
        for (const GameOption *option = (*game)->options; option && option->name; option++)
            print_option_help(option, *game);
    puts("\nA file of - is standard input. Exit status: 0 yes, 1 no, 2 bad usage or an\n"
         "unreadable file, 3 the search gave up. See evenodd(6) and evenodd(5).");
    return STATUS_YES;
}

static Status run(Command command, const Arguments *arguments)
{
    const char *name = command.name[0] ? command.name : command.help;
    Error error;
    if (arguments->count < command.least || arguments->count > command.most)
        return error_printf("usage: evenodd %s %s", command.name, command.operands);
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (arguments->given[option] && !(command.options & WITH(option)))
            return error_printf("--%s does not apply to %s", common_options[option].name, name);
    if (!(command.options & GAME_OPTIONS) &&
        !arguments_check_game_options(arguments, NULL, name, &error))
        return error_print(NULL, &error);
    return command.run(arguments);
}

static Status dispatch(const Arguments *arguments);

static bool is_file_or_code(const char *word)
{
    return access(word, F_OK) == 0 || strpbrk(word, "./") || input_file_is_code(word);
}

/* `evenodd FILE` stands for the command that takes a file of that kind. */
static Status open_file(Arguments arguments)
{
    char *file = mem_check(strdup(arguments.command));
    InputKind kind = input_file_peek(file);
    bool is_picture = kind == INPUT_PICTURE || kind == INPUT_UNKNOWN;
    arguments.command = is_picture ? "slide" : kind == INPUT_REPLAY ? "watch" : "layers";
    arguments.operands = &file;
    arguments.count = !is_picture;
    if (is_picture)
        arguments_set(&arguments, "picture", file);
    Status status = dispatch(&arguments);
    free(file);
    return status;
}

static Status dispatch(const Arguments *arguments)
{
    if (arguments->given[OPTION_HELP])
        return print_help();
    if (arguments->given[OPTION_VERSION]) {
        puts("evenodd " VERSION);
        return STATUS_YES;
    }
    Span name = span_of(arguments->command);
    const Game *game = game_find(all_games, name);
    if (game || span_length(name) == 0)
        return run(game ? game_command(game) : home_command, arguments);
    for (int i = 0; i < COUNT(commands); i++)
        if (span_is(name, commands[i].name))
            return run(commands[i], arguments);
    if (is_file_or_code(arguments->command))
        return arguments->count ? error_printf("give one file, or one code in quotes")
                                : open_file(*arguments);
    return error_printf("unknown command '%s'; try evenodd --help", arguments->command);
}

int main(int argc, char **argv)
{
    Arguments arguments;
    Error error;
    if (!arguments_parse(&arguments, argc, argv, &error))
        return error_print(NULL, &error);
    arguments.unicode = detect_utf8();
    Status status = dispatch(&arguments);
    if (fflush(stdout) != 0 || ferror(stdout))
        return error_printf("cannot write the output: %s", strerror(errno));
    return (int)status;
}
