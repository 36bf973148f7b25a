#include "games/layers/controls.h"

#include "games/layers/tray.h"
#include "games/layers/view.h"

void layers_keys(const void *context, Keys *keys)
{
    const LayersView *view = context;
    keys_add(keys, ACTION_DIRECTIONS, "move", "move the piece");
    keys_add(keys, ACTION_NEXT, "piece", "next piece");
    keys_add(keys, ACTION_PRIMARY, NULL, NULL);
    keys_add(keys, ACTION_PREVIOUS, NULL, NULL);
    keys_add(keys, ACTION_DIGIT, NULL, "piece by number");
    keys_add(keys, ACTION_POINTER, NULL, "drag; reclick: beneath");
    keys_add(keys, ACTION_HINT,
             view->hint.stage == HINT_WHICH   ? "where"
             : view->hint.stage == HINT_WHERE ? "do it"
                                              : "hint",
             "hint: which, where, do");
    keys_add(keys, ACTION_UNDO, "undo", "undo");
    keys_add(keys, ACTION_REDO, view->stage->run->redo.count ? "redo" : NULL, "redo");
    keys_add(keys, ACTION_PEEK, view->peeking ? "pieces" : "target", "target at full size");
}

static int selected(const LayersView *view)
{
    return layers_selected(view->game);
}

static void select_piece(LayersView *view, int piece)
{
    if (piece >= 0 && piece != selected(view))
        run_play(view->stage->run, (Move){LAYERS_SELECT, piece + 1});
}

static bool piece_is_under(const LayersView *view, int piece, Vec centre)
{
    return lattice_covers(view->lattice, piece_polygon(&view->game->level.pieces[piece]),
                          layers_shift(view->game, piece), centre);
}

/* Later pieces lie on top. Looks from `first` downward and round again; -1 if there is none. */
static int pick(const LayersView *view, int first, Vec centre)
{
    int count = view->game->level.piece_count;
    for (int i = 0; i < count; i++)
        if (piece_is_under(view, wrap(first - i, count), centre))
            return wrap(first - i, count);
    return -1;
}

static void press(LayersView *view, const Input *input)
{
    const Level *level = &view->game->level;
    Vec at = cell_centre(input->x, input->y);
    bool was_peeking = view->peeking;
    view->peeking = !was_peeking && rect_holds(view->target, input->x, input->y);
    select_piece(view, tray_pick(view->tray, level->piece_count, input->x, input->y));
    if (was_peeking || !rect_holds(view->field, input->x, input->y))
        return;

    bool reclicked = piece_is_under(view, selected(view), at);
    int piece = reclicked ? selected(view) : pick(view, level->piece_count - 1, at);
    select_piece(view, piece);
    view->drag = (Drag){.held = piece >= 0,
                        .reclicked = reclicked,
                        .from = at,
                        .shift = layers_shift(view->game, selected(view))};
}

static void drag_to(LayersView *view, Vec at)
{
    const Level *level = &view->game->level;
    Box box = level->pieces[selected(view)].box;
    Vec steps = vec_scale(vec_sub(at, view->drag.from), 1 / view->lattice.pitch);
    Point want = point_add(view->drag.shift, (Point){(int)lround(steps.x), (int)lround(steps.y)});
    want.x = iclamp(want.x, -box.low.x, level->board.x - box.high.x);
    want.y = iclamp(want.y, -box.low.y, level->board.y - box.high.y);
    view->drag.moved |= layers_bring(view->stage->run, want);
}

static void point(LayersView *view, const Input *input)
{
    if (input->phase == PHASE_PRESS && input->button == 0)
        press(view, input);
    else if (view->drag.held)
        drag_to(view, cell_centre(input->x, input->y));
    if (input->phase != PHASE_RELEASE)
        return;
    if (view->drag.held && view->drag.reclicked && !view->drag.moved)
        select_piece(view, pick(view, selected(view) - 1, view->drag.from));
    view->drag.held = false;
}

static void step(LayersView *view, Point way)
{
    if (!run_play(view->stage->run, layers_move_along(way)))
        layers_view_recoil(view, way);
}

void layers_input(void *context, const Input *input)
{
    LayersView *view = context;
    Action action = input->action;
    int count = view->game->level.piece_count;
    if (action == ACTION_POINTER) {
        point(view, input);
        return;
    }
    bool repeats = action != ACTION_PEEK && action != ACTION_HINT;
    if (input->phase == PHASE_RELEASE || (input->phase == PHASE_REPEAT && !repeats))
        return;

    view->drag.held = false;
    view->peeking = action == ACTION_PEEK && !view->peeking;
    if (action_is_direction(action))
        step(view, (Point){action_dx(action), action_dy(action)});
    else if (action == ACTION_NEXT || action == ACTION_PRIMARY || action == ACTION_PREVIOUS)
        select_piece(view, wrap(selected(view) + (action == ACTION_PREVIOUS ? -1 : 1), count));
    else if (action == ACTION_HINT)
        hint_ask(&view->hint, view->stage->run);
    else if (action == ACTION_DIGIT)
        select_piece(view, wrap((int)input->key - '1', 10));
    else if (action == ACTION_UNDO || action == ACTION_REDO)
        run_play(view->stage->run, (Move){action == ACTION_UNDO ? MOVE_UNDO : MOVE_REDO, 1});
}

void layers_interrupt(void *context)
{
    LayersView *view = context;
    view->drag.held = false;
}
