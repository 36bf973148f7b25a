#include "ui/screens/race_screen.h"

#include "ui/race.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/race_panels.h"

enum { LEAVE_WINDOW = 2000 }; /* milliseconds */

typedef struct {
    Screen screen;
    Race race;
    Millis leave_asked_at;
} RaceScreen;

static void race_screen_others_changed(Screen *screen)
{
    Race *race = &((RaceScreen *)screen)->race;
    if (race_is_live(race))
        race_follow_offer(race, race->offer);
}

static Millis race_screen_update(Screen *screen)
{
    Race *race = &((RaceScreen *)screen)->race;
    race_update(race);
    return race_must_poll(race) ? screen->app->now + RACERS_POLL : NEVER;
}

static void race_screen_interrupt(Screen *screen, Interrupt why)
{
    Race *race = &((RaceScreen *)screen)->race;
    if (why == INTERRUPT_RECORDS)
        return;
    active_run_release_keys(&race->active);
    bool stops = why == INTERRUPT_SUSPEND || (why == INTERRUPT_AWAY && race->offer.game->real_time);
    race->paused |= stops && !race_is_live(race) && race_is_under_way(race);
}

/* There is no way back into a race, so leaving one takes a second press. */
static bool may_leave(Screen *screen, bool quits)
{
    RaceScreen *page = (RaceScreen *)screen;
    App *app = screen->app;
    if (!race_is_under_way(&page->race) || page->race.paused ||
        app->now - page->leave_asked_at < LEAVE_WINDOW)
        return true;
    page->leave_asked_at = app->now;
    app_notice(app, "%s it again to leave the race%s.", app_is_upright(app) ? "Tap" : "Press",
               quits ? " and quit" : "");
    return false;
}

static bool race_screen_may_quit(Screen *screen)
{
    return may_leave(screen, true);
}

static bool can_change_setup(const Race *race)
{
    return race->racers.count == 1 && race_setup_count(race->offer.game) > 1;
}

static void waiting_keys(const Race *race, Keys *keys)
{
    bool alone = race->racers.count == 1;
    if (!alone)
        keys_add(keys, ACTION_CONFIRM, "start", "start for everyone");
    if (can_change_setup(race))
        keys_add(keys, ACTION_DIRECTIONS, "change", "another size or mode");
    if (race_setup_count(race->offer.game) > 1)
        keys_add(keys, ACTION_NEXT, alone ? NULL : "offer another", "offer another instead");
}

static void race_screen_keys(const Screen *screen, Keys *keys)
{
    const Race *race = &((const RaceScreen *)screen)->race;
    bool at_rest = (race_is_done(race) || race->paused) && !screen->app->helping;
    if (race_is_waiting(race))
        waiting_keys(race, keys);
    else if (at_rest)
        keys_add(keys, ACTION_CONFIRM, race->paused ? "resume" : "rematch", NULL);
    else
        view_keys(&race->active.context, keys);
    if (!race_is_live(race)) {
        keys_add(keys, ACTION_PAUSE, at_rest ? NULL : "pause", "pause");
        keys_add(keys, ACTION_RESTART, race->paused ? "restart" : NULL, "restart");
    }
    keys_add(keys, ACTION_HELP, at_rest ? NULL : "help", NULL);
    keys_add(keys, ACTION_BACK, "leave", "leave the race");
    keys_add(keys, ACTION_QUIT, NULL, "quit");
}

static void waiting_input(Race *race, Action action)
{
    App *app = race->app;
    live_refresh(&app->live, app->now); /* someone may just have come, gone or started it */
    race_follow_offer(race, race->offer);
    RaceOffer offer = race->offer;
    int step = action_dx(action) + action_dy(action) + (action == ACTION_NEXT);
    if (!race_is_waiting(race))
        return;
    if (action == ACTION_CONFIRM && race->racers.count > 1)
        offer.start = app->now + RACE_COUNTDOWN;
    else if (step)
        offer = race_offer_new(offer.game,
                               wrap(race_offer_setup(&offer) + step, race_setup_count(offer.game)));
    race_follow_offer(race, offer);
}

static void race_screen_input(Screen *screen, const Input *input)
{
    Race *race = &((RaceScreen *)screen)->race;
    Action pressed = input_pressed(input);
    bool racing = race_has_started(race) && !race_is_done(race) && !race->paused;
    bool pauses_first = pressed == ACTION_RESTART && race->offer.game->real_time;
    /* Until the result is up, Enter may have been meant for the game. */
    bool shows_result = race->active.context.now >= race->result_at;
    if (pressed == ACTION_BACK) {
        if (may_leave(screen, false))
            app_pop(screen->app);
    } else if (race_is_waiting(race)) {
        if (pressed != ACTION_NONE)
            waiting_input(race, pressed);
    } else if (racing && (pressed == ACTION_PAUSE || pauses_first)) {
        active_run_release_keys(&race->active);
        race->paused = true;
    } else if (pressed == ACTION_RESTART || (pressed == ACTION_CONFIRM && shows_result)) {
        race_again(race);
    } else if (racing) {
        view_input(&race->active.context, *input);
        race_update_racers(race);
    } else if (pressed != ACTION_NONE) {
        race->paused = false;
    }
}

static void draw_waiting(const Race *race, Frame *frame)
{
    App *app = race->app;
    char setup[2 * TITLE_SIZE];
    snprintf(setup, sizeof setup, can_change_setup(race) ? "<  %s  >" : "%s",
             race->active.category.title);
    const char *advice = race->racers.count > 1 ? "Any of you can start, once all are in."
                         : app->live.presence.own.hidden
                             ? "You are hidden: only a like offer will join yours."
                         : app->live.presence.count ? "Your offer is on the others' home screens."
                                                    : "Nobody else is on. Try a second terminal.";
    Rect row = race_panels_draw_waiting(&race->racers, frame, setup, advice);
    if (can_change_setup(race) && !app->helping)
        dialog_add_arrows(app, row);
    stats_add(&frame->stats, ALIGN_LEFT, "race", "waiting to start");
}

/* Returns how soon it needs drawing again. */
static Millis add_panel(Race *race, Frame *frame)
{
    App *app = race->app;
    const ViewContext *context = &race->active.context;
    if (race->paused)
        dialog_add_paused(app, frame);
    else if (!race_has_started(race))
        return race_panels_add_countdown(app, frame, race->offer.start);
    else if (race_is_done(race))
        return race_panels_add_result(app, frame, &race->racers, context,
                                      context->now - race->result_at,
                                      race_is_rematch_offered(race) ? "Rematch offered" : NULL);
    return NEVER;
}

static void race_screen_draw(Screen *screen, Frame *frame)
{
    Race *race = &((RaceScreen *)screen)->race;
    const Game *game = race->offer.game;
    const ViewContext *context = &race->active.context;
    if (race_is_waiting(race)) {
        draw_waiting(race, frame);
        return;
    }
    race_panels_draw_strip(&race->racers, frame);
    race->active.context.stopped = race->paused || screen->app->helping;
    Millis delay = game->draw(context->view, frame->canvas, frame->area);
    if (!race_is_done(race))
        race_panels_add_target(&race->racers, frame);
    game->stats(context->view, &frame->stats);
    if (screen->app->helping)
        return;
    bool frozen = race->paused || (race_is_done(race) && !race->active.over);
    delay = time_min(frozen ? NEVER : delay, add_panel(race, frame));
    frame_wake(frame,
               screen->app->now + time_min(delay, race_must_poll(race) ? RACERS_POLL : NEVER));
    frame->steady = game->real_time && delay == 0;
    frame->hover = context->wants_hover && !race_is_done(race);
}

static const Run *race_screen_presence(const Screen *screen, Presence *own)
{
    const Race *race = &((const RaceScreen *)screen)->race;
    const Run *run = active_run_presence(&race->active, own);
    own->race = race->offer.number;
    own->race_start = race->offer.start;
    own->paused = race->paused;
    own->run = race_is_waiting(race) ? 0 : own->run;
    return own->run ? run : NULL;
}

static void race_screen_close(Screen *screen)
{
    race_close(&((RaceScreen *)screen)->race);
}

static Race *push(App *app, const Game *game)
{
    static const ScreenType type = {.keys = race_screen_keys,
                                    .input = race_screen_input,
                                    .draw = race_screen_draw,
                                    .update = race_screen_update,
                                    .interrupt = race_screen_interrupt,
                                    .close = race_screen_close,
                                    .may_quit = race_screen_may_quit,
                                    .presence = race_screen_presence,
                                    .others_changed = race_screen_others_changed};
    RaceScreen *page = app_push(app, screen_of_game(&type, game), sizeof *page);
    page->leave_asked_at = -NEVER;
    return &page->race;
}

static void open_live(App *app, RaceOffer offer)
{
    live_refresh(&app->live, app->now);
    if (app->live.presence.fd < 0) {
        app_report_error(app, "Windows cannot meet", NULL, &app->live.presence.failure);
    } else if (race_offer_count_others(&offer, &app->live.presence) >= RACERS_MAX) {
        app_notice(app, "That race is full. You can offer another.");
    } else {
        race_open_live(push(app, offer.game), app, offer);
    }
}

void race_screen_offer(App *app, const Game *game)
{
    open_live(app, race_offer_new(game, race_usual_setup(game)));
}

void race_screen_join(App *app, const Presence *racer)
{
    open_live(app, (RaceOffer){game_find(app->games, span_of(racer->game)), racer->race});
}

static bool allow_recording(const App *app, const Run *recording, Error *error)
{
    if (recording->rules->roster)
        return error_set(error, 0, "a round of the %s cannot be raced", recording->rules->name);
    return run_category(recording).fixed ||
           daily_check_unlocked(&app->records.daily, recording->rules,
                                daily_day_of_seed(recording->seed_origin.seed), error);
}

bool race_screen_recording(App *app, Run *recording, const char *who, Error *error)
{
    if (!allow_recording(app, recording, error)) {
        run_close(recording);
        return false;
    }
    const Game *game = game_find(app->games, span_of(recording->rules->name));
    race_open_recording(push(app, game), app, recording, who);
    return true;
}
