/* The screen that follows another window from run to run, as they are played. */
#include <string.h>

#include "store/live/round.h"
#include "ui/others.h"
#include "ui/screens/arena_screen.h"
#include "ui/screens/screens.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/race_panels.h"
#include "ui/widgets/result_panel.h"

enum { MESSAGE_SIZE = 320 };

typedef struct {
    Screen screen;
    Presence player; /* as last seen */
    bool gone;
    bool at_podium;             /* of a round that has ended, whose number the next may have too */
    char message[MESSAGE_SIZE]; /* why there is nothing to watch; empty if there is */
    JournalFile journal;
    ViewContext context; /* its view opens once the journal has been read to its end */
    bool follows_player; /* and not a snake that the watcher chose */
    Millis synced, result_at;
    Racers racers; /* none outside a race */
} WatchLive;

static bool is_race(const WatchLive *watch)
{
    return watch->racers.count > 0;
}

static void close_run(WatchLive *watch)
{
    view_close(&watch->context);
    racers_close(&watch->racers);
    journal_file_close(&watch->journal);
}

/* Says why the player's run cannot be shown, if it cannot. */
static void check_player(WatchLive *watch)
{
    App *app = watch->screen.app;
    const Presence *player = &watch->player;
    const Game *game = game_find(app->games, span_of(player->game));
    bool others_daily = game && player->daily_day && strcmp(player->name, app->account.name) != 0;
    const char *name = others_name(app, player);
    Error error;
    watch->message[0] = '\0';
    if (watch->gone)
        snprintf(watch->message, MESSAGE_SIZE, "%s has left.", name);
    else if (!player->same_build)
        snprintf(
            watch->message, MESSAGE_SIZE,
            "%s has another version of evenodd. You can watch once you have both connected again.",
            name);
    else if (!game || (!player->run && !player->round))
        snprintf(watch->message, MESSAGE_SIZE, "%s is between games. The next one will show here.",
                 name);
    else if (others_is_rival(app, player))
        snprintf(watch->message, MESSAGE_SIZE,
                 "You are racing %s in another window. To watch, leave the race.", name);
    else if (others_daily && !daily_allow_watching(&app->attempts, &app->records.daily, game->rules,
                                                   player->daily_day, &error))
        snprintf(watch->message, MESSAGE_SIZE, "%s is playing the daily. To watch, %s.", name,
                 error.cause);
}

static void watch_live_others_changed(Screen *screen)
{
    WatchLive *watch = (WatchLive *)screen;
    const Presence *player = presence_find(&screen->app->live.presence, watch->player.id);
    Presence before = watch->player;
    watch->gone = !player || player->hidden;
    if (!watch->gone)
        watch->player = *player;
    /* A round's podium stays in view until the next round. */
    bool at_podium = watch->context.view && before.round && !watch->player.round &&
                     strcmp(before.game, watch->player.game) == 0;
    if (at_podium && !watch->gone) {
        watch->player.round = before.round;
        watch->at_podium = true;
        return;
    }
    if (watch->gone || watch->at_podium || watch->player.run != before.run ||
        watch->player.round != before.round)
        close_run(watch);
    watch->at_podium = false;
    check_player(watch);
}

/* The player makes the journal a moment after learning that they are watched. */
static void open_journal(WatchLive *watch)
{
    const App *app = watch->screen.app;
    const PresenceList *presence = &app->live.presence;
    Path path = watch->player.round ? round_journal_path(&presence->folder, watch->player.round)
                                    : presence_journal_path(presence, &watch->player);
    RulesList games = games_rules(app->games);
    Error error;
    if (journal_file_open(&watch->journal, &path, games.items, &error) == STATUS_BAD)
        snprintf(watch->message, MESSAGE_SIZE, "This run cannot be watched: %s.", error.cause);
    watch->journal.reader.run.keeps_last_move_only = !watch->player.race; /* racers count moves */
}

static void open_view(WatchLive *watch)
{
    const App *app = watch->screen.app;
    Run *run = &watch->journal.reader.run;
    const Game *game = game_find(app->games, span_of(run->rules->name));
    watch->context =
        (ViewContext){game, &app->config, run, .now = watch->context.now, .watched = true};
    watch->context.player_name = watch->player.name;
    watch->screen.accent = game->accent;
    watch->follows_player = true;
    watch->result_at = NEVER;
    if (watch->player.race && game->race_status) {
        racers_open_watched(&watch->racers, game, run, &watch->player);
        watch->context.racing = watch->context.has_race_clock = true;
        watch->context.ghosts = watch->racers.ghosts;
    }
    view_open(&watch->context);
}

static void follow_race(WatchLive *watch)
{
    const App *app = watch->screen.app;
    Millis start = watch->player.race_start;
    racers_match_windows(&watch->racers, &app->live.presence, watch->player.race, start,
                         app->now >= start);
    racers_update(&watch->racers, &app->live.presence, app->now - start, app->now);
    watch->context.ghost_count = watch->racers.ghost_count;
}

static void follow_run(WatchLive *watch)
{
    const JournalReader *reader = &watch->journal.reader;
    const Run *run = &reader->run;
    if (run->rules->roster && watch->follows_player) {
        int seat = roster_find_seat(run_roster(run), watch->player.id);
        watch->context.followed = seat == NO_SEAT ? watch->context.followed : seat;
    }
    if (run_status(run).over && !run->rules->roster)
        watch->result_at =
            time_min(watch->result_at, watch->context.now + watch->context.game->ending_time);
    else if (is_race(watch) && watch->racers.items[0].state == RACER_DONE)
        watch->result_at = time_min(watch->result_at, watch->context.now);
    else if (reader->consumed >= JOURNAL_SIZE_MAX)
        snprintf(watch->message, MESSAGE_SIZE, "This run has grown too long to watch.");
}

static Millis watch_live_update(Screen *screen)
{
    WatchLive *watch = (WatchLive *)screen;
    if (!watch->player.paused)
        watch->context.now += screen->app->now - watch->synced;
    watch->synced = screen->app->now;
    if (!watch->message[0] && !watch->journal.open)
        open_journal(watch);
    if (watch->message[0] || !watch->journal.open)
        return NEVER;
    if (!journal_file_read(&watch->journal))
        return screen->app->now;
    if (!watch->context.view)
        open_view(watch);
    if (is_race(watch))
        follow_race(watch);
    follow_run(watch);
    return NEVER;
}

/* Returns how soon it needs drawing again. */
static Millis add_result(const WatchLive *watch, Frame *frame)
{
    App *app = watch->screen.app;
    const ViewContext *context = &watch->context;
    Millis age = context->now - watch->result_at;
    if (!is_race(watch))
        return result_panel_add(app, frame, context, age, NULL, 0);
    return time_min(race_panels_add_result(app, frame, &watch->racers, context, age, NULL),
                    racers_any_unfinished(&watch->racers) ? RACERS_POLL : NEVER);
}

/* Returns how soon it needs drawing again. Until the run ends, its journal is read once a frame. */
static Millis draw_run(WatchLive *watch, Frame *frame)
{
    App *app = watch->screen.app;
    ViewContext *context = &watch->context;
    bool ended = watch->result_at != NEVER;
    if (is_race(watch))
        race_panels_draw_strip(&watch->racers, frame);
    context->stopped = watch->player.paused;
    Millis delay = context->game->draw(context->view, frame->canvas, frame->area);
    if (is_race(watch) && !ended)
        race_panels_add_target(&watch->racers, frame);
    context->game->stats(context->view, &frame->stats);
    if (app->now < watch->player.race_start)
        race_panels_add_countdown(app, frame, watch->player.race_start);
    if (!ended)
        return 0;
    return time_min(run_status(context->run).over ? delay : NEVER, add_result(watch, frame));
}

static void watch_live_draw(Screen *screen, Frame *frame)
{
    WatchLive *watch = (WatchLive *)screen;
    App *app = screen->app;
    const ViewContext *context = &watch->context;
    if (watch->message[0] || !context->view)
        canvas_fill(frame->canvas, frame->area, COLOUR_BACKGROUND);
    if (watch->message[0]) {
        dialog_add_message(app, frame, "Watching", watch->message);
        return;
    }
    stats_add(&frame->stats, ALIGN_LEFT, "", "%s%s", watch->player.name,
              watch->player.paused ? ", paused" : "");
    frame_wake(frame, app->now + (context->view ? draw_run(watch, frame) : 0));
}

static void watch_live_keys(const Screen *screen, Keys *keys)
{
    const WatchLive *watch = (const WatchLive *)screen;
    bool in_arena = watch->context.view && watch->context.run->rules->roster;
    if (in_arena || is_race(watch)) {
        keys_add(keys, ACTION_NEXT, in_arena ? "follow another" : "next racer",
                 "follow another player");
        keys_add(keys, ACTION_PREVIOUS, NULL, NULL);
    }
    if (in_arena)
        keys_add(keys, ACTION_ARENA, "join them", "join this round");
    keys_add_help_back_quit(keys);
}

/* The next in the lobby's order who is in the same race, if there is one. */
static void follow_another_racer(WatchLive *watch, int step)
{
    const PresenceList *presence = &watch->screen.app->live.presence;
    const Presence *current = presence_find(presence, watch->player.id);
    for (int i = 1; current && i < presence->count; i++) {
        const Presence *window =
            &presence->others[wrap((int)(current - presence->others) + i * step, presence->count)];
        if (window->hidden || window->race != watch->player.race)
            continue;
        close_run(watch);
        watch->player = *window;
        check_player(watch);
        return;
    }
}

static void follow_another(WatchLive *watch, const Input *input)
{
    if (is_race(watch)) {
        follow_another_racer(watch, input->action == ACTION_NEXT ? 1 : -1);
        return;
    }
    watch->follows_player = false;
    view_input(&watch->context, *input);
}

static void watch_live_input(Screen *screen, const Input *input)
{
    WatchLive *watch = (WatchLive *)screen;
    if (input->phase != PHASE_PRESS)
        return;
    if (input->action == ACTION_BACK) {
        app_pop(screen->app);
    } else if (input->action == ACTION_ARENA) {
        App *app = screen->app;
        int round = watch->player.round;
        app_pop(app);
        arena_screen_open(app, round);
    } else if (input->action == ACTION_NEXT || input->action == ACTION_PREVIOUS) {
        follow_another(watch, input);
    }
}

static const Run *watch_live_presence(const Screen *screen, Presence *own)
{
    const WatchLive *watch = (const WatchLive *)screen;
    own->watching = watch->gone ? 0 : watch->player.id;
    return NULL;
}

static void watch_live_close(Screen *screen)
{
    close_run((WatchLive *)screen);
}

void watch_live_open(App *app, const Presence *player)
{
    static const ScreenType type = {.keys = watch_live_keys,
                                    .input = watch_live_input,
                                    .draw = watch_live_draw,
                                    .update = watch_live_update,
                                    .close = watch_live_close,
                                    .presence = watch_live_presence,
                                    .others_changed = watch_live_others_changed};
    WatchLive *watch = app_push(
        app,
        (Screen){&type, "live", COLOUR_GOLD,
                 .about =
                     "You see their game as they play it, drawn for your own window. They see how "
                     "many are watching, and your keys do nothing to their game."},
        sizeof *watch);
    watch->player = *player;
    watch->synced = app->now;
    check_player(watch);
}
