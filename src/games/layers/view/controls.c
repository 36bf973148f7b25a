#include "games/layers/view/controls.h"

#include "games/layers/rules/moves.h"
#include "games/layers/view/commands.h"
#include "games/layers/view/draw_board.h"
#include "games/layers/view/piece_list.h"

static const char *hint_verb(HintStage stage)
{
    return stage == HINT_OFFERED ? "take it"
           : stage == HINT_WHICH ? "where"
           : stage == HINT_WHERE ? "do it"
                                 : "hint";
}

void layers_keys(const void *arg, Keys *keys)
{
    const LayersView *view = arg;
    const Level *level = &view->game->level;
    bool grouping = view->game->position.group, tools = view->has_tools;
    keys_add(keys, ACTION_DIRECTIONS, "move",
             level_pinned(level) ? "move, unless pinned ◆" : "move the piece");
    if (grouping || view->ghost == GHOST_HELD)
        keys_add(keys, ACTION_CONFIRM, view->ghost == GHOST_HELD ? "lay down" : "ungroup", NULL);
    if (level_turning(level))
        keys_add(keys, ACTION_ROTATE, "turn ↻", "turn; or click its ↻");
    keys_add(keys, ACTION_NEXT, is_upright(view->layout.area) ? NULL : "piece", "next piece");
    keys_add(keys, ACTION_PRIMARY, NULL, NULL);
    keys_add(keys, ACTION_PREVIOUS, NULL, NULL);
    keys_add(keys, ACTION_DIGIT, NULL, "piece by number");
    keys_add(keys, ACTION_POINTER, NULL, "drag; again: beneath");
    if (!view->context->racing)
        keys_add(keys, ACTION_HINT, hint_verb(view->hint.stage), "hint; again for more");
    keys_add(keys, ACTION_UNDO, "undo", "undo");
    keys_add(keys, ACTION_REDO, view->context->run->redo.count ? "redo" : NULL, "redo");
    keys_add(keys, ACTION_PEEK, view->peeking ? "pieces" : "target", "target at full size");
    keys_add(keys, ACTION_XRAY, NULL, tools ? "x-ray: all outlines" : NULL);
    keys_add(keys, ACTION_GHOST, NULL, tools ? "ghost of the target" : NULL);
    keys_add(keys, ACTION_GROUP, NULL, tools ? "group; again: all" : NULL);
}

static PlacedPieces placed_pieces(const LayersView *view)
{
    return (PlacedPieces){&view->game->level, layers_placement(view->game), view->layout.board,
                          layers_selected(view->game), level_pinned(&view->game->level)};
}

/* The piece whose number or mark is at this cell, or -1. A pinned piece's is no handle. */
static int label_at(const LayersView *view, int x, int y)
{
    const Level *level = &view->game->level;
    Rect labels[PIECES_MAX];
    board_labels(view, labels);
    for (int i = 0; i < level->piece_count; i++) {
        int piece = wrap(layers_selected(view->game) - i, level->piece_count);
        if (!level->pieces[piece].pinned && rect_holds(labels[piece], x, y))
            return piece;
    }
    return -1;
}

static bool selected_can_turn(const LayersView *view)
{
    return view->game->level.pieces[layers_selected(view->game)].can_turn;
}

static void press_list(LayersView *view, const Input *input)
{
    int count = view->game->level.piece_count;
    int piece = piece_list_pick(view->layout.list, count, input->x, input->y);
    if (piece >= 0 && view->ghost == GHOST_HELD)
        view->ghost = GHOST_LAID;
    if (view->game->position.group)
        command_add_or_drop(view, piece);
    else if (piece == layers_selected(view->game) && selected_can_turn(view))
        command_turn(view);
    else
        command_select(view, piece);
}

/* With a group, a press adds a piece, and a click that moves nothing drops one that was in it. */
static void hold_in_group(LayersView *view, int piece)
{
    view->drag.again = view->game->position.group >> piece & 1;
    view->drag.held = !command_refuse_pinned(view, piece);
    if (!view->drag.again)
        command_add_or_drop(view, piece);
}

/* A label is its piece's handle, even where it lies on another or overhangs the edge. */
static void press_board(LayersView *view, const Input *input)
{
    PlacedPieces placed = placed_pieces(view);
    Vec at = cell_centre(input->x, input->y);
    int piece = label_at(view, input->x, input->y);
    if (piece < 0)
        piece = drag_pick(&placed, at);
    if (view->ghost == GHOST_HELD || piece < 0) {
        ToolDragKind kind = view->ghost == GHOST_HELD ? DRAG_GHOST
                            : view->has_tools         ? DRAG_BOX
                                                      : DRAG_NONE;
        view->tool_drag = (ToolDrag){kind, at, at, .start = view->ghost_shift};
        return;
    }
    drag_hold(&view->drag, &placed, piece, at);
    if (view->game->position.group)
        hold_in_group(view, piece);
    if (view->drag.held)
        command_select(view, piece);
}

static void press_right(LayersView *view, const Input *input)
{
    PlacedPieces placed = placed_pieces(view);
    int piece =
        view->drag.held ? placed.selected : drag_pick(&placed, cell_centre(input->x, input->y));
    if (piece < 0 || view->peeking || !level_turning(placed.level))
        return;
    command_select(view, piece);
    command_turn(view);
}

static void press(LayersView *view, const Input *input)
{
    Action action = panel_button_at(&view->panel, &view->layout, input->x, input->y);
    layers_interrupt(view);
    if (action != ACTION_NONE) {
        command_run(view, action, KB_NONE);
        return;
    }
    bool was_peeking = view->peeking;
    view->peeking = !was_peeking && rect_holds(view->layout.target, input->x, input->y);
    if (!rect_holds(view->layout.playfield, input->x, input->y))
        press_list(view, input);
    else if (!was_peeking)
        press_board(view, input);
}

static void release_piece(LayersView *view, const Input *input)
{
    PlacedPieces placed = placed_pieces(view);
    bool clicked = view->drag.again && !view->drag.moved;
    int beneath = drag_end(&view->drag, &placed);
    if (clicked && view->game->position.group)
        command_add_or_drop(view, placed.selected);
    else if (clicked && selected_can_turn(view) &&
             label_at(view, input->x, input->y) == placed.selected)
        command_turn(view);
    else
        command_select(view, beneath);
}

static void drag_piece(LayersView *view, const Input *input)
{
    PlacedPieces placed = placed_pieces(view);
    Point shift = drag_shift(&view->drag, &placed, cell_centre(input->x, input->y));
    if (!point_equal(shift, placed.placement.shifts[placed.selected])) {
        view->drag.moved = true;
        if (!command_refuse_pinned(view, placed.selected))
            layers_move_to(view->context->run, shift);
    }
    if (input->phase == PHASE_RELEASE)
        release_piece(view, input);
}

/* Groups the pieces whose middles are in the box. A click on the empty board ends a group. */
static void release_box(LayersView *view)
{
    const ToolDrag *drag = &view->tool_drag;
    uint32_t pieces = 0;
    for (int i = 0; drag->moved && i < view->game->level.piece_count; i++) {
        Vec at = board_piece_middle(view, i), from = vec_sub(at, drag->from);
        Vec to = vec_sub(at, drag->to);
        if (from.x * to.x <= 0 && from.y * to.y <= 0 && !view->game->level.pieces[i].pinned)
            pieces |= 1U << i;
    }
    if (pieces && !(pieces >> layers_selected(view->game) & 1))
        command_select(view, __builtin_ctz(pieces));
    layers_set_group(view->context->run, __builtin_popcount(pieces) > 1 ? pieces : 0);
}

static void drag_tool(LayersView *view, const Input *input)
{
    ToolDrag *drag = &view->tool_drag;
    drag->to = cell_centre(input->x, input->y);
    Vec way = vec_sub(drag->to, drag->from);
    drag->moved = way.x != 0 || way.y != 0;
    if (drag->kind == DRAG_GHOST)
        command_move_ghost(view, point_add(drag->start, lattice_steps(view->layout.board, way)));
    if (input->phase != PHASE_RELEASE)
        return;
    if (drag->kind == DRAG_GHOST)
        view->ghost = GHOST_LAID;
    else
        release_box(view);
    drag->kind = DRAG_NONE;
}

static void pointer_input(LayersView *view, const Input *input)
{
    if (view->layout.area.width == 0) /* nothing has been drawn to point at */
        return;
    if (input->phase == PHASE_PRESS) {
        view->remark[0] = '\0';
        hint_decline(&view->hint);
        if (input->button == LEFT_BUTTON)
            press(view, input);
        else if (input->button == RIGHT_BUTTON)
            press_right(view, input);
    } else if (input->phase != PHASE_RELEASE || input->button != RIGHT_BUTTON) {
        if (view->drag.held)
            drag_piece(view, input);
        else if (view->tool_drag.kind != DRAG_NONE)
            drag_tool(view, input);
    }
}

void layers_input(void *arg, const Input *input)
{
    if (input->action == ACTION_POINTER)
        pointer_input(arg, input);
    else if (layers_key_acts(input))
        command_run(arg, input->action, input->key);
}

void layers_interrupt(void *arg)
{
    LayersView *view = arg;
    view->drag.held = false;
    view->tool_drag.kind = DRAG_NONE;
}
