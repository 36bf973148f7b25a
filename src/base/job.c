#include "base/job.h"

#include <poll.h>
#include <sys/resource.h>
#include <time.h>

enum { CHECK_INTERVAL = 4 }; /* milliseconds between looks at the limit, working or sleeping */

/* Not the lowest priority: the screen waits for a job that it cancels, on a busy machine too. */
enum { THROTTLED_NICENESS = 10 };

typedef int64_t Micros;

/* A token bucket of CPU time, shared by all throttled jobs. */
static struct {
    pthread_mutex_t lock;
    int percent;
    Micros burst, balance; /* the balance is negative while over the limit */
    Millis updated;
} limit = {PTHREAD_MUTEX_INITIALIZER};

static _Thread_local struct {
    bool throttled;
    Micros charged; /* of this thread's CPU time */
    Millis next_check;
} this_thread;

void job_limit_cpu(int percent, Millis burst)
{
    limit.percent = percent;
    limit.balance = limit.burst = burst * 1000;
    limit.updated = clock_now();
}

void job_limit_savings(int64_t seconds)
{
    Micros each_second = 1000000 / 100 * limit.percent;
    if (seconds < limit.burst / each_second)
        limit.balance = time_max(seconds, 0) * each_second;
}

/* Charges the CPU time that this thread has used since the last call. True if within the limit. */
static bool charge_cpu_time(void)
{
    struct timespec cpu;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
    Micros used = (Micros)cpu.tv_sec * 1000000 + cpu.tv_nsec / 1000;

    pthread_mutex_lock(&limit.lock);
    Millis now = clock_now();
    Micros earned = (now - limit.updated) * 1000 * limit.percent / 100;
    limit.balance = time_min(limit.balance + earned - (used - this_thread.charged), limit.burst);
    limit.updated = now;
    bool within = limit.balance >= 0;
    pthread_mutex_unlock(&limit.lock);

    this_thread.charged = used;
    this_thread.next_check = now + CHECK_INTERVAL;
    return within;
}

bool job_should_stop(const atomic_bool *cancelled)
{
    if (!cancelled)
        return false;
    if (this_thread.throttled && clock_now() >= this_thread.next_check)
        while (!*cancelled && !charge_cpu_time())
            poll(NULL, 0, CHECK_INTERVAL);
    return *cancelled;
}

static void work_throttled(Job *job)
{
#ifdef __linux__ /* elsewhere it would apply to the whole process */
    setpriority(PRIO_PROCESS, 0, THROTTLED_NICENESS);
#endif
    this_thread.throttled = true;
    if (!job_should_stop(&job->cancelled))
        job->work(job->arg, &job->cancelled);
    charge_cpu_time();
}

static void *job_main(void *argument)
{
    Job *job = argument;
    if (job->throttled)
        work_throttled(job);
    else
        job->work(job->arg, &job->cancelled);
    job->done = true;
    return NULL;
}

static void start(Job *job, JobWork *work, void *arg, bool throttled)
{
    job_cancel(job);
    job->work = work;
    job->arg = arg;
    job->throttled = throttled;
    job->cancelled = job->done = false;
    job->busy = true;
    job->threaded = pthread_create(&job->thread, NULL, job_main, job) == 0;
    if (job->threaded)
        return;
    /* At the process limit, do the work on this thread, which must not sleep. */
    job->throttled = false;
    job_main(job);
}

void job_start(Job *job, JobWork *work, void *arg)
{
    start(job, work, arg, false);
}

void job_start_throttled(Job *job, JobWork *work, void *arg)
{
    start(job, work, arg, limit.percent > 0);
}

bool job_collect(Job *job)
{
    if (!job->busy || !job->done)
        return false;
    job_wait(job);
    return true;
}

void job_wait(Job *job)
{
    if (job->busy && job->threaded)
        pthread_join(job->thread, NULL);
    job->busy = false;
}

void job_cancel(Job *job)
{
    job->cancelled = true;
    job_wait(job);
}
