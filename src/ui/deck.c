#include "ui/deck.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "store/levels.h"
#include "ui/editor/editor.h"
#include "ui/launch.h"

static void deal(Deck *deck, Slot dealt)
{
    deck->slots = mem_grow(deck->slots, deck->count, &deck->capacity, sizeof *deck->slots);
    Slot *slot = &deck->slots[deck->count++];
    *slot = dealt;
    if (deck->count == 1)
        return;
    const Slot *last = slot - 1;
    bool turn = last->place == PAGE_SIZE - 1 || strcmp(last->card.chapter, slot->card.chapter) != 0;
    slot->page = last->page + turn;
    slot->place = turn ? 0 : last->place + 1;
}

static void tally(Deck *deck, Slot *slot)
{
    Record record = records_find(&deck->app->records, deck->game->rules, slot->card.board);
    slot->solved = record.plays > 0;
    deck->campaign.length++;
    deck->campaign.solved += slot->solved;
    deck->campaign.stars += record.stars;
}

static void deal_own_levels(Deck *deck)
{
    Slot slot = {SLOT_BLANK, .card = {.title = "New level", .chapter = "Your levels"}};
    deal(deck, slot);
    levels_list(&deck->app->account, &deck->own);
    for (int i = 0; i < deck->own.count; i++) {
        slot.kind = SLOT_OWN;
        slot.file = deck->own.entries[i]->d_name;
        text_clean(slot.card.title, sizeof slot.card.title, span_of(slot.file));
        deal(deck, slot);
    }
}

void deck_open(Deck *deck, App *app, const Game *game)
{
    *deck = (Deck){.app = app, .game = game, .dial = game->dial.initial};
    for (int i = 0; i < game->card_count(); i++) {
        Slot slot = {SLOT_BUILT_IN};
        game->card(i, &slot.card);
        if (slot.card.number)
            tally(deck, &slot);
        deal(deck, slot);
    }
    if (game == editor_game)
        deal_own_levels(deck);
    saves_list(&app->account, &deck->saves);
}

void deck_close(Deck *deck)
{
    free(deck->slots);
    listing_free(&deck->saves);
    listing_free(&deck->own);
}

Path deck_path(const Deck *deck, int index)
{
    return levels_path(&deck->app->account, deck->slots[index].file);
}

int deck_newcomer(const Deck *deck, const Deck *earlier)
{
    for (int i = 0; deck->own.count > earlier->own.count && i < deck->own.count; i++)
        if (i == earlier->own.count ||
            strcmp(deck->own.entries[i]->d_name, earlier->own.entries[i]->d_name) != 0)
            return deck->count - deck->own.count + i;
    return -1;
}

char *deck_setup(const Deck *deck, int index, Error *error)
{
    const Slot *slot = &deck->slots[index];
    if (slot->kind == SLOT_BUILT_IN)
        return card_setup(&slot->card, &deck->game->dial, deck->dial);
    Contents contents;
    if (levels_read(&(Origin){deck_path(deck, index)}, &contents, error) && !contents.bytes)
        error_set(error, 0, "the file is gone");
    return contents.bytes;
}

bool deck_open_run(const Deck *deck, int index, Run *run)
{
    Error error;
    char *setup = deck_setup(deck, index, &error);
    Ticket ticket = launch_ticket(deck->app);
    bool ok = setup && run_open(run, deck->game->rules, &ticket, span_of(setup), &error);
    free(setup);
    return ok;
}

static bool is_unfinished(const Deck *deck, int index)
{
    Run run;
    if (!saves_hold(&deck->saves, deck->game, ANY_SLOT) || !deck_open_run(deck, index, &run))
        return false;
    bool saved = saves_hold(&deck->saves, deck->game, save_slot(&run));
    run_close(&run);
    return saved;
}

/* Leaves the dial at the run's own value. */
static int find_unfinished(Deck *deck)
{
    int initial = deck->dial, values = imax(deck->game->dial.count, 1);
    for (int turn = 0; turn < values; turn++) {
        deck->dial = (initial + turn) % values;
        for (int i = 0; i < deck->count; i++)
            if (is_unfinished(deck, i))
                return i;
    }
    deck->dial = initial;
    return 0;
}

/* In a campaign, the first unsolved level from the last one solved on; elsewhere, one to resume. */
int deck_suggest(Deck *deck)
{
    if (!deck->campaign.length)
        return find_unfinished(deck);
    const Record *latest = records_latest(&deck->app->records, deck->game->rules);
    int index = 0;
    for (int i = 0; latest && i < deck->campaign.length; i++)
        if (strcmp(deck->slots[i].card.board, latest->board) == 0)
            index = i;
    while (index < deck->count - 1 && deck->slots[index].solved)
        index++;
    return index;
}

bool deck_page_is_solved(const Deck *deck, int page)
{
    for (int i = 0; i < deck->count; i++)
        if (deck->slots[i].page == page && !deck->slots[i].solved)
            return false;
    return true;
}

int deck_find(const Deck *deck, int page, int place)
{
    int index = deck->count - 1;
    while (index > 0 && deck->slots[index].page * PAGE_SIZE + deck->slots[index].place >
                            page * PAGE_SIZE + place)
        index--;
    return index;
}
