/* A row of cards, one for each game, of which one is chosen: the heart of two screens. */
#ifndef UI_SHELF_H
#define UI_SHELF_H

#include "gfx/tween.h"
#include "ui/app.h"

/* Writes the line under a game's name. */
typedef void ShelfCaption(const App *app, const Game *game, char *out, size_t size);

typedef struct {
    App *app;
    int count, chosen;
    Scene scene;  /* the screen begins it, and may add nodes of its own */
    bool built;   /* false when the screen must build the scene again */
    Node *emblem; /* of the chosen card */
    Tweens tweens;
    double flourish;
} Shelf;

/* `chosen` may be NULL. */
void shelf_init(Shelf *shelf, App *app, const Game *chosen);

int shelf_height(const Shelf *shelf, Rect area);
void shelf_add(Shelf *shelf, Rect area, int y, ShelfCaption *caption);
void shelf_draw(Shelf *shelf, Frame *frame);
void shelf_keys(Keys *keys);

/* Moves the choice. Returns the game if the input asks to play one, or else NULL. */
const Game *shelf_input(Shelf *shelf, const Input *input);

static inline const Game *shelf_game(const Shelf *shelf)
{
    return shelf->app->games[shelf->chosen];
}

#endif
