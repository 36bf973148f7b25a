#include "ui/others.h"

#include <string.h>

static bool is_own(const App *app, const Presence *player)
{
    return strcmp(player->name, app->account.name) == 0;
}

const char *others_name(const App *app, const Presence *player)
{
    return is_own(app, player) ? "your other window" : player->name;
}

static bool is_locked_daily(const App *app, const Presence *player, const Game *game)
{
    return !is_own(app, player) &&
           daily_is_locked(&app->records.daily, game->rules, player->daily_day);
}

bool others_is_rival(const App *app, const Presence *player)
{
    const PresenceList *list = &app->live.presence;
    for (int i = 0; player->race_start && i < list->count; i++)
        if (list->others[i].race == player->race && is_own(app, &list->others[i]))
            return !is_own(app, player);
    return false;
}

static ActivityKind kind_of(const App *app, const Presence *player)
{
    const Game *game = game_find(app->games, span_of(player->game));
    if (!game)
        return player->watching ? ACTIVITY_WATCHING : ACTIVITY_MENUS;
    if (game->rules->roster)
        return ACTIVITY_ARENA;
    if (player->race && !player->race_start && player->same_build)
        return ACTIVITY_OPEN_RACE;
    if (is_locked_daily(app, player, game) || others_is_rival(app, player))
        return ACTIVITY_LOCKED;
    return player->race ? ACTIVITY_RACING : ACTIVITY_PLAYING;
}

static const char *watched_name(const App *app, const Presence *player)
{
    const Presence *watched = presence_find(&app->live.presence, player->watching);
    if (player->watching == app->live.presence.own.id)
        return "you";
    return watched && !watched->hidden ? others_name(app, watched) : "";
}

const char *others_describe_game(const Presence *player, char brief[BRIEF_SIZE])
{
    snprintf(brief, BRIEF_SIZE, "%s%s%s", player->daily_day ? "daily " : "", player->game,
             player->race ? " race" : "");
    return player->daily_day || span_is(span_of(player->title), player->game) ? "" : player->title;
}

Activity others_activity(const App *app, const Presence *player)
{
    const Game *game = game_find(app->games, span_of(player->game));
    Activity activity = {kind_of(app, player), game ? game->accent : COLOUR_LABEL};
    const char *detail = game ? others_describe_game(player, activity.brief) : "in the menus";
    if (activity.kind == ACTIVITY_WATCHING) {
        strcpy(activity.brief, "watching");
        detail = watched_name(app, player);
    } else if (activity.kind == ACTIVITY_OPEN_RACE) {
        detail = "waiting to start";
    }
    text_copy(activity.detail, sizeof activity.detail, detail);
    return activity;
}

/* A player's windows are next to each other in the list. */
static bool is_listed(const PresenceList *list, const Presence *window)
{
    if (window->hidden || window->game[0])
        return !window->hidden;
    const Presence *other = window;
    while (other > list->others && strcmp(other[-1].name, window->name) == 0)
        other--;
    for (; other < list->others + list->count && strcmp(other->name, window->name) == 0; other++)
        if (!other->hidden && (other->game[0] || other < window))
            return false;
    return true;
}

const Presence *others_next(const App *app, const Presence *previous)
{
    const PresenceList *list = &app->live.presence;
    for (int i = previous ? (int)(previous - list->others) + 1 : 0; i < list->count; i++)
        if (is_listed(list, &list->others[i]))
            return &list->others[i];
    return NULL;
}

const Presence *others_listed(const App *app, int index)
{
    const Presence *player = others_next(app, NULL);
    for (; player && index > 0; index--)
        player = others_next(app, player);
    return player;
}

int others_count_listed(const App *app)
{
    int count = 0;
    for (const Presence *player = NULL; (player = others_next(app, player));)
        count++;
    return count;
}

int others_count_people(const App *app)
{
    int count = 0;
    for (const Presence *player, *last = NULL; (player = others_next(app, last)); last = player)
        count += !last || strcmp(last->name, player->name) != 0;
    return count;
}

int others_count_in_arena(const App *app)
{
    int count = 0;
    for (const Presence *player = NULL; (player = others_next(app, player));)
        count += kind_of(app, player) == ACTIVITY_ARENA;
    return count;
}

const Presence *others_open_race(const App *app)
{
    for (const Presence *player = NULL; (player = others_next(app, player));)
        if (kind_of(app, player) == ACTIVITY_OPEN_RACE)
            return player;
    return NULL;
}
