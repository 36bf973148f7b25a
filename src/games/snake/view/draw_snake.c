#include "games/snake/view/draw_snake.h"

#include "gfx/label.h"

enum {
    STRIPE_DISCS = 6, /* on the thinnest */
    TAPER_DISCS = 12,
    BORDER_LEAD = 7,     /* discs; further apart than this, two do not touch on a straight */
    DRAWN_EYES_FROM = 7, /* a smaller head has characters for eyes */
    COARSE_EYES_FROM = 10,
    SCALES_FROM = 6, /* a thinner body has no room for a pattern */
    HOOD_MIDDLE = 6, /* discs behind the head */
    HOOD_REACH = 5,  /* and each way from there */
    BULGE_REACH = 3,
    TONGUE_COLOUR = 203,
    FOOD_OBJECT = 200,
};

/* In radii of the body. */
#define HEAD_SCALE 1.42
#define TAIL_TAPER 0.68
#define BULGE_HEIGHT 0.3
#define HOOD_HEIGHT 0.9

/* Each has a light and a dark shade of one hue. */
static const Skin skins[] = {
    {"you", {SNAKE_ACCENT, 156, SNAKE_ACCENT, 48}},
    {"Fangle", {213, 205, 213, 205}},
    {"Noodle", {227, 214, 227, 214}},
    {"Slink", {147, 105, 147, 105}},
    {"Hisser", {210, 203, 210, 203}},
    {"Squirm", {75, 33, 75, 33}},
    {"Coily", {215, 208, 215, 208}},
    {"Zigzag", {177, 135, 177, 135}},
    {"Sidle", {117, 45, 117, 45}},
};

const Skin *snake_skin(int index)
{
    return &skins[index ? 1 + (index - 1) % (COUNT(skins) - 1) : 0];
}

/* 1 at `middle`, falling to 0 at `reach` from it. */
static double hump(int disc, double middle, double reach)
{
    double off = (disc - middle) / reach;
    return off * off < 1 ? 1 - off * off : 0;
}

static double disc_radius(const SnakeSprite *sprite, int disc)
{
    double left = (double)(sprite->count - 1 - disc) / imin(TAPER_DISCS, sprite->count * 2 / 3 + 1);
    double part = left < 1 ? 1 - TAIL_TAPER * (1 - left) * (1 - left) : 1;
    double swell = sprite->hood * HOOD_HEIGHT * hump(disc, HOOD_MIDDLE, HOOD_REACH);
    for (int i = 0; i < BULGES; i++)
        if (sprite->bulges[i] > 0 && fabs(disc - sprite->bulges[i]) < BULGE_REACH)
            swell = fmax(swell, BULGE_HEIGHT * hump(disc, sprite->bulges[i], BULGE_REACH));
    return sprite->radius * part * (1 + swell);
}

static inline bool is_visible(const Canvas *canvas, Vec at, double reach)
{
    Rect clip = canvas->clip;
    return at.x > clip.x * CELL_WIDTH - reach && at.y > clip.y * CELL_HEIGHT - reach &&
           at.x < (clip.x + clip.width) * CELL_WIDTH + reach &&
           at.y < (clip.y + clip.height) * CELL_HEIGHT + reach;
}

/* 0 for the discs that are out of sight. */
static void measure_discs(const Canvas *canvas, const SnakeSprite *sprite, double *restrict radii)
{
    for (int disc = 0; disc < sprite->count; disc++)
        radii[disc] = is_visible(canvas, sprite->spine[disc], 2 * sprite->radius + 1)
                          ? disc_radius(sprite, disc)
                          : 0;
}

static bool is_disc_in_sight(const SnakeSprite *sprite, const double *radii, int disc)
{
    return disc >= 0 && disc < sprite->count && radii[disc] > 0;
}

/* False if there is no such disc in sight. */
static bool add_disc(Canvas *canvas, const SnakeSprite *sprite, const double *radii, int disc,
                     double extra)
{
    if (!is_disc_in_sight(sprite, radii, disc))
        return false;
    Vec at = sprite->spine[disc];
    mask_disc(&canvas->shape, at, radii[disc] + extra, MASK_SET);
    /* The tail's discs are too small to overlap, so add one between each pair. */
    if (disc > 0 && radii[disc] < 0.8 * sprite->radius)
        mask_disc(&canvas->shape, vec_scale(vec_add(at, sprite->spine[disc - 1]), 0.5),
                  (radii[disc] + radii[disc - 1]) / 2 + extra, MASK_SET);
    return true;
}

/* It is for erasing, so it is left out where there is nothing to erase, as is usual. */
static void add_border(Canvas *canvas, const SnakeSprite *sprite, const double *radii, int disc,
                       double width)
{
    if (is_disc_in_sight(sprite, radii, disc) &&
        canvas_has_dots_near(canvas, sprite->spine[disc],
                             fmax(radii[disc], sprite->radius) + width))
        add_disc(canvas, sprite, radii, disc, width);
}

/* A point of the head, given in head radii: forward, and to the right. */
static Vec on_head(const SnakeSprite *sprite, double forward, double right)
{
    Vec ahead = sprite->facing;
    Vec offset = {forward * ahead.x - right * ahead.y, forward * ahead.y + right * ahead.x};
    return vec_add(sprite->spine[0], vec_scale(offset, sprite->radius * HEAD_SCALE));
}

static void add_head(Canvas *canvas, const SnakeSprite *sprite, double extra)
{
    double radius = sprite->radius * HEAD_SCALE;
    mask_disc(&canvas->shape, on_head(sprite, -0.15, 0), radius + extra, MASK_SET);
    mask_disc(&canvas->shape, on_head(sprite, 0.35, 0), radius * 0.75 + extra, MASK_SET);
}

/* A diamond on the back; `size` is in radii. */
static void draw_marking(Canvas *canvas, const SnakeSprite *sprite, int disc, double size,
                         Colour colour)
{
    if (disc + TAPER_DISCS / 2 >= sprite->count ||
        !is_visible(canvas, sprite->spine[disc], sprite->radius * size))
        return;
    Vec at = sprite->spine[disc], back = vec_sub(sprite->spine[disc + 1], at);
    back = vec_scale(back, sprite->radius * size / fmax(hypot(back.x, back.y), 1));
    Vec side = {-back.y * 0.65, back.x * 0.65};
    Vec diamond[] = {vec_add(at, side), vec_add(at, back), vec_sub(at, side), vec_sub(at, back)};
    canvas_polygon(
        canvas, diamond, COUNT(diamond),
        (Pen){.colour = colour, .texture = sprite->pen.texture, .object = sprite->pen.object});
}

/* Paints from the tail up, erasing a border some way ahead. That separates the body from whatever
 * it crosses, itself included, and leaves no seam between stripes. */
static void draw_body(Canvas *canvas, const SnakeSprite *sprite)
{
    Pen pen = sprite->pen;
    double clear_border = 1 + sprite->radius / 8, radii[SPINE_MAX];
    measure_discs(canvas, sprite, radii);
    int cleared = sprite->count - 1, length = STRIPE_DISCS + sprite->extra_stripe_discs;
    for (int stripe = (sprite->count - 1) / length; stripe >= 0; stripe--) {
        int first = stripe * length;
        for (; cleared >= first - BORDER_LEAD; cleared -= 2)
            add_border(canvas, sprite, radii, cleared, clear_border);
        if (stripe == 0)
            add_head(canvas, sprite, clear_border);
        pen.colour = sprite->skin.stripes[0];
        canvas_clear_border(canvas, pen);
        bool shows = false;
        for (int disc = first; disc < first + length; disc++)
            shows |= add_disc(canvas, sprite, radii, disc, 0);
        if (!shows)
            continue;
        bool highlighted =
            sprite->highlight && (stripe - sprite->highlight / length) % STRIPES == 0;
        Colour colour = sprite->skin.stripes[sprite->plain ? 0 : stripe % STRIPES];
        pen.colour = highlighted ? COLOUR_WHITE : colour;
        canvas_paint(canvas, pen);
        if (sprite->radius >= SCALES_FROM && !sprite->plain)
            draw_marking(canvas, sprite, first + length / 2 + 1, 0.8,
                         sprite->skin.stripes[(stripe + 1) % STRIPES]);
    }
    if (sprite->hood >= 0.5)
        draw_marking(canvas, sprite, HOOD_MIDDLE, 1.2 * sprite->hood, COLOUR_WHITE);
}

static void draw_tongue(Canvas *canvas, const SnakeSprite *sprite)
{
    double out = 1.1 + 1.1 * sprite->tongue;
    Vec fork = on_head(sprite, out - 0.4, 0);
    mask_line(&canvas->shape, on_head(sprite, 1, 0), fork);
    mask_line(&canvas->shape, fork, on_head(sprite, out, -0.3));
    mask_line(&canvas->shape, fork, on_head(sprite, out, 0.3));
    canvas_paint(canvas, (Pen){.colour = TONGUE_COLOUR, .texture = TEXTURE_FINE});
}

/* The pair keep the same cells apart wherever the head is, so that they do not wobble. */
static void write_eyes(Canvas *canvas, const SnakeSprite *sprite)
{
    static const char *const glyphs[] = {[EYES_OPEN] = "◉", [EYES_SHUT] = "-", [EYES_DEAD] = "×"};
    Vec middle = on_head(sprite, 0.15, 0);
    Vec apart = vec_sub(on_head(sprite, 0, 0.53), on_head(sprite, 0, -0.53));
    int columns = iround(apart.x / CELL_WIDTH), rows = iround(apart.y * 0.9 / CELL_HEIGHT);
    int x = ifloor(middle.x / CELL_WIDTH - columns / 2.0);
    int y = ifloor(middle.y / CELL_HEIGHT - rows / 2.0);
    Style style = {.fg = COLOUR_WHITE, .bold = true};
    if (sprite->set == GLYPHS_BLOCKS) /* a character would leave a hole in the head */
        style = (Style){.fg = COLOUR_BLACK, .bg = sprite->skin.stripes[0], .bold = true};
    label_draw(canvas, x, y, style, glyphs[sprite->eyes]);
    label_draw(canvas, x + columns, y + rows, style, glyphs[sprite->eyes]);
}

/* The white lies evenly on its cells, which keeps it round. The pupil, lid or cross is cut out. */
static void draw_eye(Canvas *canvas, const SnakeSprite *sprite, double side)
{
    Vec at = on_head(sprite, 0.1, side * 0.56);
    double size = round(sprite->radius * 0.6);
    at = (Vec){iround((at.x - size) / CELL_WIDTH) * CELL_WIDTH + size, iround(at.y / 2) * 2};
    Pen white = {.colour = COLOUR_WHITE, .texture = TEXTURE_BRIGHT, .object = sprite->pen.object};
    canvas_disc(canvas, at, size, white);
    if (sprite->eyes == EYES_OPEN) {
        Vec gaze = vec_scale(sprite->gaze, size * 0.25);
        mask_disc(&canvas->shape, (Vec){at.x + round(gaze.x), at.y + round(gaze.y)}, size * 0.38,
                  MASK_SET);
    }
    static const int strokes[] = {[EYES_OPEN] = 0, [EYES_SHUT] = 1, [EYES_DEAD] = 2};
    for (int i = 0; i < strokes[sprite->eyes]; i++) {
        Vec diagonal = {i ? -M_SQRT1_2 : M_SQRT1_2, M_SQRT1_2};
        Vec arm = vec_scale(sprite->eyes == EYES_DEAD ? diagonal : sprite->facing, size * 0.7);
        mask_stroke(&canvas->shape, (Vec[]){vec_sub(at, arm), vec_add(at, arm)}, 2, size * 0.35);
    }
    canvas_erase(canvas);
}

static void draw_head(Canvas *canvas, const SnakeSprite *sprite)
{
    double radius = sprite->radius * HEAD_SCALE;
    if (!is_visible(canvas, sprite->spine[0], 2.2 * radius))
        return;
    if (sprite->tongue > 0)
        draw_tongue(canvas, sprite);
    add_head(canvas, sprite, 0);
    Pen pen = sprite->pen;
    pen.colour = sprite->skin.stripes[0];
    canvas_paint(canvas, pen);
    if (radius < (sprite->set >= GLYPHS_BLOCKS ? COARSE_EYES_FROM : DRAWN_EYES_FROM)) {
        write_eyes(canvas, sprite);
    } else {
        draw_eye(canvas, sprite, -1);
        draw_eye(canvas, sprite, 1);
    }
}

void draw_snake_sprite(Canvas *canvas, const SnakeSprite *sprite)
{
    draw_body(canvas, sprite);
    draw_head(canvas, sprite);
}

void draw_snake_food(Canvas *canvas, Vec at, double radius, Colour colour, bool ascii)
{
    if (!is_visible(canvas, at, radius + CELL_WIDTH))
        return;
    Texture texture = ascii || radius < 1.5 ? TEXTURE_FINE : TEXTURE_SOLID;
    int half = imax(iround(radius), 1);
    Vec centre = {2 * iround((at.x - half) / 2) + half, 2 * iround((at.y - half) / 2) + half};
    canvas_disc(canvas, centre, half + 0.1,
                (Pen){.colour = colour, .texture = texture, .object = FOOD_OBJECT});
}

Colour snake_food_colour(int slot)
{
    static const Colour colours[] = {221, 213, 81, 221, 210, 141}; /* pastels */
    return colours[slot % COUNT(colours)];
}
