/* What the view of slide keeps between frames. */
#ifndef GAMES_SLIDE_VIEW_STATE_H
#define GAMES_SLIDE_VIEW_STATE_H

#include "games/slide/view/hint.h"
#include "games/slide/view/review.h"
#include "games/slide/view/tile_cache.h"
#include "gfx/particles.h"
#include "gfx/tween.h"
#include "view/game.h"

enum { SLIDE_ACCENT = 213, SLIDE_WIN_TIME = 1300 /* ms */ };

typedef struct {
    ViewContext *context;
    const Slide *game;
    Photo photo; /* empty if the game has none, or it is gone */
    char title[TITLE_SIZE];
    Hint hint;
    Review review;
    bool reviewing; /* the board shows a step of the review */
    int review_step;

    /* Laid out and drawn again only when the area or the terminal changes. */
    Rect area, board_area, panel, preview_box;
    TileCache cache;
    Canvas preview;

    Tweens tweens;
    Vec shown[TILES_CELLS_MAX];       /* each tile's column and row as drawn */
    Tiles last_tiles;                 /* the position on show */
    bool posterized[TILES_CELLS_MAX]; /* by tile: it has moved since the board was last at rest */
    Millis rest_at;
    double shuffle_progress; /* 0 .. 1: the tiles spin from the picture to their shuffled places */
    double fill_progress;    /* 0 .. 1: the missing tile fades in */
    double join_progress;    /* 0 .. 1: a highlight sweeps over the board and removes the seams */
    bool win_started;
    Particles sparks;

    bool peeking;         /* the whole picture is shown in place of the tiles */
    bool listing;         /* the recent times are shown in place of the tiles */
    bool numbers_toggled; /* the player has switched the numbers from their default */
} SlideView;

static inline const char *slide_arrow(SlideDirection dir)
{
    static const char *const arrows[SLIDE_DIRECTIONS] = {"←", "→", "↑", "↓"};
    return arrows[dir];
}

#endif
