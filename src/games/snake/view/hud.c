#include "games/snake/view/hud.h"

#include "games/snake/view/minimap.h"
#include "games/snake/view/steering.h"

enum { RANK_WIDTH = 3, NAME_WIDTH_MIN = 6, NAME_WIDTH_MAX = 11, SCORE_WIDTH = 5 };
enum { COUNTDOWN_FROM = 10, ROOMY_FROM = 36 };

void snake_draw_standing(const SnakeView *view, Canvas *canvas, Rect box, const Standing *row)
{
    bool followed = row->snake == view->followed, left = row->snake == NOBODY;
    Style style = {.fg = left ? COLOUR_MUTED : row->colour,
                   .bold = !left && !view->skins[row->snake].plain};
    char text[MESSAGE_SIZE];
    canvas_fill(canvas, box, followed ? COLOUR_SELECTION : COLOUR_PANEL);
    snprintf(text, sizeof text, "%2d%s", row->rank, followed ? "▶" : "");
    label_draw(canvas, box.x, box.y, followed ? STYLE_VALUE : STYLE_LABEL, text);
    label_fit(canvas, (Rect){box.x + RANK_WIDTH, box.y, box.width - RANK_WIDTH - SCORE_WIDTH, 1},
              style, row->name);
    snprintf(text, sizeof text, "%d", row->score);
    label_draw(canvas, box.x + box.width - 1, box.y, style_aligned(style, ALIGN_RIGHT), text);
}

bool snake_renew_ranking(SnakeView *view, Rect area, int changes)
{
    const Snake *snake = snake_followed(view);
    const int parts[] = {view->followed, snake_live_length(snake), snake->kills,
                         run_status(view->context->run).over};
    uint64_t key = (uint64_t)changes;
    for (int i = 0; i < COUNT(parts); i++)
        key = hash_add(key, (uint64_t)parts[i]);
    return cached_panel_renew(&view->ranking, view->world, area, key);
}

/* The leaders, and below them the player if not among them. */
void snake_update_ranking(SnakeView *view)
{
    const World *world = view->world;
    Rect area = view->camera.area;
    if (world->mode.snakes == 1 || !snake_renew_ranking(view, area, 0))
        return;
    int rows = imin(area.height, area.width / 2) >= ROOMY_FROM ? world->mode.snakes : 4;
    int own = world_rank(world, PLAYER), leaders = own > rows ? rows - 1 : rows;
    int name_width = iclamp(text_width(view->skins[PLAYER].name), NAME_WIDTH_MIN, NAME_WIDTH_MAX);
    int width = RANK_WIDTH + name_width + SCORE_WIDTH;
    Canvas *canvas = &view->ranking.canvas;
    canvas_resize(canvas, width, rows);
    for (int i = 0; i < world->mode.snakes; i++) {
        const Snake *snake = &world->snakes[i];
        Standing row = {view->skins[i].name,
                        snake->alive ? view->skins[i].stripes[0] : COLOUR_MUTED, i,
                        snake_live_length(snake), .rank = world_rank(world, i)};
        if (row.rank <= leaders || i == PLAYER)
            snake_draw_standing(view, canvas, (Rect){0, imin(row.rank, rows) - 1, width, 1}, &row);
    }
}

static void draw_boost_button(const SnakeView *view, Canvas *canvas)
{
    Rect box = steering_boost_button(view);
    if (box.width == 0)
        return;
    const Snake *snake = snake_followed(view);
    Colour colour = snake->input.boost                    ? COLOUR_GOLD
                    : snake_can_boost(view->world, snake) ? SNAKE_ACCENT
                                                          : COLOUR_MUTED;
    canvas_fill(canvas, box, COLOUR_PANEL);
    label_frame(canvas, box, colour);
    label_fit(canvas, rect_inset(box, 1, 1),
              (Style){.fg = colour, .bold = true, .align = ALIGN_CENTRE},
              snake->input.boost ? "slow" : "boost");
}

void snake_draw_banner(const SnakeView *view, Canvas *canvas, double height, Style style,
                       const char *text)
{
    Rect area = view->camera.area;
    char padded[2 * MESSAGE_SIZE];
    snprintf(padded, sizeof padded, " %s ", text);
    label_draw(canvas, area.x + area.width / 2, area.y + ifloor((1 + height) * area.height / 2),
               style_aligned(style, ALIGN_CENTRE), padded);
}

static void draw_start_prompt(const SnakeView *view, Canvas *canvas)
{
    const SnakeMode *mode = &view->world->mode;
    char name[KEY_NAME_SIZE], text[2 * MESSAGE_SIZE - 2];
    keymap_label(&view->context->config->keymap, ACTION_DIRECTIONS, name);
    snprintf(text, sizeof text, "%s or click to start", name);
    snake_draw_banner(view, canvas, -0.4, STYLE_CHIP(SNAKE_ACCENT), text);
    snake_draw_banner(view, canvas, 0.35, STYLE_VALUE,
                      mode->snakes == 1 ? "Eat, grow, and keep off the wall"
                                        : "Eat, and make the others run into you");
}

static void draw_warning(const SnakeView *view, Canvas *canvas)
{
    Position way = snake_wall_ahead(view);
    const char *text = way.x < 0   ? "← WALL ←"
                       : way.x > 0 ? "→ WALL →"
                       : way.y < 0 ? "↑ WALL ↑"
                                   : "↓ WALL ↓";
    if (way.x || way.y)
        snake_draw_banner(view, canvas, way.y > 0 ? 0.9 : -0.9,
                          (Style){.fg = COLOUR_WHITE, .bg = WALL_COLOUR, .bold = true}, text);
}

void snake_draw_messages(const SnakeView *view, Canvas *canvas)
{
    const ViewContext *context = view->context;
    int left = snake_seconds_left(view->world);
    char text[MESSAGE_SIZE];
    if (context->run->count == 0 && !context->watched) {
        draw_start_prompt(view, canvas);
    } else if (!snake_followed(view)->alive) {
        if (view->death_message[0])
            snake_draw_banner(view, canvas, -0.6, STYLE_CHIP(COLOUR_WARNING), view->death_message);
    } else if (left == 0) {
        snake_draw_banner(view, canvas, -0.6, STYLE_CHIP(COLOUR_GOLD), "Time");
    } else {
        draw_warning(view, canvas);
        if (context->now < view->kill_message_until)
            snake_draw_banner(view, canvas, -0.7, STYLE_CHIP(SNAKE_ACCENT), view->kill_message);
        if (left <= COUNTDOWN_FROM) {
            snprintf(text, sizeof text, "%d s left", left);
            snake_draw_banner(view, canvas, 0.7, STYLE_CHIP(COLOUR_GOLD), text);
        }
    }
}

void snake_draw_panels(const SnakeView *view, Canvas *canvas)
{
    Rect ranking = snake_ranking_box(view);
    minimap_draw(view, canvas);
    draw_boost_button(view, canvas);
    canvas_copy(canvas, ranking.x, ranking.y, &view->ranking.canvas);
}
