#include "ui/frame_rate.h"

#include <math.h>

/* Milliseconds. */
enum {
    USUAL_LATENESS = 6, /* as from other programs, or a system that coalesces timers */
    LATE = 35,          /* a host that just keeps up takes a frame's time to serve everyone once */
    LATENESS_MAX = 50,  /* so that one long hiccup counts for little */
    POOL_GAP = 700,
    AVERAGING_TIME = 3000,
    GAP_MAX = 200,
    RECOVERY_TIME = 10000,
};

enum { GAIN = 6 }; /* milliseconds added to a frame, for each of lateness beyond the usual */

void frame_rate_note_wake(FrameRate *rate, Millis due, Millis now)
{
    rate->total_lateness += time_min(now - due, LATENESS_MAX);
    rate->wakes++;
    if (now - due > LATE)
        rate->overloaded_until = now + RECOVERY_TIME;
}

/* Each window's weight is the time since the last one's turn, so their number does not matter. */
bool frame_rate_pool(FrameRate *rate, HostLateness *host, Millis now)
{
    Millis age = time_max(now - host->time, 0);
    double before = age < AVERAGING_TIME ? (double)host->micros / 1000 : 0;
    double own = rate->wakes ? (double)rate->total_lateness / rate->wakes : before;
    bool has_news = rate->wakes > 0 && fmax(own, before) > USUAL_LATENESS / 2.0;
    rate->host_lateness =
        before + (own - before) * (double)time_min(age, POOL_GAP) / AVERAGING_TIME;
    rate->total_lateness = 0;
    rate->wakes = 0;
    rate->pool_due = now + POOL_GAP;
    if (rate->host_lateness > USUAL_LATENESS)
        rate->overloaded_until = now + RECOVERY_TIME;
    *host = (HostLateness){time_max(now, host->time), (int64_t)(rate->host_lateness * 1000)};
    return has_news;
}

bool frame_rate_is_overloaded(const FrameRate *rate, Millis now)
{
    return now < rate->overloaded_until;
}

/*
 * Windows start on one grid and so run in a batch, which is cheapest. One that is served late
 * keeps its new place, or the last of a long batch would always be late.
 */
FramePlan frame_rate_plan(FrameRate *rate, int fps, Millis now)
{
    double usual = 1000.0 / fps, excess = fmax(rate->host_lateness - USUAL_LATENESS, 0);
    double gap = fmax(usual, fmin(usual + GAIN * excess, GAP_MAX));
    double time = (double)now, lateness = time - rate->due;
    if (lateness > GAP_MAX) /* nothing was moving */
        rate->due = (floor(time / usual) + 1) * usual;
    else if (lateness >= 0) /* or else this frame was an extra one, for input */
        rate->due += gap + fmax(lateness - fmin(USUAL_LATENESS, gap / 2), 0);
    double left_out = fmax(ceil((rate->due - time) / usual) - 1, 0);
    return (FramePlan){time_max((Millis)ceil(rate->due), now + 1),
                       time_max((Millis)ceil(rate->due - left_out * usual), now + 1)};
}
