/* The cards of one game's picker, dealt into pages, with what the player has made of each. */
#ifndef UI_DECK_H
#define UI_DECK_H

#include "ui/app.h"

enum { PAGE_COLUMNS = 5, PAGE_ROWS = 2, PAGE_SIZE = PAGE_COLUMNS * PAGE_ROWS };

/* A game with an editor has a last chapter: a blank card, and then the player's own levels. */
typedef enum { SLOT_BUILT_IN, SLOT_BLANK, SLOT_OWN } SlotKind;

typedef struct {
    SlotKind kind;
    Card card;        /* an own level is read only when needed, and has its title once painted */
    const char *file; /* an own level's name in the player's folder */
    bool solved;      /* for a card of the campaign */
    int page, place;  /* a chapter starts a new page */
} Slot;

typedef struct {
    App *app;
    const Game *game;
    Slot *slots;
    int count, capacity;
    int dial; /* which of the game's dial values is set */
    Listing saves, own;
    struct {
        int length, solved, stars;
    } campaign;
} Deck;

void deck_open(Deck *deck, App *app, const Game *game);
void deck_close(Deck *deck);

/* The card's setup with the dial's line added, for the caller to free; NULL if it is unreadable. */
char *deck_setup(const Deck *deck, int index, Error *error);

/* A new run of the card, as it would be played. */
bool deck_open_run(const Deck *deck, int index, Run *run);

/* Of an own level. */
Path deck_path(const Deck *deck, int index);

/* An own level that an earlier deal lacked, or -1. */
int deck_newcomer(const Deck *deck, const Deck *earlier);

/* The card that the player most likely wants. The dial is turned to suit it. */
int deck_suggest(Deck *deck);

bool deck_page_is_solved(const Deck *deck, int page);

/* The card at that place on that page, or the nearest before it. */
int deck_find(const Deck *deck, int page, int place);

#endif
