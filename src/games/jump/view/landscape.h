/*
 * The landscapes through which a course runs. They lie across it in bands, so what is seen depends
 * only on the place, and nothing changes while the camera is still.
 */
#ifndef GAMES_JUMP_VIEW_LANDSCAPE_H
#define GAMES_JUMP_VIEW_LANDSCAPE_H

#include "gfx/colour.h"
#include "gfx/coordinates.h"

enum { TONES = 6, LANDSCAPE_PALETTES = 4, PROP_POINTS_MAX = 16 };

/* From the brightest to the darkest; `eight` stays distinct in eight colours. */
typedef struct {
    Colour full[TONES], eight[TONES];
} Palette;

/* The shape of a block's sides. */
typedef struct {
    double taper; /* the part of its width that is lost by the floor; negative if it widens */
    int layers, columns; /* into which grooves part it; a box has so many columns on each side */
} BlockForm;

/* What is scattered on the floor. */
typedef struct {
    Colour colour;
    const char *text;             /* for glyph sets too coarse for the outline */
    Vec outline[PROP_POINTS_MAX]; /* in projected units, y up; it ends at 0, 0 */
} Prop;

typedef struct {
    const char *name;
    Colour floor;       /* dark, since text lies on it */
    Colour quiet_floor; /* for braille and ASCII, where it shows through the blocks */
    double shadow;      /* its length for a height of 1; negative if the light is from the right */
    const Palette *palettes[LANDSCAPE_PALETTES];
    BlockForm box, cylinder;
    Prop prop;
} Landscape;

/* The number of the band at a projected y, from 0 at the start. */
int landscape_band(double y);

/* The projected y at which a band begins. */
double landscape_border(int band);

const Landscape *landscape_of_band(int band);

#endif
