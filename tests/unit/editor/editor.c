/* The editor's screen, driven as the loop drives it. */
#include "editor/editor.h"

#include <stdlib.h>

#include "check.h"
#include "editor/editor_state.h"
#include "editor/level_files.h"
#include "games/registry.h"
#include "scratch.h"

static App *open_app(const Account *account)
{
    App *app = app_open(all_games, &level_editor, account, &(Overrides){0}, 0);
    app_set_terminal(app, (TermCaps){.depth = DEPTH_256, .unicode = true}, 80, 24);
    return app;
}

TEST(editor_keeps_guests_to_their_own_folder)
{
    App *app = open_app(&(Account){.data = {"/nonexistent/guest"}, .guest = true});
    Error error;
    FileError failure;
    CHECK(!editor_open(app, "/nonexistent/other/levels/a.level", &error));
    CHECK(!editor_open(app, "/nonexistent/guest/levels/../a.level", &error));
    CHECK(!app->top);
    CHECK(editor_open(app, "/nonexistent/guest/levels/a.level", &error));
    CHECK(app_close(app, &failure));
}

TEST(editor_keeps_every_comment_however_often_it_saves)
{
    static const char old[] = BYTE_ORDER_MARK "# by a friend\r\nTitle: Room #1\r\n"
                                              "board: 9x9\t# small\r\n  # indented\r\n"
                                              "piece: 0,0 2,0 0,2 # one\r\n"
                                              "piece: 0,0 2,0 0,2 # twin\r\n"
                                              "piece: 4,4 6,4 4,6# roof";
    static const char edited[] = "title: Room #2\nboard: 9x9\npiece: 0,0 2,0 0,2\n"
                                 "piece: 0,0 2,0 0,2\npiece: 5,4 7,4 5,6\n";
    Path folder = scratch_make();
    LevelFile file = {account_path(&folder, "a.level")};
    FileData saved;
    Error error;
    CHECK(file_write(file.path.text, span_of(old), PRIVATE_MODE, &error));
    CHECK(levels_read(&file, &saved, &error));
    for (int i = 0; i < 2; i++) {
        free(saved.bytes);
        CHECK(levels_write(&file, edited, &error) == WRITE_DONE);
        CHECK(levels_read(&file, &saved, &error));
        CHECK_TEXT(saved.bytes, "# by a friend\n# indented\n# piece: 4,4 6,4 4,6# roof\n"
                                "title: Room #2\nboard: 9x9\t# small\npiece: 0,0 2,0 0,2 # one\n"
                                "piece: 0,0 2,0 0,2 # twin\npiece: 5,4 7,4 5,6\n");
    }
    free(saved.bytes);
    scratch_remove(&folder);
}

TEST(editor_ignores_the_pointer_until_the_board_has_been_drawn)
{
    static const char start[] = "board: 9x9\npiece: 0,0 9,0 0,9\n";
    App *app = open_app(&(Account){0});
    CHECK(editor_open(app, NULL, &(Error){0}));
    EditorModel *model = ((Editor *)app->top)->model;
    CHECK(model_load(model, span_of(start), &(Error){0}));
    for (int button = LEFT_BUTTON; button <= RIGHT_BUTTON; button++)
        for (Phase phase = PHASE_PRESS; phase <= PHASE_HOVER; phase++)
            app->top->type->input(app->top,
                                  &(Input){ACTION_POINTER, phase, .x = 9, .y = 9, button});
    char *text = model_text(model);
    CHECK_TEXT(text, start);
    free(text);
    app_close(app, &(FileError){0});
}

static Event any_event(const App *app, Rng *rng)
{
    static const char keys[] = "wasdwasdnn  \r\r\t\x1b\x7f\x7f"
                               "123789cmrtpibfuy+-?";
    Event event = {.type = rng_below(rng, 3) ? EVENT_KEY : EVENT_POINTER, .time = app->now + 20};
    if (event.type == EVENT_KEY) {
        event.key = (Key)keys[rng_below(rng, COUNT(keys) - 1)];
        return event;
    }
    event.phase = (Phase)rng_below(rng, PHASE_HOVER + 1);
    event.x = rng_below(rng, app->canvas.width);
    event.y = rng_below(rng, app->canvas.height);
    return event;
}

/* The account has no folders, so nothing is written. */
TEST(editor_stays_well_formed_under_random_input)
{
    Rng rng = {7};
    Error error;
    FileError failure;
    int most_pieces = 0;
    for (int session = 0; session < 20; session++) {
        App *app = open_app(&(Account){0});
        CHECK(editor_open(app, NULL, &error));
        const EditorModel *model = ((Editor *)app->top)->model;
        for (int i = 0; i < 400 && !app->quitting; i++) {
            const Level *level = &model->level;
            CHECK(model->selected < level->piece_count);
            CHECK_INT(model->selected < 0, level->piece_count == 0);
            for (int piece = 0; piece < level->piece_count; piece++)
                CHECK(level_allows(level, &(Placement){0}, piece));
            most_pieces = imax(most_pieces, level->piece_count);

            Event event = any_event(app, &rng);
            bool changed = false;
            if (i % 100 == 99)
                app_set_terminal(app, app->terminal, 55 + rng_below(&rng, 60), 20 + i / 20);
            app_update(app, event.time, &changed);
            app_draw(app);
            app_event(app, &event);
        }
        app_close(app, &failure);
    }
    CHECK(most_pieces >= 3);
}
