/* The numbers board as a speed-solver meets it: averages, did-not-finish, controls and review. */
#include "check.h"
#include "scratch.h"
#include "window.h"

#include "games/registry.h"
#include "games/slide/view/controls.h"
#include "ui/screens/screens.h"

#define NUMBERS "numbers: yes"
#define TWELVE_AWAY "scramble: 4 1 2/7 8 3/6 5 0"

static void play(const Window *window, const char *setup)
{
    window_play(window, &slide_game, setup);
    let_pass(window, 1500);
}

static const Slide *game_of(const Window *window)
{
    return window->app->top->type->presence(window->app->top, &(Presence){0})->state;
}

static void press(const Window *window, SlideDirection dir)
{
    type(window, (char[]){"adws"[dir], '\0'});
}

static void make_a_move(const Window *window)
{
    press(window, tiles_mover(&game_of(window)->tiles, SLIDE_UP) < 0 ? SLIDE_DOWN : SLIDE_UP);
}

/* Lets `time` pass on a clock that is running, and then solves the board at once. */
static void finish(const Window *window, Millis time)
{
    Solution plan;
    let_pass(window, time);
    solver_quick(&game_of(window)->tiles, &plan);
    for (int i = 0; i < plan.length; i++)
        press(window, plan.moves[i]);
    CHECK(game_of(window)->solved);
}

/* What the records file holds for the 3x3 numbers board. */
static const char *stored_times(const Window *window)
{
    static char text[200];
    Records records;
    finish_writes(window);
    CHECK_INT(records_load(&window->app->account, &records, &(Error){0}), RECORDS_OK);
    Record record = records_find(&records, &slide_rules, "numbers-3x3");
    records_free(&records);
    text[0] = '\0';
    for (int age = 0, used = 0; age < record_time_count(&record); age++) {
        char time[DURATION_SIZE];
        time_format(time, record_time(&record, age), 0);
        used += snprintf(text + used, sizeof text - used, "%s ", time);
    }
    return text;
}

/* Strikes out the best and the worst, one pair at a time. */
static int average_by_hand(const Record *record, int count, int trim)
{
    Millis times[RECENT_MAX] = {0}, sum = 0;
    for (int i = 0; i < count; i++)
        times[i] = record_time(record, i);
    for (int struck = 0; struck < 2 * trim; struck++) {
        int pick = 0;
        for (int i = 1; i < count; i++)
            pick = (struck % 2 ? times[i] < times[pick] : times[i] > times[pick]) ? i : pick;
        times[pick] = times[--count];
    }
    for (int i = 0; i < count; i++)
        sum += times[i];
    return sum >= TIME_DNF ? TIME_DNF : (int)(sum / imax(count, 1));
}

TEST(slide_averages_follow_the_speed_solving_rules)
{
    static const int trims[][2] = {{5, 1}, {12, 1}, {50, 3}, {100, 5}};
    Record record = {0};
    Rng rng = {7};
    for (int begun = 1; begun <= 400; begun++) {
        Result result = {&slide_rules, .elapsed = rng_between(&rng, 900, 90000), true};
        record_add(&record, &(SeedOrigin){SEED_RANKED}, &result);
        result.only_begun = false;
        if (rng_below(&rng, 16))
            record_add(&record, &(SeedOrigin){SEED_RANKED}, &result);
        for (int i = 0; i < COUNT(trims); i++)
            CHECK_INT(record_average(&record, trims[i][0]),
                      begun < trims[i][0] ? TIME_NONE
                                          : average_by_hand(&record, trims[i][0], trims[i][1]));
    }
}

TEST(slide_times_are_cut_and_released_records_keep_their_averages)
{
    char text[DURATION_SIZE];
    Records records;
    Span released = span_of("record: slide numbers-3x3 6 0 30 1000 9000 1000 1000 4000 7000 99000");
    CHECK_INT(records_parse(released, &records, &(Error){0}), RECORDS_OK);
    CHECK_INT(record_average(records.items, 5), 4000);
    CHECK_INT(record_average(records.items, 12), TIME_NONE);
    records_free(&records);
    time_format(text, 9079, 2);
    CHECK_TEXT(text, "9.07");
    time_format(text, 69999, 1);
    CHECK_TEXT(text, "1:09.9");
}

TEST(slide_counts_each_abandoned_solve_once)
{
    Path folder = scratch_make();
    Account account = test_account(&folder);
    Window window = window_open_for(&account, NULL, "");
    play(&window, NUMBERS);
    type(&window, "  "); /* a scramble that was only looked at */
    CHECK_TEXT(stored_times(&window), "");

    make_a_move(&window);
    type(&window, " ");
    CHECK_SHOWS(&window, "DNF");
    type(&window, "u");
    CHECK(!shows(&window, "DNF"));
    finish(&window, 3000);
    CHECK_TEXT(stored_times(&window), "3 ");

    type(&window, " ");
    make_a_move(&window);
    type(&window, " ");
    make_a_move(&window);
    finish(&window, 4000);
    CHECK_TEXT(stored_times(&window), "4 DNF 3 ");

    type(&window, " h");
    finish(&window, 1000);
    type(&window, " ");
    make_a_move(&window);
    CHECK_TEXT(stored_times(&window), "DNF DNF 4 DNF 3 ");
    window_quit(&window);

    window = window_open_for(&account, NULL, "");
    play(&window, NUMBERS);
    finish(&window, 4000);
    CHECK_TEXT(stored_times(&window), "5 DNF 4 DNF 3 ");

    /* They outlive the records file, whether it goes during play or between two visits. */
    unlink(records_path(&account).text);
    type(&window, " ");
    make_a_move(&window);
    CHECK_TEXT(stored_times(&window), "DNF 5 DNF 4 DNF 3 ");
    window_quit(&window);
    unlink(records_path(&account).text);
    window = window_open_for(&account, NULL, "");
    CHECK_TEXT(stored_times(&window), "DNF 5 DNF 4 DNF 3 ");
    window_quit(&window);
    scratch_remove(&folder);
}

TEST(slide_clock_wakes_for_tenths_only_while_someone_plays)
{
    Window window = window_open(80, 24, "");
    play(&window, TWELVE_AWAY);
    CHECK(app_draw(window.app).wake >= NEVER);
    type(&window, "d");
    let_pass(&window, 1230);
    CHECK_SHOWS(&window, "time 1.2 ");
    CHECK_INT(app_draw(window.app).wake - window.app->now, 70);
    let_pass(&window, 30000);
    CHECK_INT(app_draw(window.app).wake - window.app->now, 770);
    window_close(&window);
}

/* Two positions must look the same while the clock is stopped. */
TEST(slide_hides_the_board_while_the_clock_is_stopped)
{
    static const char *const setups[] = {TWELVE_AWAY, "picture: cat\nsize: 8x8"};
    static const char *const stops[] = {"p", "?", ""};
    for (int i = 0; i < COUNT(setups) * COUNT(stops); i++) {
        Window window = window_open(160, 48, "");
        const Canvas *canvas = &window.app->canvas;
        uint64_t seen[2] = {0};
        play(&window, setups[i % 2]);
        for (int turn = 0; turn < 2; turn++) {
            make_a_move(&window);
            let_pass(&window, 300);
            type(&window, stops[i / 2]);
            if (!stops[i / 2][0])
                app_event(window.app, &(Event){EVENT_SUSPEND, .time = window.app->now});
            app_draw(window.app);
            for (int at = canvas->width; at < canvas->width * (canvas->height - 1); at++)
                if (at % canvas->width < side_panel_rect(canvas_rect(canvas)).x)
                    seen[turn] = seen[turn] * 31 + canvas->cells[at].bg + canvas->cells[at].dots;
            type(&window, "p");
        }
        CHECK(seen[0] == seen[1]);
        window_close(&window);
    }
}

static void choose(const Window *window, int setting)
{
    Choices *choices = &window->app->settings.choices;
    for (int i = 0; i < choices->count; i++)
        choices->values[i] |= choices->infos[i] == &slide_settings[setting];
    app_settings_changed(window->app);
}

static void point_at(const Window *window, Phase phase, int x, int y)
{
    app_event(window->app, &(Event){EVENT_POINTER, phase, window->app->now, .x = x, .y = y});
}

TEST(slide_follows_inverted_keys_and_a_hovering_pointer)
{
    Window window = window_open(80, 24, "");
    play(&window, TWELVE_AWAY);
    point_at(&window, PHASE_HOVER, 10, 18);
    CHECK(game_of(&window)->moves == 0 && !app_draw(window.app).hover);
    choose(&window, 0);
    type(&window, "w");
    CHECK_INT(game_of(&window)->tiles.gap, 5);

    choose(&window, 1);
    CHECK(app_draw(window.app).hover);
    point_at(&window, PHASE_HOVER, 10, 3);   /* not in line with the gap */
    point_at(&window, PHASE_REPEAT, 10, 11); /* with a button down */
    CHECK_INT(game_of(&window)->moves, 1);
    point_at(&window, PHASE_HOVER, 10, 11);
    CHECK(game_of(&window)->moves == 3 && game_of(&window)->tiles.gap == 3);
    window_close(&window);
}

/* A wander and then an optimal finish. */
static void open_wandering_solve(Run *run, const char *setup, uint64_t seed)
{
    Rng rng = {seed};
    Solution plan;
    CHECK(run_open(run, &slide_rules, &(SeedOrigin){.seed = seed}, span_of(setup), &(Error){0}));
    for (int i = 0; i < 30; i++)
        run_play(run, i % 7 == 6 ? (Move){MOVE_UNDO, 1}
                                 : slide_move(rng_below(&rng, 4), rng_between(&rng, 1, 2)));
    solver_solve(&((Slide *)run->state)->tiles, SOLVER_BUDGET_HINT, NULL, &plan);
    for (int i = 0; i < plan.length; i++)
        run_play(run, slide_move(plan.moves[i], 1));
}

TEST(slide_review_agrees_with_solving_each_position_afresh)
{
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Run run;
        Review review = {0};
        Solution plan;
        open_wandering_solve(&run, NUMBERS, seed);
        review_start(&review, &run);
        job_wait(&review.job);
        CHECK(review.proved && review.count == run_status(&run).score + 1);
        for (int i = 0; i < review.count - 1; i++) {
            Tiles tiles = review.steps[i].tiles;
            CHECK(tiles_slide(&tiles, review.steps[i].best));
            solver_solve(&tiles, SOLVER_BUDGET_ALL, NULL, &plan);
            CHECK_INT(review.steps[i].to_go, plan.length + 1);
        }
        review_free(&review);
        run_close(&run);
    }
}

TEST(slide_review_shows_the_lost_move_and_admits_an_unknown_optimum)
{
    static const int sizes[][2] = {{80, 24}, {40, 26}};
    for (int i = 0; i < COUNT(sizes); i++) {
        Window window = window_open(sizes[i][0], sizes[i][1], "");
        play(&window, "scramble: 1 2 3/4 0 6/7 5 8");
        type(&window, "wsw");
        finish(&window, 0);
        let_pass(&window, 2000);
        click_on(&window, "review");
        await_text(&window, "MOVE 1");
        click_on(&window, "next loss");
        CHECK(shows(&window, "MOVE 2") && shows(&window, "8 ←"));
        type(&window, "?");
        CHECK(shows(&window, "to the next loss") && !shows(&window, "redo"));
        type(&window, "?");
        type(&window, "\033");
        CHECK_SHOWS(&window, "tiles/s");

        app_pop(window.app);
        play(&window, "scramble: 1 2 3 4 5/6 7 8 0 9");
        type(&window, "av");
        await_text(&window, "OPTIMAL UNKNOWN");
        window_close(&window);
    }
}

/* Nothing is lost here, so the chart is one dot high. */
TEST(slide_review_has_a_cursor_without_colour)
{
    Window window = window_open(80, 24, "");
    app_set_terminal(window.app, (TermCaps){GLYPHS_ASCII, DEPTH_NONE}, 80, 24);
    play(&window, "scramble: 1 2 3/4 5 6/0 7 8");
    type(&window, "aav");
    await_text(&window, "MOVE 1");
    CHECK(shows(&window, "| ||||||||||\n") && !shows(&window, "  |||||||||\n"));
    type(&window, "d");
    CHECK(shows(&window, "MOVE 2") && shows(&window, "  |||||||||\n"));
    window_close(&window);
}
