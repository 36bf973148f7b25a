/* evenodd solve */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "base/num.h"
#include "cli/commands.h"
#include "cli/input_file.h"
#include "games/layers/solver/solver.h"
#include "games/slide/rules/scramble.h"
#include "games/slide/solver/solver.h"

enum { SCRAMBLE_LINE_MAX = 4096, PROGRESS_WIDTH = 39 };

static Status solve_layers(const char *path)
{
    InputFile file;
    if (!input_file_open(&file, path, INPUT_LEVEL))
        return STATUS_BAD;
    Level *level = input_file_level(&file);
    input_file_close(&file);
    if (!level)
        return STATUS_BAD;
    Placement solution = {0};
    Status status =
        level_is_solved(level, &solution) ? STATUS_YES : layers_solve(level, NULL, &solution);
    if (status == STATUS_YES)
        level_write(level, &solution, stdout);
    else if (status == STATUS_NO)
        error_print(path, &(Error){.cause = "unsolvable"});
    else
        error_print(path, &(Error){.cause = "the search gave up"});
    free(level);
    return status;
}

typedef struct {
    const char *file; /* NULL for the command line */
    Status worst;
} Answers;

/* Each line overwrites the last. It needs no terminal description, and fits a narrow window. */
static void show_progress(int moves, uint64_t nodes)
{
    char line[PROGRESS_WIDTH + 1] = "";
    if (nodes)
        snprintf(line, sizeof line, "trying %d moves: %d million positions", moves,
                 (int)(nodes / 1000000));
    fprintf(stderr, "\r%-*s\r", PROGRESS_WIDTH, line);
}

static void solve_scramble(void *arg, const Scramble *scramble)
{
    Answers *answers = arg;
    answers->worst = (Status)imax(answers->worst, scramble->status);
    if (scramble->status != STATUS_YES) {
        error_print(answers->file, &scramble->error);
        return;
    }
    Solution solution;
    bool on_terminal = isatty(STDERR_FILENO);
    solver_solve_fully(&scramble->tiles, on_terminal ? show_progress : NULL, &solution);
    if (on_terminal)
        show_progress(0, 0);
    printf("%d ", solution.length);
    solution_write(&solution, stdout);
    putchar('\n');
    fflush(stdout);
    if (!solution.optimal)
        error_print(answers->file, &(Error){scramble->error.line,
                                            "not optimal: the shortest is found only up to 4x4"});
}

/* The words are joined, so that a scramble needs no quotes. */
static Status solve_words(char **words, int count)
{
    FileData text;
    FILE *out = mem_stream(&text.bytes, &text.length);
    for (int i = 0; i < count; i++)
        fprintf(out, "%s%s", i ? " " : "", words[i]);
    fclose(out);
    Answers answers = {0};
    scramble_read_all(&(Field){.value = file_data_span(text), .line = 1}, solve_scramble, &answers);
    free(text.bytes);
    return answers.worst;
}

/* Standard input, a line at a time, so that each scramble is answered as soon as it is typed. */
typedef struct {
    char text[SCRAMBLE_LINE_MAX];
    int number;
    int ending; /* of the line before: '\n', '\r' or EOF */
} Lines;

static bool read_line(Lines *lines, Span *line, Error *error)
{
    int length = 0, c = getchar();
    if (c == '\n' && lines->ending == '\r')
        c = getchar();
    lines->number++;
    for (; c != EOF && c != '\n' && c != '\r'; c = getchar()) {
        if (c == '\0')
            return error_set(error, lines->number,
                             "this is not UTF-8 text (UTF-16, or binary data?)");
        if (length == SCRAMBLE_LINE_MAX)
            return error_set(error, lines->number, "the line is longer than %d bytes", length);
        lines->text[length++] = (char)c;
    }
    lines->ending = c;
    Span text = {lines->text, lines->text + length};
    *line = fields_take_line(&text);
    return !ferror(stdin) || error_from_errno(error);
}

static Status solve_lines(void)
{
    Lines lines = {0};
    Error error;
    Answers answers = {.file = "-"};
    ScrambleReader reader = {.handle = solve_scramble, .arg = &answers};
    while (lines.ending != EOF && !ferror(stdout)) {
        Span line = {0};
        if (!read_line(&lines, &line, &error)) {
            scramble_end_board(&reader);
            return error_print("-", &error);
        }
        scramble_add_line(&reader, line, lines.number);
    }
    scramble_finish(&reader, 1);
    return answers.worst;
}

Status command_solve(const Arguments *arguments)
{
    Span game = span_of(arguments->operands[0]);
    char **words = arguments->operands + 1;
    int count = arguments->count - 1;
    bool from_input = count == 0 || (count == 1 && strcmp(words[0], "-") == 0);
    if (span_is(game, "layers") && count == 1)
        return solve_layers(words[0]);
    if (span_is(game, "slide"))
        return from_input ? solve_lines() : solve_words(words, count);
    return error_printf("usage: evenodd solve layers LEVEL, or evenodd solve slide [SCRAMBLE]");
}
