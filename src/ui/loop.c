#include "ui/loop.h"

#include <stdlib.h>

#include "base/mem.h"
#include "term/term.h"
#include "term/tty.h"
#include "ui/frame_rate.h"

struct Loop {
    App *app;
    Term term;
    Millis frame_due;  /* when the screen wants drawing, the link permitting */
    Millis next_frame; /* the earliest that the frame rate allows */
    FrameRate rate;
    bool steady;
};

static void fit_terminal(Loop *loop)
{
    app_set_terminal(loop->app, loop->term.caps, loop->term.width, loop->term.height);
}

static void draw(Loop *loop)
{
    App *app = loop->app;
    app->config.behind = pacer_behind(&loop->term.pacer, app->now);
    Frame frame = app_draw(app);
    loop->term.hover_wanted = frame.hover;
    loop->term.key_beat_wanted = frame.exact_timing;
    loop->term.fps = app_fps(app);
    if (app->config.caps.set != GLYPHS_ASCII ||
        (!loop->term.has_locale && app_glyph_choice(app) != GLYPH_CHOICE_ASCII))
        term_probe_width(&loop->term);
    if (app->clipboard_due)
        term_copy(&loop->term, app->clipboard);
    app->clipboard_due = false;
    term_show(&loop->term, &app->canvas, &app->config.caps);

    FramePlan plan = frame_rate_plan(&loop->rate, app_fps(app), app->now);
    loop->next_frame = plan.for_input;
    loop->frame_due = time_max(frame.wake, plan.affordable);
    loop->steady = frame.steady;
}

static void handle_event(Loop *loop, const Event *event)
{
    App *app = loop->app;
    app->config.releases = loop->term.releases;
    app->has_key_beat = loop->term.key_beat.detected;
    if (event_describes_terminal(event))
        app_set_caps(app, loop->term.caps);
    if (!app_event(app, event))
        return;
    bool suspends = event->type == EVENT_SUSPEND && !app->account.guest;
    if (suspends)
        term_suspend(&loop->term);
    if (suspends || event->type == EVENT_RESIZE || app->canvas.width != loop->term.width ||
        app->canvas.height != loop->term.height)
        fit_terminal(loop);

    /* A key is answered at once; a stream of pointer movements, at the frame rate. */
    bool input = event->type == EVENT_KEY || event->type == EVENT_POINTER;
    bool streaming = event->type == EVENT_POINTER && event->phase != PHASE_PRESS;
    loop->frame_due =
        time_min(loop->frame_due, input && (loop->steady || streaming) ? loop->next_frame : 0);
}

static Millis draw_at(const Loop *loop)
{
    return time_max(loop->frame_due, term_ready_at(&loop->term));
}

/* After a wait that was to end at `due`. */
static void measure_load(Loop *loop, Millis due)
{
    App *app = loop->app;
    Millis now = loop->term.input_time;
    if (due > app->now && now >= due)
        frame_rate_note_wake(&loop->rate, due, now);
    if (now >= loop->rate.pool_due) {
        HostLateness host = host_lateness_read(&app->account.live, now);
        if (frame_rate_pool(&loop->rate, &host, now))
            host_lateness_write(&app->account.live, host);
    }
    app->overloaded = frame_rate_is_overloaded(&loop->rate, now);
    loop->term.pacer.overloaded = app->overloaded && loop->term.over_ssh;
}

/* An answer to the pacer may bring the next frame nearer, but is no reason to update the app. */
static void wait_for_events(Loop *loop, Millis alarm)
{
    Event event;
    Millis due;
    bool got;
    do {
        due = time_min(alarm, draw_at(loop));
        got = term_wait(&loop->term, due, &event);
    } while (got && event.type == EVENT_ACK && event.time < time_min(alarm, draw_at(loop)));
    measure_load(loop, due);
    for (; got && !loop->app->quitting; got = term_next(&loop->term, &event))
        handle_event(loop, &event);
}

static void run_once(Loop *loop)
{
    App *app = loop->app;
    bool changed = false;
    Millis alarm = app_update(app, clock_now(), &changed);
    if (changed)
        loop->frame_due = 0;
    if (app->now >= draw_at(loop)) {
        draw(loop);
        changed = false;
        if (!loop->steady) /* drawing may have made moves, and no frame may follow */
            alarm = app_update(app, app->now, &changed);
        if (changed)
            loop->frame_due = time_min(loop->frame_due, loop->next_frame);
    }

    loop->term.wake = app_wake_fds(app);
    wait_for_events(loop, alarm);
}

static void report_unsaved(const FileError *failure)
{
    Error error;
    error_set(&error, failure->error.line, "not saved: %s", failure->error.cause);
    error_print(failure->path.text[0] ? failure->path.text : NULL, &error);
}

Loop *loop_open(bool unicode, Error *error)
{
    Loop *loop = mem_new(1, sizeof *loop);
    if (term_open(&loop->term, unicode, error))
        return loop;
    free(loop);
    return NULL;
}

void loop_close(Loop *loop)
{
    term_close(&loop->term);
    free(loop);
}

Status loop_run(Loop *loop, App *app)
{
    bool guest = app->account.guest;
    loop->app = app;
    loop->term.confined = guest;
    term_enter(&loop->term);
    fit_terminal(loop);
    while (!app->quitting)
        run_once(loop);

    /* The run is saved first: the terminal may be slow to answer the last query. */
    FileError failure;
    bool saved = app_close(app, &failure);
    loop_close(loop);
    if (!saved)
        report_unsaved(&failure);
    if (!guest) /* who has yet to be told why */
        tty_reraise_signal();
    return saved ? STATUS_YES : STATUS_BAD;
}
