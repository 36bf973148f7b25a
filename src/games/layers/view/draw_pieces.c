#include "games/layers/view/draw_pieces.h"

#include "games/layers/view/piece_mark.h"

enum { CANCELLED_COLOUR = 178 /* dark gold */, CANCELLED_UNDERLAY_COLOUR = 101 /* grey gold */ };

/* Cool colours, so that gold stands out. On eight colours each is a bright one. */
static const Colour piece_colours[] = {87, 177, 75, 86, 213, 111, 51, 219, 69, 122, 212, 117};

Pen piece_pen(const Level *level, int piece, bool chosen)
{
    if (chosen)
        return CHOSEN_PEN;
    if (level->pieces[piece].pinned)
        return (Pen){.colour = PINNED_COLOUR, .texture = TEXTURE_SHADED, .object = OBJECT_FIGURE};
    return (Pen){.colour = piece_colours[piece % COUNT(piece_colours)], .object = OBJECT_FIGURE};
}

void underlay_init(Underlay *underlay, const Canvas *canvas)
{
    mask_init(&underlay->area, canvas->shape.width, canvas->shape.height);
    mask_init(&underlay->scratch, canvas->shape.width, canvas->shape.height);
}

void underlay_free(Underlay *underlay)
{
    mask_free(&underlay->area);
    mask_free(&underlay->scratch);
}

void piece_stack_add(PieceStack *stack, Sprite sprite, Pen pen)
{
    stack->sprites[stack->count] = sprite;
    stack->pens[stack->count++] = pen;
}

static bool is_chosen(const PieceStack *stack, int piece)
{
    return stack->pens[piece].texture == TEXTURE_BRIGHT;
}

/* Paints `canvas->shape` with one pen where it is on the underlay, and another elsewhere. */
static void paint_split(Canvas *canvas, Underlay *underlay, Pen on, Pen off)
{
    mask_combine(&underlay->scratch, &canvas->shape, MASK_SET);
    mask_intersect(&underlay->scratch, &underlay->area);
    mask_combine(&canvas->shape, &underlay->scratch, MASK_ERASE);
    canvas_paint(canvas, off);
    mask_combine(&canvas->shape, &underlay->scratch, MASK_SET);
    mask_clear(&underlay->scratch);
    canvas_paint(canvas, on);
}

/* Adds a chosen piece to the parity in `canvas->spare`, and paints what that cancels. */
static void paint_cancelled(Canvas *canvas, const PieceStack *stack, int piece)
{
    Pen pen = {.colour = CANCELLED_COLOUR, .texture = TEXTURE_SPARSE, .object = OBJECT_CANCELLED};
    figure_add_sprite(&canvas->shape, stack->lattice, stack->sprites[piece]);
    mask_combine(&canvas->spare, &canvas->shape, MASK_XOR);
    mask_combine(&canvas->shape, &canvas->spare, MASK_ERASE);
    if (stack->faint) {
        mask_clear(&canvas->shape);
    } else if (stack->underlay) {
        Pen on = stack->underlay->pen;
        on.colour = CANCELLED_UNDERLAY_COLOUR;
        paint_split(canvas, stack->underlay, on, pen);
    } else {
        canvas_paint(canvas, pen);
    }
}

/* On eight colours, a mix with black would come out as grey as the underlay. */
static Colour dimmed(Colour colour, bool eight_colours)
{
    enum { DARK = 135 };
    const double dimming = 0.45;
    int hue = colour_ansi(colour);
    if (!eight_colours)
        return colour_mix(colour, COLOUR_BLACK, dimming);
    return colour_nearest((Rgb){(hue & 1) * DARK, (hue >> 1 & 1) * DARK, (hue >> 2 & 1) * DARK});
}

/* Paints the piece's share of what is left in `canvas->spare`, and takes it out. */
static void paint_piece(Canvas *canvas, const PieceStack *stack, int piece)
{
    Pen pen = stack->pens[piece], sparse = pen;
    sparse.texture = TEXTURE_SPARSE;
    figure_add_sprite(&canvas->shape, stack->lattice, stack->sprites[piece]);
    mask_intersect(&canvas->shape, &canvas->spare);
    mask_combine(&canvas->spare, &canvas->shape, MASK_ERASE);
    if (!stack->underlay) {
        canvas_paint(canvas, stack->faint ? sparse : pen);
        return;
    }
    Pen dim = {.colour = dimmed(pen.colour, stack->underlay->eight_colours),
               .texture = TEXTURE_SHADED,
               .object = OBJECT_FIGURE};
    paint_split(canvas, stack->underlay, stack->faint ? dim : pen, stack->faint ? sparse : dim);
}

void piece_stack_paint(Canvas *canvas, const PieceStack *stack)
{
    if (stack->underlay) {
        mask_combine(&canvas->shape, &stack->underlay->area, MASK_SET);
        canvas_paint(canvas, stack->underlay->pen);
    }
    for (int i = 0; i < stack->count; i++)
        if (!is_chosen(stack, i))
            figure_add_sprite(&canvas->spare, stack->lattice, stack->sprites[i]);
    for (int i = 0; i < stack->count; i++)
        if (is_chosen(stack, i))
            paint_cancelled(canvas, stack, i);
    for (int chosen = 1; chosen >= 0; chosen--)
        for (int i = stack->count - 1; i >= 0; i--)
            if (is_chosen(stack, i) == chosen)
                paint_piece(canvas, stack, i);
    mask_clear(&canvas->spare);
}
