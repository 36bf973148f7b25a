/* Moving several pieces at once. */
#include "games/layers/layers.h"
#include "games/layers/rules/campaign.h"
#include "games/layers/rules/moves.h"
#include "games/layers/rules/rules.h"
#include "games/layers/rules/touching.h"

/* 1 and 2 share a corner, 2 and 3 only cross, 4 is apart, and 5 is pinned. */
static const char five[] = "board: 12x10\npiece: 1,1 3,1 3,3 1,3\npiece: 3,3 9,3 9,4 3,4\n"
                           "piece: 5,1 6,1 6,6 5,6\npiece: 7,5 9,5 9,7\npiece: 0,8 2,8 2,10\n"
                           "turns: 4\npinned: 5\ntarget: 0,0 1,0 0,1\n";

TEST(layers_a_group_moves_whole_or_not_at_all_and_is_undone_at_once)
{
    Run run;
    test_open(&run, &layers_rules, 0, five);
    const Layers *game = run.state;
    test_play(&run, "G1 G2 R R2");
    CHECK(!run_play(&run, (Move){'R', 1}));
    CHECK(layers_shift(game, 0).x == 3 && layers_shift(game, 1).x == 3 && game->moves == 2);
    CHECK(!run_play(&run, (Move){LAYERS_GROUP, 5}) && !run_play(&run, (Move){LAYERS_GROUP, 6}));
    test_play(&run, "G4 P4 T");
    CHECK(game->position.turns[3] == 1 && game->position.turns[0] == 0 && game->moves == 3);
    test_play(&run, "Z Z");
    CHECK(layers_shift(game, 0).x == 0 && layers_shift(game, 1).x == 0 && game->moves == 3);
    run_close(&run);
}

TEST(layers_a_figure_is_the_pieces_that_touch)
{
    Level *level = test_level(five);
    CHECK_INT(pieces_touching(level, &(Placement){0}, 0), 0x7);
    CHECK_INT(pieces_touching(level, &(Placement){0}, 3), 0x8);
    CHECK_INT(pieces_touching(level, &(Placement){.shifts[0] = {-1, 0}}, 2), 0x6);
    free(level);
}

/* Brings a run to another's position a piece at a time, as it had to be done without groups. */
static void catch_up(Run *single, const Placement *model, int piece_count)
{
    for (int i = 0; i < piece_count; i++) {
        run_play(single, (Move){LAYERS_SELECT, i + 1});
        layers_move_to(single, model->shifts[i]);
        CHECK(point_equal(layers_shift(single->state, i), model->shifts[i]));
    }
}

static Move random_move(Rng *rng, int piece_count)
{
    static const char verbs[] = "LRUDLRUDGGP";
    char verb = verbs[rng_below(rng, sizeof verbs - 1)];
    bool numbered = verb == LAYERS_GROUP || verb == LAYERS_SELECT;
    return (Move){verb, numbered ? rng_between(rng, 0, piece_count) : 1};
}

/* A second run passes through the position at the end of each of the first one's moves. */
TEST(layers_a_group_never_saves_a_move)
{
    Rng rng = {1};
    for (int number = 12; number <= campaign_count(); number += 4) {
        Run run, single;
        test_open(&run, &layers_rules, 0, campaign_text(number));
        test_open(&single, &layers_rules, 0, campaign_text(number));
        const Layers *game = run.state;
        for (int i = 0; i < 300; i++) {
            Placement before = layers_placement(game);
            int moves = game->moves;
            run_play(&run, random_move(&rng, game->level.piece_count));
            if (game->moves > moves) {
                catch_up(&single, &before, game->level.piece_count);
                CHECK(run_status(&single).score <= moves);
            }
        }
        run_close(&run);
        run_close(&single);
    }
}
