/*
 * A key table: the actions that work on a screen just now. Input is matched against it, and the
 * hint bar and the help panel are made from it, so the three cannot disagree.
 */
#ifndef INPUT_KEYS_H
#define INPUT_KEYS_H

#include "input/keymap.h"

enum { KEYS_MAX = 32 };

typedef struct {
    Action action;
    const char *verb; /* for the hint bar, or NULL to stay out of it */
    const char *help; /* for the help panel, or NULL likewise */
} KeyRow;

/* Earlier rows win a key, and are the last to be left off a narrow bar. */
typedef struct {
    KeyRow rows[KEYS_MAX];
    int count;
} Keys;

enum { LEFT_BUTTON = 0, RIGHT_BUTTON = 2 };

/* An event, translated by a key table. */
typedef struct {
    Action action;
    Phase phase;
    Key key;  /* as typed; KB_NONE for a click on the hint bar */
    int x, y; /* for ACTION_POINTER: the cell */
    int button;
} Input;

void keys_add(Keys *keys, Action action, const char *verb, const char *help);
void keys_add_rows(Keys *keys, const KeyRow *rows, int count);

/* The rows with which most screens end. */
void keys_add_help_back_quit(Keys *keys);

bool keys_contain(const Keys *keys, Action action);

/* The action of a key event, or ACTION_NONE. */
Action keys_match(const Keys *keys, const Keymap *keymap, const Event *event);

/* ACTION_NONE for a repeat, a release or a motion. */
static inline Action input_pressed(const Input *input)
{
    return input->phase == PHASE_PRESS ? input->action : ACTION_NONE;
}

static inline bool input_is_click(const Input *input)
{
    return input_pressed(input) == ACTION_POINTER && input->button == LEFT_BUTTON;
}

static inline bool input_is_right_click(const Input *input)
{
    return input_pressed(input) == ACTION_POINTER && input->button == RIGHT_BUTTON;
}

static inline bool action_is_direction(Action action)
{
    return action >= ACTION_UP && action <= ACTION_RIGHT;
}

static inline int action_dx(Action action)
{
    return (action == ACTION_RIGHT) - (action == ACTION_LEFT);
}

static inline int action_dy(Action action)
{
    return (action == ACTION_DOWN) - (action == ACTION_UP);
}

/* 1 for a step down, -1 for one up, or 0. */
static inline int action_wheel(Action action)
{
    return (action == ACTION_SCROLL_DOWN) - (action == ACTION_SCROLL_UP);
}

/* In menus, the action key does what Enter does. */
static inline bool action_confirms(Action action)
{
    return action == ACTION_CONFIRM || action == ACTION_PRIMARY;
}

/* How far a key moves the choice in a list of `count` rows, `page` of them at a time; or 0. */
static inline int action_rows(Action action, int page, int count)
{
    return action_dy(action) + page * ((action == ACTION_PAGE_DOWN) - (action == ACTION_PAGE_UP)) +
           count * ((action == ACTION_LAST) - (action == ACTION_FIRST));
}

#endif
