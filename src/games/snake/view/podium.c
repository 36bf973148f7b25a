#include "games/snake/view/podium.h"

#include "games/snake/view/standings.h"

enum { STEPS = 3, LIST_WIDTH = 44, SPINE_DISCS = 48, SILVER = 250, BRONZE = 173 };

/* A snake in waves, which fills the height of `box`. */
static void draw_winner(const ArenaView *view, Canvas *canvas, Rect box, const Standing *row)
{
    double height = box.height * CELL_HEIGHT, radius = height / 7.5;
    Vec spine[SPINE_DISCS], middle = rect_centre(box);
    for (int i = 0; i < SPINE_DISCS; i++) {
        double part = (double)i / (SPINE_DISCS - 1);
        double low = (1 - cos(part * 3 * M_PI)) / 2; /* from the raised head down, up and down */
        spine[i] = (Vec){middle.x + (0.42 - part) * 10 * radius,
                         box.y * CELL_HEIGHT + lerp(2 * radius + part * 2.4 * radius,
                                                    height - radius * (1 - part * part), low)};
    }
    draw_snake_sprite(canvas, &(SnakeSprite){.spine = spine,
                                             .count = SPINE_DISCS,
                                             .radius = radius,
                                             .facing = {1, 0},
                                             .gaze = {1, 0},
                                             .skin = {.stripes = {row->colour}},
                                             .plain = true,
                                             .tongue = 0.6,
                                             .set = view->field.context->config->caps.set,
                                             .pen = {.object = 1}});
}

static void name_row(const ArenaView *view, const Standing *row, char out[MESSAGE_SIZE])
{
    bool own = row->snake == view->field.followed && !view->field.context->watched;
    snprintf(out, MESSAGE_SIZE, "%s%s", row->name, own ? " (you)" : "");
}

/* `step` is its block; the name and the snake go above. */
static void draw_step(const ArenaView *view, Canvas *canvas, Rect step, int snake_rows,
                      const Standing *row)
{
    static const Colour medals[STEPS] = {COLOUR_GOLD, SILVER, BRONZE};
    static const char *const places[STEPS] = {"1st", "2nd", "3rd"};
    Colour medal = medals[row->rank - 1];
    char text[MESSAGE_SIZE];
    draw_winner(view, canvas, (Rect){step.x, step.y - snake_rows, step.width, snake_rows}, row);
    name_row(view, row, text);
    label_fit(canvas, (Rect){step.x, step.y - snake_rows - 1, step.width, 1},
              (Style){.fg = row->colour, .bold = true, .align = ALIGN_CENTRE}, text);
    canvas_fill(canvas, step, COLOUR_SELECTION);
    label_fit(canvas, step, style_aligned(STYLE_CHIP(medal), ALIGN_CENTRE), places[row->rank - 1]);
    snprintf(text, sizeof text, "%d · %d kill%s", row->score, row->kills,
             row->kills == 1 ? "" : "s");
    if (text_width(text) > step.width)
        snprintf(text, sizeof text, "%d", row->score);
    if (step.height > 1)
        label_fit(canvas, (Rect){step.x, step.y + 1, step.width, 1},
                  style_aligned(STYLE_VALUE, ALIGN_CENTRE), text);
}

static void draw_list_row(const ArenaView *view, Canvas *canvas, Rect box, const Standing *row)
{
    enum { RANK_WIDTH = 5, NUMBERS_WIDTH = 16 };
    char text[MESSAGE_SIZE];
    canvas_fill(canvas, box, row->snake == view->field.followed ? COLOUR_SELECTION : COLOUR_PANEL);
    snprintf(text, sizeof text, "%3d", row->rank);
    label_draw(canvas, box.x, box.y, STYLE_LABEL, text);
    name_row(view, row, text);
    label_fit(canvas, (Rect){box.x + RANK_WIDTH, box.y, box.width - RANK_WIDTH - NUMBERS_WIDTH, 1},
              (Style){.fg = row->colour, .bold = true}, text);
    snprintf(text, sizeof text, "%5d %3d kill%s", row->score, row->kills,
             row->kills == 1 ? "" : "s");
    label_draw(canvas, box.x + box.width - NUMBERS_WIDTH, box.y, (Style){.fg = COLOUR_TEXT}, text);
}

void podium_draw(const ArenaView *view, Canvas *canvas, Rect area, double risen)
{
    static const int columns[STEPS] = {0, -1, 1};
    const Standings *standings = &view->standings;
    int width = imax(area.width / 4, imin(area.width / STEPS - 1, 20));
    int snake_rows = imin(area.height / 4 + 1, width / 3), rise = area.height / 30 + 1,
        lowest = 1 + rise;
    int podium_rows = 1 + snake_rows + lowest + (STEPS - 1) * rise;
    int lines = imin(standings->count, STEPS + area.height - podium_rows - 4);
    int list_rows = lines > STEPS ? lines - STEPS + 1 : 0;
    int floor = area.y + (area.height - 1 - podium_rows - list_rows) / 2 + podium_rows;
    Rect list = rect_centred(area, imin(LIST_WIDTH, area.width - 2), 1);

    canvas_fill(canvas, area, COLOUR_BACKGROUND);
    for (int i = 0; i < imin(standings->count, STEPS); i++) {
        const Standing *row = &standings->rows[i];
        int height = imax(iround((lowest + (STEPS - row->rank) * rise) * risen), 1);
        int x = area.x + (area.width - width) / 2 + columns[i] * (width + 1) +
                (standings->count == 2 ? width / 2 : 0);
        draw_step(view, canvas, (Rect){x, floor - height, width, height}, snake_rows, row);
    }
    for (int line = STEPS; line < lines; line++)
        draw_list_row(view, canvas, (Rect){list.x, floor + 1 + line - STEPS, list.width, 1},
                      standings_line(standings, line, lines));
}
