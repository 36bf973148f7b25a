#include "games/layers/rules/generator.h"

#include <stdlib.h>

#include "games/layers/rules/separate.h"
#include "games/layers/rules/target_generator.h"

enum {
    CANDIDATES = 2,     /* acceptable targets of the right grade, of which the best is taken */
    OVERLAP_WEIGHT = 3, /* of overlapping boxes, against 1 for touching */
    PLACE_TRIES = 100,  /* random starting places tried for each piece */
};

/* Few pieces make few figures of the richer symmetries, so those are rarer in the easy grades. */
typedef struct {
    int fewest, most; /* pieces */
    Point board;
    int percent[SYMMETRIES]; /* how often each is used */
} GradeSpec;

static const GradeSpec specs[GRADES] = {
    {3, 4, {18, 13}, {60, 20, 20, 0}},   {4, 5, {18, 13}, {50, 25, 24, 1}},
    {5, 6, {18, 13}, {35, 40, 22, 3}},   {6, 8, {22, 16}, {25, 45, 22, 8}},
    {8, 10, {22, 16}, {20, 45, 23, 12}},
};

static const char *const title_adjectives[] = {
    "Amber", "Cobalt",   "Coral", "Crystal", "Frost", "Garnet", "Indigo", "Ivory",
    "Jade",  "Midnight", "Onyx",  "Opal",    "Paper", "Quartz", "Silver", "Winter"};
static const char *const title_nouns[SYMMETRIES][4] = {
    [SYMMETRY_MIRROR] = {"crest", "totem", "emblem", "mask"},
    [SYMMETRY_TWO_MIRRORS] = {"brooch", "lantern", "buckle", "window"},
    [SYMMETRY_DIAGONALS] = {"kite", "sash", "clasp", "moth"},
    [SYMMETRY_SQUARE] = {"rosette", "compass", "medallion", "tile"},
};

/* With the pieces where they make the target. */
static void build(Level *level, const Target *target)
{
    level->piece_count = level->part_count = level->target_point_count = 0;
    for (int i = 0; i < target->count; i++) {
        level_add_piece(level, as_polygon(&target->polygons[i]));
        level_add_target(level, piece_polygon(&level->pieces[i]));
    }
    if (!level_finish(level, &(Error){0}))
        abort(); /* a generated target fits the board and has an area */
}

static bool has_size_and_grade(Level *level, const Target *target, int grade)
{
    build(level, target);
    Point size = box_size(level_target_box(level));
    return size.x + size.y >= 2 * GRID_SIDE - 2 && difficulty_of(level, NULL).grade == grade;
}

static Symmetry choose_symmetry(Rng *rng, const GradeSpec *spec)
{
    int symmetry = 0;
    for (int roll = rng_below(rng, 100); roll >= spec->percent[symmetry]; symmetry++)
        roll -= spec->percent[symmetry];
    return (Symmetry)symmetry;
}

static void choose_target(Level *level, Rng *rng, Symmetry symmetry, int grade)
{
    const GradeSpec *spec = &specs[grade - 1];
    Target candidate, best = {0};
    int best_quality = 0;
    for (int found = 0; found < CANDIDATES;) {
        target_generate(&candidate, rng, symmetry, rng_between(rng, spec->fewest, spec->most));
        int quality = target_quality(&candidate);
        if (!quality || !has_size_and_grade(level, &candidate, grade))
            continue;
        found++;
        if (quality > best_quality) {
            best = candidate;
            best_quality = quality;
        }
    }
    build(level, &best);
}

static int overlap(Box a, Box b)
{
    Point size = box_size(box_intersection(a, b));
    return imax(size.x, 0) * imax(size.y, 0);
}

/* Boxes that merely touch count a little, since their pieces could be taken for one. */
static int crowding(const Box *boxes, int count, int piece, Box box)
{
    Box padded = {point_sub(box.low, (Point){1, 1}), point_add(box.high, (Point){1, 1})};
    int total = 0;
    for (int i = 0; i < count; i++)
        if (i != piece)
            total += OVERLAP_WEIGHT * overlap(box, boxes[i]) + overlap(padded, boxes[i]);
    return total;
}

static Point random_shift(const Level *level, int piece, Rng *rng)
{
    Box box = level->pieces[piece].box;
    int x = rng_between(rng, -box.low.x, level->board.x - box.high.x);
    int y = rng_between(rng, -box.low.y, level->board.y - box.high.y);
    return (Point){x, y};
}

/* Hill climbing: each piece in turn tries a random place, and keeps it unless more crowded. */
Placement spread_pieces(const Level *level, Rng *rng)
{
    Placement placement = {0};
    Box boxes[PIECES_MAX];
    int count = level->piece_count;
    for (int piece = 0; piece < count; piece++)
        boxes[piece] = level->pieces[piece].box;
    for (int round = 0; round < PLACE_TRIES; round++) {
        for (int piece = 0; piece < count; piece++) {
            if (level->pieces[piece].pinned)
                continue;
            Point shift = random_shift(level, piece, rng);
            Box box = box_moved(level->pieces[piece].box, shift);
            if (round > 0 &&
                crowding(boxes, count, piece, box) > crowding(boxes, count, piece, boxes[piece]))
                continue;
            placement.shifts[piece] = shift;
            boxes[piece] = box;
        }
    }
    return placement;
}

bool grade_read(Field *field, int *grade, Error *error)
{
    return field_int(field, "the difficulty", 1, GRADES, grade, error) && field_end(field, error);
}

int generate_level_as(Level *level, uint64_t seed, int grade, int version)
{
    Rng rng = {hash_add(seed, (uint64_t)grade)};
    level->board = specs[grade - 1].board;
    Symmetry symmetry = choose_symmetry(&rng, &specs[grade - 1]);
    choose_target(level, &rng, symmetry, grade);

    Placement start;
    do
        start = spread_pieces(level, &rng);
    while (level_is_solved(level, &start));
    level_move_pieces(level, &start);

    const char *adjective = title_adjectives[rng_below(&rng, COUNT(title_adjectives))];
    const char *noun = title_nouns[symmetry][rng_below(&rng, COUNT(title_nouns[0]))];
    snprintf(level->title, sizeof level->title, "%s %s", adjective, noun);

    if (version < VERSION_APART || !pieces_overlap(level))
        return VERSION_FIRST;
    start = pieces_separate(level, &rng);
    level_move_pieces(level, &start);
    return VERSION_APART;
}

void generate_level(Level *level, uint64_t seed, int grade)
{
    generate_level_as(level, seed, grade, VERSION_APART);
}
