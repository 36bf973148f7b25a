#include "ui/widgets/dialog.h"

#include "gfx/digits.h"
#include "ui/widgets/bars.h"

enum { DIALOG_WIDTH = 34, TEXT_DIALOG_WIDTH = 50, PAUSE_COLUMN = 14, KEY_COLUMN = 7 };
enum { MARGIN = 4, UPRIGHT_MARGIN = 2, STATS_GAP = 4, ART_ROWS = 3 };

/* Where the next part goes. */
typedef struct {
    App *app;
    Node *parent;
    int width, y;
} Column;

static Rect take_rows(Column *column, int rows)
{
    column->y += rows;
    return (Rect){0, column->y - rows, column->width, rows};
}

int dialog_text(App *app, Node *parent, Rect box, Style style, const char *text)
{
    box.height = imin(box.height, label_wrap(NULL, box, style, text));
    scene_paragraph(&app->overlay, parent, box, style, text);
    return box.height;
}

static void draw_number(Canvas *canvas, Rect place, const Node *node)
{
    const TermCaps *caps = node->content;
    int number = (int)node->amount;
    int width = digits_width_cells(place.height, number);
    if (!caps_is_coarse(caps, place.height)) {
        label_big_number(canvas, place, number);
    } else if (place.height >= DIGITS_ROWS && width <= place.width) {
        digits_draw_cells(&canvas->shape, rect_centred(place, width, place.height), number);
    } else {
        char text[16];
        snprintf(text, sizeof text, "%d", number);
        label_fit(canvas, rect_centred(place, place.width, 1), node->style, text);
    }
    canvas_paint(canvas, (Pen){.colour = node->style.fg});
}

/* Digits of whole cells come in one height here. */
static int number_rows(const App *app, int wanted)
{
    return caps_is_coarse(&app->config.caps, wanted) ? DIGITS_ROWS : wanted;
}

static void add_number(App *app, Node *parent, Rect box, Colour fg, int number)
{
    Node *node = scene_shape(&app->overlay, parent, box, draw_number, &app->config.caps);
    node->style = (Style){.fg = fg, .bold = true, .align = ALIGN_CENTRE};
    node->amount = number;
}

static void draw_time(Canvas *canvas, Rect place, const Node *node)
{
    label_big_time(canvas, place, node->content, node->style.fg, node->text);
}

static void add_time(Column *column, const Dialog *dialog, int rows)
{
    App *app = column->app;
    Node *node = scene_shape(&app->overlay, column->parent, take_rows(column, rows), draw_time,
                             &app->config.caps);
    node->style.fg = dialog->highlight ? COLOUR_GOLD : COLOUR_WHITE;
    memcpy(node->text, dialog->time, sizeof dialog->time);
}

/* Two bars of whole cells, which are sharp in any glyph set. */
static void draw_pause_sign(Canvas *canvas, Rect place, const Node *node)
{
    int bar = place.height * 2 / 3, gap = 2 * imax(bar / 3, 1);
    Rect sign = rect_centred(place, 2 * bar + gap, place.height);
    for (int x = sign.x; x < sign.x + sign.width; x += bar + gap)
        mask_rectangle(&canvas->shape, (Vec){x * CELL_WIDTH, sign.y * CELL_HEIGHT},
                       (Vec){bar * CELL_WIDTH, sign.height * CELL_HEIGHT}, MASK_SET);
    canvas_paint(canvas, (Pen){.colour = node->style.fg});
}

static void draw_stars(Canvas *canvas, Rect place, const Node *node)
{
    double step =
        fmin((double)place.width * CELL_WIDTH / STARS_MAX, place.height * CELL_HEIGHT + 2);
    for (int star = 0; star < STARS_MAX; star++) {
        Vec points[10], centre = rect_centre(place);
        centre = (Vec){round(centre.x + (star - 1) * step) + 0.5, centre.y + step * 0.04};
        for (int i = 0; i < COUNT(points); i++)
            points[i] =
                vec_add(centre, vec_turn((Vec){0, -step * (i % 2 ? 0.23 : 0.5)}, i * M_PI / 5));
        bool earned = star < node->amount;
        canvas_polygon(canvas, points, COUNT(points),
                       (Pen){.colour = earned ? COLOUR_GOLD : COLOUR_FAINT,
                             .texture = earned ? TEXTURE_SOLID : TEXTURE_SHADED});
    }
}

static void add_stars(Column *column, int stars, int rows)
{
    Scene *scene = &column->app->overlay;
    if (caps_shows_dots(&column->app->config.caps) || rows > 4) {
        scene_shape(scene, column->parent, take_rows(column, rows), draw_stars, NULL)->amount =
            stars;
        return;
    }
    scene_label(scene, column->parent, take_rows(column, 1),
                (Style){.fg = COLOUR_GOLD, .bold = true, .align = ALIGN_CENTRE}, "★ %s %s",
                stars > 1 ? "★" : "☆", stars > 2 ? "★" : "☆");
}

static void add_stat(const Column *column, Rect row, const Stat *item)
{
    Scene *scene = &column->app->overlay;
    Align align = item->label[0] ? ALIGN_RIGHT : ALIGN_CENTRE;
    Rect left = {row.x, row.y, imax(row.width - text_width(item->value) - 1, 0), 1};
    scene_label(scene, column->parent, left, STYLE_LABEL, "%s", item->label);
    scene_label(scene, column->parent, row, style_aligned(STYLE_VALUE, align), "%s", item->value);
}

static void add_stats(Column *column, const Stats *stats, int last_row)
{
    for (int i = 0; i < stats->count && column->y < last_row; i++)
        add_stat(column, take_rows(column, 1), &stats->items[i]);
}

static int count_buttons(const Keys *buttons)
{
    int count = 0;
    for (int i = 0; i < buttons->count; i++)
        count += buttons->rows[i].verb != NULL;
    return count;
}

/* In an upright window they name no key, and are spaced for fingers if there is room. */
static void add_buttons(Column *column, const Keys *buttons, int room)
{
    App *app = column->app;
    int indent = imin(KEY_COLUMN, column->width / 3 + 1);
    bool spaced = app_is_upright(app) && column->y + 2 * count_buttons(buttons) <= room;
    for (const KeyRow *row = buttons->rows; row < buttons->rows + buttons->count; row++) {
        if (!row->verb)
            continue;
        Rect box = take_rows(column, 1 + spaced);
        if (spaced)
            scene_panel(&app->overlay, column->parent, (Rect){box.x, box.y, box.width, 1},
                        COLOUR_SELECTION);
        if (app_is_upright(app))
            bars_add_buttons(app, column->parent, box, &(Keys){{*row}, 1});
        else
            bars_add_key(app, column->parent, box, indent, row->action, row->verb);
    }
    column->y -= spaced;
}

static void add_highlight(Column *column, const Dialog *dialog)
{
    scene_label(&column->app->overlay, column->parent, take_rows(column, 1),
                (Style){.fg = COLOUR_GOLD, .bold = true, .align = ALIGN_CENTRE}, "%s",
                dialog->highlight ? dialog->highlight : "");
}

/* The picture under the title, and the highlighted or empty line under that. */
static void add_art(Column *column, const Dialog *dialog, int rows)
{
    App *app = column->app;
    if (dialog->pause_sign)
        scene_shape(&app->overlay, column->parent, take_rows(column, rows), draw_pause_sign, NULL)
            ->style.fg = app->top->accent;
    else if (dialog->time[0])
        add_time(column, dialog, rows);
    else if (dialog->has_number)
        add_number(app, column->parent, take_rows(column, number_rows(app, rows + 1)),
                   dialog->highlight ? COLOUR_GOLD : COLOUR_WHITE, dialog->number);
    else if (dialog->stars)
        add_stars(column, dialog->stars, rows);
    else
        return;
    add_highlight(column, dialog);
}

static void fill_column(Column *column, const Dialog *dialog, int room)
{
    App *app = column->app;
    int last_row = room - count_buttons(dialog->buttons) - 1;
    scene_label(&app->overlay, column->parent, take_rows(column, 1),
                (Style){.fg = app->top->accent, .bold = true, .align = ALIGN_CENTRE}, "%s",
                dialog->title);
    column->y += room > 17 || !dialog->has_number;
    add_art(column, dialog, iclamp(room / 6, ART_ROWS, 7));
    if (dialog->text)
        column->y += dialog_text(app, column->parent,
                                 (Rect){0, column->y, column->width, last_row - column->y},
                                 STYLE_VALUE, dialog->text);
    add_stats(column, &dialog->stats, last_row);
    column->y += dialog->text || dialog->stats.count;
    add_buttons(column, dialog->buttons, room);
}

/* 2 if the statistics are short enough to go side by side, and otherwise 1. */
static int stats_across(const Stats *stats, int width)
{
    for (const Stat *item = stats->items; item < stats->items + stats->count; item++)
        if (!item->label[0] ||
            text_width(item->label) + 1 + text_width(item->value) > (width - STATS_GAP) / 2)
            return 1;
    return stats->count > 2 ? 2 : 1;
}

/* Without room for the picture, the title's line says what it would have. */
static void add_banner_heading(Column *column, const Dialog *dialog, bool has_room)
{
    App *app = column->app;
    const char *art = has_room ? "" : dialog->stars ? label_stars(dialog->stars) : dialog->time;
    scene_label(&app->overlay, column->parent, take_rows(column, 1),
                (Style){.fg = app->top->accent, .bold = true, .align = ALIGN_CENTRE}, "%s%s%s",
                dialog->title, art[0] ? "  " : "", art);
    if (has_room)
        add_art(column, dialog, ART_ROWS);
    else if (dialog->highlight)
        add_highlight(column, dialog);
}

/* In place of the panel above an upright board. It covers as little more as it can. */
static void add_banner(App *app, Rect area, const Dialog *dialog)
{
    const Stats *stats = &dialog->stats;
    Node *window = scene_group(&app->overlay, app->overlay.nodes, area);
    window->clips = true;
    Node *panel = scene_panel(&app->overlay, window, side_panel_rect(area), COLOUR_BAR);
    Node *inside = scene_group(&app->overlay, panel, (Rect){0});
    Column column = {app, inside, area.width - 2, 0};
    int across = stats_across(stats, column.width), rows = ceil_div(stats->count, across);
    int width = (column.width + STATS_GAP) / across;
    add_banner_heading(&column, dialog, panel->box.height >= rows + ART_ROWS + 5);
    for (int i = 0; i < stats->count; i++)
        add_stat(&column, (Rect){i / rows * width, column.y + i % rows, width - STATS_GAP, 1},
                 &stats->items[i]);
    column.y += rows + (column.y + rows + 1 < panel->box.height);
    for (Keys rest = *dialog->buttons; rest.count;)
        rest = bars_add_buttons(app, inside, rect_inset(take_rows(&column, 1), -1, 0), &rest);
    panel->box.height = imax(panel->box.height, column.y);
    node_move(panel, 0, -iround(dialog->entrance * panel->box.height));
    node_move(inside, 1, (panel->box.height - column.y) / 2);
}

Millis dialog_add_countdown(App *app, Frame *frame, Millis left, Millis step)
{
    Rect area = frame->area;
    int rows = number_rows(app, imax(area.height / 5, 4)), width = 2 * rows + 4;
    Node *panel =
        scene_panel(&app->overlay, app->overlay.nodes,
                    (Rect){(area.width - width) / 2, area.y, width, rows + 2}, COLOUR_BAR);
    panel->style.fg = app->top->accent;
    add_number(app, panel, (Rect){1, 1, width - 2, rows}, COLOUR_WHITE,
               (int)((left - 1) / step) + 1);
    return (left - 1) % step + 1;
}

void dialog_add_arrows(App *app, Rect row)
{
    Rect half = {row.x, row.y - 1, row.width / 2, 3};
    scene_group(&app->overlay, app->overlay.nodes, half)->tag = ACTION_LEFT;
    half.x += half.width;
    scene_group(&app->overlay, app->overlay.nodes, half)->tag = ACTION_RIGHT;
}

int dialog_margin(Rect area)
{
    return is_upright(area) ? UPRIGHT_MARGIN : MARGIN;
}

Node *dialog_panel(App *app, Frame *frame, int width, int height)
{
    canvas_dim(frame->canvas, frame->area);
    Node *area_group = scene_group(&app->overlay, app->overlay.nodes, frame->area);
    area_group->clips = true;
    Rect box = rect_centred((Rect){0, 0, frame->area.width, frame->area.height}, width, height);
    Node *panel = scene_panel(&app->overlay, area_group, box, COLOUR_BAR);
    panel->style.fg = app->top->accent;
    return panel;
}

void dialog_add(App *app, Frame *frame, const Dialog *dialog)
{
    Rect area = frame->area;
    if (dialog->at_side && is_upright(area)) {
        add_banner(app, area, dialog);
        return;
    }
    int width =
        dialog->text ? imin(TEXT_DIALOG_WIDTH, area.width) : imax(DIALOG_WIDTH, area.width / 4);
    Node *panel = dialog->at_side ? scene_panel(&app->overlay, app->overlay.nodes,
                                                side_panel_rect(area), COLOUR_BAR)
                                  : dialog_panel(app, frame, width, 0);
    int margin = dialog->at_side      ? panel->box.width / 10
                 : dialog->pause_sign ? (width - PAUSE_COLUMN) / 2
                                      : dialog_margin(area);
    Node *inside = scene_group(&app->overlay, panel, (Rect){0});
    Column column = {app, inside, panel->box.width - 2 * margin, 0};
    fill_column(&column, dialog, area.height - (dialog->at_side ? 0 : 2));

    if (dialog->at_side) {
        panel->style.fg = COLOUR_BAR;
        node_move(panel, panel->box.x + iround(dialog->entrance * panel->box.width), area.y);
    } else {
        panel->box.height = imin(column.y + 4, area.height);
        node_move(panel, panel->box.x,
                  (area.height - panel->box.height) / 2 + iround(dialog->entrance * area.height));
    }
    node_move(inside, margin, (panel->box.height - column.y) / 2);
}

void dialog_add_message(App *app, Frame *frame, const char *title, const char *text)
{
    Keys keys = app_keys(app);
    dialog_add(app, frame, &(Dialog){.title = title, .text = text, .buttons = &keys});
}

void dialog_add_paused(App *app, Frame *frame)
{
    Keys keys = app_keys(app);
    dialog_add(app, frame, &(Dialog){.title = "Paused", .pause_sign = true, .buttons = &keys});
}
