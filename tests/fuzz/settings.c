/* Whatever the file says, every action keeps a key of its own, and a change to it is kept. */
#include "files.h"

#include "games/registry.h"
#include "store/settings.h"

enum { CHANGED_ONE_IN = 8 };

static void check_keys(const Keymap *keymap)
{
    for (Action action = ACTION_UP; action < ACTION_FIRST_FIXED; action++) {
        Key key = keymap->keys[action];
        assert(!keymap_action_name(keymap, action) ||
               (key_bindable(key) != KB_NONE && keymap_clash(keymap, action, key) == ACTION_NONE));
    }
}

static void check_change(Span text, const Settings *before)
{
    Settings after = *before, stored;
    Error error;
    after.fps = before->fps % FPS_MAX + 1;
    after.choices.values[SETTING_MOTION] = !before->choices.values[SETTING_MOTION];
    fuzz_write("settings", text);
    if (!settings_store(&fuzz_account, before, &after, &error))
        return;
    settings_load(&fuzz_account, all_games, &stored, &error);
    assert(stored.fps == after.fps &&
           memcmp(stored.choices.values, after.choices.values, sizeof after.choices.values) == 0 &&
           memcmp(stored.keymap.keys, after.keymap.keys, sizeof after.keymap.keys) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span text = fuzz_span(data, size);
    Settings settings;
    Error error = {0};
    if (settings_parse(text, all_games, &settings, &error) > 0)
        fuzz_check_error(&error, text);
    assert(settings.fps >= FPS_MIN && settings.fps <= FPS_MAX);
    check_keys(&settings.keymap);
    if (fuzz_is_one_in(CHANGED_ONE_IN, text))
        check_change(text, &settings);
    return 0;
}
