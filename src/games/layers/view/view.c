#include "games/layers/view/view.h"

#include <stdlib.h>

#include "games/layers/view/draw_board.h"
#include "games/layers/view/piece_mark.h"

/* In ms. */
enum {
    GLIDE_TIME = 130,
    LONG_GLIDE_TIME = 280, /* for a long way at once, as by a hint or an undo */
    TURN_TIME = 200,
    OUTLINE_TIME = 450,
    SOLVER_POLL = 15,
};
enum { TOOLS_FROM_PIECES = 4 };

void layers_view_open(void *arg, ViewContext *context)
{
    LayersView *view = arg;
    view->context = context;
    view->game = context->run->state;
    view->won = view->game->solved;
    view->won_at = NEVER;
    win_animation_open(&view->win, view->game);
    view->ghost_shift = box_centring(level_target_box(&view->game->level), view->game->level.board);
    view->destination = layers_placement(view->game);
    for (int i = 0; i < view->game->level.piece_count; i++)
        view->shown[i] = (ShownPiece){vec_of(view->destination.shifts[i]),
                                      .mark = piece_mark_point(&view->game->level.pieces[i])};
}

void layers_view_close(void *arg)
{
    LayersView *view = arg;
    hint_close(&view->hint);
    win_animation_close(&view->win);
    canvas_free(&view->backdrop);
    underlay_free(&view->underlay);
}

static void lay_out(LayersView *view, const Canvas *screen, Rect area)
{
    const Level *level = &view->game->level;
    Canvas *canvas = &view->backdrop;
    canvas_free(canvas);
    canvas_init(canvas, screen->width, screen->height);
    underlay_free(&view->underlay);
    underlay_init(&view->underlay, screen);

    view->layout = layout_for(level, area);
    if (view->won)
        layout_narrow_panel(&view->layout, level);
    view->panel = (Panel){0};
    canvas_fill(canvas, area, COLOUR_BACKGROUND);
    label_wrap(canvas, view->layout.note, style_aligned(STYLE_LABEL, ALIGN_CENTRE), level->note);
    figure_draw_grid(canvas, view->layout.board, level->board);
}

/* The turned polygon takes over, drawn just where the old one was, and swings the short way. */
static void follow_turn(LayersView *view, int piece, int turns)
{
    ShownPiece *shown = &view->shown[piece];
    int from = view->destination.turns[piece];
    shown->shift =
        vec_sub(shown->shift, piece_middle_change(&view->game->level, piece, from, turns));
    shown->angle -= (wrap(turns - from + 1, QUARTER_TURNS) - 1) * M_PI_2;
    tweens_start(&view->tweens,
                 (Tween){&shown->angle, 0, .duration = TURN_TIME, .delay = TWEEN_HEAD_START});
}

/* Returns how long the slowest piece will take. */
static Millis follow_pieces(LayersView *view)
{
    Placement now = layers_placement(view->game);
    Millis longest = 0;
    for (int i = 0; i < view->game->level.piece_count; i++) {
        Point way = point_sub(now.shifts[i], view->destination.shifts[i]);
        bool turned = now.turns[i] != view->destination.turns[i];
        if (turned)
            follow_turn(view, i, now.turns[i]);
        else if (!way.x && !way.y)
            continue;
        bool far = abs(way.x) + abs(way.y) > 2 && !view->drag.held;
        Millis duration = turned ? TURN_TIME : far ? LONG_GLIDE_TIME : GLIDE_TIME;
        tweens_start_vec(&view->tweens, &view->shown[i].shift, vec_of(now.shifts[i]),
                         (Tween){.duration = duration, .delay = TWEEN_HEAD_START});
        longest = time_max(longest, duration);
    }
    view->destination = now;
    return longest;
}

/* The outline moves from the piece to its place, which shows the direction. So does the ghost. */
static void follow_hint(LayersView *view)
{
    const Level *level = &view->game->level;
    const Hint *hint = &view->hint;
    if (hint->stage == HINT_WHERE && !view->outlined) {
        int piece = hint->reason.piece;
        view->outline = vec_sub(view->shown[piece].shift,
                                piece_middle_change(level, piece, view->destination.turns[piece],
                                                    hint->plan.turns[piece]));
        tweens_start_vec(&view->tweens, &view->outline, vec_of(hint->plan.shifts[piece]),
                         (Tween){.duration = OUTLINE_TIME, .delay = TWEEN_HEAD_START});
        view->ghost_shift = hint->reason.target_shift;
    }
    view->outlined = hint->stage == HINT_WHERE;
}

/* A small level shows the tools only to a player who is over par, or who has used one. */
static bool tools_would_help(const LayersView *view)
{
    const Layers *game = view->game;
    return game->level.piece_count >= TOOLS_FROM_PIECES || view->xray || view->ghost ||
           game->position.group || (game->number != 1 && game->moves > level_par(&game->level));
}

static Panel panel_now(const LayersView *view)
{
    const Layers *game = view->game;
    bool playing = !game->solved && !view->context->watched;
    return (Panel){
        .level = &game->level,
        .reason = hint_is_given(&view->hint) ? view->hint.reason.lit : (Feature){.count = 0},
        .selected = game->solved ? -1 : layers_selected(game),
        .group = game->solved ? 0 : game->position.group,
        .moves = game->moves,
        .stars = view->context->run->seed_origin.hinted ? STARS_ASSISTED : layers_stars(game),
        .buttons = !playing          ? 0
                   : view->has_tools ? ALL_BUTTONS
                                     : ARROW_BUTTONS,
        .lit_buttons = (uint32_t)view->xray << BUTTON_XRAY |
                       (uint32_t)(view->ghost != GHOST_OFF) << BUTTON_GHOST |
                       (uint32_t)(game->position.group != 0) << BUTTON_GROUP};
}

/* True while the win animation runs. */
static bool draw_playfield(LayersView *view, Canvas *canvas)
{
    Millis age = view->won_at == NEVER ? NEVER : view->context->now - view->won_at;
    if (view->won && age >= 0)
        return win_animation_draw(
            &view->win, canvas,
            &(WinFrame){view->layout.playfield, view->layout.board, age,
                        .plain = view->context->config->behind || age == NEVER});
    board_draw(view, canvas);
    return view->won;
}

Millis layers_view_draw(void *arg, Canvas *canvas, Rect area)
{
    LayersView *view = arg;
    if (area.width != view->layout.area.width || area.height != view->layout.area.height)
        lay_out(view, canvas, area);
    view->tweens.instant = view->context->config->reduced_motion;
    tweens_advance(&view->tweens, view->context->now);
    hint_update(&view->hint, view->context->run);
    Millis landing = follow_pieces(view);
    follow_hint(view);
    if (view->game->solved && !view->won) {
        view->won = true;
        view->won_at = view->context->config->reduced_motion ? NEVER : view->context->now + landing;
        view->peeking = false;
        if (view->layout.panel.width > side_panel_rect(area).width)
            lay_out(view, canvas, area);
    }
    view->has_tools |= tools_would_help(view);

    Panel panel = panel_now(view);
    panel_update(&view->panel, &panel, &view->backdrop, &view->layout,
                 &view->context->config->keymap);
    canvas_copy(canvas, 0, 0, &view->backdrop);
    Rect outer = canvas_clip(canvas, view->layout.playfield);
    bool moving = draw_playfield(view, canvas);
    canvas->clip = outer;
    if (moving || view->tweens.count > 0)
        return 0;
    return view->hint.stage == HINT_SOLVING ? SOLVER_POLL : NEVER;
}
