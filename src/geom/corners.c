#include "geom/corners.h"

#include <stdlib.h>
#include <string.h>

static int gcd(int a, int b)
{
    while (b) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static Corner direction_of(Point step)
{
    int divisor = gcd(abs(step.x), abs(step.y));
    if (step.x < 0 || (step.x == 0 && step.y < 0))
        divisor = -divisor;
    return (Corner)(step.x / divisor << 8 | (step.y / divisor + CORNER_REACH));
}

int corners_of_edges(Polygon polygon, Corner *out)
{
    int count = 0;
    for (int i = 0; i < polygon.count; i++) {
        Point from = polygon.points[i], to = polygon.points[(i + 1) % polygon.count];
        if (point_equal(from, to))
            continue;
        Corner direction = direction_of(point_sub(to, from));
        out[count++] = corner_shift(from) | direction;
        out[count++] = corner_shift(to) | direction;
    }
    return count;
}

static int compare_corners(const void *a, const void *b)
{
    Corner left = *(const Corner *)a, right = *(const Corner *)b;
    return (left > right) - (left < right);
}

int corners_reduce(Corner *corners, int count)
{
    qsort(corners, (size_t)count, sizeof *corners, compare_corners);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (kept > 0 && corners[kept - 1] == corners[i])
            kept--;
        else
            corners[kept++] = corners[i];
    }
    return kept;
}

int corners_xor(const Corner *a, int a_count, const Corner *b, int b_count, Corner shift,
                Corner *out)
{
    int i = 0, j = 0, count = 0;
    while (i < a_count && j < b_count) { /* no branches: their order cannot be predicted */
        Corner left = a[i], right = b[j] + shift;
        out[count] = left < right ? left : right;
        count += left != right;
        i += left <= right;
        j += right <= left;
    }
    while (i < a_count)
        out[count++] = a[i++];
    while (j < b_count)
        out[count++] = b[j++] + shift;
    return count;
}

static bool on_one_line(Corner a, Corner b)
{
    return corner_direction(a) == corner_direction(b) &&
           point_cross(corner_step(a), point_sub(corner_point(b), corner_point(a))) == 0;
}

/* Along any line, the corners in order are the two ends of one edge after another. */
void corners_pair(const Corner *corners, int count, int *partners)
{
    for (int i = 0; i < count; i++)
        partners[i] = -1;
    for (int start = 0; start < count; start++) {
        if (partners[start] >= 0)
            continue;
        int end = start + 1;
        while (!on_one_line(corners[start], corners[end]))
            end++;
        partners[start] = end;
        partners[end] = start;
    }
}

bool corners_same_figure(const Corner *a, int a_count, const Corner *b, int b_count)
{
    if (a_count != b_count || a_count == 0)
        return a_count == b_count;
    Corner shift = corner_shift(point_sub(corner_point(a[0]), corner_point(b[0])));
    for (int i = 0; i < a_count; i++)
        if (a[i] != b[i] + shift)
            return false;
    return true;
}

uint64_t corners_fingerprint(const Corner *corners, int count)
{
    enum { DIRECTION_PRIME = 61 }; /* the largest below 64 */
    uint64_t fingerprint = 0;
    for (int i = 0; i < count; i++) {
        unsigned bit = corner_direction(corners[i]) % DIRECTION_PRIME;
        fingerprint ^= fingerprint_moved((uint64_t)1 << bit, corner_point(corners[i]));
    }
    return fingerprint;
}

uint64_t fingerprint_moved(uint64_t fingerprint, Point by)
{
    enum { ROW_ROTATION = 9 }; /* bits for a step down; a step right is one */
    unsigned rotation = (unsigned)(by.x + ROW_ROTATION * by.y) % 64;
    return fingerprint << rotation | fingerprint >> (64 - rotation) % 64;
}

bool fingerprints_match(uint64_t a, uint64_t b)
{
    for (int turn = 0; turn < 64 && a != b; turn++)
        a = a << 1 | a >> 63;
    return a == b;
}

Box corners_box(const Corner *corners, int count)
{
    Box box = {corner_point(corners[0]), corner_point(corners[0])};
    for (int i = 1; i < count; i++)
        box = box_union(box, (Box){corner_point(corners[i]), corner_point(corners[i])});
    return box;
}

bool shapes_are_identical(Shape a, Shape b)
{
    /* An edge that doubles back has no corners, yet widens the box. */
    return corners_same_figure(a.corners, a.count, b.corners, b.count) &&
           point_equal(box_size(a.box), box_size(b.box)) &&
           a.corners[0] - corner_shift(a.box.low) == b.corners[0] - corner_shift(b.box.low);
}

/* Each pair of corners of one direction votes for the shift that would bring them together. */
int shapes_most_shared(Shape a, Shape b, int *places)
{
    uint16_t votes[(2 * CORNER_REACH + 1) * (2 * CORNER_REACH + 1)];
    Point least = point_sub(b.box.low, a.box.high), most = point_sub(b.box.high, a.box.low);
    int width = most.x - least.x + 1, height = most.y - least.y + 1, best = 0;
    memset(votes, 0, (size_t)width * height * sizeof *votes);
    for (int i = 0; i < a.count; i++) {
        Point from = point_add(corner_point(a.corners[i]), least);
        for (int j = 0; j < b.count; j++) {
            if (corner_direction(a.corners[i]) != corner_direction(b.corners[j]))
                continue;
            Point shift = point_sub(corner_point(b.corners[j]), from);
            int count = ++votes[shift.y * width + shift.x];
            best = imax(best, count);
            if (places)
                places[count]++;
        }
    }
    return best;
}
