/* Upright windows, used as on a phone: taps, and swipes that arrive as steps of the wheel. */
#include "check.h"
#include "scratch.h"
#include "window.h"

#include "games/registry.h"
#include "ui/screens/guest_screens.h"

static const int sizes[][2] = {{40, 26}, {41, 27}, {45, 50}, {52, 33}, {59, 26}, {59, 90}};

static Window open_phone(const char *keys)
{
    return window_open(UPRIGHT_WIDTH_MIN, UPRIGHT_HEIGHT_MIN, keys);
}

static void resize(const Window *window, const int size[2])
{
    app_set_terminal(window->app, window->app->terminal, size[0], size[1]);
}

static void keep_printable_ascii(char *text)
{
    char *out = text;
    for (; *text; text++)
        if (*text > ' ' && *text <= '~')
            *out++ = *text;
    *out = '\0';
}

/* However its lines are broken. */
static void check_shows_whole(const Window *window, const char *words)
{
    char *screen = screen_text(window), *wanted = mem_check(strdup(words));
    keep_printable_ascii(screen);
    keep_printable_ascii(wanted);
    if (!strstr(screen, wanted))
        FAIL("no \"%s\" in:\n%s", words, screen_text(window));
    free(screen);
    free(wanted);
}

static void check_nothing_is_cut(const Window *window)
{
    for (int i = COUNT(sizes) - 1; i >= 0; i--) {
        resize(window, sizes[i]);
        if (shows(window, "…") || shows(window, "Make room"))
            FAIL("cut short:\n%s", screen_text(window));
    }
}

static void tap_button(const Window *window, Action action)
{
    App *app = window->app;
    int x = 0, y = app->canvas.height - 1;
    app_draw(app);
    while (scene_pick(&app->overlay, x, y) != (int)action)
        if (++x == app->canvas.width)
            FAIL("no button for action %d in:\n%s", action, screen_text(window));
    tap_at(window, x, y);
}

/* Marks the actions that a tap on some cell would give. */
static void note_tappable(App *app, bool tappable[ACTION_COUNT])
{
    app_draw(app);
    for (int y = 0; y < app->canvas.height; y++)
        for (int x = 0; x < app->canvas.width; x++)
            tappable[imax(scene_pick(&app->overlay, x, y), ACTION_NONE)] = true;
}

static void check_actions_can_be_tapped(const Window *window)
{
    App *app = window->app;
    bool tappable[ACTION_COUNT] = {false};
    Keys keys = app_keys(app);
    note_tappable(app, tappable);
    if (tappable[ACTION_HELP]) {
        tap_button(window, ACTION_HELP);
        note_tappable(app, tappable);
        check_shows_whole(window, app->top->about);
        check_nothing_is_cut(window);
    }
    for (const KeyRow *row = keys.rows; row < keys.rows + keys.count; row++)
        if ((row->verb || row->help) && row->action < ACTION_SCROLL_UP && !tappable[row->action])
            FAIL("no way to tap \"%s\" in:\n%s", row->verb ? row->verb : row->help,
                 screen_text(window));
}

TEST(phone_screens_cut_nothing_short_and_offer_every_action)
{
    static const char *const ways_in[] = {
        "",   "1", "1\r", "1\rp", "2",  "2\r",   "2\rh", "2sss\r", "3", "3\r", "3\rwp", "4",
        "4 ", "o", "t",   "t2",   "tt", "tta\r", "l",    "ld",     "f", "fr",  "fr2"};
    for (int i = 0; i < COUNT(ways_in); i++) {
        Window window = open_phone(ways_in[i]);
        while (shows(&window, "thinking"))
            let_pass(&window, 1);
        check_nothing_is_cut(&window);
        check_actions_can_be_tapped(&window);
        window_close(&window);
    }
}

static void check_result(const Window *window, const char *heading)
{
    let_pass(window, 5000);
    await_text(window, heading);
    while (shows(window, "optimal") && shows(window, "…"))
        let_pass(window, 1);
    check_nothing_is_cut(window);
    check_actions_can_be_tapped(window);
    window_close(window);
}

TEST(phone_taps_take_layers_to_a_result)
{
    Window window = open_phone("");
    click_on(&window, "LAYERS");
    click_on(&window, "04");
    for (int i = 0; i < 20 && !shows(&window, "next level"); i++) {
        tap_button(&window, ACTION_HINT);
        while (shows(&window, "Thinking"))
            let_pass(&window, 1);
    }
    check_result(&window, "Solved");
}

/* On a 2x2 board, going round and round passes through every position. */
TEST(phone_taps_take_slide_to_a_result)
{
    static const int tiles[][2] = {{14, 12}, {26, 12}, {26, 20}, {14, 20}};
    Window window = open_phone("");
    click_on(&window, "SLIDE");
    click_on(&window, "2x2");
    click_on(&window, "Numbers");
    for (int i = 0; i < 20 && !shows(&window, "scores"); i++)
        tap_at(&window, tiles[i % COUNT(tiles)][0], tiles[i % COUNT(tiles)][1]);
    check_result(&window, "fewest");
}

TEST(phone_taps_take_snake_to_a_result)
{
    Window window = open_phone("");
    click_on(&window, "SNAKE");
    click_on(&window, "Classic");
    tap_at(&window, 38, 12);
    for (int i = 0; i < 60 && !shows(&window, "play again"); i++)
        let_pass(&window, 1000);
    check_result(&window, "play again");
}

TEST(phone_taps_take_jump_to_a_result)
{
    Window window = open_phone("");
    click_on(&window, "JUMP");
    for (int i = 0; i < 20 && !shows(&window, "play again"); i++) {
        tap_button(&window, ACTION_PRIMARY);
        let_pass(&window, 1900);
        tap_button(&window, ACTION_PRIMARY);
        let_pass(&window, 3000);
    }
    check_result(&window, "Missed");
}

static void swipe_up(const Window *window, int rows)
{
    for (int i = 0; i < rows; i++)
        app_event(window->app,
                  &(Event){.type = EVENT_KEY, .key = KB_WHEEL_DOWN, .time = window->app->now + 30});
    let_pass(window, 500);
}

TEST(phone_swipes_turn_one_page_each)
{
    Window window = open_phone("1");
    swipe_up(&window, 12);
    CHECK_SHOWS(&window, " 12 ");
    swipe_up(&window, 5);
    CHECK_SHOWS(&window, " 22 ");
    window_close(&window);
}

TEST(phone_editor_asks_for_room_and_a_tap_leaves_it)
{
    Window window = open_phone("e");
    check_shows_whole(&window, "this needs 60x20, and the window is 40x26");
    resize(&window, (int[]){80, 24});
    CHECK(!shows(&window, "Make room"));
    resize(&window, sizes[0]);
    click_on(&window, "back");
    CHECK_SHOWS(&window, "JUMP");
    window_close(&window);
}

TEST(phone_taps_change_the_size_of_a_race_on_offer)
{
    Window window = open_phone("fr2");
    CHECK_SHOWS(&window, "3×3");
    click_on(&window, ">");
    CHECK(!shows(&window, "3×3"));
    click_on(&window, "<");
    CHECK_SHOWS(&window, "3×3");
    window_close(&window);
}

TEST(phone_dialogs_and_notices_name_buttons_and_not_keys)
{
    Window window = open_phone("2\rwasdp");
    CHECK(shows(&window, "Paused") && !shows(&window, "esc"));
    click_on(&window, "restart");
    CHECK_SHOWS(&window, "Tap help, then \"undo");
    tap_button(&window, ACTION_HELP);
    click_on(&window, "undo");
    CHECK(!shows(&window, "moves 0"));
    window_close(&window);
}

TEST(phone_tap_on_a_notice_only_removes_it)
{
    Window window = open_phone("");
    app_notice(window.app, "Something happened.");
    click_on(&window, "happened");
    CHECK(!shows(&window, "happened") && shows(&window, "JUMP"));
    window_close(&window);
}

static bool take_name(void *arg, const char *text, Error *error)
{
    (void)error;
    App *app = arg;
    snprintf(app->account.name, sizeof app->account.name, "%s", text);
    return true;
}

TEST(phone_guest_names_themselves_and_opens_their_account_by_taps)
{
    static const char welcome[] = "Be kind to the other players, and mind the wall in the arena.";
    Path folder = scratch_make();
    Account account = test_guest(&folder, "guest");
    Visit visit = {.name_deadline = 60000, .name_read_at = NEVER};
    CHECK(arcade_open(&visit.arcade, folder.text, &(FileError){0}));
    account.name[0] = '\0';
    Window window = window_open_for(&account, NULL, "");
    window.app->visit = &visit;
    arrival_screen_open(window.app, &(Arrival){take_name, welcome});
    check_nothing_is_cut(&window);
    check_shows_whole(&window, "Type the code from its settings instead.");
    click_on(&window, "z");
    click_on(&window, "x");
    click_on(&window, "done");
    CHECK_TEXT(window.app->account.name, "zx");
    CHECK_SHOWS(&window, "arena.");
    click_on(&window, "go on");
    click_on(&window, "settings");
    click_on(&window, "account");
    check_nothing_is_cut(&window);
    check_shows_whole(&window, "Your name, saves, scores, replays and levels.");
    click_on(&window, "Link");
    check_shows_whole(&window, "Whoever uses it can play as you.");
    window_quit(&window);
    scratch_remove(&folder);
}

TEST(phone_lists_show_the_longest_names_whole)
{
    static const char name[] = "abcdefghijklmnop";
    Path folder = scratch_make();
    Account accounts[] = {test_guest(&folder, name), test_guest(&folder, "me")};
    Window windows[] = {window_open_for(&accounts[0], NULL, "1ddd\r2aaaaaa"),
                        window_open_for(&accounts[1], NULL, "")};
    finish_writes(&windows[0]);
    type(&windows[0], "\033\033fr1");
    let_pass_together(windows, COUNT(windows), 500);
    const Window *phone = &windows[1];
    check_nothing_is_cut(phone);
    CHECK_SHOWS(phone, "layers race");
    for (const char *const *word = (const char *const[]){"LOBBY", "scores", NULL}; *word; word++) {
        click_on(phone, *word);
        await_text(phone, name);
        check_nothing_is_cut(phone);
        click_on(phone, "back");
    }
    click_on(phone, "join");
    let_pass_together(windows, COUNT(windows), 500);
    CHECK_SHOWS(phone, name);
    tap_button(phone, ACTION_CONFIRM);
    let_pass_together(windows, COUNT(windows), 5000);
    CHECK_SHOWS(phone, "moves");
    for (int i = 0; i < COUNT(windows); i++)
        window_quit(&windows[i]);
    scratch_remove(&folder);
}
