#include "editor/save_flow.h"

#include <libgen.h>
#include <string.h>

#include "editor/draw_mode.h"
#include "editor/model_edit.h"
#include "games/registry.h"
#include "ui/screens/code_screens.h"
#include "ui/widgets/dialog.h"

static const char *const flaws[LEVEL_STATUSES] = {
    [LEVEL_EMPTY] = "The board is empty. Draw two or more pieces, and take their figure as the "
                    "target.",
    [LEVEL_ONE_PIECE] = "A level needs two or more pieces: the target counts anywhere on the "
                        "board, so one alone leaves nothing to solve.",
    [LEVEL_NO_TARGET] = "There is no target yet. Slide the pieces into the figure that the "
                        "player is to make, and take that as the target.",
    [LEVEL_ALWAYS_SOLVED] = "These pieces make the target wherever they lie, which leaves "
                            "nothing to solve. Give them more room, unpin one, or add another.",
    [LEVEL_UNSOLVABLE] = "It is unsolvable: no arrangement of these pieces makes the target. "
                         "Undo what changed them, or take a new target.",
    [LEVEL_UNPROVEN] = "The solver gave up on it, so the file would not pass verify. Try fewer "
                       "pieces, or a smaller board.",
};

static const char *file_name(const Editor *editor)
{
    const char *path = editor->file->level_file.path.text, *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void show_flaw(Editor *editor, LevelStatus status)
{
    editor->mode = EDITOR_FLAW;
    snprintf(editor->message, sizeof editor->message, "%s", flaws[status]);
}

void save_flow_try(Editor *editor)
{
    App *app = editor->screen.app;
    LevelStatus status = level_check_status(&editor->check, editor->model, app->now);
    Error error;
    if (!editor->check.text || status == LEVEL_UNSOLVABLE)
        show_flaw(editor, status);
    else if (!play_open(app, &(Request){&layers_game, span_of(editor->check.text), .trial = true},
                        &error))
        app_report_error(app, "It cannot be played", NULL, &error);
}

void save_flow_share(Editor *editor)
{
    App *app = editor->screen.app;
    LevelStatus status = level_check_status(&editor->check, editor->model, app->now);
    Run run;
    Error error;
    if (status == LEVEL_PENDING) {
        app_notice(app, "The solver is still at work.");
    } else if (status != LEVEL_SOLVABLE) {
        show_flaw(editor, status);
    } else if (run_open(&run, layers_game.rules, &(SeedOrigin){0}, span_of(editor->check.text),
                        &error)) {
        share_screen_open(app, &run);
        run_close(&run);
    }
}

static bool take_title(void *arg, const char *text, Error *error)
{
    (void)error;
    model_set_title(((Editor *)arg)->model, text);
    return true;
}

static bool take_title_and_save(void *arg, const char *text, Error *error)
{
    Editor *editor = arg;
    editor->wants_save = true;
    return take_title(editor, text[0] ? text : "Untitled", error);
}

static void ask_title(Editor *editor, const char *advice, PromptAnswer *answer)
{
    prompt_open(editor->screen.app, &(Question){.title = "Title",
                                                .text = advice,
                                                .initial = editor->model->level.title,
                                                .size = TITLE_SIZE,
                                                .answer = answer,
                                                .arg = editor});
}

void save_flow_ask_title(Editor *editor)
{
    ask_title(editor, "Players see it on the level's card, and above the board.", take_title);
}

static void report_saved(Editor *editor)
{
    App *app = editor->screen.app;
    Path folder = editor->file->level_file.path;
    bool own = levels_hold(&app->account, folder.text), guest = app->account.guest;
    editor->mode = EDITOR_ARRANGE;
    /* A guest is not shown the host's paths. */
    app_notice(app, "Saved %.100s%s%s%s.", file_name(editor), guest ? "" : " in ",
               guest ? "" : dirname(folder.text),
               own ? ". Find it in layers, under Your levels" : "");
}

static void save_as_new(Editor *editor)
{
    Error error;
    editor->mode = EDITOR_ARRANGE;
    if (editor_file_save_new(editor->file, editor->check.text, &error))
        report_saved(editor);
    else
        app_report_error(editor->screen.app, "Not saved", NULL, &error);
}

static void write_file(Editor *editor)
{
    Error error;
    WriteResult result = editor_file_save(editor->file, editor->check.text, &editor->stamp, &error);
    editor->mode = result == WRITE_CHANGED ? EDITOR_REPLACE : EDITOR_FAILED;
    if (result == WRITE_DONE)
        report_saved(editor);
    else if (result == WRITE_CHANGED)
        snprintf(editor->message, sizeof editor->message,
                 "%.100s has changed on disk since you opened it. Replacing it loses that change.",
                 file_name(editor));
    else
        error_format(editor->message, sizeof editor->message, file_name(editor), &error);
}

void save_flow_save(Editor *editor)
{
    const EditorFile *file = editor->file;
    LevelStatus status = level_check_status(&editor->check, editor->model, editor->screen.app->now);
    editor->wants_save = status == LEVEL_PENDING;
    editor->stamp = file->level_file.stamp;
    if (status == LEVEL_PENDING) {
        app_notice(editor->screen.app, "It will be saved once the solver is done. A key cancels.");
    } else if (status != LEVEL_SOLVABLE) {
        show_flaw(editor, status);
    } else if (!file->level_file.path.text[0] && !file->model.level.title[0]) {
        ask_title(editor, "Name the level. Its file will be named to match.", take_title_and_save);
    } else if (!file->level_file.path.text[0]) {
        save_as_new(editor);
    } else if (file->may_replace) {
        write_file(editor);
    } else {
        editor->mode = EDITOR_REPLACE;
        snprintf(editor->message, sizeof editor->message, "%.100s holds the level as it was.",
                 file_name(editor));
    }
}

bool save_flow_offer_draft(Editor *editor)
{
    FileError failure;
    bool found = editor_file_offer_draft(editor->file, &failure);
    if (failure.failed)
        app_report_error(editor->screen.app, "A draft was left as it is", failure.path.text,
                         &failure.error);
    if (!found)
        return false;
    editor->mode = EDITOR_OFFER;
    snprintf(editor->message, sizeof editor->message, "%s%.100s.",
             file_name(editor)[0] ? "Changes to " : "This level was never saved",
             file_name(editor));
    return true;
}

void save_flow_keys(const Editor *editor, Keys *keys)
{
    EditorMode mode = editor->mode;
    bool can_take_target = editor->model->level.piece_count > 1 && !editor->check.lies_solved;
    if (mode == EDITOR_OFFER) {
        keys_add(keys, ACTION_CONFIRM, "continue", NULL);
        keys_add(keys, ACTION_NEXT, "older", NULL);
        keys_add(keys, ACTION_DELETE, "discard", NULL);
    }
    if (mode == EDITOR_FLAW && can_take_target)
        keys_add(keys, ACTION_TARGET, "take this figure as the target", NULL);
    if (mode == EDITOR_FLAW)
        keys_add(keys, ACTION_CONFIRM, NULL, NULL);
    if (mode == EDITOR_REPLACE)
        keys_add(keys, ACTION_CONFIRM, "replace it", NULL);
    if (mode == EDITOR_REPLACE || mode == EDITOR_FAILED)
        keys_add(keys, ACTION_COPY, "save a copy under Your levels", NULL);
    keys_add(keys, ACTION_BACK, mode == EDITOR_OFFER ? "not now" : "back", NULL);
    keys_add(keys, ACTION_QUIT, NULL, NULL);
}

static void answer_offer(Editor *editor, Action action)
{
    App *app = editor->screen.app;
    if (action == ACTION_NEXT) {
        if (!save_flow_offer_draft(editor))
            app_notice(app, "There is no older draft.");
        return;
    }
    editor->mode = EDITOR_ARRANGE;
    if (action == ACTION_CONFIRM)
        editor_file_accept_draft(editor->file);
    else
        editor_file_decline_draft(editor->file, action == ACTION_DELETE);
    if (action == ACTION_DELETE)
        app_notice(app, "The draft is discarded. Undo brings it back.");
    if (editor->model->outline_count)
        draw_mode_enter(editor);
}

void save_flow_input(Editor *editor, Action action)
{
    Error error;
    if (action == ACTION_POINTER)
        return;
    if (editor->mode == EDITOR_OFFER)
        answer_offer(editor, action);
    else if (action == ACTION_COPY)
        save_as_new(editor);
    else if (action == ACTION_CONFIRM && editor->mode == EDITOR_REPLACE)
        write_file(editor);
    else
        editor->mode = EDITOR_ARRANGE;
    if (action == ACTION_TARGET && !model_take_target(editor->model, &error))
        app_notice(editor->screen.app, "%s", error.cause);
}

void save_flow_draw(Editor *editor, Frame *frame)
{
    static const char *const titles[] = {[EDITOR_OFFER] = "Unsaved work",
                                         [EDITOR_FLAW] = "Not a level yet",
                                         [EDITOR_REPLACE] = "Replace the file?",
                                         [EDITOR_FAILED] = "Not saved"};
    Keys keys = {0};
    save_flow_keys(editor, &keys);
    dialog_add(editor->screen.app, frame,
               &(Dialog){.title = titles[editor->mode],
                         .text = editor->message,
                         .buttons = &keys,
                         .at_side = editor->mode == EDITOR_OFFER});
}
