#include "games/layers/rules/level.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

static const Point point_limit = {BOARD_MAX, BOARD_MAX};

static bool read_piece(Level *level, Field *field, Error *error)
{
    if (level->piece_count == PIECES_MAX)
        return error_set(error, field->line, "a level may have at most %d pieces", PIECES_MAX);
    Piece *piece = &level->pieces[level->piece_count++];
    piece->line = field->line;
    return polygon_read(field, point_limit, piece->points, PIECE_POINTS_MAX,
                        "a piece may have at most 64 points", &piece->count, error);
}

static bool read_target(Level *level, Field *field, Error *error)
{
    TargetPart part = {.first = level->target_point_count, .line = field->line};
    if (!polygon_read(field, point_limit, level->target_points + part.first,
                      TARGET_POINTS_MAX - part.first, "the target may have at most 4096 points",
                      &part.count, error))
        return false;
    level->parts[level->part_count++] = part;
    level->target_point_count += part.count;
    return true;
}

static bool read_list(PieceList *list, Field *field, Error *error)
{
    if (!field_once(field, &list->seen, error))
        return false;
    list->line = field->line;
    for (int number; field_more(field); list->pieces |= 1U << (number - 1)) {
        if (!field_int(field, "a piece's number", 1, PIECES_MAX, &number, error))
            return false;
        if (!field_skip(field, ","))
            field_skip(field, ";");
    }
    return true;
}

bool level_read_field(void *arg, Field *field, Error *error)
{
    Level *level = arg;
    if (field_is(field, "piece"))
        return read_piece(level, field, error);
    if (field_is(field, "target"))
        return read_target(level, field, error);
    if (field_is(field, "turns"))
        return read_list(&level->turns_line, field, error);
    if (field_is(field, "pinned"))
        return read_list(&level->pinned_line, field, error);
    if (field_is(field, "board"))
        return field_once(field, &level->seen.board, error) &&
               field_size(field, 1, BOARD_MAX, &level->board.x, &level->board.y, error) &&
               field_end(field, error);
    if (field_is(field, "par"))
        return field_once(field, &level->seen.par, error) &&
               field_int(field, "par", 1, PAR_MAX, &level->par, error) && field_end(field, error);
    if (field_is(field, "title"))
        return field_once(field, &level->seen.title, error) &&
               field_text(field, level->title, sizeof level->title, error);
    if (field_is(field, "chapter"))
        return field_once(field, &level->seen.chapter, error) &&
               field_text(field, level->chapter, sizeof level->chapter, error);
    if (field_is(field, "note"))
        return field_once(field, &level->seen.note, error) &&
               field_text(field, level->note, sizeof level->note, error);
    return field_unknown(field, error);
}

static bool check_on_board(const Level *level, Polygon polygon, int line, Error *error)
{
    for (const Point *p = polygon.points; p < polygon.points + polygon.count; p++)
        if (p->x > level->board.x || p->y > level->board.y)
            return error_set(error, line, "the point %d,%d is off the %dx%d board", p->x, p->y,
                             level->board.x, level->board.y);
    return true;
}

static bool check_list(const Level *level, PieceList list, Error *error)
{
    for (int i = level->piece_count; i < PIECES_MAX; i++)
        if (list.pieces >> i & 1)
            return error_set(error, list.line, "there is no piece %d: the level has %d", i + 1,
                             level->piece_count);
    return true;
}

static bool apply_lists(Level *level, Error *error)
{
    PieceList turns = level->turns_line, pinned = level->pinned_line;
    if (!check_list(level, turns, error) || !check_list(level, pinned, error))
        return false;
    for (int i = 0; i < level->piece_count; i++) {
        Piece *piece = &level->pieces[i];
        piece->can_turn |= turns.pieces >> i & 1;
        piece->pinned |= pinned.pieces >> i & 1;
        if (piece->can_turn && piece->pinned)
            return error_set(error, imax(turns.line, pinned.line),
                             "piece %d cannot both turn and be pinned", i + 1);
    }
    level->turns_line = level->pinned_line = (PieceList){0};
    return true;
}

static void measure_piece(Piece *piece)
{
    Polygon polygon = piece_polygon(piece);
    piece->box = polygon_box(polygon);
    piece->corner_count = corners_reduce(piece->corners, corners_of_edges(polygon, piece->corners));
    piece->fingerprint = corners_fingerprint(piece->corners, piece->corner_count);
}

static bool finish_piece(Level *level, int index, Error *error)
{
    Piece *piece = &level->pieces[index];
    if (!check_on_board(level, piece_polygon(piece), piece->line, error))
        return false;
    measure_piece(piece);
    piece->period = piece->can_turn ? QUARTER_TURNS : 1;
    for (int turns = 1; piece->can_turn && turns < QUARTER_TURNS; turns++) {
        Piece *turned = &level->turned[index][turns - 1];
        *turned = *level_piece(level, index, turns - 1);
        points_turn(turned->points, turned->count);
        measure_piece(turned);
        if (shapes_are_identical(piece_shape(turned), piece_shape(piece)))
            piece->period = imin(piece->period, turns);
    }
    return piece->corner_count > 0 || error_set(error, piece->line, "this piece has no area");
}

static bool finish_target(Level *level, Error *error)
{
    int count = 0;
    for (int i = 0; i < level->part_count; i++) {
        if (!check_on_board(level, level_part(level, i), level->parts[i].line, error))
            return false;
        count += corners_of_edges(level_part(level, i), level->corners + count);
    }
    level->corner_count = corners_reduce(level->corners, count);
    level->fingerprint = corners_fingerprint(level->corners, level->corner_count);
    return level->corner_count > 0 ||
           error_set(error, level->parts[level->part_count - 1].line,
                     "the target is empty: its polygons cancel or have no area");
}

bool level_finish(Level *level, Error *error)
{
    if (!level->board.x && !level->piece_count && !level->part_count)
        return error_set(error, error->line, "the level is empty: no board, pieces or target");
    if (!level->board.x || !level->piece_count || !level->part_count)
        return error_set(error, error->line, "a level needs a '%s:' line",
                         !level->board.x       ? "board"
                         : !level->piece_count ? "piece"
                                               : "target");
    if (!apply_lists(level, error))
        return false;
    for (int i = 0; i < level->piece_count; i++)
        if (!finish_piece(level, i, error))
            return false;
    return finish_target(level, error);
}

/* The long arrays are written before they are read. Left alone, most of their pages cost nothing.
 */
static Level *level_new(void)
{
    return memset(mem_check(malloc(sizeof(Level))), 0, offsetof(Level, parts));
}

Level *level_parse(Span text, Error *error)
{
    Level *level = level_new();
    if (fields_read(text, level_read_field, level, error) && level_finish(level, error))
        return level;
    free(level);
    return NULL;
}

static void write_text(FILE *out, const char *key, const char *text)
{
    if (text[0])
        fields_write(out, key, "%s", text);
}

static void write_list(FILE *out, const char *key, uint32_t pieces)
{
    if (!pieces)
        return;
    fprintf(out, "%s:", key);
    for (; pieces; pieces &= pieces - 1)
        fprintf(out, " %d", __builtin_ctz(pieces) + 1);
    fputc('\n', out);
}

void level_write(const Level *level, const Placement *placement, FILE *out)
{
    write_text(out, "title", level->title);
    write_text(out, "chapter", level->chapter);
    write_text(out, "note", level->note);
    fields_write(out, "board", "%dx%d", level->board.x, level->board.y);
    if (level->par)
        fields_write(out, "par", "%d", level->par);
    const Placement start = {0};
    placement = placement ? placement : &start;
    for (int i = 0; i < level->piece_count; i++)
        polygon_write(out, "piece", piece_polygon(placed_piece(level, placement, i)),
                      placement->shifts[i]);
    write_list(out, "turns", level_turning(level));
    write_list(out, "pinned", level_pinned(level));
    for (int i = 0; i < level->part_count; i++)
        polygon_write(out, "target", level_part(level, i), (Point){0, 0});
}

char *level_text(const Level *level)
{
    char *text;
    size_t length;
    FILE *out = mem_stream(&text, &length);
    level_write(level, NULL, out);
    fclose(out);
    return text;
}

Level *level_copy(const Level *level)
{
    Level *copy = memcpy(level_new(), level, offsetof(Level, parts));
    copy->part_count = copy->target_point_count = 0;
    for (int i = 0; i < level->part_count; i++)
        level_add_target(copy, level_part(level, i));
    level_finish(copy, &(Error){0});
    return copy;
}

void level_move_pieces(Level *level, const Placement *placement)
{
    for (int i = 0; i < level->piece_count; i++) {
        Piece *piece = &level->pieces[i];
        for (int turns = 0; turns < placement->turns[i]; turns++)
            points_turn(piece->points, piece->count);
        points_shift(piece->points, piece->count, placement->shifts[i]);
        finish_piece(level, i, &(Error){0});
    }
}

uint32_t level_pinned(const Level *level)
{
    uint32_t pieces = 0;
    for (int i = 0; i < level->piece_count; i++)
        pieces |= (uint32_t)level->pieces[i].pinned << i;
    return pieces;
}

uint32_t level_turning(const Level *level)
{
    uint32_t pieces = 0;
    for (int i = 0; i < level->piece_count; i++)
        pieces |= (uint32_t)level->pieces[i].can_turn << i;
    return pieces;
}

int level_par(const Level *level)
{
    int movable = imax(level->piece_count - __builtin_popcount(level_pinned(level)), 1);
    return level->par ? level->par : movable + movable / 2;
}

static uint64_t hash_corners(uint64_t hash, const Corner *corners, int count)
{
    for (int i = 0; i < count; i++)
        hash = hash_add(hash, corners[i]);
    return hash_add(hash, (uint64_t)count);
}

uint64_t level_hash(const Level *level)
{
    uint64_t hash = hash_add(0, corner_shift(level->board));
    for (int i = 0; i < level->piece_count; i++)
        hash = hash_corners(hash, level->pieces[i].corners, level->pieces[i].corner_count);
    hash = hash_corners(hash, level->corners, level->corner_count);
    uint64_t rules = (uint64_t)level_turning(level) << PIECES_MAX | level_pinned(level);
    return rules ? hash_add(hash, rules) : hash;
}

bool level_allows(const Level *level, const Placement *placement, int piece)
{
    if (level->pieces[piece].pinned)
        return point_equal(placement->shifts[piece], (Point){0, 0});
    return box_within(level_piece_box(level, placement, piece), level->board);
}

void level_turn(const Level *level, Placement *placement, int piece, int turns)
{
    int from = placement->turns[piece], to = (from + turns) % QUARTER_TURNS;
    if (!box_fits(level_piece(level, piece, to)->box, level->board))
        to = (from + QUARTER_TURNS / 2) % QUARTER_TURNS;
    Box box = level_piece(level, piece, to)->box;
    /* Division rounds toward zero, so the next turn takes back the half step that this one adds. */
    Point spare = point_sub(box_size(level_piece(level, piece, from)->box), box_size(box));
    Point shift = point_add(placement->shifts[piece], (Point){spare.x / 2, spare.y / 2});
    placement->shifts[piece] = box_clamp_shift(box, shift, level->board);
    placement->turns[piece] = (uint8_t)to;
}

int level_turns_to_match(const Level *level, int piece, Shape shape)
{
    for (int turns = 0; turns < level->pieces[piece].period; turns++)
        if (shapes_are_identical(piece_shape(level_piece(level, piece, turns)), shape))
            return turns;
    return -1;
}

bool level_pieces_alike(const Level *level, int a, int b)
{
    const Piece *first = &level->pieces[a], *second = &level->pieces[b];
    return a == b || (!first->pinned && !second->pinned && first->period == second->period &&
                      level_turns_to_match(level, a, piece_shape(second)) >= 0);
}

int level_partial_figure(const Level *level, const Placement *placement, uint32_t pieces,
                         Corner *out)
{
    /* Merges alternate between two buffers, starting so that the last lands in `out`. */
    Corner spare[FIGURE_CORNERS_MAX];
    Corner *buffers[2] = {out, spare};
    int count = 0;
    for (int i = 0, side = level->piece_count % 2; i < level->piece_count; i++, side = !side) {
        const Piece *piece = placed_piece(level, placement, i);
        count = corners_xor(buffers[side], count, piece->corners,
                            pieces >> i & 1 ? piece->corner_count : 0,
                            corner_shift(placement->shifts[i]), buffers[!side]);
    }
    return count;
}

int level_figure(const Level *level, const Placement *placement, Corner *out)
{
    return level_partial_figure(level, placement, UINT32_MAX, out);
}

bool level_is_solved(const Level *level, const Placement *placement)
{
    uint64_t fingerprint = 0;
    for (int i = 0; i < level->piece_count; i++)
        fingerprint ^=
            fingerprint_moved(placed_piece(level, placement, i)->fingerprint, placement->shifts[i]);
    if (!fingerprints_match(fingerprint, level->fingerprint))
        return false;

    Corner figure[FIGURE_CORNERS_MAX];
    int count = level_figure(level, placement, figure);
    return corners_same_figure(figure, count, level->corners, level->corner_count);
}

void level_add_piece(Level *level, Polygon polygon)
{
    Piece *piece = &level->pieces[level->piece_count++];
    piece->count = polygon.count;
    piece->can_turn = piece->pinned = false;
    memcpy(piece->points, polygon.points, (size_t)polygon.count * sizeof(Point));
}

void level_add_target(Level *level, Polygon polygon)
{
    level->parts[level->part_count++] = (TargetPart){level->target_point_count, polygon.count};
    memcpy(level->target_points + level->target_point_count, polygon.points,
           (size_t)polygon.count * sizeof(Point));
    level->target_point_count += polygon.count;
}
