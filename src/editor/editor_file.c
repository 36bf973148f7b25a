#include "editor/editor_file.h"

#include <stdlib.h>
#include <string.h>

enum { DRAFT_DELAY = 400, DRAFT_POLL = 50 }; /* ms */

static void mark_saved(EditorFile *file)
{
    free(file->saved);
    file->saved = model_text(&file->model);
    file->unsaved = false;
    file->seen_revision = file->model.revision;
    file->draft_due = NEVER;
}

/* A file must be a complete level, though the model need not be. */
static bool read_level(EditorFile *file, Error *error)
{
    FileData contents;
    if (!levels_read(&file->level_file, &contents, error))
        return false;
    if (!contents.bytes)
        return true;
    Level *level = level_parse(file_data_span(contents), error);
    bool ok = level && model_load(&file->model, file_data_span(contents), error);
    model_clear_history(&file->model);
    free(level);
    free(contents.bytes);
    return ok;
}

bool editor_file_open(EditorFile *file, const Account *account, const char *path, Error *error)
{
    if (path && account->guest && !levels_hold(account, path))
        return error_set(error, 0, "guests can edit only their own levels");
    memset(file, 0, sizeof *file);
    model_init(&file->model);
    file->level_file.path = path_of("%s", path ? path : "");
    if (path && !read_level(file, error)) {
        model_free(&file->model);
        return false;
    }
    file->opened = file->level_file;
    file->may_replace = !file->level_file.stamp;
    draft_begin(&file->draft, account);
    mark_saved(file);
    return true;
}

static void detect_changes(EditorFile *file, Millis due)
{
    if (file->offering || file->seen_revision == file->model.revision)
        return;
    char *text = model_text(&file->model);
    file->unsaved = strcmp(text, file->saved) != 0;
    file->seen_revision = file->model.revision;
    file->draft_due = time_min(file->draft_due, due);
    free(text);
}

static void write_draft(EditorFile *file)
{
    char *text = model_text(&file->model);
    if (file->unsaved)
        draft_write(&file->draft, &file->level_file, text);
    else
        draft_remove(&file->draft);
    file->draft_due = NEVER;
    free(text);
}

Millis editor_file_update(EditorFile *file, Millis now, FileError *failure)
{
    BackgroundSave *background = &file->draft.background;
    detect_changes(file, now + DRAFT_DELAY);
    bool busy = background_save_update(background, failure);
    if (!busy && now >= file->draft_due)
        write_draft(file);
    return background->job.busy ? now + DRAFT_POLL : file->draft_due;
}

bool editor_file_flush(EditorFile *file, FileError *failure)
{
    detect_changes(file, 0);
    background_save_flush(&file->draft.background);
    if (file->draft_due != NEVER || file->draft.background.save.unwritten)
        write_draft(file);
    background_save_flush(&file->draft.background);
    *failure = file->draft.background.failure;
    return !failure->failed;
}

void editor_file_close(EditorFile *file)
{
    draft_release(&file->draft);
    model_free(&file->model);
    free(file->saved);
}

bool editor_file_offer_draft(EditorFile *file, FileError *failure)
{
    const char *path = file->opened.path.text;
    DraftSearch search = {path[0] ? path : NULL, &file->model};
    bool found = draft_take_older(&file->draft, &search);
    *failure = search.failure;
    if (found) {
        model_clear_history(&file->model);
        file->level_file = search.level_file;
        file->offering = file->unsaved = true;
    }
    return found;
}

void editor_file_accept_draft(EditorFile *file)
{
    file->offering = false;
    file->may_replace = !file->level_file.stamp;
    file->seen_revision = file->model.revision;
    /* What the draft started from is not known, so nothing counts as saved. */
    if (file->level_file.stamp)
        file->saved[0] = '\0';
}

void editor_file_decline_draft(EditorFile *file, bool discard)
{
    Error error;
    model_load(&file->model, span_of(file->saved), &error);
    if (discard) {
        draft_remove(&file->draft);
    } else {
        draft_release(&file->draft);
        model_clear_history(&file->model);
    }
    file->level_file = file->opened;
    file->offering = false;
    mark_saved(file);
}

static void finish_save(EditorFile *file, const LevelFile *level_file)
{
    file->level_file = *level_file;
    file->may_replace = true;
    draft_remove(&file->draft);
    mark_saved(file);
}

WriteResult editor_file_save(EditorFile *file, const char *text, uint64_t *stamp, Error *error)
{
    LevelFile level_file = {file->level_file.path, *stamp};
    WriteResult result = levels_write(&level_file, text, error);
    *stamp = level_file.stamp;
    if (result == WRITE_DONE)
        finish_save(file, &level_file);
    return result;
}

bool editor_file_save_new(EditorFile *file, const char *text, Error *error)
{
    LevelFile level_file;
    if (!levels_add(file->draft.account, file->model.level.title, text, &level_file, error))
        return false;
    finish_save(file, &level_file);
    return true;
}
