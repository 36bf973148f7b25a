#include "ui/watch.h"

#include "engine/feed.h"
#include "ui/launch.h"

enum { SEEK_STEP = 5000, DEMO_REST = 1500, NORMAL_SPEED = 2 };

/* In quarters of real time. */
static const struct {
    int quarters;
    const char *name;
} speeds[] = {{1, "0.25"}, {2, "0.5"}, {4, "1"}, {8, "2"}, {16, "4"}, {32, "8"}, {64, "16"}};

typedef struct {
    Screen screen;
    Run recording; /* all zero in a demo */
    char who[PLAYER_NAME_SIZE];
    bool chooses; /* the demo picks each run's setup */
    int bot_error;

    Run run;
    Feed feed;
    Stage stage;
    Millis synced, spare_quarters;
    Millis ended_at; /* on the stage's clock */
    bool seeking;    /* done once a frame, since going back replays the run from its start */
    Millis sought;
    int speed;
    bool paused;
    Rect track;
} Watch;

static bool is_demo(const Watch *watch)
{
    return !watch->recording.rules;
}

/* Shows `run` in place of whatever was showing. */
static void show(Watch *watch, const Run *run)
{
    stage_close(&watch->stage);
    feed_close(&watch->feed);
    run_close(&watch->run);
    watch->run = *run;
    if (is_demo(watch))
        feed_open_bot(&watch->feed, &watch->run, watch->bot_error);
    else
        feed_open_recording(&watch->feed, &watch->recording);
    watch->ended_at = NEVER;
    stage_open(&watch->stage);
}

static void start_over(Watch *watch)
{
    Run run;
    run_open_like(&run, &watch->recording, &watch->recording.ticket);
    show(watch, &run);
}

static void seek(Watch *watch, Millis position)
{
    watch->seeking = true;
    watch->sought = later(sooner(position, watch->recording.elapsed + 1), 0);
}

static void finish_seeking(Watch *watch)
{
    watch->seeking = false;
    if (watch->sought <= watch->run.elapsed)
        start_over(watch);
    if (watch->sought == 0)
        return;
    stage_close(&watch->stage);
    feed_advance(&watch->feed, &watch->run, watch->sought - watch->run.elapsed);
    stage_open(&watch->stage);
}

static void next_demo(Watch *watch)
{
    Ticket ticket = {.kind = TICKET_BOT, .seed = watch->run.ticket.seed + 1};
    const char *setup =
        watch->chooses ? demo_setup(watch->stage.game, ticket.seed) : watch->run.setup;
    Run run;
    Error error;
    if (run_open(&run, watch->run.rules, &ticket, span_of(setup), &error))
        show(watch, &run);
}

static Millis real_time(const Watch *watch, Millis stage_time)
{
    int quarters = speeds[watch->speed].quarters;
    return stage_time >= NEVER / 4 ? NEVER : (later(stage_time, 0) * 4 + quarters - 1) / quarters;
}

static Millis next_demo_at(const Watch *watch)
{
    return is_demo(watch) ? watch->ended_at + watch->stage.game->finale + DEMO_REST : NEVER;
}

static Millis watch_update(Screen *screen)
{
    Watch *watch = (Watch *)screen;
    Millis passed = screen->app->now - watch->synced;
    watch->synced = screen->app->now;
    if (watch->paused || app_is_covered(screen->app))
        return NEVER;
    watch->spare_quarters += passed * speeds[watch->speed].quarters;
    passed = watch->spare_quarters / 4;
    watch->spare_quarters %= 4;

    watch->stage.now += passed;
    feed_advance(&watch->feed, &watch->run, passed);
    if (watch->feed.ended)
        watch->ended_at = sooner(watch->ended_at, watch->stage.now);
    if (watch->stage.now >= next_demo_at(watch))
        next_demo(watch);
    return NEVER;
}

static void watch_interrupt(Screen *screen, Interrupt why)
{
    ((Watch *)screen)->paused |= why == INTERRUPT_SUSPEND;
}

static void watch_keys(const Screen *screen, Keys *keys)
{
    const Watch *watch = (const Watch *)screen;
    keys_add(keys, ACTION_PAUSE, watch->paused ? "resume" : "pause", "pause or resume");
    keys_add(keys, ACTION_PRIMARY, NULL, NULL);
    keys_add(keys, ACTION_MORE, "faster", "faster");
    keys_add(keys, ACTION_LESS, "slower", "slower");
    if (!is_demo(watch)) {
        keys_add(keys, ACTION_LEFT, "back 5 s", "back five seconds");
        keys_add(keys, ACTION_RIGHT, "on 5 s", "on five seconds");
        keys_add(keys, ACTION_POINTER, NULL, "seek along the bar");
        keys_add(keys, ACTION_LAST, NULL, "to the end");
    }
    keys_add(keys, ACTION_RESTART, is_demo(watch) ? "another" : "again", "from the start");
    keys_add(keys, ACTION_HELP, "help", NULL);
    keys_add(keys, ACTION_BACK, "back", "back");
    keys_add(keys, ACTION_QUIT, NULL, "quit");
}

static void watch_input(Screen *screen, const Input *input)
{
    Watch *watch = (Watch *)screen;
    Action action = input->action;
    Rect track = watch->track;
    Millis position = watch->seeking ? watch->sought : watch->run.elapsed;
    if (input->phase == PHASE_RELEASE || input->phase == PHASE_HOVER)
        return;
    if (action == ACTION_BACK)
        app_pop(screen->app);
    else if (action == ACTION_PAUSE || action == ACTION_PRIMARY)
        watch->paused ^= input->phase == PHASE_PRESS;
    else if (action == ACTION_MORE || action == ACTION_LESS)
        watch->speed =
            iclamp(watch->speed + (action == ACTION_MORE ? 1 : -1), 0, COUNT(speeds) - 1);
    else if (action == ACTION_RESTART && is_demo(watch))
        next_demo(watch);
    else if (action == ACTION_RESTART || action == ACTION_LAST)
        seek(watch, action == ACTION_LAST ? NEVER : 0);
    else if (action_is_direction(action))
        seek(watch, position + (Millis)action_dx(action) * SEEK_STEP);
    else if (action == ACTION_POINTER && rect_holds(track, input->x, input->y))
        seek(watch, watch->recording.elapsed * (input->x - track.x) / imax(track.width - 1, 1));
}

static void draw_track(Watch *watch, Canvas *canvas, Rect row)
{
    char position[DURATION_SIZE], length[DURATION_SIZE], text[2 * DURATION_SIZE + 4];
    duration_format(position, watch->run.elapsed);
    duration_format(length, watch->recording.elapsed);
    snprintf(text, sizeof text, "%*s / %s", text_width(length), position, length);
    canvas_fill(canvas, row, COLOUR_PANEL);
    int x = label_draw(canvas, row.x + 1, row.y, STYLE_VALUE, text) + 2;
    watch->track = (Rect){x, row.y, row.width - x - 1, 1};
    label_meter(canvas, watch->track,
                (double)watch->run.elapsed / (double)later(watch->recording.elapsed, 1),
                &watch->screen.accent, 1);
}

static void watch_draw(Screen *screen, Frame *frame)
{
    Watch *watch = (Watch *)screen;
    const Game *game = watch->stage.game;
    if (watch->seeking)
        finish_seeking(watch);
    Rect area = frame->area;
    area.height -= !is_demo(watch);
    Rect outer = canvas_clip(frame->canvas, area);
    Millis delay = game->draw(watch->stage.view, frame->canvas, area);
    frame->canvas->clip = outer;
    if (!is_demo(watch))
        draw_track(watch, frame->canvas, (Rect){area.x, area.y + area.height, area.width, 1});

    figures_add(&frame->figures, ALIGN_RIGHT, "", "%s",
                watch->paused    ? "paused"
                : is_demo(watch) ? "demo"
                                 : watch->who);
    if (watch->speed != NORMAL_SPEED)
        figures_add(&frame->figures, ALIGN_RIGHT, "speed", "%s×", speeds[watch->speed].name);
    game->figures(watch->stage.view, &frame->figures);

    if (!watch->feed.ended)
        delay = sooner(delay, sooner(watch->feed.wait, 1000 - watch->run.elapsed % 1000));
    else if (!run_standing(&watch->run).over)
        delay = NEVER; /* a run that was cut short stands still */
    delay = sooner(delay, next_demo_at(watch) - watch->stage.now);
    if (!watch->paused)
        frame_wake(frame, screen->app->now + real_time(watch, delay));
}

static void watch_close(Screen *screen)
{
    Watch *watch = (Watch *)screen;
    stage_close(&watch->stage);
    feed_close(&watch->feed);
    run_close(&watch->run);
    run_close(&watch->recording);
}

static Watch *push(App *app, const Game *game)
{
    static const ScreenType type = {.keys = watch_keys,
                                    .input = watch_input,
                                    .draw = watch_draw,
                                    .update = watch_update,
                                    .interrupt = watch_interrupt,
                                    .close = watch_close};
    Watch *watch = app_push(
        app, (Screen){&type, game->rules->name, game->accent, .about = game->about}, sizeof *watch);
    watch->stage = (Stage){.game = game, .venue = &app->venue, .run = &watch->run, .watched = true};
    watch->synced = app->now;
    watch->speed = NORMAL_SPEED;
    return watch;
}

void watch_recording(App *app, Run *recording, const char *who)
{
    Watch *watch = push(app, game_find(app->games, span_of(recording->rules->name)));
    watch->recording = *recording;
    *recording = (Run){0};
    text_clean(watch->who, sizeof watch->who, span_of(who));
    start_over(watch);
}

bool watch_bot(App *app, const Game *game, Span setup, int bot_error, Error *error)
{
    Run run;
    if (!launch_bot(game, &app->overrides, setup, &run, error))
        return false;
    Watch *watch = push(app, game);
    watch->chooses = !setup.at;
    watch->bot_error = bot_error;
    show(watch, &run);
    return true;
}
