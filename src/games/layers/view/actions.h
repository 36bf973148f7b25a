/* The actions that layers adds to the keymap, and how it and its editor read the usual ones. */
#ifndef GAMES_LAYERS_VIEW_ACTIONS_H
#define GAMES_LAYERS_VIEW_ACTIONS_H

#include "input/keys.h"

#define ACTION_ROTATE ACTION_GAME
#define ACTION_XRAY ((Action)(ACTION_GAME + 1))
#define ACTION_GHOST ((Action)(ACTION_GAME + 2))
#define ACTION_GROUP ((Action)(ACTION_GAME + 3))

extern const ActionInfo layers_actions[];

/* The name of the key that one of these four has now. */
void layers_action_key(const Keymap *keymap, Action action, char out[KEY_NAME_SIZE]);

/* Is it a press, or the repeat of a key that it makes sense to hold? */
bool layers_key_acts(const Input *input);

/* The piece that a digit names: 1 is the first, and 0 the tenth. */
int layers_digit_piece(Key key);

#endif
