/* Nothing is lost: to many writers at once, to a kill at any step, or to a full disk. */
#include "check.h"
#include "fixtures.h"
#include "scratch.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/ptrace.h>
#endif

#include "engine/replay.h"
#include "store/arcade/arcade.h"
#include "store/arcade/quota.h"
#include "store/records.h"
#include "store/save_writer.h"
#include "store/scores/score_loader.h"

static const atomic_bool never_cancelled;

typedef struct {
    Path folder;
    Account account;
    const Game *game;
    Leaderboard leaderboard;
} Fixture;

static void fixture_open(Fixture *fixture)
{
    *fixture = (Fixture){.folder = scratch_make(), .game = test_game("layers")};
    fixture->account.data = path_of("%s/data", fixture->folder.text);
    fixture->account.scores = fixture->folder;
    account_user_name(geteuid(), fixture->account.id);
    fixture->leaderboard = (Leaderboard){fixture->game, .today = clock_today()};
    memcpy(fixture->leaderboard.category.id, four_corners().category, CATEGORY_ID_SIZE);
}

/* Starts "Four corners", and wastes so many moves, two at a time. */
static void begin(const Fixture *fixture, SaveWriter *writer, Run *run, int wasted)
{
    Card card = four_corners();
    Error error;
    SeedOrigin seed_origin = seed_origin_derive(SEED_RANKED, fixture->account.id, clock_today(), 1);
    CHECK(run_open(run, fixture->game->rules, &seed_origin, span_of(card.setup), &error));
    for (int i = 0; i < wasted; i += 2)
        test_play(run, "P2 D U P1 D U");
    save_writer_init(writer, &fixture->account);
    save_writer_begin(writer, run);
}

static void finish(SaveWriter *writer, Run *run)
{
    test_play(run, "P2 L6");
    save_writer_finish(writer, run);
    save_writer_release(writer);
    run_close(run);
}

/* Verifies every row. Without `shared`, the rows are the history. */
static int verified_rows(const Fixture *fixture, bool shared, int *best)
{
    Account account = fixture->account;
    ScoreRows scores;
    Error error;
    if (!shared)
        account.scores.text[0] = '\0';
    CHECK(scores_list(&account, &fixture->leaderboard, &never_cancelled, &scores, &error));
    for (int i = 0; i < scores.count; i++)
        scores_verify(&account, &fixture->leaderboard, &never_cancelled, &scores.rows[i], NULL);
    int count = score_rows_sort(&scores, fixture->game->rules);
    CHECK_INT(count, scores.count);
    *best = count ? scores.rows[0].info.score : -1;
    score_rows_free(&scores);
    return count;
}

static Record stored_record(const Fixture *fixture)
{
    Records records;
    Error error;
    CHECK_INT(records_load(&fixture->account, &records, &error), RECORDS_OK);
    Record record = records_find(&records, fixture->game->rules, fixture->leaderboard.category.id);
    records_free(&records);
    return record;
}

/* The move count of the save that would be resumed, or -1. */
static int resumable(const Fixture *fixture)
{
    static SaveWriter writer;
    Run run;
    FileError failure = {0};
    save_writer_init(&writer, &fixture->account);
    bool found = save_writer_resume(&writer, fixture->game, ANY_SLOT, &run, &failure);
    CHECK(!failure.failed);
    if (!found)
        return -1;
    /* Or NFS would refuse the lock. */
    CHECK_INT(fcntl(writer.background.save.lock, F_GETFL) & O_ACCMODE, O_RDWR);
    int moves = run_status(&run).score;
    run_close(&run);
    CHECK(save_writer_close(&writer, &failure));
    return moves;
}

static void join(pid_t child)
{
    int status;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
}

TEST(store_keeps_every_run_of_fifty_writers_at_once)
{
    static Fixture fixture;
    static SaveWriter writer;
    pid_t children[50];
    fixture_open(&fixture);
    for (int i = 0; i < COUNT(children); i++) {
        Run run;
        begin(&fixture, &writer, &run, 2 * ((i + 25) % 50));
        if ((children[i] = fork()) == 0) {
            finish(&writer, &run);
            _exit(writer.background.failure.failed);
        }
        run_close(&run);
    }
    for (int i = 0; i < COUNT(children); i++)
        join(children[i]);
    int best;
    CHECK(stored_record(&fixture).plays == 50 && stored_record(&fixture).best == 1);
    CHECK(verified_rows(&fixture, false, &best) == 50 && best == 1);
    CHECK(verified_rows(&fixture, true, &best) == 1 && best == 1);
    scratch_remove(&fixture.folder);
}

TEST(store_takes_a_save_from_a_window_that_does_not_answer)
{
    static Fixture fixture;
    static SaveWriter writer;
    Run run;
    fixture_open(&fixture);
    begin(&fixture, &writer, &run, 4);
    save_writer_save(&writer, &run);
    save_writer_flush(&writer);
    CHECK(!save_writer_is_taken(&writer));
    CHECK_INT(resumable(&fixture), 4);
    CHECK(save_writer_is_taken(&writer));
    test_play(&run, "P2 D U");
    save_writer_save(&writer, &run);
    save_writer_release(&writer);
    CHECK_INT(resumable(&fixture), 4);
    run_close(&run);
    scratch_remove(&fixture.folder);
}

static bool write_slowly(const char *path, size_t size, const void *arg, Error *error)
{
    (void)path, (void)size, (void)arg, (void)error;
    poll(NULL, 0, 800);
    return true;
}

TEST(store_takes_over_every_move_from_a_window_whose_disk_is_slow)
{
    static Fixture fixture;
    static SaveWriter writer;
    Run run;
    fixture_open(&fixture);
    begin(&fixture, &writer, &run, 2);
    save_writer_save(&writer, &run);
    save_writer_flush(&writer);
    save_writer_update(&writer, 0, &(FileError){0});
    pid_t child = fork();
    if (child == 0) {
        close(writer.background.save.lock);
        _exit(resumable(&fixture) != 4);
    }
    CHECK_INT(poll(&(struct pollfd){writer.takeover.fd, POLLIN}, 1, 10000), 1);
    test_play(&run, "P2 D U P1 D U");
    file_set_write_check(write_slowly, NULL);
    save_writer_save(&writer, &run);
    save_writer_release(&writer);
    file_set_write_check(NULL, NULL);
    join(child);
    run_close(&run);
    scratch_remove(&fixture.folder);
}

TEST(store_writes_a_save_again_that_was_deleted_during_play)
{
    static Fixture fixture;
    static SaveWriter writer;
    Run run;
    fixture_open(&fixture);
    begin(&fixture, &writer, &run, 4);
    save_writer_save(&writer, &run);
    save_writer_flush(&writer);
    CHECK(unlink(writer.background.save.path.text) == 0 && !save_writer_is_taken(&writer));
    save_writer_save(&writer, &run);
    save_writer_release(&writer);
    CHECK_INT(resumable(&fixture), 4);
    run_close(&run);
    scratch_remove(&fixture.folder);
}

/* The moves in the words that end before `end`, counted in the text. */
static int whole_moves(const char *text, const char *end)
{
    int count = 0;
    for (const char *at = strstr(text, "moves:"); at < end; at++)
        count += *at >= 'A' && *at <= 'Z' && at + strcspn(at, " \n") < end;
    return count;
}

TEST(store_salvages_each_move_before_any_damage_to_a_save)
{
    const Rules *games[] = {test_game("layers")->rules, NULL};
    Run run, salvaged;
    test_open(&run, games[0], 0, four_corners().setup);
    for (int i = 0; i < 4; i++)
        test_play(&run, "P2 W1234 L2 W56 R2 P1 D U");
    char *text = replay_text(&run, true);
    for (char *at = strstr(text, "\nmoves:"); *at; at++) {
        int expected = whole_moves(text, at);
        char byte = *at;
        for (int kind = 0; kind < 3; kind++) { /* cut short, zeroed or spoilt */
            *at = kind == 2 ? '\377' : '\0';
            bool opened =
                replay_salvage((Span){text, kind ? at + 1 + strlen(at + 1) : at}, games, &salvaged);
            CHECK_INT(opened ? salvaged.count : 0, expected);
            for (int i = 0; opened && i < expected; i++)
                CHECK(salvaged.moves[i].verb == run.moves[i].verb &&
                      salvaged.moves[i].value == run.moves[i].value);
            if (opened)
                run_close(&salvaged);
        }
        *at = byte;
    }
    free(text);
    run_close(&run);
}

TEST(store_leaves_a_damaged_save_alone_until_a_copy_is_kept)
{
    static Fixture fixture;
    static SaveWriter writer;
    Run run;
    FileError failure = {0};
    fixture_open(&fixture);
    begin(&fixture, &writer, &run, 4);
    char *text = replay_text(&run, true);
    run_close(&run);
    Span damaged = {text, strstr(text, " P ")};
    CHECK(file_write(writer.background.save.path.text, damaged, PRIVATE_MODE, &failure.error));
    file_set_write_check(refuse_write, ".damaged");
    SaveState state = save_writer_resume(&writer, fixture.game, ANY_SLOT, &run, &failure);
    file_set_write_check(NULL, NULL);
    CHECK(state == SAVE_NOT_OPENED && failure.failed);
    CHECK_INT(save_writer_resume(&writer, fixture.game, ANY_SLOT, &run, &failure), SAVE_RECOVERED);
    CHECK(save_writer_close(&writer, &failure));
    CHECK_INT(resumable(&fixture), 1);
    free(text);
    run_close(&run);
    scratch_remove(&fixture.folder);
}

/* Leaves a finished run of 7 moves, and then a save at 2 moves open in the writer. */
static void prepare_earlier_data(Fixture *fixture, SaveWriter *writer, Run *run)
{
    fixture_open(fixture);
    begin(fixture, writer, run, 6);
    finish(writer, run);
    begin(fixture, writer, run, 2);
    save_writer_save(writer, run);
    save_writer_flush(writer);
    test_play(run, "P2 D U P1 D U");
}

static void save_and_finish(SaveWriter *writer, Run *run)
{
    save_writer_save(writer, run);
    finish(writer, run);
}

TEST(store_leaves_earlier_data_whole_when_the_disk_is_full)
{
    static Fixture fixture;
    static SaveWriter writer;
    Run run;
    prepare_earlier_data(&fixture, &writer, &run);
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, 40});
        save_and_finish(&writer, &run);
        _exit(!writer.background.failure.failed);
    }
    join(child);
    save_writer_release(&writer);
    run_close(&run);
    int best;
    CHECK_INT(resumable(&fixture), 2);
    CHECK(stored_record(&fixture).plays == 1 && verified_rows(&fixture, true, &best) == 1 &&
          best == 7);
    scratch_remove(&fixture.folder);
}

static atomic_bool disk_ready;

static bool await_disk(const char *path, size_t size, const void *arg, Error *error)
{
    (void)path, (void)size, (void)arg, (void)error;
    for (int i = 0; i < 5000 && !disk_ready; i++)
        usleep(1000);
    return true;
}

TEST(store_does_not_make_play_wait_for_a_slow_disk)
{
    static Fixture fixture;
    static SaveWriter writer;
    Run run;
    fixture_open(&fixture);
    begin(&fixture, &writer, &run, 0);
    file_set_write_check(await_disk, NULL);
    for (int i = 0; i < 3; i++) {
        test_play(&run, "P2 D U P1 D U");
        save_writer_save(&writer, &run);
    }
    bool waited = access(fixture.account.data.text, F_OK) == 0;
    disk_ready = true;
    save_writer_release(&writer);
    file_set_write_check(NULL, NULL);
    CHECK(!waited);
    CHECK_INT(resumable(&fixture), 6);
    run_close(&run);
    scratch_remove(&fixture.folder);
}

TEST(store_tries_a_failed_write_again_on_leaving)
{
    static Fixture fixture;
    static SaveWriter writer;
    for (int finished = 0; finished < 2; finished++) {
        Run run;
        FileError failure = {0};
        fixture_open(&fixture);
        begin(&fixture, &writer, &run, 2);
        test_play(&run, finished ? "P2 L6" : "P2 D U");
        file_set_write_check(refuse_write, "/");
        (finished ? save_writer_finish : save_writer_save)(&writer, &run);
        save_writer_flush(&writer);
        file_set_write_check(NULL, NULL);
        save_writer_update(&writer, 0, &failure);
        CHECK(failure.failed && save_writer_close(&writer, &failure));
        CHECK_INT(resumable(&fixture), finished ? -1 : 3);
        CHECK_INT(stored_record(&fixture).plays, finished);
        run_close(&run);
        scratch_remove(&fixture.folder);
    }
}

TEST(store_keeps_an_entry_under_older_rules_until_a_run_beats_it)
{
    static Fixture fixture;
    static SaveWriter writer;
    static const int wasted[] = {2, 4, 0}, expected[] = {3, 3, 1};
    fixture_open(&fixture);
    Rules rules = *fixture.game->rules;
    Game game = {.rules = &rules};
    fixture.leaderboard.game = &game;
    for (int i = 0; i < COUNT(wasted); i++) {
        Run run;
        int best;
        begin(&fixture, &writer, &run, wasted[i]);
        run.rules = &rules;
        finish(&writer, &run);
        rules.version++;
        CHECK(verified_rows(&fixture, true, &best) == 1 && best == expected[i]);
    }
    scratch_remove(&fixture.folder);
}

static int leave_temp_file(const Path *path, time_t age)
{
    int fd = open(path->text, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    struct timeval then = {time(NULL) - age, 0};
    CHECK(fd >= 0 && utimes(path->text, (struct timeval[]){then, then}) == 0);
    return fd;
}

TEST(store_removes_only_the_temporary_files_of_dead_writers)
{
    Path folder = scratch_make(), dead = path_of("%s/.evenodd-temp-dead", folder.text),
         old = path_of("%s/.evenodd-draft-dead", folder.text),
         held = path_of("%s/.evenodd-temp-held", folder.text),
         other = path_of("%s/.draft-of-a-letter", folder.text);
    Error error;
    close(leave_temp_file(&dead, 60));
    close(leave_temp_file(&old, 60));
    close(leave_temp_file(&other, 60));
    int writer_fd = leave_temp_file(&held, 60);
    CHECK(flock(writer_fd, LOCK_EX) == 0);
    CHECK(file_write(path_of("%s/any", folder.text).text, span_of("text"), S_IRUSR, &error));
    CHECK(access(dead.text, F_OK) != 0 && access(old.text, F_OK) != 0);
    CHECK(access(held.text, F_OK) == 0 && access(other.text, F_OK) == 0);
    close(writer_fd);
    scratch_remove(&folder);
}

static Step step_slowly(void *state, Move move)
{
    if (move.verb == MOVE_WAIT)
        usleep((useconds_t)move.value / 5);
    return test_game("layers")->rules->step(state, move);
}

TEST(store_verifies_quick_rows_while_a_slow_one_waits)
{
    static Fixture fixture;
    static SaveWriter writer;
    static ScoreLoader loader;
    fixture_open(&fixture);
    fixture.account.scores.text[0] = '\0';
    for (int wasted = 0; wasted <= 4; wasted += 2) {
        Run run;
        begin(&fixture, &writer, &run, wasted);
        if (wasted == 0)
            test_play(&run, "W100000000");
        finish(&writer, &run);
    }
    Rules rules = *fixture.game->rules;
    Game game = {.rules = &rules};
    rules.step = step_slowly;
    fixture.leaderboard.game = &game;

    score_loader_open(&loader, &fixture.account, &fixture.leaderboard);
    while (score_loader_advance(&loader, 0, 3, true) &&
           (loader.count < 3 || !loader.scores.rows[1].validity || !loader.scores.rows[2].validity))
        usleep(1000);
    const ScoreRow *rows = loader.scores.rows;
    bool as_expected = loader.count == 3 && rows[0].validity == ROW_UNCHECKED &&
                       rows[1].validity == ROW_VALID && rows[2].validity == ROW_VALID;
    score_loader_close(&loader);
    score_loader_wait_for_closed();
    CHECK(as_expected);
    scratch_remove(&fixture.folder);
}

TEST(store_gives_the_new_daily_to_a_try_after_midnight)
{
    App *app = app_open(all_games, &level_editor, &(Account){.id = "ada"}, &(Overrides){0}, 0);
    const Game *game = test_game("jump");
    int today = clock_today();
    SeedOrigin seed_origin = seed_origin_derive(SEED_DAILY, "ada", today - 1, 5);
    Run old, run;
    Error error;
    FileError failure;
    CHECK(run_open(&old, game->rules, &seed_origin, span_of(game->daily_setup), &error));
    launch_again(app, &old, false, &run);
    run_close(&old);
    CHECK(run.seed_origin.day >= today && run.seed_origin.attempt == 1 &&
          seed_origin_is_genuine(&run.seed_origin));
    run_close(&run);
    app_close(app, &failure);
}

TEST(store_ranks_runs_again_once_a_fast_clock_is_put_right)
{
    App *app = app_open(all_games, &level_editor, &(Account){.id = "ada"}, &(Overrides){0}, 0);
    SeedOrigin misdated = seed_origin_derive(SEED_RANKED, "ada", clock_today() + 3650, 7);
    FileError failure;
    records_add(&app->records, &misdated, NULL);
    SeedOrigin first = launch_next_seed(app);
    records_add(&app->records, &first, NULL);
    SeedOrigin second = launch_next_seed(app);
    CHECK(seed_origin_is_genuine(&first) && seed_origin_is_genuine(&second) &&
          first.seed != second.seed);
    app_close(app, &failure);
}

TEST(store_lets_no_run_under_a_future_date_block_todays)
{
    static Fixture fixture;
    static SaveWriter writer;
    Run run;
    fixture_open(&fixture);
    int today = clock_today(), best;
    for (int ahead = 3650; ahead >= 0; ahead -= 3650) {
        for (SeedKind kind = SEED_RANKED; kind <= SEED_DAILY; kind++) {
            begin(&fixture, &writer, &run, ahead ? 0 : 2);
            run.seed_origin = seed_origin_derive(kind, fixture.account.id, today + ahead, 1);
            finish(&writer, &run);
        }
    }
    fixture.leaderboard.today = today;
    for (fixture.leaderboard.scope = 0; fixture.leaderboard.scope < SCOPE_COUNT;
         fixture.leaderboard.scope++)
        CHECK(verified_rows(&fixture, true, &best) == 1 && best == 3);
    Records records;
    Error error;
    CHECK_INT(records_load(&fixture.account, &records, &error), RECORDS_OK);
    CHECK(daily_find(&records.daily, today, fixture.game->rules));
    records_free(&records);
    scratch_remove(&fixture.folder);
}

TEST(store_gives_up_no_replay_for_a_write_that_cannot_fit)
{
    static Fixture fixture;
    static char bulk[40 << 10];
    Error error;
    fixture_open(&fixture);
    Path level = account_path(&fixture.account.data, "big.level");
    Path replay = account_path(&fixture.account.data, "replays/old.replay");
    Path save = account_path(&fixture.account.data, "new.save");
    Quota quota = {&fixture.account, 64 << 10};
    CHECK(file_write(level.text, (Span){bulk, bulk + sizeof bulk}, S_IRWXU, &error));
    CHECK(file_write(replay.text, span_of("short"), S_IRWXU, &error));
    CHECK(!quota_allows_write(save.text, 30 << 10, &quota, &error) &&
          access(replay.text, F_OK) == 0);
    CHECK(quota_allows_write(save.text, 15 << 10, &quota, &error) &&
          access(replay.text, F_OK) != 0);
    scratch_remove(&fixture.folder);
}

#ifdef __linux__

/* A socket stands for any file that will not open: permissions would not stop root. */
TEST(store_reports_a_save_that_cannot_be_opened)
{
    static Fixture fixture;
    static SaveWriter writer;
    Run run;
    FileError failure = {0};
    fixture_open(&fixture);
    Path path = account_path(&fixture.account.data, "saves/layers-0-0.save");
    CHECK(file_make_parents(path.text, S_IRWXU, &failure.error));
    CHECK(mknod(path.text, S_IFSOCK | S_IRWXU, 0) == 0);
    save_writer_init(&writer, &fixture.account);
    CHECK(!save_writer_resume(&writer, fixture.game, ANY_SLOT, &run, &failure));
    CHECK_TEXT(failure.path.text, path.text);
    scratch_remove(&fixture.folder);
}

/* Lets a traced child's threads make so many system calls, and kills it. False if it finished. */
static bool kill_after(pid_t child, int calls)
{
    int status;
    CHECK(waitpid(child, &status, 0) == child && WIFSTOPPED(status));
    ptrace(PTRACE_SETOPTIONS, child, NULL, (long)PTRACE_O_TRACECLONE);
    pid_t thread = child;
    for (int stops = 0; thread != child || WIFSTOPPED(status);
         thread = waitpid(-1, &status, __WALL)) {
        if (stops++ == 2 * calls)
            kill(child, SIGKILL);
        ptrace(PTRACE_SYSCALL, thread, NULL, NULL);
    }
    return WIFSIGNALED(status);
}

TEST(store_survives_a_kill_at_each_system_call)
{
    static Fixture fixture;
    static SaveWriter writer;
    int outcomes[3] = {0};
    for (int calls = 0, killed = 1; killed; calls++) {
        Run run;
        prepare_earlier_data(&fixture, &writer, &run);
        pid_t child = fork();
        if (child == 0) {
            ptrace(PTRACE_TRACEME, 0, NULL, NULL);
            raise(SIGSTOP);
            save_and_finish(&writer, &run);
            _exit(0);
        }
        killed = kill_after(child, calls);
        save_writer_release(&writer);
        run_close(&run);

        int best, own_best, saved = resumable(&fixture), plays = stored_record(&fixture).plays;
        CHECK(verified_rows(&fixture, true, &best) == 1 && (best == 7 || best == 5));
        int replays = verified_rows(&fixture, false, &own_best);
        CHECK(plays >= replays && replays >= 1);
        CHECK(saved == 2 || saved == 4 ||
              (plays == 2 && replays == 2 && best == 5 && own_best == 5));
        outcomes[saved == 2 ? 0 : saved == 4 ? 1 : 2]++;
        scratch_remove(&fixture.folder);
    }
    CHECK(outcomes[0] > 3 && outcomes[1] > 3 && outcomes[2] > 0);
}

#endif
