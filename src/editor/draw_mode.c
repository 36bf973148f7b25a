#include "editor/draw_mode.h"

#include "editor/model_edit.h"
#include "games/layers/view/actions.h"
#include "games/layers/view/piece_list.h"

static void move_cursor(Editor *editor, Point to)
{
    Point board = editor->model->level.board;
    editor->cursor = (Point){iclamp(to.x, 0, board.x), iclamp(to.y, 0, board.y)};
}

void draw_mode_enter(Editor *editor)
{
    const EditorModel *model = editor->model;
    editor->mode = EDITOR_DRAW;
    move_cursor(editor,
                model->outline_count ? model->outline[model->outline_count - 1] : editor->cursor);
}

static Point nearest_point(const Editor *editor, const Input *input)
{
    Lattice lattice = editor->view.lattice;
    Vec dot = vec_sub(cell_centre(input->x, input->y), (Vec){0.5, 0.5});
    Vec at = vec_scale(vec_sub(dot, lattice.origin), 1 / lattice.pitch);
    return (Point){iround(at.x), iround(at.y)};
}

static void finish_piece(Editor *editor, Error *error)
{
    if (model_close_outline(editor->model, error))
        editor->mode = EDITOR_ARRANGE;
}

static bool cursor_is_on_an_end(const Editor *editor)
{
    const EditorModel *model = editor->model;
    return model->outline_count > 0 &&
           (point_equal(editor->cursor, model->outline[0]) ||
            point_equal(editor->cursor, model->outline[model->outline_count - 1]));
}

/* Marking the first corner again, or the last, closes the piece. */
static void mark_corner(Editor *editor, Error *error)
{
    if (!cursor_is_on_an_end(editor))
        model_add_corner(editor->model, editor->cursor, error);
    else if (editor->model->outline_count > 1)
        finish_piece(editor, error);
}

/* Finishes the piece as shown, with the cursor as a corner. With too few, only marks one. */
static void confirm_piece(Editor *editor, Error *error)
{
    bool marks = !cursor_is_on_an_end(editor);
    if (marks)
        model_add_corner(editor->model, editor->cursor, error);
    if (!marks || editor->model->outline_count >= POLYGON_POINTS_MIN)
        finish_piece(editor, error);
}

static void add_preset(Editor *editor, int shape, Error *error)
{
    if (shape < 0 || shape >= editor->presets->piece_count ||
        !model_add(editor->model, piece_polygon(&editor->presets->pieces[shape]), editor->cursor,
                   error))
        return;
    model_truncate_outline(editor->model, 0);
    editor->mode = EDITOR_ARRANGE;
    /* The next shape should not land on this one, and cancel it. */
    Point next = point_add(editor->cursor, (Point){2, 1}), board = editor->model->level.board;
    editor->cursor = (Point){next.x % imax(board.x - 3, 1), next.y % imax(board.y - 3, 1)};
}

static void pointer_input(Editor *editor, const Input *input, Error *error)
{
    bool on_playfield = rect_holds(editor->view.playfield, input->x, input->y);
    if (on_playfield)
        move_cursor(editor, nearest_point(editor, input));
    else /* on the way to a button, the cursor goes back to the last corner */
        draw_mode_enter(editor);
    if (input_is_click(input) && on_playfield)
        mark_corner(editor, error);
    else if (input_is_click(input))
        add_preset(
            editor,
            piece_list_pick(editor->view.list, editor->presets->piece_count, input->x, input->y),
            error);
}

void draw_mode_input(Editor *editor, const Input *input, Error *error)
{
    EditorModel *model = editor->model;
    Action action = input->action;
    if (action == ACTION_POINTER) {
        pointer_input(editor, input, error);
    } else if (action_is_direction(action)) {
        move_cursor(editor,
                    point_add(editor->cursor, (Point){action_dx(action), action_dy(action)}));
    } else if (action == ACTION_PRIMARY) {
        mark_corner(editor, error);
    } else if (action == ACTION_CONFIRM) {
        confirm_piece(editor, error);
    } else if (action == ACTION_DIGIT) {
        add_preset(editor, layers_digit_piece(input->key), error);
    } else if (action == ACTION_DELETE || action == ACTION_UNDO) {
        model_truncate_outline(model, model->outline_count - 1);
        if (input->key == KB_NONE) /* the button was clicked */
            draw_mode_enter(editor);
    } else if (action == ACTION_BACK) {
        model_truncate_outline(model, 0);
        editor->mode = EDITOR_ARRANGE;
    }
}
