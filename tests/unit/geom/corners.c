/* Corner sets against an area sample, which knows nothing of corners. */
#include "check.h"

#include "geom/corners.h"

enum { SIDE = 7, PARTS_MAX = 8, POINTS_MAX = 6, SAMPLES = 12 };

typedef struct {
    Point points[PARTS_MAX][POINTS_MAX];
    int counts[PARTS_MAX], parts;
} Drawing;

static void add_part(Drawing *drawing, const Point *points, int count)
{
    memcpy(drawing->points[drawing->parts], points, count * sizeof *points);
    drawing->counts[drawing->parts++] = count;
}

static Point random_point(Rng *rng)
{
    int x = rng_below(rng, SIDE);
    return (Point){x, rng_below(rng, SIDE)};
}

static int corners_of(const Drawing *drawing, Corner *out)
{
    int count = 0;
    for (int i = 0; i < drawing->parts; i++)
        count += corners_of_edges((Polygon){drawing->points[i], drawing->counts[i]}, out + count);
    return corners_reduce(out, count);
}

static bool covers(const Drawing *drawing, double x, double y)
{
    bool odd = false;
    for (int part = 0; part < drawing->parts; part++) {
        for (int i = 0, count = drawing->counts[part]; i < count; i++) {
            Point a = drawing->points[part][i], b = drawing->points[part][(i + 1) % count];
            if ((a.y < y) != (b.y < y))
                odd ^= x < a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
        }
    }
    return odd;
}

/* Irrational offsets keep the samples off every lattice line. */
static bool same_area(const Drawing *a, const Drawing *b)
{
    for (int row = 0; row < (SIDE + 1) * SAMPLES; row++) {
        for (int column = 0; column < (SIDE + 1) * SAMPLES; column++) {
            double x = (column + M_SQRT1_2) / SAMPLES, y = (row + M_1_PI) / SAMPLES;
            if (covers(a, x, y) != covers(b, x, y))
                return false;
        }
    }
    return true;
}

/* Self-crossing polygons with any slopes, and the same figure as a fan about a stray point. */
static void make_equal_drawings(Rng *rng, Drawing *whole, Drawing *cut)
{
    *whole = *cut = (Drawing){0};
    Point outline[POINTS_MAX], hub = random_point(rng), hole[3];
    int count = rng_between(rng, 3, POINTS_MAX);
    for (int i = 0; i < count; i++)
        outline[i] = random_point(rng);
    for (int i = 0; i < 3; i++)
        hole[i] = random_point(rng);
    add_part(whole, outline, count);
    add_part(whole, hole, 3);
    add_part(cut, (Point[]){hole[2], hole[1], hole[0]}, 3);
    for (int i = 0; i < count; i++)
        add_part(cut, (Point[]){hub, outline[i], outline[(i + 1) % count]}, 3);
}

TEST(corner_sets_agree_with_an_area_sample)
{
    Rng rng = {4};
    int outcomes[2] = {0};
    for (int round = 0; round < 400; round++) {
        Drawing whole, cut;
        make_equal_drawings(&rng, &whole, &cut);
        int part = rng_below(&rng, cut.parts);
        for (int i = 0; i < (int[]){0, 1, 3}[round % 3]; i++) /* a near miss, by one step */
            cut.points[part][i] = point_add(cut.points[part][i], (Point){round % 2, 1 - round % 2});
        Corner a[2 * PARTS_MAX * POINTS_MAX], b[2 * PARTS_MAX * POINTS_MAX];
        int a_count = corners_of(&whole, a), b_count = corners_of(&cut, b);
        bool equal = a_count == b_count && memcmp(a, b, a_count * sizeof *a) == 0;
        CHECK_INT(equal, same_area(&whole, &cut));
        outcomes[equal]++;
    }
    CHECK(outcomes[0] > 100 && outcomes[1] > 100);
}

TEST(corner_sets_match_wherever_they_lie_and_xor_away)
{
    Rng rng = {5};
    for (int round = 0; round < 300; round++) {
        Drawing here, there;
        make_equal_drawings(&rng, &here, &there);
        Point shift = {rng_below(&rng, CORNER_REACH - SIDE), round % 50};
        for (int part = 0; part < there.parts; part++)
            for (int i = 0; i < there.counts[part]; i++)
                there.points[part][i] = point_add(there.points[part][i], shift);
        Corner a[96], b[96], both[192];
        int a_count = corners_of(&here, a), b_count = corners_of(&there, b);
        CHECK(corners_same_figure(a, a_count, b, b_count));
        CHECK(corners_same_figure(b, b_count, a, a_count));
        CHECK(fingerprints_match(corners_fingerprint(a, a_count), corners_fingerprint(b, b_count)));
        CHECK_INT(corners_xor(b, b_count, a, a_count, corner_shift(shift), both), 0);
    }
}

static bool same_figure(Polygon a, Polygon b)
{
    Corner first[16], second[16];
    int first_count = corners_reduce(first, corners_of_edges(a, first));
    int second_count = corners_reduce(second, corners_of_edges(b, second));
    return corners_same_figure(first, first_count, second, second_count);
}

TEST(corner_sets_tell_a_figure_from_its_mirror_and_ignore_points_on_an_edge)
{
    Polygon wedge = {(Point[]){{0, 0}, {6, 4}, {0, 4}}, 3};
    CHECK(!same_figure(wedge, (Polygon){(Point[]){{6, 0}, {6, 4}, {0, 4}}, 3}));
    CHECK(!same_figure(wedge, (Polygon){(Point[]){{0, 0}, {3, 2}, {0, 2}}, 3}));
    CHECK(same_figure(wedge, (Polygon){(Point[]){{1, 1}, {4, 3}, {4, 3}, {7, 5}, {1, 5}}, 5}));
}

TEST(polygon_contains_edges_and_doubly_wound_parts)
{
    Polygon star = {(Point[]){{5, 0}, {8, 10}, {0, 4}, {10, 4}, {2, 10}}, 5};
    Polygon cup = {(Point[]){{0, 0}, {1, 0}, {1, 3}, {3, 3}, {3, 0}, {4, 0}, {4, 4}, {0, 4}}, 8};
    CHECK(polygon_contains(star, (Point){5, 5}, 1)); /* even-odd would leave the heart out */
    CHECK(!polygon_contains(star, (Point){5, 9}, 1));
    CHECK(!polygon_contains(star, (Point){11, 4}, 1));
    CHECK(polygon_contains(cup, (Point){4, 6}, 2));
    CHECK(polygon_contains(cup, (Point){4, 4}, 1));
    CHECK(!polygon_contains(cup, (Point){4, 5}, 2));
    CHECK(!polygon_contains(cup, (Point){2, 0}, 1));
}

TEST(shapes_most_shared_is_what_the_best_shift_cancels)
{
    enum { CORNERS_MAX = 2 * PARTS_MAX * POINTS_MAX };
    for (uint64_t seed = 1; seed <= 50; seed++) {
        Rng rng = {seed};
        Drawing a = {0}, b = {0}, unused = {0}, also_unused = {0};
        make_equal_drawings(&rng, &a, &unused);
        make_equal_drawings(&rng, &b, &also_unused);
        Corner first[CORNERS_MAX], second[CORNERS_MAX], rest[2 * CORNERS_MAX];
        int first_count = corners_of(&a, first), second_count = corners_of(&b, second), most = 0;
        for (int i = 0; i < first_count; i++)
            first[i] += corner_shift((Point){SIDE, SIDE});
        for (int i = 0; i < 4 * SIDE * SIDE; i++) {
            Corner shift = corner_shift((Point){i % (2 * SIDE), i / (2 * SIDE)});
            int left = corners_xor(first, first_count, second, second_count, shift, rest);
            most = imax(most, (first_count + second_count - left) / 2);
        }
        Shape moved = {first, first_count, {{SIDE, SIDE}, {2 * SIDE, 2 * SIDE}}};
        Shape still = {second, second_count, {.high = {SIDE, SIDE}}};
        CHECK_INT(shapes_most_shared(moved, still, NULL), most);
    }
}
