#include "games/slide/solver/solution.h"

#include <string.h>

#include "base/num.h"

enum { PLAYBACK_TIME = 14000, MOVE_TIME_MIN = 50, MOVE_TIME_MAX = 220 }; /* ms */

bool solution_resume(Solution *solution, const Tiles *tiles)
{
    GapHome home = tiles->home < tiles->width ? HOME_TOP_RIGHT : HOME_BOTTOM_RIGHT;
    Tiles position = tiles_new(tiles->width, tiles->height, home);
    int first = solution->length;
    while (!tiles_equal(&position, tiles))
        if (first == 0 || !tiles_slide(&position, slide_opposite(solution->moves[--first])))
            return false;
    solution->length -= first;
    memmove(solution->moves, solution->moves + first, (size_t)solution->length);
    return true;
}

int solution_move_time(const Solution *solution)
{
    return iclamp(PLAYBACK_TIME / imax(solution->length, 1), MOVE_TIME_MIN, MOVE_TIME_MAX);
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
