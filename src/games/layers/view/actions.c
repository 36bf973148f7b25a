#include "games/layers/view/actions.h"

const ActionInfo layers_actions[] = {
    {"rotate", "eee"}, {"x-ray", "xxx"}, {"ghost", "ttt"}, {"group", "ggg"}, {0},
};

void layers_action_key(const Keymap *keymap, Action action, char out[KEY_NAME_SIZE])
{
    keymap_label(keymap, keymap_find(keymap, &layers_actions[action - ACTION_GAME]), out);
}

bool layers_key_acts(const Input *input)
{
    Action action = input->action;
    bool repeats = action_is_direction(action) || action == ACTION_NEXT ||
                   action == ACTION_PREVIOUS || action == ACTION_UNDO || action == ACTION_REDO;
    return input->phase == PHASE_PRESS || (input->phase == PHASE_REPEAT && repeats);
}

int layers_digit_piece(Key key)
{
    return key == '0' ? 9 : (int)key - '1';
}
