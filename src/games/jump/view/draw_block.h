/* Draws blocks as prisms, with ambient light and Lambert shading from above and one side. */
#ifndef GAMES_JUMP_VIEW_DRAW_BLOCK_H
#define GAMES_JUMP_VIEW_DRAW_BLOCK_H

#include "games/jump/rules/leap.h"
#include "games/jump/view/camera.h"
#include "games/jump/view/landscape.h"

/* Lengths are in dots. */
typedef struct {
    int number; /* its place in the course */
    BlockKind kind;
    bool round;
    bool occupied; /* its top is then plain and dark, so that the bottle stands out */
    const Colour *tones;
    BlockForm form;
    double shadow;  /* as in its landscape */
    Vec top;        /* the middle of its top */
    double half;    /* half of its width on the screen */
    double height;  /* of its sides */
    double lift;    /* above the floor */
    uint8_t object; /* the first of its own; see objects.h */
} BlockSprite;

const Landscape *block_landscape(const Block *block);

/* The block at rest. */
BlockSprite block_sprite(const JumpCamera *camera, const Block *block, int number);

/* Gives it the place and size of `block`. */
void block_place(BlockSprite *sprite, const JumpCamera *camera, const Block *block);

/* Could it, or its shadow, be seen? */
bool block_in_view(const JumpCamera *camera, const BlockSprite *sprite);

void block_draw(const JumpCamera *camera, const BlockSprite *sprite);

/* Marks the centre that scores, unless the top is tiny or its own pattern does. */
void block_draw_target(const JumpCamera *camera, const BlockSprite *sprite);

/* These two work on the canvas's shape: they add its shadow, and take away all that it hides. */
void block_cast_shadow(const JumpCamera *camera, const BlockSprite *sprite);
void block_hide_floor(const JumpCamera *camera, const BlockSprite *sprite);

/* Erases an ellipse from its top, and from nothing else. */
void block_shade_top(const JumpCamera *camera, const BlockSprite *sprite, Vec centre, Vec radii);

#endif
