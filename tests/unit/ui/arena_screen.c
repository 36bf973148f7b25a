/* The arena's screen, and following its snakes in a replay. */
#include "check.h"
#include "scratch.h"
#include "window.h"

#include "games/registry.h"
#include "ui/screens/arena_screen.h"
#include "ui/screens/screens.h"

static const char MENU[] = "The round goes on", AWAY[] = "A bot is steering until you do";
static const char OF_TWO[] = "/2"; /* ends the rank; a passing snake can cover the list of names */

static Window join_as(const Path *folder, const char *name)
{
    Account account = test_account(folder);
    account.live = account_path(folder, "live");
    account.guest = true;
    snprintf(account.name, sizeof account.name, "%s", name);
    Window window = window_open_for(&account, NULL, "");
    arena_screen_open(window.app, 0);
    let_pass(&window, 100);
    return window;
}

/* No frame is drawn. `second` may be NULL. */
static void run_for(const Window *first, const Window *second, Millis time)
{
    bool changed = false;
    for (Millis now = first->app->now, end = now + time; now < end && !first->app->quitting;) {
        now += 100;
        app_update(first->app, now, &changed);
        if (second)
            app_update(second->app, now, &changed);
    }
}

TEST(arena_screen_hands_over_to_a_bot_and_takes_back)
{
    Path folder = scratch_make();
    Window otter = join_as(&folder, "otter"), heron = join_as(&folder, "heron");
    run_for(&otter, &heron, 2000);
    CHECK(shows(&otter, OF_TWO) && shows(&heron, OF_TWO) && !shows(&otter, MENU));
    type(&otter, "q");
    CHECK(shows(&otter, MENU) && !otter.app->quitting);
    type(&otter, "w");
    CHECK(!shows(&otter, MENU));
    type(&otter, "?x");
    CHECK_SHOWS(&otter, AWAY);
    click_on(&otter, AWAY);
    CHECK(!shows(&otter, AWAY));
    type(&otter, "p");
    CHECK_SHOWS(&otter, MENU);
    type(&otter, "p");
    CHECK(!shows(&otter, "A bot"));
    app_event(otter.app, &(Event){.type = EVENT_FOCUS, .time = otter.app->now});
    CHECK(shows(&otter, AWAY) && !shows(&otter, MENU));
    type(&otter, "a");
    CHECK(!shows(&otter, "A bot"));
    run_for(&heron, NULL, 3000); /* otter's process stands still */
    run_for(&heron, &otter, 200);
    CHECK_SHOWS(&otter, AWAY);
    type(&otter, "q");
    CHECK(otter.app->quitting);
    window_quit(&otter);
    window_quit(&heron);
    scratch_remove(&folder);
}

TEST(arena_screen_goes_from_the_podium_to_the_next_round_until_the_player_idles_out)
{
    Path folder = scratch_make();
    Window otter = join_as(&folder, "otter");
    otter.app->account.idle_limit = 200000;
    run_for(&otter, NULL, 181000);
    CHECK(shows(&otter, "1st") && shows(&otter, "otter (you)") && shows(&otter, "Next round in"));
    run_for(&otter, NULL, 8000);
    CHECK_SHOWS(&otter, "time 3:00");
    run_for(&otter, NULL, 12000);
    CHECK(otter.app->idled_out);
    window_quit(&otter);
    scratch_remove(&folder);
}

TEST(arena_screen_gives_a_guest_one_seat)
{
    Path folder = scratch_make();
    Window first = join_as(&folder, "otter");
    run_for(&first, NULL, 100);
    Window second = join_as(&folder, "otter");
    run_for(&first, &second, 1000);
    CHECK(shows(&first, "Playing elsewhere") && shows(&second, "rank"));
    type(&first, "\r");
    run_for(&first, &second, 1000);
    CHECK(shows(&second, "Playing elsewhere") && shows(&first, "rank"));
    window_quit(&first);
    window_quit(&second);
    scratch_remove(&folder);
}

TEST(arena_is_joined_by_a_watcher)
{
    Path folder = scratch_make();
    Window otter = join_as(&folder, "otter"), heron = join_as(&folder, "heron");
    type(&heron, "\033f\r");
    run_for(&otter, &heron, 1000);
    CHECK_SHOWS(&heron, "following otter");
    type(&heron, "m");
    run_for(&otter, &heron, 2000);
    CHECK(shows(&heron, "wasd steer") && shows(&heron, OF_TWO));
    window_quit(&otter);
    window_quit(&heron);
    scratch_remove(&folder);
}

TEST(arena_replay_follows_the_named_player_and_then_any_snake)
{
    Window window = window_open(80, 24, "");
    Run run;
    test_open(&run, &arena_rules, 1, "");
    test_play(&run, "N0 N97 J1 N0 N98 J2 W30000"); /* "a" and "b" */
    CHECK(watch_recording(window.app, &run, "b", &(Error){0}));
    let_pass(&window, 1000);
    CHECK_SHOWS(&window, "following b ");
    type(&window, "\t");
    CHECK_SHOWS(&window, "following bot ");
    type(&window, "r");
    let_pass(&window, 1000);
    CHECK_SHOWS(&window, "following bot ");
    window_close(&window);
}
