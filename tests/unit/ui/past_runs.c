/* What finished runs change in jump: their marks, and the way in from the home screen. */
#include "check.h"
#include "games/registry.h"
#include "scratch.h"
#include "ui/screens/screens.h"
#include "window.h"

static void open_jump(const Window *window, int daily_day)
{
    Request request = {.game = &jump_game, .setup = span_of(""), .daily_day = daily_day};
    CHECK(play_open(window->app, &request, &(Error){0}));
}

static void leap(const Window *window, Millis charge)
{
    type(window, " ");
    let_pass(window, charge);
    type(window, " ");
    let_pass(window, 2000);
}

static void fall_short(const Window *window)
{
    leap(window, 400);
    CHECK_SHOWS(window, "Missed");
    finish_writes(window);
}

TEST(past_runs_mark_the_player_s_own_falls)
{
    for (int daily = 0; daily < 2; daily++) {
        Window window = window_open(80, 24, "");
        const char *mark = daily ? "you fell" : "your best";
        open_jump(&window, daily ? clock_today() : 0);
        fall_short(&window);
        CHECK(!shows(&window, mark));
        type(&window, "r");
        CHECK_SHOWS(&window, mark);
        app_pop(window.app);
        open_jump(&window, daily ? clock_today() : 0);
        let_pass(&window, 100);
        await_text(&window, mark);
        window_close(&window);
    }
}

TEST(past_runs_mark_where_a_friend_fell)
{
    Path folder = scratch_make();
    Account otter = test_guest(&folder, "otter"), heron = test_guest(&folder, "heron");
    for (int daily = 0; daily < 2; daily++) {
        Window first = window_open_for(&otter, &(Overrides){0}, "");
        open_jump(&first, daily ? clock_today() : 0);
        fall_short(&first);
        window_quit(&first);
        Window second = window_open_for(&heron, &(Overrides){0}, "");
        open_jump(&second, daily ? clock_today() : 0);
        let_pass(&second, 100);
        await_text(&second, daily ? "otter fell" : "otter got this far");
        window_quit(&second);
    }
    scratch_remove(&folder);
}

TEST(jump_offers_its_modes_after_a_first_run)
{
    Window window = window_open(80, 24, "4");
    fall_short(&window);
    app_pop(window.app);
    type(&window, "4");
    CHECK_SHOWS(&window, "Sprint");
    window_close(&window);
}
