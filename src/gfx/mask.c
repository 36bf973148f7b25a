#include "gfx/mask.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

/* Corners are rounded to 1/ONE of a dot, and held within REACH dots so that products fit. */
enum { ONE = 256, HALF = ONE / 2, REACH = 1 << 20 };

#define FINE ((int64_t)1 << 32)

static const Extent nothing = {INT_MAX / 2, INT_MAX / 2, 0, 0};

typedef struct {
    int x, y;
} Fixed;

/* A word from each of two rows, worked on at once. */
typedef uint64_t Twin __attribute__((vector_size(16)));

void mask_init(Mask *mask, int width, int height)
{
    int stride = width / 64 + 1;
    *mask = (Mask){.width = width, .height = height, .stride = stride, .used = nothing};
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
    Extent used = mask->used;
    for (int word = used.left / 64; word <= used.right / 64; word++)
        for (int y = used.top; y < used.bottom; y++)
            mask_row(mask, y)[word] = 0;
    mask->used = nothing;
}

static Extent joined(Extent a, Extent b)
{
    return (Extent){imin(a.left, b.left), imin(a.top, b.top), imax(a.right, b.right),
                    imax(a.bottom, b.bottom)};
}

static Extent clipped(const Mask *mask, Extent extent)
{
    return (Extent){iclamp(extent.left, 0, mask->width), imax(extent.top, 0),
                    iclamp(extent.right, 0, mask->width), imin(extent.bottom, mask->height)};
}

static bool is_empty(Extent extent)
{
    return extent.left >= extent.right || extent.top >= extent.bottom;
}

static uint64_t applied(uint64_t old, uint64_t shape, MaskOp op)
{
    uint64_t cleared = op == MASK_XOR ? 0 : shape, toggled = op == MASK_ERASE ? 0 : shape;
    return (old & ~cleared) ^ toggled;
}

static Fixed fixed(Vec point)
{
    return (Fixed){iround(clamp(point.x, -REACH, REACH) * ONE),
                   iround(clamp(point.y, -REACH, REACH) * ONE)};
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
static int64_t fine_quotient(int64_t dividend, int64_t divisor)
{
    return -floor_div(-dividend * FINE, divisor);
}

/*
 * True crossings are whole multiples of 1/dy. Rounding up errs by less than that over any edge of
 * under 4,096 rows, and so never changes the dot.
 */
static void cross_edge(Mask *mask, Fixed top, Fixed bottom)
{
    int y = imax(first_dot(top.y), 0), end = imin(first_dot(bottom.y), mask->height);
    if (y >= end)
        return;
    int64_t dx = (int64_t)bottom.x - top.x, dy = (int64_t)bottom.y - top.y;
    int64_t start = (top.x + HALF) * dy + ((int64_t)y * ONE + HALF - top.y) * dx - 1;
    start = floor_div(start, ONE);
    int64_t whole = floor_div(start, dy), step = fine_quotient(dx, dy);
    int64_t x = whole * FINE + fine_quotient(start - whole * dy, dy);

    long pitch = mask->height + 1;
    uint64_t limit = (uint64_t)mask->width * FINE;
    for (uint64_t *row = mask->crossings + y, *last = row + (end - y); row < last; row++) {
        uint64_t at = (uint64_t)x;
        if (__builtin_expect(at > limit, 0))
            at = x < 0 ? 0 : limit;
        toggle(row, pitch, at / FINE);
        x += step;
    }
}

static Twin prefix_xor(Twin words)
{
    words ^= words << 1;
    words ^= words << 2;
    words ^= words << 4;
    words ^= words << 8;
    words ^= words << 16;
    return words ^ words << 32;
}

static Twin twin_at(const uint64_t *words)
{
    return (Twin){words[0], words[1]};
}

static void twin_put(uint64_t *words, Twin twin)
{
    memcpy(words, &twin, sizeof twin);
}

/*
 * Turns the crossings within `extent` into dots, and clears them. A row that ends a word inside the
 * shape hands a crossing on to the start of the next word.
 */
static void sweep(Mask *mask, Extent extent, MaskOp op)
{
    long pitch = mask->height + 1, stride = mask->stride;
    uint64_t clears = op == MASK_XOR ? 0 : UINT64_MAX, toggles = op == MASK_ERASE ? 0 : UINT64_MAX;
    for (int word = extent.left / 64; word <= extent.right / 64; word++) {
        uint64_t *at = mask->crossings + word * pitch + extent.top;
        uint64_t *end = at + (extent.bottom - extent.top);
        for (uint64_t *row = mask_row(mask, extent.top) + word; at < end;
             at += 2, row += 2 * stride) {
            Twin dots = prefix_xor(twin_at(at));
            twin_put(at, (Twin){0, 0});
            twin_put(at + pitch, twin_at(at + pitch) ^ dots >> 63);
            dots = ((Twin){row[0], row[stride]} & ~(dots & clears)) ^ (dots & toggles);
            row[0] = dots[0];
            row[stride] = dots[1];
        }
    }
    if (op != MASK_ERASE)
        mask->used = joined(mask->used, extent);
}

void mask_polygon(Mask *mask, const Vec *points, int count, MaskOp op)
{
    Extent bounds = {INT_MAX, INT_MAX, INT_MIN, INT_MIN};
    if (count < 3)
        return;
    Fixed from = fixed(points[count - 1]);
    for (int i = 0; i < count; i++) {
        Fixed to = fixed(points[i]);
        cross_edge(mask, from.y < to.y ? from : to, from.y < to.y ? to : from);
        bounds = joined(bounds, (Extent){to.x, to.y, to.x, to.y});
        from = to;
    }
    Extent extent = clipped(mask, (Extent){first_dot(bounds.left), first_dot(bounds.top),
                                           first_dot(bounds.right), first_dot(bounds.bottom)});
    if (!is_empty(extent)) /* otherwise every crossing met its twin */
        sweep(mask, extent, op);
}

void mask_rectangle(Mask *mask, Vec corner, Vec size, MaskOp op)
{
    Vec far = vec_add(corner, size);
    mask_polygon(mask, (Vec[]){corner, {far.x, corner.y}, far, {corner.x, far.y}}, 4, op);
}

void mask_ellipse(Mask *mask, Vec centre, Vec radii, MaskOp op)
{
    Fixed low = fixed(vec_sub(centre, radii)), high = fixed(vec_add(centre, radii));
    Extent extent = clipped(
        mask, (Extent){first_dot(low.x), first_dot(low.y), first_dot(high.x), first_dot(high.y)});
    if (is_empty(extent))
        return;
    double squash = radii.x / radii.y;
    for (int y = extent.top; y < extent.bottom; y++) {
        double rise = (y + 0.5 - centre.y) * squash, room = radii.x * radii.x - rise * rise;
        double half = room > 0 ? sqrt(room) : 0;
        toggle(mask->crossings + y, mask->height + 1,
               iclamp(iround(centre.x - half), extent.left, extent.right));
        toggle(mask->crossings + y, mask->height + 1,
               iclamp(iround(centre.x + half), extent.left, extent.right));
    }
    sweep(mask, extent, op);
}

void mask_disc(Mask *mask, Vec centre, double radius, MaskOp op)
{
    mask_ellipse(mask, centre, (Vec){radius, radius}, op);
}

/* A sliver one dot across its slower axis lights one dot at each step along the faster. */
void mask_line(Mask *mask, Vec from, Vec to)
{
    Vec run = vec_sub(to, from);
    Vec side = fabs(run.x) > fabs(run.y) ? (Vec){0, 0.5} : (Vec){0.5, 0};
    Vec sliver[] = {vec_sub(from, side), vec_sub(to, side), vec_add(to, side), vec_add(from, side)};
    mask_polygon(mask, sliver, COUNT(sliver), MASK_SET);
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
        Vec bar[] = {vec_add(from, side), vec_add(to, side), vec_sub(to, side),
                     vec_sub(from, side)};
        mask_polygon(mask, bar, COUNT(bar), MASK_SET);
    }
}

void mask_combine(Mask *mask, const Mask *other, MaskOp op)
{
    Extent used = other->used;
    for (int y = used.top; y < used.bottom; y++)
        for (int word = used.left / 64; word <= used.right / 64; word++)
            mask_row(mask, y)[word] =
                applied(mask_row(mask, y)[word], mask_row(other, y)[word], op);
    mask->used = joined(mask->used, used);
}

void mask_intersect(Mask *mask, const Mask *other)
{
    Extent used = mask->used;
    for (int y = used.top; y < used.bottom; y++)
        for (int word = used.left / 64; word <= used.right / 64; word++)
            mask_row(mask, y)[word] &= mask_row(other, y)[word];
}

void mask_grow(Mask *mask, const Mask *other)
{
    mask_clear(mask);
    Extent from = other->used;
    if (is_empty(from))
        return;
    Extent to =
        clipped(mask, (Extent){from.left - 1, from.top - 1, from.right + 1, from.bottom + 1});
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
