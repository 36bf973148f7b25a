#include "engine/ticket.h"

#include <stdio.h>

#include "base/rng.h"

const char *const ticket_kind_names[TICKET_KINDS] = {"free", "ranked", "daily", "bot"};

static uint64_t derived_seed(const Ticket *ticket)
{
    uint64_t seed = hash_add(0, (uint64_t)ticket->day);
    if (ticket->kind == TICKET_DAILY)
        return seed;
    return hash_text(hash_add(seed, (uint64_t)ticket->attempt), span_of(ticket->player));
}

Ticket ticket_issue(TicketKind kind, const char *player, int day, int attempt)
{
    Ticket ticket = {.kind = kind, .day = day, .attempt = attempt};
    snprintf(ticket.player, sizeof ticket.player, "%s", player);
    ticket.seed = derived_seed(&ticket);
    return ticket;
}

bool ticket_is_genuine(const Ticket *ticket)
{
    return (ticket->kind == TICKET_RANKED || ticket->kind == TICKET_DAILY) &&
           ticket->seed == derived_seed(ticket);
}
