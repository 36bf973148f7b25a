/* Races between windows that share a live folder, and against recordings. */
#include "check.h"
#include "scratch.h"
#include "window.h"

#include "engine/playback.h"
#include "games/registry.h"
#include "ui/race_offer.h"
#include "ui/screens/race_screen.h"

enum { OTTER, HERON, STOAT, WINDOWS };

typedef struct {
    Path folder;
    Window windows[WINDOWS];
} Party;

static Party open_party(void)
{
    static const char *const names[WINDOWS] = {"otter", "heron", "stoat"};
    Party party = {scratch_make()};
    for (int i = 0; i < WINDOWS; i++)
        party.windows[i] = window_open_named(&party.folder, names[i], "");
    let_pass_together(party.windows, WINDOWS, 200);
    return party;
}

static void press(const Party *party, int who, const char *keys)
{
    type(&party->windows[who], keys);
    let_pass_together(party->windows, WINDOWS, 400);
}

/* All three are racing. `keys` choose the game and its setup. */
static Party start_race(const char *keys)
{
    Party party = open_party();
    type(&party.windows[OTTER], "fr");
    press(&party, OTTER, keys);
    press(&party, HERON, "r");
    press(&party, STOAT, "f\r");
    press(&party, HERON, "\r");
    let_pass_together(party.windows, WINDOWS, RACE_COUNTDOWN);
    return party;
}

/* Also checks that the race has left nothing behind. */
static void close_party(const Party *party)
{
    for (int i = 0; i < WINDOWS; i++) {
        CHECK_INT(party->windows[i].app->records.count, 0);
        window_quit(&party->windows[i]);
    }
    for (int i = 0; i < WINDOWS; i++) {
        Path saves = account_path(&party->windows[i].folder, "saves"),
             replays = account_path(&party->windows[i].folder, "replays");
        CHECK_INT(scratch_count_files(&saves) + scratch_count_files(&replays), 0);
    }
    Path live = account_path(&party->folder, "live");
    CHECK_INT(scratch_count_files(&live), 0);
    scratch_remove(&party->folder);
}

/* Writable, so that the bot can play for the player. */
static Run *run_of(const Window *window)
{
    Screen *top = window->app->top;
    union {
        const Run *shown;
        Run *writable;
    } run = {top->type->presence(top, &(Presence){0})};
    return run.writable;
}

/* Makes the bot's moves at once. */
static void solve(Run *run)
{
    Playback bot;
    Move move;
    playback_open_bot(&bot, run, 0);
    while (!run_status(run).over && run->rules->bot(run->state, &bot.bot, &move))
        CHECK(move.verb == MOVE_WAIT || run_play(run, move));
    playback_close(&bot);
}

TEST(race_gives_everyone_the_same_run_and_clock_in_every_game)
{
    for (int game = 0; all_games[game]; game++) {
        Party party = start_race((char[]){(char)('1' + game), '\0'});
        const Run *first = run_of(&party.windows[OTTER]);
        CHECK(first->rules == all_games[game]->rules && first->elapsed > 0);
        for (int i = HERON; i < WINDOWS; i++) {
            const Run *run = run_of(&party.windows[i]);
            CHECK(run->seed_origin.seed == first->seed_origin.seed);
            CHECK_TEXT(run->setup, first->setup);
            CHECK_INT(run->elapsed, first->elapsed);
            CHECK(shows(&party.windows[i], "1st otter") && shows(&party.windows[i], "1st you"));
        }
        press(&party, OTTER, "hhhmm");
        CHECK(!run_status(first).assisted);
        close_party(&party);
    }
}

TEST(race_choice_says_that_enter_offers_one)
{
    Window window = window_open(80, 24, "fr");
    CHECK(shows(&window, "which game?") && shows(&window, "enter offer a race"));
    window_close(&window);
}

TEST(race_against_the_clock_has_only_one_clock)
{
    static const char *const choices[][2] = {{"3", "Timed"}, {"4a", "Sprint"}};
    for (int i = 0; i < COUNT(choices); i++) {
        Party party = start_race(choices[i][0]);
        CHECK_TEXT(run_category(run_of(&party.windows[OTTER])).title, choices[i][1]);
        press(&party, STOAT, "\033\033\r");
        CHECK_SHOWS(&party.windows[STOAT], "LIVE");
        for (const Window *window = party.windows; window < party.windows + WINDOWS; window++)
            CHECK(shows(window, "race ends in") && !shows(window, "time "));
        close_party(&party);
    }
}

TEST(race_of_a_puzzle_goes_to_the_first_to_solve_it_and_then_to_a_rematch)
{
    Party party = start_race("2d");
    const Window *windows = party.windows;
    uint64_t seed = run_of(&windows[OTTER])->seed_origin.seed;
    solve(run_of(&windows[HERON]));
    press(&party, HERON, "");
    solve(run_of(&windows[OTTER]));
    let_pass_together(windows, WINDOWS, 3000);
    CHECK(shows(&windows[HERON], "You win!") && shows(&windows[OTTER], "2nd of 3"));
    CHECK(shows(&windows[OTTER], "0:00.40") && shows(&windows[STOAT], "3rd you"));
    press(&party, HERON, "\r");
    CHECK(shows(&windows[OTTER], "Rematch offered") && shows(&windows[OTTER], "2nd of 3"));
    press(&party, OTTER, "\r");
    press(&party, OTTER, "\r");
    CHECK(run_of(&windows[HERON])->seed_origin.seed != seed);
    CHECK(run_of(&windows[HERON])->seed_origin.seed == run_of(&windows[OTTER])->seed_origin.seed);
    CHECK_TEXT(run_of(&windows[HERON])->setup, "size: 4x3\n");
    close_party(&party);
}

TEST(race_is_not_lost_to_a_key_that_was_meant_for_the_game)
{
    Party party = start_race("1");
    const Window *otter = &party.windows[OTTER];
    press(&party, OTTER, "v\033");
    CHECK(shows(otter, "again to leave") && shows(otter, "race ends in"));
    solve(run_of(otter));
    let_pass(otter, 1);
    type(otter, "\r");
    let_pass_together(party.windows, WINDOWS, 3000);
    CHECK_SHOWS(otter, "You win!");
    close_party(&party);
}

TEST(race_ends_on_time_whoever_stalls_or_leaves)
{
    Party party = start_race("4");
    const Window *windows = party.windows;
    type(&windows[HERON], "\033\033");
    let_pass_together(windows, STOAT, 4000);
    CHECK(shows(&windows[OTTER], "left") && shows(&windows[OTTER], "away"));
    for (int i = 0; i < WINDOWS; i++) {
        app_update(windows[i].app, 90000, &(bool){false});
        let_pass_together(&windows[i], 1, 500);
        CHECK(i == HERON || (shows(&windows[i], "A tie") && run_of(&windows[i])->elapsed == 60000));
    }
    let_pass_together(windows, WINDOWS, 200);
    CHECK(!shows(&windows[OTTER], "away") && app_draw(windows[OTTER].app).wake >= NEVER);
    close_party(&party);
}

TEST(race_starts_without_one_who_has_stalled_while_waiting)
{
    Party party = open_party();
    press(&party, STOAT, "fr4");
    press(&party, OTTER, "r");
    press(&party, HERON, "r");
    type(&party.windows[OTTER], "\r");
    type(&party.windows[HERON], "\r");
    let_pass_together(party.windows, STOAT, 4000);
    CHECK(shows(&party.windows[OTTER], "heron") && !shows(&party.windows[OTTER], "stoat"));
    app_update(party.windows[STOAT].app, party.windows[OTTER].app->now, &(bool){false});
    CHECK_SHOWS(&party.windows[STOAT], "started without you");
    close_party(&party);
}

TEST(race_does_not_name_a_hidden_player_and_the_others_can_be_watched)
{
    Party party = open_party();
    press(&party, OTTER, "ossss\r\033fr4");
    CHECK(shows(&party.windows[OTTER], "You are hidden") && !shows(&party.windows[HERON], "race"));
    press(&party, HERON, "fr4");
    press(&party, HERON, "\r");
    CHECK(shows(&party.windows[HERON], "someone") && !shows(&party.windows[HERON], "otter"));
    press(&party, STOAT, "f\r");
    CHECK(shows(&party.windows[STOAT], "score 0") && shows(&party.windows[HERON], "1 watching"));
    close_party(&party);
}

TEST(race_rival_cannot_be_watched_from_a_second_window)
{
    Party party = open_party();
    Window second = window_open_for(&party.windows[OTTER].app->account, NULL, "");
    const Window all[] = {party.windows[OTTER], party.windows[HERON], second};
    let_pass_together(all, COUNT(all), 200);
    type(&second, "f\r"); /* heron, from before the race */
    press(&party, OTTER, "fr1");
    press(&party, HERON, "r");
    press(&party, HERON, "\r");
    let_pass_together(all, COUNT(all), RACE_COUNTDOWN);
    CHECK(shows(&second, "You are racing heron") && !shows(&second, "TARGET"));
    type(&second, "\033\r");
    CHECK_SHOWS(&second, "Locked: you are in that race");
    press(&party, OTTER, "\033\033");
    let_pass_together(all, COUNT(all), 200);
    type(&second, "\r");
    let_pass_together(all, COUNT(all), 400);
    CHECK_SHOWS(&second, "TARGET");
    window_quit(&second);
    close_party(&party);
}

TEST(race_that_runs_out_of_time_shows_its_watcher_the_clock_and_a_result)
{
    for (const char *game = "124"; *game; game++) {
        Party party = start_race((char[]){*game, '\0'});
        const Window *watcher = &party.windows[STOAT];
        press(&party, STOAT, "\033\033\r");
        CHECK(shows(watcher, "LIVE") && shows(watcher, "race ends in"));
        for (int i = 0; i < WINDOWS; i++)
            app_update(party.windows[i].app, 700000, &(bool){false});
        let_pass_together(party.windows, WINDOWS, 500);
        CHECK(shows(watcher, "1 heron") && shows(watcher, "1 otter") &&
              shows(watcher, "Time is up"));
        CHECK(shows(watcher, "A tie") && !shows(watcher, "race ends in"));
        close_party(&party);
    }
}

TEST(race_watcher_sees_the_standings_and_can_follow_each_racer)
{
    Party party = start_race("2");
    const Window *watcher = &party.windows[STOAT];
    press(&party, STOAT, "\033\033\r");
    CHECK(shows(watcher, "LIVE   heron") && shows(watcher, "1st otter") && !shows(watcher, "you"));
    solve(run_of(&party.windows[OTTER]));
    let_pass_together(party.windows, WINDOWS, 400);
    CHECK(shows(watcher, "2nd heron") && shows(watcher, "1st otter"));
    press(&party, STOAT, "\t");
    let_pass_together(party.windows, WINDOWS, 4000);
    CHECK(shows(watcher, "otter wins!") && shows(&party.windows[OTTER], "1 watching"));
    solve(run_of(&party.windows[HERON]));
    let_pass_together(party.windows, WINDOWS, 400);
    CHECK(shows(watcher, "2 heron") && !shows(watcher, "racing"));
    CHECK(app_draw(watcher->app).wake >= NEVER);
    close_party(&party);
}

/* However they come, go and start, those who share a start share a run, and see each other. */
TEST(race_windows_agree_after_any_keys)
{
    static const char *const keys[] = {"\r", "\r", "\t", "d", "r", "r", "\033", "r4", "r2", ""};
    int races = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Rng rng = {seed};
        Party party = open_party();
        for (int i = 0; i < WINDOWS; i++)
            type(&party.windows[i], seed % 2 ? "fr4" : "fr2");
        for (int step = 0; step < 10; step++) {
            const Window *window = &party.windows[rng_below(&rng, WINDOWS)];
            if (window->app->top->type->presence)
                type(window, keys[rng_below(&rng, COUNT(keys))]);
            let_pass_together(party.windows, WINDOWS, 100L * rng_below(&rng, 3));
        }
        let_pass_together(party.windows, WINDOWS, 600);
        for (int i = 0; i < WINDOWS; i++) {
            const Window *a = &party.windows[i], *b = &party.windows[(i + 1) % WINDOWS];
            const Presence *one = &a->app->live.presence.own, *other = &b->app->live.presence.own;
            if (!one->race || one->race != other->race)
                continue;
            CHECK_INT(one->race_start, other->race_start);
            CHECK(shows(a, other->name) && shows(b, one->name));
            CHECK(!one->race_start || run_of(a)->seed_origin.seed == run_of(b)->seed_origin.seed);
            races += one->race_start != 0;
        }
        close_party(&party);
    }
    CHECK(races > 0);
}

/* The bot's run, which takes `time` if it is a puzzle. */
static Run record(const Game *game, SeedOrigin seed_origin, int time)
{
    Run run;
    Playback bot;
    CHECK(run_open(&run, game->rules, &seed_origin, span_of(game->daily_setup), &(Error){0}));
    playback_open_bot(&bot, &run, 0);
    if (game->rules->puzzle && run_play(&run, (Move){MOVE_WAIT, time}))
        solve(&run);
    else
        playback_advance(&bot, &run, time);
    playback_close(&bot);
    return run;
}

TEST(race_against_a_recording_shows_its_ghost_and_can_be_paused)
{
    Window window = window_open(80, 24, "");
    Run recording = record(&jump_game, (SeedOrigin){.seed = 7}, 20000);
    char last_line[32];
    snprintf(last_line, sizeof last_line, " %d ", run_status(&recording).score);
    CHECK(race_screen_recording(window.app, &recording, "otter", &(Error){0}));
    CHECK(!changes_within(&window, 3000));
    type(&window, " sp");
    CHECK(!changes_within(&window, 3000));
    type(&window, "p");
    let_pass(&window, 9000);
    CHECK_SHOWS(&window, "blocks ahead");
    type(&window, " ");
    let_pass(&window, 2000);
    type(&window, " ");
    let_pass(&window, 3000);
    CHECK(shows(&window, "2nd of 2") && shows(&window, last_line));
    type(&window, "\r");
    CHECK_SHOWS(&window, "your first move starts");
    window_close(&window);
}

TEST(race_is_not_won_by_a_recording_with_hints)
{
    for (int hinted = 0; hinted <= 1; hinted++) {
        Window window = window_open(80, 24, "");
        Run recording = record(&layers_game, (SeedOrigin){.seed = 7, .hinted = hinted}, 500);
        CHECK(race_screen_recording(window.app, &recording, "otter", &(Error){0}));
        type(&window, "\t");
        let_pass(&window, 1000);
        solve(run_of(&window));
        let_pass(&window, layers_game.ending_time + 500);
        CHECK_SHOWS(&window, hinted ? "You win!" : "2nd of 2");
        window_close(&window);
    }
}

TEST(race_on_a_daily_is_locked_until_it_is_finished_and_then_counts_as_a_try)
{
    Window window = window_open(80, 24, "");
    int today = clock_today();
    SeedOrigin same_seed = {.seed = seed_origin_derive(SEED_DAILY, "otter", today, 1).seed};
    Run recording = record(&slide_game, same_seed, 500);
    CHECK(!race_screen_recording(window.app, &recording, "otter", &(Error){0}));
    type(&window, "t2");
    solve(run_of(&window));
    let_pass(&window, 100);
    type(&window, "\033");
    recording = record(&slide_game, same_seed, 500);
    CHECK(race_screen_recording(window.app, &recording, "otter", &(Error){0}));
    type(&window, "wasd");
    CHECK_INT(attempt_log_count(&window.app->attempts, (LogLine){today, LOG_DAILY_TRY, "slide"}),
              2);
    CHECK_INT(attempt_log_count(&window.app->attempts, (LogLine){today, LOG_DAILY_HINT, "slide"}),
              0);
    window_close(&window);
}

TEST(race_setups_all_open_short_of_their_goal_and_reach_it_when_solved)
{
    for (const Game *const *game = all_games; *game; game++) {
        for (int setup = 0; setup < race_setup_count(*game); setup++) {
            Run run;
            race_offer_open_run(&(RaceOffer){*game, setup}, &run);
            RaceStatus status = (*game)->race_status(run.state);
            CHECK(status.time_limit > 0 && (!status.goal || status.progress < status.goal));
            if (run.rules->puzzle) {
                solve(&run);
                CHECK_INT((*game)->race_status(run.state).progress, status.goal);
            }
            run_close(&run);
        }
    }
}
