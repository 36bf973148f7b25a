#include "input/keys.h"

#include <assert.h>

void keys_add(Keys *keys, Action action, const char *verb, const char *help)
{
    assert(keys->count < KEYS_MAX);
    keys->rows[keys->count++] = (KeyRow){action, verb, help};
}

void keys_add_rows(Keys *keys, const KeyRow *rows, int count)
{
    for (int i = 0; i < count; i++)
        keys_add(keys, rows[i].action, rows[i].verb, rows[i].help);
}

Action keys_match(const Keys *keys, const Keymap *keymap, const Event *event)
{
    for (int i = 0; i < keys->count; i++) {
        Action listed = keys->rows[i].action;
        Action first = listed == ACTION_DIRECTIONS ? ACTION_UP : listed;
        Action last = listed == ACTION_DIRECTIONS ? ACTION_RIGHT : listed;
        for (Action action = first; action <= last; action++)
            if (keymap_matches(keymap, action, event))
                return action;
    }
    return ACTION_NONE;
}
