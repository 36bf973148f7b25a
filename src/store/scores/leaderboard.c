#include "store/scores/leaderboard.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "store/daily.h"

const char *const scope_names[SCOPE_COUNT] = {"all-time", "today", "daily"};

void leaderboards_add(Leaderboards *list, Leaderboard leaderboard)
{
    list->items = mem_grow(list->items, list->count, &list->capacity, sizeof leaderboard);
    list->items[list->count++] = leaderboard;
}

static bool find_category(Leaderboard *leaderboard, const char *setup)
{
    Run run;
    Error error;
    if (!setup ||
        !run_open(&run, leaderboard->game->rules, &(SeedOrigin){0}, span_of(setup), &error))
        return false;
    leaderboard->category = run_category(&run);
    run_close(&run);
    return true;
}

Leaderboard leaderboard_of_daily(const Game *game, int day)
{
    Leaderboard leaderboard = {game, .scope = SCOPE_DAILY, day};
    find_category(&leaderboard, daily_setup(game, day));
    return leaderboard;
}

/* Adds the leaderboard of the setup's category, if it has one that is not yet listed. */
static void add_setup(Leaderboards *list, Leaderboard leaderboard, const char *setup)
{
    if (!find_category(&leaderboard, setup))
        return;
    leaderboard.category.ranked |= leaderboard_is_of_rounds(&leaderboard);
    bool listed = false;
    for (int i = 0; i < list->count; i++)
        listed |= strcmp(list->items[i].category.id, leaderboard.category.id) == 0;
    if (leaderboard.category.ranked && !listed)
        leaderboards_add(list, leaderboard);
}

static void add_level(Leaderboards *list, Leaderboard leaderboard, const Card *card)
{
    Category *category = &leaderboard.category;
    category->ranked = true;
    memcpy(category->id, card->category, sizeof category->id);
    snprintf(category->title, sizeof category->title, "%d %.80s", card->number, card->title);
    leaderboards_add(list, leaderboard);
}

static void add_card(Leaderboards *list, Leaderboard leaderboard, const Card *card)
{
    const PickerOption *option = &leaderboard.game->picker_option;
    for (int i = 0; i < imax(option->count, 1); i++) {
        char *setup = card_setup(card, option, i);
        add_setup(list, leaderboard, setup);
        free(setup);
    }
}

Leaderboards leaderboards_of(const Game *game, int today)
{
    Leaderboards list = {0};
    Leaderboard all_time = {.game = game, .today = today};
    if (leaderboard_is_of_rounds(&all_time)) {
        add_setup(&list, all_time, "");
        return list;
    }
    bool has_campaign = false;
    add_setup(&list, all_time, game->usual_setup);
    for (int i = 0; game->card && i < game->card_count(); i++) {
        Card card;
        game->card(i, &card);
        has_campaign |= card.number > 0;
        if (card.number)
            add_level(&list, all_time, &card);
        else if (!has_campaign)
            add_card(&list, all_time, &card);
    }
    leaderboards_add(&list, leaderboard_of_daily(game, today));
    return list;
}

const Game *ranked_arena(const Account *account, const Game *const *games)
{
    return account->guest ? games_arena(games) : NULL;
}

static void add_game(Leaderboards *all, const Game *game, int today)
{
    Leaderboards list = leaderboards_of(game, today);
    for (int i = 0; i < list.count; i++)
        leaderboards_add(all, list.items[i]);
    free(list.items);
}

Leaderboards leaderboards_of_all(const Account *account, const Game *const *games, int today)
{
    Leaderboards all = {0};
    for (const Game *const *game = games; *game; game++)
        add_game(&all, *game, today);
    if (ranked_arena(account, games))
        add_game(&all, ranked_arena(account, games), today);
    return all;
}

bool leaderboard_accepts(Scope scope, const SeedOrigin *seed_origin, const Result *result)
{
    bool entered = scope == SCOPE_DAILY
                       ? seed_origin->kind == SEED_DAILY
                       : seed_origin->kind == SEED_RANKED && result->category.ranked;
    return entered && seed_origin_is_genuine(seed_origin) && !result->status.assisted &&
           (result->status.over || !result->rules->puzzle);
}

/* The 1 is fixed, so that entries stay on their leaderboard when a game's rules version rises. */
Path leaderboard_file_name(const Leaderboard *leaderboard, bool with_weekday, const char *ending)
{
    static const char *const weekdays[DAYS_A_WEEK] = {"mon.", "tue.", "wed.", "thu.",
                                                      "fri.", "sat.", "sun."};
    return path_of("%s.1.%s.%s%s%s", leaderboard->game->rules->name, leaderboard->category.id,
                   with_weekday ? weekdays[date_weekday(leaderboard->today)] : "",
                   scope_names[leaderboard->scope], ending);
}

bool leaderboard_covers(const Leaderboard *leaderboard, int day)
{
    return leaderboard->scope == SCOPE_ALL_TIME ? day <= leaderboard->today
                                                : day == leaderboard->today;
}

bool leaderboard_is_same(const Leaderboard *a, const Leaderboard *b)
{
    return a->game->rules == b->game->rules &&
           (a->scope == SCOPE_DAILY) == (b->scope == SCOPE_DAILY) &&
           (a->scope == SCOPE_DAILY || strcmp(a->category.id, b->category.id) == 0);
}

void leaderboard_name(const Leaderboard *leaderboard, char *out, size_t size)
{
    const char *game = leaderboard->game->rules->name, *title = leaderboard->category.title;
    if (leaderboard->scope == SCOPE_DAILY)
        snprintf(out, size, "daily %s", game);
    else if (!title[0] || span_is(span_of(title), game))
        snprintf(out, size, "%s", game);
    else
        snprintf(out, size, "%s %s", game, title);
}
