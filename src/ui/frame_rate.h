/*
 * When to draw the next frame. An overloaded host shows in timers that fire late. The windows pool
 * their lateness in one average, and all lengthen their frames in proportion to it. So they settle
 * on one rate, with a short run queue that leaves input prompt. Pure: the caller gives the times.
 */
#ifndef UI_FRAME_RATE_H
#define UI_FRAME_RATE_H

#include "store/live/host_lateness.h"

/* Starts as zeros. Times are in milliseconds. */
typedef struct {
    Millis total_lateness; /* of this window's timers, since it was last pooled */
    int wakes;
    double host_lateness;
    double due; /* of the frame last planned */
    Millis pool_due, overloaded_until;
} FrameRate;

/* Times for the next frame. They are the same unless the host is overloaded. */
typedef struct {
    Millis affordable;
    Millis for_input; /* which is answered at the full rate */
} FramePlan;

/* A timer that was set for `due` has fired. */
void frame_rate_note_wake(FrameRate *rate, Millis due, Millis now);

/*
 * Adds this window's lateness to the host's, and takes that on. True if others should be told.
 * Call it on any wake-up from `pool_due` on, so that a window that was idle knows of an overload.
 */
bool frame_rate_pool(FrameRate *rate, HostLateness *host, Millis now);

/* Have timers recently been late? Other processes may then be slow to respond too. */
bool frame_rate_is_overloaded(const FrameRate *rate, Millis now);

/* Call it once for each frame that is drawn. */
FramePlan frame_rate_plan(FrameRate *rate, int fps, Millis now);

#endif
