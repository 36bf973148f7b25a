#include "games/layers/view/draw_board.h"

#include "games/layers/view/draw_target.h"
#include "games/layers/view/piece_mark.h"

enum { GHOST_COLOUR = 240, HELD_GHOST_COLOUR = 244, MESSAGE_ROWS_MAX = 3, LABEL_SIZE = 16 };

static Sprite sprite_of(const LayersView *view, int piece)
{
    Vec recoil = layers_movers(view->game) >> piece & 1 ? view->recoil : (Vec){0, 0};
    return (Sprite){piece_polygon(placed_piece(&view->game->level, &view->destination, piece)),
                    vec_add(view->shown[piece].shift, recoil), view->shown[piece].angle};
}

static Pen pen_of(const LayersView *view, int piece)
{
    return piece_pen(&view->game->level, piece, layers_movers(view->game) >> piece & 1);
}

/* The unturned piece, drawn turned, lies where the turned one does. */
Vec board_piece_middle(const LayersView *view, int piece)
{
    const Level *level = &view->game->level;
    int turns = view->destination.turns[piece];
    Sprite sprite = sprite_of(view, piece);
    sprite.polygon = piece_polygon(&level->pieces[piece]);
    sprite.shift = vec_add(sprite.shift, piece_middle_change(level, piece, 0, turns));
    sprite.angle += turns * M_PI_2;
    return sprite_place(view->layout.board, sprite, view->shown[piece].mark);
}

static bool shows_numbers(const LayersView *view)
{
    return view->xray || view->game->position.group;
}

static bool is_covered(Rect label, const Rect *others, int count)
{
    for (int i = 0; i < count; i++) {
        Rect both = rect_overlap(rect_inset(label, -1, 0), others[i]);
        if (both.width && both.height)
            return true;
    }
    return false;
}

/* The nearest place that is free: in its own row, the rows beside that, and then further aside. */
static Rect free_place(Rect label, Rect within, const Rect *others, int count)
{
    enum { ROWS = 5 };
    Rect place = label;
    for (int i = 0; i < ROWS * PIECES_MAX; i++) {
        int row = i % ROWS, column = i / ROWS;
        place.x = label.x + (column % 2 ? 1 : -1) * ((column + 1) / 2) * (label.width + 1);
        place.y = label.y + (row % 2 ? 1 : -1) * ((row + 1) / 2);
        place.x = iclamp(place.x, within.x, within.x + within.width - label.width);
        place.y = iclamp(place.y, within.y, within.y + within.height - 1);
        if (!is_covered(place, others, count))
            break;
    }
    return place;
}

void board_labels(const LayersView *view, Rect labels[PIECES_MAX])
{
    const Level *level = &view->game->level;
    for (int i = 0; i < level->piece_count; i++) {
        bool marked = piece_mark(&level->pieces[i])[0];
        labels[i] = (Rect){0};
        if (!marked && !shows_numbers(view))
            continue;
        labels[i] = piece_mark_rect(board_piece_middle(view, i));
        if (shows_numbers(view)) {
            labels[i].x += !marked;
            labels[i].width = 1 + (i >= 9) + marked;
            labels[i] = free_place(labels[i], view->layout.playfield, labels, i);
        }
    }
}

static void draw_labels(const LayersView *view, Canvas *canvas)
{
    const Level *level = &view->game->level;
    int selected = layers_selected(view->game);
    Rect labels[PIECES_MAX];
    board_labels(view, labels);
    for (int i = 1; i <= level->piece_count; i++) {
        int piece = (selected + i) % level->piece_count; /* the selected one's is on top */
        if (!shows_numbers(view)) {
            piece_mark_draw(canvas, &level->pieces[piece], view->layout.board.pitch, labels[piece],
                            piece == selected);
            continue;
        }
        char text[LABEL_SIZE];
        snprintf(text, sizeof text, "%d%s", piece + 1, piece_mark(&level->pieces[piece]));
        bool cursor = piece == selected && view->game->position.group;
        Colour colour = cursor ? COLOUR_WHITE : pen_of(view, piece).colour;
        Style style = STYLE_CHIP(colour);
        if (colour_ansi(colour) % ANSI_BRIGHT == ANSI_BLUE &&
            view->context->config->caps.depth == DEPTH_8)
            style.fg = COLOUR_WHITE; /* black on blue cannot be read */
        label_fit(canvas, labels[piece], style, text);
    }
}

/*
 * In blocks a fine line is a row of dashes, and a solid one needs colour to stand out. In ASCII
 * only a solid one shows its slope, but it would be lost on a piece.
 */
static void paint_line(const LayersView *view, Canvas *canvas, Colour colour, uint8_t object)
{
    const TermCaps *caps = &view->context->config->caps;
    bool solid = caps->set == GLYPHS_BLOCKS ? caps->half_blocks && caps->depth != DEPTH_NONE
                                            : caps->set == GLYPHS_ASCII && object == OBJECT_OUTLINE;
    canvas_paint(
        canvas,
        (Pen){.colour = colour, .texture = solid ? TEXTURE_SOLID : TEXTURE_FINE, .object = object});
}

static void draw_xray(const LayersView *view, Canvas *canvas)
{
    int count = view->game->level.piece_count;
    for (int i = 1; i <= count; i++) {
        int piece = (layers_selected(view->game) + i) % count;
        figure_add_outline(&canvas->shape, view->layout.board, sprite_of(view, piece), 1);
        paint_line(view, canvas, pen_of(view, piece).colour, OBJECT_OUTLINE);
    }
}

/* The board's lattice, moved so that the target is drawn where the ghost is. */
static Lattice ghost_lattice(const LayersView *view)
{
    return (Lattice){lattice_place(view->layout.board, view->ghost_shift),
                     view->layout.board.pitch};
}

/* Where its grey may not show, a texture tells the ghost from a piece. */
static Underlay *lay_ghost(LayersView *view)
{
    const TermCaps *caps = &view->context->config->caps;
    Texture texture = caps->set == GLYPHS_ASCII   ? TEXTURE_FINE
                      : caps->depth == DEPTH_NONE ? TEXTURE_SPARSE
                                                  : TEXTURE_SOLID;
    Underlay *underlay = &view->underlay;
    underlay->pen = (Pen){.colour = view->ghost == GHOST_HELD ? HELD_GHOST_COLOUR : GHOST_COLOUR,
                          .texture = texture,
                          .object = OBJECT_FIGURE};
    underlay->eight_colours = caps->depth == DEPTH_8;
    mask_clear(&underlay->area);
    figure_add_target(&underlay->area, ghost_lattice(view), &view->game->level);
    return underlay;
}

static void draw_pieces(LayersView *view, Canvas *canvas)
{
    PieceStack stack = {view->layout.board, view->ghost ? lay_ghost(view) : NULL, view->xray};
    for (int i = 0; i < view->game->level.piece_count; i++)
        piece_stack_add(&stack, sprite_of(view, i), pen_of(view, i));
    piece_stack_paint(canvas, &stack);
    if (view->xray)
        draw_xray(view, canvas);
    if (view->ghost && view->hint.stage == HINT_WHICH)
        target_draw_feature(canvas, ghost_lattice(view), &view->hint.reason.lit);
    draw_labels(view, canvas);
}

static void draw_hint_outline(const LayersView *view, Canvas *canvas)
{
    const Piece *piece =
        placed_piece(&view->game->level, &view->hint.plan, view->hint.reason.piece);
    figure_add_outline(&canvas->shape, view->layout.board,
                       (Sprite){piece_polygon(piece), view->outline}, 2);
    paint_line(view, canvas, HINT_COLOUR, OBJECT_HINT);
}

static void draw_box(const LayersView *view, Canvas *canvas)
{
    Vec from = view->tool_drag.from, to = view->tool_drag.to;
    Vec points[] = {from, {to.x, from.y}, to, {from.x, to.y}, from};
    mask_stroke(&canvas->shape, points, COUNT(points), 1);
    paint_line(view, canvas, COLOUR_WHITE, OBJECT_HINT);
}

static void draw_peek(const LayersView *view, Canvas *canvas)
{
    const Level *level = &view->game->level;
    Lattice lattice = view->layout.board;
    lattice.origin = lattice_place(lattice, box_centring(level_target_box(level), level->board));
    target_draw(canvas, lattice, level, &view->panel.reason);
    label_draw(canvas, view->layout.playfield.x + 1, view->layout.playfield.y,
               STYLE_CHIP(COLOUR_WHITE), " TARGET ");
}

/* Writes what the player most needs to be told, which may be nothing, and returns its colour. */
static Colour compose_message(const LayersView *view, char out[MESSAGE_SIZE])
{
    bool taps = is_upright(view->layout.area);
    int grouped = __builtin_popcount(view->game->position.group);
    if (view->remark[0]) {
        snprintf(out, MESSAGE_SIZE, "%s", view->remark);
        return PINNED_COLOUR;
    }
    if (view->ghost == GHOST_HELD) {
        snprintf(out, MESSAGE_SIZE, "Move or drag the ghost into place.");
        return COLOUR_TEXT;
    }
    if (grouped && view->hint.stage != HINT_OFFERED) {
        snprintf(out, MESSAGE_SIZE, "Costs %d move%s. %s", grouped, grouped > 1 ? "s" : "",
                 taps ? "Taps add or drop." : "A digit or a click adds or drops.");
        return COLOUR_GOLD;
    }
    hint_describe(&view->hint, out, MESSAGE_SIZE);
    return HINT_COLOUR;
}

/* It takes the place of the level's note. */
static void draw_message(const LayersView *view, Canvas *canvas)
{
    char text[MESSAGE_SIZE];
    Colour colour = compose_message(view, text);
    if (!text[0])
        return;
    Rect field = view->layout.playfield;
    Rect box = rect_centred(field, imin(text_width(text), field.width - 2), 0);
    box.height = imin(label_wrap(NULL, box, STYLE_LABEL, text), MESSAGE_ROWS_MAX);
    box.y = field.y + field.height - box.height;
    canvas_fill(canvas, view->layout.note, COLOUR_BACKGROUND);
    for (int row = 0; row < box.height; row++)
        label_fit(canvas, (Rect){box.x - 1, box.y + row, box.width + 2, 1}, STYLE_CHIP(colour), "");
    label_wrap(canvas, box, style_aligned(STYLE_CHIP(colour), ALIGN_CENTRE), text);
}

void board_draw(LayersView *view, Canvas *canvas)
{
    if (view->peeking)
        draw_peek(view, canvas);
    else
        draw_pieces(view, canvas);
    if (view->outlined && !view->peeking)
        draw_hint_outline(view, canvas);
    if (view->tool_drag.kind == DRAG_BOX && view->tool_drag.moved)
        draw_box(view, canvas);
    draw_message(view, canvas);
}
