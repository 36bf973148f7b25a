/* The guards of an arcade that a guest at a terminal cannot easily reach. */
#include "store/arcade/arcade.h"

#include <fcntl.h>

#include "check.h"
#include "scratch.h"
#include "store/arcade/admission.h"
#include "store/arcade/bans.h"
#include "store/arcade/key_links.h"
#include "store/arcade/removal.h"

static Arcade open_arcade(void)
{
    Arcade arcade;
    CHECK(arcade_open(&arcade, scratch_make().text, &(FileError){0}));
    return arcade;
}

static void remove_arcade(const Arcade *arcade)
{
    close(arcade->seats_fd);
    close(arcade->bans_fd);
    scratch_remove(&arcade->folder);
}

static void link_key(const Arcade *arcade, const char *guest, const char *key)
{
    LinkCode code;
    Error error;
    CHECK(key_link_offer(arcade, guest, &code, &error));
    CHECK(key_link_request(arcade, key, code.text, &error));
    CHECK_INT(key_link_complete(arcade, key, &error), LINK_MADE);
}

TEST(arcade_offers_no_code_past_the_limit_on_linked_keys)
{
    Arcade arcade = open_arcade();
    Error error;
    for (int i = 0; i < LINKED_KEYS_MAX; i++)
        link_key(&arcade, "ada", path_of("key%d", i).text);
    CHECK(!key_link_offer(&arcade, "ada", &(LinkCode){""}, &error));
    CHECK(strstr(error.cause, "at most"));
    remove_arcade(&arcade);
}

static bool registers(const Arcade *arcade, int number)
{
    Account account = arcade_account(arcade, path_of("key%d", number).text);
    return arcade_register(arcade, &account, account.id, &(Error){0});
}

TEST(arcade_gives_one_address_a_quarter_of_its_places_however_long_it_takes)
{
    Arcade arcade = open_arcade();
    arcade.limits.guests = 20;
    arcade.limits.address_names = 2;
    arcade.address_hash = 7;
    int count = 0;
    for (int day = 20000; day < 20020; day++)
        for (test_set_time(day, 0); registers(&arcade, count);)
            count++;
    CHECK_INT(count, 5);

    /* A guest who leaves frees a place, and takes only one on coming back. */
    CHECK(arcade_remove_guest(&arcade, "key0", &(Error){0}));
    CHECK(arcade_remove_guest(&arcade, "key1", &(Error){0}));
    CHECK(registers(&arcade, 0) && registers(&arcade, 5));
    test_set_time(20020, 0);
    CHECK(!registers(&arcade, 6));
    arcade.address_hash = 8;
    CHECK(registers(&arcade, 6));
    remove_arcade(&arcade);
}

TEST(arcade_tells_how_long_ago_the_last_visit_began)
{
    Arcade arcade = open_arcade();
    Account account = arcade_account(&arcade, "key0");
    CHECK(arcade_note_visit(&account) > SECONDS_A_DAY && registers(&arcade, 0));
    struct timespec then = {time(NULL) - 1000};
    utimensat(AT_FDCWD, arcade_name_path(&account.scores, "key0").text,
              (struct timespec[]){then, then}, 0);
    int64_t away = arcade_note_visit(&account);
    CHECK(away >= 1000 && away < 2000 && arcade_note_visit(&account) < 1000);
    remove_arcade(&arcade);
}

TEST(arcade_ban_is_of_one_whole_key_and_an_unreadable_list_bans_all)
{
    Arcade arcade = open_arcade();
    CHECK(bans_add(&arcade.folder, "key1", "ada", &(Error){0}));
    CHECK(bans_have_key(arcade.bans_fd, "key1"));
    CHECK(!bans_have_key(arcade.bans_fd, "key") && !bans_have_key(arcade.bans_fd, "key12"));
    CHECK(!bans_have_key(arcade.bans_fd, "KEY1") && bans_have_key(-1, "key2"));
    remove_arcade(&arcade);
}

TEST(arcade_ban_of_a_guest_holds_for_a_key_that_is_linked_afterwards)
{
    Arcade arcade = open_arcade();
    Error error;
    CHECK(bans_add(&arcade.folder, "ada", "ada", &error));
    link_key(&arcade, "ada", "laptop");
    CHECK(!arcade_admit(&arcade, "laptop", &(Account){0}, &error) && strstr(error.cause, "banned"));
    remove_arcade(&arcade);
}
