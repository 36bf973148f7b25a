/* Release 1.0's keys and settings, and the entries that show only on certain days. */
#include "check.h"
#include "games/registry.h"
#include "scratch.h"
#include "store/arcade/arcade.h"
#include "store/scores/scores.h"
#include "store/settings.h"

enum { PLAYED_ON = 20820 }; /* 2027-01-02 */

/* Not read in place, since a checkout may let the group write, and such an entry is left off. */
static void copy_from_old_arcade(const Path *folder, const char *id, const char *name)
{
    Path file = path_of("scores/%s/%s", arcade_guest_key(id).text, name);
    FileData contents;
    Error error;
    CHECK(file_read(path_of("tests/format-1/folders/arcade/%s", file.text).text, BUFSIZ, &contents,
                    &error));
    CHECK(file_write(account_path(folder, "%s", file.text).text, file_data_span(contents),
                     S_IRUSR | S_IWUSR, &error));
    free(contents.bytes);
}

static void check_otter_leads(const Account *account, const Leaderboard *daily)
{
    const atomic_bool cancelled = false;
    ScoreRows scores;
    CHECK(scores_list(account, daily, &cancelled, &scores, &(Error){0}) && scores.count == 1);
    scores_verify(account, daily, &cancelled, scores.rows, NULL);
    CHECK_INT(scores.rows->validity, ROW_VALID);
    CHECK_INT(scores.rows->info.score, 1);
    CHECK_TEXT(scores.rows->name, "otter");
    score_rows_free(&scores);
}

TEST(upgrade_keeps_a_daily_entry_on_its_day_and_the_day_after)
{
    Arcade arcade = {scratch_make()};
    copy_from_old_arcade(&arcade.folder, "SHA256:otter/+", "name");
    copy_from_old_arcade(&arcade.folder, "SHA256:otter/+", "jump.1.jump.daily.replay");
    Account account = arcade_account(&arcade, "SHA256:heron/+");
    Leaderboards list = leaderboards_of(game_find(all_games, span_of("jump")), PLAYED_ON);
    const Leaderboard *daily = &list.items[list.count - 1];
    for (int today = PLAYED_ON; today <= PLAYED_ON + 1; today++) {
        test_set_time(today, 0);
        check_otter_leads(&account, daily);
    }
    free(list.items);
    scratch_remove(&arcade.folder);
}

static Key key_of(const char *settings_text, const char *name)
{
    Settings settings;
    CHECK_INT(settings_parse(span_of(settings_text), all_games, &settings, &(Error){0}), 0);
    for (Action action = ACTION_UP; action < ACTION_FIRST_FIXED; action++) {
        const char *found = keymap_action_name(&settings.keymap, action);
        if (found && strcmp(found, name) == 0)
            return settings.keymap.keys[action];
    }
    FAIL("there is no action '%s'", name);
}

TEST(upgrade_keeps_every_action_of_the_manual_with_its_keys_and_lets_it_be_bound)
{
    static const char *const presets[] = {"keys: wasd", "keys: hjkl", "keys: azerty"};
    static const ActionInfo released[] = {
        {"up", "wkz"},      {"down", "sjs"},    {"left", "ahq"},     {"right", "dld"},
        {"action", "   "},  {"help", "???"},    {"quit", "qqa"},     {"pause", "ppp"},
        {"restart", "rrr"}, {"undo", "uuu"},    {"redo", "yyy"},     {"hint", "hih"},
        {"peek", "vvv"},    {"numbers", "nnn"}, {"show", "mmm"},     {"skip", ">>>"},
        {"glyphs", "ggg"},  {"scores", "lbl"},  {"settings", "ooo"}, {"daily", "ttt"},
        {"edit", "eee"},    {"draw", "nnn"},    {"copy", "ccc"},     {"mirror", "mmm"},
        {"turn", "rrr"},    {"target", "ttt"},  {"try", "ppp"},      {"title", "iii"},
        {"board", "bbb"},   {"save", "fff"}};
    for (const ActionInfo *action = released; action < released + COUNT(released); action++) {
        for (int i = 0; i < COUNT(presets); i++)
            CHECK_INT(key_of(presets[i], action->name), action->presets[i]);
        for (int key = 'a'; key <= 'z'; key++)
            CHECK_INT(key_of(path_of("key-%s: %c", action->name, key).text, action->name), key);
        CHECK_INT(key_of(path_of("key-%s: hash", action->name).text, action->name), '#');
    }
}

TEST(upgrade_accepts_every_setting_of_the_manual)
{
    static const char *const files[] = {
        "glyphs: braille\ntheme: night\nmotion: full\nsteering: direction\nfps: 1",
        "glyphs: blocks\ntheme: colour-safe\nmotion: reduced\nsteering: turn\nfps: 120",
        "format: 1\nglyphs: ascii\ntheme: contrast\nkey-up: space"};
    for (int i = 0; i < COUNT(files); i++)
        CHECK_INT(settings_parse(span_of(files[i]), all_games, &(Settings){0}, &(Error){0}), 0);
}
