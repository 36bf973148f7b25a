#include "games/slide/view/view.h"

#include "games/slide/view/controls.h"
#include "games/slide/view/draw_board.h"
#include "games/slide/view/picture.h"
#include "games/slide/view/review_page.h"
#include "games/slide/view/side_panel.h"
#include "games/slide/view/times.h"

/* In milliseconds. */
enum { MOVE_TIME = 110, SHUFFLE_DELAY = 450, SHUFFLE_TIME = 800, FILL_TIME = 500, JOIN_TIME = 700 };
enum { REST_TIME = 400, SPARK_LIFE_MIN = 500, SPARK_LIFE_MAX = 900 };
enum { SPARKS = 90 };

static void load_title_and_photo(SlideView *view)
{
    const ViewConfig *config = view->context->config;
    const Slide *game = view->game;
    picture_title(game->picture, view->title);
    if (game->art == ART_NUMBERS)
        snprintf(view->title, sizeof view->title, game->scrambled ? "Scramble" : "Numbers");
    if (game->art != ART_PHOTO)
        return;
    bool found =
        config->find_photo && config->find_photo(config->photo_library, game->photo, &view->photo);
    snprintf(view->title, sizeof view->title, found ? "Your photo" : "The photo is gone");
}

void slide_view_open(void *arg, ViewContext *context)
{
    SlideView *view = arg;
    view->context = context;
    view->game = context->run->state;
    view->last_tiles = view->game->tiles;
    load_title_and_photo(view);
    view->win_started = view->game->solved;
    view->fill_progress = view->join_progress = view->game->solved;
    for (int cell = 0; cell < tiles_cells(&view->last_tiles); cell++)
        view->shown[view->last_tiles.at[cell]] = cell_position(cell, view->last_tiles.width);

    bool numbers = view->game->art == ART_NUMBERS;
    view->shuffle_progress = view->game->moves > 0 || view_is_calm(view->context->config);
    tweens_advance(&view->tweens, context->now);
    if (view->shuffle_progress == 0)
        tweens_start(&view->tweens,
                     (Tween){&view->shuffle_progress, 1, numbers ? SHUFFLE_TIME / 2 : SHUFFLE_TIME,
                             numbers ? 0 : SHUFFLE_DELAY, EASE_LINEAR});
}

void slide_view_close(void *arg)
{
    SlideView *view = arg;
    hint_stop(&view->hint);
    review_free(&view->review);
    tile_cache_free(&view->cache);
    canvas_free(&view->preview);
    photo_free(&view->photo);
}

static void lay_out(SlideView *view, Rect area)
{
    const Photo *photo = view->photo.samples ? &view->photo : NULL;
    view->area = area;
    Rect room = rect_inset(view->board_area, 1, area.height / 30);
    tile_cache_free(&view->cache);
    tile_cache_init(&view->cache, view->game, photo, &view->context->config->caps, room);
    if (view->game->art == ART_NUMBERS)
        return;
    room = slide_panel_preview_room(view);
    view->preview_box = tile_cache_fit(view->game, photo, room, 1, 1);
    view->preview_box.y = is_upright(area) ? view->preview_box.y : room.y;
    canvas_free(&view->preview);
    canvas_init(&view->preview, view->preview_box.width, view->preview_box.height);
    tile_cache_draw_picture(view->game, photo, &view->cache.caps, &view->preview,
                            canvas_rect(&view->preview));
}

/* Sparks start at the board's edge as the highlight passes. Lengths are in board widths. */
static void add_sparks(SlideView *view)
{
    static const Colour colours[] = {231, 228, 220, 213, 219, 123};
    double height = 2.0 * view->cache.board.height / view->cache.board.width;
    Rng rng = {(uint64_t)view->context->now};
    for (int i = 0; i < SPARKS; i++) {
        double along = rng_real(&rng, 0, 1), side = i % 2, reach = rng_real(&rng, 0.1, 0.4);
        Vec from = i % 4 < 2 ? (Vec){side, along} : (Vec){along, side};
        Vec out = vec_scale(vec_sub(from, (Vec){0.5, 0.6}), reach);
        particles_add(&view->sparks,
                      (Particle){.from = {from.x, from.y * height},
                                 .to = {from.x + out.x, (from.y + out.y) * height},
                                 .fall = 0.1,
                                 .size = 0.025,
                                 .born = view->context->now + FILL_TIME +
                                         (Millis)((from.x + from.y) / 2 * JOIN_TIME),
                                 .life = rng_between(&rng, SPARK_LIFE_MIN, SPARK_LIFE_MAX),
                                 .colour = colours[i % COUNT(colours)]});
    }
}

static void start_win_animation(SlideView *view)
{
    view->win_started = true;
    view->peeking = view->listing = false;
    tweens_start(&view->tweens, (Tween){&view->fill_progress, 1, FILL_TIME, MOVE_TIME / 2});
    tweens_start(&view->tweens,
                 (Tween){&view->join_progress, 1, JOIN_TIME, FILL_TIME, EASE_LINEAR});
    if (!view_is_calm(view->context->config))
        add_sparks(view);
    hint_stop(&view->hint);
    if (!view->context->watched && solver_can_prove(&view->game->start))
        hint_solve_start(&view->hint, &view->game->start);
}

static void animate_changes(SlideView *view)
{
    const Tiles *tiles =
        view->reviewing ? &view->review.steps[view->review_step].tiles : &view->game->tiles;
    for (int cell = 0; cell < tiles_cells(tiles); cell++) {
        if (tiles->at[cell] == view->last_tiles.at[cell] || cell == tiles->gap)
            continue;
        tweens_start_vec(&view->tweens, &view->shown[tiles->at[cell]],
                         tile_cache_position(&view->cache, cell),
                         (Tween){.duration = MOVE_TIME, .delay = TWEEN_HEAD_START});
        if (view->photo.samples) {
            view->posterized[tiles->at[cell]] = true;
            view->rest_at = view->context->now + REST_TIME;
        }
    }
    view->last_tiles = *tiles;
    if (view->game->moves > 0 || view->game->hints > 0) {
        tweens_stop(&view->tweens, &view->shuffle_progress);
        view->shuffle_progress = 1;
    }
    if (view->game->solved && !view->win_started)
        start_win_animation(view);
}

/* Returns how soon the board will be at rest. */
static Millis sharpen_at_rest(SlideView *view)
{
    Millis left = view->rest_at - view->context->now;
    if (left > 0 && !view->game->solved)
        return left;
    memset(view->posterized, 0, sizeof view->posterized);
    return NEVER;
}

Millis slide_view_draw(void *arg, Canvas *canvas, Rect area)
{
    SlideView *view = arg;
    Millis now = view->context->now;
    canvas_fill(canvas, area, COLOUR_BACKGROUND);
    view->board_area = area;
    view->panel = label_side_panel(canvas, &view->board_area);
    if (area.width != view->area.width || area.height != view->area.height ||
        !caps_equal(&view->cache.caps, &view->context->config->caps))
        lay_out(view, area);

    Millis delay = hint_advance(&view->hint, view->context->run, now);
    view->context->wants_hover = slide_follows_hover(view);
    /* A gliding tile would lag behind the pointer. */
    view->tweens.instant =
        view_is_calm(view->context->config) || (view->context->wants_hover && !view->game->solved);
    tweens_advance(&view->tweens, now);
    animate_changes(view);
    delay = time_min(delay, time_min(sharpen_at_rest(view), review_page_update(view)));

    (view->reviewing ? review_page_draw_panel : slide_panel_draw)(view, canvas);
    Rect outer = canvas_clip(canvas, view->board_area), board = view->cache.board;
    if (view->listing)
        times_draw_recent(&view->context->record, canvas, rect_inset(view->board_area, 2, 1));
    else
        slide_board_draw(view, canvas);
    bool sparks = particles_draw(&view->sparks, canvas, now,
                                 (Vec){board.x * CELL_WIDTH, board.y * CELL_HEIGHT},
                                 board.width * CELL_WIDTH);
    canvas->clip = outer;
    return sparks || view->tweens.count > 0 ? 0 : time_min(delay, times_until_tick(view));
}
