/* Draws one snake along a spine, for the world and the menus alike. Sizes are in dots. */
#ifndef GAMES_SNAKE_VIEW_DRAW_SNAKE_H
#define GAMES_SNAKE_VIEW_DRAW_SNAKE_H

#include "gfx/canvas.h"
#include "gfx/caps.h"

enum { SNAKE_ACCENT = 84, STRIPES = 4, BULGES = 3, SPINE_MAX = 512 };

typedef struct {
    const char *name;
    Colour stripes[STRIPES]; /* from the head back, over and over */
    const char *label;       /* if set, it is written by the head in place of the name */
    bool plain;              /* no pattern, and its name is not bold */
} Skin;

/* Skin 0 is the player's. */
const Skin *snake_skin(int index);

typedef enum { EYES_OPEN, EYES_SHUT, EYES_DEAD } Eyes;

typedef struct {
    const Vec *spine; /* the head first, a little over half a radius apart */
    int count;        /* at most SPINE_MAX */
    double radius;
    int extra_stripe_discs; /* so many discs are added to each stripe */
    double hood;            /* how far the neck is spread, 0 .. 1 */
    Vec facing, gaze;       /* unit vectors */
    Skin skin;
    Pen pen;      /* its texture and object */
    bool plain;   /* one colour, and no pattern */
    GlyphSet set; /* that it is shown in, which decides how its eyes are made */
    Eyes eyes;
    double tongue;         /* how far out, 0 .. 1 */
    double bulges[BULGES]; /* how many discs down the body each meal has gone; 0 for none */
    int highlight;         /* if not 0, white bands lie so many discs further back */
} SnakeSprite;

void draw_snake_sprite(Canvas *canvas, const SnakeSprite *sprite);

/* A piece of food, aligned to take the fewest cells. */
void draw_snake_food(Canvas *canvas, Vec at, double radius, Colour colour, bool ascii);

/* The colour of the food that grows in this slot. */
Colour snake_food_colour(int slot);

#endif
