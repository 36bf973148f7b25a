#include "games/layers/rules/difficulty.h"

enum {
    PIECE_COST = 3,
    TURN_COST = 1,         /* for each halving of the ways that a piece can face */
    HIDDEN_PIECE_COST = 4, /* of a piece that shows nowhere */
};

static const struct {
    int from;
    const char *name;
} grades[GRADES] = {{0, "gentle"}, {20, "easy"}, {35, "tricky"}, {52, "hard"}, {72, "fiendish"}};

/* How well a shape's corners match the target's, over all shifts and turns. */
typedef struct {
    int best;                           /* the most corners that it matches in one place */
    int places[FIGURE_CORNERS_MAX + 1]; /* where it matches at least so many */
} Fit;

static void add_matches(Fit *fit, const Level *level, Shape shape)
{
    fit->best = imax(fit->best, shapes_most_shared(shape, level_target(level), fit->places));
}

/* A lead is a place that matches a vertex, and two thirds of the best. Each copy needs one. */
static void add_fit(Difficulty *result, const Fit *fit, int corner_count, int copies)
{
    int leads = fit->places[imax(VERTEX_CORNERS, (2 * fit->best + 2) / 3)];
    int false_leads = imax(leads - copies, 0);
    result->false_leads += false_leads;
    /* Players rule out false leads in groups, so their cost is logarithmic. */
    result->score +=
        bit_length(false_leads) + HIDDEN_PIECE_COST * (corner_count - fit->best) / corner_count;
}

/* Returns its number of corners. */
static int add_piece(Difficulty *result, const Level *level, int index)
{
    const Piece *piece = &level->pieces[index];
    Fit fit = {0};
    int copies = 0;
    for (int turns = 0; turns < piece->period; turns++)
        add_matches(&fit, level, piece_shape(level_piece(level, index, turns)));
    for (int i = 0; i < level->piece_count; i++)
        copies += level_pieces_alike(level, index, i);
    add_fit(result, &fit, piece->corner_count, copies);
    result->score += PIECE_COST + TURN_COST * bit_length(piece->period - 1);
    return piece->corner_count;
}

/* The pinned pieces are one shape, to be found in the target but not moved. */
static int add_pinned(Difficulty *result, const Level *level)
{
    Corner corners[FIGURE_CORNERS_MAX];
    int count = level_partial_figure(level, &(Placement){0}, level_pinned(level), corners);
    if (count > 0) {
        Fit fit = {0};
        add_matches(&fit, level, (Shape){corners, count, corners_box(corners, count)});
        add_fit(result, &fit, count, 1);
    }
    return count;
}

Difficulty difficulty_of(const Level *level, const atomic_bool *cancelled)
{
    Difficulty result = {0};
    int corners = add_pinned(&result, level);
    for (int i = 0; i < level->piece_count; i++) {
        if (cancelled && *cancelled)
            return (Difficulty){0};
        if (!level->pieces[i].pinned)
            corners += add_piece(&result, level, i);
    }
    result.hidden = imax(corners - level->corner_count, 0) / VERTEX_CORNERS;
    result.score += result.hidden;
    while (result.grade < GRADES && result.score >= grades[result.grade].from)
        result.grade++;
    return result;
}

const char *difficulty_name(int grade)
{
    return grades[grade - 1].name;
}
