/*
 * Keeps the run being played on disk, without making the game wait for the disk. Each call takes
 * its copy of the run at once, and writes it on a worker thread.
 */
#ifndef STORE_KEEPER_H
#define STORE_KEEPER_H

#include "base/job.h"
#include "store/saves.h"

typedef struct {
    const Account *account;
    Save save;
    Job job;
    char *queued; /* a save that came while the disk was still busy with the one before */
    /* The worker's own while the job is busy. */
    char *text;
    Ticket ticket;
    Result result;
    bool counts;    /* the run has a result, and was not merely given up */
    bool unwritten; /* the text is not on disk, so the work is worth another try */
    Trouble trouble;
} Keeper;

void keeper_init(Keeper *keeper, const Account *account);

/* Takes charge of a run's save, letting go of the one before. */
void keeper_hold(Keeper *keeper, const Save *save);

void keeper_save(Keeper *keeper, const Run *run);

/* Files the replay, adds it to the records and the leaderboard, and only then removes the save. */
void keeper_finish(Keeper *keeper, const Run *run);

/* Removes the save of a run that the player has restarted. */
void keeper_abandon(Keeper *keeper, const Run *run);

/* Is the worker still writing? If not, and it has failed, `trouble` is set, once. */
bool keeper_busy(Keeper *keeper, Trouble *trouble);

/* Waits until all that it was given has been written, or has failed. */
void keeper_flush(Keeper *keeper);

/* Flushes, gives a write that failed a last try, and lets go of the save. */
void keeper_release(Keeper *keeper);

#endif
