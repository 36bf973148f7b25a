/* Rounds of a small game of several players, by windows that share one live folder. */
#include "check.h"
#include "scratch.h"
#include "tally.h"

#include <fcntl.h>
#include <unistd.h>

#include "engine/replay.h"
#include "store/live/round.h"

enum { START = 1000000 };

static const Rules *const games[] = {&tally_rules, NULL};

typedef struct {
    PresenceList presence;
    Round round;
    char name[8];
} Player;

static void join(Player *player, Millis now)
{
    player->round = (Round){&player->presence, &tally_rules, player->name, .one_seat_each = true};
    presence_refresh(&player->presence);
    while (player->round.state == ROUND_JOINING)
        round_update(&player->round, now);
    CHECK_INT(player->round.state, ROUND_PLAYING);
}

static Player *arrive(const Path *folder, int count)
{
    Player *players = mem_new((size_t)count, sizeof *players);
    for (int i = 0; i < count; i++) {
        presence_open(&players[i].presence, folder);
        snprintf(players[i].name, sizeof players[i].name, "p%d", i % 1000);
    }
    return players;
}

static void depart(Player *players, int count, const Path *folder)
{
    for (int i = 0; i < count; i++) {
        journal_file_close(&players[i].round.journal);
        presence_close(&players[i].presence);
    }
    free(players);
    scratch_remove(folder);
}

static const Tally *tally_of(const Player *player)
{
    return player->round.journal.reader.run.state;
}

/* As the end of its process would. */
static void kill_player(Player *player)
{
    close(player->presence.fd);
    player->presence.fd = -1;
    journal_file_close(&player->round.journal);
    player->round.state = ROUND_FAILED;
}

static Millis play_on(Player *player, Millis now, Millis duration)
{
    for (Millis end = now + duration; now < end;)
        round_update(&player->round, now += ROUND_UPDATE_GAP);
    return now;
}

static void append_bytes(const Path *folder, const char *bytes, size_t length)
{
    int fd = open(round_journal_path(folder, 1).text, O_WRONLY | O_APPEND);
    CHECK(write(fd, bytes, length) == (ssize_t)length && close(fd) == 0);
}

static void act_at_random(Player *player, const Path *folder, Rng *rng, Millis now)
{
    char torn[JOURNAL_RECORD_SIZE];
    int choice = rng_below(rng, 100);
    if (player->round.state != ROUND_PLAYING) {
        if (choice < 10 && player->presence.fd >= 0 && !player->round.journal.open)
            join(player, now);
    } else if (choice < 2) {
        round_leave(&player->round, now);
    } else if (choice == 2 && rng_below(rng, 8) == 0) {
        kill_player(player);
    } else if (choice < 6) {
        round_set_away(&player->round, choice % 2, now);
    } else if (choice == 6) {
        journal_encode((JournalRecord){0, 0, {'T', 1}}, torn);
        append_bytes(folder, torn, (size_t)rng_between(rng, 1, JOURNAL_RECORD_SIZE - 5));
    } else if (choice < 60) {
        round_send(&player->round, (Move){'T', choice}, now - rng_below(rng, 50));
    }
}

static void check_replay_agrees(const Path *folder, const Tally *expected)
{
    JournalFile journal;
    Path path = round_journal_path(folder, 1);
    Run run;
    Error error;
    CHECK_INT(journal_file_open(&journal, &path, games, &error), STATUS_YES);
    journal.reader.run.keeps_last_move_only = false;
    while (!journal_file_read(&journal))
        continue;
    char *text = replay_text(&journal.reader.run, false);
    CHECK_INT(replay_read(span_of(text), games, NULL, &run, &error), STATUS_YES);
    CHECK(((const Tally *)run.state)->digest == expected->digest && run_status(&run).over);
    free(text);
    run_close(&run);
    journal_file_close(&journal);
}

TEST(round_ends_the_same_for_all_after_any_order_of_joins_leaves_and_moves)
{
    enum { PLAYERS = 12 };
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Path folder = scratch_make();
        Player *players = arrive(&folder, PLAYERS);
        Rng rng = {seed};
        Millis now = START;
        join(&players[0], now); /* stays throughout */
        for (; now < START + ROUND_LENGTH - 100; now += rng_below(&rng, 30)) {
            act_at_random(&players[1 + rng_below(&rng, PLAYERS - 1)], &folder, &rng, now);
            round_update(&players[0].round, now);
        }
        int scorers = 0;
        for (int i = 0; i < PLAYERS; i++) {
            if (players[i].round.state != ROUND_PLAYING)
                continue;
            round_update(&players[i].round, now + 200);
            CHECK_INT(players[i].round.state, ROUND_ENDED);
            CHECK(tally_of(&players[i])->digest == tally_of(&players[0])->digest);
        }
        for (int i = 0; i < tally_of(&players[0])->roster.player_count; i++)
            scorers += tally_of(&players[0])->roster.players[i].score > 0;
        CHECK(scorers > PLAYERS / 2);
        check_replay_agrees(&folder, tally_of(&players[0]));
        depart(players, PLAYERS, &folder);
    }
}

TEST(round_is_never_a_tick_behind_whenever_its_players_draw)
{
    Path folder = scratch_make();
    Player *players = arrive(&folder, 2);
    Rng rng = {3};
    for (int i = 0; i < 2; i++)
        join(&players[i], START);
    for (Millis now = START; now < START + 2000; now += rng_below(&rng, 20)) {
        Round *round = &players[rng_below(&rng, 2)].round;
        round_update(round, now);
        CHECK_INT(round->journal.reader.run.elapsed * 60 / 1000, (now - START) * 60 / 1000);
    }
    depart(players, 2, &folder);
}

TEST(round_seats_32_and_opens_another_for_the_rest)
{
    enum { PLAYERS = SEATS_MAX + 3 };
    Path folder = scratch_make();
    Player *players = arrive(&folder, PLAYERS);
    for (int i = 0; i < PLAYERS; i++) {
        join(&players[i], START);
        CHECK_INT(players[i].round.number, 1 + i / SEATS_MAX);
        CHECK_INT(players[i].round.seat, i % SEATS_MAX);
    }
    depart(players, PLAYERS, &folder);
}

TEST(round_hands_a_silent_seat_to_a_bot_and_frees_a_dead_one)
{
    Path folder = scratch_make();
    Player *players = arrive(&folder, 3);
    for (int i = 0; i < 3; i++)
        join(&players[i], START);
    kill_player(&players[2]);
    Millis now = play_on(&players[0], START, 2000);
    const Roster *roster = &tally_of(&players[0])->roster;
    CHECK(!roster->seats[0].away && roster->seats[1].away && roster->seated == 2);
    round_update(&players[1].round, now);
    CHECK(round_is_away(&players[1].round));
    round_set_away(&players[1].round, false, now);
    play_on(&players[0], now, 500);
    CHECK(!roster->seats[1].away);
    depart(players, 3, &folder);
}

TEST(round_gives_no_seat_to_a_bot_when_the_whole_host_was_held_up)
{
    Path folder = scratch_make();
    Player *players = arrive(&folder, 2);
    Millis now = START;
    join(&players[0], now);
    join(&players[1], now);
    for (Millis stall = 0; stall < 3000; stall += 500) {
        now = play_on(&players[0], now + stall, 300); /* it runs again first */
        round_update(&players[1].round, now);
        CHECK(!round_is_away(&players[0].round) && !round_is_away(&players[1].round));
    }
    players[0].round.overloaded = true;
    now = play_on(&players[0], now, 5000);
    CHECK(!tally_of(&players[0])->roster.seats[1].away);
    play_on(&players[0], now, 2000);
    CHECK(tally_of(&players[0])->roster.seats[1].away);
    depart(players, 2, &folder);
}

TEST(round_is_not_joined_once_deserted_or_after_a_long_gap)
{
    Path folder = scratch_make();
    Player *players = arrive(&folder, 3);
    join(&players[0], START);
    kill_player(&players[0]);
    join(&players[1], START + 1);
    CHECK_INT(players[1].round.number, 2);
    join(&players[2], START + 2 * JOURNAL_GAP_MAX);
    CHECK_INT(players[2].round.number, 3);
    round_update(&players[1].round, START + 2 * JOURNAL_GAP_MAX);
    CHECK_INT(players[1].round.state, ROUND_ENDED);
    depart(players, 3, &folder);
}

TEST(round_ignores_a_record_from_a_seat_that_does_not_exist)
{
    JournalReader reader = {0};
    char bytes[2 * JOURNAL_RECORD_SIZE];
    test_open(&reader.run, &tally_rules, 1, "");
    journal_encode((JournalRecord){100, SEATS_MAX - 1, {MOVE_WAIT, 0}}, bytes);
    journal_encode((JournalRecord){200, SEATS_MAX, {MOVE_WAIT, 0}}, bytes + JOURNAL_RECORD_SIZE);
    journal_play(&reader, (Span){bytes, bytes + sizeof bytes});
    CHECK_INT(reader.run.elapsed, 100);
    run_close(&reader.run);
}

TEST(round_is_not_opened_past_the_limit_on_journals)
{
    Path folder = scratch_make();
    Player *player = arrive(&folder, 1);
    for (int number = 1; number <= ROUND_JOURNALS_MAX; number++)
        CHECK(close(creat(round_journal_path(&folder, number).text, S_IRWXU)) == 0);
    player->round = (Round){&player->presence, &tally_rules, "p", .tried = ROUND_JOURNALS_MAX};
    round_update(&player->round, START);
    CHECK_INT(player->round.state, ROUND_FAILED);
    CHECK_TEXT(player->round.failure.cause, "too many rounds are open");
    depart(player, 1, &folder);
}

TEST(round_gives_a_guest_one_seat_and_keeps_their_score)
{
    Path folder = scratch_make();
    Player *players = arrive(&folder, 2);
    memcpy(players[1].name, players[0].name, sizeof players[0].name);
    join(&players[0], START);
    round_send(&players[0].round, (Move){'T', 7}, START);
    join(&players[1], START + 100);
    round_update(&players[0].round, START + 200);
    const Roster *roster = &tally_of(&players[1])->roster;
    CHECK_INT(players[0].round.state, ROUND_DISPLACED);
    CHECK(roster->seated == 1 && roster->player_count == 1 && roster->players[0].score == 7);
    depart(players, 2, &folder);
}

TEST(round_limits_a_flood_of_moves_and_keeps_the_last)
{
    Path folder = scratch_make();
    Player *players = arrive(&folder, 1);
    join(&players[0], START);
    for (int i = 0; i < 100000; i++)
        round_send(&players[0].round, (Move){'T', i == 99999 ? 1000 : 1}, START + i / 100);
    play_on(&players[0], START + 1000, 200);
    int score = tally_of(&players[0])->roster.players[0].score;
    CHECK(score > 1020 && score < 1040); /* a burst of 10, and 25 in the second */
    depart(players, 1, &folder);
}

TEST(round_ends_at_the_same_place_in_an_oversized_journal)
{
    Path folder = scratch_make();
    Player *players = arrive(&folder, 2);
    char *junk = mem_new(JOURNAL_SIZE_MAX, 1);
    join(&players[0], START);
    append_bytes(&folder, junk, JOURNAL_SIZE_MAX);
    free(junk);
    round_update(&players[0].round, START + 100);
    CHECK_INT(players[0].round.state, ROUND_ENDED);
    join(&players[1], START + 100);
    CHECK_INT(players[1].round.number, 2);
    depart(players, 2, &folder);
}

TEST(round_is_found_under_the_number_of_one_that_was_archived_while_it_was_read)
{
    Path folder = scratch_make();
    Player *players = arrive(&folder, 3);
    char junk[1 << 15] = "";
    join(&players[0], START);
    append_bytes(&folder, junk, sizeof junk); /* more than is read at once */
    kill_player(&players[0]);
    Round *late = &players[1].round;
    *late = (Round){&players[1].presence, &tally_rules, players[1].name};
    round_update(late, START);
    unlink(round_journal_path(&folder, 1).text);
    join(&players[2], START);
    while (late->state == ROUND_JOINING)
        round_update(late, START);
    CHECK(late->number == 1 && late->seat == 1);
    depart(players, 3, &folder);
}
