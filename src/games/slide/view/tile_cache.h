/*
 * The solved board at one size, painted and converted to cells once, so that a tile at rest is only
 * copied. A tile's seam, the line between it and the next, is along its right and bottom edges.
 * Below, `photo` is NULL if the game has none.
 */
#ifndef GAMES_SLIDE_VIEW_TILE_CACHE_H
#define GAMES_SLIDE_VIEW_TILE_CACHE_H

#include "games/slide/rules/rules.h"
#include "gfx/blit.h"
#include "gfx/glyphs.h"
#include "gfx/photo.h"

typedef struct {
    TermCaps caps;
    Rect board;                  /* on the screen */
    int across;                  /* tiles in a row */
    int columns, rows;           /* of a tile, with its seam */
    int seam_width, seam_height; /* in pixels */
    Colour seam_colour;          /* and the gap's */
    Bitmap bitmap;
    Canvas seamed, whole;        /* with and without the seams */
    Canvas posterized;           /* a photo's `seamed`, in colours that take few bytes to send */
    bool has_numerals;           /* the numbers are part of the bitmap */
    bool alike[TILES_CELLS_MAX]; /* by home cell: it looks like another tile */
} TileCache;

/* The largest box of whole tiles, centred in `room`, with about the picture's proportions. */
Rect tile_cache_fit(const Slide *game, const Photo *photo, Rect room, int across, int down);

/* Draws the whole picture or photo in `box`, without caching it. */
void tile_cache_draw_picture(const Slide *game, const Photo *photo, const TermCaps *caps,
                             Canvas *canvas, Rect box);

void tile_cache_init(TileCache *cache, const Slide *game, const Photo *photo, const TermCaps *caps,
                     Rect room);
void tile_cache_free(TileCache *cache);

/* The screen cells of a tile at this column and row of the board, which may be fractions. */
Rect tile_cache_rect(const TileCache *cache, Vec at);

/* The tile that belongs in cell `home`, placed at `at`. */
Blit tile_cache_blit(const TileCache *cache, int home, Vec at);

/* `posterized` is for a photo's tile in motion. */
void tile_cache_draw(const TileCache *cache, Canvas *canvas, int home, Vec at, bool posterized);

/* The column and row of a cell, on a board so many tiles across. */
static inline Vec cell_position(int cell, int across)
{
    int row = cell / across;
    return (Vec){cell % across, row};
}

static inline Vec tile_cache_position(const TileCache *cache, int cell)
{
    return cell_position(cell, cache->across);
}

#endif
