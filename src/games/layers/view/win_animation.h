/*
 * The animation after a win. The figure zooms to fill the playfield while a highlight sweeps it and
 * the grid ripples away. The campaign's last level adds a slideshow of targets, with fireworks.
 * Every frame is a function of the time since the win.
 */
#ifndef GAMES_LAYERS_VIEW_WIN_ANIMATION_H
#define GAMES_LAYERS_VIEW_WIN_ANIMATION_H

#include "games/layers/rules/rules.h"
#include "games/layers/view/draw_figure.h"
#include "gfx/particles.h"

enum { WIN_ANIMATION_TIME = 1100, SLIDESHOW_LENGTH = 7 };

/* A level's target alone, since a whole Level is large. */
typedef struct {
    char title[TITLE_SIZE];
    Box box;
    Point *points; /* of one polygon that goes round each part, and back to its start in between */
    int count;
} SlideshowItem;

typedef struct {
    const Layers *game;
    SlideshowItem slides[SLIDESHOW_LENGTH + 2]; /* the level won, others, and the closing words */
    int slide_count;                            /* 0 unless this is the last level */
    Particles sparks;
    int bursts; /* of sparks, started so far */
} WinAnimation;

/* Where and how a frame is drawn. */
typedef struct {
    Rect playfield;
    Lattice lattice; /* of the board, as it was played on */
    Millis age;      /* NEVER for the last frame */
    bool plain;      /* no sparks or ripple */
} WinFrame;

void win_animation_open(WinAnimation *win, const Layers *game);
void win_animation_close(WinAnimation *win);

/* Paints the whole playfield, for a solved game. True while anything moves. */
bool win_animation_draw(WinAnimation *win, Canvas *canvas, const WinFrame *frame);

#endif
