/* The built-in levels as a whole: what they are called, how they start, and how they get harder. */
#include "games/layers/rules/campaign.h"

#include "base/num.h"
#include "games/layers/layers.h"
#include "games/layers/rules/difficulty.h"
#include "games/layers/rules/moves.h"
#include "games/layers/rules/rules.h"
#include "games/layers/solver/solver.h"

enum { CHAPTER_LENGTH = 10, LEVELS_MAX = 200 };
enum { FIRST_TURNS = 141, FIRST_PINS = 151, FIRST_BOTH = 161 };

#define CHECK_LEVEL(number, condition) \
    ((condition) ? (void)0 : FAIL("level %d (%s): %s", number, campaign_id(number), #condition))

/* Each level is parsed once, and kept for all the tests. */
static const Level *level_at(int number)
{
    static Level *levels[LEVELS_MAX + 1];
    CHECK(number <= LEVELS_MAX);
    if (!levels[number])
        levels[number] = test_level(campaign_text(number));
    return levels[number];
}

static int score_at(int number)
{
    return difficulty_of(level_at(number), NULL).score;
}

/* Edges count, so pieces that merely touch share a point too. */
static bool pieces_meet(const Piece *a, const Piece *b)
{
    enum { SCALE = 6 };
    for (int y = a->box.low.y * SCALE; y <= a->box.high.y * SCALE; y++)
        for (int x = a->box.low.x * SCALE; x <= a->box.high.x * SCALE; x++)
            if (polygon_contains(piece_polygon(a), (Point){x, y}, SCALE) &&
                polygon_contains(piece_polygon(b), (Point){x, y}, SCALE))
                return true;
    return false;
}

TEST(campaign_runs_from_two_pieces_to_many)
{
    CHECK(campaign_count() >= 180);
    CHECK_INT(level_at(1)->piece_count, 2);
    CHECK(level_at(campaign_count())->piece_count >= 8);
}

TEST(campaign_chapters_fill_a_page_each_and_open_with_a_note)
{
    CHECK_INT(campaign_count() % CHAPTER_LENGTH, 0);
    for (int first = 1; first <= campaign_count(); first += CHAPTER_LENGTH) {
        const Level *opening = level_at(first);
        CHECK_LEVEL(first, opening->chapter[0] && opening->note[0]);
        for (int number = 1; number <= campaign_count(); number++) {
            bool on_page = number >= first && number < first + CHAPTER_LENGTH;
            bool in_chapter = strcmp(level_at(number)->chapter, opening->chapter) == 0;
            CHECK_LEVEL(number, in_chapter == on_page);
        }
    }
}

TEST(campaign_figures_titles_and_ids_are_distinct)
{
    for (int number = 1; number <= campaign_count(); number++) {
        const Level *level = level_at(number);
        CHECK_INT(campaign_number(level), number);
        for (int earlier = 1; earlier < number; earlier++) {
            CHECK_LEVEL(number, !same_target(level, level_at(earlier)));
            CHECK_LEVEL(number, strcmp(level->title, level_at(earlier)->title) != 0);
            CHECK_LEVEL(number, strcmp(campaign_id(number), campaign_id(earlier)) != 0);
        }
    }
}

/* At 80x24 these sizes leave four dots a step on the board, and two in a thumbnail. */
TEST(campaign_fits_a_standard_terminal)
{
    for (int number = 1; number <= campaign_count(); number++) {
        const Level *level = level_at(number);
        Point target = box_size(corners_box(level->corners, level->corner_count));
        CHECK_LEVEL(number, level->board.x <= 27 && level->board.y <= 21);
        CHECK_LEVEL(number, target.x <= 12 && target.y <= 12);
        CHECK_LEVEL(number, level->title[0] && strlen(level->title) <= 16);
        CHECK_LEVEL(number, strlen(level->note) <= 54);
        CHECK_LEVEL(number, campaign_id(number)[0] && strlen(campaign_id(number)) <= 30);
    }
}

TEST(campaign_pieces_start_apart)
{
    for (int number = 1; number <= campaign_count(); number++) {
        const Level *level = level_at(number);
        for (int i = 0; i < level->piece_count; i++)
            for (int j = 0; j < i; j++)
                CHECK_LEVEL(number, !pieces_meet(&level->pieces[i], &level->pieces[j]));
    }
}

/* Plays a solution by the rules, a piece at a time. */
static int moves_to_reach(int number, const Placement *solution)
{
    Run run;
    CHECK(run_open(&run, &layers_rules, &(SeedOrigin){0}, span_of(campaign_text(number)),
                   &(Error){0}));
    for (int i = 0; i < level_at(number)->piece_count; i++) {
        run_play(&run, (Move){LAYERS_SELECT, i + 1});
        layers_follow_plan(&run, solution);
    }
    RunStatus status = run_status(&run);
    run_close(&run);
    CHECK_LEVEL(number, status.over);
    return status.score;
}

TEST(campaign_levels_start_unsolved_and_can_be_won_within_par)
{
    for (int number = 1; number <= campaign_count(); number++) {
        const Level *level = level_at(number);
        Placement placement = {0};
        CHECK_LEVEL(number, !level_is_solved(level, &placement));
        CHECK_LEVEL(number, layers_solve(level, NULL, &placement) == STATUS_YES);
        CHECK_LEVEL(number, level_is_solved(level, &placement));
        for (int i = 0; i < level->piece_count; i++)
            CHECK_LEVEL(number, level_allows(level, &placement, i));
        CHECK_LEVEL(number, moves_to_reach(number, &placement) <= level_par(level));
    }
}

static int chapter_score(int first)
{
    int total = 0;
    for (int i = 0; i < CHAPTER_LENGTH; i++)
        total += score_at(first + i);
    return total;
}

TEST(campaign_difficulty_rises_chapter_by_chapter_until_a_new_rule)
{
    for (int first = 1; first <= campaign_count(); first += CHAPTER_LENGTH) {
        if (first == 1 || first == FIRST_TURNS || first == FIRST_PINS)
            CHECK_LEVEL(first, difficulty_of(level_at(first), NULL).grade == 1);
        else
            CHECK_LEVEL(first, chapter_score(first) > chapter_score(first - CHAPTER_LENGTH));
    }
    CHECK_INT(difficulty_of(level_at(campaign_count()), NULL).grade, GRADES);
}

/* A new idea may begin a little below the hardest level so far, but nothing leaps above it. */
static void check_climb(int first, int end, int step_max)
{
    enum { DIP_MAX = 6 };
    int last = score_at(first), hardest = last;
    for (int number = first + 1; number < end; number++) {
        int score = score_at(number);
        CHECK_LEVEL(number, score <= last + step_max);
        CHECK_LEVEL(number, score >= hardest - DIP_MAX);
        hardest = imax(hardest, score);
        last = score;
    }
    CHECK_INT(last, hardest);
}

/* The later chapters are for practised players: each is a climb of its own, and a steeper one. */
TEST(campaign_difficulty_has_no_spikes)
{
    enum { STEP_MAX = 6, LATER_STEP_MAX = 11 };
    check_climb(1, FIRST_TURNS, STEP_MAX);
    for (int first = FIRST_TURNS; first <= campaign_count(); first += CHAPTER_LENGTH)
        check_climb(first, first + CHAPTER_LENGTH, LATER_STEP_MAX);
}

TEST(campaign_brings_in_turns_then_pins_then_both)
{
    for (int number = 1; number <= campaign_count(); number++) {
        bool turns = number >= FIRST_BOTH || (number >= FIRST_TURNS && number < FIRST_PINS);
        CHECK_LEVEL(number, (level_turning(level_at(number)) != 0) == turns);
        CHECK_LEVEL(number, (level_pinned(level_at(number)) != 0) == (number >= FIRST_PINS));
    }
}

/* A copy to change, which lasts until the next call. */
static Level *copy_of(int number)
{
    static Level copy;
    copy = *level_at(number);
    return &copy;
}

/* A search that gives up proves nothing, and fails the test. */
static bool is_solvable(Level *changed)
{
    CHECK(level_finish(changed, &(Error){0}));
    Status status = layers_solve(changed, NULL, &(Placement){0});
    CHECK(status != STATUS_GAVE_UP);
    return status == STATUS_YES;
}

TEST(campaign_levels_with_turns_are_unsolvable_without_them)
{
    for (int number = FIRST_TURNS; number <= campaign_count(); number++) {
        Level *level = copy_of(number);
        if (!level_turning(level))
            continue;
        for (int i = 0; i < level->piece_count; i++)
            level->pieces[i].can_turn = false;
        CHECK_LEVEL(number, !is_solvable(level));
    }
}

/*
 * Can the target be made with the low corner of its box at `place`? The whole board is added both
 * as a pinned piece and to the target, which leaves the figure nowhere else to go.
 */
static bool is_solvable_at(Level *level, Point place)
{
    Point frame[] = {{0, 0}, {level->board.x, 0}, level->board, {0, level->board.y}};
    Point shift = point_sub(place, level_target_box(level).low);
    for (int i = 0; i < level->target_point_count; i++)
        level->target_points[i] = point_add(level->target_points[i], shift);
    level_add_target(level, (Polygon){frame, COUNT(frame)});
    level_add_piece(level, (Polygon){frame, COUNT(frame)});
    level->pieces[level->piece_count - 1].pinned = true;
    return is_solvable(level);
}

/* Stops counting at two. */
static int count_places(int number, bool keep_pins)
{
    Point room = point_sub(level_at(number)->board, box_size(level_target_box(level_at(number))));
    int places = 0;
    for (int y = 0; y <= room.y && places < 2; y++)
        for (int x = 0; x <= room.x && places < 2; x++) {
            Level *level = copy_of(number);
            for (int i = 0; i < level->piece_count; i++)
                level->pieces[i].pinned &= keep_pins;
            places += is_solvable_at(level, (Point){x, y});
        }
    return places;
}

TEST(campaign_pins_forbid_all_places_for_the_figure_but_one)
{
    for (int number = FIRST_PINS; number <= campaign_count(); number++) {
        CHECK_LEVEL(number, count_places(number, true) == 1);
        CHECK_LEVEL(number, count_places(number, false) > 1);
    }
}

static Level *without_piece(Level *level, int piece)
{
    level->pieces[piece] = level->pieces[--level->piece_count];
    return level;
}

static bool can_cancel(const Level *level, int a, int b)
{
    return level_turns_to_match(level, a, piece_shape(&level->pieces[b])) >= 0 ||
           level_turns_to_match(level, b, piece_shape(&level->pieces[a])) >= 0;
}

TEST(campaign_later_levels_have_no_spare_pin_and_no_pair_that_merely_cancels)
{
    for (int number = FIRST_TURNS; number <= campaign_count(); number++) {
        const Level *level = level_at(number);
        for (int i = 0; i < level->piece_count; i++) {
            if (level->pieces[i].pinned)
                CHECK_LEVEL(number, !is_solvable(without_piece(copy_of(number), i)));
            for (int j = 0; j < i; j++)
                if (can_cancel(level, i, j))
                    CHECK_LEVEL(number,
                                !is_solvable(without_piece(without_piece(copy_of(number), i), j)));
        }
    }
}

TEST(campaign_opens_with_the_documented_lessons)
{
    Level *sails =
        test_level("board: 15x12\npiece: 0,0 1,0 0,1\n"
                   "target: 4,5 8,9 4,9\ntarget: 10,8 10,12 6,12\ntarget: 7,4 11,4 11,8\n");
    Level *corners = test_level("title: Four corners\nboard: 13x10\n"
                                "piece: 0,0 4,0 4,4 0,4\npiece: 8,0 10,2 8,4 6,2\n"
                                "target: 6,6 10,6 10,10 6,10\ntarget: 8,6 10,8 8,10 6,8\n");
    bool has_sails = same_target(sails, level_at(2));
    int number = campaign_number(corners);
    free(sails);
    free(corners);
    CHECK(has_sails);
    CHECK(number >= 1 && number <= CHAPTER_LENGTH);
}
