#include "store/save_writer.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "engine/replay.h"
#include "store/records.h"
#include "store/scores/score_submit.h"

/* Milliseconds. */
enum { JOB_POLL = 100, RETRY_DELAY_FIRST = 1000, RETRY_DELAY_MAX = 60000 };

enum { FAILED_MAX = 256 };

void save_writer_init(SaveWriter *writer, const Account *account)
{
    *writer = (SaveWriter){.account = account, .background.save.lock = -1, .retry_due = NEVER};
}

static bool has_unwritten_result(const SavedRun *run)
{
    return run->needs_records || run->needs_replay || run->needs_entry;
}

static bool write_records(const SavedRun *run, const Account *account, FileError *failure)
{
    Error error;
    Result result = run->result;
    result.only_begun = run->needs_begun;
    return records_store(account, &run->seed_origin, &result, &error) ||
           file_error_keep_first(failure, records_path(account).text, &error);
}

/* The name ends with the save's ID, so finishing again after a crash leaves one replay. */
static bool write_replay(const SavedRun *run, const Save *save, const Account *account,
                         FileError *failure)
{
    char date[DATE_SIZE];
    Error error;
    date_format(date, clock_today());
    const char *id = strrchr(save->path.text, '-');
    Path folder = account_replays_folder(account, run->result.rules->name, run->result.category.id);
    Path path = account_path(&folder, "%s%.9s.replay", date, id ? id : "");
    return file_write(path.text, span_of(run->replay), PRIVATE_MODE, &error) ||
           file_error_keep_first(failure, path.text, &error);
}

/* Tries each step that is left. The save is removed once the records or the replay hold the run. */
static void write_pending(const Account *account, Save *save, SavedRun *run, FileError *failure)
{
    save_flush(save, failure);
    if (run->needs_begun)
        run->needs_begun = !write_records(run, account, failure);
    if (!has_unwritten_result(run))
        return;
    if (run->needs_records && !run->needs_begun)
        run->needs_records = !write_records(run, account, failure);
    if (run->needs_replay)
        run->needs_replay = !write_replay(run, save, account, failure);
    if (run->needs_entry)
        run->needs_entry =
            !score_submit(account, &run->seed_origin, &run->result, run->replay, failure);
    if (!run->needs_records || !run->needs_replay)
        save_remove(save);
}

static bool is_pending(const Save *save, const SavedRun *run)
{
    return save->unwritten || run->needs_begun || has_unwritten_result(run);
}

static void write_current(void *arg, const atomic_bool *cancelled)
{
    (void)cancelled;
    SaveWriter *writer = arg;
    write_pending(writer->account, &writer->background.save, &writer->current,
                  &writer->background.failure);
}

/* Removes a failed write from the list, and returns it. */
static FailedWrite take_failed(SaveWriter *writer, int index)
{
    FailedWrite taken = writer->failed[index];
    writer->failed_count--;
    memmove(writer->failed + index, writer->failed + index + 1,
            (size_t)(writer->failed_count - index) * sizeof taken);
    return taken;
}

static void drop_failed(SaveWriter *writer, int index)
{
    FailedWrite dropped = take_failed(writer, index);
    save_release(&dropped.save);
    free(dropped.run.replay);
}

static void retry_all(SaveWriter *writer, FileError *failure)
{
    for (int i = 0; i < writer->failed_count;) {
        FailedWrite *write = &writer->failed[i];
        write_pending(writer->account, &write->save, &write->run, failure);
        if (is_pending(&write->save, &write->run))
            i++;
        else
            drop_failed(writer, i);
    }
    write_pending(writer->account, &writer->background.save, &writer->current, failure);
}

/* The player has been told of these failures already. */
static void retry_quietly(void *arg, const atomic_bool *cancelled)
{
    (void)cancelled;
    retry_all(arg, &(FileError){0});
}

static void add_failed(SaveWriter *writer, const FailedWrite *write)
{
    if (writer->failed_count == FAILED_MAX) {
        write_pending(writer->account, &writer->failed->save, &writer->failed->run, &writer->lost);
        drop_failed(writer, 0);
    }
    writer->failed =
        mem_grow(writer->failed, writer->failed_count, &writer->failed_capacity, sizeof *write);
    writer->failed[writer->failed_count++] = *write;
}

void save_writer_flush(SaveWriter *writer)
{
    background_save_flush(&writer->background);
}

void save_writer_release(SaveWriter *writer)
{
    Save *save = &writer->background.save;
    save_stop_listening(&writer->takeover); /* first, so that another window waits for the write */
    save_writer_flush(writer);
    if (is_pending(save, &writer->current)) {
        add_failed(writer, &(FailedWrite){*save, writer->current});
    } else {
        save_release(save);
        free(writer->current.replay);
    }
    *save = (Save){.lock = -1};
    writer->current = (SavedRun){0};
}

bool save_writer_close(SaveWriter *writer, FileError *failure)
{
    save_writer_release(writer);
    FileError last = writer->lost;
    retry_all(writer, &last);
    while (writer->failed_count > 0)
        drop_failed(writer, 0);
    free(writer->failed);
    if (last.failed)
        *failure = last;
    return !last.failed;
}

static void mark_resumable(SaveWriter *writer, const Run *run)
{
    writer->current.resumable = run->rules;
    writer->current.slot = save_slot(run);
}

void save_writer_begin(SaveWriter *writer, const Run *run)
{
    save_writer_release(writer);
    mark_resumable(writer, run);
    writer->background.save.path = save_path(writer->account, SAVES_FOLDER, run);
}

static int find_failed(const SaveWriter *writer, const Path *path)
{
    int index = path->text[0] ? writer->failed_count - 1 : -1;
    while (index >= 0 && strcmp(writer->failed[index].save.path.text, path->text) != 0)
        index--;
    return index;
}

static bool is_wanted(uint64_t slot, int daily_day)
{
    return slot != ANY_SLOT || daily_day == 0 || daily_day == clock_today();
}

/* A save that could not be written is newer than any on disk. */
static bool resume_failed(SaveWriter *writer, const Game *game, uint64_t slot, Run *run)
{
    Error error;
    for (int i = writer->failed_count - 1; i >= 0; i--) {
        const FailedWrite *write = &writer->failed[i];
        if (write->run.resumable == game->rules && write->run.slot == slot &&
            write->save.unwritten &&
            save_parse(span_of(write->save.unwritten), game, run, &error)) {
            FailedWrite taken = take_failed(writer, i);
            writer->background.save = taken.save;
            writer->current = taken.run;
            return true;
        }
    }
    return false;
}

static SaveState resume_file(SaveWriter *writer, const Path *path, const Game *game, Run *run,
                             FileError *failure)
{
    Save save = {*path, -1};
    Error error;
    Status status = save_take_over(&save, &error);
    SaveState state =
        status == STATUS_YES ? save_read(&save.path, game, run, &error) : SAVE_NOT_OPENED;
    if (status != STATUS_NO && state != SAVE_WHOLE)
        *failure = (FileError){true, save.path, error};
    if (state == SAVE_NOT_OPENED) {
        save_release(&save);
        return state;
    }
    writer->background.save = save;
    mark_resumable(writer, run);
    if (state == SAVE_RECOVERED)
        save_writer_save(writer, run);
    return state;
}

SaveState save_writer_resume(SaveWriter *writer, const Game *game, uint64_t slot, Run *run,
                             FileError *failure)
{
    save_writer_release(writer);
    SaveFile *files;
    int count = saves_find(writer->account, SAVES_FOLDER, game, slot, &files);
    SaveState state = resume_failed(writer, game, slot, run) ? SAVE_WHOLE : SAVE_NOT_OPENED;
    for (int i = 0; i < count && state == SAVE_NOT_OPENED; i++) {
        const Path *path = &files[i].path;
        bool finished = find_failed(writer, path) >= 0; /* though its result is not yet stored */
        if (!finished && is_wanted(slot, save_daily_day(path)))
            state = resume_file(writer, path, game, run, failure);
    }
    free(files);
    return state;
}

void save_writer_save(SaveWriter *writer, const Run *run)
{
    background_save_write(&writer->background, replay_text(run, true));
}

void save_writer_count_begun(SaveWriter *writer, const SeedOrigin *seed_origin,
                             const Result *result)
{
    save_writer_flush(writer);
    writer->current.needs_begun = true;
    writer->current.seed_origin = *seed_origin;
    writer->current.result = *result;
    job_start(&writer->background.job, write_current, writer);
}

void save_writer_finish(SaveWriter *writer, const Run *run)
{
    save_writer_flush(writer);
    save_stop_listening(&writer->takeover);
    free(writer->background.save.unwritten);
    writer->background.save.unwritten = NULL;
    free(writer->current.replay);
    writer->current = (SavedRun){.needs_begun = writer->current.needs_begun,
                                 .needs_records = true,
                                 .needs_replay = true,
                                 .needs_entry = true,
                                 replay_text(run, false),
                                 run->seed_origin,
                                 run_result_to_record(run)};
    job_start(&writer->background.job, write_current, writer);
}

void save_writer_abandon(SaveWriter *writer)
{
    save_writer_flush(writer);
    save_remove(&writer->background.save);
    save_writer_release(writer);
}

/* Writes the run under a new name, and then removes the file that held it. */
static Path move_save(SaveWriter *writer, const Run *run, const char *folder, Path old)
{
    Path path = save_path(writer->account, folder, run);
    writer->background.save.path = path;
    writer->background.save.replaces = old;
    save_writer_save(writer, run);
    return path;
}

Path save_writer_keep_restarted(SaveWriter *writer, const Run *run)
{
    save_writer_flush(writer);
    save_stop_listening(&writer->takeover);
    const Save *save = &writer->background.save;
    writer->current.resumable = NULL;
    return move_save(writer, run, RESTARTED_FOLDER,
                     save->replaces.text[0] ? save->replaces : save->path);
}

/* Forgets a failed write of a restarted run. Returns the file that does hold the run. */
static Path cancel_failed(SaveWriter *writer, const Path *restarted)
{
    save_writer_flush(writer);
    int index = find_failed(writer, restarted);
    if (index < 0)
        return *restarted;
    Path old = writer->failed[index].save.replaces;
    drop_failed(writer, index);
    return old;
}

void save_writer_restore_restarted(SaveWriter *writer, const Run *run, const Path *restarted)
{
    save_writer_release(writer);
    mark_resumable(writer, run);
    move_save(writer, run, SAVES_FOLDER, cancel_failed(writer, restarted));
}

bool save_writer_has_restarted(SaveWriter *writer, const Path *restarted)
{
    save_writer_flush(writer);
    return !restarted->text[0] || find_failed(writer, restarted) >= 0 ||
           access(restarted->text, F_OK) == 0;
}

void save_writer_delete_restarted(SaveWriter *writer, const Path *restarted)
{
    unlink(cancel_failed(writer, restarted).text);
}

bool save_writer_is_taken(SaveWriter *writer)
{
    job_collect(&writer->background.job);
    return !writer->background.job.busy && save_is_taken(&writer->background.save);
}

bool save_writer_is_done(const SaveWriter *writer)
{
    const BackgroundSave *background = &writer->background;
    return !background->job.busy && !background->queued &&
           !is_pending(&background->save, &writer->current) && writer->failed_count == 0;
}

static void schedule_retry(SaveWriter *writer, Millis now)
{
    if (save_writer_is_done(writer)) {
        writer->retry_due = NEVER;
        writer->retry_delay = 0;
    } else if (writer->retry_due == NEVER) {
        writer->retry_delay =
            time_min(time_max(2 * writer->retry_delay, RETRY_DELAY_FIRST), RETRY_DELAY_MAX);
        writer->retry_due = now + writer->retry_delay;
    } else if (now >= writer->retry_due) {
        writer->retry_due = NEVER;
        job_start(&writer->background.job, retry_quietly, writer);
    }
}

Millis save_writer_update(SaveWriter *writer, Millis now, FileError *failure)
{
    if (background_save_update(&writer->background, failure))
        return now + JOB_POLL;
    const Save *save = &writer->background.save;
    if (save->lock >= 0 && !has_unwritten_result(&writer->current) && !writer->takeover.listening)
        save_listen(&writer->takeover, &save->path);
    schedule_retry(writer, now);
    return writer->background.job.busy ? now + JOB_POLL : writer->retry_due;
}
