/* The numbers by which the canvas tells jump's objects apart (Pen.object). */
#ifndef GAMES_JUMP_VIEW_OBJECTS_H
#define GAMES_JUMP_VIEW_OBJECTS_H

enum {
    BOTTLE_OBJECT = 1,
    RING_OBJECT,
    DIGITS_OBJECT,
    GHOST_OBJECT,
    PROP_OBJECT,
    FLAG_OBJECT,
    FIRST_BLOCK_OBJECT,
};

/* Each block has a number for each of its parts. */
enum { PART_SIDES, PART_TOP, PART_DECORATION, OBJECTS_PER_BLOCK };

#endif
