#include "ui/deck.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "ui/launch.h"

static void deal(Deck *deck, const Card *card)
{
    deck->slots = mem_grow(deck->slots, deck->count, &deck->capacity, sizeof *deck->slots);
    Slot *slot = &deck->slots[deck->count++];
    *slot = (Slot){.card = *card};
    if (deck->count == 1)
        return;
    const Slot *last = slot - 1;
    bool turn = last->place == PAGE_SIZE - 1 || strcmp(last->card.chapter, card->chapter) != 0;
    slot->page = last->page + turn;
    slot->place = turn ? 0 : last->place + 1;
}

void deck_open(Deck *deck, App *app, const Game *game)
{
    *deck = (Deck){.app = app, .game = game, .dial = game->dial.initial};
    for (int i = 0; i < game->card_count(); i++) {
        Card card;
        game->card(i, &card);
        deal(deck, &card);
    }
    saves_list(&app->account, &deck->saves);
}

void deck_close(Deck *deck)
{
    free(deck->slots);
    listing_free(&deck->saves);
}

char *deck_setup(const Deck *deck, int index)
{
    const Dial *dial = &deck->game->dial;
    char *setup;
    size_t length;
    FILE *out = mem_stream(&setup, &length);
    fprintf(out, "%s\n", deck->slots[index].card.setup);
    if (dial->key)
        fields_write(out, dial->key, "%s", dial->values[deck->dial]);
    fclose(out);
    return setup;
}

static bool open_card(const Deck *deck, int index, Run *run)
{
    char *setup = deck_setup(deck, index);
    Ticket ticket = launch_ticket(deck->app);
    Error error;
    bool ok = run_open(run, deck->game->rules, &ticket, span_of(setup), &error);
    free(setup);
    return ok;
}

void deck_paint(const Deck *deck, int index, bool selected, Face *face)
{
    Canvas *picture = &face->picture;
    *face = (Face){.picture = *picture, .index = index, .selected = selected};
    canvas_fill(picture, canvas_rect(picture), selected ? COLOUR_SELECTION : COLOUR_PANEL);
    Run run;
    if (!open_card(deck, index, &run))
        return;
    face->record = records_find(&deck->app->records, run.rules, run_board(&run).id);
    face->unfinished = saves_hold(&deck->saves, deck->game, save_slot(&run));
    deck->game->thumbnail(run.state, picture, selected, face->record.plays > 0);
    run_close(&run);
}

static bool is_finished(const Deck *deck, int index)
{
    const Card *card = &deck->slots[index].card;
    return card->number && records_find(&deck->app->records, deck->game->rules, card->board).plays;
}

static bool is_unfinished(const Deck *deck, int index)
{
    Run run;
    if (!saves_hold(&deck->saves, deck->game, ANY_SLOT) || !open_card(deck, index, &run))
        return false;
    bool saved = saves_hold(&deck->saves, deck->game, save_slot(&run));
    run_close(&run);
    return saved;
}

/* In a campaign, the first unsolved level from the last one solved on; elsewhere, one to resume. */
int deck_suggest(const Deck *deck)
{
    const Record *latest = records_latest(&deck->app->records, deck->game->rules);
    int index = 0;
    for (int i = 0; i < deck->count; i++) {
        const Card *card = &deck->slots[i].card;
        if (card->number && latest && strcmp(card->board, latest->board) == 0)
            index = i;
        if (!deck->slots[0].card.number && is_unfinished(deck, i))
            return i;
    }
    while (index < deck->count - 1 && is_finished(deck, index))
        index++;
    return index;
}

int deck_find(const Deck *deck, int page, int place)
{
    int index = deck->count - 1;
    while (index > 0 && deck->slots[index].page * PAGE_SIZE + deck->slots[index].place >
                            page * PAGE_SIZE + place)
        index--;
    return index;
}
