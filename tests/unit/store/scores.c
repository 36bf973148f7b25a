/* Which entries a leaderboard shows, and how many replays are played to find out. */
#include "check.h"
#include "fixtures.h"
#include "scratch.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/assets.h"
#include "engine/replay.h"
#include "store/scores/score_loader.h"
#include "store/scores/score_submit.h"
#include "store/scores/verify_cache.h"

enum { NO_ROW = -1, PLAYABLE_MOVES = 100000 };

static atomic_int replays_played;

static Path folder;
static Account me;
static Card level;
static Leaderboard leaderboard;

static bool start_counted(void *state, uint64_t seed, int version, Error *error)
{
    replays_played++;
    return layers_game.rules->start(state, seed, version, error);
}

static void set_up(void)
{
    static Rules rules;
    static const Game counted = {.rules = &rules};
    rules = *layers_game.rules;
    rules.start = start_counted;
    folder = scratch_make();
    me = (Account){.data = path_of("%s/data", folder.text),
                   .scores = path_of("%s/scores", folder.text),
                   .verify_cache = path_of("%s/verdicts", folder.text)};
    CHECK(mkdir(me.scores.text, S_IRWXU) == 0);
    account_user_name(geteuid(), me.name);
    memcpy(me.id, me.name, sizeof me.name);
    level = four_corners();
    leaderboard = (Leaderboard){&counted, .today = clock_today()};
    memcpy(leaderboard.category.id, level.category, CATEGORY_ID_SIZE);
}

/* Wins "Four corners" in an odd number of moves, after `idle` moves that do not count. */
static void win_after(const Account *account, SeedOrigin seed_origin, int moves, int idle)
{
    Run run;
    Error error;
    FileError failure = {0};
    CHECK(run_open(&run, leaderboard.game->rules, &seed_origin, span_of(level.setup), &error));
    for (int i = 0; i < idle; i += 2)
        test_play(&run, "P1 P2");
    for (int i = 1; i < moves; i += 2)
        test_play(&run, "P2 D U P1 D U");
    test_play(&run, "P2 L6");
    Result result = run_result(&run);
    char *text = replay_text(&run, false);
    replays_played = 0;
    score_submit(account, &seed_origin, &result, text, &failure);
    free(text);
    run_close(&run);
    CHECK(!failure.failed);
}

static void win_as(const char *player, int moves)
{
    win_after(&me, seed_origin_derive(SEED_RANKED, player, leaderboard.today, 1), moves, 0);
}

static ScoreRow top;

/* The best score on the leaderboard as `reader` sees it. Sets `top`, and counts the replays afresh.
 */
static int best_seen_by(const Account *reader)
{
    ScoreLoader loader = {0};
    replays_played = 0;
    score_loader_open(&loader, reader, &leaderboard);
    while (score_loader_advance(&loader, 0, 0, true))
        usleep(100);
    int count = loader.count;
    top = count ? loader.scores.rows[0] : (ScoreRow){.info.score = NO_ROW};
    score_loader_close(&loader);
    score_loader_wait_for_closed();
    CHECK(count == 0 || (count == 1 && top.validity == ROW_VALID));
    return top.info.score;
}

static Path entry_of(const Account *account)
{
    PlayerFolders own;
    Path path;
    Error error;
    CHECK(player_folders_find_own(account, &own, &error) &&
          player_folders_make_own(account, &own, &path, &error));
    player_folders_free(&own);
    return account_path(
        &path, "%s",
        leaderboard_file_name(&leaderboard, leaderboard.scope == SCOPE_DAILY, ".replay").text);
}

/* Writes a new file, with the first `old` replaced by `times` of `new`. */
static void replace_in(Path path, const char *old, const char *new, int times)
{
    FileData before, after;
    Error error;
    CHECK(file_read(path.text, REPLAY_SIZE_MAX, &before, &error));
    const char *at = strstr(before.bytes, old);
    CHECK(at);
    FILE *out = mem_stream(&after.bytes, &after.length);
    fprintf(out, "%.*s", (int)(at - before.bytes), before.bytes);
    for (int i = 0; i < times; i++)
        fputs(new, out);
    fputs(at + strlen(old), out);
    fclose(out);
    CHECK(file_write(path.text, file_data_span(after), 0644, &error));
    free(before.bytes);
    free(after.bytes);
}

static void touch(Path path)
{
    replace_in(path, "", "", 0);
}

static Account guest(const char *id)
{
    Account account = me;
    Error error;
    account.guest = true;
    snprintf(account.id, sizeof account.id, "%s", id);
    CHECK(file_write(account_path(&me.scores, "%s/name", id).text, span_of("name: first\n"), 0600,
                     &error));
    return account;
}

TEST(scores_keep_rows_played_under_a_former_name_or_during_a_failed_look_up)
{
    char numbered[PLAYER_NAME_SIZE];
    snprintf(numbered, sizeof numbered, "uid%lu", (unsigned long)geteuid());
    const char *names[] = {"a-former-name", numbered};
    for (int i = 0; i < COUNT(names); i++) {
        set_up();
        win_as(names[i], 3);
        CHECK_INT(best_seen_by(&me), 3);
        CHECK_TEXT(top.name, me.name);
        scratch_remove(&folder);
    }
}

TEST(scores_leave_off_a_run_of_another_user_and_let_it_block_nothing)
{
    const char *names[] = {geteuid() ? "root" : "nobody", "uid4000000000"};
    for (int i = 0; i < COUNT(names); i++) {
        set_up();
        win_as(names[i], 1);
        CHECK_INT(best_seen_by(&me), NO_ROW);
        win_as(me.id, 5);
        CHECK_INT(best_seen_by(&me), 5);
        scratch_remove(&folder);
    }
}

TEST(scores_give_a_run_under_a_former_name_to_the_older_file)
{
    ReplayInfo info = {3, 20000, 1, SEED_RANKED, "former"};
    ScoreRow rows[] = {{"a", .player = 1, .changed = 9, .info = info, .former_name = true},
                       {"b", .player = 2, .changed = 8, .info = info, .former_name = true}};
    ScoreRows scores = {rows, COUNT(rows)};
    CHECK(score_rows_sort(&scores, layers_game.rules) == 1 && rows[0].player == 2);
    rows[0].validity = ROW_INVALID;
    CHECK(score_rows_sort(&scores, layers_game.rules) == 1 && rows[0].player == 1);
}

TEST(scores_show_the_current_name_and_cache_no_failed_look_up)
{
    set_up();
    Account ada = guest("ada"), reader = guest("reader");
    Path name = account_path(&me.scores, "ada/name");
    win_after(&ada, seed_origin_derive(SEED_RANKED, "ada", leaderboard.today, 1), 3, 0);
    replace_in(name, "name:", "gone:", 1);
    CHECK_INT(best_seen_by(&reader), NO_ROW);
    replace_in(name, "gone:", "name:", 1);
    CHECK(best_seen_by(&reader) == 3 && replays_played == 1);
    replace_in(name, "first", "second", 1);
    CHECK(best_seen_by(&reader) == 3 && replays_played == 0);
    CHECK_TEXT(top.name, "second");
    scratch_remove(&folder);
}

TEST(scores_let_no_damaged_own_entry_block_a_valid_one)
{
    const char *damage[][2] = {{"format: 1", "format: 9"},
                               {"rules: 1", "rules: 9"},
                               {"format", "\x01\x02"},
                               {"date: 2", "date: x"},
                               {"score: 3", ""},
                               {"score: 3", "score: 1"},
                               {"L6", "L5"},
                               {"moves: ", "moves: H "},
                               {"seed: ", "seed: 1 #"}};
    for (int i = 0; i <= COUNT(damage); i++) {
        set_up();
        win_as(me.id, 3);
        Path entry = entry_of(&me);
        if (i < COUNT(damage))
            replace_in(entry, damage[i][0], damage[i][1], 1);
        else
            CHECK(unlink(entry.text) == 0 && mkdir(entry.text, S_IRWXU) == 0);
        CHECK_INT(best_seen_by(&me), NO_ROW);
        win_as(me.id, 5);
        CHECK_INT(best_seen_by(&me), 5);
        scratch_remove(&folder);
    }
}

TEST(scores_play_an_own_entry_once_however_many_runs_fall_short)
{
    set_up();
    win_as(me.id, 3);
    win_as(me.id, 5);
    CHECK_INT(replays_played, 2); /* all-time and today */
    win_as(me.id, 3);
    CHECK_INT(replays_played, 0);
    scratch_remove(&folder);
}

TEST(scores_keep_yesterdays_daily_beside_todays)
{
    set_up();
    int today = leaderboard.today;
    leaderboard.scope = SCOPE_DAILY;
    win_after(&me, seed_origin_derive(SEED_DAILY, me.id, today - 1, 1), 7, 0);
    win_after(&me, seed_origin_derive(SEED_DAILY, me.id, today, 1), 5, 0);
    win_after(&me, seed_origin_derive(SEED_DAILY, me.id, today - 1, 2), 3, 0);
    win_after(&me, seed_origin_derive(SEED_DAILY, me.id, today - 2, 1), 1, 0);
    CHECK_INT(best_seen_by(&me), 5);
    leaderboard.today--;
    CHECK_INT(best_seen_by(&me), 3);

    Path entry = entry_of(&me);
    int stem = (int)(strlen(entry.text) - strlen(".mon.daily.replay"));
    CHECK(rename(entry.text, path_of("%.*s.daily.replay", stem, entry.text).text) == 0);
    CHECK_INT(best_seen_by(&me), 3);
    win_after(&me, seed_origin_derive(SEED_DAILY, me.id, today - 1, 3), 1, 0);
    CHECK_INT(best_seen_by(&me), 1);
    scratch_remove(&folder);
}

TEST(scores_trust_no_cache_of_another_build)
{
    set_up();
    win_as(me.id, 3);
    CHECK(best_seen_by(&me) == 3 && replays_played == 1);
    CHECK(best_seen_by(&me) == 3 && replays_played == 0);
    Path cache = account_path(&me.verify_cache, "layers.1.%s.all-time", leaderboard.category.id);
    replace_in(cache, " 0\n", " 1\n", 1);
    CHECK_INT(best_seen_by(&me), NO_ROW);
    replace_in(cache, build_checksum, "1-1", 1);
    CHECK(best_seen_by(&me) == 3 && replays_played == 1);
    scratch_remove(&folder);
}

TEST(scores_play_an_invalid_entry_once_and_an_overlong_one_never)
{
    set_up();
    win_as(me.id, 3);
    replace_in(entry_of(&me), "score: 3", "score: 1", 1);
    CHECK(best_seen_by(&me) == NO_ROW && replays_played == 1);
    touch(entry_of(&me));
    CHECK(best_seen_by(&me) == NO_ROW && replays_played == 0);
    replace_in(entry_of(&me), " P2", " P1 P2", RUN_MOVES_MAX / 2 - 10);
    CHECK(best_seen_by(&me) == NO_ROW && replays_played == 0);
    scratch_remove(&folder);
}

/* The validity of the one entry, as found by a reader of many leaderboards who does not own it. */
static Validity validity_in_passing(const Account *reader)
{
    static const atomic_bool never;
    ScoreRows scores;
    replays_played = 0;
    CHECK(scores_list(reader, &leaderboard, &never, &scores, &(Error){0}) && scores.count == 1);
    scores.rows->mine = false;
    scores_verify_best(reader, &leaderboard, &never, &scores, INT_MAX);
    top = *scores.rows;
    CHECK(score_rows_any_deferred(&scores) == (top.validity == ROW_DEFERRED));
    score_rows_free(&scores);
    return top.validity;
}

TEST(scores_defer_what_is_over_one_players_budget_until_its_leaderboard_is_opened)
{
    set_up();
    SeedOrigin seed_origin = seed_origin_derive(SEED_RANKED, me.id, leaderboard.today, 1);
    win_after(&me, seed_origin, 5, PLAYABLE_MOVES);
    for (int i = 0; i < 4; i++) {
        replace_in(entry_of(&me), "score", "\nscore", 1);
        CHECK_INT(validity_in_passing(&me), i < 2 ? ROW_VALID : ROW_DEFERRED);
        CHECK_INT(replays_played, i < 2);
    }
    CHECK_INT(best_seen_by(&me), 5);
    CHECK(validity_in_passing(&me) == ROW_VALID && replays_played == 0);

    /* Neither a short entry nor the next day is affected. */
    win_after(&me, seed_origin, 3, 0);
    CHECK_INT(validity_in_passing(&me), ROW_VALID);
    win_after(&me, seed_origin, 1, PLAYABLE_MOVES);
    CHECK_INT(validity_in_passing(&me), ROW_DEFERRED);
    test_set_time(leaderboard.today + 1, 0);
    CHECK_INT(validity_in_passing(&me), ROW_VALID);
    scratch_remove(&folder);
}

/* Submits a long entry, and has it changed and read often enough to spend a budget. */
static Validity validity_after_changes(const Account *player, const Account *reader, Scope scope)
{
    leaderboard.scope = scope;
    SeedKind kind = scope == SCOPE_DAILY ? SEED_DAILY : SEED_RANKED;
    win_after(player, seed_origin_derive(kind, player->id, leaderboard.today, 1), 5,
              PLAYABLE_MOVES);
    for (int i = 0; i < 2; i++) {
        CHECK_INT(validity_in_passing(reader), ROW_VALID);
        replace_in(entry_of(player), "score", "\nscore", 1);
    }
    return validity_in_passing(reader);
}

TEST(scores_give_dailies_a_budget_of_their_own_and_never_defer_a_guest)
{
    set_up();
    CHECK_INT(validity_after_changes(&me, &me, SCOPE_ALL_TIME), ROW_DEFERRED);
    CHECK_INT(validity_after_changes(&me, &me, SCOPE_DAILY), ROW_DEFERRED);
    scratch_remove(&folder);
    set_up();
    Account ada = guest("ada"), reader = guest("reader");
    CHECK_INT(validity_after_changes(&ada, &reader, SCOPE_ALL_TIME), ROW_VALID);
    scratch_remove(&folder);
}

TEST(scores_list_each_guest_of_a_crowd_once)
{
    enum { GUESTS = 101 };
    static const atomic_bool never_cancelled;
    set_up();
    Account account;
    for (int i = 0; i < GUESTS; i++) {
        account = guest(path_of("guest%d", i).text);
        win_after(&account, seed_origin_derive(SEED_RANKED, account.id, leaderboard.today, 1),
                  1 + 2 * i, 0);
    }
    ScoreRows scores;
    CHECK(scores_list(&account, &leaderboard, &never_cancelled, &scores, &(Error){0}));
    CHECK_INT(scores.count, GUESTS);
    CHECK_INT(score_rows_sort(&scores, leaderboard.game->rules), GUESTS);
    for (int i = 0; i < GUESTS; i++)
        CHECK_INT(scores.rows[i].info.score, 1 + 2 * i);
    score_rows_free(&scores);
    scratch_remove(&folder);
}

TEST(scores_keep_an_entry_when_a_better_run_is_too_long_to_verify)
{
    set_up();
    win_as(me.id, 5);
    win_after(&me, seed_origin_derive(SEED_RANKED, me.id, leaderboard.today, 2), 3, 150000);
    CHECK_INT(best_seen_by(&me), 5);
    scratch_remove(&folder);
}

TEST(scores_find_the_best_of_a_long_history_in_little_memory)
{
    static const atomic_bool never;
    enum { RUNS = 41, WANTED = 3 };
    set_up();
    me.scores = (Path){0};
    char date[DATE_SIZE];
    date_format(date, leaderboard.today);
    for (int i = 0; i < RUNS; i++) {
        Path text = path_of("format: 1\nrules: 1\nrun: ranked\nplayer: me\ndate: %s\n"
                            "attempt: 1\nscore: %d\n",
                            date, 1 + i * 17 % RUNS);
        Path path = account_path(&me.data, "replays/layers/%s/%d.replay", level.category, i);
        CHECK(file_write(path.text, span_of(text.text), PRIVATE_MODE, &(Error){0}));
    }
    ScoreRows scores;
    scores_list_best_own(&me, &leaderboard, &never, &scores, WANTED);
    CHECK(score_rows_sort(&scores, leaderboard.game->rules) >= WANTED && scores.capacity < RUNS);
    for (int i = 0; i < WANTED; i++)
        CHECK_INT(scores.rows[i].info.score, 1 + i);
    score_rows_free(&scores);
    scratch_remove(&folder);
}

static atomic_bool writing, may_write;

static bool hold_write(const char *path, size_t size, const void *arg, Error *error)
{
    (void)path, (void)size, (void)arg, (void)error;
    writing = true;
    for (int i = 0; i < 10000 && !may_write; i++)
        usleep(1000);
    writing = false;
    return true;
}

TEST(scores_close_a_loader_without_waiting_for_the_disk)
{
    ScoreLoader loader = {0};
    set_up();
    win_as(me.id, 3);
    file_set_write_check(hold_write, NULL);
    score_loader_open(&loader, &me, &leaderboard);
    while (!writing && score_loader_advance(&loader, 0, 1, true))
        usleep(100);
    score_loader_close(&loader);
    bool returned_early = writing;
    may_write = true;
    score_loader_wait_for_closed();
    file_set_write_check(NULL, NULL);
    CHECK(returned_early);
    CHECK(best_seen_by(&me) == 3 && replays_played == 0);
    scratch_remove(&folder);
}
