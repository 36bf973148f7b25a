/* The arena's rules. */
#include "check.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "engine/journal.h"
#include "engine/playback.h"
#include "engine/replay.h"
#include "games/snake/view/arena_hud.h"
#include "games/snake/view/standings.h"
#include "games/snake/view/view.h"
#include "store/file.h"

static void join(Run *run, int token)
{
    char name[ROSTER_NAME_SIZE];
    Move moves[JOIN_MOVES_MAX];
    snprintf(name, sizeof name, "guest%d", token);
    int count = roster_join_moves(name, token, moves);
    for (int i = 0; i < count; i++)
        CHECK(run_play(run, moves[i]));
}

static World *open_round(Run *run, uint64_t seed, int people)
{
    test_open(run, &arena_rules, seed, "");
    for (int token = 1; token <= people; token++)
        join(run, token);
    return run->state;
}

static int count_bots(const World *world)
{
    int count = 0;
    for (int i = SEATS_MAX; i < ARENA_SNAKES; i++)
        count += !world->snakes[i].absent;
    return count;
}

TEST(arena_ends_after_three_minutes_or_when_time_passes_with_everybody_gone)
{
    Run run;
    open_round(&run, 1, 0);
    test_play(&run, "W1000");
    join(&run, 1);
    test_play(&run, "W1000 Q1");
    join(&run, 2);
    test_play(&run, "W177999");
    CHECK(!run_status(&run).over);
    test_play(&run, "W1");
    CHECK(run_status(&run).over);
    run_close(&run);

    open_round(&run, 1, 1);
    test_play(&run, "W1000 Q1 W1");
    CHECK(run_status(&run).over && run_category(&run).ranked);
    CHECK_TEXT(run_category(&run).id, "arena");
    run_close(&run);
}

TEST(arena_moves_steer_the_selected_seat_only_while_it_is_present)
{
    Run run;
    const World *world = open_round(&run, 1, 2);
    test_play(&run, "S0 A10 S1 A200 B");
    CHECK(world->snakes[0].input.target == DEGREES(10) && !world->snakes[0].input.boost);
    CHECK(world->snakes[1].input.target == DEGREES(200) && world->snakes[1].input.boost);
    test_play(&run, "K2");
    CHECK(!world->snakes[1].input.boost && !run_play(&run, (Move){MOVE_AIM, 5}));
    test_play(&run, "P2 A5 Q2");
    CHECK(!world->snakes[1].alive && !run_play(&run, (Move){MOVE_AIM, 5}));
    run_close(&run);
}

TEST(arena_bot_earns_an_away_seat_nothing)
{
    enum { AWAY = SEATS_MAX / 2 }; /* the rest go straight ahead, and run into them */
    Run run;
    const World *world = open_round(&run, 3, SEATS_MAX);
    const RosterPlayer *players = arena_of(world)->roster.players;
    for (int token = 1; token <= AWAY; token++)
        CHECK(run_play(&run, (Move){MOVE_AWAY, token}));
    test_play(&run, "W90000");
    int kills = 0;
    for (int i = 0; i < AWAY; i++) {
        kills += world->snakes[i].kills;
        CHECK(world->snakes[i].meals > 0 && players[i].score == 0);
        CHECK_INT(world->snakes[i].longest, START_LENGTH);
        CHECK(run_play(&run, (Move){MOVE_PRESENT, 1 + i}));
    }
    CHECK(kills > 0);
    test_play(&run, "W17");
    for (int i = 0; i < AWAY; i++)
        CHECK_INT(players[i].kills, 0);
    run_close(&run);
}

TEST(arena_joiner_who_touches_nothing_outlives_the_protection)
{
    for (int people = 1; people < SEATS_MAX; people += 3) {
        Run run;
        const World *world = open_round(&run, people, people);
        test_play(&run, "W20000");
        join(&run, SEATS_MAX);
        CHECK(world->snakes[people].alive);
        test_play(&run, "W2200");
        CHECK_INT(world->snakes[people].deaths, 0);
        run_close(&run);
    }
}

TEST(arena_protects_a_snake_that_stays_beside_another_for_two_seconds_more_at_most)
{
    Run run;
    World *world = open_round(&run, 1, 1);
    while (world->tick < PROTECTION_TICKS + 3 * TICK_RATE && world->snakes[0].deaths == 0) {
        world->snakes[0].head = world->snakes[SEATS_MAX].head;
        test_play(&run, "W16");
    }
    CHECK_INT(arena_of(world)->seats[0].extra_protection, 2 * TICK_RATE);
    run_close(&run);
}

TEST(arena_walls_food_and_bots_follow_the_number_of_people)
{
    Run run;
    const World *world = open_round(&run, 5, 1);
    int width = world_width(world), food = world->food_count;
    CHECK_INT(count_bots(world), ARENA_BOTS);
    for (int token = 2; token <= SEATS_MAX; token++)
        join(&run, token);
    CHECK(world_width(world) > width * 3 / 2 && world->food_count > 3 * food);
    test_play(&run, "W60000");
    CHECK_INT(count_bots(world), 0);
    for (int token = 2; token <= SEATS_MAX; token++)
        CHECK(run_play(&run, (Move){MOVE_LEAVE, token}));
    test_play(&run, "W1000");
    CHECK(world_width(world) > width * 3 / 2);
    test_play(&run, "W80000");
    CHECK(world_width(world) == width && world->food_count == food);
    CHECK_INT(count_bots(world), ARENA_BOTS);
    run_close(&run);
}

TEST(arena_warns_a_circling_snake_and_then_kills_it)
{
    Run run;
    const World *world = open_round(&run, 1, 1);
    const ArenaSeat *seat = arena_of(world)->seats;
    test_play(&run, "L W7000");
    CHECK(seat->warned_ticks > 0);
    test_play(&run, "A0 W2000");
    CHECK(seat->warned_ticks == 0 && world->snakes[0].alive);
    run_close(&run);

    world = open_round(&run, 1, 1);
    test_play(&run, "L W11000");
    CHECK(world->snakes[0].deaths == 1 && world->snakes[0].killer == 0);
    CHECK_INT(arena_of(world)->roster.players[0].kills, 0);
    run_close(&run);
}

static uint64_t digest_of(const World *world)
{
    uint64_t digest = world->rng.state;
    for (const Snake *snake = world->snakes; snake < world->snakes + ARENA_SNAKES; snake++)
        digest = hash_add(hash_add(digest, snake->head.x), snake->length);
    for (int i = 0; i < arena_of(world)->roster.player_count; i++) {
        const RosterPlayer *player = &arena_of(world)->roster.players[i];
        digest = hash_add(hash_add(digest, player->score), player->kills);
    }
    return digest;
}

static void write_record(FILE *out, JournalRecord record, size_t length)
{
    char bytes[JOURNAL_RECORD_SIZE];
    journal_encode(record, bytes);
    fwrite(bytes, 1, length, out);
}

/* There are more names than rows and more tokens than seats, and some records are late or torn. */
static void write_random_records(FILE *out, Rng *rng, int time)
{
    int token = 1 + rng_below(rng, SEATS_MAX + 20), count = 1;
    Move moves[JOIN_MOVES_MAX] = {{"AAAALRBQKP"[rng_below(rng, 10)], token}};
    char name[ROSTER_NAME_SIZE];
    snprintf(name, sizeof name, "%d", rng_below(rng, 2 * ROSTER_MAX));
    if (rng_below(rng, 5) == 0)
        count = roster_join_moves(name, token, moves);
    JournalRecord record = {imax(time - rng_below(rng, 50), 0), rng_below(rng, SEATS_MAX)};
    for (int i = 0; i < count; i++) {
        record.move = moves[i];
        write_record(out, record, rng_below(rng, 50) ? JOURNAL_RECORD_SIZE : rng_below(rng, 12));
    }
}

static void read_in_slices(JournalReader *reader, uint64_t seed, FileData journal, int slice)
{
    *reader = (JournalReader){0};
    test_open(&reader->run, &arena_rules, seed, "");
    for (Span bytes = {journal.bytes, journal.bytes}; bytes.end < journal.bytes + journal.length;) {
        bytes.end += imin(slice, (int)(journal.bytes + journal.length - bytes.end));
        bytes.at += journal_play(reader, bytes);
    }
}

TEST(arena_ends_the_same_for_every_reader_and_the_replay_after_random_joins_leaves_and_moves)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Rng rng = {seed};
        FileData journal;
        FILE *out = mem_stream(&journal.bytes, &journal.length);
        for (int time = 0; time < 30000; time += rng_below(&rng, 20))
            write_random_records(out, &rng, time);
        for (int token = 1; token <= 2 * SEATS_MAX; token++)
            write_record(out, (JournalRecord){0, 0, {MOVE_LEAVE, token}}, JOURNAL_RECORD_SIZE);
        write_record(out, (JournalRecord){31000, 0, {MOVE_WAIT, 0}}, JOURNAL_RECORD_SIZE);
        fclose(out);

        JournalReader whole, sliced;
        Run replayed;
        read_in_slices(&whole, seed, journal, INT_MAX);
        read_in_slices(&sliced, seed, journal, rng_between(&rng, 1, 100));
        char *text = replay_text(&whole.run, false);
        CHECK_INT(replay_read(span_of(text), (const Rules *[]){&arena_rules, NULL}, NULL, &replayed,
                              &(Error){0}),
                  STATUS_YES);
        CHECK(whole.ended && arena_of(whole.run.state)->roster.player_count == ROSTER_MAX);
        CHECK(digest_of(sliced.run.state) == digest_of(whole.run.state));
        CHECK(digest_of(replayed.state) == digest_of(whole.run.state));
        int best = 0;
        for (int i = 0; i < ROSTER_MAX; i++)
            best = imax(best, run_roster(&replayed)->players[i].score);
        CHECK_INT(run_status(&replayed).score, best);
        run_close(&replayed);
        run_close(&sliced.run);
        run_close(&whole.run);
        free(text);
        free(journal.bytes);
    }
}

TEST(arena_gives_each_of_32_people_stripes_of_their_own)
{
    static ArenaView view;
    Run run;
    view.field.world = open_round(&run, 1, SEATS_MAX);
    standings_update(&view);
    for (const Skin *a = view.field.skins; a < view.field.skins + SEATS_MAX; a++)
        for (const Skin *b = view.field.skins; b < a; b++)
            CHECK(memcmp(a->stripes, b->stripes, sizeof a->stripes) != 0);
    run_close(&run);
}

TEST(arena_names_and_ranks_a_joiner_in_the_very_next_frame)
{
    static ArenaView view;
    static const ViewConfig config;
    const Rect area = {0, 0, 80, 22};
    Run run;
    open_round(&run, 1, 2);
    ViewContext context = {.config = &config, .run = &run};
    snake_view_open(&view.field, &context);
    arena_update_ranking(&view, area);
    join(&run, 3);
    arena_update_ranking(&view, area);
    CHECK_INT(view.standings.count, 3);
    CHECK(strcmp(view.field.skins[2].name, "guest3") == 0);
    snake_view_close(&view.field);
    run_close(&run);
}

TEST(pinned_arena_round)
{
    Run run;
    Playback playback;
    const World *world = open_round(&run, 7, 0);
    playback_open_bot(&playback, &run, -1);
    playback_advance(&playback, &run, 60000);
    for (int token = 2; token <= 20; token++)
        join(&run, token);
    test_play(&run, "S3 L K5 K6 K7 W30000 Q8 Q9 Q10 Q11 P5 S0");
    playback_advance(&playback, &run, NEVER);
    CHECK_INT((uint32_t)digest_of(world), 1632773744);
    playback_close(&playback);
    run_close(&run);
}
