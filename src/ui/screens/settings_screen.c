/* The settings screen: a list of choices and key bindings, beside a sample of the glyphs. */
#include "ui/glyph_choice.h"
#include "ui/screens/guest_screens.h"

enum { ROWS_MAX = CHOICES_MAX + 2 + ACTION_FIRST_FIXED };
enum {
    NAME_WIDTH = 14,
    VALUE_WIDTH = 15,
    LIST_WIDTH = NAME_WIDTH + VALUE_WIDTH + 3,
    PAGE_ROWS = 10
};
enum { SCREEN_WIDTH_MAX = 110, SAMPLE_ICONS = 4, ICON_ROWS_MIN = 3, UPRIGHT_LIST_ROWS = 18 };
enum { HELP_LENGTH = 100 }; /* at most, with the space that wrapping wastes */

/* The rows are the choices, the frame rate, a guest's account, and the actions to bind. */
typedef struct {
    Screen screen;
    int fps_row, row_count;
    int account_row;          /* -1 outside an arcade */
    Action actions[ROWS_MAX]; /* by row; ACTION_NONE for those that bind no key */
    int row, scroll;
    bool listening; /* for the key to bind */
    Scene scene;
    Canvas icons[SAMPLE_ICONS];
} SettingsScreen;

static int next_fps(int fps, int step)
{
    static const int rates[] = {10, 15, 20, 30, 60, 120};
    int at = 0;
    while (at < COUNT(rates) - 1 && rates[at] < fps)
        at++;
    return rates[wrap(at + step, COUNT(rates))];
}

static void change(SettingsScreen *page, int step)
{
    App *app = page->screen.app;
    Settings *settings = &app->settings;
    int row = page->row;
    if (row == page->account_row) {
        account_screen_open(app);
        return;
    }
    page->listening = row > page->fps_row;
    if (row == SETTING_GLYPHS) {
        app_cycle_glyphs(app, step);
    } else if (row == page->fps_row) {
        settings->fps = next_fps(app_fps(app), step);
        app->overrides.fps = 0;
    } else if (row < page->fps_row) {
        settings->choices.values[row] =
            wrap(settings->choices.values[row] + step, settings->choices.infos[row]->count);
    }
    if (row == SETTING_PRESET)
        keymap_preset(&settings->keymap, (Preset)settings->choices.values[row]);
    if (!page->listening)
        app_settings_changed(app);
}

static void bind(SettingsScreen *page, const Input *input)
{
    App *app = page->screen.app;
    Key key = key_bindable(input->key);
    page->listening = input->action == ACTION_TEXT && key == KB_NONE;
    if (page->listening)
        app_notice(app, "Digits, +, = and - have fixed uses. Press another key.");
    if (input->action != ACTION_TEXT || key == KB_NONE)
        return;
    Keymap *keymap = &app->settings.keymap;
    Action action = page->actions[page->row], displaced = keymap_clash(keymap, action, key);
    keymap_bind(keymap, action, key);
    app_settings_changed(app);
    if (displaced != ACTION_NONE) {
        char name[KEY_NAME_SIZE];
        keymap_label(keymap, displaced, name);
        app_notice(app, "That key was in use: \"%s\" is now on %s.",
                   keymap_action_name(keymap, displaced), name);
    }
}

static void settings_screen_input(Screen *screen, const Input *input)
{
    SettingsScreen *page = (SettingsScreen *)screen;
    Action action = input->action;
    int rows = action_wheel(action) + action_rows(action, PAGE_ROWS, ROWS_MAX);
    if (input->phase != PHASE_PRESS && !(rows && input->phase == PHASE_REPEAT))
        return;
    int clicked = input_is_click(input) ? scene_pick(&page->scene, input->x, input->y) : NO_TAG;
    if (page->listening) {
        bind(page, input);
    } else if (rows) {
        page->row = iclamp(page->row + rows, 0, page->row_count - 1);
    } else if (clicked != NO_TAG) {
        page->row = clicked % ROWS_MAX;
        change(page, clicked < ROWS_MAX ? 1 : -1);
    } else if (action_dx(action) && page->row <= page->fps_row) {
        change(page, action_dx(action));
    } else if (action_confirms(action)) {
        change(page, 1);
    } else if (action == ACTION_BACK) {
        app_pop(screen->app);
    }
}

static void settings_screen_keys(const Screen *screen, Keys *keys)
{
    static const KeyRow listening[] = {{ACTION_TEXT, "the new key", NULL},
                                       {ACTION_BACK, "cancel", NULL}};
    static const KeyRow browsing[] = {
        {ACTION_DIRECTIONS, "choose", "choose and change"},
        {ACTION_CONFIRM, "change", "change, or bind a key"},
        {ACTION_PRIMARY, NULL, NULL},
        {ACTION_SCROLL_UP, NULL, NULL},
        {ACTION_SCROLL_DOWN, NULL, NULL},
        {ACTION_PAGE_UP, NULL, NULL},
        {ACTION_PAGE_DOWN, NULL, NULL},
        {ACTION_FIRST, NULL, NULL},
        {ACTION_LAST, NULL, NULL},
    };
    if (((const SettingsScreen *)screen)->listening) {
        keys_add_rows(keys, listening, COUNT(listening));
        return;
    }
    keys_add_rows(keys, browsing, COUNT(browsing));
    keys_add_help_back_quit(keys);
}

static void describe(const SettingsScreen *page, int row, char name[KEY_NAME_SIZE],
                     char value[KEY_NAME_SIZE])
{
    const App *app = page->screen.app;
    const Settings *settings = &app->settings;
    if (row == page->account_row) {
        snprintf(name, KEY_NAME_SIZE, "account");
        text_clean(value, KEY_NAME_SIZE, span_of(app->account.name));
    } else if (row > page->fps_row) {
        snprintf(name, KEY_NAME_SIZE, "  %s",
                 keymap_action_name(&settings->keymap, page->actions[row]));
        key_name(settings->keymap.keys[page->actions[row]], value);
        if (page->listening && row == page->row)
            snprintf(value, KEY_NAME_SIZE, "press a key");
    } else if (row == page->fps_row) {
        snprintf(name, KEY_NAME_SIZE, "frame rate");
        snprintf(value, KEY_NAME_SIZE, "‹ %d ›", app_fps(app));
    } else {
        const char *choice =
            row == SETTING_GLYPHS
                ? glyph_choice_name(app_glyph_choice(app), &app->terminal)
                : settings->choices.infos[row]->names[settings->choices.values[row]];
        snprintf(name, KEY_NAME_SIZE, "%s", settings->choices.infos[row]->key);
        snprintf(value, KEY_NAME_SIZE, "‹ %s ›", choice);
    }
}

static const char *const heading_before[ACTION_FIRST_FIXED] = {
    [ACTION_UP] = "KEYS EVERYWHERE",
    [ACTION_PAUSE] = "KEYS IN GAMES",
    [ACTION_GLYPHS] = "KEYS IN MENUS",
    [ACTION_DRAW] = "KEYS IN THE EDITOR",
};

/* Returns the line that the chosen row is on. */
static int add_rows(SettingsScreen *page, Node *list)
{
    Scene *scene = &page->scene;
    int y = 0, chosen_y = 0;
    for (int row = 0; row < page->row_count; row++, y++) {
        if (heading_before[page->actions[row]]) {
            scene_label(scene, list, (Rect){1, y + 1, LIST_WIDTH, 1}, STYLE_HEADING, "%s",
                        heading_before[page->actions[row]]);
            y += 2;
        }
        char name[KEY_NAME_SIZE], value[KEY_NAME_SIZE];
        describe(page, row, name, value);
        bool chosen = row == page->row;
        chosen_y = chosen ? y : chosen_y;
        Style chip = STYLE_CHIP(page->screen.accent);
        Node *line = scene_label(scene, list, (Rect){0, y, LIST_WIDTH, 1},
                                 chosen ? chip : STYLE_LABEL, " %s", name);
        line->tag = row;
        scene_label(scene, line, (Rect){NAME_WIDTH + 2, 0, VALUE_WIDTH, 1},
                    style_aligned(chosen ? chip : STYLE_VALUE, ALIGN_CENTRE), "%s", value);
        int arrow = NAME_WIDTH + 2 + (VALUE_WIDTH - text_width(value)) / 2;
        scene_group(scene, line, (Rect){arrow - 1, 0, 3, 1})->tag = ROWS_MAX + row; /* back */
    }
    list->box.height = y;
    return chosen_y;
}

static const char *help_for_row(const SettingsScreen *page)
{
    if (page->row == page->account_row)
        return "Change your name, link another SSH key, or delete your data.";
    if (page->row < page->fps_row)
        return page->screen.app->settings.choices.infos[page->row]->help;
    return page->row == page->fps_row
               ? "Frames a second, at most. A slow link gets fewer by itself."
               : "Choose a row, then press the key that you want for it.";
}

/* The games' icons show what glyphs and theme do. */
static void draw_sample(SettingsScreen *page, Canvas *canvas, Rect box)
{
    const Game *const *games = page->screen.app->games;
    Rect text = {box.x, box.y, box.width, ceil_div(HELP_LENGTH, box.width)};
    label_wrap(canvas, text, STYLE_LABEL, help_for_row(page));
    int top = box.y + text.height + 1, width = imin(box.width / 2, box.height);
    int height = imin((box.y + box.height - top) / 2, width / 2 + 1);
    for (int i = 0; height >= ICON_ROWS_MIN && i < SAMPLE_ICONS && games[i]; i++) {
        Rect place = {box.x + i % 2 * width, top + i / 2 * height, width, height};
        canvas_copy(canvas, place.x, place.y,
                    game_still_icon(games[i], &page->icons[i], place, COLOUR_BACKGROUND));
    }
}

static void settings_screen_draw(Screen *screen, Frame *frame)
{
    SettingsScreen *page = (SettingsScreen *)screen;
    Rect area = rect_centred(frame->area, imin(frame->area.width - 4, SCREEN_WIDTH_MAX),
                             frame->area.height - 2);
    Rect sample = {area.x + LIST_WIDTH + 4, area.y, area.width - LIST_WIDTH - 4, area.height};
    if (is_upright(frame->area)) {
        sample = (Rect){area.x, area.y + UPRIGHT_LIST_ROWS + 1, area.width,
                        area.height - UPRIGHT_LIST_ROWS};
        area =
            (Rect){(frame->area.width - LIST_WIDTH - 2) / 2, area.y, LIST_WIDTH, UPRIGHT_LIST_ROWS};
    }
    canvas_fill(frame->canvas, frame->area, COLOUR_BACKGROUND);
    Node *window = scene_begin(&page->scene, (Rect){area.x, area.y, LIST_WIDTH, area.height});
    Node *list = scene_group(&page->scene, window, (Rect){0, 0, LIST_WIDTH, 0});
    int y = add_rows(page, list), hidden = imax(list->box.height - area.height, 0);
    page->scroll = iclamp(iclamp(page->scroll, y + 3 - area.height, y - 2), 0, hidden);
    node_move(list, 0, -page->scroll);
    scene_draw(&page->scene, frame->canvas);
    label_scrollbar(frame->canvas, (Rect){area.x + LIST_WIDTH + 1, area.y, 1, area.height},
                    page->scroll, area.height, list->box.height);
    draw_sample(page, frame->canvas, sample);
}

static void settings_screen_close(Screen *screen)
{
    for (int i = 0; i < SAMPLE_ICONS; i++)
        canvas_free(&((SettingsScreen *)screen)->icons[i]);
}

void settings_screen_open(App *app)
{
    static const ScreenType type = {.keys = settings_screen_keys,
                                    .input = settings_screen_input,
                                    .draw = settings_screen_draw,
                                    .close = settings_screen_close};
    SettingsScreen *page = app_push(
        app,
        (Screen){&type, "settings", COLOUR_VALUE,
                 .about = "Changes apply at once, and are remembered. Binding a key that is "
                          "in use gives the other action the key that you freed."},
        sizeof *page);
    page->fps_row = app->settings.choices.count;
    page->row_count = page->fps_row + 1;
    page->account_row = app->visit ? page->row_count++ : -1;
    for (Action action = ACTION_UP; action < ACTION_FIRST_FIXED; action++)
        if (keymap_action_name(&app->settings.keymap, action))
            page->actions[page->row_count++] = action;
}
