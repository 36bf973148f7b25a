#include "ui/play.h"

#include <string.h>

#include "gfx/tween.h"
#include "ui/dialog.h"
#include "ui/leaderboard.h"
#include "ui/rival.h"

enum { AUTOSAVE_DELAY = 2000, RESULT_ENTRANCE = 220 };

typedef struct {
    Screen screen;
    Run run;
    Stage stage;
    bool trial;
    bool paused;
    Millis synced; /* the app's time up to which the run has been played */

    int saved_count;
    Millis saved_elapsed, save_due;

    bool over, new_best;
    Millis result_at; /* on the stage's clock */
    Tweens tweens;
    double entrance;
    bool has_next;
    Card next;
    Ladder friends;
} Play;

static Record current_record(const Play *play)
{
    return records_find(&play->screen.app->records, play->run.rules, run_board(&play->run).id);
}

static void raise_curtain(Play *play)
{
    const Game *game = play->stage.game;
    play->stage.record = current_record(play);
    memcpy(play->screen.app->last_board, play->stage.record.board, BOARD_ID_SIZE);
    play->paused = game->real_time && play->run.count > 0;
    play->over = play->new_best = false;
    play->synced = play->screen.app->now;
    play->saved_count = play->run.count;
    play->saved_elapsed = play->run.elapsed;
    play->save_due = play->result_at = NEVER;
    play->has_next =
        !play->trial && campaign_card_after(game, play->stage.record.board, &play->next);
    tweens_stop_all(&play->tweens);
    stage_open(&play->stage);
    rival_seek(&play->friends, play->screen.app, &play->stage);
}

static void save(Play *play)
{
    const Run *run = &play->run;
    bool changed = run->count != play->saved_count || run->elapsed != play->saved_elapsed;
    if (changed && !play->over && !play->trial)
        keeper_save(&play->screen.app->keeper, run);
    play->saved_count = run->count;
    play->saved_elapsed = run->elapsed;
    play->save_due = NEVER;
}

static void file_result(Play *play)
{
    App *app = play->screen.app;
    Result result = run_result(&play->run);
    const Record *before = &play->stage.record;
    play->new_best = before->recent_count > 0 && !result.standing.assisted &&
                     score_beats(result.rules, result.standing.score, before->best);
    records_add(&app->records, &play->run.ticket, &result);
    keeper_finish(&app->keeper, &play->run);
    play->stage.record = current_record(play);
}

static void notice_the_end(Play *play)
{
    if (play->over || !run_standing(&play->run).over)
        return;
    play->over = true;
    play->result_at = play->stage.now + play->stage.game->finale;
    play->entrance = 1;
    play->tweens.instant = play->stage.venue->reduced_motion;
    tweens_advance(&play->tweens, play->stage.now);
    tweens_start(&play->tweens,
                 (Tween){&play->entrance, 0, RESULT_ENTRANCE, .delay = play->stage.game->finale});
    if (!play->trial)
        file_result(play);
}

/* Time alone is no reason to wake and save; it is kept along with the next move, or on leaving. */
static bool has_unsaved_moves(const Play *play)
{
    const Run *run = &play->run;
    int count = run->count - (run->count && run->moves[run->count - 1].verb == MOVE_WAIT);
    return count > play->saved_count;
}

static Millis play_update(Screen *screen)
{
    Play *play = (Play *)screen;
    Millis now = screen->app->now, passed = sooner(now - play->synced, MOVE_VALUE_MAX);
    play->synced = now;
    if (!play->paused && !app_is_covered(screen->app)) {
        play->stage.now += passed;
        if (passed > 0 && play->run.count > 0) /* the run's clock starts with its first move */
            run_play(&play->run, (Move){MOVE_WAIT, (int)passed});
    }
    notice_the_end(play);

    bool drifted = play->stage.game->real_time &&
                   play->run.elapsed - play->saved_elapsed >= 2L * AUTOSAVE_DELAY;
    if (now >= play->save_due || drifted)
        save(play);
    if (has_unsaved_moves(play))
        play->save_due = sooner(play->save_due, now + AUTOSAVE_DELAY);
    return play->save_due;
}

static void let_go(Play *play)
{
    if (play->stage.game->interrupt && !play->over)
        play->stage.game->interrupt(play->stage.view);
}

static void play_interrupt(Screen *screen, Interrupt why)
{
    Play *play = (Play *)screen;
    if (why == INTERRUPT_RETURN) {
        play->synced = screen->app->now;
        return;
    }
    let_go(play);
    bool under_way = play->stage.game->real_time && play->run.count > 0;
    play->paused |=
        !play->over && (why == INTERRUPT_SUSPEND || (why == INTERRUPT_AWAY && under_way));
    if (why == INTERRUPT_SUSPEND) {
        save(play);
        keeper_flush(&screen->app->keeper);
    }
}

static void leave_run(Play *play)
{
    let_go(play);
    notice_the_end(play);
    save(play);
    stage_close(&play->stage);
}

static void play_close(Screen *screen)
{
    Play *play = (Play *)screen;
    leave_run(play);
    ladder_close(&play->friends);
    run_close(&play->run);
    if (!play->trial)
        keeper_release(&screen->app->keeper);
}

static void restart(Play *play)
{
    App *app = play->screen.app;
    Run *run = &play->run;
    stage_close(&play->stage);
    if (play->trial) {
        Run old = *run;
        run_open_like(run, &old, &old.ticket);
        run_close(&old);
    } else {
        /* A puzzle given up is worth nothing, but points are points. */
        if (!play->over && !run->rules->puzzle && run_standing(run).score > 0 && run->count > 0)
            file_result(play);
        else if (!play->over && run->count > 0)
            keeper_abandon(&app->keeper, run);
        launch_again(app, run);
    }
    raise_curtain(play);
}

static void go_to_next(Play *play)
{
    Request request = {.game = play->stage.game, .setup = span_of(play->next.setup)};
    Run next;
    Error error;
    leave_run(play);
    if (launch_run(play->screen.app, &request, &next, &error)) {
        run_close(&play->run);
        play->run = next;
    }
    raise_curtain(play);
}

static Action what_follows(const Play *play)
{
    if (play->has_next)
        return ACTION_SKIP;
    bool daily = play->run.ticket.kind == TICKET_DAILY;
    return play->trial || daily || run_board(&play->run).fixed ? ACTION_BACK : ACTION_RESTART;
}

static void result_keys(const Play *play, Keys *keys)
{
    Action follows = what_follows(play);
    keys_add(keys, ACTION_CONFIRM,
             follows == ACTION_SKIP   ? "next level"
             : follows == ACTION_BACK ? "done"
                                      : "play again",
             NULL);
    keys_add(keys, ACTION_PRIMARY, NULL, NULL);
    keys_add(keys, ACTION_RESTART, follows == ACTION_RESTART ? NULL : "try again", NULL);
    if (!play->trial && (run_board(&play->run).ranked || play->run.ticket.kind == TICKET_DAILY))
        keys_add(keys, ACTION_SCORES, "scores", NULL);
    keys_add(keys, ACTION_BACK, follows == ACTION_BACK ? NULL : "back", NULL);
    keys_add(keys, ACTION_HELP, NULL, NULL);
    keys_add(keys, ACTION_QUIT, NULL, NULL);
}

static void play_keys(const Screen *screen, Keys *keys)
{
    static const KeyRow paused[] = {
        {ACTION_PAUSE, "resume", NULL},    {ACTION_CONFIRM, NULL, NULL},
        {ACTION_PRIMARY, NULL, NULL},      {ACTION_DIRECTIONS, NULL, NULL},
        {ACTION_RESTART, "restart", NULL}, {ACTION_HELP, "help", NULL},
        {ACTION_BACK, "back", NULL},       {ACTION_QUIT, "quit", NULL},
    };
    const Play *play = (const Play *)screen;
    if (play->over && !screen->app->helping) {
        result_keys(play, keys);
    } else if (play->paused && !screen->app->helping) {
        keys_add_rows(keys, paused, COUNT(paused));
    } else {
        bool real_time = play->stage.game->real_time;
        play->stage.game->keys(play->stage.view, keys);
        keys_add(keys, ACTION_PAUSE, real_time ? "pause" : NULL, "pause");
        keys_add(keys, ACTION_RESTART, "restart", "restart");
        if (play->has_next)
            keys_add(keys, ACTION_SKIP, NULL, "skip to the next level");
        keys_add(keys, ACTION_HELP, "help", NULL);
        keys_add(keys, ACTION_BACK, "back", "back; the run is kept");
        keys_add(keys, ACTION_QUIT, NULL, "quit; the run is kept");
    }
}

static void show_scores(Play *play)
{
    App *app = play->screen.app;
    keeper_flush(&app->keeper); /* so that this run is on the board */
    leaderboard_open(app, play->stage.game, play->run.ticket.kind == TICKET_DAILY);
}

static bool command(Play *play, Action action)
{
    if (action == ACTION_BACK)
        app_pop(play->screen.app);
    else if (action == ACTION_RESTART)
        restart(play);
    else if (action == ACTION_SKIP)
        go_to_next(play);
    return action == ACTION_BACK || action == ACTION_RESTART || action == ACTION_SKIP;
}

static void play_input(Screen *screen, const Input *input)
{
    Play *play = (Play *)screen;
    Action action = input->action;
    bool pressed = input->phase == PHASE_PRESS;
    if (pressed && command(play, action))
        return;
    if (play->over) {
        /* The game's own key counts only once the result is up: it may still be held. */
        bool ready = play->stage.now >= play->result_at + RESULT_ENTRANCE;
        if (pressed && (action == ACTION_CONFIRM || (action == ACTION_PRIMARY && ready)))
            command(play, what_follows(play));
        else if (pressed && action == ACTION_SCORES)
            show_scores(play);
    } else if (play->paused) {
        play->paused = !pressed;
    } else if (action == ACTION_PAUSE) {
        play->paused = pressed;
        if (pressed)
            let_go(play);
    } else if (action != ACTION_BACK && action != ACTION_RESTART && action != ACTION_SKIP) {
        play->stage.game->input(play->stage.view, input);
        notice_the_end(play);
    }
}

static void add_result(Play *play, Frame *frame, const Keys *keys)
{
    const Game *game = play->stage.game;
    Standing standing = run_standing(&play->run);
    Dialog dialog = {.has_number = !standing.stars,
                     .number = standing.score,
                     .stars = standing.stars,
                     .praise = play->new_best ? "new best" : NULL,
                     .buttons = keys,
                     .at_side = game->side_panel,
                     .entrance = play->entrance};
    dialog.title = game->result(play->stage.view, &dialog.figures);
    dialog_add(play->screen.app, frame, &dialog);
}

static void play_draw(Screen *screen, Frame *frame)
{
    Play *play = (Play *)screen;
    App *app = screen->app;
    const Game *game = play->stage.game;
    Millis delay = game->draw(play->stage.view, frame->canvas, frame->area);
    notice_the_end(play);
    game->figures(play->stage.view, &frame->figures);
    rival_show(&play->friends, app, &play->stage, frame);
    if (app->helping)
        return;

    Keys keys = {0};
    play_keys(screen, &keys);
    if (play->paused) {
        dialog_add(app, frame, &(Dialog){.title = "Paused", .buttons = &keys});
        return;
    }
    if (tweens_advance(&play->tweens, play->stage.now))
        delay = sooner(delay, later(play->result_at - play->stage.now, 0));
    if (play->stage.now >= play->result_at)
        add_result(play, frame, &keys);
    frame_wake(frame, app->now + delay);
    frame->steady = game->real_time && delay == 0;
    frame->hover = game->wants_hover && !play->over;
}

bool play_open(App *app, const Request *request, Error *error)
{
    static const ScreenType type = {.keys = play_keys,
                                    .input = play_input,
                                    .draw = play_draw,
                                    .update = play_update,
                                    .interrupt = play_interrupt,
                                    .close = play_close};
    const Game *game = request->game;
    Run run;
    if (!launch_run(app, request, &run, error))
        return false;
    Play *play = app_push(
        app, (Screen){&type, game->rules->name, game->accent, .about = game->about}, sizeof *play);
    play->run = run;
    play->trial = request->trial;
    play->stage = (Stage){.game = game, .venue = &app->venue, .run = &play->run};
    raise_curtain(play);
    return true;
}
