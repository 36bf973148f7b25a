/* The cards of one game's picker, dealt into pages, with what the player has made of each. */
#ifndef UI_DECK_H
#define UI_DECK_H

#include "ui/app.h"

enum { PAGE_COLUMNS = 5, PAGE_ROWS = 2, PAGE_SIZE = PAGE_COLUMNS * PAGE_ROWS };

typedef struct {
    Card card;
    int page, place; /* a chapter starts a new page */
} Slot;

typedef struct {
    App *app;
    const Game *game;
    Slot *slots;
    int count, capacity;
    int dial; /* which of the game's dial values is set */
    Listing saves;
} Deck;

/* A card as shown. */
typedef struct {
    Canvas picture;
    int index; /* of the card, or -1 for none yet */
    bool selected;
    Record record;
    bool unfinished; /* there is a run to resume */
} Face;

void deck_open(Deck *deck, App *app, const Game *game);
void deck_close(Deck *deck);

/* The card's setup with the dial's line added, for the caller to free. */
char *deck_setup(const Deck *deck, int index);

/* Draws a card's picture at the size that `face->picture` has, and looks up its progress. */
void deck_paint(const Deck *deck, int index, bool selected, Face *face);

/* The card that the player most likely wants. */
int deck_suggest(const Deck *deck);

/* The card at that place on that page, or the nearest before it. */
int deck_find(const Deck *deck, int page, int place);

#endif
