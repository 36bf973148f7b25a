#include "games/jump/view/draw_block.h"

#include "games/jump/view/objects.h"

enum { OCCUPIED_TONE = 3, RIM_POINTS = 32, BANDS = 12 };

static const Palette special_palettes[BLOCK_KINDS] = {
    [BLOCK_COINS] = {{226, 220, 214, 172, 136, 130}, {226, 226, 226, 142, 142, 142}},
    [BLOCK_CUBE] = {{226, 46, 46, 161, 33, 33}, {226, 34, 34, 160, 26, 26}},
    [BLOCK_GIFT] = {{203, 197, 197, 161, 161, 160}, {203, 160, 160, 127, 127, 127}},
    [BLOCK_RECORD] = {{246, 177, 141, 135, 93, 56}, {242, 213, 127, 127, 26, 26}},
    [BLOCK_DRIFT] = {{87, 45, 39, 31, 32, 25}, {51, 37, 37, 26, 26, 26}},
    [BLOCK_SHRINK] = {{219, 212, 205, 162, 163, 126}, {213, 127, 127, 127, 160, 160}},
    [BLOCK_CRUMBLE] = {{223, 180, 137, 130, 95, 95}, {226, 142, 142, 160, 160, 160}},
    [BLOCK_SPRING] = {{154, 118, 76, 34, 70, 64}, {83, 83, 34, 34, 34, 34}},
};

static const BlockForm special_forms[BLOCK_KINDS] = {
    [BLOCK_COINS] = {.layers = 3},   [BLOCK_CUBE] = {.layers = 2, .columns = 2},
    [BLOCK_DRIFT] = {.taper = 0.45}, [BLOCK_SHRINK] = {.taper = 0.8},
    [BLOCK_CRUMBLE] = {.layers = 2}, [BLOCK_SPRING] = {.taper = 0.15, .layers = 4},
};

/* The outline of a top, clockwise. */
typedef struct {
    Vec points[RIM_POINTS];
    int count;
} Rim;

/* For a surface whose normal points so far to the right, upward, and toward the viewer. */
static Colour shade(const BlockSprite *sprite, double right, double up, double front)
{
    const double ambient = 0.2, from_side = 0.45, from_above = 0.8, from_front = 0.4;
    double light = ambient + fmax(-copysign(from_side, sprite->shadow) * right + from_above * up +
                                      from_front * front,
                                  0);
    return sprite->tones[iclamp(iround((1 - light) * TONES), 0, TONES - 1)];
}

void block_place(BlockSprite *sprite, const JumpCamera *camera, const Block *block)
{
    double radius = in_units(block->radius);
    double half = sprite->round ? camera_circle(camera, radius).x : 2 * radius * camera->scale;
    sprite->top = camera_block(camera, block);
    sprite->half = fmax(whole_cells(half, CELL_WIDTH), CELL_WIDTH);
}

const Landscape *block_landscape(const Block *block)
{
    return landscape_of_band(landscape_band(project_point(block->centre).y));
}

/* Coarse glyphs would make specks of the grooves. */
static BlockForm form_of(const JumpCamera *camera, const Block *block, const Landscape *landscape)
{
    if (!block_is_plain(block))
        return special_forms[block->kind];
    BlockForm form = block_is_round(block) ? landscape->cylinder : landscape->box;
    return caps_shows_dots(camera->caps) ? form : (BlockForm){.taper = form.taper};
}

BlockSprite block_sprite(const JumpCamera *camera, const Block *block, int number)
{
    const Landscape *landscape = block_landscape(block);
    const Palette *palette = block_is_plain(block)
                                 ? landscape->palettes[number % LANDSCAPE_PALETTES]
                                 : &special_palettes[block->kind];
    BlockSprite sprite = {
        .number = number,
        .kind = block->kind,
        .round = block_is_round(block),
        .tones = camera->caps->depth == DEPTH_8 ? palette->eight : palette->full,
        .form = form_of(camera, block, landscape),
        .shadow = landscape->shadow,
        .height = round(camera_rise(camera, in_units(BLOCK_HEIGHT))),
        .object = (uint8_t)(FIRST_BLOCK_OBJECT + number % BLOCKS_KEPT * OBJECTS_PER_BLOCK)};
    block_place(&sprite, camera, block);
    return sprite;
}

bool block_in_view(const JumpCamera *camera, const BlockSprite *sprite)
{
    Rect clip = camera->canvas->clip;
    double half = sprite->half * (1 - fmin(sprite->form.taper, 0)),
           depth = sprite->height + sprite->lift;
    Vec off = vec_sub(sprite->top, rect_centre(clip));
    return fabs(off.x) < clip.width * CELL_WIDTH / 2.0 + half + fabs(sprite->shadow) * depth &&
           fabs(off.y + depth / 2) < (clip.height * CELL_HEIGHT + half + depth) / 2 + CELL_HEIGHT;
}

static Rim rim_of(const BlockSprite *sprite)
{
    Rim rim = {.count = sprite->round ? RIM_POINTS : 4};
    Vec spoke = {sprite->half, 0}, turn = vec_turn((Vec){1, 0}, 2 * M_PI / rim.count);
    for (int i = 0; i < rim.count; i++) {
        rim.points[i] = (Vec){sprite->top.x + spoke.x, sprite->top.y + spoke.y / 2};
        spoke = (Vec){spoke.x * turn.x - spoke.y * turn.y, spoke.x * turn.y + spoke.y * turn.x};
    }
    return rim;
}

/* Fills the area that the rim sweeps from one offset to the other (a Minkowski sum). */
static void sweep(Mask *mask, const Rim *rim, Vec from, Vec to, MaskOp op)
{
    Vec points[2 * RIM_POINTS], way = vec_sub(to, from);
    int count = 0;
    bool led = false;
    for (int i = -1; i < rim->count; i++) {
        Vec corner = rim->points[wrap(i, rim->count)];
        Vec edge = vec_sub(rim->points[(i + 1) % rim->count], corner);
        bool leads = edge.y * way.x > edge.x * way.y;
        if (i >= 0 && leads != led)
            points[count++] = vec_add(corner, led ? to : from);
        if (i >= 0)
            points[count++] = vec_add(corner, leads ? to : from);
        led = leads;
    }
    mask_polygon(mask, points, count, op);
}

/* A braille cell has one colour, so faces that meet need a dark line between them. */
static double seam(const JumpCamera *camera)
{
    bool colourless = caps_shows_dots(camera->caps) && camera->caps->depth == DEPTH_NONE;
    return camera->caps->set == GLYPHS_BRAILLE || colourless ? 2 : 0;
}

/* How wide a groove must be to show. */
static double groove(const JumpCamera *camera)
{
    return fmax(round(camera->scale / 2.5), caps_shows_dots(camera->caps) ? 1 : 2);
}

/* The block's outline, from the back of its top to the front of its sides, so far down. */
static void shape_body(Mask *mask, const BlockSprite *sprite, const Rim *rim, double depth,
                       MaskOp op)
{
    Vec points[RIM_POINTS + 2];
    double width = 1 - sprite->form.taper * depth / sprite->height;
    for (int i = 0; i <= rim->count / 2; i++) {
        points[i] = vec_add(vec_lerp(sprite->top, rim->points[i], width), (Vec){0, depth});
        points[rim->count / 2 + 1 + i] = rim->points[(rim->count / 2 + i) % rim->count];
    }
    mask_polygon(mask, points, rim->count + 2, op);
}

static void cut_layers(const JumpCamera *camera, const BlockSprite *sprite, const Rim *rim)
{
    Mask *cut = &camera->canvas->spare;
    for (int layer = 1; layer < sprite->form.layers; layer++) {
        double depth = round(
            lerp(seam(camera), sprite->height + groove(camera), 1.0 * layer / sprite->form.layers));
        shape_body(cut, sprite, rim, depth, MASK_SET);
        shape_body(cut, sprite, rim, depth - groove(camera), MASK_ERASE);
        mask_combine(&camera->canvas->shape, cut, MASK_ERASE);
        mask_clear(cut);
    }
}

static void cut_columns(const JumpCamera *camera, const BlockSprite *sprite)
{
    int columns = sprite->form.columns;
    for (int i = 1 - columns; i < columns; i++) {
        double x = round(sprite->top.x + i * sprite->half / columns - groove(camera) / 2);
        if (i || sprite->round)
            mask_rectangle(&camera->canvas->shape, (Vec){x, sprite->top.y},
                           (Vec){groove(camera), sprite->half / 2 + sprite->height}, MASK_ERASE);
    }
}

static void shape_sides(const JumpCamera *camera, const BlockSprite *sprite, const Rim *rim)
{
    shape_body(&camera->canvas->shape, sprite, rim, sprite->height, MASK_SET);
    mask_polygon(&camera->canvas->shape, rim->points, rim->count, MASK_ERASE);
    cut_layers(camera, sprite, rim);
    cut_columns(camera, sprite);
}

/* Paints the sides, between two distances from the middle. */
static void paint_sides(const JumpCamera *camera, const BlockSprite *sprite, const Rim *rim,
                        Vec span, Pen pen)
{
    Canvas *canvas = camera->canvas;
    int left = iround((sprite->top.x + fmin(span.x, span.y)) / CELL_WIDTH);
    int right = iround((sprite->top.x + fmax(span.x, span.y)) / CELL_WIDTH);
    Rect outer = canvas_clip(canvas, (Rect){left, 0, right - left, canvas->height});
    shape_sides(camera, sprite, rim);
    pen.object = sprite->object + PART_SIDES;
    canvas_paint(canvas, pen);
    canvas->clip = outer;
}

static void draw_sides(const JumpCamera *camera, const BlockSprite *sprite, const Rim *rim)
{
    Colour bands[BANDS];
    for (int i = 0; i < BANDS; i++) {
        double across = (2 * i + 1.0) / BANDS - 1;
        double right = sprite->round ? across : copysign(M_SQRT1_2, across);
        bands[i] = shade(sprite, right, 0, sqrt(1 - right * right));
    }
    Vec half = {sprite->half, 0};
    Ramp ramp = {bands, BANDS, vec_sub(sprite->top, half), vec_add(sprite->top, half)};
    double lit_edge = copysign(2 * half.x, -sprite->shadow), shaded_from = -lit_edge;
    if (camera->caps->set == GLYPHS_ASCII || camera->caps->depth == DEPTH_NONE) {
        shaded_from = sprite->round ? -lit_edge / 6 : 0;
        paint_sides(camera, sprite, rim, (Vec){shaded_from, -lit_edge},
                    (Pen){.ramp = &ramp, .texture = TEXTURE_SHADED});
    }
    paint_sides(camera, sprite, rim, (Vec){lit_edge, shaded_from}, (Pen){.ramp = &ramp});
}

/* Two bands that cross a box's top, from the middle of each edge. `width` is across the screen. */
static void shape_cross(Mask *mask, const BlockSprite *sprite, double width, MaskOp op)
{
    for (int side = -1; side <= 1; side += 2) {
        Vec along = {side * sprite->half / 2, sprite->half / 4},
            wide = {-side * width / 2, width / 4};
        Vec near = vec_add(sprite->top, along), far = vec_sub(sprite->top, along);
        Vec band[] = {vec_add(near, wide), vec_sub(near, wide), vec_sub(far, wide),
                      vec_add(far, wide)};
        mask_polygon(mask, band, COUNT(band), op);
    }
}

static void shape_disc(Mask *mask, const BlockSprite *sprite, double half, MaskOp op)
{
    mask_ellipse(mask, sprite->top, (Vec){half, half / 2}, op);
}

static void cut_top_pattern(const JumpCamera *camera, const BlockSprite *sprite)
{
    Mask *shape = &camera->canvas->shape;
    if (sprite->kind == BLOCK_CUBE)
        shape_cross(shape, sprite, 2 * groove(camera), MASK_ERASE);
    if (sprite->kind == BLOCK_COINS || sprite->kind == BLOCK_RECORD) {
        shape_disc(shape, sprite, sprite->half * 0.76, MASK_ERASE);
        shape_disc(shape, sprite, sprite->half * 0.76 - 2 * groove(camera), MASK_SET);
        shape_disc(shape, sprite, (sprite->kind == BLOCK_RECORD ? 1.5 : 2.5) * groove(camera),
                   MASK_ERASE);
    }
}

static void draw_top(const JumpCamera *camera, const BlockSprite *sprite, const Rim *rim)
{
    Mask *shape = &camera->canvas->shape;
    mask_polygon(shape, rim->points, rim->count, MASK_SET);
    if (!sprite->occupied)
        cut_top_pattern(camera, sprite);
    /* In ASCII, a filled top would lose edges that lie between rows. */
    if (camera->caps->set == GLYPHS_ASCII) {
        Rim inner = rim_of(
            &(BlockSprite){.round = sprite->round, .top = sprite->top, .half = sprite->half - 2.2});
        mask_polygon(shape, inner.points, inner.count, MASK_ERASE);
    }
    Colour colour = sprite->occupied ? sprite->tones[OCCUPIED_TONE] : shade(sprite, 0, 1, 0);
    canvas_paint(
        camera->canvas,
        (Pen){.colour = colour, .texture = TEXTURE_HOLLOW, .object = sprite->object + PART_TOP});
}

static double ribbon_width(const BlockSprite *sprite)
{
    return fmax(whole_cells(sprite->half / 5, CELL_WIDTH), CELL_WIDTH);
}

static void draw_ribbon_sides(const JumpCamera *camera, const BlockSprite *sprite, const Rim *rim)
{
    double width = ribbon_width(sprite);
    for (int side = -1; side <= 1; side += 2) {
        double middle = side * sprite->half / 2;
        paint_sides(camera, sprite, rim, (Vec){middle - width / 2, middle + width / 2},
                    (Pen){.colour = COLOUR_GOLD});
    }
}

static void draw_ribbon_top(const JumpCamera *camera, const BlockSprite *sprite)
{
    shape_cross(&camera->canvas->shape, sprite, ribbon_width(sprite), MASK_SET);
    canvas_paint(camera->canvas,
                 (Pen){.colour = COLOUR_GOLD, .object = sprite->object + PART_DECORATION});
}

/* Jagged lines from its edges, which keep clear of the centre. */
static void cut_cracks(const JumpCamera *camera, const BlockSprite *sprite)
{
    static const Vec cracks[][4] = {{{-0.72, -0.1}, {-0.5, 0.02}, {-0.38, -0.08}, {-0.24, 0}},
                                    {{0.5, 0.24}, {0.46, 0.06}, {0.3, 0.1}, {0.26, -0.02}},
                                    {{-0.2, 0.4}, {-0.02, 0.32}, {-0.14, 0.22}, {0, 0.15}},
                                    {{0.3, -0.34}, {0.1, -0.3}, {0.16, -0.2}, {0, -0.16}}};
    for (int i = 0; i < COUNT(cracks); i++) {
        Vec points[COUNT(cracks[0])];
        for (int k = 0; k < COUNT(points); k++)
            points[k] = vec_add(sprite->top, vec_scale(cracks[i][k], sprite->half));
        mask_stroke(&camera->canvas->shape, points, COUNT(points), 1.4 * groove(camera));
    }
    canvas_erase(camera->canvas);
}

static void draw_record_label(const JumpCamera *camera, const BlockSprite *sprite)
{
    shape_disc(&camera->canvas->shape, sprite, sprite->half * 0.4, MASK_SET);
    shape_disc(&camera->canvas->shape, sprite, 1.5 * groove(camera), MASK_ERASE);
    canvas_paint(camera->canvas,
                 (Pen){.colour = COLOUR_WARNING, .object = sprite->object + PART_DECORATION});
}

/* With a seam above it, to part it from what is behind. */
static void erase_behind(const JumpCamera *camera, const BlockSprite *sprite, const Rim *rim)
{
    Rim raised = *rim;
    for (int i = rim->count / 2 + 1; i < rim->count; i++)
        raised.points[i].y -= seam(camera);
    shape_body(&camera->canvas->shape, sprite, &raised, sprite->height, MASK_SET);
    canvas_erase(camera->canvas);
}

void block_draw(const JumpCamera *camera, const BlockSprite *sprite)
{
    Rim rim = rim_of(sprite);
    erase_behind(camera, sprite, &rim);
    draw_sides(camera, sprite, &rim);
    if (sprite->kind == BLOCK_GIFT)
        draw_ribbon_sides(camera, sprite, &rim);
    if (seam(camera) > 0) {
        shape_body(&camera->canvas->shape, sprite, &rim, seam(camera), MASK_SET);
        canvas_clear_border(camera->canvas, (Pen){.colour = COLOUR_BLACK});
    }
    draw_top(camera, sprite, &rim);
    if (sprite->occupied)
        return;
    if (sprite->kind == BLOCK_GIFT)
        draw_ribbon_top(camera, sprite);
    else if (sprite->kind == BLOCK_CRUMBLE)
        cut_cracks(camera, sprite);
    else if (sprite->kind == BLOCK_RECORD)
        draw_record_label(camera, sprite);
}

/* ASCII shows only a top's outline, and so no grooves in it. */
static bool has_centred_pattern(const JumpCamera *camera, BlockKind kind)
{
    if (kind == BLOCK_COINS || kind == BLOCK_CUBE)
        return camera->caps->set != GLYPHS_ASCII;
    return kind == BLOCK_GIFT || kind == BLOCK_RECORD;
}

void block_draw_target(const JumpCamera *camera, const BlockSprite *sprite)
{
    Vec point = camera_circle(camera, in_units(CENTRE_RADIUS));
    Vec ring = vec_add(point, vec_scale((Vec){1.1, 0.6}, camera->scale));
    Pen pen = {.colour = sprite->tones[0], .object = sprite->object + PART_TOP};
    if (has_centred_pattern(camera, sprite->kind) || sprite->half < 3.5 * point.x)
        return;
    if (camera->caps->set != GLYPHS_BRAILLE) {
        pen = (Pen){.colour = sprite->tones[TONES - 1],
                    .texture = TEXTURE_SHADED,
                    .object = sprite->object + PART_DECORATION};
        point.y = fmax(point.y, 1.6);
    } else if (sprite->half >= 2.2 * ring.x && ring.y - point.y >= 1.5) {
        block_shade_top(camera, sprite, sprite->top, ring);
    } else { /* no room for a point in a ring */
        block_shade_top(camera, sprite, sprite->top, vec_add(point, (Vec){0.5, 0.3}));
        return;
    }
    mask_ellipse(&camera->canvas->shape, sprite->top, point, MASK_SET);
    canvas_paint(camera->canvas, pen);
}

void block_cast_shadow(const JumpCamera *camera, const BlockSprite *sprite)
{
    BlockSprite middle = *sprite;
    middle.half *= 1 - fmin(sprite->form.taper, sprite->form.taper / 2);
    Rim rim = rim_of(&middle);
    double floor = sprite->height + sprite->lift - (sprite->round ? 1 : 0);
    sweep(&camera->canvas->shape, &rim, (Vec){sprite->shadow * sprite->lift, floor},
          (Vec){sprite->shadow * floor, floor}, MASK_SET);
}

void block_hide_floor(const JumpCamera *camera, const BlockSprite *sprite)
{
    Rim rim = rim_of(sprite);
    shape_body(&camera->canvas->shape, sprite, &rim, sprite->height, MASK_ERASE);
}

void block_shade_top(const JumpCamera *camera, const BlockSprite *sprite, Vec centre, Vec radii)
{
    Canvas *canvas = camera->canvas;
    Rim rim = rim_of(sprite);
    mask_polygon(&canvas->spare, rim.points, rim.count, MASK_SET);
    mask_ellipse(&canvas->shape, centre, radii, MASK_SET);
    mask_intersect(&canvas->shape, &canvas->spare);
    mask_clear(&canvas->spare);
    canvas_erase(canvas);
}
