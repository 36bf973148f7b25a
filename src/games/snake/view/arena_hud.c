#include "games/snake/view/arena_hud.h"

#include "games/snake/view/hud.h"
#include "games/snake/view/minimap.h"
#include "games/snake/view/standings.h"

enum { RANKING_WIDTH = 19, NARROW_RANKING_WIDTH = 16, NARROW_BELOW = 76, FEED_WIDTH = 40 };
enum { MARKERS_MAX = 3, MARKER_NAME_SIZE = 11 };
enum { MARKER_STEP = 4 }; /* columns; a name that moves by fewer is hard to read */

void arena_update_ranking(ArenaView *view, Rect area)
{
    SnakeView *field = &view->field;
    if (!snake_renew_ranking(field, area, arena_of(field->world)->roster_changes))
        return;
    standings_update(view);
    Canvas *canvas = &field->ranking.canvas;
    canvas_resize(canvas, area.width < NARROW_BELOW ? NARROW_RANKING_WIDTH : RANKING_WIDTH,
                  imin(view->standings.count, imin(area.height / 4, area.width / 10)));
    for (int line = 0; line < canvas->height; line++)
        snake_draw_standing(field, canvas, (Rect){0, line, canvas->width, 1},
                            standings_line(&view->standings, line, canvas->height));
}

/* Then the feed goes under the ranking, and it and the markers keep to one line each. */
static bool is_cramped(const ArenaView *view)
{
    return view->field.camera.area.width - snake_ranking_box(&view->field).width < FEED_WIDTH;
}

static int draw_feed_word(Canvas *canvas, int x, int y, Colour colour, const char *text)
{
    Style style = {.fg = colour, .bg = COLOUR_PANEL};
    if (!text[0])
        return x;
    return label_draw(canvas, label_draw(canvas, x, y, style, text), y, style, " ");
}

static void draw_feed(const ArenaView *view, Canvas *canvas)
{
    Rect area = view->field.camera.area, ranking = snake_ranking_box(&view->field);
    int top = area.y + (is_cramped(view) ? ranking.height : 0),
        lines = is_cramped(view) ? 1 : FEED_LINES;
    for (int i = 0; i < lines && view->field.context->now < view->feed[i].until; i++) {
        const FeedLine *line = &view->feed[i];
        int y = top + i, x = label_draw(canvas, area.x, y, (Style){.bg = COLOUR_PANEL}, " ");
        x = draw_feed_word(canvas, x, y, line->first.colour, line->first.text);
        x = draw_feed_word(canvas, x, y, COLOUR_LABEL, line->verb);
        draw_feed_word(canvas, x, y, line->second.colour, line->second.text);
    }
}

static bool is_on_screen(const SnakeCamera *camera, Position position)
{
    Vec at = camera_place(camera, position);
    return rect_holds(camera->area, ifloor(at.x / CELL_WIDTH), ifloor(at.y / CELL_HEIGHT));
}

/* The nearest person off screen whose bit is not in `marked`, or NO_SEAT. */
static int next_to_mark(const SnakeView *field, uint32_t marked)
{
    int nearest = NO_SEAT;
    int64_t least = INT64_MAX;
    for (int i = 0; i < SEATS_MAX; i++) {
        const Snake *snake = &field->world->snakes[i];
        int64_t distance = position_distance_squared(snake_followed(field)->head, snake->head);
        if (snake->alive && !(marked >> i & 1) && distance < least &&
            !is_on_screen(&field->camera, snake->head)) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static bool touches_panel(const Canvas *canvas, Rect row)
{
    for (int x = row.x; x < row.x + row.width; x++)
        if (rect_holds(canvas->clip, x, row.y) && canvas_cell(canvas, x, row.y)->bg == COLOUR_PANEL)
            return true;
    return false;
}

/* Where the line from the middle to that head leaves the screen, but clear of the panels. */
static void draw_marker(const ArenaView *view, Canvas *canvas, int index)
{
    const SnakeView *field = &view->field;
    Rect area = field->camera.area;
    Vec way =
        vec_sub(camera_place(&field->camera, field->world->snakes[index].head), field->camera.head);
    double across = fabs(way.x) / (area.width * CELL_WIDTH / 2.0);
    double down = fabs(way.y) / (area.height * CELL_HEIGHT / 2.0);
    Vec edge = vec_add(field->camera.head, vec_scale(way, 1 / fmax(across, down)));
    const char *arrow = across > down ? (way.x < 0 ? "←" : "→") : way.y < 0 ? "↑" : "↓";

    char name[MARKER_NAME_SIZE], text[MESSAGE_SIZE];
    text_clean(name, sizeof name, span_of(field->skins[index].name));
    snprintf(text, sizeof text, " %s %s ", way.x < 0 ? arrow : name, way.x < 0 ? name : arrow);
    int y = iclamp(ifloor(edge.y / CELL_HEIGHT), area.y, area.y + area.height - 1);
    Rect ranking = snake_ranking_box(&view->field), map = minimap_box(area);
    int right = y < ranking.y + ranking.height ? ranking.x
                : y >= map.y                   ? map.x
                                               : area.x + area.width;
    int width = text_width(text);
    int column = iround(edge.x / CELL_WIDTH / MARKER_STEP) * MARKER_STEP;
    int x = iclamp(column - width / 2, area.x, right - width);
    /* The feed and other markers push it toward the middle. */
    for (int i = 0; i < FEED_LINES + MARKERS_MAX && touches_panel(canvas, (Rect){x, y, width, 1});
         i++)
        y += way.y < 0 ? 1 : -1;
    label_draw(canvas, x, y,
               (Style){.fg = field->skins[index].stripes[0], .bg = COLOUR_PANEL, .bold = true},
               text);
}

static void draw_markers(const ArenaView *view, Canvas *canvas)
{
    uint32_t marked = 0;
    for (int count = 0; count < (is_cramped(view) ? 1 : MARKERS_MAX); count++) {
        int index = next_to_mark(&view->field, marked);
        if (index == NO_SEAT)
            return;
        marked |= 1U << index;
        draw_marker(view, canvas, index);
    }
}

static int whole_seconds(int ticks)
{
    return ceil_div(ticks, TICK_RATE);
}

/* One line under the head, about the followed snake. */
static void draw_advice(const SnakeView *field, Canvas *canvas)
{
    const World *world = field->world;
    const Snake *snake = snake_followed(field);
    int warned =
        field->followed < SEATS_MAX ? arena_of(world)->seats[field->followed].warned_ticks : 0;
    char text[MESSAGE_SIZE];
    if (!snake->alive) {
        snprintf(text, sizeof text, "Back in %d",
                 whole_seconds(snake->since + RESPAWN_TICKS - world->tick));
        snake_draw_banner(field, canvas, 0.4, STYLE_CHIP(COLOUR_VALUE), text);
    } else if (warned) {
        snprintf(text, sizeof text, "Stop circling, or die in %d",
                 whole_seconds(CIRCLING_WARNING_TICKS - warned));
        snake_draw_banner(field, canvas, 0.4, STYLE_CHIP(COLOUR_WARNING), text);
    } else if (snake_is_protected(world, snake) && !field->context->watched) {
        snake_draw_banner(field, canvas, 0.4, STYLE_CHIP(field->skins[field->followed].stripes[0]),
                          "Safe from other snakes for a moment");
    }
}

void arena_draw_panels(const ArenaView *view, Canvas *canvas)
{
    draw_feed(view, canvas);
    draw_markers(view, canvas);
    snake_draw_panels(&view->field, canvas);
}

void arena_draw_messages(const ArenaView *view, Canvas *canvas)
{
    snake_draw_messages(&view->field, canvas);
    draw_advice(&view->field, canvas);
}
