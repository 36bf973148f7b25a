#include "editor/model_edit.h"

#include <string.h>

static void set_piece(Piece *piece, Polygon polygon, Point shift, Point board)
{
    shift = box_clamp_shift(polygon_box(polygon), shift, board);
    memmove(piece->points, polygon.points, polygon.count * sizeof(Point));
    piece->count = polygon.count;
    points_shift(piece->points, piece->count, shift);
}

static Piece *selected_piece(EditorModel *model)
{
    return &model->level.pieces[model->selected];
}

/* The new piece has the rule of `like`, which may be NULL. */
static bool add_piece(EditorModel *model, Polygon polygon, Point shift, const Piece *like,
                      Error *error)
{
    Level *level = &model->level;
    Corner corners[PIECE_CORNERS_MAX];
    if (level->piece_count == PIECES_MAX)
        return error_set(error, 0, "A level can have at most %d pieces.", PIECES_MAX);
    if (corners_reduce(corners, corners_of_edges(polygon, corners)) == 0)
        return error_set(error, 0, "A piece needs three corners that are not in a line.");
    if (!box_fits(polygon_box(polygon), level->board))
        return error_set(error, 0, "The board is too small for that.");
    model->selected = level->piece_count++;
    set_piece(selected_piece(model), polygon, shift, level->board);
    selected_piece(model)->can_turn = like && like->can_turn;
    selected_piece(model)->pinned = like && like->pinned;
    level->par = 0;
    model_commit(model, CHANGE_OTHER);
    return true;
}

bool model_add(EditorModel *model, Polygon polygon, Point shift, Error *error)
{
    return add_piece(model, polygon, shift, NULL, error);
}

bool model_close_outline(EditorModel *model, Error *error)
{
    if (!model_add(model, (Polygon){model->outline, model->outline_count}, (Point){0}, error))
        return false;
    model->outline_count = 0;
    return true;
}

bool model_move(EditorModel *model, Point by)
{
    Piece *piece = selected_piece(model);
    by = box_clamp_shift(piece->box, by, model->level.board);
    if (!by.x && !by.y)
        return false;
    points_shift(piece->points, piece->count, by);
    model_commit(model, CHANGE_MOVE);
    return true;
}

/* A copy exactly on the original would cancel it, and seem to have deleted it. */
bool model_copy(EditorModel *model, Error *error)
{
    const Piece *piece = selected_piece(model);
    Point board = model->level.board;
    Point aside = {piece->box.high.x < board.x ? 1 : -1, piece->box.high.y < board.y ? 1 : -1};
    return add_piece(model, piece_polygon(piece), aside, piece, error);
}

typedef struct {
    Point x_becomes, y_becomes;
    int divisor;
} Transform;

/* Maps the selected piece's points, taken from its top left, and keeps it about where it was. */
static bool transform(EditorModel *model, Transform how, Error *error)
{
    Piece *piece = selected_piece(model);
    Point points[PIECE_POINTS_MAX];
    for (int i = 0; i < piece->count; i++) {
        Point p = point_sub(piece->points[i], piece->box.low);
        points[i] = (Point){(p.x * how.x_becomes.x + p.y * how.y_becomes.x) / how.divisor,
                            (p.x * how.x_becomes.y + p.y * how.y_becomes.y) / how.divisor};
    }
    Polygon polygon = {points, piece->count};
    Box box = polygon_box(polygon);
    if (!box_fits(box, model->level.board))
        return error_set(error, 0, "The board is too small for that.");
    Point spare = point_sub(box_size(piece->box), box_size(box));
    Point low = point_add(piece->box.low, (Point){spare.x / 2, spare.y / 2});
    set_piece(piece, polygon, point_sub(low, box.low), model->level.board);
    model_commit(model, CHANGE_OTHER);
    return true;
}

void model_mirror(EditorModel *model)
{
    transform(model, (Transform){{-1, 0}, {0, 1}, 1}, &(Error){0});
}

bool model_turn(EditorModel *model, Error *error)
{
    return transform(model, (Transform){{0, 1}, {-1, 0}, 1}, error);
}

static bool divides(const Piece *piece, int divisor)
{
    for (int i = 0; i < piece->count; i++) {
        Point p = point_sub(piece->points[i], piece->box.low);
        if (p.x % divisor || p.y % divisor)
            return false;
    }
    return true;
}

bool model_scale(EditorModel *model, int step, Error *error)
{
    int size = BOARD_MAX; /* as a multiple of the smallest piece of this shape */
    while (!divides(selected_piece(model), size))
        size--;
    if (size + step < 1)
        return error_set(error, 0, "Any smaller, and its corners would miss the lattice.");
    return transform(model, (Transform){{size + step, 0}, {0, size + step}, size}, error);
}

void model_next_rule(EditorModel *model)
{
    Piece *piece = selected_piece(model);
    bool ordinary = !piece->can_turn && !piece->pinned;
    piece->pinned = piece->can_turn;
    piece->can_turn = ordinary;
    model->level.par = 0;
    model_commit(model, CHANGE_OTHER);
}

void model_delete(EditorModel *model)
{
    Level *level = &model->level;
    Piece *piece = selected_piece(model);
    memmove(piece, piece + 1, (--level->piece_count - model->selected) * sizeof *piece);
    model->selected = imin(model->selected, level->piece_count - 1);
    level->par = 0;
    model_commit(model, CHANGE_OTHER);
}

void model_place(EditorModel *model, const Placement *placement)
{
    level_move_pieces(&model->level, placement);
    model_commit(model, CHANGE_OTHER);
}

bool model_take_target(EditorModel *model, Error *error)
{
    Level *level = &model->level;
    Corner figure[FIGURE_CORNERS_MAX];
    if (level_figure(level, &(Placement){0}, figure) == 0)
        return error_set(error, 0, "There is no figure to take: the pieces all cancel.");
    level->par = model_lies_solved(model) ? level->par : 0;
    level->part_count = level->target_point_count = 0;
    for (int i = 0; i < level->piece_count; i++)
        level_add_target(level, piece_polygon(&level->pieces[i]));
    model_commit(model, CHANGE_OTHER);
    return true;
}

/* Moves the pieces on to the board, together if they fit, to keep their figure. */
static void move_pieces_on_board(Level *level)
{
    Box all = level->pieces[0].box;
    for (int i = 1; i < level->piece_count; i++)
        all = box_union(all, level->pieces[i].box);
    Point shift = box_clamp_shift(all, (Point){0}, level->board);
    for (Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++)
        set_piece(piece, piece_polygon(piece), shift, level->board);
}

bool model_resize(EditorModel *model, Point board, Error *error)
{
    Level *level = &model->level;
    Box target = polygon_box((Polygon){level->target_points, level->target_point_count});
    if (imin(board.x, board.y) < 1 || imax(board.x, board.y) > BOARD_MAX)
        return error_set(error, 0, "A side of the board is from 1 to %d steps.", BOARD_MAX);
    for (int i = 0; i < level->piece_count; i++)
        if (!box_fits(level->pieces[i].box, board))
            return error_set(error, 0, "Piece %d needs the room.", i + 1);
    if (level->part_count && !box_fits(target, board))
        return error_set(error, 0, "The target needs the room.");
    level->board = board;
    move_pieces_on_board(level);
    points_shift(level->target_points, level->target_point_count,
                 box_clamp_shift(target, (Point){0}, board));
    model_commit(model, CHANGE_RESIZE);
    return true;
}

void model_set_title(EditorModel *model, const char *title)
{
    text_clean(model->level.title, sizeof model->level.title, span_of(title));
    model_commit(model, CHANGE_OTHER);
}
