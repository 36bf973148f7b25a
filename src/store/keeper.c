#include "store/keeper.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "engine/replay.h"
#include "store/entry.h"
#include "store/records.h"

void keeper_init(Keeper *keeper, const Account *account)
{
    *keeper = (Keeper){.account = account, .save.lock = -1};
}

static bool note(Keeper *keeper, bool ok, Path path, const Error *error)
{
    if (!ok)
        keeper->trouble = (Trouble){true, path, *error};
    return ok;
}

static void write_save(void *context, const atomic_bool *cancelled)
{
    (void)cancelled;
    Keeper *keeper = context;
    Error error;
    keeper->unwritten =
        !note(keeper, save_write(&keeper->save, keeper->text, &error), keeper->save.path, &error);
}

/* Named after the save, so that finishing twice, around a crash, leaves one replay. */
static Path replay_path(const Keeper *keeper)
{
    char date[DATE_SIZE];
    date_format(date, clock_today());
    const char *id = strrchr(keeper->save.path.text, '-');
    return account_path(&keeper->account->data, "replays/%s/%s/%s%.9s.replay",
                        keeper->result.rules->name, keeper->result.board.id, date, id ? id : "");
}

static bool file_replay(Keeper *keeper)
{
    Error error;
    Path path = replay_path(keeper);
    return note(keeper, file_write(path.text, span_of(keeper->text), S_IRUSR | S_IWUSR, &error),
                path, &error);
}

static void close_run(void *context, const atomic_bool *cancelled)
{
    (void)cancelled;
    Keeper *keeper = context;
    const Account *account = keeper->account;
    Error error;
    keeper->unwritten = keeper->counts && !file_replay(keeper);
    if (keeper->unwritten)
        return;
    bool ok =
        records_store(account, &keeper->ticket, keeper->counts ? &keeper->result : NULL, &error);
    note(keeper, ok, records_path(account), &error);
    if (keeper->counts)
        entry_submit(account, &keeper->ticket, &keeper->result, keeper->text, &keeper->trouble);
    save_remove(&keeper->save);
}

static void start_queued(Keeper *keeper)
{
    job_collect(&keeper->job);
    if (keeper->job.busy || !keeper->queued)
        return;
    free(keeper->text);
    keeper->text = keeper->queued;
    keeper->queued = NULL;
    job_start(&keeper->job, write_save, keeper);
}

static void start_closing(Keeper *keeper, const Run *run, bool counts)
{
    keeper_flush(keeper);
    free(keeper->text);
    keeper->text = replay_text(run, false);
    keeper->ticket = run->ticket;
    keeper->result = run_result(run);
    keeper->counts = counts;
    job_start(&keeper->job, close_run, keeper);
}

void keeper_hold(Keeper *keeper, const Save *save)
{
    keeper_release(keeper);
    keeper->save = *save;
}

void keeper_save(Keeper *keeper, const Run *run)
{
    free(keeper->queued);
    keeper->queued = replay_text(run, true);
    start_queued(keeper);
}

void keeper_finish(Keeper *keeper, const Run *run)
{
    start_closing(keeper, run, true);
}

void keeper_abandon(Keeper *keeper, const Run *run)
{
    start_closing(keeper, run, false);
}

bool keeper_busy(Keeper *keeper, Trouble *trouble)
{
    start_queued(keeper);
    if (keeper->job.busy)
        return true;
    if (keeper->trouble.found)
        *trouble = keeper->trouble;
    keeper->trouble.found = false;
    return false;
}

void keeper_flush(Keeper *keeper)
{
    job_wait(&keeper->job);
    start_queued(keeper);
    job_wait(&keeper->job);
}

void keeper_release(Keeper *keeper)
{
    keeper_flush(keeper);
    if (keeper->unwritten) {
        keeper->trouble.found = false;
        keeper->job.work(keeper, NULL);
    }
    keeper->unwritten = false;
    free(keeper->text);
    keeper->text = NULL;
    save_release(&keeper->save);
}
