/* evenodd solve */
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/document.h"
#include "games/layers/solver.h"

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
    else
        error_usage("%s: %s", path, status == STATUS_NO ? "unsolvable" : "the search gave up");
    free(level);
    return status;
}

Status command_solve(const Arguments *arguments)
{
    if (span_is(span_of(arguments->operands[0]), "layers") && arguments->count == 2)
        return solve_layers(arguments->operands[1]);
    return error_usage("usage: evenodd solve layers LEVEL");
}
