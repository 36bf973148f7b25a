#include "games/layers/view.h"

#include "games/layers/tray.h"

enum { GLIDE_TIME = 130, RECOIL_TIME = 160, GLOW_TIME = 900, CENTRE_TIME = 500, SPARKS = 70 };

void layers_view_open(void *context, Stage *stage)
{
    LayersView *view = context;
    view->stage = stage;
    view->game = stage->run->state;
    view->celebrated = view->game->solved;
    view->glow = view->game->solved;
    for (int i = 0; i < view->game->level.piece_count; i++) {
        view->heading[i] = layers_shift(view->game, i);
        view->shown[i] = (Vec){view->heading[i].x, view->heading[i].y};
    }
}

void layers_view_close(void *context)
{
    LayersView *view = context;
    canvas_free(&view->backdrop);
    mask_free(&view->others);
    mask_free(&view->chosen);
}

static void lay_out_panel(LayersView *view, Rect panel)
{
    const Level *level = &view->game->level;
    Canvas *canvas = &view->backdrop;
    int room = panel.height - 6; /* less two headings, the gauge and the gaps between */
    int tray = imin(tray_height(level->piece_count, panel.width), room * 9 / 20);
    int target = imin(room - tray, panel.width / 2 + 2), spare = room - tray - target;
    view->target = (Rect){panel.x, panel.y + 1, panel.width, target};
    view->tray = (Rect){panel.x, panel.y + target + 3 + spare / 2, panel.width, tray};
    view->gauge = (Rect){panel.x, panel.y + panel.height - 2, panel.width, 2};

    label_draw(canvas, panel.x, panel.y, STYLE_HEADING, "TARGET");
    label_draw(canvas, panel.x, view->tray.y - 1, STYLE_HEADING, "PIECES");
    Rect picture = view->target;
    if (picture.height > 8)
        picture = (Rect){picture.x, picture.y + 1, picture.width, picture.height - 1};
    art_add_target(&canvas->shape, lattice_fit(level_target_box(level), picture), level);
    canvas_paint(canvas, (Pen){.colour = COLOUR_WHITE});
}

static void lay_out(LayersView *view, const Canvas *screen, Rect area)
{
    const Level *level = &view->game->level;
    Canvas *canvas = &view->backdrop;
    layers_view_close(view);
    canvas_init(canvas, screen->width, screen->height);
    mask_init(&view->others, canvas->shape.width, canvas->shape.height);
    mask_init(&view->chosen, canvas->shape.width, canvas->shape.height);

    view->area = view->field = area;
    canvas_fill(canvas, area, COLOUR_GROUND);
    lay_out_panel(view, label_side_panel(canvas, &view->field));

    Rect board = rect_inset(view->field, 1, 0);
    int note = imin(label_wrap(NULL, board, STYLE_LABEL, level->note), 3);
    label_wrap(canvas, (Rect){board.x, board.y + board.height - note, board.width, note},
               style_aligned(STYLE_LABEL, ALIGN_CENTRE), level->note);
    /* The last line of dots needs a row of its own. */
    board.height -= note + 1;
    view->lattice = lattice_fit((Box){.high = level->board}, board);
    if (!note && view->lattice.origin.y <= board.y * CELL_HEIGHT &&
        level->board.y * view->lattice.pitch <= (board.height - 1) * CELL_HEIGHT)
        view->lattice.origin.y += CELL_HEIGHT;
    art_grid(canvas, view->lattice, level->board);
}

static void glide(LayersView *view, Vec *value, Vec to, Tween how)
{
    how.value = &value->x;
    how.to = to.x;
    tweens_start(&view->tweens, how);
    how.value = &value->y;
    how.to = to.y;
    tweens_start(&view->tweens, how);
}

void layers_view_recoil(LayersView *view, Point way)
{
    tweens_advance(&view->tweens, view->stage->now);
    view->recoil = vec_scale((Vec){way.x, way.y}, 0.4);
    glide(view, &view->recoil, (Vec){0, 0}, (Tween){.duration = RECOIL_TIME, .ease = EASE_IN});
}

static Box figure_box(const Layers *game)
{
    const Level *level = &game->level;
    Corner corners[FIGURE_CORNERS_MAX];
    Placement placement = layers_placement(game);
    return corners_box(corners, level_figure(level, &placement, corners));
}

static Point way_to_middle(const Layers *game)
{
    Box box = figure_box(game);
    Point room = point_sub(game->level.board, box_size(box));
    return point_sub((Point){room.x / 2, room.y / 2}, box.low);
}

/* Sparks leave the target's corners as the wave of light passes each. */
static void throw_sparks(LayersView *view, Box box)
{
    const Level *level = &view->game->level;
    Ramp colours = lattice_ramp(view->lattice, box, INK_PRISM);
    Point shift = point_sub(box.low, level_target_box(level).low), size = box_size(box);
    Rng rng = {(uint64_t)view->stage->now};
    for (int i = 0; i < SPARKS; i++) {
        Point at = point_add(corner_point(level->goal[rng_below(&rng, level->goal_count)]), shift);
        double along = (double)(at.x - box.low.x + at.y - box.low.y) / (size.x + size.y);
        Vec from = {at.x, at.y}, out = {rng_real(&rng, 0.08, 0.25) * level->board.y, 0};
        particles_add(&view->sparks,
                      (Particle){.from = from,
                                 .to = vec_add(from, vec_turn(out, rng_real(&rng, 0, 2 * M_PI))),
                                 .fall = level->board.y * 0.08,
                                 .size = level->board.y * 0.022,
                                 .born = view->stage->now + CENTRE_TIME +
                                         (Millis)(along * (GLOW_TIME - CENTRE_TIME)),
                                 .life = rng_between(&rng, 500, 900),
                                 .colour = colours.colours[rng_below(&rng, colours.count)]});
    }
}

static void centre_figure(void *context)
{
    LayersView *view = context;
    Point way = way_to_middle(view->game);
    for (int i = 0; i < view->game->level.piece_count; i++) {
        Point to = point_add(layers_shift(view->game, i), way);
        glide(view, &view->shown[i], (Vec){to.x, to.y},
              (Tween){.duration = CENTRE_TIME - GLIDE_TIME, .ease = EASE_IN_OUT});
    }
    tweens_start(&view->tweens, (Tween){&view->glow, 1, GLOW_TIME, .ease = EASE_IN_OUT});
}

static void celebrate(LayersView *view)
{
    view->celebrated = true;
    view->peeking = false;
    tweens_start(&view->tweens,
                 (Tween){&view->glow, 0, GLIDE_TIME, .done = centre_figure, .context = view});
    if (!view->stage->venue->reduced_motion && !view->stage->venue->behind)
        throw_sparks(view, box_moved(figure_box(view->game), way_to_middle(view->game)));
}

static void follow_state(LayersView *view)
{
    for (int i = 0; i < view->game->level.piece_count; i++) {
        Point shift = layers_shift(view->game, i);
        if (point_equal(shift, view->heading[i]))
            continue;
        view->heading[i] = shift;
        glide(view, &view->shown[i], (Vec){shift.x, shift.y},
              (Tween){.duration = GLIDE_TIME, .delay = TWEEN_HEAD_START});
    }
    if (view->game->solved && !view->celebrated)
        celebrate(view);
}

static void draw_pieces(LayersView *view, Canvas *canvas)
{
    const Level *level = &view->game->level;
    int selected = (uint8_t)view->game->position.selected;
    for (int i = 0; i < level->piece_count; i++)
        art_add_polygon(i == selected ? &view->chosen : &view->others, view->lattice,
                        piece_polygon(&level->pieces[i]),
                        i == selected ? vec_add(view->shown[i], view->recoil) : view->shown[i]);
    Ramp ice = lattice_ramp(view->lattice, (Box){.high = level->board}, INK_ICE);
    Ramp gold = lattice_ramp(
        view->lattice, box_moved(level->pieces[selected].box, view->heading[selected]), INK_GOLD);
    art_figure(canvas, &view->others, &view->chosen, &ice, &gold);
}

/* A white front crosses the figure, with ice before it and the prism's colours behind. */
static void draw_solved(LayersView *view, Canvas *canvas)
{
    enum { BANDS = 30, FRONT = 3 };
    const Level *level = &view->game->level;
    for (int i = 0; i < level->piece_count; i++)
        art_add_polygon(&canvas->shape, view->lattice, piece_polygon(&level->pieces[i]),
                        view->shown[i]);
    Box box = figure_box(view->game);
    Point way =
        point_sub((Point){iround(view->shown[0].x), iround(view->shown[0].y)}, view->heading[0]);
    Ramp before = lattice_ramp(view->lattice, box_moved(box, way), INK_ICE);
    Ramp after = lattice_ramp(view->lattice, box, INK_PRISM);
    Colour colours[BANDS];
    int front = iround(view->glow * (BANDS + FRONT));
    for (int i = 0; i < BANDS; i++) {
        const Ramp *ramp = i < front ? &after : &before;
        colours[i] =
            i < front && i >= front - FRONT ? COLOUR_WHITE : ramp->colours[i * ramp->count / BANDS];
    }
    canvas_paint(canvas,
                 (Pen){.ramp = &(Ramp){colours, BANDS, before.from, before.to}, .object = 1});
}

static void draw_peek(const LayersView *view, Canvas *canvas)
{
    const Level *level = &view->game->level;
    Box box = level_target_box(level);
    Point room = point_sub(level->board, box_size(box));
    Lattice lattice = view->lattice;
    lattice.origin = lattice_place(lattice, point_sub((Point){room.x / 2, room.y / 2}, box.low));
    art_add_target(&canvas->shape, lattice, level);
    canvas_paint(canvas, (Pen){.colour = COLOUR_WHITE, .object = 1});
    label_draw(canvas, view->field.x + 1, view->field.y, STYLE_CHIP(COLOUR_WHITE), " TARGET ");
}

static void draw_panel(const LayersView *view, Canvas *canvas)
{
    const Layers *game = view->game;
    int par = level_par(&game->level);
    char moves[32];
    snprintf(moves, sizeof moves, "%d, par %d", game->moves, par);
    tray_draw(canvas, view->tray, &game->level, game->solved ? -1 : game->position.selected);
    label_gauge(canvas, view->gauge, "MOVES", moves, (double)game->moves / par,
                game->moves > par ? COLOUR_MUTED : LAYERS_ACCENT);
}

Millis layers_view_draw(void *context, Canvas *canvas, Rect area)
{
    LayersView *view = context;
    Millis now = view->stage->now;
    if (area.width != view->area.width || area.height != view->area.height)
        lay_out(view, canvas, area);
    view->tweens.instant = view->stage->venue->reduced_motion;
    tweens_advance(&view->tweens, now);
    follow_state(view);

    canvas_copy(canvas, 0, 0, &view->backdrop);
    draw_panel(view, canvas);
    Rect outer = canvas_clip(canvas, view->field);
    if (view->peeking)
        draw_peek(view, canvas);
    else if (view->game->solved)
        draw_solved(view, canvas);
    else
        draw_pieces(view, canvas);
    bool sparks =
        particles_draw(&view->sparks, canvas, now, view->lattice.origin, view->lattice.pitch);
    canvas->clip = outer;
    return sparks || view->tweens.count > 0 ? 0 : NEVER;
}
