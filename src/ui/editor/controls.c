/* Keys and the pointer while pieces are arranged, a piece is drawn, or the board is sized. */
#include "games/layers/tray.h"
#include "ui/editor/scatter.h"
#include "ui/editor/state.h"

enum { GATHER_PATIENCE = 250 };

/* The row above the board. Earlier tools are the last to be left off a narrow one. */
void controls_tools(const Editor *editor, Keys *keys)
{
    static const KeyRow arranging[] = {
        {ACTION_DRAW, "draw", "draw a new piece"},
        {ACTION_COPY, "copy", "copy it"},
        {ACTION_MIRROR, "mirror", "mirror it"},
        {ACTION_TURN, "turn", "turn it"},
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
    if (editor->mode == MODE_DRAW) {
        keys_add_rows(keys, drawing, COUNT(drawing));
    } else if (editor->mode == MODE_BOARD) {
        keys_add_rows(keys, sizing, COUNT(sizing));
    } else if (editor->mode == MODE_ARRANGE) {
        keys_add_rows(keys, arranging, COUNT(arranging));
        keys_add(keys, ACTION_MORE, "grow", "make it larger");
        keys_add(keys, ACTION_LESS, "shrink", "make it smaller");
        keys_add(keys, ACTION_PRIMARY, editor->lies_solved ? "scatter" : "gather",
                 "scatter, or gather");
    }
}

void controls_keys(const Editor *editor, Keys *keys)
{
    static const KeyRow arranging[] = {
        {ACTION_SAVE, "save", "save"},
        {ACTION_TRY, "try", "try the level"},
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
    controls_tools(editor, keys);
    for (int i = 0; i < keys->count; i++)
        keys->rows[i].verb = NULL;
    if (editor->mode == MODE_DRAW)
        keys_add_rows(keys, drawing, COUNT(drawing));
    else if (editor->mode == MODE_BOARD)
        keys_add_rows(keys, sizing, COUNT(sizing));
    else
        keys_add_rows(keys, arranging, COUNT(arranging));
    keys_add(keys, ACTION_HELP, "help", NULL);
    keys_add(keys, ACTION_BACK, editor->mode == MODE_DRAW ? "cancel" : "back", NULL);
    keys_add(keys, ACTION_QUIT, NULL, "quit; a draft is kept");
}

static void move_cursor(Editor *editor, Point to)
{
    Point board = editor->sketch->level.board;
    editor->cursor = (Point){iclamp(to.x, 0, board.x), iclamp(to.y, 0, board.y)};
}

void controls_start_drawing(Editor *editor)
{
    const Sketch *sketch = editor->sketch;
    editor->mode = MODE_DRAW;
    move_cursor(editor, sketch->outline_count ? sketch->outline[sketch->outline_count - 1]
                                              : editor->cursor);
}

/* In steps. */
static Vec on_lattice(const Editor *editor, Vec dot)
{
    Lattice lattice = editor->view.lattice;
    return vec_scale(vec_sub(dot, lattice.origin), 1 / lattice.pitch);
}

static Point nearest_point(const Editor *editor, const Input *input)
{
    Vec at = on_lattice(editor, vec_sub(cell_centre(input->x, input->y), (Vec){0.5, 0.5}));
    return (Point){iround(at.x), iround(at.y)};
}

/* Drawing */

static void finish_piece(Editor *editor, Error *error)
{
    if (sketch_close_outline(editor->sketch, error))
        editor->mode = MODE_ARRANGE;
}

static bool cursor_is_on_an_end(const Editor *editor)
{
    const Sketch *sketch = editor->sketch;
    return sketch->outline_count > 0 &&
           (point_equal(editor->cursor, sketch->outline[0]) ||
            point_equal(editor->cursor, sketch->outline[sketch->outline_count - 1]));
}

/* Marking the first corner again, or the last, closes the piece. */
static void mark_corner(Editor *editor, Error *error)
{
    if (!cursor_is_on_an_end(editor))
        sketch_add_corner(editor->sketch, editor->cursor, error);
    else if (editor->sketch->outline_count > 1)
        finish_piece(editor, error);
}

/* Takes the piece as it is shown, pen and all. Until there is one, it only marks a corner. */
static void confirm_piece(Editor *editor, Error *error)
{
    bool marks = !cursor_is_on_an_end(editor);
    if (marks)
        sketch_add_corner(editor->sketch, editor->cursor, error);
    if (!marks || editor->sketch->outline_count >= 3)
        finish_piece(editor, error);
}

static void take_shape(Editor *editor, int shape, Error *error)
{
    if (shape < 0 || shape >= editor->stock->piece_count ||
        !sketch_add(editor->sketch, piece_polygon(&editor->stock->pieces[shape]), editor->cursor,
                    error))
        return;
    sketch_keep_corners(editor->sketch, 0);
    editor->mode = MODE_ARRANGE;
    /* The next shape should not land on this one, and cancel it. */
    Point next = point_add(editor->cursor, (Point){2, 1}), board = editor->sketch->level.board;
    editor->cursor = (Point){next.x % imax(board.x - 3, 1), next.y % imax(board.y - 3, 1)};
}

static void point_while_drawing(Editor *editor, const Input *input, Error *error)
{
    bool on_field = rect_holds(editor->view.field, input->x, input->y);
    if (on_field)
        move_cursor(editor, nearest_point(editor, input));
    else /* on the way to a button, the pen goes back to the last corner */
        controls_start_drawing(editor);
    if (input_is_click(input) && on_field)
        mark_corner(editor, error);
    else if (input_is_click(input))
        take_shape(editor,
                   tray_pick(editor->view.tray, editor->stock->piece_count, input->x, input->y),
                   error);
}

static void draw(Editor *editor, const Input *input, Error *error)
{
    Sketch *sketch = editor->sketch;
    Action action = input->action;
    if (action == ACTION_POINTER) {
        point_while_drawing(editor, input, error);
    } else if (action_is_direction(action)) {
        move_cursor(editor,
                    point_add(editor->cursor, (Point){action_dx(action), action_dy(action)}));
    } else if (action == ACTION_PRIMARY) {
        mark_corner(editor, error);
    } else if (action == ACTION_CONFIRM) {
        confirm_piece(editor, error);
    } else if (action == ACTION_DIGIT) {
        take_shape(editor, (int)input->key - '1', error);
    } else if (action == ACTION_DELETE || action == ACTION_UNDO) {
        sketch_keep_corners(sketch, sketch->outline_count - 1);
        if (input->key == KB_NONE)
            controls_start_drawing(editor);
    } else if (action == ACTION_BACK) {
        sketch_keep_corners(sketch, 0);
        editor->mode = MODE_ARRANGE;
    }
}

/* Sizing the board */

static void size_board(Editor *editor, Action action, Error *error)
{
    Sketch *sketch = editor->sketch;
    Point by = {action_dx(action), action_dy(action)};
    if (action_is_direction(action))
        sketch_resize(sketch, point_add(sketch->level.board, by), error);
    else if (action == ACTION_UNDO)
        sketch_undo(sketch);
    else if (action != ACTION_POINTER)
        editor->mode = MODE_ARRANGE;
}

/* Arranging */

/* Later pieces lie on top. Looks from `first` downward and round again; -1 if there is none. */
static int piece_under(const Editor *editor, int first, Vec centre)
{
    const Level *level = &editor->sketch->level;
    for (int i = 0; i < level->piece_count; i++) {
        int piece = wrap(first - i, level->piece_count);
        if (lattice_covers(editor->view.lattice, piece_polygon(&level->pieces[piece]), (Point){0},
                           centre))
            return piece;
    }
    return -1;
}

static void take_hold(Editor *editor, const Input *input, Error *error)
{
    Sketch *sketch = editor->sketch;
    const Level *level = &sketch->level;
    bool on_field = rect_holds(editor->view.field, input->x, input->y);
    if (!level->piece_count && on_field) {
        controls_start_drawing(editor);
        point_while_drawing(editor, input, error);
    } else if (on_field) {
        Vec at = cell_centre(input->x, input->y);
        bool again = piece_under(editor, sketch->selected, at) == sketch->selected;
        int piece = again ? sketch->selected : piece_under(editor, level->piece_count - 1, at);
        sketch_select(sketch, piece);
        editor->grip = (Grip){.held = piece >= 0,
                              .again = again,
                              .from = at,
                              .start = level->pieces[sketch->selected].box.low};
    } else {
        sketch_select(sketch, tray_pick(editor->view.tray, level->piece_count, input->x, input->y));
    }
}

static void drag(Editor *editor, const Input *input)
{
    Sketch *sketch = editor->sketch;
    Grip *grip = &editor->grip;
    Vec steps = vec_sub(on_lattice(editor, cell_centre(input->x, input->y)),
                        on_lattice(editor, grip->from));
    Point to = point_add(grip->start, (Point){(int)lround(steps.x), (int)lround(steps.y)});
    grip->moved |=
        sketch_move(sketch, point_sub(to, sketch->level.pieces[sketch->selected].box.low));
    grip->held = input->phase != PHASE_RELEASE;
    if (!grip->held && grip->again && !grip->moved)
        sketch_select(sketch, piece_under(editor, sketch->selected - 1, grip->from));
}

static void scatter_or_gather(Editor *editor, Error *error)
{
    Fitness fitness = editor_appraise(editor, GATHER_PATIENCE);
    Placement placement;
    if (editor->lies_solved && scatter(&editor->sketch->level, &placement))
        sketch_place(editor->sketch, &placement);
    else if (fitness == FITNESS_SOUND)
        sketch_place(editor->sketch, &editor->appraisal.finding.solution);
    else
        error_set(error, 0, "That needs a target which the pieces are known to make.");
}

static void change_piece(Editor *editor, const Input *input, Error *error)
{
    Sketch *sketch = editor->sketch;
    Action action = input->action;
    int count = sketch->level.piece_count;
    if (count == 0)
        error_set(error, 0, "Draw a piece first.");
    else if (action_is_direction(action))
        sketch_move(sketch, (Point){action_dx(action), action_dy(action)});
    else if (action == ACTION_NEXT || action == ACTION_PREVIOUS)
        sketch_select(sketch, wrap(sketch->selected + (action == ACTION_NEXT ? 1 : -1), count));
    else if (action == ACTION_DIGIT)
        sketch_select(sketch, wrap((int)input->key - '1', 10));
    else if (action == ACTION_COPY)
        sketch_copy(sketch, error);
    else if (action == ACTION_MIRROR)
        sketch_mirror(sketch);
    else if (action == ACTION_TURN)
        sketch_turn(sketch, error);
    else if (action == ACTION_MORE || action == ACTION_SCROLL_UP)
        sketch_scale(sketch, 1, error);
    else if (action == ACTION_LESS || action == ACTION_SCROLL_DOWN)
        sketch_scale(sketch, -1, error);
    else if (action == ACTION_DELETE)
        sketch_delete(sketch);
    else if (action == ACTION_TARGET)
        sketch_take_target(sketch, error);
    else if (action == ACTION_PRIMARY)
        scatter_or_gather(editor, error);
}

static void travel(Editor *editor, Action action, Error *error)
{
    if (!(action == ACTION_UNDO ? sketch_undo : sketch_redo)(editor->sketch))
        error_set(error, 0, "There is nothing to %s.", action_name(action));
    else if (editor->sketch->outline_count)
        controls_start_drawing(editor);
}

static void arrange(Editor *editor, const Input *input, Error *error)
{
    Action action = input->action;
    if (input_is_click(input))
        take_hold(editor, input, error);
    else if (action == ACTION_DRAW)
        controls_start_drawing(editor);
    else if (action == ACTION_BOARD)
        editor->mode = MODE_BOARD;
    else if (action == ACTION_UNDO || action == ACTION_REDO)
        travel(editor, action, error);
    else if (action == ACTION_TITLE)
        saving_ask_title(editor);
    else if (action == ACTION_TRY)
        saving_try(editor);
    else if (action == ACTION_SAVE)
        saving_save(editor);
    else if (action == ACTION_BACK)
        app_pop(editor->screen.app);
    else if (action != ACTION_POINTER)
        change_piece(editor, input, error);
}

static bool repeats(Action action)
{
    return action_is_direction(action) || action == ACTION_UNDO || action == ACTION_REDO ||
           action == ACTION_NEXT || action == ACTION_PREVIOUS;
}

void controls_input(Editor *editor, const Input *input)
{
    App *app = editor->screen.app;
    Error error = {0};
    bool pressed = input->phase == PHASE_PRESS;
    if (input->action != ACTION_POINTER && !pressed &&
        !(input->phase == PHASE_REPEAT && repeats(input->action)))
        return;
    editor->grip.held &= !pressed && input->action == ACTION_POINTER;
    if (editor->grip.held)
        drag(editor, input);
    else if (editor->mode == MODE_DRAW)
        draw(editor, input, &error);
    else if (editor->mode == MODE_BOARD)
        size_board(editor, input->action, &error);
    else
        arrange(editor, input, &error);
    if (error.cause[0])
        app_notice(app, "%s", error.cause);
}
