#include "term/pacer.h"

#include "base/num.h"

enum {
    FIRST_WINDOW = 4,      /* frames; times are in milliseconds */
    FIRST_TIMEOUT = 700,   /* for a terminal that may never answer */
    ANSWER_TIMEOUT = 3000, /* for one whose answers may have been lost */
    NO_QUEUE_LAG = 50,     /* no more delay than this means no queue */
    TARGET_LAG = 100,
    BEHIND_TIME = 4000,
    QUERY_GAP = 150, /* while frames share a query */
    ASK_ALL_TIME = 1000,
    TIMED_BYTES_MIN = 500, /* a smaller frame passes too quickly to time */
    SPEED_MIN = 4,         /* bytes a millisecond */
    SPEED_MEMORY = 16384,  /* bytes */
};

/* Milliseconds. With an RTT, the two margins outlast TCP's resending of a lost packet. */
enum { OVERDUE_MARGIN = 200, SILENCE_MARGIN = 300, JITTER_MAX = 500, JITTER_MEMORY = 10000 };

enum { OVERLOADED_MARGIN = 1500, OVERLOADED_QUERY_GAP = 500 };

void pacer_init(Pacer *pacer, Millis now)
{
    *pacer = (Pacer){
        .window = FIRST_WINDOW, .min_rtt = NEVER, .last_answer = now, .ask_all_until = NEVER};
}

static bool has_room(const Pacer *pacer)
{
    bool bytes_fit = pacer->pending_bytes * pacer->recent_time <=
                     pacer->recent_bytes * (double)(pacer->min_rtt + TARGET_LAG);
    return pacer->pending < pacer->window && bytes_fit;
}

/* The oldest frame has the link to itself from when it could first have been answered. */
static Millis earliest_answer(const Pacer *pacer)
{
    return time_max(pacer->last_answer, pacer->sent[pacer->oldest].time + pacer->min_rtt);
}

/* Allows for half the measured speed, or for the slowest link until enough has been measured. */
static Millis answer_due(const Pacer *pacer)
{
    int bytes = pacer->sent[pacer->oldest].bytes;
    bool measured = pacer->recent_bytes > imin(bytes, SPEED_MEMORY) / 2.0;
    return earliest_answer(pacer) +
           (measured ? (Millis)(2 * bytes * pacer->recent_time / pacer->recent_bytes)
                     : bytes / SPEED_MIN);
}

Millis pacer_ready_at(const Pacer *pacer)
{
    if (has_room(pacer))
        return 0;
    if (!pacer->has_answered)
        return pacer->last_answer + FIRST_TIMEOUT;
    int newest = (pacer->oldest + pacer->pending - 1) % PACER_WINDOW_MAX;
    return time_max(time_max(pacer->last_answer, pacer->sent[newest].time) + ANSWER_TIMEOUT,
                    answer_due(pacer));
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
    pacer->sent[slot].unasked = pacer->unasked.count;
    pacer->sent[slot].shared =
        pacer->unasked.count ? time_min(now - pacer->unasked.first_time, QUERY_GAP) : 0;
    pacer->unasked = (UnaskedFrames){0};
    pacer->last_query = now;
}

/* A ping can only be the oldest query. */
static int pending_frames(const Pacer *pacer)
{
    bool has_ping = pacer->pending > 0 && pacer->sent[pacer->oldest].in_flight == 0;
    return has_ping ? pacer->pending - 1 : pacer->pending;
}

static bool is_late(const Pacer *pacer, Millis now)
{
    return pacer->pending > 0 &&
           now - pacer->sent[pacer->oldest].time > pacer->min_rtt + NO_QUEUE_LAG;
}

bool pacer_skip_query(Pacer *pacer, Millis now, int bytes)
{
    UnaskedFrames *unasked = &pacer->unasked;
    Millis gap = now - pacer->last_query;
    bool bytes_fit =
        (unasked->bytes + bytes) * pacer->recent_time < pacer->recent_bytes * (double)gap;
    Millis longest = pacer->overloaded ? OVERLOADED_QUERY_GAP : QUERY_GAP;
    if (gap >= longest || !bytes_fit || now < pacer->ask_all_until || is_late(pacer, now))
        return false;
    if (unasked->count++ == 0)
        unasked->first_time = now;
    unasked->bytes += bytes;
    return true;
}

/* Frames that shared a query turn out to be in a queue, so they take up the window after all. */
static void charge_unasked(Pacer *pacer)
{
    for (int i = 0; i < pacer->pending; i++) {
        int *unasked = &pacer->sent[(pacer->oldest + i) % PACER_WINDOW_MAX].unasked;
        pacer->window = imax(pacer->window - *unasked, 1);
        *unasked = 0;
    }
}

void pacer_sent(Pacer *pacer, Millis now, int bytes)
{
    /* The answer timed out. If it does come, it is matched to a later query and seems quick. */
    while (pacer->has_answered ? pending_frames(pacer) > 0 && !has_room(pacer)
                               : pacer->pending == PACER_WINDOW_MAX) {
        forget_oldest(pacer);
        pacer->distrust_until = now + 2L * ANSWER_TIMEOUT;
    }
    note_query(pacer, now, bytes, pending_frames(pacer) + 1);
    if (is_late(pacer, now))
        charge_unasked(pacer);
}

bool pacer_begin_ping(Pacer *pacer, Millis now)
{
    bool wanted = pacer->pending == 0 && pacer_behind(pacer, now);
    if (wanted)
        note_query(pacer, now, 0, 0);
    return wanted;
}

static void update_window(Pacer *pacer, Millis rtt, int in_flight, int fps)
{
    /* The link delivered `in_flight` frames in `rtt`; scale that to the target delay. */
    Millis capacity = in_flight * (pacer->min_rtt + TARGET_LAG) / rtt + 1;
    Millis needed = (pacer->min_rtt + TARGET_LAG) * fps / 1000 + 1;
    Millis window =
        rtt <= pacer->min_rtt + NO_QUEUE_LAG ? time_max(pacer->window, in_flight + 2) : capacity;
    pacer->window = iclamp((int)time_min(window, needed), 1, PACER_WINDOW_MAX - 1);
}

static void update_speed(Pacer *pacer, Millis now)
{
    int bytes = pacer->sent[pacer->oldest].bytes;
    Millis start = earliest_answer(pacer);
    Millis taken = time_min(now - start, bytes / SPEED_MIN); /* more is a stall, not a speed */
    double fading = (double)SPEED_MEMORY / (SPEED_MEMORY + bytes);
    pacer->recent_bytes = (pacer->recent_bytes + bytes) * fading;
    pacer->recent_time = (pacer->recent_time + (double)time_max(taken, 0)) * fading;
}

static void update_jitter(Pacer *pacer, Millis now)
{
    Millis faded = pacer->jitter * JITTER_MEMORY / (JITTER_MEMORY + now - pacer->last_answer);
    pacer->jitter = time_max(faded, time_min(now - answer_due(pacer), JITTER_MAX));
}

void pacer_answered(Pacer *pacer, Millis now, int fps)
{
    pacer->silence_at = 0;
    if (pacer->pending > 0 && pacer->has_answered) {
        update_jitter(pacer, now);
        if (pacer->sent[pacer->oldest].bytes >= TIMED_BYTES_MIN)
            update_speed(pacer, now);
    }
    pacer->last_answer = now;
    if (pacer->pending == 0)
        return;
    Millis rtt = time_max(now - pacer->sent[pacer->oldest].time, 1);
    int in_flight = pacer->sent[pacer->oldest].in_flight;
    bool was_full = !has_room(pacer);
    if (!pacer->has_answered || is_late(pacer, now))
        pacer->ask_all_until = now + ASK_ALL_TIME;
    forget_oldest(pacer);
    if (!pacer->has_answered || now >= pacer->distrust_until)
        pacer->min_rtt = in_flight ? time_min(pacer->min_rtt, rtt) : rtt;
    pacer->has_answered = true;
    if (in_flight == 0)
        return;
    update_window(pacer, rtt, in_flight, fps);
    if (rtt > pacer->min_rtt + NO_QUEUE_LAG && (was_full || in_flight >= pacer->window))
        pacer->behind_until = now + BEHIND_TIME;
}

bool pacer_behind(const Pacer *pacer, Millis now)
{
    return now < pacer->behind_until;
}

Millis pacer_silence_deadline(const Pacer *pacer)
{
    if (!pacer->has_answered || pacer->pending == 0)
        return NEVER;
    /* A stall may have begun with the first of the frames that share the query. */
    Millis shared = pacer->sent[pacer->oldest].shared;
    return pacer->silence_at ? pacer->silence_at
                             : answer_due(pacer) + 2 * pacer->jitter + OVERDUE_MARGIN - shared;
}

bool pacer_check_silence(Pacer *pacer, Millis now)
{
    if (now < pacer_silence_deadline(pacer))
        return false;
    /* The second margin counts from now: a busy host may have kept the query from being written. */
    bool silent = pacer->silence_at != 0;
    Millis margin = pacer->overloaded ? OVERLOADED_MARGIN : SILENCE_MARGIN;
    pacer->silence_at = silent ? NEVER : now + pacer->min_rtt + margin;
    return silent;
}

void pacer_note_input(Pacer *pacer)
{
    if (pacer->silence_at == NEVER)
        pacer->silence_at = 0;
}
