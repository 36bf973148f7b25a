#include "games/slide/view/draw_board.h"

#include "games/slide/view/review_page.h"

enum { UNNUMBERED_CELLS_MAX = 16, ARROW_WIDTH = 3, OUTLINE_WIDTH_MIN = 8, OUTLINE_HEIGHT_MIN = 3 };
enum { SMALL_TILE_CELLS = 24 }; /* on tiles of fewer, a number each would hide the picture */

#define SHUFFLE_STAGGER 0.3 /* the last tile's delay, as a fraction of one tile's flight */

/* A tile's cells without its seam. */
static Rect inner_rect(const TileCache *cache, Vec at)
{
    Rect place = tile_cache_rect(cache, at);
    place.width -= cache->seam_width / CELL_PIXELS_WIDE;
    place.height -= cache->seam_height / CELL_PIXELS_HIGH;
    return place;
}

static void draw_number(const SlideView *view, Canvas *canvas, int tile, Vec at, bool at_home)
{
    Rect box = inner_rect(&view->cache, at);
    bool no_picture = view->game->art == ART_NUMBERS;
    if (no_picture) {
        box.x += (box.width - 1 - (tile > 9)) / 2;
        box.y += (box.height - 1) / 2;
    }
    if (!rect_holds(canvas->clip, box.x, box.y))
        return;
    Colour under = canvas_cell(canvas, box.x, box.y)->bg;
    Style style = {
        .fg = no_picture ? COLOUR_BLACK : colour_contrasting(under), .bg = under, .bold = true};
    if (!no_picture && view->cache.caps.depth != DEPTH_256)
        style = (Style){.fg = COLOUR_WHITE, .bg = COLOUR_BLACK, .bold = true};
    char text[8];
    snprintf(text, sizeof text, "%d", tile);
    label_draw(canvas, box.x, box.y, at_home || no_picture ? style : STYLE_CHIP(COLOUR_GOLD), text);
}

/* How many rows lie between a cell and the edge that is solved first, which is far from the gap. */
static int rows_before(const Tiles *tiles, int cell)
{
    int row = cell / tiles->width;
    return imin(tiles->home < tiles->width ? tiles->height - 1 - row : row, tiles->height - 2);
}

/* The last two rows are solved together, and count as one. */
static int rows_solved(const Tiles *tiles)
{
    int solved = tiles->height;
    for (int cell = 0; cell < tiles_cells(tiles); cell++)
        if (tiles_home_of(tiles, tiles->at[cell]) != cell)
            solved = imin(solved, rows_before(tiles, cell));
    return solved;
}

static bool shows_number(const SlideView *view, int home, bool needed_next)
{
    const TileCache *cache = &view->cache;
    if (view->game->art == ART_NUMBERS)
        return !cache->has_numerals;
    if (view->game->solved)
        return false;
    bool legible = cache->caps.depth == DEPTH_256 && cache->caps.set != GLYPHS_ASCII;
    bool many = tiles_cells(&view->last_tiles) > UNNUMBERED_CELLS_MAX;
    if (legible && many && cache->columns * cache->rows < SMALL_TILE_CELLS)
        return needed_next || view->numbers_toggled;
    return (many || !legible) != view->numbers_toggled || cache->alike[home];
}

static void draw_tiles(const SlideView *view, Canvas *canvas)
{
    const Tiles *tiles = &view->last_tiles;
    int solved = rows_solved(tiles);
    for (int cell = 0; cell < tiles_cells(tiles); cell++) {
        int tile = tiles->at[cell], home = tiles_home_of(tiles, tile);
        if (cell == tiles->gap)
            continue;
        tile_cache_draw(&view->cache, canvas, home, view->shown[tile], view->posterized[tile]);
        if (shows_number(view, home, rows_before(tiles, home) == solved))
            draw_number(view, canvas, tile, view->shown[tile], cell == home);
    }
}

/* Each tile leaves a little after the last, and makes one turn on its way. */
static void draw_shuffle(const SlideView *view, Canvas *canvas)
{
    const Tiles *tiles = &view->game->tiles;
    for (int tile = 0; tile < tiles_cells(tiles); tile++) {
        int home = tiles_home_of(tiles, tile);
        double part = ease(EASE_IN_OUT, view->shuffle_progress * (1 + SHUFFLE_STAGGER) -
                                            SHUFFLE_STAGGER * tile / tiles_cells(tiles));
        Vec from = tile_cache_position(&view->cache, home), to = tile ? view->shown[tile] : from;
        if (tile && (part <= 0 || part >= 1)) {
            tile_cache_draw(&view->cache, canvas, home, part > 0 ? to : from, false);
            continue;
        }
        Blit blit = tile_cache_blit(&view->cache, home, vec_lerp(from, to, part));
        blit.angle = part * (tile % 2 ? 2 : -2) * M_PI;
        blit.shrink = tile ? 0.35 * sin(part * M_PI) : part;
        if (tile || view->game->art != ART_NUMBERS)
            blit_draw(canvas, blit);
    }
}

static void draw_missing_tile(const SlideView *view, Canvas *canvas)
{
    const TileCache *cache = &view->cache;
    int home = view->game->tiles.home;
    Vec at = tile_cache_position(cache, home);
    Blit blit = tile_cache_blit(cache, home, at);
    blit.angle = (view->fill_progress - 1) * M_PI;
    blit.shrink = 1 - view->fill_progress;
    Rect outer = canvas_clip(canvas, tile_cache_rect(cache, at));
    blit_draw(canvas, blit);
    if (view->fill_progress < 1)
        blit_tint(canvas, canvas->clip, cache->seam_colour, 1 - view->fill_progress);
    canvas->clip = outer;
    if (view->fill_progress == 1 && shows_number(view, home, false))
        draw_number(view, canvas, home + 1, at, true);
}

/* A diagonal highlight crosses the board, and behind it the picture has no seams. */
static void draw_join(const SlideView *view, Canvas *canvas)
{
    Rect board = view->cache.board, outer = canvas->clip;
    int band = board.width / 8 + 1;
    int front = iround(view->join_progress * (board.width + 2 * board.height + 2 * band));
    for (int y = 0; y < board.height; y++, front -= 2) {
        canvas_clip(canvas, rect_overlap(board, (Rect){board.x, board.y + y, front, 1}));
        if (view->game->art != ART_NUMBERS)
            canvas_copy(canvas, board.x, board.y, &view->cache.whole);
        blit_tint(canvas, (Rect){board.x + front - band, board.y + y, band, 1}, COLOUR_WHITE, 0.7);
        blit_tint(canvas, (Rect){board.x + front - 2 * band, board.y + y, band, 1}, COLOUR_WHITE,
                  0.3);
        canvas->clip = outer;
    }
}

/* Black where the picture is light, and white where it is dark. */
static void draw_outline(Canvas *canvas, Rect box)
{
    label_frame(canvas, box, COLOUR_WHITE);
    box = rect_overlap(box, canvas->clip);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Cell *cell = canvas_cell(canvas, x, y);
            if (cell->texture == TEXTURE_TEXT)
                cell->fg = colour_contrasting(cell->bg);
        }
    }
}

static void draw_arrow(const SlideView *view, Canvas *canvas, SlideDirection dir)
{
    const Tiles *tiles = &view->last_tiles;
    int cell = tiles_mover(tiles, dir);
    if (cell < 0)
        return;
    Rect box = inner_rect(&view->cache, view->shown[tiles->at[cell]]);
    box.height -= view->cache.seam_height == CELL_PIXELS_HIGH / 2; /* that row is half seam */
    /* The arrow is on the leading edge, or in the gap if it would hide the tile's number. */
    SlideDirection edge = dir;
    if (box.width >= OUTLINE_WIDTH_MIN && box.height >= OUTLINE_HEIGHT_MIN) {
        draw_outline(canvas, box);
    } else {
        box = inner_rect(&view->cache, tile_cache_position(&view->cache, tiles->gap));
        edge = slide_opposite(dir);
    }
    int x =
        edge == SLIDE_LEFT ? 0 : imax(box.width - ARROW_WIDTH, 0) / (edge == SLIDE_RIGHT ? 1 : 2);
    int y = edge == SLIDE_UP ? 0 : (box.height - 1) / (edge == SLIDE_DOWN ? 1 : 2);
    label_fit(canvas, (Rect){box.x + x, box.y + y, ARROW_WIDTH, 1},
              style_aligned(STYLE_CHIP(SLIDE_ACCENT), ALIGN_CENTRE), slide_arrow(dir));
}

/* Blank tiles in every cell, so that not even the gap shows. */
static void draw_hidden(const SlideView *view, Canvas *canvas)
{
    const TileCache *cache = &view->cache;
    for (int cell = 0; cell < tiles_cells(&view->last_tiles); cell++) {
        Rect place = tile_cache_rect(cache, tile_cache_position(cache, cell));
        canvas_fill(canvas, (Rect){place.x, place.y, place.width - 1, place.height - 1},
                    COLOUR_FAINT);
    }
}

void slide_board_draw(const SlideView *view, Canvas *canvas)
{
    const TileCache *cache = &view->cache;
    canvas_fill(canvas, cache->board, cache->seam_colour);
    if (view->context->stopped && !view->game->solved) {
        draw_hidden(view, canvas);
    } else if (view->peeking || (view->shuffle_progress == 0 && view->game->art != ART_NUMBERS)) {
        canvas_copy(canvas, cache->board.x, cache->board.y, &cache->whole);
    } else if (view->shuffle_progress < 1) {
        draw_shuffle(view, canvas);
    } else if (view->game->solved && !view->reviewing) {
        draw_tiles(view, canvas);
        draw_missing_tile(view, canvas);
        draw_join(view, canvas);
    } else {
        Rect gap = inner_rect(cache, tile_cache_position(cache, view->last_tiles.gap));
        label_draw(canvas, gap.x + (gap.width - 1) / 2, gap.y + (gap.height - 1) / 2,
                   (Style){.fg = COLOUR_MUTED}, "·");
        draw_tiles(view, canvas);
        if (view->hint.task == HINT_POINTING && !hint_is_solving(&view->hint))
            draw_arrow(view, canvas, view->hint.plan.moves[0]);
        if (view->reviewing && review_page_has_better_move(view))
            draw_arrow(view, canvas, view->review.steps[view->review_step].best);
    }
}
