#include "games/snake/view/minimap.h"

#include "games/snake/rules/body.h"

static void plot(Canvas *canvas, Position at, Vec corner, double scale, Colour colour, int owner)
{
    canvas_dot(canvas, (int)(corner.x + at.x * scale), (int)(corner.y + at.y * scale),
               (Pen){.colour = colour, .texture = TEXTURE_FINE, .object = (uint8_t)owner});
}

static void draw_map_snake(const SnakeView *view, Canvas *canvas, int index, Vec corner,
                           double scale)
{
    const World *world = view->world;
    const Snake *snake = &world->snakes[index];
    Colour colour = view->skins[index].stripes[0];
    int stride = imax((int)(1 / (scale * SPACING)), 1);
    /* Unlike discs, path points do not move, so a trail changes only at its ends. */
    for (int point = snake->newest % stride; point < snake->discs; point += stride)
        plot(canvas, body_point(world, snake, point), corner, scale, colour, index);
    Vec head = {corner.x + snake->head.x * scale, corner.y + snake->head.y * scale};
    if (index == view->followed)
        label_draw(canvas, ifloor(head.x / CELL_WIDTH), ifloor(head.y / CELL_HEIGHT),
                   (Style){.fg = COLOUR_WHITE, .bold = true}, "●");
}

static void draw_rich_food(Canvas *canvas, const World *world, Vec corner, double scale)
{
    BucketQuery query = buckets_query(&world->foods, world->items, (Position){0}, world->mode.side);
    for (const Item *food; (food = buckets_next(&query));)
        if (food->worth > 1)
            plot(canvas, food->at, corner, scale, COLOUR_MUTED, NOBODY);
}

/* The cells of the map that the screen shows. Their number is steady as the player moves. */
static Rect seen_on_map(const SnakeView *view, Vec corner, double scale)
{
    const SnakeCamera *camera = &view->camera;
    Position head = snake_followed(view)->head;
    double shrink = scale * UNIT / camera->scale;
    int width = iround(camera->area.width * shrink), height = iround(camera->area.height * shrink);
    return (Rect){iround((corner.x + head.x * scale) / CELL_WIDTH - width / 2.0),
                  iround((corner.y + head.y * scale) / CELL_HEIGHT - height / 2.0), width, height};
}

Rect minimap_box(Rect area)
{
    int rows = imin(area.height / 5 + 2, area.width / 8);
    return (Rect){area.x + area.width - 2 * rows, area.y + area.height - rows, 2 * rows, rows};
}

static void paint(const SnakeView *view, Canvas *canvas)
{
    const World *world = view->world;
    Rect box = canvas_rect(canvas);
    canvas_fill(canvas, box, COLOUR_PANEL);
    if (view->context->config->caps.depth != DEPTH_256) { /* its background will not show */
        label_frame(canvas, box, COLOUR_MUTED);
        box = rect_inset(box, 1, 1);
    }
    double scale = (double)rect_square(box) / world_width(world);
    Vec corner = vec_sub(rect_centre(box), vec_scale((Vec){0.5, 0.5}, world->mode.side * scale));
    canvas_fill(canvas, rect_overlap(box, seen_on_map(view, corner, scale)), COLOUR_SELECTION);
    if (world->mode.snakes == 1)
        draw_rich_food(canvas, world, corner, scale);
    for (int i = world->mode.snakes - 1; i >= 0; i--)
        if (world->snakes[i].alive && i != view->followed)
            draw_map_snake(view, canvas, i, corner, scale);
    draw_map_snake(view, canvas, view->followed, corner, scale);
}

void minimap_update(SnakeView *view)
{
    Rect area = view->camera.area, box = minimap_box(area);
    if (!cached_panel_renew(&view->minimap, view->world, area, (uint64_t)view->followed))
        return;
    canvas_resize(&view->minimap.canvas, box.width, box.height);
    paint(view, &view->minimap.canvas);
}

void minimap_draw(const SnakeView *view, Canvas *canvas)
{
    Rect box = minimap_box(view->camera.area);
    canvas_copy(canvas, box.x, box.y, &view->minimap.canvas);
}
