/* A level in play: what is on screen beyond the rules' state, and how it is drawn. */
#ifndef LAYERS_VIEW_H
#define LAYERS_VIEW_H

#include "engine/game.h"
#include "games/layers/finale.h"
#include "games/layers/grip.h"
#include "games/layers/hint.h"
#include "gfx/tween.h"

typedef struct {
    Stage *stage;
    const Layers *game;

    /* Laid out and drawn again only when the area changes. */
    Rect area, field, target, tray, gauge, note;
    Lattice lattice;
    Canvas backdrop;
    Mask others, chosen;

    Tweens tweens;
    Vec shown[PIECES_MAX]; /* each piece's shift as drawn */
    Point heading[PIECES_MAX];
    Vec recoil; /* of the selected piece, from the board's edge */

    Hint hint;
    bool outlined;
    Vec outline; /* the shift at which the hinted piece's outline is drawn */

    bool won;
    Millis won_at; /* when the last piece lands; NEVER if the view opened after that */
    Finale finale;

    bool peeking;
    Grip grip;
} LayersView;

void layers_view_open(void *context, Stage *stage);
void layers_view_close(void *context);
Millis layers_view_draw(void *context, Canvas *canvas, Rect area);

/* Shows that the selected piece cannot go this way. */
void layers_view_recoil(LayersView *view, Point way);

#endif
