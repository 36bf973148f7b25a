/* The screens around the games, driven as the loop drives them and read as a player reads them. */
#include "check.h"
#include "scratch.h"

#include "games/registry.h"
#include "ui/app.h"
#include "ui/home.h"

typedef struct {
    Path folder;
    App *app;
} Seat;

static void type(const Seat *seat, const char *keys)
{
    for (; *keys; keys++) {
        Key key = *keys == '\033' ? KB_ESCAPE : *keys == '\r' ? KB_ENTER : (Key)*keys;
        app_event(seat->app, &(Event){.type = EVENT_KEY, .key = key, .time = seat->app->now});
        app_draw(seat->app);
    }
}

static Seat sit_down(int width, int height, const char *keys)
{
    Path folder = scratch_make();
    Account account = {"tester",         "tester",         .data = folder,
                       .config = folder, .scores = folder, .verdicts = folder};
    Seat seat = {folder, app_open(all_games, &account, &(Overrides){0}, 0)};
    home_open(seat.app, NULL);
    app_set_terminal(seat.app, (Look){.depth = DEPTH_256, .unicode = true}, width, height);
    type(&seat, keys);
    return seat;
}

static void get_up(const Seat *seat)
{
    Trouble trouble;
    CHECK(app_close(seat->app, &trouble));
    scratch_remove(&seat->folder);
}

static void let_pass(const Seat *seat, Millis time)
{
    for (Millis end = seat->app->now + time; seat->app->now < end;) {
        bool changed = false;
        app_update(seat->app, sooner(seat->app->now + 100, end), &changed);
        app_draw(seat->app);
    }
}

/* Of the canvas as it would be drawn now, for the caller to free. */
static char *screen_text(const Seat *seat)
{
    char *text;
    size_t length;
    FILE *out = mem_stream(&text, &length);
    app_draw(seat->app);
    glyphs_print(&seat->app->venue.look, &seat->app->canvas, out);
    fclose(out);
    return text;
}

static bool shows(const Seat *seat, const char *words)
{
    char *text = screen_text(seat);
    bool found = strstr(text, words);
    free(text);
    return found;
}

static bool changes_within(const Seat *seat, Millis time)
{
    char *before = screen_text(seat);
    let_pass(seat, time);
    bool same = shows(seat, before);
    free(before);
    return !same;
}

/* The first place from the top where the words start. */
static void click_on(const Seat *seat, const char *words)
{
    const Canvas *canvas = &seat->app->canvas;
    int length = (int)strlen(words), matched = 0, at = 0;
    app_draw(seat->app);
    for (; matched < length; at++) {
        CHECK(at + length <= canvas->width * canvas->height);
        for (matched = 0;
             matched < length && canvas->cells[at + matched].code == (Key)words[matched];)
            matched++;
    }
    app_event(seat->app, &(Event){.type = EVENT_POINTER,
                                  .x = (at - 1) % canvas->width,
                                  .y = (at - 1) / canvas->width,
                                  .time = seat->app->now});
}

TEST(menus_cut_nothing_short_in_the_smallest_window)
{
    static const char *const ways_in[] = {"",     "?",  "1?", "1\r?", "1\rp", "2?", "2\r?",
                                          "3\r?", "4?", "o",  "o?",   "t",    "l?"};
    for (int i = 0; i < COUNT(ways_in); i++) {
        Seat seat = sit_down(WIDTH_MIN, HEIGHT_MIN, ways_in[i]);
        if (shows(&seat, "…"))
            FAIL("cut short:\n%s", screen_text(&seat));
        get_up(&seat);
    }
}

TEST(menus_show_a_result_whole_in_the_smallest_window)
{
    Seat seat = sit_down(WIDTH_MIN, HEIGHT_MIN, "1ddd\r2aaaaaa");
    CHECK(!shows(&seat, "Solved"));
    let_pass(&seat, 5000);
    CHECK(shows(&seat, "Solved") && !shows(&seat, "…"));
    get_up(&seat);
}

TEST(menus_pass_a_direction_from_the_pause_panel_to_the_game)
{
    Seat seat = sit_down(80, 24, "1ddd\r2pa");
    CHECK(!shows(&seat, "Paused") && shows(&seat, "moves 1"));
    get_up(&seat);
}

TEST(menus_begin_no_charge_with_the_key_that_resumes)
{
    Seat seat = sit_down(80, 24, "4pwp ");
    CHECK(!shows(&seat, "Paused") && !shows(&seat, "POWER"));
    type(&seat, " ");
    CHECK(shows(&seat, "POWER"));
    get_up(&seat);
}

TEST(menus_count_down_before_a_steered_run_goes_on)
{
    Seat seat = sit_down(80, 24, "3dd\rwp");
    CHECK(!changes_within(&seat, 300));
    type(&seat, "p");
    CHECK(!shows(&seat, "Paused") && !changes_within(&seat, 300));
    let_pass(&seat, 1100);
    CHECK(changes_within(&seat, 200));
    type(&seat, "ppw"); /* a key cuts the count short */
    CHECK(changes_within(&seat, 200));
    get_up(&seat);
}

TEST(menus_pause_in_a_small_window_and_say_why)
{
    Seat seat = sit_down(80, 24, "3dd\rw");
    app_set_terminal(seat.app, seat.app->terminal, WIDTH_MIN - 1, HEIGHT_MIN);
    CHECK(shows(&seat, "needs 60x20") && shows(&seat, "59x20"));
    type(&seat, "p");
    app_set_terminal(seat.app, seat.app->terminal, WIDTH_MIN, HEIGHT_MIN);
    CHECK(shows(&seat, "resume"));
    get_up(&seat);
}

TEST(menus_reach_by_mouse_what_a_narrow_bar_drops)
{
    Seat seat = sit_down(WIDTH_MIN, HEIGHT_MIN, "");
    CHECK(!shows(&seat, "settings"));
    click_on(&seat, "help");
    click_on(&seat, "settings");
    CHECK_TEXT(seat.app->top->name, "settings");
    click_on(&seat, "night");
    CHECK_INT(seat.app->venue.look.theme, THEME_COLOUR_SAFE);
    click_on(&seat, "back");
    click_on(&seat, "quit");
    CHECK(seat.app->quitting);
    get_up(&seat);
}

TEST(menus_keep_a_held_key_from_skipping_the_result)
{
    Seat seat = sit_down(80, 24, "4 ");
    let_pass(&seat, 2000);
    type(&seat, " ");
    let_pass(&seat, 1000);
    type(&seat, " ");
    let_pass(&seat, 2000);
    click_on(&seat, "Missed");
    CHECK(!shows(&seat, "Missed") && shows(&seat, "score 0"));
    get_up(&seat);
}

TEST(menus_praise_a_new_best_but_not_a_first_score)
{
    Seat seat = sit_down(80, 24, "1ddd\r2sw1sw2aaaaaa");
    let_pass(&seat, 5000);
    CHECK(shows(&seat, "Solved") && !shows(&seat, "new best"));
    type(&seat, "r2aaaaaa");
    let_pass(&seat, 5000);
    CHECK(shows(&seat, "new best"));
    get_up(&seat);
}

TEST(menus_keep_the_points_of_a_run_that_is_restarted)
{
    Seat seat = sit_down(80, 24, "4 ");
    let_pass(&seat, 700);
    type(&seat, " ");
    let_pass(&seat, 1000);
    type(&seat, "r");
    CHECK(shows(&seat, "score 0") && shows(&seat, "best 2"));
    get_up(&seat);
}

TEST(menus_give_no_praise_for_a_hinted_run)
{
    Seat seat = sit_down(80, 24, "1ddd\r2sw1sw2aaaaaarh");
    while (shows(&seat, "Thinking"))
        let_pass(&seat, 1);
    type(&seat, "2aaaaaa");
    let_pass(&seat, 5000);
    CHECK(shows(&seat, "Solved") && shows(&seat, "moves 1") && !shows(&seat, "new best"));
    get_up(&seat);
}

TEST(menus_close_help_and_no_more_on_a_click_on_close)
{
    Seat seat = sit_down(80, 24, "4?");
    click_on(&seat, "close");
    CHECK(!shows(&seat, "Help") && shows(&seat, "score 0"));
    get_up(&seat);
}

TEST(menus_run_the_rows_of_a_picker_on_from_page_to_page)
{
    Seat seat = sit_down(80, 24, "1dsssw\r");
    CHECK(shows(&seat, "level 12 "));
    get_up(&seat);
}

TEST(menus_say_where_an_ousted_action_went)
{
    Seat seat = sit_down(80, 24, "ossssss\rp");
    CHECK_INT(seat.app->venue.keymap.keys[ACTION_UP], 'p');
    CHECK(shows(&seat, "\"pause\" is now on w"));
    get_up(&seat);
}
