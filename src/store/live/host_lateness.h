/*
 * live/lateness: how late the timers of the windows that meet there have been firing. It takes no
 * lock, since a lost update only slows the average a little.
 */
#ifndef STORE_LIVE_HOST_LATENESS_H
#define STORE_LIVE_HOST_LATENESS_H

#include "base/clock.h"
#include "store/file.h"

typedef struct {
    Millis time;    /* of the last update */
    int64_t micros; /* an exponential moving average */
} HostLateness;

/* Zeros if there is none, or if it makes no sense at the time `now`, as after a reboot. */
HostLateness host_lateness_read(const Path *live, Millis now);

/* A failure is ignored: each window then goes by its own timers. */
void host_lateness_write(const Path *live, HostLateness lateness);

#endif
