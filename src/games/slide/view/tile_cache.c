#include "games/slide/view/tile_cache.h"

#include "games/slide/view/numerals.h"
#include "games/slide/view/picture.h"
#include "games/slide/view/posterize.h"

enum { CELL_ASPECT = CELL_HEIGHT / CELL_WIDTH, PROBES = 8 /* along each side of a tile */ };
enum { TILE_COLUMNS_MIN = 4, TILE_ROWS_MIN = 2 };

/* A photo is cropped to within these. */
#define ASPECT_MIN 0.66
#define ASPECT_MAX 1.8

static double aspect_ratio(const Slide *game, const Photo *photo)
{
    if (game->art == ART_NUMBERS)
        return (double)game->tiles.width / game->tiles.height;
    return photo ? clamp((double)photo->width / photo->height, ASPECT_MIN, ASPECT_MAX) : 1;
}

Rect tile_cache_fit(const Slide *game, const Photo *photo, Rect room, int across, int down)
{
    double columns_per_row = aspect_ratio(game, photo) * CELL_ASPECT * down / across;
    int widest = imax(room.width / across, 1);
    int rows = iclamp(iround(widest / columns_per_row), 1, imax(room.height / down, 1));
    int columns = iclamp(iround(rows * columns_per_row), 1, widest);
    /* A tile needs room for its number and a seam, even at the cost of its proportions. */
    if (across > 1) {
        columns = imax(columns, imin(TILE_COLUMNS_MIN, widest));
        rows = imax(rows, imin(TILE_ROWS_MIN, room.height / down));
    }
    return rect_centred(room, columns * across, rows * down);
}

static void paint_picture(const Slide *game, const Photo *photo, const TermCaps *caps,
                          Bitmap *bitmap)
{
    if (photo)
        photo_paint(photo, bitmap);
    else
        picture_paint(game->picture, bitmap);
    if (caps->set == GLYPHS_SOLID)
        bitmap_merge_dots(bitmap);
}

void tile_cache_draw_picture(const Slide *game, const Photo *photo, const TermCaps *caps,
                             Canvas *canvas, Rect box)
{
    Bitmap bitmap;
    bitmap_init(&bitmap, box.width, box.height, COLOUR_BACKGROUND);
    paint_picture(game, photo, caps, &bitmap);
    blit_whole(canvas, box.x, box.y, &bitmap, caps);
    bitmap_free(&bitmap);
}

static Rect source_of(const TileCache *cache, int home)
{
    int width = cache->columns * CELL_PIXELS_WIDE, height = cache->rows * CELL_PIXELS_HIGH;
    return (Rect){home % cache->across * width, home / cache->across * height,
                  width - cache->seam_width, height - cache->seam_height};
}

/* As thin as the glyphs can draw. */
static void choose_seams(TileCache *cache, const TermCaps *caps, bool numbers)
{
    bool coloured_enough = numbers ? caps->depth != DEPTH_NONE : caps->depth == DEPTH_256;
    bool halves = caps->half_blocks && caps->set != GLYPHS_ASCII && coloured_enough;
    bool eighths = halves && caps_has_eighths(caps) && !numbers;
    cache->seam_width = CELL_PIXELS_WIDE / (eighths ? 2 : 1);
    cache->seam_height = CELL_PIXELS_HIGH / (eighths ? 4 : halves ? 2 : 1);
    cache->has_numerals = numbers && halves;
}

static void paint_numbers(TileCache *cache, const Tiles *tiles, Depth depth)
{
    Rect first = source_of(cache, 0);
    int scale = numerals_scale(tiles, first.width, first.height);
    cache->has_numerals &= scale > 0;
    for (int cell = 0; cell < tiles_cells(tiles); cell++) {
        bitmap_fill(&cache->bitmap, source_of(cache, cell), numerals_colour(tiles, cell, depth));
        if (cache->has_numerals)
            numerals_paint(&cache->bitmap, source_of(cache, cell), scale, cell + 1);
    }
}

static Rgb probe(const TileCache *cache, int home, int index)
{
    Rect source = source_of(cache, home);
    int x = source.x + (2 * (index % PROBES) + 1) * source.width / (2 * PROBES);
    int y = source.y + (2 * (index / PROBES) + 1) * source.height / (2 * PROBES);
    bool exact = cache->bitmap.is_photo && cache->caps.depth == DEPTH_256;
    return exact ? rgb_unpack(*bitmap_exact(&cache->bitmap, x, y))
                 : colour_rgb(*bitmap_pixel(&cache->bitmap, x, y));
}

static bool look_alike(const TileCache *cache, int one, int other)
{
    enum { DIFFERENT_COLOUR = 20000, DIFFERENCES_MIN = 5 };
    int differences = 0;
    for (int i = 0; i < PROBES * PROBES && differences < DIFFERENCES_MIN; i++)
        differences +=
            rgb_distance(probe(cache, one, i), probe(cache, other, i)) > DIFFERENT_COLOUR;
    return differences < DIFFERENCES_MIN;
}

static void find_alike(TileCache *cache, const Tiles *tiles)
{
    for (int one = 0; one < tiles_cells(tiles); one++)
        for (int other = 0; other < one; other++)
            if (one != tiles->home && other != tiles->home && look_alike(cache, one, other))
                cache->alike[one] = cache->alike[other] = true;
}

/* Would a tile be lost against the screen's background, and taken for the gap? */
static bool has_dark_tile(const TileCache *cache, const Tiles *tiles)
{
    for (int home = 0; home < tiles_cells(tiles); home++) {
        int dark = 0;
        for (int i = 0; i < PROBES * PROBES; i++)
            dark += rgb_luma(probe(cache, home, i)) < colour_luma(COLOUR_BAR);
        if (4 * dark > 3 * PROBES * PROBES)
            return true;
    }
    return false;
}

/* A tile differs from the whole picture only in the cells that its seam crosses. */
static void draw_seams(TileCache *cache, int home)
{
    Rect board = cache->board, place = tile_cache_rect(cache, tile_cache_position(cache, home));
    int left = place.x - board.x, top = place.y - board.y;
    Rect seams[] = {{left + place.width - 1, top, 1, place.height - 1},
                    {left, top + place.height - 1, place.width, 1}};
    Blit blit = tile_cache_blit(cache, home, tile_cache_position(cache, home));
    blit.centre = vec_sub(blit.centre, (Vec){board.x * CELL_WIDTH, board.y * CELL_HEIGHT});
    for (int i = 0; i < COUNT(seams); i++) {
        Rect outer = canvas_clip(&cache->seamed, seams[i]);
        canvas_fill(&cache->seamed, seams[i], cache->seam_colour);
        blit_draw(&cache->seamed, blit);
        cache->seamed.clip = outer;
    }
}

static void fill_canvases(TileCache *cache, const Tiles *tiles)
{
    canvas_init(&cache->whole, cache->board.width, cache->board.height);
    canvas_init(&cache->seamed, cache->board.width, cache->board.height);
    blit_whole(&cache->whole, 0, 0, &cache->bitmap, &cache->caps);
    canvas_copy(&cache->seamed, 0, 0, &cache->whole);
    for (int cell = 0; cell < tiles_cells(tiles); cell++)
        draw_seams(cache, cell);
}

void tile_cache_init(TileCache *cache, const Slide *game, const Photo *photo, const TermCaps *caps,
                     Rect room)
{
    const Tiles *tiles = &game->tiles;
    bool numbers = game->art == ART_NUMBERS;
    Rect board = tile_cache_fit(game, photo, room, tiles->width, tiles->height);
    board.y += (room.height - board.height) % 2; /* the last seam is margin enough below */
    *cache = (TileCache){.caps = *caps,
                         .board = board,
                         .across = tiles->width,
                         .columns = board.width / tiles->width,
                         .rows = board.height / tiles->height};
    choose_seams(cache, caps, numbers);
    bitmap_init(&cache->bitmap, board.width, board.height, COLOUR_BACKGROUND);
    if (numbers) {
        paint_numbers(cache, tiles, caps->depth);
    } else {
        paint_picture(game, photo, caps, &cache->bitmap);
        find_alike(cache, tiles);
    }
    cache->seam_colour = photo && has_dark_tile(cache, tiles) ? COLOUR_FAINT : COLOUR_BACKGROUND;
    fill_canvases(cache, tiles);
    if (photo)
        posterize(&cache->posterized, &cache->seamed, caps, cache->seam_colour);
}

void tile_cache_free(TileCache *cache)
{
    bitmap_free(&cache->bitmap);
    canvas_free(&cache->seamed);
    canvas_free(&cache->whole);
    canvas_free(&cache->posterized);
}

Rect tile_cache_rect(const TileCache *cache, Vec at)
{
    return (Rect){cache->board.x + iround(at.x * cache->columns),
                  cache->board.y + iround(at.y * cache->rows), cache->columns, cache->rows};
}

Blit tile_cache_blit(const TileCache *cache, int home, Vec at)
{
    Rect source = source_of(cache, home);
    Vec corner = {(cache->board.x + at.x * cache->columns) * CELL_WIDTH,
                  (cache->board.y + at.y * cache->rows) * CELL_HEIGHT};
    Vec half = vec_scale((Vec){source.width, source.height}, 0.5 / DOT_PIXELS);
    return (Blit){&cache->bitmap, &cache->caps, source, vec_add(corner, half)};
}

void tile_cache_draw(const TileCache *cache, Canvas *canvas, int home, Vec at, bool posterized)
{
    if (!cache->bitmap.is_photo && (at.x != round(at.x) || at.y != round(at.y))) {
        /* A gliding tile takes far fewer bytes in 256 colours, and a drawn one loses little. */
        TermCaps caps = cache->caps;
        Blit blit = tile_cache_blit(cache, home, at);
        caps.true_colour = false;
        blit.caps = &caps;
        blit_draw(canvas, blit);
        return;
    }
    Rect place = tile_cache_rect(cache, at), outer = canvas_clip(canvas, place);
    canvas_copy(canvas, place.x - home % cache->across * cache->columns,
                place.y - home / cache->across * cache->rows,
                posterized ? &cache->posterized : &cache->seamed);
    canvas->clip = outer;
}
