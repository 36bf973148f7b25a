/*
 * Turns a corner set back into polygons whose XOR is the figure. They depend on the figure alone,
 * and so tell nothing of the polygons that it was made from.
 */
#ifndef GEOM_OUTLINE_H
#define GEOM_OUTLINE_H

#include "geom/corners.h"

typedef enum {
    OUTLINE_CONTOURS, /* around the figure and each hole, turning where edges meet on the lattice */
    OUTLINE_SHORTEST, /* straight through crossings: one point for each two corners */
} OutlineStyle;

/* Returns false to stop. The points last only for the call. */
typedef bool PolygonHandler(void *arg, Polygon polygon);

/* The figure is not empty. Returns false if `handle` did. */
bool outline_trace(const Corner *corners, int count, OutlineStyle style, PolygonHandler *handle,
                   void *arg);

#endif
