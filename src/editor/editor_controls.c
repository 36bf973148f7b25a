#include "editor/editor_controls.h"

#include "editor/draw_mode.h"
#include "editor/model_edit.h"
#include "editor/save_flow.h"
#include "games/layers/view/actions.h"
#include "games/layers/view/piece_list.h"

void editor_controls_tools(const Editor *editor, Keys *keys)
{
    static const KeyRow arranging[] = {
        {ACTION_DRAW, "draw", "draw a new piece"},
        {ACTION_COPY, "copy", "copy it"},
        {ACTION_MIRROR, "mirror", "mirror it"},
        {ACTION_TURN, "turn", "turn it; right click"},
        {ACTION_DELETE, "delete", "delete it"},
        {ACTION_TARGET, "target", "figure is the target"},
    };
    static const KeyRow drawing[] = {
        {ACTION_PRIMARY, "corner", "mark a corner"},
        {ACTION_CONFIRM, "finish", "finish the piece"},
        {ACTION_DELETE, "take back", "take back a corner"},
    };
    static const KeyRow sizing[] = {
        {ACTION_LEFT, "narrower", "narrower"},
        {ACTION_RIGHT, "wider", "wider"},
        {ACTION_UP, "shorter", "shorter"},
        {ACTION_DOWN, "taller", "taller"},
    };
    if (editor->mode == EDITOR_DRAW) {
        keys_add_rows(keys, drawing, COUNT(drawing));
    } else if (editor->mode == EDITOR_RESIZE) {
        keys_add_rows(keys, sizing, COUNT(sizing));
    } else if (editor->mode == EDITOR_ARRANGE) {
        keys_add_rows(keys, arranging, COUNT(arranging));
        keys_add(keys, ACTION_MORE, "grow", "make it larger");
        keys_add(keys, ACTION_LESS, "shrink", "make it smaller");
        keys_add(keys, ACTION_PRIMARY, editor->check.lies_solved ? "scatter" : "gather",
                 "scatter, or gather");
    }
}

void editor_controls_keys(const Editor *editor, Keys *keys)
{
    static const KeyRow arranging[] = {
        {ACTION_SAVE, "save", "save"},
        {ACTION_TRY, "try", "try the level"},
        {ACTION_SHARE, "share", "share its code"},
        {ACTION_RULE, NULL, "turning, or pinned"},
        {ACTION_TITLE, "title", "title"},
        {ACTION_BOARD, "board", "size of the board"},
        {ACTION_UNDO, "undo", "undo"},
        {ACTION_REDO, "redo", "redo"},
        {ACTION_NEXT, "piece", "next piece"},
        {ACTION_DIRECTIONS, "move", "move the piece"},
        {ACTION_PREVIOUS},
        {ACTION_DIGIT},
        {ACTION_SCROLL_UP},
        {ACTION_SCROLL_DOWN},
    };
    static const KeyRow drawing[] = {
        {ACTION_DIRECTIONS, "move", "move the pen"},
        {ACTION_DIGIT, "shape", "a ready-made shape"},
        {ACTION_POINTER, NULL, "click each corner"},
        {ACTION_UNDO},
    };
    static const KeyRow sizing[] = {
        {ACTION_CONFIRM, "done", "done"}, {ACTION_BOARD}, {ACTION_UNDO, "undo", "undo"}};
    editor_controls_tools(editor, keys);
    for (int i = 0; i < keys->count; i++)
        keys->rows[i].verb = NULL;
    if (editor->mode == EDITOR_DRAW)
        keys_add_rows(keys, drawing, COUNT(drawing));
    else if (editor->mode == EDITOR_RESIZE)
        keys_add_rows(keys, sizing, COUNT(sizing));
    else
        keys_add_rows(keys, arranging, COUNT(arranging));
    keys_add(keys, ACTION_HELP, "help", NULL);
    keys_add(keys, ACTION_BACK, editor->mode == EDITOR_DRAW ? "cancel" : "back", NULL);
    keys_add(keys, ACTION_QUIT, NULL, "quit; a draft is kept");
}

static void resize_board(Editor *editor, Action action, Error *error)
{
    EditorModel *model = editor->model;
    Point by = {action_dx(action), action_dy(action)};
    if (action_is_direction(action))
        model_resize(model, point_add(model->level.board, by), error);
    else if (action == ACTION_UNDO)
        model_undo(model);
    else if (action != ACTION_POINTER)
        editor->mode = EDITOR_ARRANGE;
}

static PlacedPieces placed_pieces(const Editor *editor)
{
    return (PlacedPieces){&editor->model->level, .lattice = editor->view.lattice,
                          editor->model->selected};
}

static void press(Editor *editor, const Input *input, Error *error)
{
    EditorModel *model = editor->model;
    PlacedPieces placed = placed_pieces(editor);
    int count = model->level.piece_count;
    if (!rect_holds(editor->view.playfield, input->x, input->y)) {
        model_select(model, piece_list_pick(editor->view.list, count, input->x, input->y));
    } else if (count) {
        model_select(model, drag_begin(&editor->drag, &placed, cell_centre(input->x, input->y)));
    } else {
        draw_mode_enter(editor);
        draw_mode_input(editor, input, error);
    }
}

static void turn_piece_at(Editor *editor, const Input *input, Error *error)
{
    PlacedPieces placed = placed_pieces(editor);
    if (placed.selected < 0 || !rect_holds(editor->view.playfield, input->x, input->y))
        return;
    int piece = drag_pick(&placed, cell_centre(input->x, input->y));
    if (piece < 0)
        return;
    model_select(editor->model, piece);
    model_turn(editor->model, error);
}

static void continue_drag(Editor *editor, const Input *input)
{
    Drag *drag = &editor->drag;
    PlacedPieces placed = placed_pieces(editor);
    drag->moved |=
        model_move(editor->model, drag_shift(drag, &placed, cell_centre(input->x, input->y)));
    if (input->phase == PHASE_RELEASE)
        model_select(editor->model, drag_end(drag, &placed));
}

static void scatter_or_gather(Editor *editor, Error *error)
{
    LevelCheck *check = &editor->check;
    LevelStatus status = level_check_status(check, editor->model, editor->screen.app->now);
    if (check->lies_solved && check->text)
        model_place(editor->model, &check->start);
    else if (status == LEVEL_SOLVABLE)
        model_place(editor->model, &check->result.solution);
    else if (status == LEVEL_PENDING)
        error_set(error, 0, "The solver is still at work.");
    else
        error_set(error, 0, "That needs a target which the pieces are known to make.");
}

static void change_piece(Editor *editor, const Input *input, Error *error)
{
    EditorModel *model = editor->model;
    Action action = input->action;
    int count = model->level.piece_count;
    if (count == 0)
        error_set(error, 0, "Draw a piece first.");
    else if (action_is_direction(action))
        model_move(model, (Point){action_dx(action), action_dy(action)});
    else if (action == ACTION_NEXT || action == ACTION_PREVIOUS)
        model_select(model, wrap(model->selected + (action == ACTION_NEXT ? 1 : -1), count));
    else if (action == ACTION_DIGIT)
        model_select(model, layers_digit_piece(input->key));
    else if (action == ACTION_COPY)
        model_copy(model, error);
    else if (action == ACTION_MIRROR)
        model_mirror(model);
    else if (action == ACTION_TURN)
        model_turn(model, error);
    else if (action == ACTION_RULE)
        model_next_rule(model);
    else if (action == ACTION_MORE || action == ACTION_SCROLL_UP)
        model_scale(model, 1, error);
    else if (action == ACTION_LESS || action == ACTION_SCROLL_DOWN)
        model_scale(model, -1, error);
    else if (action == ACTION_DELETE)
        model_delete(model);
    else if (action == ACTION_TARGET)
        model_take_target(model, error);
    else if (action == ACTION_PRIMARY)
        scatter_or_gather(editor, error);
}

static void undo_or_redo(Editor *editor, Action action, Error *error)
{
    bool done = action == ACTION_UNDO ? model_undo(editor->model) : model_redo(editor->model);
    if (!done)
        error_set(error, 0, "There is nothing to %s.", action == ACTION_UNDO ? "undo" : "redo");
    else if (editor->model->outline_count)
        draw_mode_enter(editor);
}

static void arrange(Editor *editor, const Input *input, Error *error)
{
    Action action = input->action;
    if (input_is_click(input))
        press(editor, input, error);
    else if (input_is_right_click(input))
        turn_piece_at(editor, input, error);
    else if (action == ACTION_DRAW)
        draw_mode_enter(editor);
    else if (action == ACTION_BOARD)
        editor->mode = EDITOR_RESIZE;
    else if (action == ACTION_UNDO || action == ACTION_REDO)
        undo_or_redo(editor, action, error);
    else if (action == ACTION_TITLE)
        save_flow_ask_title(editor);
    else if (action == ACTION_TRY)
        save_flow_try(editor);
    else if (action == ACTION_SAVE)
        save_flow_save(editor);
    else if (action == ACTION_SHARE)
        save_flow_share(editor);
    else if (action == ACTION_BACK)
        app_pop(editor->screen.app);
    else if (action != ACTION_POINTER)
        change_piece(editor, input, error);
}

void editor_controls_input(Editor *editor, const Input *input)
{
    Error error = {0};
    bool pointer = input->action == ACTION_POINTER;
    if (!pointer && !layers_key_acts(input))
        return;
    if (!pointer || input->phase == PHASE_PRESS)
        editor->drag.held = false;
    if (editor->drag.held)
        continue_drag(editor, input);
    else if (editor->mode == EDITOR_DRAW)
        draw_mode_input(editor, input, &error);
    else if (editor->mode == EDITOR_RESIZE)
        resize_board(editor, input->action, &error);
    else
        arrange(editor, input, &error);
    if (error.cause[0])
        app_notice(editor->screen.app, "%s", error.cause);
}
