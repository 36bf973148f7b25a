/* Release 1.0's keys and settings, and the entries that show only on certain days. */
#include "check.h"
#include "games/registry.h"
#include "scratch.h"
#include "store/arcade/arcade.h"
#include "store/scores/scores.h"
#include "store/settings.h"

#define OTTER "scores/SHA256%3Aotter%2F%2B/"

enum { ARCADE_DAY = 20820, SHARED_DAY = 20822 }; /* 2027-01-02 and 2027-01-04 */

/* Not read in place, since a checkout may let the group write, and such an entry is left off. */
static void copy_fixture(const char *source, const Path *folder, const char *name)
{
    FileData contents;
    Error error;
    CHECK(file_read(path_of("tests/format-1/%s/%s", source, name).text, BUFSIZ, &contents, &error));
    CHECK(file_write(account_path(folder, "%s", name).text, file_data_span(contents), PRIVATE_MODE,
                     &error));
    free(contents.bytes);
}

static void check_only_row(const Account *account, Leaderboard leaderboard, const char *name,
                           int score)
{
    const atomic_bool cancelled = false;
    ScoreRows scores;
    CHECK(scores_list(account, &leaderboard, &cancelled, &scores, &(Error){0}));
    CHECK_INT(scores.count, 1);
    scores_verify(account, &leaderboard, &cancelled, scores.rows, NULL);
    CHECK_INT(scores.rows->validity, ROW_VALID);
    CHECK_INT(scores.rows->info.score, score);
    CHECK_TEXT(scores.rows->name, name);
    score_rows_free(&scores);
}

/* The entry for today shows on its day, and that for the daily on the next day too. */
static void check_jump_entries(const Account *account, int day, const char *name, int score)
{
    Leaderboard daily = leaderboard_of_daily(&jump_game, day), today = daily;
    today.scope = SCOPE_TODAY;
    test_set_time(day, 0);
    check_only_row(account, today, name, score);
    check_only_row(account, daily, name, score);
    test_set_time(day + 1, 0);
    check_only_row(account, daily, name, score);
}

TEST(upgrade_keeps_an_arcades_entries_of_the_day)
{
    Arcade arcade = {scratch_make()};
    copy_fixture("folders/arcade", &arcade.folder, OTTER "name");
    copy_fixture("folders/arcade", &arcade.folder, OTTER "jump.1.jump.today.replay");
    copy_fixture("folders/arcade", &arcade.folder, OTTER "jump.1.jump.daily.replay");
    Account account = arcade_account(&arcade, "SHA256:heron/+");
    check_jump_entries(&account, ARCADE_DAY, "otter", 1);
    scratch_remove(&arcade.folder);
}

TEST(upgrade_keeps_a_shared_folders_entries_of_the_day)
{
    if (geteuid() != 0)
        test_skip("the entries are root's");
    Account account = {.scores = scratch_make()};
    copy_fixture("shared-scores", &account.scores, "0-hX5pH2/jump.1.jump.today.replay");
    copy_fixture("shared-scores", &account.scores, "0-hX5pH2/jump.1.jump.daily.replay");
    check_jump_entries(&account, SHARED_DAY, "root", 2);
    scratch_remove(&account.scores);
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
