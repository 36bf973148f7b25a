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
    int page, place;  /* a chapter starts a new page */
} Slot;

typedef struct {
    App *app;
    const Game *game;
    Slot *slots;
    int count, capacity;
    int dial; /* which of the game's dial values is set */
    Listing saves, own;
} Deck;

/* A card as shown. */
typedef struct {
    Canvas picture;
    int index; /* of the card, or -1 for none yet */
    bool selected;
    Record record;
    bool unfinished; /* there is a run to resume */
    bool damaged;
    Error error; /* why */
} Face;

void deck_open(Deck *deck, App *app, const Game *game);
void deck_close(Deck *deck);

/* The card's setup with the dial's line added, for the caller to free; NULL if it is unreadable. */
char *deck_setup(const Deck *deck, int index, Error *error);

Path deck_path(const Deck *deck, int index);

/* An own level that an earlier deal lacked, or -1. */
int deck_newcomer(const Deck *deck, const Deck *earlier);

/* Draws a card's picture at the size that `face->picture` has, and looks up its progress. */
void deck_paint(Deck *deck, int index, bool selected, Face *face);

/* The card that the player most likely wants. */
int deck_suggest(const Deck *deck);

/* The card at that place on that page, or the nearest before it. */
int deck_find(const Deck *deck, int page, int place);

#endif
