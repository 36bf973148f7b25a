/* Runs of layers: moves, stars, endless setups and hints. */
#include <sched.h>

#include "engine/replay.h"
#include "games/layers/layers.h"
#include "games/layers/rules/campaign.h"
#include "games/layers/rules/generator.h"
#include "games/layers/rules/moves.h"
#include "games/layers/view/hint.h"
#include "games/registry.h"

/* Won by P2 L6. Par is 3. */
static const char four_corners[] = "board: 13x10\n"
                                   "piece: 0,0 4,0 4,4 0,4\npiece: 8,0 10,2 8,4 6,2\n"
                                   "target: 6,6 10,6 10,10 6,10\ntarget: 8,6 10,8 8,10 6,8\n";

static int stars_for(const char *moves)
{
    Run run;
    test_open(&run, &layers_rules, 0, four_corners);
    test_play(&run, moves);
    int stars = run_status(&run).stars;
    run_close(&run);
    return stars;
}

TEST(layers_stars_are_for_solving_unaided_and_within_par)
{
    CHECK_INT(stars_for("P2 L5"), 0);
    CHECK_INT(stars_for("P2 L D U L5"), 3);
    CHECK_INT(stars_for("D Z D Z P2 L6"), 3);
    CHECK_INT(stars_for("D Z D Z D Z P2 L6"), 2);
    CHECK_INT(stars_for("H P2 L6"), 1);
    CHECK_INT(stars_for("H D Z P2 L6"), 1);
}

static bool is_ranked(const char *setup, const char *extra)
{
    char text[1024];
    Run run;
    snprintf(text, sizeof text, "%s\n%s", setup, extra);
    test_open(&run, &layers_rules, 0, text);
    bool ranked = run_category(&run).ranked;
    run_close(&run);
    return ranked;
}

TEST(layers_only_an_unaltered_campaign_level_is_ranked)
{
    CHECK(is_ranked(campaign_text(1), ""));
    CHECK(!is_ranked(campaign_text(1), "par: 99"));
    CHECK(!is_ranked(four_corners, "title: Home"));
}

TEST(layers_a_difficulty_makes_a_level_from_the_seed)
{
    Run runs[3];
    uint64_t hashes[3];
    for (int i = 0; i < 3; i++) {
        test_open(&runs[i], &layers_rules, (uint64_t)i / 2, "Difficulty : 4\r\n");
        hashes[i] = level_hash(&((const Layers *)runs[i].state)->level);
        Category category = run_category(&runs[i]);
        CHECK_TEXT(runs[i].setup, "difficulty: 4\n");
        CHECK_TEXT(category.id, "endless-4");
        CHECK(!category.fixed && !category.ranked);
        run_close(&runs[i]);
    }
    CHECK(hashes[0] == hashes[1] && hashes[1] != hashes[2]);
}

/* Under the first version, seed 1 starts overlapped at difficulty 3 but not at 1. */
TEST(layers_a_run_takes_the_oldest_version_that_gives_its_level)
{
    const char *const setups[] = {four_corners, "difficulty: 1", "difficulty: 3"};
    for (int i = 0; i < COUNT(setups); i++) {
        Run run;
        test_open(&run, &layers_rules, 1, setups[i]);
        CHECK_INT(run.version, i < 2 ? VERSION_FIRST : VERSION_APART);
        run_close(&run);
    }
}

TEST(layers_a_difficulty_stands_alone)
{
    static const char *const setups[] = {"\ndifficulty: 0", "\ndifficulty: 6",
                                         "difficulty: 1\ndifficulty: 1", "difficulty: 1\npar: 3",
                                         "board: 4x4\ndifficulty: 1"};
    for (int i = 0; i < COUNT(setups); i++) {
        Run run;
        Error error;
        CHECK(!run_open(&run, &layers_rules, &(SeedOrigin){0}, span_of(setups[i]), &error));
        CHECK_INT(error.line, 2);
    }
}

static void ask(Hint *hint, Run *run, int times)
{
    while (times > 0) {
        hint_ask(hint, run);
        times -= hint->stage != HINT_OFFERED;
    }
    while (hint->stage == HINT_SOLVING) {
        sched_yield();
        hint_update(hint, run);
    }
}

static void scramble(Run *run, Rng *rng)
{
    const Level *level = &((const Layers *)run->state)->level;
    for (int i = 0; i < level->piece_count; i++) {
        run_play(run, (Move){LAYERS_SELECT, i + 1});
        run_play(run, (Move){LAYERS_TURN, i % QUARTER_TURNS});
        Placement now = layers_placement(run->state);
        Box box = placed_piece(level, &now, i)->box;
        int x = rng_between(rng, -box.low.x, level->board.x - box.high.x);
        int y = rng_between(rng, -box.low.y, level->board.y - box.high.y);
        layers_move_to(run, (Point){x, y});
    }
}

static void check_replay(const Run *run)
{
    char *text = replay_text(run, false);
    Run again;
    Error error;
    CHECK_INT(replay_read(span_of(text), all_rules, NULL, &again, &error), STATUS_YES);
    CHECK_INT(run_status(&again).stars, run_status(run).stars);
    run_close(&again);
    free(text);
}

/* No piece is hinted twice. */
static void finish_by_hints(const char *setup, Rng *scrambler)
{
    Run run;
    Hint hint = {0};
    test_open(&run, &layers_rules, 1, setup);
    const Layers *game = run.state;
    if (scrambler)
        scramble(&run, scrambler);
    for (int i = 0; i < game->level.piece_count; i++)
        ask(&hint, &run, 3);
    if (!game->solved)
        FAIL("hints did not finish %s", game->level.title);
    check_replay(&run);
    hint_close(&hint);
    run_close(&run);
}

TEST(layers_hints_alone_finish_every_level)
{
    Rng rng = {1};
    for (int number = 1; number <= campaign_count(); number++) {
        finish_by_hints(campaign_text(number), NULL);
        finish_by_hints(campaign_text(number), &rng);
    }
    finish_by_hints("difficulty: 5", &rng);
}

/* A generated level with its first piece pinned in place, and every other piece turned. */
static char *level_with_rules(uint64_t seed)
{
    Level *level = mem_new(1, sizeof *level);
    Placement start = {0};
    char *text;
    size_t length;
    generate_level(level, seed, 1 + (int)(seed % GRADES));
    level->board = (Point){32, 32};
    level->pieces[0].pinned = seed % 3;
    start.shifts[0] = point_sub(level_part(level, 0).points[0], level->pieces[0].points[0]);
    for (int i = 1; i < level->piece_count; i += 2) {
        level->pieces[i].can_turn = true;
        start.turns[i] = (uint8_t)((seed + i / 2) % QUARTER_TURNS);
    }
    CHECK(level_finish(level, &(Error){0}));
    FILE *out = mem_stream(&text, &length);
    level_write(level, &start, out);
    fclose(out);
    free(level);
    return text;
}

TEST(layers_hints_or_the_bot_finish_levels_with_turns_and_pins)
{
    Rng rng = {1};
    for (uint64_t seed = 0; seed < 30; seed++) {
        char *setup = level_with_rules(seed);
        finish_by_hints(setup, seed % 2 ? &rng : NULL);
        Run run;
        Bot bot = {.memory = mem_new(1, layers_rules.bot_memory_size)};
        test_open(&run, &layers_rules, 0, setup);
        for (Move move; !run_status(&run).over;)
            CHECK(layers_rules.bot(run.state, &bot, &move) && run_play(&run, move));
        check_replay(&run);
        run_close(&run);
        free(bot.memory);
        free(setup);
    }
}

/* Three identical pieces in a row. The first and the last are in place, for either end. */
static const char three_in_a_row[] = "board: 12x6\n"
                                     "piece: 7,1 9,1 7,3\npiece: 0,4 2,4 0,6\npiece: 3,1 5,1 3,3\n"
                                     "target: 0,0 2,0 0,2\ntarget: 2,0 4,0 2,2\n"
                                     "target: 4,0 6,0 4,2\n";

TEST(layers_hints_come_in_stages_and_keep_what_is_right)
{
    Run run;
    Hint hint = {0};
    test_open(&run, &layers_rules, 0, three_in_a_row);
    const Layers *game = run.state;
    ask(&hint, &run, 1);
    CHECK(hint.stage == HINT_WHICH && layers_selected(game) == 1 && game->moves == 0);
    CHECK(run_status(&run).assisted);
    ask(&hint, &run, 1);
    CHECK(hint.stage == HINT_WHERE && game->moves == 0);
    ask(&hint, &run, 1);
    CHECK(game->solved && game->moves == 1 && game->hints == 3);
    CHECK(point_equal(layers_shift(game, 1), (Point){5, -3}));
    hint_close(&hint);
    run_close(&run);
}

TEST(layers_a_hint_lasts_until_another_piece_moves)
{
    Run run;
    Hint hint = {0};
    test_open(&run, &layers_rules, 0, three_in_a_row);
    ask(&hint, &run, 2);
    test_play(&run, "R2");
    hint_update(&hint, &run);
    CHECK_INT(hint.stage, HINT_WHERE);
    test_play(&run, "P1 D");
    hint_update(&hint, &run);
    CHECK_INT(hint.stage, HINT_NONE);
    hint_close(&hint);
    run_close(&run);
}

TEST(layers_a_hint_that_cannot_be_given_costs_nothing)
{
    Run run;
    Hint hint = {0};
    test_open(&run, &layers_rules, 0, "board: 4x4\npiece: 0,0 1,0 0,1\ntarget: 0,0 2,0 0,2\n");
    ask(&hint, &run, 3);
    CHECK_INT(hint.stage, HINT_UNSOLVABLE);
    CHECK_INT(run.count, 0);
    hint_close(&hint);
    run_close(&run);
}
