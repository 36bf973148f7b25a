#include "gfx/mask.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

/* Corners are rounded to 1/ONE of a dot, and held within COORDINATE_MAX so that products fit. */
enum { ONE = 256, HALF = ONE / 2, COORDINATE_MAX = 1 << 20 };

#define ONE_32 ((int64_t)1 << 32) /* 1 in 32.32 fixed point */

static const Bounds empty_bounds = {INT_MAX / 2, INT_MAX / 2, 0, 0};

typedef struct {
    int x, y;
} FixedPoint;

/* A word from each of two rows, worked on at once. */
typedef uint64_t WordPair __attribute__((vector_size(16)));

void mask_init(Mask *mask, int width, int height)
{
    int stride = width / 64 + 1;
    *mask = (Mask){.width = width, .height = height, .stride = stride, .used = empty_bounds};
    mask->bits = mem_new((size_t)stride * (height + 2), sizeof *mask->bits);
    mask->crossings = mem_new((size_t)(stride + 1) * (height + 1), sizeof *mask->crossings);
}

void mask_free(Mask *mask)
{
    free(mask->bits);
    free(mask->crossings);
    *mask = (Mask){0};
}

void mask_clear(Mask *mask)
{
    Bounds used = mask->used;
    for (int word = used.left / 64; word <= used.right / 64; word++)
        for (int y = used.top; y < used.bottom; y++)
            mask_row(mask, y)[word] = 0;
    mask->used = empty_bounds;
}

static Bounds joined(Bounds a, Bounds b)
{
    return (Bounds){imin(a.left, b.left), imin(a.top, b.top), imax(a.right, b.right),
                    imax(a.bottom, b.bottom)};
}

static Bounds clipped(const Mask *mask, Bounds bounds)
{
    return (Bounds){iclamp(bounds.left, 0, mask->width), imax(bounds.top, 0),
                    iclamp(bounds.right, 0, mask->width), imin(bounds.bottom, mask->height)};
}

static bool is_empty(Bounds bounds)
{
    return bounds.left >= bounds.right || bounds.top >= bounds.bottom;
}

static FixedPoint to_fixed(Vec point)
{
    return (FixedPoint){iround(clamp(point.x, -COORDINATE_MAX, COORDINATE_MAX) * ONE),
                        iround(clamp(point.y, -COORDINATE_MAX, COORDINATE_MAX) * ONE)};
}

/* The first dot whose centre is at or past a fixed-point position. */
static int first_dot(int position)
{
    return (int)floor_div(position + HALF - 1, ONE);
}

/* `row` is the row's place in the first column of crossings, and `pitch` a column's length. */
static void toggle(uint64_t *row, long pitch, uint64_t x)
{
    row[x / 64 * pitch] ^= (uint64_t)1 << x % 64;
}

/* A quotient with 32 bits of fraction, rounded up. The dividend is below 2^31. */
static int64_t quotient_32(int64_t dividend, int64_t divisor)
{
    return -floor_div(-dividend * ONE_32, divisor);
}

/*
 * True crossings are whole multiples of 1/dy. Rounding up errs by less than that over any edge of
 * under 4,096 rows, and so never changes the dot.
 */
static void cross_edge(Mask *mask, FixedPoint top, FixedPoint bottom)
{
    int y = imax(first_dot(top.y), 0), end = imin(first_dot(bottom.y), mask->height);
    if (y >= end)
        return;
    int64_t dx = (int64_t)bottom.x - top.x, dy = (int64_t)bottom.y - top.y;
    int64_t start = (top.x + HALF) * dy + ((int64_t)y * ONE + HALF - top.y) * dx - 1;
    start = floor_div(start, ONE);
    int64_t whole = floor_div(start, dy), step = quotient_32(dx, dy);
    int64_t x = whole * ONE_32 + quotient_32(start - whole * dy, dy);

    long pitch = mask->height + 1;
    uint64_t limit = (uint64_t)mask->width * ONE_32;
    for (uint64_t *row = mask->crossings + y, *last = row + (end - y); row < last; row++) {
        uint64_t at = (uint64_t)x;
        if (__builtin_expect(at > limit, 0))
            at = x < 0 ? 0 : limit;
        toggle(row, pitch, at / ONE_32);
        x += step;
    }
}

static WordPair prefix_xor(WordPair words)
{
    words ^= words << 1;
    words ^= words << 2;
    words ^= words << 4;
    words ^= words << 8;
    words ^= words << 16;
    return words ^ words << 32;
}

static WordPair pair_load(const uint64_t *words)
{
    return (WordPair){words[0], words[1]};
}

static void pair_store(uint64_t *words, WordPair pair)
{
    memcpy(words, &pair, sizeof pair);
}

/*
 * Turns the crossings within `bounds` into dots, and clears them. A row that is inside the shape at
 * the end of a word carries a crossing into the next word.
 */
static void sweep(Mask *mask, Bounds bounds, MaskOp op)
{
    long pitch = mask->height + 1, stride = mask->stride;
    uint64_t clears = op == MASK_XOR ? 0 : UINT64_MAX, toggles = op == MASK_ERASE ? 0 : UINT64_MAX;
    for (int word = bounds.left / 64; word <= bounds.right / 64; word++) {
        uint64_t *at = mask->crossings + word * pitch + bounds.top;
        uint64_t *end = at + (bounds.bottom - bounds.top);
        for (uint64_t *row = mask_row(mask, bounds.top) + word; at < end;
             at += 2, row += 2 * stride) {
            WordPair dots = prefix_xor(pair_load(at));
            pair_store(at, (WordPair){0, 0});
            pair_store(at + pitch, pair_load(at + pitch) ^ dots >> 63);
            dots = ((WordPair){row[0], row[stride]} & ~(dots & clears)) ^ (dots & toggles);
            row[0] = dots[0];
            row[stride] = dots[1];
        }
    }
    if (op != MASK_ERASE)
        mask->used = joined(mask->used, bounds);
}

void mask_polygon(Mask *mask, const Vec *points, int count, MaskOp op)
{
    Bounds corners = {INT_MAX, INT_MAX, INT_MIN, INT_MIN};
    if (count < 3)
        return;
    FixedPoint from = to_fixed(points[count - 1]);
    for (int i = 0; i < count; i++) {
        FixedPoint to = to_fixed(points[i]);
        cross_edge(mask, from.y < to.y ? from : to, from.y < to.y ? to : from);
        corners = joined(corners, (Bounds){to.x, to.y, to.x, to.y});
        from = to;
    }
    Bounds bounds = clipped(mask, (Bounds){first_dot(corners.left), first_dot(corners.top),
                                           first_dot(corners.right), first_dot(corners.bottom)});
    if (!is_empty(bounds)) /* otherwise the crossings have cancelled in pairs */
        sweep(mask, bounds, op);
}

void mask_rectangle(Mask *mask, Vec corner, Vec size, MaskOp op)
{
    Vec far = vec_add(corner, size);
    mask_polygon(mask, (Vec[]){corner, {far.x, corner.y}, far, {corner.x, far.y}}, 4, op);
}

static uint64_t applied(uint64_t old, uint64_t shape, MaskOp op)
{
    return op == MASK_SET ? old | shape : op == MASK_XOR ? old ^ shape : old & ~shape;
}

/* Dots `left` .. `right` - 1 of a row. */
static inline void apply_span(uint64_t *row, unsigned left, unsigned right, MaskOp op)
{
    uint64_t *word = row + left / 64, span = UINT64_MAX << left % 64;
    for (; word < row + right / 64; word++, span = UINT64_MAX)
        *word = applied(*word, span, op);
    *word = applied(*word, span & ~(UINT64_MAX << right % 64), op);
}

/* A row of it is one span, so it needs no crossings. */
static inline __attribute__((always_inline)) void fill_ellipse(Mask *mask, Vec centre, Vec radii,
                                                               MaskOp op)
{
    double width = mask->width, height = mask->height, middle = centre.x + 0.5;
    double least = clamp(middle - radii.x, 0, width), most = clamp(middle + radii.x, 0, width);
    Bounds bounds = {(int)least, (int)clamp(centre.y + 0.5 - radii.y, 0, height), (int)most,
                     (int)clamp(centre.y + 0.5 + radii.y, 0, height)};
    if (is_empty(bounds))
        return;
    double aspect = radii.x / radii.y;
    uint64_t *row = mask_row(mask, bounds.top);
    for (int y = bounds.top, stride = mask->stride; y < bounds.bottom; y++, row += stride) {
        double rise = (y + 0.5 - centre.y) * aspect;
        double half = sqrt(fabs(radii.x * radii.x - rise * rise));
        int left = imax((int)(middle - half), bounds.left),
            right = imin((int)(middle + half), bounds.right);
        if (left < right)
            apply_span(row, (unsigned)left, (unsigned)right, op);
    }
    if (op != MASK_ERASE)
        mask->used = joined(mask->used, bounds);
}

void mask_ellipse(Mask *mask, Vec centre, Vec radii, MaskOp op)
{
    if (op == MASK_SET) /* nearly always, so it has a copy of its own */
        fill_ellipse(mask, centre, radii, MASK_SET);
    else
        fill_ellipse(mask, centre, radii, op);
}

void mask_disc(Mask *mask, Vec centre, double radius, MaskOp op)
{
    mask_ellipse(mask, centre, (Vec){radius, radius}, op);
}

/* A parallelogram one dot thick along the minor axis sets one dot for each step on the major. */
void mask_line(Mask *mask, Vec from, Vec to)
{
    Vec run = vec_sub(to, from);
    Vec side = fabs(run.x) > fabs(run.y) ? (Vec){0, 0.5} : (Vec){0.5, 0};
    Vec quad[] = {vec_sub(from, side), vec_sub(to, side), vec_add(to, side), vec_add(from, side)};
    mask_polygon(mask, quad, COUNT(quad), MASK_SET);
}

void mask_stroke(Mask *mask, const Vec *points, int count, double width)
{
    for (int i = 0; i < count; i++) {
        mask_disc(mask, points[i], width / 2, MASK_SET);
        Vec from = points[imax(i - 1, 0)], to = points[i], run = vec_sub(to, from);
        double length = sqrt(run.x * run.x + run.y * run.y);
        if (length <= 0)
            continue;
        Vec side = vec_scale((Vec){-run.y, run.x}, width / 2 / length);
        Vec quad[] = {vec_add(from, side), vec_add(to, side), vec_sub(to, side),
                      vec_sub(from, side)};
        mask_polygon(mask, quad, COUNT(quad), MASK_SET);
    }
}

void mask_combine(Mask *mask, const Mask *other, MaskOp op)
{
    Bounds used = other->used;
    for (int y = used.top; y < used.bottom; y++)
        for (int word = used.left / 64; word <= used.right / 64; word++)
            mask_row(mask, y)[word] =
                applied(mask_row(mask, y)[word], mask_row(other, y)[word], op);
    mask->used = joined(mask->used, used);
}

void mask_intersect(Mask *mask, const Mask *other)
{
    Bounds used = mask->used;
    for (int y = used.top; y < used.bottom; y++)
        for (int word = used.left / 64; word <= used.right / 64; word++)
            mask_row(mask, y)[word] &= mask_row(other, y)[word];
}

void mask_grow(Mask *mask, const Mask *other)
{
    mask_clear(mask);
    Bounds from = other->used;
    if (is_empty(from))
        return;
    Bounds to =
        clipped(mask, (Bounds){from.left - 1, from.top - 1, from.right + 1, from.bottom + 1});
    int first = to.left / 64, last = to.right / 64;
    for (int y = to.top; y < to.bottom; y++) {
        const uint64_t *above = mask_row(other, y - 1), *below = mask_row(other, y + 1);
        const uint64_t *source = mask_row(other, y);
        uint64_t *row = mask_row(mask, y);
        for (int word = first; word <= last; word++) {
            uint64_t left = source[word] << 1 | (word > first ? source[word - 1] >> 63 : 0);
            uint64_t right = source[word] >> 1 | (word < last ? source[word + 1] << 63 : 0);
            row[word] = source[word] | left | right | above[word] | below[word];
        }
        row[mask->width / 64] &= ((uint64_t)1 << mask->width % 64) - 1;
    }
    mask->used = to;
}
