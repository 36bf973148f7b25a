#include "ui/launch.h"

#include <string.h>

Ticket launch_ticket(const App *app)
{
    if (app->overrides.has_seed)
        return (Ticket){.seed = app->overrides.seed};
    int today = clock_today();
    int attempt = (app->records.day == today ? app->records.attempts : 0) + 1;
    if (attempt > ATTEMPTS_MAX)
        return (Ticket){.seed = (uint64_t)app->now};
    return ticket_issue(TICKET_RANKED, app->account.id, today, attempt);
}

static void begin(App *app, const Run *run)
{
    Save save;
    save_begin(&save, &app->account, run);
    keeper_hold(&app->keeper, &save);
    records_add(&app->records, &run->ticket, NULL);
}

static bool resume(App *app, const Request *request, Run *run)
{
    Save save;
    Run saved;
    Trouble trouble = {0};
    keeper_release(&app->keeper);
    bool found = save_resume(&save, &app->account, request->game,
                             request->any_save ? ANY_SLOT : save_slot(run), &saved, &trouble);
    if (trouble.found)
        app_trouble(app, "A save was left as it is", trouble.path.text, &trouble.error);
    if (found) {
        run_close(run);
        *run = saved;
        keeper_hold(&app->keeper, &save);
    }
    return found;
}

bool launch_run(App *app, const Request *request, Run *run, Error *error)
{
    Ticket ticket = request->daily ? ticket_issue(TICKET_DAILY, app->account.id, clock_today(), 1)
                                   : launch_ticket(app);
    if (!run_open(run, request->game->rules, &ticket, request->setup, error))
        return false;
    if (!request->trial && !resume(app, request, run))
        begin(app, run);
    return true;
}

void launch_again(App *app, Run *run, bool same_seed)
{
    Run old = *run;
    Ticket ticket = same_seed ? old.ticket : launch_ticket(app);
    int today = clock_today(), tries = old.ticket.day == today ? old.ticket.attempt : 0;
    if (old.ticket.kind == TICKET_DAILY)
        ticket = ticket_issue(TICKET_DAILY, app->account.id, today, imin(tries + 1, ATTEMPTS_MAX));
    run_open_like(run, &old, &ticket);
    run_close(&old);
    begin(app, run);
}

bool campaign_card(const Game *game, int number, Card *card)
{
    /* A campaign's cards come first, in order. */
    if (!game->card || number < 1 || number > game->card_count())
        return false;
    game->card(number - 1, card);
    return card->number == number;
}

int campaign_length(const Game *game)
{
    Card card;
    int length = game->card ? game->card_count() : 0;
    while (length > 0 && !campaign_card(game, length, &card))
        length--;
    return length;
}

bool campaign_card_after(const Game *game, const char *board, Card *card)
{
    for (int number = 1; campaign_card(game, number, card); number++)
        if (strcmp(card->board, board) == 0)
            return campaign_card(game, number + 1, card);
    return false;
}

const char *demo_setup(const Game *game, uint64_t seed)
{
    Card card;
    if (game->usual_setup)
        return game->usual_setup;
    game->card((int)(seed % (uint64_t)imax(campaign_length(game), 1)), &card);
    return card.setup;
}

bool launch_bot(const Game *game, const Overrides *overrides, Span setup, Run *run, Error *error)
{
    Ticket ticket = {.kind = TICKET_BOT, .seed = overrides_seed(overrides)};
    if (!setup.at)
        setup = span_of(demo_setup(game, ticket.seed));
    return run_open(run, game->rules, &ticket, setup, error);
}
