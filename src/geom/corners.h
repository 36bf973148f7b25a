/*
 * Exact comparison of figures made by XOR.
 *
 * Two such figures are equal when their boundaries are equal modulo 2. Each edge toggles the pair
 * (end point, direction) at both of its ends, so edges that continue or cover one another cancel.
 * What remains is the figure's corner set, kept as a sorted array. XOR of figures is then a merge
 * of arrays, with no clipping and no rounding, for any slope.
 */
#ifndef GEOM_CORNERS_H
#define GEOM_CORNERS_H

#include "geom/polygon.h"

enum {
    CORNER_REACH = 64, /* the largest coordinate of a polygon */
    CORNER_DIRECTIONS = (CORNER_REACH + 1) << 8,
    VERTEX_CORNERS = 2, /* at a point where two edges meet */
};

/*
 * From the high byte down: y, x, and two bytes of direction. Moving a figure adds one number to
 * each of its corners and keeps their order, as long as coordinates stay within 0 .. 255.
 */
typedef uint32_t Corner;

static inline Corner corner_shift(Point by)
{
    return ((Corner)by.y << 24) + ((Corner)by.x << 16);
}

static inline Point corner_point(Corner corner)
{
    return (Point){(int)(corner >> 16 & 0xFF), (int)(corner >> 24)};
}

/* Equal for parallel edges, and only for them; below CORNER_DIRECTIONS. */
static inline uint16_t corner_direction(Corner corner)
{
    return (uint16_t)corner;
}

/* The shortest lattice step along its edge; x is never negative. */
static inline Point corner_step(Corner corner)
{
    return (Point){(int)(corner >> 8 & 0xFF), (int)(corner & 0xFF) - CORNER_REACH};
}

/* Fibonacci hashing: an index into a table of 2^`bits` entries. */
static inline uint32_t corner_hash(Corner corner, int bits)
{
    return (uint32_t)(corner * 0x9E3779B97F4A7C15U >> (64 - bits));
}

/* Writes two corners an edge, in no order, and returns how many. */
int corners_of_edges(Polygon polygon, Corner *out);

/* Makes a corner set of any such lists laid end to end, and returns its size. */
int corners_reduce(Corner *corners, int count);

/* out = a XOR (b moved by `shift`). Returns its size. `out` overlaps neither. */
int corners_xor(const Corner *a, int a_count, const Corner *b, int b_count, Corner shift,
                Corner *out);

/* For each corner of a set, writes the index of the one at the other end of its edge. */
void corners_pair(const Corner *corners, int count, int *partners);

/* Are these the same figure, wherever each lies? */
bool corners_same_figure(const Corner *a, int a_count, const Corner *b, int b_count);

/*
 * A 64-bit fingerprint, for quick rejection. That of an XOR is the XOR of the fingerprints, and
 * moving a figure only rotates its bits, so equal figures match and few others do.
 */
uint64_t corners_fingerprint(const Corner *corners, int count);
uint64_t fingerprint_moved(uint64_t fingerprint, Point by);
bool fingerprints_match(uint64_t a, uint64_t b);

/* The bounds of a figure that is not empty. */
Box corners_box(const Corner *corners, int count);

/* A corner set that is not owned, and its bounding box. */
typedef struct {
    const Corner *corners;
    int count;
    Box box;
} Shape;

/* Are they the same apart from position, bounding boxes included? */
bool shapes_are_identical(Shape a, Shape b);

/*
 * The most corners that they have in common, however one is moved. Neither box is larger than
 * CORNER_REACH. Unless it is NULL, `places[n]` grows by the number of shifts that give n or more.
 */
int shapes_most_shared(Shape a, Shape b, int *places);

#endif
