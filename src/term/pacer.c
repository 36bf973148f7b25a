#include "term/pacer.h"

#include "base/num.h"

enum {
    FIRST_WINDOW = 4,
    FIRST_PATIENCE = 700, /* for a terminal that may never answer */
    PATIENCE = 3000,      /* for one whose answers may have been lost */
    CLEAR_LAG = 50,       /* no more delay than this means no queue */
    WANTED_LAG = 100,
    BEHIND_TIME = 4000,
    TELLING_BYTES = 500,  /* a smaller frame passes too quickly to time */
    SLOWEST = 4,          /* bytes a millisecond */
    SPEED_MEMORY = 16384, /* bytes */
};

void pacer_init(Pacer *pacer, Millis now)
{
    *pacer = (Pacer){.window = FIRST_WINDOW, .best = NEVER, .heard = now};
}

static bool has_room(const Pacer *pacer)
{
    bool bytes_fit = pacer->pending_bytes * pacer->carrying_time <=
                     pacer->carried * (double)(pacer->best + WANTED_LAG);
    return pacer->pending < pacer->window && bytes_fit;
}

Millis pacer_ready_at(const Pacer *pacer)
{
    if (has_room(pacer))
        return 0;
    if (!pacer->answers)
        return pacer->heard + FIRST_PATIENCE;
    int newest = (pacer->oldest + pacer->pending - 1) % PACER_WINDOW_MAX;
    return later(pacer->heard, pacer->sent[newest].time) + PATIENCE;
}

static void forget_oldest(Pacer *pacer)
{
    pacer->pending_bytes -= pacer->sent[pacer->oldest].bytes;
    pacer->oldest = (pacer->oldest + 1) % PACER_WINDOW_MAX;
    pacer->pending--;
}

static void note_query(Pacer *pacer, Millis now, int bytes, int in_flight)
{
    int slot = (pacer->oldest + pacer->pending++) % PACER_WINDOW_MAX;
    pacer->sent[slot].time = now;
    pacer->sent[slot].bytes = bytes;
    pacer->pending_bytes += bytes;
    pacer->sent[slot].in_flight = in_flight;
}

static bool is_sounding(const Pacer *pacer)
{
    return pacer->pending > 0 && pacer->sent[pacer->oldest].in_flight == 0;
}

void pacer_sent(Pacer *pacer, Millis now, int bytes)
{
    /* Patience ran out. Should the answers come after all, they will seem too quick. */
    while (pacer->answers ? pacer->pending > is_sounding(pacer) && !has_room(pacer)
                          : pacer->pending == PACER_WINDOW_MAX) {
        forget_oldest(pacer);
        pacer->wary_until = now + 2L * PATIENCE;
    }
    note_query(pacer, now, bytes, pacer->pending - is_sounding(pacer) + 1);
}

bool pacer_sound(Pacer *pacer, Millis now)
{
    bool wanted = pacer->pending == 0 && pacer_behind(pacer, now);
    if (wanted)
        note_query(pacer, now, 0, 0);
    return wanted;
}

static void fit_window(Pacer *pacer, Millis trip, int in_flight, int fps)
{
    /* A link that carried `in_flight` frames in `trip` carries so many in the time we want. */
    Millis carried = in_flight * (pacer->best + WANTED_LAG) / trip + 1;
    Millis needed = (pacer->best + WANTED_LAG) * fps / 1000 + 1;
    Millis window = trip <= pacer->best + CLEAR_LAG ? later(pacer->window, in_flight + 2) : carried;
    pacer->window = iclamp((int)sooner(window, needed), 1, PACER_WINDOW_MAX - 1);
}

/* The oldest frame had the link to itself from when it could first have been answered. */
static void gauge_speed(Pacer *pacer, Millis now)
{
    int bytes = pacer->sent[pacer->oldest].bytes;
    Millis start = later(pacer->heard, pacer->sent[pacer->oldest].time + pacer->best);
    Millis taken = sooner(now - start, bytes / SLOWEST); /* more is a stall, not a speed */
    double fading = (double)SPEED_MEMORY / (SPEED_MEMORY + bytes);
    pacer->carried = (pacer->carried + bytes) * fading;
    pacer->carrying_time = (pacer->carrying_time + (double)later(taken, 0)) * fading;
}

void pacer_answered(Pacer *pacer, Millis now, int fps)
{
    if (pacer->pending > 0 && pacer->sent[pacer->oldest].bytes >= TELLING_BYTES)
        gauge_speed(pacer, now);
    pacer->heard = now;
    if (pacer->pending == 0)
        return;
    Millis trip = later(now - pacer->sent[pacer->oldest].time, 1);
    int in_flight = pacer->sent[pacer->oldest].in_flight;
    bool was_full = !has_room(pacer);
    forget_oldest(pacer);
    if (!pacer->answers || now >= pacer->wary_until)
        pacer->best = in_flight ? sooner(pacer->best, trip) : trip;
    pacer->answers = true;
    if (in_flight == 0)
        return;
    fit_window(pacer, trip, in_flight, fps);
    if (trip > pacer->best + CLEAR_LAG && (was_full || in_flight >= pacer->window))
        pacer->behind_until = now + BEHIND_TIME;
}

bool pacer_behind(const Pacer *pacer, Millis now)
{
    return now < pacer->behind_until;
}
