#include "games/snake/view/draw_world.h"

#include <stdlib.h>

#include "games/snake/rules/body.h"
#include "gfx/tween.h"

enum {
    GROUND_PITCH = 100,      /* units between the specks that show the ground go by */
    NAME_REACH = 120 * UNIT, /* from a head, at the smallest scale */
    OUTSIDE_COLOUR = 232,
    ALARM_COLOUR = 52,
    WALL_OBJECT = 201,
};

_Static_assert((int)PATH_POINTS <= SPINE_MAX, "the longest snake can be drawn");

enum { HOOD_FROM = 120, HOOD_FULL = 500 }; /* lengths */

/* Milliseconds. */
enum {
    PLAYER_SHRINK_DELAY = 900,
    SHRINK_TIME = 450,
    FLASH_TIME = 120,
    BULGE_PER_DISC = 28,
    HIGHLIGHT_PER_DISC = 14,
    TONGUE_PERIOD = 2900,
    TONGUE_TIME = 320,
    BLINK_PERIOD = 4700,
    BLINK_TIME = 110,
    ANIMATION_STAGGER = 1013, /* between one snake and the next */
};

/* Specks keep to the scrolling's own grid, so that each changes one cell at a time. */
static void draw_specks(const SnakeView *view, Canvas *canvas)
{
    const SnakeCamera *camera = &view->camera;
    const World *world = view->world;
    Position head = snake_followed(view)->head, reach = camera->reach;
    int gap = GROUND_PITCH * UNIT;
    int first = world->inset / gap + 1, last = (world->mode.side - world->inset) / gap - 1;
    int left = imax((head.x - reach.x) / gap, first), right = imin((head.x + reach.x) / gap, last);
    int top = imax((head.y - reach.y) / gap, first), bottom = imin((head.y + reach.y) / gap, last);
    double pitch = GROUND_PITCH * camera->scale;
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            canvas_dot(canvas, (int)camera->origin.x + iround(column * pitch / 2) * 2,
                       (int)camera->origin.y + iround(row * pitch / 2) * 2,
                       (Pen){.colour = COLOUR_FAINT, .texture = TEXTURE_FINE});
}

static void draw_walls(const SnakeView *view, Canvas *canvas)
{
    const SnakeCamera *camera = &view->camera;
    const Snake *player = snake_followed(view);
    Position way = snake_wall_ahead(view);
    bool alarm = player->alive ? way.x || way.y : player->killer == NOBODY;
    int step = camera->step; /* in ASCII, a wall of half cells would look like food */
    double steps_per_unit = camera->scale / UNIT / step;
    int inset = step * iround(view->world->inset * steps_per_unit);
    int side =
        step * iround((view->world->mode.side - view->world->inset) * steps_per_unit) - inset;
    int thick = step * imax(iround(camera->scale * 5 / step), 1);
    Vec corner = vec_add(camera->origin, (Vec){inset, inset});

    int left = ifloor(corner.x / CELL_WIDTH), top = ifloor(corner.y / CELL_HEIGHT);
    Rect inside = {left, top, side / CELL_WIDTH, ifloor((corner.y + side + 2) / CELL_HEIGHT) - top};
    Rect shown = rect_overlap(inside, rect_inset(camera->area, -1, -1));
    bool out_of_sight =
        shown.width == camera->area.width + 2 && shown.height == camera->area.height + 2;
    int glow = ceil_div(thick, CELL_HEIGHT); /* rows */
    if (!out_of_sight)
        canvas_fill(canvas, camera->area, OUTSIDE_COLOUR);
    if (!out_of_sight && alarm && !view->context->config->reduced_motion)
        canvas_fill(canvas, rect_inset(inside, -2 * glow, -glow), ALARM_COLOUR);
    canvas_fill(canvas, inside, COLOUR_BACKGROUND);
    if (out_of_sight)
        return;
    mask_rectangle(&canvas->shape, vec_sub(corner, (Vec){thick, thick}),
                   (Vec){side + 2 * thick, side + 2 * thick}, MASK_SET);
    mask_rectangle(&canvas->shape, corner, (Vec){side, side}, MASK_ERASE);
    canvas_paint(canvas, (Pen){.colour = WALL_COLOUR, .object = WALL_OBJECT});
}

static void draw_food(const SnakeView *view, Canvas *canvas)
{
    const World *world = view->world;
    const SnakeCamera *camera = &view->camera;
    bool ascii = view->context->config->caps.set == GLYPHS_ASCII;
    BucketQuery query =
        buckets_query_box(&world->foods, world->items, snake_followed(view)->head, camera->reach);
    for (const Item *food; (food = buckets_next(&query));) {
        if (world_wall_distance(world, food->at) < 0)
            continue;
        double radius = (food->worth > 1 ? 6 : 3.4) * camera->scale;
        Colour colour = food->owner == NOBODY ? snake_food_colour((int)(food - world->items))
                                              : view->skins[food->owner].stripes[0];
        draw_snake_food(canvas, camera_place(camera, food->at), radius, colour, ascii);
    }
}

static Vec unit_vector(Position facing)
{
    return (Vec){(double)facing.x / SINE_ONE, (double)facing.y / SINE_ONE};
}

static void paint_all(Skin *skin, Colour colour)
{
    for (int i = 0; i < STRIPES; i++)
        skin->stripes[i] = colour;
}

static void animate(const SnakeView *view, int index, SnakeSprite *sprite)
{
    const Snake *snake = &view->world->snakes[index];
    Millis now = view->context->now, own_time = index * ANIMATION_STAGGER + now + TONGUE_TIME;
    if (own_time % TONGUE_PERIOD < TONGUE_TIME)
        sprite->tongue = sin((double)(own_time % TONGUE_PERIOD) * M_PI / TONGUE_TIME);
    if (own_time % BLINK_PERIOD >= BLINK_PERIOD - BLINK_TIME)
        sprite->eyes = EYES_SHUT;
    if (snake->boosting)
        sprite->highlight = 1 + (int)(now / HIGHLIGHT_PER_DISC % PATH_POINTS);
    for (int i = 0; index == view->followed && i < BULGES; i++)
        sprite->bulges[i] = (double)(now - view->ate_at[i]) / BULGE_PER_DISC;
}

/* A dead snake flashes and shrinks from the tail; the player's does so after a delay. */
static void animate_death(const SnakeView *view, int index, SnakeSprite *sprite)
{
    Millis age = view->context->now - view->died_at[index];
    Millis shrinking = age - (index == view->followed ? PLAYER_SHRINK_DELAY : 0);
    sprite->eyes = EYES_DEAD;
    if (view->context->config->reduced_motion) {
        if (index != view->followed)
            sprite->count = 0;
        return;
    }
    if (age < FLASH_TIME)
        paint_all(&sprite->skin, COLOUR_WHITE);
    sprite->count = iround(sprite->count * (1 - ease(EASE_IN, (double)shrinking / SHRINK_TIME)));
}

static SnakeSprite make_sprite(const SnakeView *view, int index)
{
    const World *world = view->world;
    const Snake *snake = &world->snakes[index], *player = snake_followed(view);
    const ViewConfig *config = view->context->config;
    int radius = snake_radius_for(snake->length); /* alone, it thickens only to the eye */
    SnakeSprite sprite = {
        .count = snake->discs,
        .radius = 1.05 * radius / UNIT * view->camera.scale,
        .extra_stripe_discs = (radius - THIN_RADIUS) / UNIT,
        .hood = clamp((double)(snake->length - HOOD_FROM) / (HOOD_FULL - HOOD_FROM), 0, 1),
        .facing = unit_vector(snake->facing),
        .gaze =
            unit_vector(snake->input.spin ? snake->facing : position_facing(snake->input.target)),
        .skin = view->skins[index],
        .plain = view->skins[index].plain || config->behind || view->density == DENSITY_PACKED,
        .set = config->caps.set,
        .pen = {.texture = index == view->followed ? TEXTURE_BRIGHT : TEXTURE_SOLID,
                .object = (uint8_t)(1 + index)}};
    if (!snake->alive)
        animate_death(view, index, &sprite);
    else if (!view_is_calm(config) && view->over_at == NEVER)
        animate(view, index, &sprite);

    /* Grey marks protected snakes and, while the player is dead, all but the killer. */
    bool bystander = player->alive ? snake_is_protected(world, snake) : index != player->killer;
    if (bystander && index != view->followed) {
        paint_all(&sprite.skin, COLOUR_MUTED);
        sprite.pen.texture = TEXTURE_SHADED;
    }
    return sprite;
}

/* How far a position is out of the camera's reach; negative if it is within it. */
static int beyond_reach(const SnakeView *view, Position at)
{
    Position centre = snake_followed(view)->head, reach = view->camera.reach;
    return imax(abs(at.x - centre.x) - reach.x, abs(at.y - centre.y) - reach.y);
}

/* No point is nearer than the one before by more than SPACING, so most need not be looked at. */
static bool is_in_reach(const SnakeView *view, const Snake *snake)
{
    for (int point = imax(beyond_reach(view, snake->head) / SPACING - 1, 0);
         point < snake->discs;) {
        int beyond = beyond_reach(view, body_point(view->world, snake, point));
        if (beyond < 0)
            return true;
        point += 1 + beyond / SPACING;
    }
    return false;
}

static void draw_snake(const SnakeView *view, Canvas *canvas, int index)
{
    const World *world = view->world;
    const Snake *snake = &world->snakes[index];
    SnakeCamera camera = view->camera;
    if (!is_in_reach(view, snake))
        return;
    if (index == view->followed)
        camera.origin = camera.exact_origin;
    Vec spine[PATH_POINTS];
    SnakeSprite sprite = make_sprite(view, index);
    /* A rival drawn on its path's points, which do not move, has a steadier outline. Its stripes
     * and tail step from point to point, a frame late if that frame is likelier to redraw them. */
    bool steady = index != view->followed && camera.scale * SPACING / UNIT < 1.5 * CELL_WIDTH;
    int lag = view->body_waits[index];
    sprite.count = imin(sprite.count, snake->discs - steady);
    for (int disc = 0; disc < sprite.count; disc++)
        spine[disc] = camera_place(&camera, steady && disc ? body_point(world, snake, disc + lag)
                                                           : body_disc(world, snake, disc));
    spine[0] = index == view->followed ? camera.head : spine[0]; /* free of rounding */
    sprite.spine = spine;
    if (sprite.count > 0)
        draw_snake_sprite(canvas, &sprite);
}

static void draw_name(const SnakeView *view, Canvas *canvas, int index)
{
    const Snake *snake = &view->world->snakes[index];
    const Skin *skin = &view->skins[index];
    Vec head = camera_place(&view->camera, snake->head);
    double clear = 1.7 * snake->radius / UNIT * view->camera.scale + CELL_HEIGHT;
    /* A head that is going down has its body above it. */
    double y = head.y + (snake->facing.y > SINE_ONE / 2 ? clear : -clear);
    label_draw(canvas, ifloor(head.x / CELL_WIDTH), ifloor(y / CELL_HEIGHT),
               (Style){.fg = skin->stripes[0], .bold = !skin->plain, .align = ALIGN_CENTRE},
               skin->label ? skin->label : skin->name);
}

void snake_draw_ground(const SnakeView *view, Canvas *canvas)
{
    const World *world = view->world;
    draw_walls(view, canvas);
    if (!view->context->config->behind && view->density == DENSITY_SPARSE)
        draw_specks(view, canvas);
    draw_food(view, canvas);
    for (int i = 0; i < world->mode.snakes; i++)
        if (world->snakes[i].alive && i != view->followed &&
            beyond_reach(view, world->snakes[i].head) < NAME_REACH)
            draw_name(view, canvas, i);
}

void snake_draw_snakes(const SnakeView *view, Canvas *canvas)
{
    const World *world = view->world;
    for (int i = world->mode.snakes - 1; i >= 0; i--)
        if (i != view->followed)
            draw_snake(view, canvas, i);
    particles_draw(&view->particles, canvas, view->context->now, view->camera.origin,
                   view->camera.scale);
    draw_snake(view, canvas, view->followed);
}
