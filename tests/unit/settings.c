#include "store/settings.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/rng.h"
#include "check.h"

static Settings parsed(const char *text, int bad, int first_bad_line)
{
    Settings settings;
    Error error = {0};
    CHECK_INT(settings_parse(span_of(text), &settings, &error), bad);
    CHECK_INT(error.line, first_bad_line);
    return settings;
}

static bool same_settings(const Settings *a, const Settings *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

TEST(settings_read_as_people_write_them)
{
    Settings clean = parsed("glyphs: blocks\nkey-undo: z\nkeys: hjkl\nfps: 60\n", 0, 0);
    CHECK_INT(clean.choices[SETTING_GLYPHS], GLYPHS_BLOCKS);
    CHECK_INT(clean.fps, 60);
    CHECK_INT(clean.keymap.keys[ACTION_UNDO], 'z');
    CHECK_INT(clean.keymap.keys[ACTION_UP], 'k');
    Settings messy = parsed("\xEF\xBB\xBF# mine\r\n\r\n  Glyphs :\tBLOCKS  # for PuTTY\r\n"
                            "KEY-UNDO: Z\r\nkeys:HJKL\r\nfps: 60",
                            0, 0);
    CHECK(same_settings(&clean, &messy));
}

TEST(settings_skip_a_bad_line_and_apply_the_rest)
{
    static const char *const bad[] = {
        "fps: 0",     "fps: fast", "fps: 60 60",   "glyphs: runes", "colour: red",
        "no colon",   "key-up: 7", "key-up: xy",   "key-up: enter", "key-up:",
        "key-fly: f", "format: 2", "key-up: \xff", "key-up: \033",  "key-up: z",
    };
    Settings expected = parsed("key-undo: z\nmotion: reduced\n", 0, 0);
    for (int i = 0; i < COUNT(bad); i++) {
        char text[100];
        snprintf(text, sizeof text, "key-undo: z\n%s\nmotion: reduced\n", bad[i]);
        Settings settings = parsed(text, 1, 2);
        CHECK(same_settings(&settings, &expected));
    }
    parsed("\nfps: 0\nfps: 999\n", 2, 2);
}

static void change_something(Settings *settings, Rng *rng)
{
    static const Key keys[] = {'a', 'w', 'u', 'n', 'r', 'g', 'q', 'k', ' ', '#', ':', U'é'};
    int which = rng_below(rng, 8 * SETTING_COUNT);
    if (which < SETTING_COUNT) {
        settings->choices[which] = rng_below(rng, setting_info[which].count);
        settings->fps = FPS_MIN + rng_below(rng, FPS_MAX);
    } else {
        Action action = (Action)(1 + rng_below(rng, ACTION_FIRST_FIXED - 1));
        keymap_bind(&settings->keymap, action, keys[rng_below(rng, COUNT(keys))]);
    }
    if (which == SETTING_PRESET)
        keymap_preset(&settings->keymap, (Preset)settings->choices[which]);
}

TEST(settings_come_back_as_they_were_stored)
{
    Account account = {.config = {"/tmp/evenodd-XXXXXX"}};
    CHECK(mkdtemp(account.config.text));
    Rng rng = {4};
    Settings stored = parsed("", 0, 0), loaded = stored;
    for (int round = 0; round < 60 && same_settings(&loaded, &stored); round++) {
        Error error;
        for (int i = 0; i < 3; i++)
            change_something(&stored, &rng);
        CHECK(settings_store(&account, &loaded, &stored, &error));
        CHECK_INT(settings_load(&account, &loaded, &error), 0);
    }
    unlink(settings_path(&account).text);
    CHECK(rmdir(account.config.text) == 0);
    CHECK(same_settings(&loaded, &stored));
}
