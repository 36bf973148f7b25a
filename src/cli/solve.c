/* evenodd solve */
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "base/num.h"
#include "cli/commands.h"
#include "cli/document.h"
#include "games/layers/solver.h"
#include "games/slide/solver.h"

enum { SCRAMBLE_LINE_MAX = 4096 };

static Status solve_layers(const char *path)
{
    Level *level = document_read_level(path);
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

/* `file` is NULL for a scramble on the command line. */
static Status solve_scramble(const char *file, Field *field)
{
    Tiles tiles;
    Error error;
    Status status = tiles_read(field, HOME_BOTTOM_RIGHT, &tiles, &error);
    if (status != STATUS_YES) {
        error_print(file, &error);
        return status;
    }
    Solution solution;
    solver_solve(&tiles, SOLVER_BUDGET_ALL, NULL, &solution);
    printf("%d ", solution.length);
    solution_write(&solution, stdout);
    putchar('\n');
    fflush(stdout);
    if (!solution.optimal) {
        error_set(&error, field->line, "not optimal: the shortest is found only up to 4x4");
        error_print(file, &error);
    }
    return STATUS_YES;
}

/* The words are joined, so that a scramble needs no quotes. */
static Status solve_words(char **words, int count)
{
    Contents text;
    FILE *out = mem_stream(&text.bytes, &text.length);
    for (int i = 0; i < count; i++)
        fprintf(out, "%s ", words[i]);
    fclose(out);
    Status status = solve_scramble(NULL, &(Field){.value = contents_span(text)});
    free(text.bytes);
    return status;
}

/* Standard input, a line at a time, so that each scramble is answered as soon as it is typed. */
typedef struct {
    char text[SCRAMBLE_LINE_MAX];
    int number;
    int ending; /* of the line before: '\n', '\r' or EOF */
} Lines;

static bool read_line(Lines *lines, Field *field, Error *error)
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
    *field = (Field){.value = {lines->text, lines->text + length}, .line = lines->number};
    field_skip(field, BYTE_ORDER_MARK);
    return !ferror(stdin) || error_from_errno(error);
}

static Status solve_lines(void)
{
    Lines lines = {0};
    Error error;
    Status worst = STATUS_YES;
    bool any = false;
    while (lines.ending != EOF && !ferror(stdout)) {
        Field field;
        if (!read_line(&lines, &field, &error))
            return error_print("-", &error);
        if (field_more(&field)) {
            worst = (Status)imax(worst, solve_scramble("-", &field));
            any = true;
        }
    }
    if (any)
        return worst;
    error_set(&error, 1, "expected a scramble such as 4 1 2/7 8 3/6 5 0, found nothing");
    return error_print("-", &error);
}

static Status solve_slide(char **words, int count)
{
    bool from_input = count == 0 || (count == 1 && strcmp(words[0], "-") == 0);
    return from_input ? solve_lines() : solve_words(words, count);
}

Status command_solve(const Arguments *arguments)
{
    Span game = span_of(arguments->operands[0]);
    if (span_is(game, "layers") && arguments->count == 2)
        return solve_layers(arguments->operands[1]);
    if (span_is(game, "slide"))
        return solve_slide(arguments->operands + 1, arguments->count - 1);
    return error_usage("usage: evenodd solve layers LEVEL, or evenodd solve slide [SCRAMBLE]");
}
