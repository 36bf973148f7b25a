/*
 * Congestion control for frames, by a delay-based sliding window (compare TCP Vegas).
 *
 * A frame ends with a status query, which the terminal answers once it has read that far. Only
 * so many may be unanswered: enough to fill the round trip of a fast link, and fewer as soon as
 * answers show a queue. Their bytes are limited too, by the link's speed, since a still scene can
 * turn busy within a round trip. Answers that stop coming show that the link has stalled. An answer
 * costs a host nearly as much as a frame, so while the link keeps up, frames share a query, and
 * more of them on an overloaded host. Pure: the caller gives the time.
 */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include <stdbool.h>

#include "base/clock.h"

enum { PACER_WINDOW_MAX = 64 };

/* Frames that went without a query of their own. */
typedef struct {
    int count, bytes;
    Millis first_time;
} UnaskedFrames;

typedef struct {
    struct {
        Millis time;
        int bytes;
        int in_flight;        /* with this one; 0 for a ping */
        int unasked;          /* earlier frames that share it */
        Millis shared;        /* how long before it the first of them went */
    } sent[PACER_WINDOW_MAX]; /* a ring of the unanswered queries */
    int oldest, pending, pending_bytes;
    int window;
    UnaskedFrames unasked; /* since the last query */
    Millis last_query;
    Millis ask_all_until; /* an answer was late, so each frame has a query */
    bool has_answered;
    bool overloaded; /* set by the caller while the host is, and so sshd may be slow */
    Millis min_rtt;  /* the shortest round-trip time */
    double recent_bytes, recent_time; /* decaying sums, whose ratio is the speed */
    Millis last_answer, behind_until, distrust_until;
    Millis jitter;     /* the most by which answers have lately come after they were due */
    Millis silence_at; /* when to report an overdue answer; 0 if none is, NEVER once reported */
} Pacer;

void pacer_init(Pacer *pacer, Millis now);
void pacer_sent(Pacer *pacer, Millis now, int bytes);

/* If true, this frame is counted as sent, with no query. Or else ask, and call pacer_sent. */
bool pacer_skip_query(Pacer *pacer, Millis now, int bytes);

/*
 * Call before a frame. If true, a query must go ahead of the frame too: on an empty link it
 * measures the bare RTT, which tells a rise in latency from a fall in bandwidth.
 */
bool pacer_begin_ping(Pacer *pacer, Millis now);

void pacer_answered(Pacer *pacer, Millis now, int fps);

/* The earliest time for the next frame, if no answer comes before then. */
Millis pacer_ready_at(const Pacer *pacer);

/* Has there been a queue lately? */
bool pacer_behind(const Pacer *pacer, Millis now);

/*
 * True once when a terminal that was answering has fallen silent. Call it with a time up to which
 * all input has been read, and again by pacer_silence_deadline.
 */
bool pacer_check_silence(Pacer *pacer, Millis now);
Millis pacer_silence_deadline(const Pacer *pacer);

/* Keys can arrive while output is stalled, and resume a game: the silence is reported again. */
void pacer_note_input(Pacer *pacer);

#endif
