/* A level of layers: the board, the pieces at their starting places, and the target. */
#ifndef GAMES_LAYERS_RULES_LEVEL_H
#define GAMES_LAYERS_RULES_LEVEL_H

#include "engine/rules.h"
#include "geom/corners.h"

enum {
    BOARD_MAX = CORNER_REACH,
    PIECES_MAX = 32,
    PIECE_POINTS_MAX = 64,
    TARGET_POINTS_MAX = 4096,
    LEVEL_SIZE_MAX = 1 << 20,
    PIECE_CORNERS_MAX = 2 * PIECE_POINTS_MAX,
    FIGURE_CORNERS_MAX = PIECES_MAX * PIECE_CORNERS_MAX,
    NOTE_SIZE = 161,
    PAR_MAX = 999,
};

typedef struct {
    Point points[PIECE_POINTS_MAX];
    int count;
    int line;
    bool can_turn, pinned; /* never both */
    /* Worked out by level_finish. */
    int period; /* quarter turns after which it looks the same: 1, 2 or 4; 1 if it cannot turn */
    Box box;
    Corner corners[PIECE_CORNERS_MAX];
    int corner_count;
    uint64_t fingerprint;
} Piece;

/* A `turns:` or `pinned:` line, which may come before the pieces that it lists. */
typedef struct {
    uint32_t pieces; /* a bit for each */
    int line;
    bool seen;
} PieceList;

/* One of the polygons whose XOR is the target. */
typedef struct {
    int first, count; /* in `target_points` */
    int line;
} TargetPart;

/* Large: keep it off the stack. All zero is an empty level, ready for level_read_field. */
typedef struct {
    char title[TITLE_SIZE], chapter[TITLE_SIZE];
    char note[NOTE_SIZE]; /* a line of advice, shown under the board */
    Point board;
    int par; /* 0 if the file gives none */
    struct {
        bool title, chapter, note, board, par;
    } seen;
    PieceList turns_line, pinned_line; /* until level_finish marks the pieces */
    int piece_count, part_count, target_point_count, corner_count;
    Piece pieces[PIECES_MAX];
    /* From here on, what is not in use need not be zero. */
    TargetPart parts[TARGET_POINTS_MAX / POLYGON_POINTS_MIN + 1];
    Point target_points[TARGET_POINTS_MAX];
    Corner corners[2 * TARGET_POINTS_MAX];       /* the target's corner set, by level_finish */
    uint64_t fingerprint;                        /* of that set */
    Piece turned[PIECES_MAX][QUARTER_TURNS - 1]; /* by level_finish; see level_piece */
} Level;

/* How far each piece has moved and turned since the start. */
typedef struct {
    Point shifts[PIECES_MAX];
    uint8_t turns[PIECES_MAX]; /* quarters, clockwise: 0 .. 3 */
} Placement;

bool level_read_field(void *level, Field *field, Error *error);

/* For a level made by a program, which must keep within the limits itself. */
void level_add_piece(Level *level, Polygon polygon);
void level_add_target(Level *level, Polygon polygon);

/* Validates, and computes corner sets. A missing line is reported at `error->line`. */
bool level_finish(Level *level, Error *error);

/* Reads and finishes a level. The caller frees the result; NULL on error. */
Level *level_parse(Span text, Error *error);

/* With a placement, the pieces are written where it puts them. */
void level_write(const Level *level, const Placement *placement, FILE *out);

/* Both are of a finished level, and for the caller to free. */
char *level_text(const Level *level);
Level *level_copy(const Level *level);

/* Makes the pieces start where the placement has them, which must be on the board. */
void level_move_pieces(Level *level, const Placement *placement);

static inline Polygon piece_polygon(const Piece *piece)
{
    return (Polygon){piece->points, piece->count};
}

static inline Shape piece_shape(const Piece *piece)
{
    return (Shape){piece->corners, piece->corner_count, piece->box};
}

/* A piece after 0 .. 3 quarter turns, which keep the low corner of its box. */
static inline const Piece *level_piece(const Level *level, int piece, int turns)
{
    return turns ? &level->turned[piece][turns - 1] : &level->pieces[piece];
}

/* Turned as the placement has it, but not shifted. */
static inline const Piece *placed_piece(const Level *level, const Placement *placement, int piece)
{
    return level_piece(level, piece, placement->turns[piece]);
}

static inline Box level_piece_box(const Level *level, const Placement *placement, int piece)
{
    return box_moved(placed_piece(level, placement, piece)->box, placement->shifts[piece]);
}

static inline Box level_target_box(const Level *level)
{
    return corners_box(level->corners, level->corner_count);
}

static inline Shape level_target(const Level *level)
{
    return (Shape){level->corners, level->corner_count, level_target_box(level)};
}

static inline Polygon level_part(const Level *level, int index)
{
    return (Polygon){level->target_points + level->parts[index].first, level->parts[index].count};
}

/* A bit for each piece that is pinned, or that can turn. */
uint32_t level_pinned(const Level *level);
uint32_t level_turning(const Level *level);

int level_par(const Level *level);

/* Depends on the board, the pieces and their rules, and the target alone. */
uint64_t level_hash(const Level *level);

/* May the piece lie where the placement has it: on the board, and unmoved if pinned? */
bool level_allows(const Level *level, const Placement *placement, int piece);

/*
 * Gives a piece that can turn 1 to 3 quarter turns about the middle of its box, as nearly as the
 * lattice allows, and pushes it back on the board. One too long to lie across it makes a half turn.
 */
void level_turn(const Level *level, Placement *placement, int piece, int turns);

/* The fewest quarter turns after which `piece` is identical to `shape`, or -1. */
int level_turns_to_match(const Level *level, int piece, Shape shape);

/* Can each of the two pieces take any place that the other can? */
bool level_pieces_alike(const Level *level, int a, int b);

/* Writes the corner set of the pieces so placed, at most FIGURE_CORNERS_MAX; returns its size. */
int level_figure(const Level *level, const Placement *placement, Corner *out);

/* The same for only those pieces whose bits are set. */
int level_partial_figure(const Level *level, const Placement *placement, uint32_t pieces,
                         Corner *out);

/* Do the pieces, so placed, make the target anywhere? */
bool level_is_solved(const Level *level, const Placement *placement);

#endif
