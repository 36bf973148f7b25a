/* The editor's model: changes, their history, and the check before saving. */
#include <poll.h>
#include <stdlib.h>

#include "base/mem.h"
#include "check.h"
#include "editor/level_check.h"
#include "editor/model_edit.h"

static Error error;

static EditorModel *model_of(const char *text)
{
    EditorModel *model = mem_new(1, sizeof *model);
    model_init(model);
    if (text && !model_load(model, span_of(text), &error))
        FAIL("line %d: %s", error.line, error.cause);
    model_clear_history(model);
    return model;
}

static void discard(EditorModel *model)
{
    model_free(model);
    free(model);
}

static void check_text(const EditorModel *model, const char *expected)
{
    char *text = model_text(model);
    CHECK_TEXT(text, expected);
    free(text);
}

static void await(LevelCheck *check, const EditorModel *model)
{
    for (; check->job.busy; poll(NULL, 0, 1))
        level_check_update(check, model, 0);
}

static LevelStatus status_of(const char *text)
{
    EditorModel *model = model_of(text);
    LevelCheck check = {0};
    LevelStatus at_once = level_check_status(&check, model, 0);
    await(&check, model);
    CHECK_INT(at_once, check.result.status);
    level_check_free(&check);
    discard(model);
    return check.result.status;
}

TEST(editor_mirrors_turns_and_scales_in_place)
{
    static const char start[] = "board: 12x12\npiece: 4,4 8,4 4,6\n";
    EditorModel *model = model_of(start);
    model_mirror(model);
    check_text(model, "board: 12x12\npiece: 8,4 4,4 8,6\n");
    model_mirror(model);
    CHECK(model_turn(model, &error));
    check_text(model, "board: 12x12\npiece: 7,3 7,7 5,3\n");
    for (int i = 0; i < 3; i++)
        CHECK(model_turn(model, &error));
    check_text(model, start);
    CHECK(model_scale(model, 1, &error));
    check_text(model, "board: 12x12\npiece: 3,4 9,4 3,7\n");
    CHECK(model_scale(model, -1, &error) && model_scale(model, -1, &error));
    check_text(model, "board: 12x12\npiece: 5,4 7,4 5,5\n");
    CHECK(!model_scale(model, -1, &error));
    discard(model);
}

TEST(editor_refuses_what_would_spoil_the_level)
{
    static const char start[] = "board: 6x3\npiece: 0,0 5,0 0,2\ntarget: 0,0 6,0 0,1\n";
    static const Point line[] = {{0, 0}, {1, 1}, {2, 2}};
    EditorModel *model = model_of(start);
    CHECK(!model_turn(model, &error));
    CHECK(!model_scale(model, 1, &error));
    CHECK(!model_move(model, (Point){-1, -1}));
    CHECK(!model_add(model, (Polygon){line, COUNT(line)}, (Point){0}, &error));
    CHECK(!model_close_outline(model, &error));
    CHECK(!model_resize(model, (Point){6, 1}, &error));
    CHECK(!model_resize(model, (Point){5, 3}, &error));
    CHECK(!model_resize(model, (Point){BOARD_MAX + 1, 3}, &error));
    CHECK(!model_load(model, span_of("board: 2x2\npiece: 0,0 3,0 0,1\n"), &error));
    CHECK_INT(error.line, 2);
    check_text(model, start);
    CHECK(!model_undo(model));

    while (model_copy(model, &error))
        continue;
    CHECK_INT(model->level.piece_count, PIECES_MAX);
    while (model_add_corner(model, (Point){1, 1}, &error))
        continue;
    CHECK_INT(model->outline_count, PIECE_POINTS_MAX);
    discard(model);
}

TEST(editor_undoes_consecutive_steps_at_once)
{
    EditorModel *model = model_of("board: 9x9\npiece: 0,0 1,0 0,1\npiece: 0,0 2,0 0,2\n");
    for (int step = 0; step < 6; step++) {
        if (step == 3)
            model_select(model, 1);
        CHECK(model_move(model, (Point){1, 0}));
    }
    CHECK(model_undo(model));
    check_text(model, "board: 9x9\npiece: 3,0 4,0 3,1\npiece: 0,0 2,0 0,2\n");
    CHECK_INT(model->selected, 1);
    model_delete(model);
    CHECK(!model_redo(model));
    discard(model);
}

TEST(editor_keeps_the_figure_when_the_board_shrinks)
{
    EditorModel *model = model_of("board: 9x9\npiece: 5,5 8,5 5,8\npiece: 6,6 9,6 9,9\n");
    CHECK(model_take_target(model, &error) && model_resize(model, (Point){4, 5}, &error));
    check_text(model, "board: 4x5\npiece: 0,1 3,1 0,4\npiece: 1,2 4,2 4,5\n"
                      "target: 0,1 3,1 0,4\ntarget: 1,2 4,2 4,5\n");
    discard(model);
}

TEST(editor_names_each_flaw)
{
#define PAIR "piece: 0,0 2,0 2,2 0,2\npiece: 0,0 2,0 0,2\n"
    CHECK_INT(status_of("board: 5x5\n"), LEVEL_EMPTY);
    CHECK_INT(status_of("board: 5x5\npiece: 0,0 1,0 0,1\ntarget: 1,1 2,1 1,2"), LEVEL_ONE_PIECE);
    CHECK_INT(status_of("board: 5x5\n" PAIR), LEVEL_NO_TARGET);
    CHECK_INT(status_of("board: 2x2\n" PAIR "target: 2,0 2,2 0,2"), LEVEL_ALWAYS_SOLVED);
    CHECK_INT(status_of("board: 3x2\n" PAIR "target: 2,0 2,2 0,2"), LEVEL_SOLVABLE);
    CHECK_INT(status_of("board: 5x5\n" PAIR "target: 0,0 3,0 0,3"), LEVEL_UNSOLVABLE);
}

static Point any_point(const EditorModel *model, Rng *rng)
{
    int x = rng_between(rng, 0, imin(model->level.board.x, 5));
    return (Point){x, rng_between(rng, 0, imin(model->level.board.y, 5))};
}

static void change_at_random(EditorModel *model, Rng *rng)
{
    int count = model->level.piece_count, choice = count ? rng_below(rng, 9) : 0;
    Point point = point_sub(any_point(model, rng), (Point){2, 2});
    model_select(model, rng_below(rng, count + 1));
    if (choice == 0 && count < 5) {
        for (int i = rng_between(rng, 3, 5); i > 0; i--)
            model_add_corner(model, any_point(model, rng), &error);
        model_close_outline(model, &error);
        model_truncate_outline(model, 0);
    } else if (choice == 1 && count < 5) {
        model_copy(model, &error);
    } else if (choice == 2) {
        model_mirror(model);
    } else if (choice == 3) {
        model_turn(model, &error);
    } else if (choice == 4) {
        model_scale(model, point.x > 0 ? 1 : -1, &error);
    } else if (choice == 5) {
        model_delete(model);
    } else if (choice == 6) {
        model_resize(model, point_sub(model->level.board, point), &error);
    } else if (choice == 7) {
        model_take_target(model, &error);
    } else {
        model_move(model, point);
    }
}

TEST(editor_undo_and_redo_retrace_any_changes)
{
    enum { CHANGES = 60 };
    for (uint64_t seed = 0; seed < 40; seed++) {
        Rng rng = {seed};
        EditorModel *model = model_of(NULL);
        char *texts[CHANGES + 1] = {model_text(model)};
        int last = 0;
        for (int i = 0; i < CHANGES; i++) {
            change_at_random(model, &rng);
            char *text = model_text(model);
            discard(model_of(text));
            if (strcmp(text, texts[last]) != 0)
                texts[++last] = text;
            else
                free(text);
        }
        for (int i = last; i >= 0; i--) {
            check_text(model, texts[i]);
            CHECK_INT(model_undo(model), i > 0);
        }
        for (int i = 0; i <= last; i++) {
            check_text(model, texts[i]);
            CHECK_INT(model_redo(model), i < last);
            free(texts[i]);
        }
        discard(model);
    }
}

TEST(editor_publishes_any_figure_unsolved_and_solvable)
{
    int published = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Rng rng = {seed};
        EditorModel *model = model_of(NULL);
        LevelCheck check = {0};
        for (int i = 0; i < 30; i++)
            change_at_random(model, &rng);
        if (model->level.piece_count > 1 && model_take_target(model, &error)) {
            level_check_update(&check, model, 0);
            await(&check, model);
            CHECK_INT(check.result.status, LEVEL_SOLVABLE);
            CHECK(check.result.difficulty.grade > 0);
            Level *level = level_parse(span_of(check.text), &error);
            CHECK(level && !level_is_solved(level, &(Placement){0}));
            CHECK(level_is_solved(level, &check.result.solution));
            free(level);
            published++;
        }
        level_check_free(&check);
        discard(model);
    }
    CHECK(published > 40);
}
