#include "games/layers/solver/reason.h"

#include <stdlib.h>

#include "base/mem.h"
#include "games/layers/solver/nearest_solution.h"

/* The edges and corners of a figure. */
typedef struct {
    Feature *items;
    int count, capacity;
} Features;

typedef struct {
    const Level *level;
    const Placement *now, *plan;
    Features features[PIECES_MAX][QUARTER_TURNS];
    uint32_t alike[PIECES_MAX]; /* a bit for each of a piece's twins, and its own */
    uint32_t rest;              /* the pieces that the plan moves */
    Point target_shift;
} Survey;

/* How the pieces compare with one edge or corner of the target: a bit for each that... */
typedef struct {
    uint32_t same, same_now;   /* has one like it, in any turn; in its present turn */
    uint32_t slope, slope_now; /* has an edge parallel to it */
    uint32_t shorter, longer;  /* has such an edge that is no longer; no shorter */
    uint32_t makes, helps;     /* in the plan, has it in that very place; has part of it there */
} Comparison;

static Point leg(const Feature *feature, int from, int to)
{
    return point_sub(feature->points[to], feature->points[from]);
}

static bool same_direction(Point a, Point b)
{
    return point_cross(a, b) == 0 && point_dot(a, b) > 0;
}

static void add_feature(Features *features, Feature feature)
{
    features->items =
        mem_grow(features->items, features->count, &features->capacity, sizeof feature);
    features->items[features->count++] = feature;
}

/* Any two edges that end at one point make a corner, unless over `ends_max` end there. */
static Features features_of(const Corner *corners, int count, int ends_max)
{
    Features features = {0};
    int *partners = mem_new((size_t)count, sizeof *partners);
    corners_pair(corners, count, partners);
    for (int first = 0, end = 0; first < count; first = end) {
        Point at = corner_point(corners[first]);
        while (end < count && point_equal(at, corner_point(corners[end])))
            end++;
        for (int i = first; i < end; i++) {
            Point far = corner_point(corners[partners[i]]);
            if (partners[i] > i)
                add_feature(&features, (Feature){{at, far}, EDGE_POINTS});
            for (int j = i + 1; j < end && end - first <= ends_max; j++)
                add_feature(&features, (Feature){{far, at, corner_point(corners[partners[j]])},
                                                 CORNER_POINTS});
        }
    }
    free(partners);
    return features;
}

/* The corner set's order makes the legs of like features correspond. */
static bool is_like(const Feature *a, const Feature *b)
{
    if (a->count != b->count)
        return false;
    if (a->count == EDGE_POINTS)
        return point_equal(leg(a, 0, 1), leg(b, 0, 1));
    return same_direction(leg(a, 1, 0), leg(b, 1, 0)) && same_direction(leg(a, 1, 2), leg(b, 1, 2));
}

static void compare_shape(const Feature *own, const Feature *wanted, uint32_t bit, bool now,
                          Comparison *out)
{
    Point a = leg(own, 0, 1), b = leg(wanted, 0, 1);
    if (is_like(own, wanted)) {
        out->same |= bit;
        out->same_now |= now ? bit : 0;
    }
    if (own->count != EDGE_POINTS || wanted->count != EDGE_POINTS || point_cross(a, b))
        return;
    out->slope |= bit;
    out->slope_now |= now ? bit : 0;
    out->shorter |= point_dot(a, a) <= point_dot(b, b) ? bit : 0;
    out->longer |= point_dot(a, a) >= point_dot(b, b) ? bit : 0;
}

/* Do two edges share more than a point, or does an edge end at a corner? */
static bool has_part(const Feature *edge, const Feature *wanted)
{
    if (wanted->count == CORNER_POINTS)
        return point_equal(edge->points[0], wanted->points[1]) ||
               point_equal(edge->points[1], wanted->points[1]);
    Point way = leg(wanted, 0, 1), from = point_sub(edge->points[0], wanted->points[0]);
    Point to = point_sub(edge->points[1], wanted->points[0]);
    return !point_cross(way, from) && !point_cross(way, to) && point_dot(way, to) > 0 &&
           point_dot(way, from) < point_dot(way, way);
}

static void compare_place(Feature own, Point shift, const Feature *wanted, uint32_t bit,
                          Comparison *out)
{
    points_shift(own.points, own.count, shift);
    if (is_like(&own, wanted) && point_equal(own.points[1], wanted->points[1]))
        out->makes |= bit;
    if (own.count == EDGE_POINTS && has_part(&own, wanted))
        out->helps |= bit;
}

static Comparison compare(const Survey *survey, const Feature *wanted)
{
    Comparison out = {0};
    for (int i = 0; i < survey->level->piece_count; i++) {
        int period = survey->level->pieces[i].period;
        Point shift = point_sub(survey->plan->shifts[i], survey->target_shift);
        for (int turns = 0; turns < period; turns++) {
            Features features = survey->features[i][turns];
            for (int n = 0; n < features.count; n++) {
                const Feature *own = &features.items[n];
                compare_shape(own, wanted, 1U << i, turns == survey->now->turns[i] % period, &out);
                if (turns == survey->plan->turns[i] % period)
                    compare_place(*own, shift, wanted, 1U << i, &out);
            }
        }
    }
    return out;
}

/* A reason that holds of all the pieces beats any that holds only of those left. */
static int rank(const Reason *reason)
{
    return (int)reason->kind +
           (reason->kind >= REASON_ONLY_EDGE && !reason->among_rest ? REASON_ONLY_SLOPE : 0);
}

/* The claim that only this piece and its twins are among the `owners`, if it is true and useful. */
static Reason claim_only(const Survey *survey, Reason claim, uint32_t owners, uint32_t owners_now)
{
    uint32_t others = ~survey->alike[claim.piece], bit = 1U << claim.piece;
    claim.among_rest = owners & others;
    owners &= claim.among_rest ? survey->rest : UINT32_MAX;
    claim.twins = owners != bit;
    claim.turned = !(owners_now & bit);
    bool useful = !claim.among_rest || survey->rest & others;
    return useful && !(owners & others) ? claim : (Reason){0};
}

static Reason better(Reason a, Reason b)
{
    return rank(&b) > rank(&a) ? b : a;
}

static Reason reason_for(const Survey *survey, int piece, const Feature *feature,
                         const Comparison *is)
{
    bool edge = feature->count == EDGE_POINTS, makes = is->makes >> piece & 1;
    Reason best = {REASON_NONE, piece, *feature}, claim = best;
    if (!(is->helps >> piece & 1))
        return best;
    if (edge)
        best.kind = !is->shorter ? REASON_SHORT_EDGE : !is->longer ? REASON_LONG_EDGE : REASON_NONE;
    else
        best.kind = !is->same ? REASON_SHARED_CORNER : makes ? REASON_FITS_CORNER : REASON_NONE;
    best.turned = best.kind == REASON_FITS_CORNER && !(is->same_now >> piece & 1);
    claim.kind = edge ? REASON_ONLY_EDGE : REASON_ONLY_CORNER;
    if (makes)
        best = better(best, claim_only(survey, claim, is->same, is->same_now));
    claim.kind = REASON_ONLY_SLOPE;
    return edge ? better(best, claim_only(survey, claim, is->slope, is->slope_now)) : best;
}

static void survey_open(Survey *survey)
{
    const Level *level = survey->level;
    Corner figure[FIGURE_CORNERS_MAX];
    level_figure(level, survey->plan, figure);
    survey->target_shift = point_sub(corner_point(figure[0]), corner_point(level->corners[0]));
    for (int i = 0; i < level->piece_count; i++) {
        survey->rest |= (uint32_t)plan_moves(level, survey->now, survey->plan, i) << i;
        for (int j = 0; j < level->piece_count; j++)
            survey->alike[i] |= (uint32_t)level_pieces_alike(level, i, j) << j;
        for (int turns = 0; turns < level->pieces[i].period; turns++) {
            const Piece *piece = level_piece(level, i, turns);
            survey->features[i][turns] =
                features_of(piece->corners, piece->corner_count, PIECE_CORNERS_MAX);
        }
    }
}

static void survey_close(Survey *survey)
{
    for (int i = 0; i < PIECES_MAX; i++)
        for (int turns = 0; turns < QUARTER_TURNS; turns++)
            free(survey->features[i][turns].items);
}

Reason reason_find(const Level *level, const Placement *now, const Placement *plan)
{
    Survey survey = {level, now, plan};
    survey_open(&survey);
    Features target = features_of(level->corners, level->corner_count, VERTEX_CORNERS);
    Reason best = {.piece = plan_next_piece(level, now, plan)};
    for (const Feature *feature = target.items; feature < target.items + target.count; feature++) {
        Comparison comparison = compare(&survey, feature);
        for (int i = 0; i < level->piece_count; i++)
            if (survey.rest >> i & 1)
                best = better(best, reason_for(&survey, i, feature, &comparison));
    }
    best.target_shift = survey.target_shift;
    free(target.items);
    survey_close(&survey);
    return best;
}
