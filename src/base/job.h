/*
 * Runs slow work on its own thread. The owner polls job_collect, and until that succeeds touches
 * nothing that the work uses.
 */
#ifndef BASE_JOB_H
#define BASE_JOB_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "base/clock.h"

/*
 * Long work looks at `cancelled` every few milliseconds, and returns early once it is set. Work
 * that can take seconds does so through job_should_stop.
 */
typedef void JobWork(void *arg, const atomic_bool *cancelled);

/* All zero is an idle job. */
typedef struct {
    bool busy; /* started, and not yet collected */
    bool threaded, throttled;
    pthread_t thread;
    JobWork *work;
    void *arg;
    atomic_bool cancelled, done;
} Job;

/* Cancels any earlier work first. */
void job_start(Job *job, JobWork *work, void *arg);

/*
 * The same, for solvers and checks, which job_limit_cpu may slow down. Never for a save: if it is
 * cancelled while it waits to begin, the work is not called.
 */
void job_start_throttled(Job *job, JobWork *work, void *arg);

/*
 * From now on, throttled jobs run at low priority and together get this share of a core. What they
 * leave unused is saved up, to at most `burst` of CPU time. A `percent` of 0, as at first, is no
 * limit. Call it while no job runs.
 */
void job_limit_cpu(int percent, Millis burst);

/* Call it next, to start with only what so many idle seconds would have saved up. */
void job_limit_savings(int64_t seconds);

/* Reads `cancelled`, which may be NULL. In a throttled job it first sleeps while over the limit. */
bool job_should_stop(const atomic_bool *cancelled);

/* True once, when the work is over and its results may be read. */
bool job_collect(Job *job);

/* Both return with the job idle. */
void job_wait(Job *job);
void job_cancel(Job *job);

#endif
