/* A row of cards, one for each game, to choose from. An upright window has two rows. */
#ifndef UI_WIDGETS_GAME_ROW_H
#define UI_WIDGETS_GAME_ROW_H

#include "gfx/tween.h"
#include "ui/app.h"

/* Writes the line under a game's name. */
typedef void GameCaption(const Screen *screen, const Game *game, char *out, size_t size);

/* The first member of its screen's struct. */
typedef struct {
    Screen screen;
    int count, chosen;
    Scene scene; /* the screen begins it, and may add nodes of its own */
    bool built;  /* false when the screen must build the scene again */
    Node *icon;  /* of the chosen card */
    Canvas still_icons[GAMES_MAX];
    Tweens tweens;
    double animation;
} GameRow;

/* `chosen` may be NULL. */
void game_row_init(GameRow *game_row, const Game *chosen);

/* For the screen's ScreenType. */
void game_row_interrupt(Screen *screen, Interrupt why);
void game_row_close(Screen *screen);

int game_row_height(const GameRow *game_row, Rect area);
int game_row_gap(Rect area);

/* Returns the box that the cards take. */
Rect game_row_add(GameRow *game_row, Rect area, int y, GameCaption *caption);
void game_row_draw(GameRow *game_row, Frame *frame);

/* `verb` is what choosing a game does. */
void game_row_keys(const Screen *screen, const char *verb, Keys *keys);

/* Moves the choice. Returns the game if the input asks to play one, or else NULL. */
const Game *game_row_input(GameRow *game_row, const Input *input);

static inline const Game *game_row_game(const GameRow *game_row)
{
    return game_row->screen.app->games[game_row->chosen];
}

#endif
