/* The board of a level in play: its pieces, the tools and hints over them, and messages. */
#ifndef GAMES_LAYERS_VIEW_DRAW_BOARD_H
#define GAMES_LAYERS_VIEW_DRAW_BOARD_H

#include "games/layers/view/state.h"

void board_draw(LayersView *view, Canvas *canvas);

/* A point well inside a piece as it is drawn now, in dots. */
Vec board_piece_middle(const LayersView *view, int piece);

/* The cells of each piece's number and mark; empty for one that shows neither. */
void board_labels(const LayersView *view, Rect labels[PIECES_MAX]);

#endif
