#include "engine/contest.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

const char *const scope_names[SCOPE_COUNT] = {"all-time", "today", "daily"};

typedef struct {
    Contest model;
    Contest *items;
    int count, capacity;
} List;

static void add(List *list, const Board *board)
{
    bool daily = list->model.scope == SCOPE_DAILY;
    for (int i = 0; i < list->count && !daily; i++)
        if (strcmp(list->items[i].board.id, board->id) == 0)
            return;
    if (!board->ranked && !daily)
        return;
    list->items = mem_grow(list->items, list->count, &list->capacity, sizeof *list->items);
    list->items[list->count] = list->model;
    list->items[list->count++].board = *board;
}

static void add_setup(List *list, const char *setup)
{
    Run run;
    Error error;
    if (!setup || !run_open(&run, list->model.game->rules, &(Ticket){0}, span_of(setup), &error))
        return;
    Board board = run_board(&run);
    add(list, &board);
    run_close(&run);
}

static void add_level(List *list, const Card *card)
{
    Board board = {.ranked = true};
    memcpy(board.id, card->board, sizeof board.id);
    snprintf(board.title, sizeof board.title, "%d %.80s", card->number, card->title);
    add(list, &board);
}

static void add_card(List *list, const Card *card)
{
    const Dial *dial = &list->model.game->dial;
    for (int i = 0; i < imax(dial->count, 1); i++) {
        char *setup = card_setup(card, dial, i);
        add_setup(list, setup);
        free(setup);
    }
}

int contests_of(const Game *game, int today, Contest **contests)
{
    List list = {.model = {.game = game, .today = today}};
    bool has_campaign = false;
    add_setup(&list, game->usual_setup);
    for (int i = 0; game->card && i < game->card_count(); i++) {
        Card card;
        game->card(i, &card);
        has_campaign |= card.number > 0;
        if (card.number)
            add_level(&list, &card);
        else if (!has_campaign)
            add_card(&list, &card);
    }
    list.model.scope = SCOPE_DAILY;
    add_setup(&list, game->daily_setup);
    *contests = list.items;
    return list.count;
}

bool contest_admits(Scope scope, const Ticket *ticket, const Result *result)
{
    bool entered = scope == SCOPE_DAILY ? ticket->kind == TICKET_DAILY
                                        : ticket->kind == TICKET_RANKED && result->board.ranked;
    return entered && ticket_is_genuine(ticket) && !result->standing.assisted &&
           (result->standing.over || !result->rules->puzzle);
}

bool contest_covers(const Contest *contest, int day)
{
    return contest->scope == SCOPE_ALL_TIME ? day <= contest->today : day == contest->today;
}
