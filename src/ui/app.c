#include "ui/app.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "store/photos/photo_library.h"

enum { NOTICE_TIME = 2500, SETTINGS_RETRY = 30000, RECOVERY_POLL = 20 };

enum { WAKE_TAKEOVER, WAKE_LIVE };

App *app_open(const Game *const *games, const LevelEditor *editor, const Account *account,
              const Overrides *overrides, Millis now)
{
    App *app = mem_new(1, sizeof *app);
    app->games = games;
    app->editor = editor;
    app->account = *account;
    app->config.find_photo = photo_library_find;
    app->config.photo_library = &app->account;
    app->attempts.account = &app->account;
    app->overrides = *overrides;
    app->now = app->last_input = now;
    app->settings_due = NEVER;
    live_open(&app->live, &app->account, games, now);
    save_writer_init(&app->writer, &app->account);

    Error error;
    int bad = settings_load(account, games, &app->settings, &error);
    if (bad)
        app_report_error(app, bad > 1 ? "Skipped bad settings, the first" : "Skipped a bad setting",
                         settings_path(account).text, &error);
    app->stored_settings = app->settings;
    app_set_caps(app, (TermCaps){0});
    RecordsState state = records_load(account, &app->records, &error);
    if (state != RECORDS_OK)
        app_report_error(app,
                         state == RECORDS_DAMAGED ? "Progress is recovered from a damaged file"
                                                  : "Progress cannot be read",
                         records_path(account).text, &error);
    recovery_start(&app->recovery, &app->account, games, state != RECORDS_OK, now);
    return app;
}

static void store_settings(App *app, FileError *failure)
{
    Error error;
    bool stored = settings_store(&app->account, &app->stored_settings, &app->settings, &error);
    if (stored)
        app->stored_settings = app->settings;
    else
        *failure = (FileError){true, settings_path(&app->account), error};
    app->settings_due = stored ? NEVER : app->now + SETTINGS_RETRY;
}

static void close_top(App *app)
{
    Screen *screen = app->top;
    if (screen->type->close)
        screen->type->close(screen);
    app->top = screen->below;
    free(screen);
}

bool app_close(App *app, FileError *failure)
{
    while (app->top)
        close_top(app);
    live_close(&app->live);
    *failure = app->unsaved;
    if (app->settings_due != NEVER)
        store_settings(app, failure);
    recovery_close(&app->recovery);
    attempt_log_flush(&app->attempts, failure);
    save_writer_close(&app->writer, failure);
    if (app->exit_text && app->idled_out)
        fprintf(app->exit_text, "You were idle, so your seat was freed.%s\n",
                failure->failed ? "" : " Your game is saved.");
    if (app->exit_text && app->shares_daily)
        app_print_daily(app);
    records_free(&app->records);
    canvas_free(&app->canvas);
    free(app->clipboard);
    free(app);
    return !failure->failed;
}

static void interrupt(App *app, Interrupt why)
{
    if (app->top && app->top->type->interrupt)
        app->top->type->interrupt(app->top, why);
}

bool app_is_upright(const App *app)
{
    return is_upright(canvas_rect(&app->canvas));
}

bool app_is_too_small(const App *app)
{
    return app->canvas.width < UPRIGHT_WIDTH_MIN ||
           app->canvas.height < (app_is_upright(app) ? UPRIGHT_HEIGHT_MIN : HEIGHT_MIN);
}

bool app_lacks_width(const App *app)
{
    return app->top && app->top->needs_width && app_is_upright(app);
}

bool app_is_covered(const App *app)
{
    return app->helping || app_is_too_small(app) || app_lacks_width(app);
}

void app_set_terminal(App *app, TermCaps caps, int width, int height)
{
    app_set_caps(app, caps);
    canvas_free(&app->canvas);
    canvas_init(&app->canvas, width, height);
    app->overlay.count = 0;
    interrupt(app, app_is_too_small(app) ? INTERRUPT_AWAY : INTERRUPT_RESIZE);
}

void *app_push(App *app, Screen model, size_t size)
{
    interrupt(app, INTERRUPT_AWAY);
    Screen *screen = mem_new(1, size);
    *screen = model;
    screen->app = app;
    screen->below = app->top;
    app->top = screen;
    app->overlay.count = 0;
    return screen;
}

void app_pop(App *app)
{
    close_top(app);
    app->quitting |= !app->top;
    app->overlay.count = 0;
    interrupt(app, INTERRUPT_RETURN);
}

void app_notice(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    app->notice_time = app->now;
    app->notice_is_important = false;
}

void app_report_error(App *app, const char *what, const char *file, const Error *error)
{
    char message[NOTICE_SIZE];
    /* A guest is not shown the host's paths. */
    if (file && app->account.guest && strrchr(file, '/'))
        file = strrchr(file, '/') + 1;
    error_format(message, sizeof message, file && file[0] ? file : NULL, error);
    app_notice(app, "%s: %s", what, message);
    app->notice_is_important = true;
}

bool app_is_first_time(const App *app, const char *marker)
{
    Path path = account_path(&app->account.data, "%s", marker);
    if (access(path.text, F_OK) == 0)
        return false;
    Error ignored; /* it is then the first time again in the next session */
    file_write(path.text, span_of(""), PRIVATE_MODE, &ignored);
    return true;
}

void app_copy(App *app, const char *text)
{
    free(app->clipboard);
    app->clipboard = mem_check(strdup(text));
    app->clipboard_due = true;
}

WakeFds app_wake_fds(const App *app)
{
    const Takeover *takeover = &app->writer.takeover;
    return (WakeFds){{[WAKE_TAKEOVER] = takeover->listening ? takeover->fd : -1,
                      [WAKE_LIVE] = live_wake_fd(&app->live)}};
}

Keys app_keys(const App *app)
{
    Keys keys = {0};
    app->top->type->keys(app->top, &keys);
    return keys;
}

static void act(App *app, const Input *input)
{
    Screen *top = app->top;
    bool pressed = input->phase == PHASE_PRESS;
    if (input->action == ACTION_QUIT) {
        app->quitting |= pressed && (!top->type->may_quit || top->type->may_quit(top));
    } else if (input->action == ACTION_HELP && pressed) {
        interrupt(app, INTERRUPT_AWAY);
        app->helping = true;
    } else if (input->action != ACTION_NONE && input->action != ACTION_HELP) {
        top->type->input(top, input);
    }
}

static Input input_for(App *app, const Event *event)
{
    Input input = {ACTION_POINTER, event->phase, event->key, event->x, event->y, event->button};
    if (event->type == EVENT_KEY) {
        Keys keys = app_keys(app);
        input.action = keys_match(&keys, &app->config.keymap, event);
    } else if (input_is_click(&input)) {
        int tag = scene_pick(&app->overlay, event->x, event->y);
        input.action = tag == NO_TAG ? ACTION_POINTER : (Action)tag;
    }
    return input;
}

/* Any key closes help, and does no more; a click on one of its rows does what the row says. */
static void take_input(App *app, const Event *event)
{
    Input input = input_for(app, event);
    bool pressed = event->phase == PHASE_PRESS;
    app->last_input = app->now;
    if (pressed && app->now - app->notice_time >= (app->notice_is_important ? NOTICE_TIME : 0))
        app->notice[0] = '\0';
    if (!app_is_covered(app) || input.action == ACTION_QUIT) {
        act(app, &input);
    } else if (!pressed || app_is_too_small(app)) {
        return;
    } else if (app_lacks_width(app)) {
        app->helping = false;
        if (input.action == ACTION_BACK)
            app_pop(app);
    } else {
        app->helping = false;
        if (event->type == EVENT_POINTER && input.action != ACTION_POINTER &&
            input.action != ACTION_HELP && input.action != ACTION_BACK)
            act(app, &input);
    }
}

static void take_paste(App *app, Span text)
{
    if (!app->top->type->paste || app_is_too_small(app))
        return;
    app->last_input = app->now;
    app->helping = false;
    app->notice[0] = '\0';
    app->top->type->paste(app->top, text);
}

static Millis update_top(App *app, Millis now)
{
    app->now = time_max(app->now, now);
    return app->top && app->top->type->update ? app->top->type->update(app->top) : NEVER;
}

/* Returns true if the picture may have changed. */
static bool handle_wake(App *app, int readable)
{
    if (readable & 1 << WAKE_LIVE)
        live_wake(&app->live, app->now);
    if (!(readable & 1 << WAKE_TAKEOVER))
        return false;
    app->helping = false;
    interrupt(app, INTERRUPT_TAKEOVER);
    save_writer_release(&app->writer);
    return true;
}

bool app_event(App *app, const Event *event)
{
    if (app->quitting || event->type == EVENT_ACK)
        return false;
    update_top(app, event->time);
    if (event->type == EVENT_WAKE)
        return handle_wake(app, event->value);
    if (event->type == EVENT_KEY || event->type == EVENT_POINTER)
        take_input(app, event);
    else if (event->type == EVENT_PASTE)
        take_paste(app, event->text);
    else if (event->type == EVENT_FOCUS && !event->value)
        interrupt(app, INTERRUPT_AWAY);
    else if (event->type == EVENT_SUSPEND && !app->account.guest)
        interrupt(app, INTERRUPT_SUSPEND);
    app->quitting |= event->type == EVENT_QUIT;
    return true;
}

/* Returns when the player will have been idle for too long. */
static Millis check_idle_limit(App *app)
{
    Millis limit = app->account.idle_limit ? app->last_input + app->account.idle_limit : NEVER;
    if (app->now >= limit && !app->quitting)
        app->quitting = app->idled_out = true;
    return limit;
}

/* Returns when to call it again. */
static Millis update_recovery(App *app, bool *changed)
{
    Millis due = recovery_update(&app->recovery, app->now);
    if (recovery_collect(&app->recovery, &app->records)) {
        interrupt(app, INTERRUPT_RECORDS);
        *changed = true;
    }
    return app->recovery.job.busy ? app->now + RECOVERY_POLL : due;
}

/* Ends the visit of a guest who is too slow to choose a name. Returns when to call it again. */
static Millis update_visit(App *app, bool *changed)
{
    Visit *visit = app->visit;
    Millis deadline = app->account.name[0] ? NEVER : visit->name_deadline;
    if (app->now >= deadline && !app->quitting) {
        app->quitting = true;
        visit->outcome = VISIT_TIMED_OUT;
    }
    if (app->account.name[0] && visit_reload_name(visit, &app->account, app->live.refreshed_at)) {
        app_notice(app, "Your name is now %s.", app->account.name);
        *changed = true;
    }
    return deadline;
}

Millis app_update(App *app, Millis now, bool *changed)
{
    const Screen *top = app->top;
    bool had_notice = app->notice[0];
    Millis next = update_top(app, now);
    *changed |= app->top != top || had_notice != (app->notice[0] != '\0');
    next = time_min(next, check_idle_limit(app));
    FileError failure;
    failure.failed = false;
    if (app->now >= app->settings_due)
        store_settings(app, &failure);
    next = time_min(next, save_writer_update(&app->writer, app->now, &failure));
    next = time_min(next, update_recovery(app, changed));
    bool hidden = app->settings.choices.values[SETTING_PRESENCE];
    next =
        time_min(next, live_update(&app->live, &app->account, hidden, app->top, app->now, changed));
    if (app->visit)
        next = time_min(next, update_visit(app, changed));
    if (failure.failed)
        app_report_error(app, "Not saved", failure.path.text, &failure.error);
    *changed |= failure.failed;
    return time_min(next, app->settings_due);
}
