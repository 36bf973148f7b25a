/* The player's photos in the menu and in motion. */
#include "check.h"
#include "window.h"

#include "store/photos/photo_library.h"

static Window open_with_photo(int width, int height)
{
    Window window = window_open(width, height, "");
    Photo photo;
    photo_init(&photo, 90, 90);
    for (int i = 0; i < 90 * 90 * PHOTO_CHANNELS; i++)
        photo.samples[i] = (uint8_t)(60 + i / 270 + i % 270 / 3 * (i % 3) / 2);
    photo_library_add(&window.app->account, photo_library_id(&photo), &photo);
    type(&window, "2\t");
    return window;
}

TEST(slide_menu_offers_played_photos_at_any_size)
{
    for (int upright = 0; upright < 2; upright++) {
        Window window = open_with_photo(upright ? 40 : 80, 26);
        click_on(&window, "4x3");
        CHECK_SHOWS(&window, "Photo 1");
        type(&window, "\r");
        CHECK(shows(&window, "4×3") && shows(&window, "Your photo"));
        window_close(&window);
    }
}

/* The same wherever the tiles are. */
static uint64_t sum_of_colours(const Window *window)
{
    const Canvas *canvas = &window->app->canvas;
    uint64_t sum = 0;
    for (const Cell *cell = canvas->cells; cell < canvas->cells + canvas->width * canvas->height;
         cell++)
        if (cell->flags & CELL_EXACT)
            sum += cell->exact_bg.red + cell->exact_bg.green + cell->exact_bg.blue;
    return sum;
}

TEST(slide_photo_is_posterized_in_motion_and_whole_at_rest)
{
    Window window = open_with_photo(80, 24);
    app_set_caps(
        window.app,
        (TermCaps){.depth = DEPTH_256, .unicode = true, .half_blocks = true, .true_colour = true});
    type(&window, "\r");
    let_pass(&window, 2000);
    uint64_t at_rest = sum_of_colours(&window);
    type(&window, "wsws");
    let_pass(&window, 200);
    CHECK(sum_of_colours(&window) != at_rest);
    CHECK(app_draw(window.app).wake <= window.app->now + 200);
    let_pass(&window, 500);
    CHECK(sum_of_colours(&window) == at_rest);
    window_close(&window);
}
