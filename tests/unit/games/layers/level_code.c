#include "games/layers/rules/level_code.h"

#include <stdlib.h>

#include "base/code_word.h"
#include "base/mem.h"
#include "check.h"
#include "games/layers/layers.h"
#include "games/layers/rules/campaign.h"

static const char corners[] = "title: Corners\nboard: 13x10\n"
                              "piece: 0,0 4,0 4,4 0,4\npiece: 8,0 10,2 8,4 6,2\n"
                              "target: 6,6 10,6 10,10 6,10\ntarget: 8,6 10,8 8,10 6,8\n";

/* As version 1 wrote it. People keep codes, so this must always be read. */
static const char corners_code[] = "ev162fs1q8pj8sfzgh010jh621815bba96d8j17251nn5f8352vnk";

static Level *parse(const char *text)
{
    Error error;
    Level *level = level_parse(span_of(text), &error);
    if (!level)
        FAIL("%s in:\n%s", error.cause, text);
    return level;
}

/* The result goes through a file, so that its corners are those of the polygons as written. */
static Level *round_trip(const Level *level)
{
    Error error;
    char *code = level_encode(level), *text = level_decode_text(span_of(code), &error);
    if (!text)
        FAIL("%s: %s", code, error.cause);
    CHECK(!code[strspn(code, "0123456789abcdefghijklmnopqrstuvwxyz")]);
    Level *read = parse(text);
    CHECK_TEXT(read->title, level->title);
    CHECK_TEXT(read->note, level->note);
    CHECK(point_equal(read->board, level->board) && read->par == level->par);
    CHECK(level_pinned(read) == level_pinned(level) && level_turning(read) == level_turning(level));
    CHECK_INT(read->piece_count, level->piece_count);
    for (int i = 0; i < level->piece_count; i++)
        CHECK(read->pieces[i].count == level->pieces[i].count &&
              memcmp(read->pieces[i].points, level->pieces[i].points,
                     level->pieces[i].count * sizeof(Point)) == 0);
    CHECK(same_target(read, level));
    CHECK(level_pinned(level) || level_hash(read) == level_hash(level));
    free(text);
    free(code);
    return read;
}

TEST(code_of_each_campaign_level_gives_that_level)
{
    for (int number = 1; number <= campaign_count(); number++) {
        Level *level = parse(campaign_text(number)), *read = round_trip(level);
        CHECK_INT(campaign_number(read), number);
        free(read);
        free(level);
    }
}

static Polygon random_polygon(Rng *rng, Point board, Point *points, int count)
{
    for (int i = 0; i < count; i++)
        points[i] = (Point){rng_below(rng, board.x + 1), rng_below(rng, board.y + 1)};
    points[0] = (Point){wrap(points[count - 1].x + 1, board.x + 1), points[0].y};
    return (Polygon){points, count};
}

/* The first is as large as a level can be. */
TEST(codes_round_trip_on_seeded_levels)
{
    static const char *const texts[] = {"", "Plain words", "Größe ★ 猫 $(x) \"7\""};
    Rng rng = {3};
    int valid = 0;
    for (int round = 0; round < 200; round++) {
        Level *level = mem_new(1, sizeof *level);
        Point points[PIECE_POINTS_MAX];
        int side = round % 4 ? rng_between(&rng, 3, 9) : BOARD_MAX;
        level->board = (Point){side, round ? rng_between(&rng, 3, side) : side};
        level->par = rng_below(&rng, 2) * rng_below(&rng, PAR_MAX + 1);
        snprintf(level->title, sizeof level->title, "%s", texts[rng_below(&rng, COUNT(texts))]);
        snprintf(level->note, sizeof level->note, "%s", texts[rng_below(&rng, COUNT(texts))]);
        for (int i = round ? rng_between(&rng, 1, 5) : PIECES_MAX; i > 0; i--) {
            int count = round ? rng_between(&rng, 3, 7) : PIECE_POINTS_MAX;
            level_add_piece(level, random_polygon(&rng, level->board, points, count));
            level->pieces[level->piece_count - 1].can_turn = i == round % 7;
            level->pieces[level->piece_count - 1].pinned = i + 3 == round % 7;
            for (int part = 0; part < 2; part++)
                level_add_target(level, random_polygon(&rng, level->board, points, count));
        }
        bool ok = level_finish(level, &(Error){0});
        CHECK(ok || round);
        if (ok)
            free(round_trip(level));
        valid += ok;
        free(level);
    }
    CHECK(valid > 150);
}

static void check_read(const char *text, const Level *expected)
{
    Error error;
    Level *level = level_decode(span_of(text), &error);
    if (!level || level_hash(level) != level_hash(expected))
        FAIL("\"%s\" is not read as its level", text);
    free(level);
}

TEST(code_is_read_as_a_chat_passes_it_on)
{
    /* What comes before it, within it and after it. */
    static const char *const forms[][3] = {{"", "", ""},
                                           {"  \"", "", "\"\r\n"},
                                           {"“", "\n", "”."},
                                           {"```\n", " ", "\n```"},
                                           {"> ", "\n> ", "\nenjoy, Eve"},
                                           {"Eve's level 2: evenodd layers ", "\u200B", " ok?"}};
    Level *level = parse(corners);
    char text[200];
    CHECK(strlen(corners_code) < 100);
    for (int i = 0; i < COUNT(forms); i++) {
        snprintf(text, sizeof text, "%s%.20s%s%s%s", forms[i][0], corners_code, forms[i][1],
                 corners_code + 20, forms[i][2]);
        check_read(text, level);
        text_to_upper(text);
        check_read(text, level);
    }
    free(level);
}

static void check_refused(const char *text, const char *cause)
{
    Error error;
    if (level_decode(span_of(text), &error) || !strstr(error.cause, cause))
        FAIL("\"%s\" is not refused with \"%s\"", text, cause);
}

TEST(code_with_any_one_character_damaged_is_refused)
{
    const char *code = corners_code;
    char text[200];
    for (int at = 0; code[at]; at++) {
        for (int other = ' '; other <= '~'; other++) {
            snprintf(text, sizeof text, "%.*s%c%s", at, code, other, code + at + 1);
            if (!span_is(span_of(text), code))
                check_refused(text, "damaged");
            snprintf(text, sizeof text, "%.*s%c%s", at + 1, code, other, code + at + 1);
            if ((other >= '0' && other <= '9') || (other >= 'a' && other <= 'z'))
                check_refused(text, "damaged");
        }
        snprintf(text, sizeof text, "%.*s%s", at, code, code + at + 1);
        check_refused(text, "damaged");
        snprintf(text, sizeof text, "%.*s", at, code);
        check_refused(text, "damaged");
    }
}

TEST(code_of_a_later_version_or_of_no_level_says_so)
{
    static CodeWord word;
    code_word_put_number(&word, 12345);
    char *later = code_word_format(&word, 2), *junk = code_word_format(&word, 1);
    check_refused(later, "newer version");
    check_refused(junk, "valid level");
    free(later);
    free(junk);
}

static void check_level_refused(Level *level)
{
    char *code = level_encode(level);
    check_refused(code, "valid level");
    free(code);
    free(level);
}

TEST(code_with_a_right_checksum_is_still_held_to_a_levels_limits)
{
    Level *level = parse(corners);
    level->par = PAR_MAX + 1;
    check_level_refused(level);
    level = parse(corners);
    level->pieces[0].points[1].x = level->board.x + 1;
    check_level_refused(level);

    static CodeWord whole, word;
    CHECK(code_word_parse(&whole, span_of(corners_code), 1, &(Error){0}));
    while (whole.at < whole.length)
        code_word_put(&word, code_word_take(&whole, 1), 1);
    code_word_put_number(&word, 12345);
    char *longer = code_word_format(&word, 1);
    check_refused(longer, "valid level");
    free(longer);
}

static char *hidden_text(const char *head, const char *target)
{
    char text[400];
    snprintf(text, sizeof text, "%s%s", head, target);
    Level *level = parse(text);
    level_hide_solution(level);
    char *hidden = level_text(level);
    free(level);
    return hidden;
}

TEST(hidden_target_depends_on_the_figure_alone)
{
    static const char head[] = "board: 9x9\npiece: 0,0 2,0 2,2 0,2\npiece: 4,4 6,4 6,6 4,6\n";
    char *squares = hidden_text(head, "target: 1,1 3,1 3,3 1,3\ntarget: 2,2 4,2 4,4 2,4\n");
    char *ells = hidden_text(head, "target: 3,2 4,2 4,4 2,4 2,3 3,3\n"
                                   "target: 1,1 2,1 3,1 3,2 2,2 2,3 1,3\n");
    CHECK_TEXT(squares, ells);
    CHECK_TEXT(squares + strlen(head),
               "target: 1,1 1,3 2,3 2,4 4,4 4,2 3,2 3,1\ntarget: 2,2 2,3 3,3 3,2\n");
    free(squares);
    free(ells);
}

TEST(hidden_target_does_not_say_where_it_lies_on_a_pinned_piece)
{
    static const char head[] = "board: 9x9\npiece: 0,0 1,0 0,1\npiece: 4,4 6,4 6,6\npinned: 2\n";
    char *text = hidden_text(head, "target: 4,4 6,4 6,6\n");
    CHECK_TEXT(text + strlen(head), "target: 0,0 2,2 2,0\n");
    free(text);
}

/* Its contours would have more points than a level may. */
TEST(hidden_target_of_a_full_chessboard_is_still_a_level)
{
    Level *level = mem_new(1, sizeof *level);
    level->board = (Point){BOARD_MAX, BOARD_MAX};
    for (int i = 0; i < BOARD_MAX; i += 2) {
        level_add_target(level, (Polygon){(Point[]){{i, 0}, {i + 1, 0}, {i + 1, 64}, {i, 64}}, 4});
        level_add_target(level, (Polygon){(Point[]){{0, i}, {0, i + 1}, {64, i + 1}, {64, i}}, 4});
    }
    level_add_piece(level, level_part(level, 0));
    CHECK(level_finish(level, &(Error){0}));
    free(round_trip(level));
    free(level);
}
