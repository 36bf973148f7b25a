#include "window.h"

#include <poll.h>
#include <unistd.h>

#include "check.h"
#include "scratch.h"

#include "editor/editor.h"
#include "games/registry.h"
#include "store/arcade/admission.h"
#include "store/arcade/arcade.h"
#include "store/scores/score_loader.h"
#include "ui/screens/screens.h"

void window_play(const Window *window, const Game *game, const char *setup)
{
    CHECK(play_open(window->app, &(Request){game, span_of(setup)}, &(Error){0}));
}

void type(const Window *window, const char *keys)
{
    for (; *keys; keys++) {
        Key key = *keys == '\033' ? KB_ESCAPE : *keys == '\r' ? KB_ENTER : (Key)*keys;
        app_event(window->app, &(Event){.type = EVENT_KEY, .key = key, .time = window->app->now});
        app_draw(window->app);
    }
}

Account test_guest(const Path *folder, const char *name)
{
    Arcade arcade;
    Account account;
    FileError failure;
    CHECK(arcade_open(&arcade, folder->text, &failure));
    CHECK(arcade_admit(&arcade, name, &account, &failure.error));
    CHECK(arcade_register(&arcade, &account, name, &failure.error));
    account.idle_limit = 0;
    return account;
}

Account test_account(const Path *folder)
{
    return (Account){"tester",
                     "tester",
                     .data = *folder,
                     .config = *folder,
                     .scores = *folder,
                     .verify_cache = *folder,
                     .live = account_path(folder, "live")};
}

static Window open_window(const Account *account, const Overrides *overrides, int width, int height,
                          const char *keys)
{
    Window window = {account->data, app_open(all_games, &level_editor, account, overrides, 0)};
    home_open(window.app, NULL);
    app_set_terminal(window.app, (TermCaps){.depth = DEPTH_256, .unicode = true}, width, height);
    type(&window, keys);
    return window;
}

Window window_open(int width, int height, const char *keys)
{
    Path folder = scratch_make();
    Account account = test_account(&folder);
    return open_window(&account, &(Overrides){0}, width, height, keys);
}

Window window_open_for(const Account *account, const Overrides *overrides, const char *keys)
{
    return open_window(account, overrides ? overrides : &(Overrides){0}, 80, 24, keys);
}

Window window_open_named(const Path *folder, const char *name, const char *keys)
{
    Account account = {.data = account_path(folder, "%s", name),
                       .live = account_path(folder, "live")};
    account.config = account.data;
    snprintf(account.id, sizeof account.id, "%s", name);
    snprintf(account.name, sizeof account.name, "%s", name);
    return window_open_for(&account, NULL, keys);
}

const char *window_quit(const Window *window)
{
    static char printed[1024];
    FileError failure;
    printed[0] = '\0';
    FILE *out = window->app->exit_text = mem_check(fmemopen(printed, sizeof printed, "w"));
    bool saved = app_close(window->app, &failure);
    fclose(out);
    score_loader_wait_for_closed();
    if (!saved)
        FAIL("%s: %s", failure.path.text, failure.error.cause);
    return printed;
}

void window_close(const Window *window)
{
    window_quit(window);
    scratch_remove(&window->folder);
}

void finish_writes(const Window *window)
{
    App *app = window->app;
    bool changed = false;
    save_writer_flush(&app->writer);
    recovery_update(&app->recovery, NEVER - 1);
    do
        app_update(app, app->now, &changed);
    while (app->recovery.job.busy && usleep(1000) == 0);
}

void await_text(const Window *window, const char *words)
{
    bool changed = false;
    for (int i = 0; i < 10000 && !shows(window, words); i++) {
        usleep(1000);
        app_update(window->app, window->app->now, &changed);
    }
    CHECK_SHOWS(window, words);
}

void let_pass(const Window *window, Millis time)
{
    for (Millis end = window->app->now + time; window->app->now < end;) {
        bool changed = false;
        app_update(window->app, time_min(window->app->now + 100, end), &changed);
        app_draw(window->app);
    }
}

void let_pass_together(const Window *windows, int count, Millis time)
{
    for (; time > 0; time -= 100) {
        for (const Window *window = windows; window < windows + count; window++) {
            struct pollfd fifo = {app_wake_fds(window->app).fds[1], POLLIN};
            if (poll(&fifo, 1, 0) > 0)
                app_event(window->app, &(Event){EVENT_WAKE, .time = window->app->now, .value = 2});
            let_pass(window, 100);
        }
    }
}

char *screen_text(const Window *window)
{
    char *text;
    size_t length;
    FILE *out = mem_stream(&text, &length);
    app_draw(window->app);
    glyphs_print(&window->app->config.caps, &window->app->canvas, out);
    fclose(out);
    return text;
}

bool shows(const Window *window, const char *words)
{
    char *text = screen_text(window);
    bool found = strstr(text, words);
    free(text);
    return found;
}

bool changes_within(const Window *window, Millis time)
{
    char *before = screen_text(window);
    let_pass(window, time);
    bool same = shows(window, before);
    free(before);
    return !same;
}

void tap_at(const Window *window, int x, int y)
{
    Event event = {.type = EVENT_POINTER, .x = x, .y = y, .time = window->app->now};
    app_draw(window->app);
    app_event(window->app, &event);
    event.phase = PHASE_RELEASE;
    app_event(window->app, &event);
}

void click_on(const Window *window, const char *words)
{
    const Canvas *canvas = &window->app->canvas;
    int length = (int)strlen(words), matched = 0, at = 0;
    app_draw(window->app);
    for (; matched < length; at++) {
        if (at + length > canvas->width * canvas->height)
            FAIL("no \"%s\" to click in:\n%s", words, screen_text(window));
        for (matched = 0;
             matched < length && canvas->cells[at + matched].code == (Key)words[matched];)
            matched++;
    }
    tap_at(window, (at - 1) % canvas->width, (at - 1) / canvas->width);
}
