/* The figure that overlapping pieces make: what is odd, in the colour of the piece on top. */
#ifndef GAMES_LAYERS_VIEW_DRAW_PIECES_H
#define GAMES_LAYERS_VIEW_DRAW_PIECES_H

#include "games/layers/view/draw_figure.h"

/* A chosen piece lies on top of the others, and is shown faintly where it is cancelled. */
#define CHOSEN_PEN \
    ((Pen){.colour = COLOUR_GOLD, .texture = TEXTURE_BRIGHT, .object = OBJECT_FIGURE})

/* A grey shape under the pieces. They keep their colours on it, and are dimmed off it. */
typedef struct {
    Mask area, scratch;
    Pen pen;
    bool eight_colours;
} Underlay;

/* Later pieces lie on top. There is room for one more than a level has, for the editor. */
typedef struct {
    Lattice lattice;
    Underlay *underlay; /* or NULL */
    bool faint;         /* for outlines to be drawn over it */
    int count;
    Sprite sprites[PIECES_MAX + 1];
    Pen pens[PIECES_MAX + 1];
} PieceStack;

/* A piece has one colour, wherever it is. */
Pen piece_pen(const Level *level, int piece, bool chosen);

void underlay_init(Underlay *underlay, const Canvas *canvas);
void underlay_free(Underlay *underlay);

void piece_stack_add(PieceStack *stack, Sprite sprite, Pen pen);
void piece_stack_paint(Canvas *canvas, const PieceStack *stack);

#endif
