#include "base/job.h"

#include <poll.h>
#include <sys/resource.h>
#include <time.h>

#include "check.h"

typedef struct {
    Millis cpu; /* to use */
    bool asks;  /* whether it calls job_should_stop */
    atomic_bool began;
    bool finished;
    int niceness;
} Spin;

static Millis thread_cpu(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (Millis)used.tv_sec * 1000 + used.tv_nsec / 1000000;
}

static void spin(void *arg, const atomic_bool *cancelled)
{
    Spin *work = arg;
    work->began = true;
    work->niceness = getpriority(PRIO_PROCESS, 0);
    while (thread_cpu() < work->cpu)
        if (work->asks && job_should_stop(cancelled))
            return;
    work->finished = true;
}

static void run_throttled(Spin *work)
{
    Job job = {0};
    job_start_throttled(&job, spin, work);
    job_wait(&job);
}

/* Only lower bounds on the time taken are checked, and a slower machine meets them too. */
TEST(throttled_jobs_share_one_limit)
{
    Millis start = clock_now();
    job_limit_cpu(10, 0);
    Job jobs[2] = {0};
    Spin works[2] = {{30, true}, {30, true}};
    for (int i = 0; i < 2; i++)
        job_start_throttled(&jobs[i], spin, &works[i]);
    for (int i = 0; i < 2; i++)
        job_wait(&jobs[i]);
    job_limit_cpu(0, 0);
    CHECK(works[0].finished && works[1].finished);
    CHECK(clock_now() - start >= 450); /* each may end up to 5 ms ahead of the limit */
}

TEST(throttled_jobs_that_never_ask_wait_before_they_begin)
{
    Millis start = clock_now();
    job_limit_cpu(10, 0);
    for (int i = 0; i < 3; i++)
        run_throttled(&(Spin){10});
    job_limit_cpu(0, 0);
    CHECK(clock_now() - start >= 160);
}

TEST(throttled_jobs_get_no_new_burst_after_a_short_absence)
{
    Millis start = clock_now();
    job_limit_cpu(10, 3000);
    job_limit_savings(0);
    for (int i = 0; i < 2; i++)
        run_throttled(&(Spin){10});
    job_limit_cpu(0, 0);
    CHECK(clock_now() - start >= 80);
}

/* At one per cent, paying for the first job would take five seconds. */
TEST(throttled_jobs_over_the_limit_can_be_cancelled_and_delay_no_other_job)
{
    job_limit_cpu(1, 10);
    run_throttled(&(Spin){60});
    Job waiting = {0}, save = {0};
    Spin solving = {0}, saving = {10, true};
    job_start_throttled(&waiting, spin, &solving);
    job_start(&save, spin, &saving);
    job_wait(&save);
    job_cancel(&waiting);
    job_limit_cpu(0, 0);
    CHECK(saving.finished && !solving.began);
    CHECK_INT(saving.niceness, getpriority(PRIO_PROCESS, 0));
}

TEST(throttled_jobs_within_the_burst_begin_at_once)
{
    job_limit_cpu(1, 1000);
    run_throttled(&(Spin){50});
    Job hint = {0};
    Spin solving = {0};
    job_start_throttled(&hint, spin, &solving);
    for (int waited = 0; !solving.began && waited < 3000; waited++)
        poll(NULL, 0, 1);
    job_cancel(&hint);
    job_limit_cpu(0, 0);
    CHECK(solving.finished);
}

#ifdef __linux__
TEST(throttled_jobs_have_low_priority_only_under_a_limit)
{
    int usual = getpriority(PRIO_PROCESS, 0);
    Spin unlimited = {0}, limited = {0};
    run_throttled(&unlimited);
    job_limit_cpu(10, 1000);
    run_throttled(&limited);
    job_limit_cpu(0, 0);
    CHECK_INT(unlimited.niceness, usual);
    CHECK(limited.niceness >= 10);
    CHECK_INT(getpriority(PRIO_PROCESS, 0), usual);
}
#endif
