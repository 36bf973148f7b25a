#include "base/assets.h"
#include "check.h"
#include "games/registry.h"
#include "games/slide/view/picture.h"
#include "games/slide/view/view.h"
#include "gfx/mosaic.h"
#include "scratch.h"
#include "window.h"

enum { RED = 196, BLUE = 21 };

static TermCaps caps_of(GlyphSet set, Depth depth, bool half_blocks)
{
    TermCaps caps = {.set = set, .depth = depth, .unicode = true, .half_blocks = half_blocks};
    caps_prepare(&caps);
    return caps;
}

TEST(slide_picture_shapes_land_where_the_text_says)
{
    const char *text =
        "\xEF\xBB\xBFTitle: 猫\r\ncolour: 21 22\r\npolygon: 0,0 120,0 120,120 0,120\r\n"
        "mirror: YES\r\nCOLOR : 196\r\nellipse: 20 x 40  20 , 60\r\n"
        "mirror: no\r\ndots: 231\r\nline: 1 0,5 60,5";
    Bitmap bitmap;
    PictureInfo info;
    Error error;
    bitmap_init(&bitmap, 30, 15, COLOUR_BLACK);
    CHECK(picture_read(span_of(text), &bitmap, &info, &error));
    CHECK_TEXT(info.title, "猫");
    for (int y = 0; y < PICTURE_SIDE; y++) {
        for (int x = 0; x < PICTURE_SIDE; x++) {
            double reach = hypot((fabs(x + 0.5 - 60) - 40) / 10, (y + 0.5 - 60) / 20);
            if (fabs(reach - 1) > 0.02)
                CHECK_INT(*bitmap_pixel(&bitmap, x, y), reach < 1 ? RED : y < 60 ? 21 : 22);
        }
    }
    CHECK_INT(*bitmap_dot(&bitmap, 30, 5), COLOUR_WHITE);
    CHECK_INT(*bitmap_dot(&bitmap, 90, 5), 0);
    bitmap_free(&bitmap);
}

TEST(slide_picture_errors_give_the_line_and_cause)
{
    static const char *const cases[][2] = {
        {"\ntitle: x", "no shapes"},
        {"\npolygon: 0,0 9,0 9,9", "colour"},
        {"\ncolour: 7", "16"},
        {"colour: 16\ncurve: 0,0 9,9", "3 points"},
        {"colour: 16\nline: 2 0,0", "2 points"},
        {"colour: 16\nellipse: 4x4 0,121", "120"},
        {"colour: 16\nstar: 1,1", "star"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        PictureInfo info;
        Error error;
        CHECK(!picture_read(span_of(cases[i][0]), NULL, &info, &error));
        if (error.line != 2 || !strstr(error.cause, cases[i][1]))
            FAIL("%s: line %d: %s", cases[i][0], error.line, error.cause);
    }
}

/* The block elements, as Unicode describes them. */
static bool glyph_covers(uint32_t code, int x, int y)
{
    bool left = x < 2, top = y < 4;
    if (code >= U'▁' && code <= U'▇')
        return 8 - y <= (int)(code - U'▁' + 1);
    if (code >= U'▉' && code <= U'▏')
        return 2 * (x + 1) <= (int)(U'▏' - code + 1);
    return (left && top && (code == U'▘' || code == U'▚')) || (!left && top && code == U'▝') ||
           (left && !top && code == U'▖') || (!left && !top && (code == U'▗' || code == U'▚'));
}

TEST(slide_a_cell_that_a_block_can_show_is_shown_exactly)
{
    TermCaps caps = caps_of(GLYPHS_BRAILLE, DEPTH_256, true);
    Bitmap bitmap;
    Canvas canvas;
    bitmap_init(&bitmap, 1, 1, 0);
    canvas_init(&canvas, 1, 1);
    for (int block = 0; block < MOSAIC_BLOCKS; block++) {
        for (int i = 0; i < 32; i++)
            bitmap.pixels[i] = glyph_covers(mosaic_blocks[block].code, i % 4, i / 4) ? RED : BLUE;
        blit_whole(&canvas, 0, 0, &bitmap, &caps);
        Glyph glyph = glyph_encode(&caps, &canvas, 0, 0);
        for (int i = 0; i < 32; i++)
            CHECK_INT(glyph_covers(glyph.code, i % 4, i / 4) ? glyph.fg : glyph.bg,
                      bitmap.pixels[i]);
    }
    bitmap_free(&bitmap);
    canvas_free(&canvas);
}

TEST(slide_a_blit_turns_clockwise_about_its_centre)
{
    Bitmap bitmap;
    Canvas canvas;
    bitmap_init(&bitmap, 8, 2, BLUE);
    bitmap_fill(&bitmap, (Rect){0, 0, 16, 16}, RED);
    canvas_init(&canvas, 8, 4);
    canvas_fill(&canvas, canvas_rect(&canvas), COLOUR_BACKGROUND);
    blit_draw(&canvas, (Blit){&bitmap, &(TermCaps){0}, {0, 0, 32, 16}, {8, 8}, M_PI / 2});
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 8; x++)
            CHECK_INT(canvas_cell(&canvas, x, y)->bg, x < 2 || x > 5 ? COLOUR_BACKGROUND
                                                      : y < 2        ? RED
                                                                     : BLUE);
    bitmap_free(&bitmap);
    canvas_free(&canvas);
}

static bool font_has(const TermCaps *caps, uint32_t code)
{
    if (caps->set == GLYPHS_ASCII)
        return code >= ' ' && code <= '~';
    for (const uint32_t *at = caps->half_blocks ? U" ·░▒█▓▄▌" : U" ·░▒█"; *at; at++)
        if (*at == code)
            return true;
    return false;
}

TEST(slide_pictures_keep_to_the_glyphs_that_a_font_has)
{
    Canvas canvas;
    canvas_init(&canvas, 42, 21);
    for (int i = 0; i < picture_asset_count; i++) {
        tile_cache_draw_picture(&(Slide){.picture = i}, NULL, &(TermCaps){.octants = true}, &canvas,
                                canvas_rect(&canvas));
        for (int kind = 0; kind < 12; kind++) {
            TermCaps caps =
                caps_of(kind % 2 ? GLYPHS_ASCII : GLYPHS_BLOCKS, (Depth)(kind / 2 % 3), kind / 6);
            for (int cell = 0; cell < 42 * 21; cell++)
                CHECK(font_has(&caps, glyph_encode(&caps, &canvas, cell % 42, cell / 42).code));
        }
    }
    canvas_free(&canvas);
}

static int count_alike(const Slide *game, const Photo *photo)
{
    TermCaps caps = caps_of(GLYPHS_BRAILLE, DEPTH_256, true);
    TileCache cache;
    int count = 0;
    tile_cache_init(&cache, game, photo, &caps, (Rect){0, 0, 55, 22});
    for (int cell = 0; cell < TILES_CELLS_MAX; cell++)
        count += cache.alike[cell];
    tile_cache_free(&cache);
    return count;
}

TEST(slide_a_cached_tile_matches_an_uncached_one)
{
    Slide game = {.tiles = tiles_new(4, 3, HOME_TOP_RIGHT)};
    for (GlyphSet set = 0; set < GLYPHS_COUNT; set++) {
        TermCaps caps = caps_of(set, DEPTH_256, true);
        TileCache cache;
        Canvas uncached;
        canvas_init(&uncached, 55, 22);
        canvas_fill(&uncached, canvas_rect(&uncached), COLOUR_BACKGROUND);
        tile_cache_init(&cache, &game, NULL, &caps, canvas_rect(&uncached));
        for (int cell = 0; cell < tiles_cells(&game.tiles); cell++)
            blit_draw(&uncached, tile_cache_blit(&cache, cell, tile_cache_position(&cache, cell)));
        for (int y = 0; y < cache.board.height; y++) {
            for (int x = 0; x < cache.board.width; x++) {
                const Cell *kept = canvas_cell(&cache.seamed, x, y);
                const Cell *fresh = canvas_cell(&uncached, cache.board.x + x, cache.board.y + y);
                CHECK(kept->shape == fresh->shape && kept->bg == fresh->bg);
            }
        }
        tile_cache_free(&cache);
        canvas_free(&uncached);
    }
}

TEST(slide_no_two_tiles_of_a_built_in_picture_look_alike)
{
    CHECK(picture_asset_count >= 9);
    for (int side = 3; side <= 4; side++) {
        for (int i = 0; i < picture_asset_count; i++) {
            Slide game = {.tiles = tiles_new(side, side, HOME_TOP_RIGHT), .picture = i};
            if (count_alike(&game, NULL))
                FAIL("%s has tiles that look alike at %dx%d", picture_assets[i].name, side, side);
        }
    }
}

TEST(slide_blank_tiles_of_a_photo_are_found_alike)
{
    Slide game = {.tiles = tiles_new(3, 3, HOME_TOP_RIGHT), .art = ART_PHOTO};
    Photo photo;
    photo_init(&photo, 90, 90);
    for (int y = 30; y < 60; y++)
        memset(photo_pixel(&photo, 30, y), 255, 30UL * PHOTO_CHANNELS);
    CHECK_INT(count_alike(&game, &photo), 7);
    photo_free(&photo);
}

/* Plays to the end in the smallest window, where everything is tightest. */
static void watch_it_solved(const char *setup, TermCaps caps)
{
    Run run;
    Canvas canvas;
    ViewConfig config = {.caps = caps};
    Rect area = {0, 1, 60, 18};
    test_open(&run, &slide_rules, 3, setup);
    canvas_init(&canvas, 60, 20);
    canvas_clip(&canvas, area);
    ViewContext context = {.game = &slide_game, .config = &config, .run = &run, .watched = true};
    view_open(&context);
    context.now = strstr(setup, "numbers") ? 200 : 700; /* in the midst of the shuffle */
    CHECK_INT(slide_game.draw(context.view, &canvas, area), 0);
    context.now = 2000;
    CHECK_INT(slide_game.draw(context.view, &canvas, area), NEVER);

    static Solution solution;
    solver_quick(&((const Slide *)run.state)->tiles, &solution);
    for (int i = 0; i < solution.length; i++)
        CHECK(run_play(&run, slide_move(solution.moves[i], 1)));
    for (; slide_game.draw(context.view, &canvas, area) != NEVER; context.now += 450)
        CHECK(context.now < 6000);
    view_close(&context);
    canvas_free(&canvas);
    run_close(&run);
}

TEST(slide_every_size_draws_and_comes_to_rest)
{
    static const char *const arts[] = {"", "numbers: yes", "photo: 1"};
    for (int size = 0; size < 49; size++) {
        char setup[64];
        snprintf(setup, sizeof setup, "size: %dx%d\n%s", 2 + size % 7, 2 + size / 7,
                 arts[size / 2 % 3]);
        watch_it_solved(setup, caps_of((GlyphSet)(size % 3), (Depth)(size / 5 % 3), size % 4));
    }
}

static int count_numbers(const Window *window)
{
    const Canvas *canvas = &window->app->canvas;
    int count = 0;
    free(screen_text(window));
    for (int y = 1; y < canvas->height - 2; y++) {
        for (int x = 1; x < side_panel_rect(canvas_rect(canvas)).x; x++) {
            const Cell *cell = canvas_cell(canvas, x, y);
            count += cell->texture == TEXTURE_TEXT && cell->code <= '9' &&
                     cell[-1].texture != TEXTURE_TEXT;
        }
    }
    return count;
}

TEST(slide_small_tiles_number_one_row_until_all_are_asked_for)
{
    Window window = window_open(80, 24, "2+++++++\r");
    let_pass(&window, 2000);
    CHECK(shows(&window, "8×8"));
    CHECK_INT(count_numbers(&window), 8);
    type(&window, "n");
    CHECK_INT(count_numbers(&window), 63);
    window_close(&window);
}

TEST(slide_a_black_photo_leaves_the_gap_visible)
{
    Slide game = {.tiles = tiles_new(3, 3, HOME_TOP_RIGHT), .art = ART_PHOTO};
    TermCaps caps = caps_of(GLYPHS_BRAILLE, DEPTH_256, true);
    for (int level = 0; level <= 200; level += 200) {
        Photo photo;
        TileCache cache;
        photo_init(&photo, 1, 1);
        memset(photo.samples, level, PHOTO_CHANNELS);
        tile_cache_init(&cache, &game, &photo, &caps, (Rect){0, 0, 55, 22});
        CHECK(abs(colour_luma(cache.seam_colour) - level) > DARK_LUMA);
        tile_cache_free(&cache);
        photo_free(&photo);
    }
}

TEST(slide_a_card_with_a_long_name_shows_progress_beside_it)
{
    Path folder = scratch_make();
    Account account = test_account(&folder);
    Window window = window_open_for(&account, &(Overrides){0}, "2dddd\rwasd");
    window_quit(&window);
    window = window_open_for(&account, &(Overrides){0}, "2");
    CHECK(shows(&window, "Lighthouse …") && !shows(&window, "resume"));
    window_close(&window);
}
