/* The screen on which any game is played: its clock, pause and result. */
#include "ui/active_run.h"
#include "ui/celebration.h"
#include "ui/key_beat_notice.h"
#include "ui/overtaking.h"
#include "ui/past_runs.h"
#include "ui/screens/code_screens.h"
#include "ui/screens/play_keys.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/result_panel.h"

/* Milliseconds. */
enum { COUNTDOWN_STEP = 450, COUNTDOWN = 3 * COUNTDOWN_STEP };

/* Milliseconds: closer presses are auto-repeat; a longer gap means the process was stopped. */
enum { REPEAT_GAP = 100, FRAME_GAP_MAX = 2500 };

typedef struct {
    Screen screen;
    ActiveRun active;
    Overtaking overtaking;
    Celebration celebration; /* once the run is over */
    PastRuns past_runs;
    bool paused;
    bool moving;      /* the last frame asked for the next at once */
    Millis last_undo; /* or redo */
    Millis synced;    /* the app's time up to which the run has been played, or will not be */
    Millis result_at; /* on the view's clock */
} Play;

static void start_showing_run(Play *play)
{
    play->paused = active_run_is_running(&play->active);
    play->synced = play->screen.app->now;
    play->result_at = NEVER;
    play->moving = false;
    overtaking_open(&play->overtaking, &play->active);
    past_runs_begin(&play->past_runs, &play->active);
}

static void check_for_end(Play *play)
{
    const ViewContext *context = &play->active.context;
    if (!active_run_update(&play->active))
        return;
    play->result_at = context->now + context->game->ending_time;
    play->celebration = celebration_of(&play->active);
    key_beat_notice_show_once(play->screen.app, context->game);
}

/* The time left in the countdown after a pause. */
static Millis countdown(const Play *play)
{
    return time_max(play->synced - play->screen.app->now, 0);
}

static bool is_stopped(const Play *play)
{
    return play->paused || play->active.taken || app_is_covered(play->screen.app);
}

static Millis play_update(Screen *screen)
{
    Play *play = (Play *)screen;
    Millis now = screen->app->now;
    play->paused |=
        play->moving && active_run_is_running(&play->active) && now - play->synced > FRAME_GAP_MAX;
    if (!is_stopped(play) && now > play->synced)
        active_run_pass_time(&play->active, time_min(now - play->synced, MOVE_VALUE_MAX));
    play->synced = time_max(play->synced, now);
    check_for_end(play);
    return active_run_autosave(&play->active);
}

static void play_interrupt(Screen *screen, Interrupt why)
{
    Play *play = (Play *)screen;
    ActiveRun *active = &play->active;
    if (why == INTERRUPT_RETURN) {
        play->synced = screen->app->now;
        return;
    }
    if (why == INTERRUPT_RECORDS)
        return;
    if (why == INTERRUPT_TAKEOVER)
        active_run_hand_over(active);
    active_run_release_keys(active);
    play->paused |= why == INTERRUPT_AWAY && active_run_is_running(active);
    if (why == INTERRUPT_SUSPEND) {
        play->paused = !active->over;
        active_run_flush(active);
    }
}

static void play_close(Screen *screen)
{
    Play *play = (Play *)screen;
    active_run_close(&play->active);
    overtaking_close(&play->overtaking);
    past_runs_close(&play->past_runs);
}

static void pause_game(Play *play)
{
    play->paused = true;
    active_run_release_keys(&play->active);
}

/* In a game that is running, a key that would end or leave it only pauses. True if it did. */
static bool pause_first(Play *play)
{
    if (play->paused || !active_run_is_running(&play->active))
        return false;
    pause_game(play);
    return true;
}

static bool play_may_quit(Screen *screen)
{
    return !pause_first((Play *)screen);
}

static void play_keys(const Screen *screen, Keys *keys)
{
    static const KeyRow paused[] = {
        {ACTION_PAUSE, "resume", NULL},    {ACTION_CONFIRM, NULL, NULL},
        {ACTION_PRIMARY, NULL, NULL},      {ACTION_DIRECTIONS, NULL, NULL},
        {ACTION_RESTART, "restart", NULL}, {ACTION_HELP, "help", NULL},
        {ACTION_BACK, "back", NULL},       {ACTION_QUIT, "quit", NULL},
    };
    static const KeyRow taken[] = {{ACTION_BACK, "back", NULL}, {ACTION_QUIT, "quit", NULL}};
    const Play *play = (const Play *)screen;
    if (play->active.taken)
        keys_add_rows(keys, taken, COUNT(taken));
    else if (play->active.over)
        play_keys_at_result(&play->active, keys);
    else if (play->paused && !screen->app->helping)
        keys_add_rows(keys, paused, COUNT(paused));
    else
        play_keys_in_game(&play->active, keys);
}

static void offer_undo(App *app)
{
    char how[INSTRUCTION_SIZE];
    bars_instruction(app, ACTION_UNDO, how);
    app_notice(app, "%s to bring back the attempt that you left.", how);
}

static void command(Play *play, Action action)
{
    ActiveRun *active = &play->active;
    if (action == ACTION_BACK) {
        app_pop(play->screen.app);
        return;
    }
    bool had_moves = active->begun && !active->over;
    bool changes_level = action == ACTION_SKIP && active->has_next;
    past_runs_add(&play->past_runs, active);
    if (action == ACTION_SKIP)
        active_run_go_to_next(active);
    else
        active_run_restart(active);
    start_showing_run(play);
    play->last_undo = -REPEAT_GAP;
    if (had_moves && !changes_level && active_run_can_bring_back(active, MOVE_UNDO))
        offer_undo(play->screen.app);
}

static void result_input(Play *play, const Input *input)
{
    ActiveRun *active = &play->active;
    Action action = input->action;
    bool own_key =
        action == ACTION_PRIMARY || (input_is_click(input) && active->context.game->real_time);
    /* The game's own key counts only once the result is up: it may still be held. */
    bool ready = active->context.now >= play->result_at + RESULT_ENTRANCE;
    if (action == ACTION_CONFIRM || (own_key && ready)) {
        command(play, play_action_after_result(active));
    } else if (action == ACTION_SHARE) {
        share_screen_open(play->screen.app, &active->run);
    } else if (action == ACTION_SCORES) {
        active_run_flush(active); /* so that this run is on the leaderboard */
        leaderboard_screen_open(play->screen.app, active->context.game,
                                active_run_is_daily(active) ? active->run.seed_origin.day : 0);
    }
}

/* A held key stops at the end of this attempt's moves; it takes a new press to go on. */
static bool undo_restart(Play *play, const Input *input)
{
    char verb = input->action == ACTION_UNDO ? MOVE_UNDO : MOVE_REDO;
    if ((input->action != ACTION_UNDO && input->action != ACTION_REDO) ||
        input->phase == PHASE_RELEASE)
        return false;
    Millis now = play->screen.app->now;
    bool held = input->phase == PHASE_REPEAT || now - play->last_undo < REPEAT_GAP;
    play->last_undo = now;
    if (!held && active_run_can_bring_back(&play->active, verb))
        restarts_refresh(&play->active.restarts);
    if (held || !active_run_can_bring_back(&play->active, verb))
        return false;
    active_run_bring_back(&play->active, verb);
    start_showing_run(play);
    return true;
}

static void send_to_game(Play *play, const Input *input)
{
    if (undo_restart(play, input))
        return;
    view_input(&play->active.context, *input);
    check_for_end(play);
}

/* A direction, or a row clicked in help, is meant for the game as well. */
static void resume(Play *play, const Input *input)
{
    Action action = input->action;
    bool steered = play_is_steered(&play->active);
    bool only_resumes = action == ACTION_PAUSE || action_confirms(action) ||
                        action == ACTION_POINTER || (action_is_direction(action) && !steered);
    play->paused = false;
    play->synced = play->screen.app->now;
    if (steered && active_run_is_running(&play->active))
        play->synced += COUNTDOWN;
    if (!only_resumes)
        send_to_game(play, input);
}

static void play_input(Screen *screen, const Input *input)
{
    Play *play = (Play *)screen;
    Action action = input->action;
    bool pressed = input->phase == PHASE_PRESS;
    if (pressed && !play->active.trial && save_writer_is_taken(&screen->app->writer))
        active_run_hand_over(&play->active);
    if (play->active.taken && action != ACTION_BACK)
        return;
    const ViewContext *context = &play->active.context;
    if (play->active.over && context->game->result_input &&
        context->game->result_input(context->view, input))
        return;
    if (action == ACTION_PRIMARY && play_has_scramble_key(&play->active) && !play->paused)
        action = ACTION_RESTART;
    if (action == ACTION_BACK || action == ACTION_RESTART || action == ACTION_SKIP) {
        if (pressed && (action == ACTION_BACK || !pause_first(play)))
            command(play, action);
    } else if (play->active.over) {
        if (pressed)
            result_input(play, input);
    } else if (play->paused) {
        if (pressed)
            resume(play, input);
    } else if (action != ACTION_PAUSE) {
        if (pressed) /* the player is ready */
            play->synced = screen->app->now;
        send_to_game(play, input);
    } else if (pressed) {
        pause_game(play);
    }
}

static void add_daily_label(const SeedOrigin *seed_origin, Stats *stats)
{
    char name[DATE_SIZE];
    daily_name(name, seed_origin->day);
    if (seed_origin->kind == SEED_LATE_DAILY || !daily_still_ranks(seed_origin->day))
        stats_add(stats, ALIGN_LEFT, "daily", "%s unranked", name);
    else
        stats_add(stats, ALIGN_LEFT, "daily", "%s try %d%s", name, seed_origin->attempt,
                  seed_origin->hinted ? ", hinted" : "");
}

/* The panel for a game that stands still. */
static void add_stopped(Play *play, Frame *frame)
{
    if (play->active.taken)
        dialog_add_message(play->screen.app, frame, "Taken over",
                           "This run goes on in another window. "
                           "Open it again to bring it back here.");
    else
        dialog_add_paused(play->screen.app, frame);
}

/* Returns how soon it needs drawing again. */
static Millis add_result(Play *play, Frame *frame)
{
    const ViewContext *context = &play->active.context;
    const Overtaking *overtaking = &play->overtaking;
    const char *best = play->active.category.timed ? "fewest moves" : "new best";
    const char *highlight = overtaking->passed[0]   ? overtaking->passed
                            : play->active.new_best ? best
                                                    : NULL;
    celebration_draw(&play->celebration, play->screen.app, frame, context->now - play->result_at);
    return result_panel_add(play->screen.app, frame, context, context->now - play->result_at,
                            highlight, overtaking->rank);
}

static void play_draw(Screen *screen, Frame *frame)
{
    Play *play = (Play *)screen;
    App *app = screen->app;
    const ViewContext *context = &play->active.context;
    const Game *game = context->game;
    frame_wake(frame, app->now + past_runs_update(&play->past_runs, &play->active));
    play->active.context.stopped = is_stopped(play);
    Millis delay = game->draw(context->view, frame->canvas, frame->area);
    check_for_end(play);
    if (active_run_is_daily(&play->active))
        add_daily_label(&context->run->seed_origin, &frame->stats);
    game->stats(context->view, &frame->stats);
    overtaking_update(&play->overtaking, frame);
    if (app->helping)
        return;
    if (play->paused || play->active.taken) {
        add_stopped(play, frame);
        return;
    }
    if (context->now < play->result_at)
        overtaking_add_banner(&play->overtaking, frame);
    if (play->active.over)
        delay = time_min(delay, add_result(play, frame));
    else if (countdown(play))
        delay = dialog_add_countdown(app, frame, countdown(play), COUNTDOWN_STEP);
    frame_wake(frame, app->now + delay);
    frame->steady = play->moving = game->real_time && delay == 0;
    frame->hover = context->wants_hover && !play->active.over;
    frame->exact_timing = game->exact_timing;
}

static const Run *play_presence(const Screen *screen, Presence *own)
{
    const Play *play = (const Play *)screen;
    own->paused = play->paused || app_is_covered(screen->app);
    return play->active.trial || play->active.taken ? NULL
                                                    : active_run_presence(&play->active, own);
}

bool play_open(App *app, const Request *request, Error *error)
{
    static const ScreenType type = {.keys = play_keys,
                                    .input = play_input,
                                    .draw = play_draw,
                                    .update = play_update,
                                    .interrupt = play_interrupt,
                                    .close = play_close,
                                    .may_quit = play_may_quit,
                                    .presence = play_presence};
    const Game *game = request->game;
    Run run;
    if (!launch_run(app, request, &run, error))
        return false;
    Play *play = app_push(app, screen_of_game(&type, game), sizeof *play);
    active_run_open(&play->active, app, request, &run);
    play->last_undo = -REPEAT_GAP;
    start_showing_run(play);
    return true;
}
