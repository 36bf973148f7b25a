/* The daily's countdown, calendar and tables, as a player sees them. */
#include "check.h"
#include "scratch.h"
#include "window.h"

#include "engine/playback.h"
#include "games/registry.h"
#include "store/scores/daily_table.h"

enum { MONDAY = DAILY_FIRST_WEEK, NOON = SECONDS_A_DAY / 2, LAYERS = 0, SLIDE = 1 };

/* The bot finishes today's puzzle, after a detour of twice so many moves in slide. */
static void finish(const Account *account, int game, int detours)
{
    static SaveWriter writer;
    SeedOrigin seed_origin = daily_seed(account->id, clock_today(), 1);
    Run run;
    Playback playback;
    CHECK(run_open(&run, all_games[game]->rules, &seed_origin,
                   span_of(daily_setup(all_games[game], seed_origin.day)), &(Error){0}));
    for (int i = 0; i < detours; i++)
        CHECK((run_play(&run, (Move){'L', 1}) && run_play(&run, (Move){'R', 1})) ||
              (run_play(&run, (Move){'R', 1}) && run_play(&run, (Move){'L', 1})));
    playback_open_bot(&playback, &run, 0);
    playback_advance(&playback, &run, NEVER);
    playback_close(&playback);
    save_writer_init(&writer, account);
    save_writer_begin(&writer, &run);
    save_writer_finish(&writer, &run);
    CHECK(save_writer_close(&writer, &(FileError){0}));
    run_close(&run);
}

TEST(daily_screen_counts_down_by_the_minute_and_turns_over_at_midnight)
{
    test_set_time(MONDAY, NOON + 20);
    Window window = window_open(80, 24, "t");
    let_pass(&window, 1000);
    CHECK(shows(&window, "#32 Monday") && shows(&window, "next in 12h 00m"));
    CHECK_INT(app_draw(window.app).wake - window.app->now, 40000);
    test_set_time(MONDAY, NOON + 60);
    CHECK_SHOWS(&window, "next in 11h 59m");
    test_set_time(MONDAY, SECONDS_A_DAY - 1);
    CHECK_SHOWS(&window, "next in 1m");
    test_set_time(MONDAY + 1, 0);
    CHECK(shows(&window, "#33 Tuesday") && shows(&window, "evenodd #33"));
    window_close(&window);
}

TEST(daily_calendar_stays_between_the_first_day_and_today)
{
    test_set_time(MONDAY + 28, NOON);
    Window window = window_open(80, 24, "ttdsss\t");
    CHECK(shows(&window, "March 2027") && shows(&window, "daily #60") && !shows(&window, "›"));
    click_on(&window, "17");
    CHECK_SHOWS(&window, "daily #60");
    type(&window, "a");
    CHECK(shows(&window, "February 2027") && shows(&window, "daily #59"));
    tap_at(&window, 3, 2); /* the arrow to January */
    CHECK_SHOWS(&window, "daily #28");
    type(&window, "wwwwwwa");
    CHECK(shows(&window, "daily #1 ") && !shows(&window, "‹"));
    click_on(&window, "31");
    CHECK_SHOWS(&window, "#31 Sunday");
    window_close(&window);
}

TEST(daily_calendar_has_statistics_even_after_the_records_are_lost)
{
    Path folder = scratch_make();
    Account account = test_account(&folder);
    for (int day = 0; day < 2; day++) {
        test_set_time(MONDAY + day, NOON);
        finish(&account, SLIDE, day ? 3 : 40);
    }
    for (int lost = 0; lost < 2; lost++) {
        Window window = window_open_for(&account, NULL, "tt");
        finish_writes(&window);
        CHECK(shows(&window, "2 of 33") && shows(&window, "daily #33 · 3/12★"));
        CHECK_SHOWS(&window, "slide     2    2.5   par+6");
        window_quit(&window);
        remove(records_path(&account).text);
    }
    scratch_remove(&folder);
}

static void check_row(const DailyTable *table, int index, const char *name, int rank, int points)
{
    CHECK_TEXT(table->rows[index].name, name);
    CHECK_INT(table->rows[index].rank, rank);
    CHECK_INT(table->rows[index].points, points);
}

TEST(daily_tables_add_up_places_today_and_since_monday)
{
    static const atomic_bool never;
    Path folder = scratch_make();
    Account ada = test_guest(&folder, "ada"), bob = test_guest(&folder, "bob"),
            cy = test_guest(&folder, "cy");
    for (int day = -1; day <= 2; day++) { /* Sunday is last week, and Wednesday is 4x3 */
        test_set_time(MONDAY + day, NOON);
        finish(&ada, SLIDE, day == 2);
        finish(&bob, SLIDE, day < 2);
        if (day == 0)
            finish(&cy, SLIDE, 2);
    }
    finish(&ada, LAYERS, 0);
    finish(&cy, LAYERS, 0);
    DailyTables tables = daily_tables_load(&bob, all_games, MONDAY + 2, &never);
    const DailyTable *today = &tables.periods[PERIOD_TODAY], *week = &tables.periods[PERIOD_WEEK];
    CHECK(today->count == 3 && week->count == 3 && today->rows[1].mine);
    check_row(today, 0, "ada", 1, 3 + 5);
    check_row(today, 1, "bob", 2, 5);
    check_row(today, 2, "cy", 2, 5);
    check_row(week, 0, "ada", 1, 5 + 5 + 3 + 5);
    check_row(week, 1, "bob", 2, 3 + 3 + 5);
    check_row(week, 2, "cy", 3, 2 + 5);
    daily_tables_free(&tables);

    Window window = window_open_for(&cy, NULL, "tf");
    await_text(&window, "cy (you)");
    click_on(&window, "this week");
    CHECK(shows(&window, "from #32") && shows(&window, " 18"));
    app_set_terminal(window.app, window.app->terminal, UPRIGHT_WIDTH_MIN, UPRIGHT_HEIGHT_MIN);
    CHECK_SHOWS(&window, "layers  slide  snake   jump points");
    CHECK_SHOWS(&window, "5     13      -      -     18");
    CHECK(!shows(&window, "…"));
    test_set_time(MONDAY + DAYS_A_WEEK, 0);
    await_text(&window, "No run yet. Finish one without hints.");
    window_quit(&window);
    scratch_remove(&folder);
}

static void copy_released(const char *name, Path to)
{
    FileData contents;
    Error error;
    CHECK(file_read(path_of("tests/format-1/folders/%s", name).text, 1 << 20, &contents, &error));
    CHECK(file_write(to.text, file_data_span(contents), S_IRUSR | S_IWUSR, &error));
    free(contents.bytes);
}

TEST(daily_of_the_first_release_verifies_and_resumes_once_the_weeks_have_begun)
{
    static const atomic_bool never;
    static const char *const shared[] = {"SHA256%3Aheron%2F%2B/name",
                                         "SHA256%3Aheron%2F%2B/jump.1.jump.daily.replay"};
    static const char *const own[] = {"records", "replays/jump/jump/2027-01-02-6574a9e6.replay",
                                      "saves/slide-d0d3cf8a324ec801-49a60214.save"};
    Path folder = scratch_make();
    Account ada = test_guest(&folder, "ada");
    for (int i = 0; i < COUNT(shared); i++)
        copy_released(path_of("arcade/scores/%s", shared[i]).text,
                      account_path(&ada.scores, "%s", shared[i]));
    for (int i = 0; i < COUNT(own); i++)
        copy_released(path_of("data/evenodd/%s", own[i]).text,
                      account_path(&ada.data, "%s", own[i]));
    test_set_time(MONDAY + 5, NOON); /* a Saturday too, but with a 4x4 board */
    DailyTables tables = daily_tables_load(&ada, all_games, DAILY_FIRST_DAY + 1, &never);
    CHECK_INT(tables.periods[PERIOD_TODAY].count, 1);
    check_row(&tables.periods[PERIOD_TODAY], 0, "heron", 1, 5);
    daily_tables_free(&tables);

    Window window = window_open_for(&ada, NULL, "ttwwwww");
    finish_writes(&window);
    CHECK_SHOWS(&window, "·▶·■");
    CHECK(
        daily_find(&window.app->records.daily, DAILY_FIRST_DAY + 1, all_games[3]->rules)->elapsed);
    type(&window, "\r2");
    CHECK(shows(&window, "daily #2 unranked") && shows(&window, "3×3") &&
          shows(&window, "moves 5"));
    window_quit(&window);
    scratch_remove(&folder);
}
