#include "editor/editor_view.h"

#include "editor/editor_controls.h"
#include "games/layers/view/draw_pieces.h"
#include "games/layers/view/piece_list.h"
#include "games/layers/view/piece_mark.h"
#include "ui/widgets/bars.h"

enum { GLIDE_TIME = 130, OVERDUE = 300 }; /* ms */
enum { ADVICE_ROWS = 2, ADVICE_GREY = 250, GAP = 2 };
enum { SHORT_DIFFICULTY = 3, LONG_DIFFICULTY = 5, TALL = 26 }; /* rows */

/* What to say under the board, in at most 39 columns, and the likeliest next steps. */
typedef struct {
    const char *words;
    KeyRow steps[2];
} Advice;

static const Advice advice_by_status[LEVEL_STATUSES] = {
    [LEVEL_EMPTY] = {"A level is two or more pieces.", {{ACTION_DRAW, "draw the first"}}},
    [LEVEL_ONE_PIECE] = {"Where two pieces overlap, they cancel.",
                         {{ACTION_DRAW, "draw another"}, {ACTION_COPY, "copy this one"}}},
    [LEVEL_NO_TARGET] = {"Slide them into a figure you like.",
                         {{ACTION_DIRECTIONS, "move"}, {ACTION_TARGET, "make it the target"}}},
    [LEVEL_ALWAYS_SOLVED] = {"These pieces always make the target.",
                             {{ACTION_DRAW, "draw another"}, {ACTION_BOARD, "more room"}}},
    [LEVEL_UNSOLVABLE] = {"These pieces cannot make the target.",
                          {{ACTION_TARGET, "take a new target"}, {ACTION_UNDO, "undo"}}},
    [LEVEL_UNPROVEN] = {"Too tangled for the solver to prove.",
                        {{ACTION_DELETE, "delete a piece"}, {ACTION_UNDO, "undo"}}},
    [LEVEL_PENDING] = {"The solver is at work…", {{ACTION_TRY, "try it meanwhile"}}},
    [LEVEL_SOLVABLE] = {"Ready. Players get them scattered.",
                        {{ACTION_TRY, "try it"}, {ACTION_SAVE, "save it"}}},
};

static Advice advice_for(const Editor *editor)
{
    LevelStatus status = editor->view.result.status;
    int corners = editor->model->outline_count;
    if (editor->mode == EDITOR_OFFER)
        return (Advice){""};
    if (editor->mode == EDITOR_RESIZE)
        return (Advice){"More room means more places to try.", {{ACTION_CONFIRM, "done"}}};
    if (editor->mode == EDITOR_DRAW && corners == 0)
        return (Advice){"Mark its corners, or take a shape.",
                        {{ACTION_PRIMARY, "first corner"}, {ACTION_DIGIT, "shape"}}};
    if (editor->mode == EDITOR_DRAW)
        return (Advice){
            "Go round the piece, corner by corner.",
            {{ACTION_PRIMARY, "next corner"}, {ACTION_CONFIRM, corners > 1 ? "finish" : NULL}}};
    if (status == LEVEL_ALWAYS_SOLVED && level_pinned(&editor->model->level))
        return (Advice){advice_by_status[status].words,
                        {{ACTION_RULE, "unpin one"}, {ACTION_DRAW, "draw another"}}};
    if (status == LEVEL_SOLVABLE && !editor->check.lies_solved)
        return (Advice){"Ready. Players start from here.",
                        {{ACTION_PRIMARY, "gather"}, {ACTION_TARGET, "take a new target"}}};
    return advice_by_status[status];
}

static int button_width(const App *app, const KeyRow *row)
{
    return bars_key_width(app, row->action) + text_width(row->verb);
}

/* Adds as many as fit in the row. */
static void add_buttons(Editor *editor, Rect row, Align align, const KeyRow *keys, int count)
{
    App *app = editor->screen.app;
    int shown = 0, width = -GAP;
    while (shown < count && keys[shown].verb &&
           width + GAP + button_width(app, &keys[shown]) <= row.width)
        width += GAP + button_width(app, &keys[shown++]);
    int gap = width + shown - 1 <= row.width ? GAP + 1 : GAP;
    width += (gap - GAP) * (shown - 1);
    row.x += align == ALIGN_CENTRE ? (row.width - width) / 2 : 0;
    for (int i = 0; i < shown; row.x += row.width + gap, i++) {
        row.width = button_width(app, &keys[i]);
        bars_add_key(app, app->overlay.nodes, row, 0, keys[i].action, keys[i].verb);
    }
}

static bool is_in_front(const Editor *editor)
{
    const App *app = editor->screen.app;
    return app->top == &editor->screen && !app->helping && editor->mode < EDITOR_FIRST_DIALOG;
}

static void draw_advice(Editor *editor, Canvas *canvas, Rect box)
{
    Advice advice = advice_for(editor);
    LevelStatus status = editor->view.result.status;
    bool warns =
        editor->mode == EDITOR_ARRANGE && status >= LEVEL_ALWAYS_SOLVED && status <= LEVEL_UNPROVEN;
    label_fit(canvas, box,
              (Style){.fg = warns ? COLOUR_WARNING : ADVICE_GREY, .align = ALIGN_CENTRE},
              advice.words);
    if (is_in_front(editor))
        add_buttons(editor, (Rect){box.x, box.y + 1, box.width, 1}, ALIGN_CENTRE, advice.steps,
                    COUNT(advice.steps));
}

static void draw_tools(Editor *editor, Canvas *canvas, Rect row)
{
    Keys tools = {0};
    editor_controls_tools(editor, &tools);
    canvas_fill(canvas, row, COLOUR_PANEL);
    if (is_in_front(editor))
        add_buttons(editor, rect_inset(row, 1, 0), ALIGN_LEFT, tools.rows, tools.count);
}

static void draw_target(const Level *level, Canvas *canvas, Rect box)
{
    if (!level->part_count) {
        label_frame(canvas, box, COLOUR_FAINT);
        label_fit(canvas, rect_centred(box, box.width - 2, 1),
                  (Style){.fg = COLOUR_MUTED, .align = ALIGN_CENTRE}, "none yet");
        return;
    }
    figure_draw_target(canvas, box, level);
}

static void draw_count(Canvas *canvas, Rect row, Style style, const char *name, int count)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", count);
    label_fit(canvas, row, style, name);
    label_fit(canvas, row, style_aligned(STYLE_VALUE, ALIGN_RIGHT), digits);
}

/* A box of more than three rows also shows what the score is made of. */
static void draw_difficulty(Difficulty difficulty, Canvas *canvas, Rect box)
{
    static const Colour grade_colours[GRADES] = {75, 84, 220, 208, COLOUR_WARNING};
    Rect rows[LONG_DIFFICULTY];
    for (int i = 0; i < COUNT(rows); i++)
        rows[i] = (Rect){box.x, box.y + i, box.width, 1};
    label_meter(canvas, rows[1], (double)difficulty.grade / GRADES, grade_colours, GRADES);
    if (!difficulty.grade) {
        label_fit(canvas, rows[0], STYLE_HEADING, "DIFFICULTY");
        return;
    }
    draw_count(canvas, rows[0], STYLE_HEADING, "DIFFICULTY", difficulty.score);
    label_fit(canvas, rows[2], (Style){.fg = grade_colours[difficulty.grade - 1], .bold = true},
              difficulty_name(difficulty.grade));
    if (box.height == LONG_DIFFICULTY) {
        draw_count(canvas, rows[3], STYLE_LABEL, "hidden corners", difficulty.hidden);
        draw_count(canvas, rows[4], STYLE_LABEL, "false leads", difficulty.false_leads);
    }
}

/* Beside the heading of the pieces: the selected one's rule, as a button that changes it. */
static void add_rule_button(Editor *editor, Rect row)
{
    const EditorModel *model = editor->model;
    if (editor->mode != EDITOR_ARRANGE || model->selected < 0 || !is_in_front(editor))
        return;
    const Piece *piece = &model->level.pieces[model->selected];
    KeyRow key = {ACTION_RULE, piece->pinned ? "pinned" : piece->can_turn ? "turns" : "slides"};
    int width = button_width(editor->screen.app, &key);
    add_buttons(editor, (Rect){row.x + row.width - width, row.y, width, 1}, ALIGN_LEFT, &key, 1);
}

static void draw_panel(Editor *editor, Canvas *canvas, Rect panel)
{
    const Level *level = &editor->model->level;
    EditorView *view = &editor->view;
    bool drawing = editor->mode == EDITOR_DRAW;
    const Level *shown = drawing ? editor->presets : level;
    int difficulty = panel.height >= TALL ? LONG_DIFFICULTY : SHORT_DIFFICULTY;
    int room = panel.height - difficulty - 4; /* less two headings and two gaps */
    int target = imin(room * 11 / 20, panel.width / 2 + 2);
    view->list = (Rect){panel.x, panel.y + target + 3, panel.width, room - target};
    if (drawing && view->list.height < piece_list_height(shown->piece_count, panel.width)) {
        view->list = (Rect){panel.x, panel.y + 1, panel.width, room + 2};
    } else {
        label_fit(canvas, panel, STYLE_HEADING, "TARGET");
        draw_target(level, canvas, (Rect){panel.x, panel.y + 1, panel.width, target});
    }
    label_draw(canvas, panel.x, view->list.y - 1, STYLE_HEADING, drawing ? "SHAPES" : "PIECES");
    add_rule_button(editor, (Rect){panel.x, view->list.y - 1, panel.width, 1});
    if (shown->piece_count) {
        view->list.height =
            imin(view->list.height, piece_list_height(shown->piece_count, panel.width));
        piece_list_draw(canvas, view->list, shown, drawing ? -1 : editor->model->selected, 0);
    }
    draw_difficulty(view->result.difficulty, canvas,
                    (Rect){panel.x, panel.y + panel.height - difficulty, panel.width, difficulty});
}

/* A piece that has only moved glides there; any other change shows at once. */
static void animate_moves(EditorView *view, const Level *level)
{
    for (int i = 0; i < level->piece_count; i++) {
        Box box = level->pieces[i].box, old = view->boxes[i];
        if (view->count == level->piece_count && !point_equal(box.low, old.low) &&
            point_equal(box_size(box), box_size(old))) {
            view->lag[i] = vec_add(view->lag[i], vec_of(point_sub(old.low, box.low)));
            tweens_start_vec(&view->tweens, &view->lag[i], (Vec){0, 0},
                             (Tween){.duration = GLIDE_TIME, .delay = TWEEN_HEAD_START});
        }
        view->boxes[i] = box;
    }
    view->count = level->piece_count;
}

/* The corners so far, and then the cursor. */
static Polygon outline_of(const Editor *editor, Point points[PIECE_POINTS_MAX + 1])
{
    int count = editor->model->outline_count;
    for (int i = 0; i < count; i++)
        points[i] = editor->model->outline[i];
    points[count] = editor->cursor;
    return (Polygon){points, editor->mode == EDITOR_DRAW ? count + 1 : count};
}

static void draw_marks(const Editor *editor, Canvas *canvas, int selected)
{
    const Level *level = &editor->model->level;
    for (int i = 1; i <= level->piece_count; i++) {
        int index = (editor->model->selected + i) % level->piece_count; /* the selected on top */
        const Piece *piece = &level->pieces[index];
        if (!piece_mark(piece)[0])
            continue;
        Sprite sprite = {piece_polygon(piece), editor->view.lag[index]};
        Vec at = sprite_place(editor->view.lattice, sprite, piece_mark_point(piece));
        piece_mark_draw(canvas, piece, editor->view.lattice.pitch, piece_mark_rect(at),
                        index == selected);
    }
}

static void draw_pieces(const Editor *editor, Canvas *canvas, Polygon outline)
{
    const Level *level = &editor->model->level;
    const EditorView *view = &editor->view;
    int selected = outline.count || editor->mode == EDITOR_RESIZE ? -1 : editor->model->selected;
    PieceStack stack = {.lattice = view->lattice};
    for (int i = 0; i < level->piece_count; i++)
        piece_stack_add(&stack, (Sprite){piece_polygon(&level->pieces[i]), view->lag[i]},
                        piece_pen(level, i, i == selected));
    if (outline.count)
        piece_stack_add(&stack, (Sprite){outline}, CHOSEN_PEN);
    piece_stack_paint(canvas, &stack);
    draw_marks(editor, canvas, selected);
}

static void draw_edges(Canvas *canvas, Lattice lattice, Polygon polygon)
{
    figure_add_outline(&canvas->shape, lattice, (Sprite){polygon}, 1);
    canvas_paint(canvas,
                 (Pen){.colour = COLOUR_GOLD, .texture = TEXTURE_FINE, .object = OBJECT_OUTLINE});
}

static void draw_outline(const Editor *editor, Canvas *canvas, Polygon outline)
{
    Lattice lattice = editor->view.lattice;
    if (outline.count == POLYGON_POINTS_MIN - 1)
        draw_edges(canvas, lattice, outline);
    for (int i = 0; i < outline.count; i++) {
        Vec at = lattice_place(lattice, outline.points[i]);
        bool is_cursor = i == editor->model->outline_count;
        label_draw(canvas, ifloor(at.x / CELL_WIDTH), ifloor(at.y / CELL_HEIGHT),
                   is_cursor ? STYLE_CHIP(COLOUR_WHITE) : STYLE_VALUE, is_cursor ? "+" : "◆");
    }
}

static void draw_board(Editor *editor, Canvas *canvas)
{
    EditorView *view = &editor->view;
    Point board = editor->model->level.board, points[PIECE_POINTS_MAX + 1];
    Polygon outline = outline_of(editor, points);
    /* The last line of dots needs a row of its own. */
    Rect room = rect_inset(view->playfield, 1, 0);
    room.height--;
    view->lattice = lattice_fit((Box){.high = board}, room);
    figure_draw_grid(canvas, view->lattice, board);
    if (editor->mode == EDITOR_RESIZE) {
        Point corners[] = {{0, 0}, {board.x, 0}, board, {0, board.y}};
        draw_edges(canvas, view->lattice, (Polygon){corners, COUNT(corners)});
    }
    draw_pieces(editor, canvas, outline);
    draw_outline(editor, canvas, outline);
}

static void add_stats(const Editor *editor, Stats *stats)
{
    const Level *level = &editor->model->level;
    const EditorFile *file = editor->file;
    if (editor->mode == EDITOR_DRAW)
        stats_add(stats, ALIGN_RIGHT, "pen", "%d,%d", editor->cursor.x, editor->cursor.y);
    stats_add(stats, ALIGN_RIGHT, "board", "%dx%d", level->board.x, level->board.y);
    if (file->unsaved || file->level_file.stamp)
        stats_add(stats, ALIGN_RIGHT, "", "%s", file->unsaved ? "unsaved" : "saved ✓");
    stats_add(stats, ALIGN_LEFT, "", "%s", level->title[0] ? level->title : "Untitled");
}

void editor_view_draw(Editor *editor, Frame *frame)
{
    const App *app = editor->screen.app;
    EditorView *view = &editor->view;
    Canvas *canvas = frame->canvas;
    Rect area = frame->area, left = area;
    if (editor->check.result.status != LEVEL_PENDING ||
        app->now - editor->check.started_at >= OVERDUE)
        view->result = editor->check.result;
    view->tweens.instant = view_is_calm(&app->config);
    tweens_advance(&view->tweens, app->now);
    animate_moves(view, &editor->model->level);
    if (tweens_advance(&view->tweens, app->now))
        frame_wake(frame, app->now);

    canvas_fill(canvas, area, COLOUR_BACKGROUND);
    Rect panel = label_side_panel(canvas, &left);
    draw_panel(editor, canvas, (Rect){panel.x, panel.y + 1, panel.width, panel.height - 1});
    view->playfield =
        (Rect){left.x, left.y + 1, left.width, left.height - 1 - ADVICE_ROWS - left.height / TALL};
    draw_board(editor, canvas);
    draw_tools(editor, canvas, (Rect){area.x, area.y, area.width, 1});
    draw_advice(editor, canvas,
                (Rect){left.x + 1, view->playfield.y + view->playfield.height, left.width - 2,
                       ADVICE_ROWS});
    add_stats(editor, &frame->stats);
    frame->hover = editor->mode == EDITOR_DRAW && is_in_front(editor);
}
