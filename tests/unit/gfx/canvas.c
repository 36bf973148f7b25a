#include "gfx/canvas.h"

#include "base/rng.h"
#include "check.h"

TEST(canvas_finds_the_dots_that_erasing_a_disc_would_change)
{
    enum { WIDTH = 12, HEIGHT = 6, TRIALS = 3000 };
    static Cell before[WIDTH * HEIGHT];
    Canvas canvas;
    Rng rng = {5};
    int changed = 0, found = 0;
    canvas_init(&canvas, WIDTH, HEIGHT);
    for (int trial = 0; trial < TRIALS; trial++) {
        canvas_fill(&canvas, canvas_rect(&canvas), COLOUR_BACKGROUND);
        canvas_dot(&canvas, rng_below(&rng, WIDTH * CELL_WIDTH),
                   rng_below(&rng, HEIGHT * CELL_HEIGHT), (Pen){.colour = COLOUR_GOLD});
        Vec at = {rng_real(&rng, -8, 32), rng_real(&rng, -8, 32)};
        double radius = rng_real(&rng, 0.5, 12);
        bool near = canvas_has_dots_near(&canvas, at, radius);
        memcpy(before, canvas.cells, sizeof before);
        mask_disc(&canvas.shape, at, radius, MASK_SET);
        canvas_erase(&canvas);
        bool erased = memcmp((const char *)before, (const char *)canvas.cells, sizeof before) != 0;
        CHECK(near || !erased);
        changed += erased;
        found += near;
    }
    CHECK(changed > TRIALS / 20 && found < 2 * changed);
    canvas_free(&canvas);
}
