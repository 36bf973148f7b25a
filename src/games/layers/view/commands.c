#include "games/layers/view/commands.h"

#include "games/layers/rules/moves.h"
#include "games/layers/rules/touching.h"

enum { RECOIL_TIME = 160 }; /* ms */

static bool is_piece(const LayersView *view, int piece)
{
    return piece >= 0 && piece < view->game->level.piece_count;
}

bool command_refuse_pinned(LayersView *view, int piece)
{
    bool pinned = view->game->level.pieces[piece].pinned;
    if (pinned)
        snprintf(view->remark, sizeof view->remark, "This piece is pinned.");
    return pinned;
}

void command_select(LayersView *view, int piece)
{
    if (is_piece(view, piece) && piece != layers_selected(view->game))
        run_play(view->context->run, (Move){LAYERS_SELECT, piece + 1});
}

void command_add_or_drop(LayersView *view, int piece)
{
    if (!is_piece(view, piece) || command_refuse_pinned(view, piece))
        return;
    command_select(view, piece);
    run_play(view->context->run, (Move){LAYERS_GROUP, piece + 1});
}

/* Pinned pieces are passed over. */
static void select_next(LayersView *view, int way)
{
    const Level *level = &view->game->level;
    int from = layers_selected(view->game), piece = from;
    do
        piece = wrap(piece + way, level->piece_count);
    while (level->pieces[piece].pinned && piece != from);
    command_select(view, piece);
}

/* A piece that is being dragged stays under the pointer. */
void command_turn(LayersView *view)
{
    int piece = layers_selected(view->game);
    Point before = layers_shift(view->game, piece);
    if (!run_play(view->context->run, (Move){LAYERS_TURN, 1}) &&
        !command_refuse_pinned(view, piece))
        snprintf(view->remark, sizeof view->remark, "Only pieces marked ↻ turn.");
    view->drag.start =
        point_add(view->drag.start, point_sub(layers_shift(view->game, piece), before));
    view->drag.moved = true;
}

void command_move_ghost(LayersView *view, Point shift)
{
    const Level *level = &view->game->level;
    view->ghost_shift = box_clamp_shift(level_target_box(level), shift, level->board);
}

static uint32_t touching_selected(const Layers *game)
{
    Placement now = layers_placement(game);
    return pieces_touching(&game->level, &now, layers_selected(game));
}

/* From no group to the figure that the selected piece is in, to every piece, and to none. */
static void next_group(LayersView *view)
{
    const Layers *game = view->game;
    uint32_t all = UINT32_MAX >> (PIECES_MAX - game->level.piece_count);
    uint32_t loose = all & ~level_pinned(&game->level), group = game->position.group;
    uint32_t figure = touching_selected(game) & loose;
    layers_set_group(view->context->run, group == loose ? 0 : group || !figure ? loose : figure);
}

/* A figure that has run out of room is when a group is wanted. */
static void suggest_group(LayersView *view)
{
    const Layers *game = view->game;
    char key[KEY_NAME_SIZE];
    if (!view->has_tools || game->position.group || level_pinned(&game->level) ||
        __builtin_popcount(touching_selected(game)) < 3)
        return;
    layers_action_key(&view->context->config->keymap, ACTION_GROUP, key);
    snprintf(view->remark, sizeof view->remark, "No room? Group the figure (%s) and move it.", key);
}

/* A piece that cannot go this way recoils. */
static void step(LayersView *view, Point way)
{
    if (run_play(view->context->run, layers_move_along(way)))
        return;
    if (view->game->position.group || !command_refuse_pinned(view, layers_selected(view->game)))
        suggest_group(view);
    tweens_advance(&view->tweens, view->context->now);
    view->recoil = vec_scale(vec_of(way), 0.4);
    tweens_start_vec(&view->tweens, &view->recoil, (Vec){0, 0},
                     (Tween){.duration = RECOIL_TIME, .ease = EASE_IN});
}

/* True if the action was the ghost's. Any that is about the pieces lays it down. */
static bool steer_ghost(LayersView *view, Action action)
{
    bool held = view->ghost == GHOST_HELD;
    if (action == ACTION_GHOST)
        view->ghost = held ? GHOST_OFF : GHOST_HELD;
    else if (held && action_is_direction(action))
        command_move_ghost(
            view, point_add(view->ghost_shift, (Point){action_dx(action), action_dy(action)}));
    else if (held && action != ACTION_XRAY && action != ACTION_PEEK)
        view->ghost = GHOST_LAID;
    return held &&
           (action_is_direction(action) || action == ACTION_PRIMARY || action == ACTION_CONFIRM);
}

static void act_on_pieces(LayersView *view, Action action, Key key)
{
    bool grouping = view->game->position.group;
    int numbered = layers_digit_piece(key);
    if (action_is_direction(action))
        step(view, (Point){action_dx(action), action_dy(action)});
    else if (grouping && (action == ACTION_PRIMARY || action == ACTION_DIGIT))
        command_add_or_drop(view, action == ACTION_DIGIT ? numbered : layers_selected(view->game));
    else if (action == ACTION_NEXT || action == ACTION_PRIMARY || action == ACTION_PREVIOUS)
        select_next(view, action == ACTION_PREVIOUS ? -1 : 1);
    else if (action == ACTION_DIGIT)
        command_select(view, numbered);
    else if (action == ACTION_ROTATE)
        command_turn(view);
    else if (action == ACTION_GROUP)
        next_group(view);
    else if (action == ACTION_CONFIRM)
        layers_set_group(view->context->run, 0);
    else if (action == ACTION_HINT)
        hint_ask(&view->hint, view->context->run);
    else if (action == ACTION_UNDO || action == ACTION_REDO)
        run_play(view->context->run, (Move){action == ACTION_UNDO ? MOVE_UNDO : MOVE_REDO, 1});
}

void command_run(LayersView *view, Action action, Key key)
{
    view->remark[0] = '\0';
    view->drag.held &= action == ACTION_ROTATE || action == ACTION_XRAY;
    view->tool_drag.kind = DRAG_NONE;
    view->peeking = action == ACTION_PEEK && !view->peeking;
    view->xray ^= action == ACTION_XRAY;
    if (action != ACTION_HINT)
        hint_decline(&view->hint);
    if (!steer_ghost(view, action))
        act_on_pieces(view, action, key);
}
