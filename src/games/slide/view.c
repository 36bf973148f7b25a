#include "games/slide/view.h"

#include "games/slide/panel.h"
#include "games/slide/picture.h"

enum { GLIDE_TIME = 110, DEAL_DELAY = 450, DEAL_TIME = 800, FILL_TIME = 500, SEAL_TIME = 700 };
enum { SPARKS = 90, PLAIN_CELLS_MAX = 16, SECOND = 1000 };

static bool is_calm(const SlideView *view)
{
    return view->stage->venue->reduced_motion || view->stage->venue->behind;
}

static void find_subject(SlideView *view)
{
    const Venue *venue = view->stage->venue;
    const Slide *game = view->game;
    picture_title(game->picture, view->title);
    if (game->face == FACE_NUMBERS)
        snprintf(view->title, sizeof view->title, game->scrambled ? "Scramble" : "Numbers");
    if (game->face != FACE_PHOTO)
        return;
    bool found = venue->find_photo && venue->find_photo(venue->album, game->photo, &view->photo);
    snprintf(view->title, sizeof view->title, found ? "Your photo" : "The photo is gone");
}

void slide_view_open(void *context, Stage *stage)
{
    SlideView *view = context;
    view->stage = stage;
    view->game = stage->run->state;
    view->seen = view->game->tiles;
    find_subject(view);
    view->celebrated = view->game->solved;
    view->filled = view->sealed = view->game->solved;
    for (int cell = 0; cell < tiles_cells(&view->seen); cell++) {
        int row = cell / view->seen.width;
        view->shown[view->seen.at[cell]] = (Vec){cell % view->seen.width, row};
    }

    bool numbers = view->game->face == FACE_NUMBERS;
    view->dealt = view->game->moves > 0 || is_calm(view);
    tweens_advance(&view->tweens, stage->now);
    if (view->dealt == 0)
        tweens_start(&view->tweens, (Tween){&view->dealt, 1, numbers ? DEAL_TIME / 2 : DEAL_TIME,
                                            numbers ? 0 : DEAL_DELAY, EASE_LINEAR});
}

void slide_view_close(void *context)
{
    SlideView *view = context;
    coach_stop(&view->coach);
    sheet_free(&view->sheet);
    canvas_free(&view->thumbnail);
    photo_free(&view->photo);
}

static void lay_out(SlideView *view, Rect area)
{
    Subject subject = {view->game, view->photo.samples ? &view->photo : NULL};
    view->area = area;
    view->set = view->stage->venue->look.set;
    view->depth = view->stage->venue->look.depth;
    Rect room = rect_inset(view->field, 1, area.height / 30);
    sheet_free(&view->sheet);
    sheet_init(&view->sheet, subject, &view->stage->venue->look, room);
    if (view->game->face == FACE_NUMBERS)
        return;
    room = (Rect){view->panel.x, 0, view->panel.width, imax(view->panel.height - PANEL_ROWS, 1)};
    view->preview = subject_fit(subject, room, 1, 1);
    view->preview.y = view->panel.y + 2;
    canvas_free(&view->thumbnail);
    canvas_init(&view->thumbnail, view->preview.width, view->preview.height);
    subject_draw(subject, &view->thumbnail, canvas_rect(&view->thumbnail));
}

/* Sparks leave the board's rim as the wave of light passes. They count in board widths. */
static void throw_sparks(SlideView *view)
{
    static const Colour colours[] = {231, 228, 220, 213, 219, 123};
    double height = 2.0 * view->sheet.board.height / view->sheet.board.width;
    Rng rng = {(uint64_t)view->stage->now};
    for (int i = 0; i < SPARKS; i++) {
        double along = rng_real(&rng, 0, 1), side = i % 2, reach = rng_real(&rng, 0.1, 0.4);
        Vec from = i % 4 < 2 ? (Vec){side, along} : (Vec){along, side};
        Vec out = vec_scale(vec_sub(from, (Vec){0.5, 0.6}), reach);
        particles_add(&view->sparks, (Particle){.from = {from.x, from.y * height},
                                                .to = {from.x + out.x, (from.y + out.y) * height},
                                                .fall = 0.1,
                                                .size = 0.025,
                                                .born = view->stage->now + FILL_TIME +
                                                        (Millis)((from.x + from.y) / 2 * SEAL_TIME),
                                                .life = rng_between(&rng, 500, 900),
                                                .colour = colours[i % COUNT(colours)]});
    }
}

static void celebrate(SlideView *view)
{
    view->celebrated = true;
    view->peeking = false;
    tweens_start(&view->tweens, (Tween){&view->filled, 1, FILL_TIME, GLIDE_TIME / 2});
    tweens_start(&view->tweens, (Tween){&view->sealed, 1, SEAL_TIME, FILL_TIME, EASE_LINEAR});
    if (!is_calm(view))
        throw_sparks(view);
    coach_stop(&view->coach);
    if (!view->stage->watched && solver_can_prove(&view->game->start))
        coach_judge(&view->coach, &view->game->start);
}

static void follow_state(SlideView *view)
{
    const Tiles *tiles = &view->game->tiles;
    for (int cell = 0; cell < tiles_cells(tiles); cell++) {
        if (tiles->at[cell] == view->seen.at[cell] || cell == tiles->gap)
            continue;
        Vec *shown = &view->shown[tiles->at[cell]], to = sheet_spot(&view->sheet, cell);
        tweens_start(&view->tweens, (Tween){&shown->x, to.x, GLIDE_TIME, TWEEN_HEAD_START});
        tweens_start(&view->tweens, (Tween){&shown->y, to.y, GLIDE_TIME, TWEEN_HEAD_START});
    }
    view->seen = *tiles;
    if (view->stage->run->count > 0 && view->game->moves + view->game->hints > 0) {
        tweens_stop(&view->tweens, &view->dealt);
        view->dealt = 1;
    }
    if (view->game->solved && !view->celebrated)
        celebrate(view);
}

/* The part of a tile's place that is not seam. */
static Rect face_of(const Sheet *sheet, Vec at)
{
    Rect place = sheet_place(sheet, at);
    place.width -= sheet->seam_width / CELL_PIXELS_WIDE;
    place.height -= sheet->seam_height / CELL_PIXELS_HIGH;
    return place;
}

static void draw_number(const SlideView *view, Canvas *canvas, int tile, Vec at, bool at_home)
{
    Rect face = face_of(&view->sheet, at);
    bool alone = view->game->face == FACE_NUMBERS;
    if (alone) {
        face.x += (face.width - 1 - (tile > 9)) / 2;
        face.y += (face.height - 1) / 2;
    }
    if (!rect_holds(canvas->clip, face.x, face.y))
        return;
    Colour under = canvas_cell(canvas, face.x, face.y)->paper;
    Style style = {.ink = alone || colour_luma(under) > 128 ? COLOUR_BLACK : COLOUR_WHITE,
                   .paper = under,
                   .bold = true};
    if (!alone && view->depth != DEPTH_256)
        style = (Style){.ink = COLOUR_WHITE, .paper = COLOUR_BLACK, .bold = true};
    char text[8];
    snprintf(text, sizeof text, "%d", tile);
    label_draw(canvas, face.x, face.y, at_home || alone ? style : STYLE_CHIP(COLOUR_GOLD), text);
}

static bool shows_number(const SlideView *view, int home)
{
    if (view->game->face == FACE_NUMBERS)
        return !view->sheet.lettered;
    bool usual = tiles_cells(&view->seen) > PLAIN_CELLS_MAX || view->depth != DEPTH_256 ||
                 view->set == GLYPHS_ASCII;
    return !view->game->solved && (usual != view->renumbered || view->sheet.alike[home]);
}

static void draw_tiles(const SlideView *view, Canvas *canvas)
{
    const Tiles *tiles = &view->game->tiles;
    for (int cell = 0; cell < tiles_cells(tiles); cell++) {
        int tile = tiles->at[cell], home = tiles_home_of(tiles, tile);
        if (cell == tiles->gap)
            continue;
        sheet_draw_tile(&view->sheet, canvas, home, view->shown[tile]);
        if (shows_number(view, home))
            draw_number(view, canvas, tile, view->shown[tile], cell == home);
    }
}

/* Each tile leaves a little after the last, and makes one turn on its way. */
static void draw_deal(const SlideView *view, Canvas *canvas)
{
    const Tiles *tiles = &view->game->tiles;
    for (int tile = 0; tile < tiles_cells(tiles); tile++) {
        int home = tiles_home_of(tiles, tile);
        double part = ease(EASE_IN_OUT, view->dealt * 1.3 - 0.3 * tile / tiles_cells(tiles));
        Vec from = sheet_spot(&view->sheet, home), to = tile ? view->shown[tile] : from;
        Vec at = {lerp(from.x, to.x, part), lerp(from.y, to.y, part)};
        Patch patch = sheet_patch(&view->sheet, home, at);
        patch.angle = part * (tile % 2 ? 2 : -2) * M_PI;
        patch.shrink = tile ? 0.35 * sin(part * M_PI) : part;
        if (tile || view->game->face != FACE_NUMBERS)
            patch_draw(canvas, patch);
    }
}

static void draw_missing_tile(const SlideView *view, Canvas *canvas)
{
    const Sheet *sheet = &view->sheet;
    int home = view->game->tiles.home;
    Vec at = sheet_spot(sheet, home);
    Patch patch = sheet_patch(sheet, home, at);
    patch.angle = (view->filled - 1) * M_PI;
    patch.shrink = 1 - view->filled;
    Rect outer = canvas_clip(canvas, sheet_place(sheet, at));
    patch_draw(canvas, patch);
    if (view->filled < 1)
        patch_tint(canvas, canvas->clip, COLOUR_GROUND, 1 - view->filled);
    canvas->clip = outer;
    if (view->filled == 1 && shows_number(view, home))
        draw_number(view, canvas, home + 1, at, true);
}

/* A slanting band of light crosses the board, and behind it the picture is whole. */
static void draw_seal(const SlideView *view, Canvas *canvas)
{
    Rect board = view->sheet.board, outer = canvas->clip;
    int band = board.width / 8 + 1;
    int front = iround(view->sealed * (board.width + 2 * board.height + 2 * band));
    for (int y = 0; y < board.height; y++, front -= 2) {
        canvas_clip(canvas, rect_overlap(board, (Rect){board.x, board.y + y, front, 1}));
        if (view->game->face != FACE_NUMBERS)
            canvas_copy(canvas, board.x, board.y, &view->sheet.whole);
        patch_tint(canvas, (Rect){board.x + front - band, board.y + y, band, 1}, COLOUR_WHITE, 0.7);
        patch_tint(canvas, (Rect){board.x + front - 2 * band, board.y + y, band, 1}, COLOUR_WHITE,
                   0.3);
        canvas->clip = outer;
    }
}

static void draw_hint(const SlideView *view, Canvas *canvas)
{
    static const char *const arrows[SLIDE_WAYS] = {" ← ", " → ", " ↑ ", " ↓ "};
    const Tiles *tiles = &view->game->tiles;
    SlideWay way = view->coach.plan.moves[0];
    int cell = tiles_mover(tiles, way);
    if (cell < 0)
        return;
    Rect face = face_of(&view->sheet, view->shown[tiles->at[cell]]);
    if (face.width > 5 && face.height > 2)
        label_frame(canvas, face, COLOUR_WHITE);

    /* The arrow sits on the edge that leads. */
    int x = way == SLIDE_LEFT ? 0 : (face.width - 3) / (way == SLIDE_RIGHT ? 1 : 2);
    int y = way == SLIDE_UP ? 0 : (face.height - 1) / (way == SLIDE_DOWN ? 1 : 2);
    label_draw(canvas, face.x + x, face.y + y, STYLE_CHIP(SLIDE_ACCENT), arrows[way]);
}

static void draw_board(const SlideView *view, Canvas *canvas)
{
    const Sheet *sheet = &view->sheet;
    if (view->peeking || (view->dealt == 0 && view->game->face != FACE_NUMBERS)) {
        canvas_copy(canvas, sheet->board.x, sheet->board.y, &sheet->whole);
    } else if (view->dealt < 1) {
        draw_deal(view, canvas);
    } else if (view->game->solved) {
        draw_tiles(view, canvas);
        draw_missing_tile(view, canvas);
        draw_seal(view, canvas);
    } else {
        Rect gap = face_of(sheet, sheet_spot(sheet, view->game->tiles.gap));
        label_draw(canvas, gap.x + (gap.width - 1) / 2, gap.y + (gap.height - 1) / 2,
                   (Style){.ink = COLOUR_MUTED}, "·");
        draw_tiles(view, canvas);
        if (view->coach.task == COACH_POINTING && !coach_is_thinking(&view->coach))
            draw_hint(view, canvas);
    }
}

static Millis until_next_second(const SlideView *view)
{
    const Run *run = view->stage->run;
    return run->count > 0 && !view->game->solved ? SECOND - run->elapsed % SECOND : NEVER;
}

Millis slide_view_draw(void *context, Canvas *canvas, Rect area)
{
    SlideView *view = context;
    Millis now = view->stage->now;
    canvas_fill(canvas, area, COLOUR_GROUND);
    view->field = area;
    view->panel = label_side_panel(canvas, &view->field);
    if (area.width != view->area.width || area.height != view->area.height ||
        view->set != view->stage->venue->look.set || view->depth != view->stage->venue->look.depth)
        lay_out(view, area);

    Millis delay = coach_advance(&view->coach, view->stage->run, now);
    view->tweens.instant = is_calm(view);
    tweens_advance(&view->tweens, now);
    follow_state(view);

    slide_panel_draw(view, canvas);
    Rect outer = canvas_clip(canvas, view->field), board = view->sheet.board;
    draw_board(view, canvas);
    bool sparks = particles_draw(&view->sparks, canvas, now,
                                 (Vec){board.x * CELL_WIDTH, board.y * CELL_HEIGHT},
                                 board.width * CELL_WIDTH);
    canvas->clip = outer;
    return sparks || view->tweens.count > 0 ? 0 : sooner(delay, until_next_second(view));
}
