#include "term/term.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "term/clipboard.h"
#include "term/detect.h"
#include "term/tty.h"

#define ASK_STATUS CSI "5n"
#define ASK_KEYBOARD CSI "?u"
#define ASK_CURSOR CSI "6n"
#define ASK_VERSION CSI ">q"
#define PUSH_KEYBOARD CSI ">31u" /* every key as a sequence, with releases, places and text */
#define POP_KEYBOARD CSI "<u"
#define BEGIN_FRAME CSI "?2026h"
#define END_FRAME CSI "?2026l"
#define DRAGS_ON CSI "?1002h"
#define HOVER_ON CSI "?1003h"
#define HOVER_OFF CSI "?1003l"
#define REPORTS_ON DRAGS_ON CSI "?1006h" CSI "?1004h" CSI "?2004h" /* mouse, focus, paste */
#define REPORTS_OFF HOVER_OFF CSI "?1002l" CSI "?1006l" CSI "?1004l" CSI "?2004l"

enum { KITTY_RELEASES = 2 | 8 }; /* the flags for event types and for all keys */
enum { DEFAULT_WIDTH = 80, DEFAULT_HEIGHT = 24, DEFAULT_FPS = 30 };

enum { DRAIN_WAIT = 800 }; /* milliseconds to wait for replies on leaving, beyond a round trip */
enum { PROBE_ROW = 1 };

static void queue(Term *term, Span bytes)
{
    int length = (int)span_length(bytes);
    term->output = mem_grow(term->output, term->output_end + length, &term->output_capacity, 1);
    memcpy(term->output + term->output_end, bytes.at, (size_t)length);
    term->output_end += length;
}

static void queue_string(Term *term, const char *string)
{
    queue(term, span_of(string));
}

static void flush(Term *term)
{
    if (term->output_end == 0)
        return;
    term->output_at +=
        tty_write(term->output + term->output_at, term->output_end - term->output_at);
    if (term->output_at == term->output_end)
        term->output_at = term->output_end = 0;
}

static void ask_status(Term *term)
{
    queue_string(term, ASK_STATUS);
    pacer_sent(&term->pacer, clock_now(), term->output_end - term->output_at);
    flush(term);
}

static void update_size(Term *term)
{
    int width = DEFAULT_WIDTH, height = DEFAULT_HEIGHT; /* a serial line does not know its size */
    tty_size(&width, &height);
    term->width = imin(width, TERM_WIDTH_MAX);
    term->height = imin(height, TERM_HEIGHT_MAX);
    display_clear(&term->display);
}

/* Keeps the sequence that restores the terminal ready for the crash handler. */
static void set_keyboard_pushed(Term *term, bool pushed)
{
    char *const *strings = term->info.strings;
    char text[TTY_RESTORE_MAX];
    snprintf(text, sizeof text, END_FRAME REPORTS_OFF "%s%s%s%s%s", pushed ? POP_KEYBOARD : "",
             strings[CAP_SGR0], strings[CAP_CLEAR], strings[CAP_CNORM], strings[CAP_RMCUP]);
    term->keyboard_pushed = pushed;
    tty_set_restore_sequence(span_of(text));
}

void term_enter(Term *term)
{
    set_keyboard_pushed(term, false);
    term->entered = tty_enter_raw();
    if (!term->entered)
        return;
    term->hovering = term->releases = false;
    ConsoleDevice device;
    if (!term->confined && console_device_find(&device))
        term->console = console_enter(&device, &term->caps);
    queue_string(term, term->info.strings[CAP_SMCUP]);
    queue_string(term, term->info.strings[CAP_CIVIS]);
    queue_string(term, REPORTS_ON ASK_KEYBOARD);
    if (!term->version_asked && !term->caps.console)
        queue_string(term, ASK_VERSION);
    term->version_asked = true;
    ask_status(term);
    update_size(term);
}

bool term_open(Term *term, bool unicode, Error *error)
{
    *term = (Term){.has_locale = detect_has_locale(), .fps = DEFAULT_FPS, .wake = NO_WAKE_FDS};
    if (!tty_open(error) || !terminfo_open(&term->info, getenv("TERM"), error))
        return false;
    term->over_ssh = getenv("SSH_CONNECTION") != NULL;
    term->caps = detect_caps(&term->info, unicode);
    display_init(&term->display, &term->info);
    pacer_init(&term->pacer, clock_now());
    return true;
}

void term_probe_width(Term *term)
{
    if (term->width_asked || (term->caps.console && term->has_locale)) /* it has no wide ones */
        return;
    term->width_asked = true;
    queue_string(term, term->info.expand(term->info.strings[CAP_CUP], PROBE_ROW, 0));
    queue_string(term, WIDTH_PROBE ASK_CURSOR);
    display_clear(&term->display);
}

static void probe_colour(Term *term)
{
    queue_string(term, COLOUR_PROBE);
    term->display.writer.style_known = false;
    ask_status(term);
}

/* An answer that changes what can be shown has everything drawn again. */
static void take_description(Term *term, const Event *event)
{
    TermCaps *caps = &term->caps, before = *caps;
    if (event->type == EVENT_CURSOR && event->y == PROBE_ROW && term->width_asked)
        detect_take_width(caps, event->x);
    else if (event->type == EVENT_VERSION && detect_take_version(caps, event->text))
        probe_colour(term);
    else if (event->type == EVENT_STYLE)
        detect_take_style(caps, event->text);
    if (caps->unicode != before.unicode || caps->ambiguous_wide != before.ambiguous_wide ||
        caps->octants != before.octants || caps->true_colour != before.true_colour)
        display_clear(&term->display);
}

/* The first reply says that the protocol is there, and the second what was granted. */
static void take_keyboard_flags(Term *term, int flags)
{
    term->releases = term->keyboard_pushed && (flags & KITTY_RELEASES) == KITTY_RELEASES;
    if (term->keyboard_pushed)
        return;
    set_keyboard_pushed(term, true);
    queue_string(term, PUSH_KEYBOARD ASK_KEYBOARD);
    ask_status(term);
}

static void take_answer(Term *term, Millis now)
{
    Pacer *pacer = &term->pacer;
    if (term->over_ssh && pacer->pending > 0)
        key_beat_add(&term->key_beat, pacer->sent[pacer->oldest].time, now, pacer->min_rtt);
    pacer_answered(pacer, now, term->fps);
}

static bool decode(Term *term, Event *event)
{
    while (term->input_at < term->input_end) {
        if (!decoder_feed(&term->decoder, term->input[term->input_at++], term->input_time, event))
            continue;
        if (event->type == EVENT_ACK)
            take_answer(term, event->time);
        return true;
    }
    return false;
}

/* Returns a bit for each of `wake` that is readable. */
static int receive(Term *term, Millis deadline)
{
    int woken = tty_wait(deadline, term->output_end > 0, term->wake);
    term->input_time = clock_now();
    term->input_at = 0;
    term->input_end = tty_read(term->input, sizeof term->input);
    const char *bytes = (const char *)term->input;
    decoder_look_ahead(&term->decoder, (Span){bytes, bytes + term->input_end});
    flush(term);
    return woken;
}

/* Reports stop first, and the answer to a last query shows that none is still on its way. */
static void leave(Term *term)
{
    if (!term->entered)
        return;
    Millis start = clock_now();
    term->wake = NO_WAKE_FDS;
    queue_string(term, term->keyboard_pushed ? REPORTS_OFF POP_KEYBOARD : REPORTS_OFF);
    queue_string(term, ASK_STATUS);
    flush(term);
    Event event;
    for (int awaited = term->pacer.pending + 1; awaited > 0 && !tty_is_gone();) {
        Millis timeout = DRAIN_WAIT + (term->pacer.has_answered ? term->pacer.min_rtt : 0);
        if (decode(term, &event)) {
            if (event.type == EVENT_ACK)
                awaited--;
        } else if (clock_now() < start + timeout) {
            receive(term, start + timeout);
        } else {
            break;
        }
    }
    if (term->output_end == 0) /* or else the pop is still among what could not be sent */
        set_keyboard_pushed(term, false);
    term->output_at = term->output_end = term->input_at = term->input_end = 0;
    term->decoder = (Decoder){0};
    tty_restore();
    console_leave(term->console);
    term->console = NULL;
}

void term_close(Term *term)
{
    leave(term);
    display_free(&term->display);
    terminfo_close(&term->info);
    free(term->output);
}

void term_suspend(Term *term)
{
    leave(term);
    tty_stop();
    term_enter(term);
}

static bool take_signal(Term *term, Event *event)
{
    /* A switch of console, or having been stopped, counts as lost focus. */
    static const EventType events[] = {[SIGNAL_RESIZE] = EVENT_RESIZE,
                                       [SIGNAL_SWITCH] = EVENT_FOCUS,
                                       [SIGNAL_SUSPEND] = EVENT_SUSPEND,
                                       [SIGNAL_CONTINUE] = EVENT_FOCUS,
                                       [SIGNAL_QUIT] = EVENT_QUIT};
    Signal signal = tty_take_signal();
    if (signal == SIGNAL_NONE)
        return false;
    if (signal == SIGNAL_CONTINUE) /* after SIGSTOP, the shell may have put its own modes back */
        tty_enter_raw();
    if (signal != SIGNAL_QUIT && signal != SIGNAL_SUSPEND)
        update_size(term);
    *event = (Event){.type = events[signal], .time = clock_now()};
    return true;
}

/* The terminal is raw, so the keys that would have been signals arrive as keys in every mode. */
static void handle_event(Term *term, Event *event)
{
    if (event->type == EVENT_KEYBOARD_FLAGS)
        take_keyboard_flags(term, event->value);
    if (event_describes_terminal(event))
        take_description(term, event);
    if (event->type == EVENT_KEY || event->type == EVENT_POINTER)
        pacer_note_input(&term->pacer);
    if (event->type != EVENT_KEY || event->phase != PHASE_PRESS)
        return;
    if (event->key == KB_CONTROL('c') || event->key == KB_CONTROL('\\'))
        event->type = EVENT_QUIT;
    else if (event->key == KB_CONTROL('z'))
        event->type = EVENT_SUSPEND;
    else if (event->key == KB_CONTROL('l'))
        event->type = EVENT_RESIZE;
    if (event->type == EVENT_RESIZE)
        update_size(term);
}

bool term_next(Term *term, Event *event)
{
    if (!decode(term, event))
        return take_signal(term, event);
    handle_event(term, event);
    return true;
}

bool term_wait(Term *term, Millis deadline, Event *event)
{
    if (term_next(term, event))
        return true;
    /* Only up to this time is it certain, after the read, that no answer had come. */
    Millis before_read = clock_now();
    deadline = time_min(deadline, pacer_silence_deadline(&term->pacer));
    int woken = receive(term, time_min(deadline, decoder_deadline(&term->decoder)));
    if (woken)
        *event = (Event){.type = EVENT_WAKE, .value = woken, .time = term->input_time};
    if (woken || term_next(term, event))
        return true;
    if (pacer_check_silence(&term->pacer, before_read)) {
        *event = (Event){.type = EVENT_FOCUS, .value = 0, .time = term->input_time};
        return true;
    }
    return term->input_time >= decoder_deadline(&term->decoder) &&
           decoder_expire(&term->decoder, event);
}

Millis term_ready_at(const Term *term)
{
    return term->output_end > 0 || !term->entered ? NEVER : pacer_ready_at(&term->pacer);
}

void term_copy(Term *term, const char *text)
{
    char *sequence = clipboard_sequence(text);
    queue_string(term, sequence);
    free(sequence);
    display_clear(&term->display); /* a terminal that does not know the sequence may print it */
}

void term_show(Term *term, const Canvas *canvas, const TermCaps *caps)
{
    if (term->hovering != term->hover_wanted) {
        term->hovering = term->hover_wanted;
        queue_string(term, term->hovering ? HOVER_ON : HOVER_OFF DRAGS_ON);
    }
    Span bytes = display_frame(&term->display, canvas, caps);
    if (bytes.at == bytes.end) {
        flush(term);
        return;
    }
    Millis now = clock_now();
    if (pacer_begin_ping(&term->pacer, now))
        queue_string(term, ASK_STATUS);
    queue_string(term, BEGIN_FRAME);
    queue(term, bytes);
    queue_string(term, END_FRAME);
    bool needs_answer = term->over_ssh && term->key_beat_wanted && !term->key_beat.detected;
    if (!needs_answer && pacer_skip_query(&term->pacer, now, term->output_end - term->output_at))
        flush(term);
    else
        ask_status(term);
}
