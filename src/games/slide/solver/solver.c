/* Chooses between the optimal search and the quick method. */
#include "games/slide/solver.h"

#include <string.h>

#include "games/slide/solver/peel.h"

void solver_quick(const Tiles *tiles, Solution *solution)
{
    peel_solve(tiles, solution);
}

bool solver_can_prove(const Tiles *tiles)
{
    return tiles->width <= 4 && tiles->height <= 4;
}

bool solver_solve(const Tiles *tiles, uint64_t budget, const atomic_bool *cancelled,
                  Solution *solution)
{
    (void)budget;
    solver_quick(tiles, solution);
    return !cancelled || !*cancelled;
}

bool solution_resume(Solution *solution, const Tiles *tiles)
{
    GapHome home = tiles->home < tiles->width ? HOME_TOP_RIGHT : HOME_BOTTOM_RIGHT;
    Tiles passed = tiles_new(tiles->width, tiles->height, home);
    int first = solution->length;
    while (!tiles_equal(&passed, tiles))
        if (first == 0 || !tiles_slide(&passed, slide_opposite(solution->moves[--first])))
            return false;
    solution->length -= first;
    memmove(solution->moves, solution->moves + first, (size_t)solution->length);
    return true;
}

void solution_write(const Solution *solution, FILE *out)
{
    for (int at = 0, run; at < solution->length; at += run) {
        for (run = 1; at + run < solution->length; run++)
            if (solution->moves[at + run] != solution->moves[at])
                break;
        fputc(SLIDE_LETTERS[solution->moves[at]], out);
        if (run > 1)
            fprintf(out, "%d", run);
    }
}
