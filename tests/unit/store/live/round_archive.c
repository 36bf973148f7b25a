/* From a round's journal to its replay and the arena's leaderboard. */
#include "../fixtures.h"
#include "check.h"
#include "scratch.h"
#include "tally.h"

#include <sys/file.h>
#include <time.h>

#include "store/arcade/admission.h"
#include "store/arcade/arcade.h"
#include "store/arcade/quota.h"
#include "store/live/round.h"
#include "store/live/round_archive.h"
#include "store/scores/scores.h"
#include "store/scores/verify_cache.h"

static const atomic_bool never;
static const Game tally_game = {&tally_rules};

typedef struct {
    Path folder;
    Account otter, stoat;
} Site;

static Site *open_arcade(void)
{
    Site *site = mem_new(1, sizeof *site);
    Arcade arcade;
    FileError failure;
    site->folder = scratch_make();
    CHECK(arcade_open(&arcade, site->folder.text, &failure));
    CHECK(arcade_admit(&arcade, "secret-1", &site->otter, &failure.error) &&
          arcade_register(&arcade, &site->otter, "otter", &failure.error));
    CHECK(arcade_admit(&arcade, "secret-2", &site->stoat, &failure.error) &&
          arcade_register(&arcade, &site->stoat, "stoat", &failure.error));
    return site;
}

static void close_arcade(Site *site)
{
    file_set_write_check(NULL, NULL);
    scratch_remove(&site->folder);
    free(site);
}

static void join(Round *round, PresenceList *window, const Account *account, int score, Millis now)
{
    presence_open(window, &account->live);
    *round = (Round){window, &tally_rules, account->name};
    while (round->state == ROUND_JOINING)
        round_update(round, now);
    round_send(round, (Move){'T', score}, now);
}

/* Otter leaves, and then stoat is killed. Returns the journal's path. */
static Path play_round(const Site *site, int otters, int stoats)
{
    PresenceList windows[2];
    Round rounds[2];
    Millis now = clock_now();
    join(&rounds[0], &windows[0], &site->otter, otters, now);
    join(&rounds[1], &windows[1], &site->stoat, stoats, now);
    round_leave(&rounds[0], now);
    journal_file_close(&rounds[1].journal);
    presence_close(&windows[0]);
    presence_close(&windows[1]);
    return round_journal_path(&site->otter.live, rounds[0].number);
}

static bool archive(const Site *site)
{
    return round_archive_all(&site->otter, &tally_game, &never);
}

static bool exists(const Path *path)
{
    return access(path->text, F_OK) == 0;
}

static void make_older(const Path *path, int seconds)
{
    struct timespec then = {time(NULL) - seconds};
    CHECK(utimensat(AT_FDCWD, path->text, (struct timespec[]){then, then}, 0) == 0);
}

static Leaderboard leaderboard_for(Scope scope)
{
    Leaderboards list = leaderboards_of(&tally_game, clock_today());
    CHECK_INT(list.count, 1);
    Leaderboard leaderboard = list.items[0];
    free(list.items);
    leaderboard.scope = scope;
    return leaderboard;
}

/* `expected` is each verified row as "NAME SCORE,". */
static void check_rows(const Account *reader, Scope scope, const char *expected)
{
    Leaderboard leaderboard = leaderboard_for(scope);
    ScoreRows scores;
    Error error;
    char text[200] = "";
    CHECK(scores_list(reader, &leaderboard, &never, &scores, &error));
    for (int i = 0; i < scores.count; i++)
        if (scores.rows[i].validity == ROW_UNCHECKED)
            scores_verify(reader, &leaderboard, &never, &scores.rows[i], NULL);
    verify_cache_store(reader, &leaderboard, &scores);
    int count = score_rows_sort(&scores, &tally_rules);
    for (int i = 0; i < count; i++)
        sprintf(text + strlen(text), "%.20s %d,", scores.rows[i].name, scores.rows[i].info.score);
    CHECK_TEXT(text, expected);
    score_rows_free(&scores);
}

static Path entry_path(const Site *site, const char *id)
{
    return account_path(&site->otter.scores, "%s/tally.1.tally.all-time.entry", id);
}

static RoundEntry read_entry(const Path *path)
{
    FileData contents;
    Error error;
    RoundEntry entry;
    CHECK(file_read(path->text, BUFSIZ, &contents, &error));
    CHECK(round_entry_parse(file_data_span(contents), &entry));
    free(contents.bytes);
    return entry;
}

TEST(round_archive_enters_the_best_of_those_who_left_or_were_killed_outside_any_quota)
{
    Site *site = open_arcade();
    file_set_write_check(quota_allows_write, &(Quota){&site->otter, 0});
    Path journal = play_round(site, 30, 50);
    CHECK(archive(site) && !exists(&journal));
    check_rows(&site->stoat, SCOPE_ALL_TIME, "stoat 50,otter 30,");
    play_round(site, 60, 40);
    CHECK(archive(site));
    check_rows(&site->otter, SCOPE_ALL_TIME, "otter 60,stoat 50,");
    check_rows(&site->otter, SCOPE_TODAY, "otter 60,stoat 50,");
    close_arcade(site);
}

TEST(round_archive_follows_a_guest_who_is_renamed_after_a_round_or_in_one)
{
    Site *site = open_arcade();
    Arcade arcade;
    FileError failure;
    play_round(site, 30, 50);
    CHECK(archive(site) && arcade_open(&arcade, site->folder.text, &failure));
    play_round(site, 60, 40);
    CHECK(arcade_rename(&arcade, &site->otter, "mink", &failure.error) &&
          arcade_rename(&arcade, &site->stoat, "ermine", &failure.error));
    CHECK(archive(site));
    check_rows(&site->stoat, SCOPE_ALL_TIME, "mink 60,ermine 50,");
    close_arcade(site);
}

TEST(round_archive_gives_a_row_its_run_and_keeps_ids_out_of_it)
{
    Site *site = open_arcade();
    Leaderboard leaderboard = leaderboard_for(SCOPE_ALL_TIME);
    ScoreRows scores;
    Error error;
    Run run = {0};
    play_round(site, 30, 0);
    CHECK(archive(site) && scores_list(&site->otter, &leaderboard, &never, &scores, &error));
    CHECK(scores.count == 1 && scores.rows->mine);
    scores_verify(&site->otter, &leaderboard, &never, scores.rows, NULL);
    scores_verify(&site->otter, &leaderboard, &never, scores.rows, &run);
    CHECK_TEXT(tally_roster(run.state)->players[1].name, "stoat");
    char *text = replay_text(&run, false);
    CHECK(!strstr(text, "secret"));
    free(text);
    run_close(&run);
    score_rows_free(&scores);
    close_arcade(site);
}

TEST(round_archive_dates_a_round_by_its_last_move_even_on_a_second_try)
{
    Site *site = open_arcade();
    Path journal = play_round(site, 30, 50);
    make_older(&journal, 2 * SECONDS_A_DAY);
    file_set_write_check(refuse_write, "rounds");
    CHECK(!archive(site));
    file_set_write_check(NULL, NULL);
    play_round(site, 5, 0);
    CHECK(archive(site));
    check_rows(&site->otter, SCOPE_ALL_TIME, "stoat 50,otter 30,");
    check_rows(&site->otter, SCOPE_TODAY, "otter 5,");
    close_arcade(site);
}

TEST(round_archive_loses_nothing_to_a_full_disk_or_a_held_lock)
{
    const char *const refused[] = {"rounds", "secret-2", "today"};
    Site *site = open_arcade();
    Path journal = play_round(site, 30, 50);
    int lock = open(journal.text, O_RDONLY);
    CHECK(flock(lock, LOCK_EX) == 0 && archive(site) &&
          scratch_count_files(&site->otter.rounds) == 0);
    close(lock);
    for (int i = 0; i < COUNT(refused); i++) {
        file_set_write_check(refuse_write, refused[i]);
        CHECK(!archive(site) && exists(&journal));
    }
    file_set_write_check(NULL, NULL);
    lock = open(account_path(&site->otter.scores, "secret-2").text, O_RDONLY);
    CHECK(flock(lock, LOCK_EX) == 0 && !archive(site) && exists(&journal));
    close(lock);
    CHECK(archive(site) && !exists(&journal) && scratch_count_files(&site->otter.rounds) == 1);
    check_rows(&site->otter, SCOPE_TODAY, "stoat 50,otter 30,");
    close_arcade(site);
}

TEST(round_entry_is_shown_only_while_its_replay_bears_it_out)
{
    Site *site = open_arcade();
    Error error;
    play_round(site, 30, 50);
    CHECK(archive(site));
    Path otters = entry_path(site, "secret-1"), stoats = entry_path(site, "secret-2");
    RoundEntry own = read_entry(&otters), other = read_entry(&stoats);
    const RoundEntry false_ones[] = {{own.round, own.row, "otter", 31},
                                     {own.round, other.row, "otter", 50},
                                     {own.round, ROSTER_MAX - 1, "otter", 0},
                                     {{own.round.day, 1}, own.row, "otter", 30},
                                     other};
    for (int i = 0; i < COUNT(false_ones); i++) {
        CHECK(round_entry_write(&otters, &false_ones[i]));
        check_rows(&site->stoat, SCOPE_ALL_TIME, "stoat 50,");
    }
    CHECK(file_write(round_replay_path(&site->otter, own.round).text, span_of("damaged"), S_IRUSR,
                     &error));
    check_rows(&site->stoat, SCOPE_ALL_TIME, "");
    play_round(site, 1, 2);
    CHECK(archive(site));
    check_rows(&site->stoat, SCOPE_ALL_TIME, "stoat 2,otter 1,");
    close_arcade(site);
}

/* So that the order of the replays does not depend on how finely the file system tells the time. */
static void age_replays(const Site *site)
{
    FolderList files;
    folder_list(site->otter.rounds.text, &files);
    for (int i = 0; i < files.count; i++) {
        Path path = account_path(&site->otter.rounds, "%s", files.entries[i]->d_name);
        struct stat status;
        CHECK(stat(path.text, &status) == 0);
        make_older(&path, (int)(time(NULL) - status.st_mtime) + 100);
    }
    folder_list_free(&files);
}

TEST(round_replays_are_kept_while_cited_and_the_latest_besides)
{
    Site *site = open_arcade();
    for (int i = 0; i < ROUND_REPLAYS_LATEST + 3; i++) {
        play_round(site, 100 - i, 0);
        CHECK(archive(site));
        age_replays(site);
    }
    CHECK_INT(scratch_count_files(&site->otter.rounds), ROUND_REPLAYS_LATEST + 1);
    check_rows(&site->otter, SCOPE_ALL_TIME, "otter 100,");
    play_round(site, 101, 0);
    CHECK(archive(site));
    CHECK_INT(scratch_count_files(&site->otter.rounds), ROUND_REPLAYS_LATEST);
    close_arcade(site);
}

TEST(round_archive_keeps_only_the_replay_outside_an_arcade)
{
    Site *site = open_arcade();
    site->otter.guest = false;
    Path journal = play_round(site, 30, 50), entry = entry_path(site, "secret-1");
    CHECK(archive(site) && !exists(&journal) && !exists(&entry));
    CHECK_INT(scratch_count_files(&site->otter.rounds), 1);
    close_arcade(site);
}

TEST(round_archive_leaves_a_round_in_play_but_ends_one_whose_clock_is_far_off)
{
    const Millis offsets[] = {0, -2 * JOURNAL_GAP_MAX, 1000 * JOURNAL_GAP_MAX};
    Site *site = open_arcade();
    for (int i = 0; i < COUNT(offsets); i++) {
        PresenceList window;
        Round round;
        Millis now = clock_now() + offsets[i];
        if (now < 0)
            continue;
        join(&round, &window, &site->otter, 1, now);
        CHECK(archive(site));
        round_update(&round, now);
        CHECK_INT(round.state, offsets[i] ? ROUND_ENDED : ROUND_PLAYING);
        round_leave(&round, now);
        presence_close(&window);
        CHECK(archive(site) && scratch_count_files(&site->otter.live) == 0);
    }
    close_arcade(site);
}

TEST(round_archive_sweeps_leftovers_once_they_are_old)
{
    static const char foreign[] = "journal: other 5\n", window[] = "build: other\nname: stoat\n";
    const char *const names[] = {"arena-other-1.journal", "arena-x-2.journal",
                                 "arena-x-3.journal.t"};
    Site *site = open_arcade();
    const Path *live = &site->otter.live;
    Error error;
    for (int i = 0; i < COUNT(names); i++)
        CHECK(file_write(account_path(live, "%s", names[i]).text,
                         (Span){foreign, foreign + (i ? 3 : sizeof foreign)}, S_IRWXU, &error));
    CHECK(archive(site) && scratch_count_files(live) == COUNT(names));
    for (int i = 0; i < COUNT(names); i++) {
        Path path = account_path(live, "%s", names[i]);
        make_older(&path, 2 * ROUND_LEFTOVER_AGE);
    }
    int fifo = file_open_fifo(account_path(live, "7.fifo").text);
    CHECK(file_write(account_path(live, "7.window").text, span_of(window), S_IRWXU, &error));
    CHECK(archive(site) &&
          scratch_count_files(live) == 3); /* that window may yet store its round */
    close(fifo);
    CHECK(archive(site) && scratch_count_files(live) == 0);
    close_arcade(site);
}
