/* The screen on which a recording, or the bot, plays. */
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "engine/playback.h"
#include "store/daily.h"
#include "ui/screens/screens.h"

enum { SEEK_STEP = 5000, DEMO_PAUSE = 1500, NORMAL_SPEED = 2, PROGRESS_DELAY = 200 };

/* In quarters of real time. */
static const struct {
    int quarters;
    const char *name;
} speeds[] = {{1, "0.25"}, {2, "0.5"}, {4, "1"}, {8, "2"}, {16, "4"}, {32, "8"}, {64, "16"}};

typedef struct {
    Run run;
    Playback playback;
} PlayedRun;

typedef struct {
    Screen screen;
    Run recording; /* all zero in a demo */
    char who[PLAYER_NAME_SIZE];
    const char *followed_name; /* in the recording's roster; NULL once the watcher chooses */
    bool random_setup;         /* the demo picks each run's setup */
    int bot_error;

    PlayedRun shown;
    PlayedRun rewound; /* going back replays the run from its start, out of sight; else all zero */
    ViewContext context;
    Millis synced, spare_quarters;
    Millis ended_at; /* on the view's clock */
    Millis position; /* on the run's clock: what is to be shown */
    bool seeking;
    bool behind; /* moves before `position` are still to be played, a slice at each update */
    Millis caught_up_at;
    int speed;
    bool paused;
    Rect track;
} Watch;

static bool is_demo(const Watch *watch)
{
    return !watch->recording.rules;
}

static void played_run_close(PlayedRun *played)
{
    playback_close(&played->playback);
    run_close(&played->run);
}

/* A player may join late, and come back to another seat. */
static void follow_player(Watch *watch)
{
    if (!watch->followed_name)
        return;
    const Run *run = &watch->shown.run;
    const Roster *roster = run_roster(run);
    int row = roster_find_player(roster, watch->followed_name);
    if (row != NO_PLAYER && roster->players[row].seat != NO_SEAT)
        watch->context.followed = roster->players[row].seat;
}

/* The name of this player, or else of the winner. NULL in a game for one. */
static const char *name_to_follow(const Run *recording, const char *who)
{
    const Roster *roster = run_roster(recording);
    if (!roster || roster->player_count == 0)
        return NULL;
    int named = roster_find_player(roster, who), best = 0;
    for (int i = 1; i < roster->player_count; i++)
        if (roster->players[i].score > roster->players[best].score)
            best = i;
    return roster->players[named == NO_PLAYER ? best : named].name;
}

/* Shows `played` in place of whatever was showing, and takes it over. */
static void show(Watch *watch, PlayedRun *played)
{
    view_close(&watch->context);
    played_run_close(&watch->shown);
    watch->shown = *played;
    *played = (PlayedRun){0};
    watch->position = watch->shown.run.elapsed;
    watch->ended_at = NEVER;
    view_open(&watch->context);
}

static void show_demo(Watch *watch, const Run *run)
{
    PlayedRun played = {.run = *run};
    playback_open_bot(&played.playback, run, watch->bot_error);
    show(watch, &played);
}

static bool is_rewinding(const Watch *watch)
{
    return watch->rewound.run.rules;
}

static void rewind_to_start(Watch *watch)
{
    played_run_close(&watch->rewound);
    run_open_like(&watch->rewound.run, &watch->recording, &watch->recording.seed_origin);
    playback_open_recording(&watch->rewound.playback, &watch->recording);
}

/* The one that is on its way to `position`. */
static PlayedRun *advancing(Watch *watch)
{
    return is_rewinding(watch) ? &watch->rewound : &watch->shown;
}

static void seek(Watch *watch, Millis position)
{
    watch->position = time_max(time_min(position, watch->recording.elapsed + 1), 0);
    watch->seeking = true;
    if (watch->position > watch->shown.run.elapsed)
        played_run_close(&watch->rewound);
    else if (watch->position <= advancing(watch)->run.elapsed)
        rewind_to_start(watch);
}

static void finish_seeking(Watch *watch)
{
    watch->seeking = false;
    if (is_rewinding(watch)) {
        show(watch, &watch->rewound);
    } else { /* a new view does not animate what was skipped */
        view_close(&watch->context);
        view_open(&watch->context);
    }
}

static void play_slice(Watch *watch)
{
    PlayedRun *played = advancing(watch);
    bool at_start = watch->seeking && watch->position == 0;
    watch->behind =
        !at_start && !playback_advance_slice(&played->playback, &played->run, watch->position);
    if (watch->behind)
        return;
    watch->position = played->run.elapsed;
    if (watch->seeking)
        finish_seeking(watch);
}

/* The old run is closed first, so that the new one can have its memory. */
static void next_demo(Watch *watch)
{
    const Game *game = watch->context.game;
    SeedOrigin seed_origin = {.kind = SEED_BOT, .seed = watch->shown.run.seed_origin.seed + 1};
    char *setup = mem_check(
        strdup(watch->random_setup ? demo_setup(game, seed_origin.seed) : watch->shown.run.setup));
    Run run;
    view_close(&watch->context);
    played_run_close(&watch->shown);
    if (!run_open(&run, game->rules, &seed_origin, span_of(setup), &(Error){0}))
        abort(); /* rules must read their cards, and the setup that they wrote */
    show_demo(watch, &run);
    free(setup);
}

static Millis real_time(const Watch *watch, Millis view_time)
{
    int quarters = speeds[watch->speed].quarters;
    return view_time >= NEVER / 4 ? NEVER : (time_max(view_time, 0) * 4 + quarters - 1) / quarters;
}

static Millis next_demo_at(const Watch *watch)
{
    return is_demo(watch) ? watch->ended_at + watch->context.game->ending_time + DEMO_PAUSE : NEVER;
}

static void pass_time(Watch *watch, Millis real)
{
    watch->spare_quarters += real * speeds[watch->speed].quarters;
    Millis passed = watch->spare_quarters / 4;
    watch->spare_quarters %= 4;
    watch->context.now += passed;
    watch->position += passed;
}

static Millis watch_update(Screen *screen)
{
    Watch *watch = (Watch *)screen;
    Millis now = screen->app->now, passed = now - watch->synced;
    watch->synced = now;
    if (!watch->behind)
        watch->caught_up_at = now;
    if (!watch->seeking && (watch->paused || app_is_covered(screen->app)))
        return NEVER;
    if (!watch->seeking && !watch->behind)
        pass_time(watch, passed);
    play_slice(watch);
    if (watch->behind)
        return now;
    if (watch->shown.playback.ended)
        watch->ended_at = time_min(watch->ended_at, watch->context.now);
    if (watch->context.now >= next_demo_at(watch))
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
    if (watch->context.game->rules->roster) {
        keys_add(keys, ACTION_NEXT, "follow another", "follow another player");
        keys_add(keys, ACTION_PREVIOUS, NULL, NULL);
    }
    keys_add(keys, ACTION_MORE, "faster", "faster");
    keys_add(keys, ACTION_LESS, "slower", "slower");
    if (!is_demo(watch)) {
        keys_add(keys, ACTION_LEFT, "back 5 s", "back five seconds");
        keys_add(keys, ACTION_RIGHT, "on 5 s", "on five seconds");
        keys_add(keys, ACTION_POINTER, NULL, "seek along the bar");
        keys_add(keys, ACTION_LAST, NULL, "to the end");
    }
    keys_add(keys, ACTION_RESTART, is_demo(watch) ? "another" : "again", "from the start");
    keys_add_help_back_quit(keys);
}

static void follow_another(Watch *watch, const Input *input)
{
    watch->followed_name = NULL;
    view_input(&watch->context, *input);
}

static void watch_input(Screen *screen, const Input *input)
{
    Watch *watch = (Watch *)screen;
    Action action = input->action;
    Rect track = watch->track;
    if (input->phase == PHASE_RELEASE || input->phase == PHASE_HOVER)
        return;
    if (action == ACTION_BACK)
        app_pop(screen->app);
    else if (action == ACTION_PAUSE || action == ACTION_PRIMARY)
        watch->paused ^= input->phase == PHASE_PRESS;
    else if (action == ACTION_NEXT || action == ACTION_PREVIOUS)
        follow_another(watch, input);
    else if (action == ACTION_MORE || action == ACTION_LESS)
        watch->speed =
            iclamp(watch->speed + (action == ACTION_MORE ? 1 : -1), 0, COUNT(speeds) - 1);
    else if (action == ACTION_RESTART && is_demo(watch))
        next_demo(watch);
    else if (action == ACTION_RESTART || action == ACTION_LAST)
        seek(watch, action == ACTION_LAST ? NEVER : 0);
    else if (action_is_direction(action))
        seek(watch, watch->position + (Millis)action_dx(action) * SEEK_STEP);
    else if (action == ACTION_POINTER && rect_holds(track, input->x, input->y))
        seek(watch, watch->recording.elapsed * (input->x - track.x) / imax(track.width - 1, 1));
}

static void draw_track(Watch *watch, Canvas *canvas, Rect row)
{
    char position[DURATION_SIZE], length[DURATION_SIZE], text[2 * DURATION_SIZE + 4];
    duration_format(position, watch->shown.run.elapsed);
    duration_format(length, watch->recording.elapsed);
    snprintf(text, sizeof text, "%*s / %s", text_width(length), position, length);
    canvas_fill(canvas, row, COLOUR_PANEL);
    int x = label_draw(canvas, row.x + 1, row.y, STYLE_VALUE, text) + 2;
    watch->track = (Rect){x, row.y, row.width - x - 1, 1};
    label_meter(canvas, watch->track,
                (double)watch->shown.run.elapsed / (double)time_max(watch->recording.elapsed, 1),
                &watch->screen.accent, 1);
}

/* Counts moves, since any number of them can fall in one instant. */
static int percent_played(Watch *watch)
{
    const Run *recording = &watch->recording;
    int needed = 0;
    for (Millis time = 0; needed < recording->count && time <= watch->position; needed++)
        time += recording->moves[needed].verb == MOVE_WAIT ? recording->moves[needed].value : 0;
    return 100 * advancing(watch)->playback.next / imax(needed, 1);
}

static void watch_draw(Screen *screen, Frame *frame)
{
    Watch *watch = (Watch *)screen;
    const Game *game = watch->context.game;
    bool busy = watch->seeking || (watch->behind && !watch->paused);
    Rect area = frame->area;
    area.height -= !is_demo(watch);
    follow_player(watch);
    Rect outer = canvas_clip(frame->canvas, area);
    Millis delay = game->draw(watch->context.view, frame->canvas, area);
    frame->canvas->clip = outer;
    if (!is_demo(watch))
        draw_track(watch, frame->canvas, (Rect){area.x, area.y + area.height, area.width, 1});

    if (busy && !is_demo(watch) && screen->app->now - watch->caught_up_at >= PROGRESS_DELAY)
        stats_add(&frame->stats, ALIGN_RIGHT, "seeking", "%d%%", percent_played(watch));
    stats_add(&frame->stats, ALIGN_RIGHT, "", "%s",
              watch->paused    ? "paused"
              : is_demo(watch) ? "demo"
                               : watch->who);
    if (watch->speed != NORMAL_SPEED)
        stats_add(&frame->stats, ALIGN_RIGHT, "speed", "%s×", speeds[watch->speed].name);
    game->stats(watch->context.view, &frame->stats);

    if (!watch->shown.playback.ended)
        delay = time_min(
            delay, time_min(watch->shown.playback.wait, 1000 - watch->shown.run.elapsed % 1000));
    else if (!run_status(&watch->shown.run).over)
        delay = NEVER; /* a run that was cut short stands still */
    delay = time_min(delay, next_demo_at(watch) - watch->context.now);
    if (busy)
        frame_wake(frame, screen->app->now);
    else if (!watch->paused)
        frame_wake(frame, screen->app->now + real_time(watch, delay));
}

static void watch_close(Screen *screen)
{
    Watch *watch = (Watch *)screen;
    view_close(&watch->context);
    played_run_close(&watch->shown);
    played_run_close(&watch->rewound);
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
    Watch *watch = app_push(app, screen_of_game(&type, game), sizeof *watch);
    watch->context = (ViewContext){
        .game = game, .config = &app->config, .run = &watch->shown.run, .watched = true};
    watch->synced = app->now;
    watch->speed = NORMAL_SPEED;
    return watch;
}

bool watch_recording(App *app, Run *recording, const char *who, Error *error)
{
    const SeedOrigin *seed_origin = &recording->seed_origin;
    if (seed_origin->kind == SEED_DAILY && strcmp(seed_origin->player, app->account.id) != 0 &&
        !daily_allow_watching(&app->attempts, &app->records.daily, recording->rules,
                              seed_origin->day, error)) {
        run_close(recording);
        return false;
    }
    Watch *watch = push(app, game_find(app->games, span_of(recording->rules->name)));
    watch->recording = *recording;
    *recording = (Run){0};
    text_clean(watch->who, sizeof watch->who, span_of(who));
    watch->context.player_name = watch->who;
    watch->followed_name = name_to_follow(&watch->recording, watch->who);
    rewind_to_start(watch);
    show(watch, &watch->rewound);
    return true;
}

bool watch_bot(App *app, const Game *game, Span setup, int bot_error, Error *error)
{
    Run run;
    if (!launch_bot(game, &app->overrides, setup, &run, error))
        return false;
    Watch *watch = push(app, game);
    watch->random_setup = !setup.at;
    watch->bot_error = bot_error;
    watch->context.player_name = "bot";
    show_demo(watch, &run);
    return true;
}
