#include "games/slide/solver.h"

#include "check.h"

static void check_solves(Tiles tiles, const Solution *solution)
{
    for (int i = 0; i < solution->length; i++)
        CHECK(tiles_slide(&tiles, solution->moves[i]));
    CHECK(tiles_solved(&tiles));
}

TEST(slide_solver_answers_every_size)
{
    Rng rng = {1};
    for (int width = TILES_SIDE_MIN; width <= TILES_SIDE_MAX; width++)
        for (int height = TILES_SIDE_MIN; height <= TILES_SIDE_MAX; height++)
            for (GapHome home = HOME_BOTTOM_RIGHT; home <= HOME_TOP_RIGHT; home++) {
                Tiles tiles = tiles_new(width, height, home);
                Solution solution;
                tiles_shuffle(&tiles, &rng);
                solver_quick(&tiles, &solution);
                check_solves(tiles, &solution);
            }
}
