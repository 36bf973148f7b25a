/* A guest's account: change the name, link another SSH key, or delete everything. */
#include <string.h>

#include "store/arcade/key_links.h"
#include "store/arcade/seats.h"
#include "ui/screens/guest_screens.h"
#include "ui/widgets/dialog.h"

#define DELETE_WORD "delete"

enum { ROW_RENAME, ROW_LINK, ROW_DELETE, ROW_COUNT };
enum { LIST_WIDTH = 48, ROW_HEIGHT = 4 };
enum { CODE_PANEL_WIDTH = 52, CODE_WIDTH = 20 };

typedef struct {
    Screen screen;
    int row;
    int key_count;
    LinkCode code; /* empty unless it is being shown */
    char code_help[NOTICE_SIZE];
    Scene scene;
} AccountScreen;

static bool take_new_name(void *arg, const char *name, Error *error)
{
    App *app = arg;
    if (!arcade_rename(&app->visit->arcade, &app->account, name, error))
        return false;
    snprintf(app->account.name, sizeof app->account.name, "%s", name);
    return true;
}

static void ask_new_name(App *app)
{
    prompt_open(app, &(Question){.title = "What shall we call you?",
                                 .text = "Your scores move to the new name, and the old one "
                                         "becomes free.",
                                 .initial = app->account.name,
                                 .size = GUEST_NAME_MAX + 1,
                                 .one_word = true,
                                 .answer = take_new_name,
                                 .arg = app});
}

static void count_keys(AccountScreen *page)
{
    const App *app = page->screen.app;
    page->key_count =
        1 + key_links_of(&app->visit->arcade, arcade_guest_key(app->account.id).text).count;
}

static void offer_code(AccountScreen *page)
{
    App *app = page->screen.app;
    LinkCode code;
    Error error;
    if (!key_link_offer(&app->visit->arcade, arcade_guest_key(app->account.id).text, &code,
                        &error)) {
        app_report_error(app, "No code", NULL, &error);
        return;
    }
    page->code = code;
    snprintf(page->code_help, sizeof page->code_help,
             "Connect with the other key, type this code in place of a name, and connect "
             "again.\n\nIt works once, within %d minutes. Whoever uses it can play as you.",
             LINK_CODE_SECONDS / 60);
}

/* The data goes once the app has closed, so that nothing is written after it. */
static bool take_delete_word(void *arg, const char *text, Error *error)
{
    App *app = arg;
    if (!span_is(span_of(text), DELETE_WORD))
        return error_set(error, 0, "Type the word " DELETE_WORD ", or cancel.");
    if (!seats_take_all(app->visit->arcade.seats_fd, seats_of_guest(app->account.id)))
        return error_set(error, 0, "You are connected in another window too. Close that first.");
    app->visit->outcome = VISIT_DELETES_DATA;
    app->quitting = true;
    return true;
}

static void ask_to_delete(App *app)
{
    prompt_open(app, &(Question){.title = "Delete all your data?",
                                 .text = "This cannot be undone. To go ahead, type the "
                                         "word " DELETE_WORD ".",
                                 .size = GUEST_NAME_MAX + 1,
                                 .answer = take_delete_word,
                                 .arg = app});
}

static void choose(AccountScreen *page, int row)
{
    page->row = row;
    if (row == ROW_RENAME)
        ask_new_name(page->screen.app);
    else if (row == ROW_LINK)
        offer_code(page);
    else
        ask_to_delete(page->screen.app);
}

static void account_input(Screen *screen, const Input *input)
{
    AccountScreen *page = (AccountScreen *)screen;
    Action action = input_pressed(input);
    bool confirms = action_confirms(action);
    int clicked = input_is_click(input) ? scene_pick(&page->scene, input->x, input->y) : NO_TAG;
    if (page->code.text[0]) {
        if (confirms || action == ACTION_BACK) {
            page->code.text[0] = '\0';
            count_keys(page);
        }
    } else if (confirms || clicked != NO_TAG) {
        choose(page, confirms ? page->row : clicked);
    } else if (action == ACTION_BACK) {
        app_pop(screen->app);
    } else {
        page->row = iclamp(page->row + action_dy(action), 0, ROW_COUNT - 1);
    }
}

static void account_keys(const Screen *screen, Keys *keys)
{
    static const KeyRow showing_code[] = {
        {ACTION_CONFIRM, "done"}, {ACTION_BACK}, {ACTION_QUIT, "quit"}};
    static const KeyRow browsing[] = {
        {ACTION_DIRECTIONS, "choose", "choose"},
        {ACTION_CONFIRM, "open", "open"},
        {ACTION_PRIMARY, NULL, NULL},
    };
    if (((const AccountScreen *)screen)->code.text[0]) {
        keys_add_rows(keys, showing_code, COUNT(showing_code));
        return;
    }
    keys_add_rows(keys, browsing, COUNT(browsing));
    keys_add_help_back_quit(keys);
}

static void add_rows(AccountScreen *page, Node *list)
{
    static const struct {
        const char *title, *help;
    } rows[ROW_COUNT] = {
        [ROW_RENAME] = {"Change your name", "Your progress and scores stay yours."},
        [ROW_LINK] = {"Link another key", "Play as yourself from another computer."},
        [ROW_DELETE] = {"Delete your data", "Your name, saves, scores, replays and levels."},
    };
    int width = list->box.width;
    for (int row = 0; row < ROW_COUNT; row++) {
        Node *item =
            scene_group(&page->scene, list, (Rect){0, row * ROW_HEIGHT, width, ROW_HEIGHT - 1});
        item->tag = row;
        scene_label(&page->scene, item, (Rect){0, 0, width, 1},
                    row == page->row ? STYLE_CHIP(page->screen.accent) : STYLE_VALUE, " %s",
                    rows[row].title);
        scene_paragraph(&page->scene, item, (Rect){1, 1, width - 1, 2}, STYLE_LABEL,
                        rows[row].help);
    }
}

static void add_code_panel(AccountScreen *page, Frame *frame)
{
    App *app = page->screen.app;
    int width = imin(CODE_PANEL_WIDTH, frame->area.width);
    Rect inside = rect_inset((Rect){0, 0, width, 0}, dialog_margin(frame->area), 2);
    inside.height = 4 + label_wrap(NULL, inside, STYLE_LABEL, page->code_help);
    Node *panel = dialog_panel(app, frame, width, inside.height + 4);
    scene_label(&app->overlay, panel, (Rect){inside.x, inside.y, inside.width, 1},
                style_aligned(STYLE_VALUE, ALIGN_CENTRE), "Link another key");
    scene_label(&app->overlay, panel, (Rect){(width - CODE_WIDTH) / 2, inside.y + 2, CODE_WIDTH, 1},
                style_aligned(STYLE_CHIP(COLOUR_GOLD), ALIGN_CENTRE), "%s", page->code.text);
    dialog_text(app, panel, (Rect){inside.x, inside.y + 4, inside.width, inside.height - 4},
                STYLE_LABEL, page->code_help);
}

static void account_draw(Screen *screen, Frame *frame)
{
    AccountScreen *page = (AccountScreen *)screen;
    canvas_fill(frame->canvas, frame->area, COLOUR_BACKGROUND);
    add_rows(page, scene_begin(&page->scene,
                               rect_centred(frame->area, imin(LIST_WIDTH, frame->area.width - 2),
                                            ROW_COUNT * ROW_HEIGHT - 1)));
    scene_draw(&page->scene, frame->canvas);
    stats_add(&frame->stats, ALIGN_RIGHT, "player", "%s", screen->app->account.name);
    stats_add(&frame->stats, ALIGN_RIGHT, "keys", "%d", page->key_count);
    if (page->code.text[0])
        add_code_panel(page, frame);
}

void account_screen_open(App *app)
{
    static const ScreenType type = {
        .keys = account_keys, .input = account_input, .draw = account_draw};
    count_keys(app_push(app,
                        (Screen){&type, "account", COLOUR_VALUE,
                                 .about = "This arcade knows you by your SSH key. Link a second "
                                          "key, and you keep your progress if the first is lost."},
                        sizeof(AccountScreen)));
}
