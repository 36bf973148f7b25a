#include "ui/widgets/bars.h"

enum { GAP = 3, TIGHT_GAP = 2, UPRIGHT_STATS_WITH_CHIP = 2 };

static int add_chip(App *app, Node *bar)
{
    int width = text_width(app->top->name) + 2;
    text_to_upper(scene_label(&app->overlay, bar, (Rect){0, 0, width, 1},
                              STYLE_CHIP(app->top->accent), " %s", app->top->name)
                      ->text);
    return width;
}

static void add_stats(App *app, Node *bar, const Stats *stats)
{
    bool crowded = app_is_upright(app) && stats->count > UPRIGHT_STATS_WITH_CHIP;
    int left = crowded ? 1 : add_chip(app, bar) + TIGHT_GAP, right = bar->box.width - 1;
    int gap = app_is_upright(app) ? TIGHT_GAP : GAP;
    for (const Stat *item = stats->items; item < stats->items + stats->count; item++) {
        int label = item->label[0] ? text_width(item->label) + 1 : 0;
        int width = label + text_width(item->value);
        if (!label && right - left > 4) /* a title can be cut short; a number cannot */
            width = imin(width, right - left);
        if (width == 0 || width > right - left)
            continue;
        int x = item->side == ALIGN_RIGHT ? right - width : left;
        scene_plain_label(&app->overlay, bar, (Rect){x, 0, label, 1}, STYLE_LABEL, item->label);
        scene_plain_label(&app->overlay, bar, (Rect){x + label, 0, width - label, 1}, STYLE_VALUE,
                          item->value);
        if (item->side == ALIGN_RIGHT)
            right -= width + gap;
        else
            left += width + gap;
    }
}

void bars_instruction(const App *app, Action action, char out[INSTRUCTION_SIZE])
{
    char key[KEY_NAME_SIZE];
    keymap_label(&app->config.keymap, action, key);
    snprintf(out, INSTRUCTION_SIZE, "Press %s", key);
    Keys keys = app_keys(app);
    for (const KeyRow *row = keys.rows; row < keys.rows + keys.count; row++)
        if (row->action == action && row->help && app_is_upright(app))
            snprintf(out, INSTRUCTION_SIZE, "Tap help, then \"%s\",", row->help);
}

int bars_key_width(const App *app, Action action)
{
    char name[KEY_NAME_SIZE];
    keymap_label(&app->config.keymap, action, name);
    return text_width(name) + 1;
}

static bool can_click(Action action)
{
    return action < ACTION_DIGIT;
}

void bars_add_key(App *app, Node *parent, Rect box, int indent, Action action, const char *verb)
{
    char name[KEY_NAME_SIZE];
    keymap_label(&app->config.keymap, action, name);
    indent = imax(indent, text_width(name) + 1);
    Node *group = scene_group(&app->overlay, parent, box);
    group->tag = can_click(action) ? (int)action : NO_TAG;
    scene_plain_label(&app->overlay, group, (Rect){0, 0, indent, 1},
                      (Style){.fg = app->top->accent, .bold = true}, name);
    scene_plain_label(&app->overlay, group, (Rect){indent, 0, box.width - indent, 1}, STYLE_LABEL,
                      verb);
}

/* An upright bar names one key, that for help, which lists the others. */
static bool names_key(const App *app, const KeyRow *row)
{
    return !app_is_upright(app) || row->action == ACTION_HELP;
}

/* 0 for a row that stays out of the bar. */
static int row_width(const App *app, const KeyRow *row)
{
    if (!row->verb)
        return 0;
    if (names_key(app, row))
        return bars_key_width(app, row->action) + text_width(row->verb);
    return can_click(row->action) ? text_width(row->verb) : 0;
}

/* Help, back and quit are shown even when other keys do not fit. */
static bool is_pinned(const KeyRow *row)
{
    return row->action == ACTION_HELP || row->action == ACTION_BACK || row->action == ACTION_QUIT;
}

/* The rows that fit in a bar, in their order. */
typedef struct {
    Keys keys;
    int spare; /* columns, with tight gaps */
} Fitted;

static Fitted fit_keys(const App *app, const Keys *keys, int width)
{
    Fitted fitted = {.spare = width - 2 + TIGHT_GAP};
    bool fits[KEYS_MAX] = {false};
    for (int pinned = 1; pinned >= 0; pinned--) {
        for (int i = 0; i < keys->count; i++) {
            int needed = is_pinned(&keys->rows[i]) == pinned ? row_width(app, &keys->rows[i]) : 0;
            if (!needed || needed + TIGHT_GAP > fitted.spare)
                continue;
            fits[i] = true;
            fitted.spare -= needed + TIGHT_GAP;
        }
    }
    for (int i = 0; i < keys->count; i++)
        if (fits[i])
            keys_add_rows(&fitted.keys, &keys->rows[i], 1);
    return fitted;
}

static void add_keys(App *app, Node *bar, const Keys *keys)
{
    Fitted fitted = fit_keys(app, keys, bar->box.width);
    int gap = fitted.spare >= fitted.keys.count - 1 ? GAP : TIGHT_GAP;
    for (int i = 0, x = 1; i < fitted.keys.count; i++) {
        const KeyRow *row = &fitted.keys.rows[i];
        int width = row_width(app, row);
        bars_add_key(app, bar, (Rect){x, 0, width, 1}, 0, row->action, row->verb);
        x += width + gap;
    }
}

Keys bars_add_buttons(App *app, Node *parent, Rect box, const Keys *keys)
{
    Fitted fitted = fit_keys(app, keys, box.width);
    int count = fitted.keys.count;
    for (int i = 0; i < count; i++) {
        const KeyRow *row = &fitted.keys.rows[i];
        char key[KEY_NAME_SIZE] = "";
        if (names_key(app, row))
            keymap_label(&app->config.keymap, row->action, key);
        box.width = row_width(app, row) + TIGHT_GAP + (fitted.spare + i) / count;
        scene_label(&app->overlay, parent, box,
                    (Style){.fg = app->top->accent, .bold = true, .align = ALIGN_CENTRE}, "%s%s%s",
                    key, key[0] ? " " : "", row->verb)
            ->tag = (int)row->action;
        box.x += box.width;
    }
    Keys rest = {0};
    for (const KeyRow *row = keys->rows; row < keys->rows + keys->count; row++)
        if (row_width(app, row) && !keys_contain(&fitted.keys, row->action))
            keys_add_rows(&rest, row, 1);
    return rest;
}

static void draw_notice(Canvas *canvas, Rect place, const Node *node)
{
    const App *app = node->content;
    canvas_fill(canvas, place, COLOUR_SELECTION);
    label_wrap(canvas, rect_inset(place, 1, 0),
               (Style){.fg = app->notice_is_important ? COLOUR_GOLD : COLOUR_VALUE, .bold = true},
               app->notice);
}

void bars_add(App *app, const Frame *frame, const Keys *keys)
{
    Scene *scene = &app->overlay;
    Rect area = frame->area;
    int bottom = area.y + area.height;
    Node *top = scene_panel(scene, scene->nodes, (Rect){0, 0, area.width, 1}, COLOUR_BAR);
    Node *hints = scene_panel(scene, scene->nodes, (Rect){0, bottom, area.width, 1}, COLOUR_BAR);
    top->tag = hints->tag = ACTION_NONE;
    add_stats(app, top, &frame->stats);
    if (is_upright(area))
        bars_add_buttons(app, hints, (Rect){0, 0, area.width, 1}, keys);
    else
        add_keys(app, hints, keys);

    int rows = imin(label_wrap(NULL, rect_inset(area, 1, 0), STYLE_VALUE, app->notice),
                    is_upright(area) ? UPRIGHT_NOTICE_ROWS : NOTICE_ROWS);
    if (rows)
        scene_shape(scene, scene->nodes, (Rect){0, bottom - rows, area.width, rows}, draw_notice,
                    app)
            ->tag = ACTION_NONE;
}
