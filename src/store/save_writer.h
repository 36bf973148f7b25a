/*
 * Keeps the run being played on disk, without making the game wait for the disk. Each call takes
 * its copy of the run at once, and writes it on a worker thread. A write that fails is kept in
 * memory, and tried again at growing intervals and on closing.
 */
#ifndef STORE_SAVE_WRITER_H
#define STORE_SAVE_WRITER_H

#include "store/background_save.h"

typedef struct {
    const Rules *resumable; /* NULL once the run is restarted or finished */
    uint64_t slot;
    bool needs_begun; /* the records have yet to count that a timed run has begun */
    /* A finished run is stored in steps that can each fail and be tried again. */
    bool needs_records, needs_replay, needs_entry;
    char *replay;
    SeedOrigin seed_origin;
    Result result;
} SavedRun;

typedef struct {
    Save save;
    SavedRun run;
} FailedWrite;

typedef struct {
    const Account *account;
    BackgroundSave background; /* of the current run; its job also does the other writes */
    Takeover takeover;
    Millis retry_due, retry_delay;
    FileError lost; /* of a write that was given up, because too many had failed */
    /* Only the worker may use these while the job is busy. */
    SavedRun current;
    FailedWrite *failed;
    int failed_count, failed_capacity;
} SaveWriter;

void save_writer_init(SaveWriter *writer, const Account *account);

/* Retries each failed write. Returns false, with `failure`, if something is still not on disk. */
bool save_writer_close(SaveWriter *writer, FileError *failure);

/* Makes a new run the current one, and releases the one before. Nothing is written yet. */
void save_writer_begin(SaveWriter *writer, const Run *run);

/*
 * Opens the latest save in a slot as the current run, even one that another window has. ANY_SLOT
 * leaves out the dailies of other days. A save that cannot be read is skipped and left as it is.
 * `failure` gets what is wrong with that, or with one that is recovered.
 */
SaveState save_writer_resume(SaveWriter *writer, const Game *game, uint64_t slot, Run *run,
                             FileError *failure);

void save_writer_save(SaveWriter *writer, const Run *run);

/* Adds a result that is `only_begun` to the records. */
void save_writer_count_begun(SaveWriter *writer, const SeedOrigin *seed_origin,
                             const Result *result);

/* Adds the run to the records, the replays and the leaderboard, and only then removes the save. */
void save_writer_finish(SaveWriter *writer, const Run *run);

/* Removes the save of a run that has no result. */
void save_writer_abandon(SaveWriter *writer);

/* Moves the run's save to RESTARTED_FOLDER, and returns its new path. */
Path save_writer_keep_restarted(SaveWriter *writer, const Run *run);

/* Each takes the path of a restarted run: to make it the current one again, or to remove it. */
void save_writer_restore_restarted(SaveWriter *writer, const Run *run, const Path *restarted);
bool save_writer_has_restarted(SaveWriter *writer, const Path *restarted);
void save_writer_delete_restarted(SaveWriter *writer, const Path *restarted);

/* Has another window taken the run, without waiting for this one to release it? */
bool save_writer_is_taken(SaveWriter *writer);

/* Starts what is due, and returns when to call it again. A new failure sets `failure`, once. */
Millis save_writer_update(SaveWriter *writer, Millis now, FileError *failure);

/* Is all that it was given on disk? */
bool save_writer_is_done(const SaveWriter *writer);

/* Waits until all that it was given has been written, or has failed. */
void save_writer_flush(SaveWriter *writer);

/* Flushes, and unlocks the save. */
void save_writer_release(SaveWriter *writer);

#endif
