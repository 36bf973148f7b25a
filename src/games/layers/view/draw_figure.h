/* Drawing lattice figures: the board, pieces and targets, wherever they appear. */
#ifndef GAMES_LAYERS_VIEW_DRAW_FIGURE_H
#define GAMES_LAYERS_VIEW_DRAW_FIGURE_H

#include "games/layers/view/lattice.h"
#include "gfx/canvas.h"

enum { LAYERS_ACCENT = 87, HINT_COLOUR = 120 /* light green */ };

/* What is painted on a board, for Pen's `object`. */
enum { OBJECT_GRID, OBJECT_CANCELLED, OBJECT_FIGURE, OBJECT_OUTLINE, OBJECT_HINT };

#define GRID_PEN ((Pen){.colour = COLOUR_FAINT, .texture = TEXTURE_FINE, .object = OBJECT_GRID})

typedef enum { FIGURE_BLUE, FIGURE_GOLD, FIGURE_RAINBOW } FigurePalette;

/* `part` is 0 .. 1 along the palette. */
Colour figure_colour(FigurePalette palette, double part);

/* A ramp that runs diagonally across `box`. */
Ramp figure_ramp(Lattice lattice, Box box, FigurePalette palette);

/* XORs into the mask. `shift` is in steps, and need not be whole. */
void figure_add_polygon(Mask *mask, Lattice lattice, Polygon polygon, Vec shift);
void figure_add_sprite(Mask *mask, Lattice lattice, Sprite sprite);
void figure_add_target(Mask *mask, Lattice lattice, const Level *level);

/* The target in white, as large as fits. */
void figure_draw_target(Canvas *canvas, Rect area, const Level *level);

/* A dot at each point of the board. */
void figure_draw_grid(Canvas *canvas, Lattice lattice, Point board);

/* The sprite's edges, as lines so many dots wide. */
void figure_add_outline(Mask *mask, Lattice lattice, Sprite sprite, double width);

/* The starting position beside the target, with no colour to rely on. */
void figure_draw_level(Canvas *canvas, const Level *level);

#endif
