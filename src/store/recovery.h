/*
 * Rebuilds from the replays whatever the records file lacks, because it was damaged, deleted or
 * could not be written. The work is done on a worker thread.
 */
#ifndef STORE_RECOVERY_H
#define STORE_RECOVERY_H

#include "base/job.h"
#include "store/records.h"

typedef struct {
    const Account *account;
    const Game *const *games;
    bool forced; /* read every replay, even if the records count them all */
    Millis due;  /* when the job is to start; NEVER once it has */
    Job job;
    /* Only the worker may use these while the job is busy. */
    Records found;
    bool rebuilt, stored;
} Recovery;

/* Unless forced, the work waits for recovery_update, so that the first frame has the CPU. */
void recovery_start(Recovery *recovery, const Account *account, const Game *const *games,
                    bool forced, Millis now);

/* Begins the work if it is due. Returns when it will be, or NEVER. */
Millis recovery_update(Recovery *recovery, Millis now);

/* True once, when the work has ended and what it found has been merged into `records`. */
bool recovery_collect(Recovery *recovery, Records *records);

/* Has it ended, with nothing found that the file lacks? */
bool recovery_is_done(const Recovery *recovery);

/* Waits for a forced recovery, and cancels any other. */
void recovery_close(Recovery *recovery);

#endif
