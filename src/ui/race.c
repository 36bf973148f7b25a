#include "ui/race.h"

bool race_is_live(const Race *race)
{
    return race->offer.number != 0;
}

bool race_is_waiting(const Race *race)
{
    return race_is_live(race) && !race->offer.start;
}

bool race_has_started(const Race *race)
{
    return !race_is_waiting(race) && race->app->now >= race->offer.start;
}

static Millis race_clock(const Race *race)
{
    return race_has_started(race) ? race->app->now - race->offer.start : 0;
}

bool race_is_done(const Race *race)
{
    return race->result_at != NEVER;
}

bool race_is_under_way(const Race *race)
{
    return race_has_started(race) && race->active.run.count > 0 && !race_is_done(race);
}

void race_update_racers(Race *race)
{
    const App *app = race->app;
    ActiveRun *active = &race->active;
    active_run_update(active);
    racers_update(&race->racers, &app->live.presence, race_clock(race), app->now);
    active->context.ghost_count = race->racers.ghost_count;
    if (race_is_done(race) || race->racers.items[0].state != RACER_DONE)
        return;
    active_run_release_keys(active);
    race->result_at = active->context.now + (active->over ? race->offer.game->ending_time : 0);
}

static void open_run(Race *race)
{
    App *app = race->app;
    const Game *game = race->offer.game;
    Run run;
    if (race_is_live(race)) {
        race_offer_open_run(&race->offer, &run);
        run_play(&run, (Move){MOVE_WAIT, 0}); /* its clock does not wait for a first key */
    } else {
        run_open_like(&run, &race->recording,
                      &(SeedOrigin){.seed = race->recording.seed_origin.seed});
    }
    active_run_open(&race->active, app, &(Request){game, .trial = true}, &run);
    racers_open(&race->racers, game, &race->active.run);
    if (!race_is_live(race))
        racers_add_recording(&race->racers, &race->recording, race->who);
    race->active.context.racing = true;
    race->active.context.has_race_clock = race_is_live(race);
    race->active.context.ghosts = race->racers.ghosts;
    race->synced = app->now;
    race->result_at = NEVER;
    race->paused = false;
}

static void close_run(Race *race)
{
    active_run_close(&race->active);
    racers_close(&race->racers);
}

void race_follow_offer(Race *race, RaceOffer offer)
{
    App *app = race->app;
    const PresenceList *presence = &app->live.presence;
    if ((!offer.start || app->now < offer.start) && !race_offer_agree(&offer, presence, app->now))
        app_notice(app, "That race has started without you. This is a new offer.");
    if (offer.number != race->offer.number || offer.start != race->offer.start) {
        close_run(race);
        race->offer = offer;
        open_run(race);
        app->helping &= !offer.start;
    }
    racers_match_windows(&race->racers, presence, offer.number, offer.start,
                         race_has_started(race));
    race_update_racers(race);
}

void race_open_live(Race *race, App *app, RaceOffer offer)
{
    *race = (Race){app, offer};
    open_run(race);
    race_follow_offer(race, offer);
}

void race_open_recording(Race *race, App *app, Run *recording, const char *who)
{
    *race = (Race){app, {game_find(app->games, span_of(recording->rules->name))}, *recording};
    *recording = (Run){0};
    text_clean(race->who, sizeof race->who, span_of(who[0] ? who : "replay"));
    open_run(race);
    race_update_racers(race);
}

void race_close(Race *race)
{
    close_run(race);
    run_close(&race->recording);
}

/* The view's clock also runs during the countdown, and after the time is up. */
static void pass_time(Race *race, Millis passed)
{
    Millis due = time_min(race_clock(race), race->racers.time_limit) - race->active.run.elapsed;
    Millis played = race_is_live(race) ? due : time_min(passed, MOVE_VALUE_MAX);
    active_run_pass_time(&race->active, played);
    race->active.context.now += passed - played;
}

void race_update(Race *race)
{
    if (!race->paused)
        pass_time(race, race->app->now - race->synced);
    race->synced = race->app->now;
    race_update_racers(race);
}

bool race_must_poll(const Race *race)
{
    return !race_is_waiting(race) && !race->paused && race->active.run.count > 0 &&
           racers_any_unfinished(&race->racers);
}

/* Like offers join up, so those who ask for a rematch find each other. */
void race_again(Race *race)
{
    if (race_is_live(race)) {
        race_follow_offer(race, race_offer_new(race->offer.game, race_offer_setup(&race->offer)));
        return;
    }
    close_run(race);
    open_run(race);
}

bool race_is_rematch_offered(const Race *race)
{
    const PresenceList *presence = &race->app->live.presence;
    for (int i = 1; race_is_live(race) && i < race->racers.count; i++) {
        const Presence *window = presence_find(presence, race->racers.items[i].id);
        if (window && race_offer_is_like(&race->offer, presence, window))
            return true;
    }
    return false;
}
