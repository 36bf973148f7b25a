/* An arcade's files, and the words that it is given. */
#include "files.h"

#include "store/arcade/address.h"
#include "store/arcade/admission.h"
#include "store/arcade/bans.h"
#include "store/arcade/key_links.h"
#include "store/arcade/seats.h"
#include "store/arcade/welcome.h"

static Arcade arcade;

static void check_limits(Span text)
{
    Limits limits;
    Error error = {0};
    if (limits_read(fuzz_write("limits", text).text, &limits, &error))
        assert(limits.seats > 0 && limits.seats <= SHARED_SEATS_MAX && limits.idle > 0);
    else
        fuzz_check_error(&error, text);
}

static void check_welcome(Span text)
{
    char welcome[WELCOME_SIZE];
    fuzz_write("welcome", text);
    welcome_read(&arcade.folder, welcome, &(FileError){0});
    assert(fuzz_is_harmless(welcome));
}

static void check_bans(Span text)
{
    const Path *folder = &arcade.folder;
    Error error = {0};
    fuzz_write("bans", text);
    int fd = bans_open(folder, &error);
    if (fd < 0) {
        fuzz_check_error(&error, text);
        return;
    }
    bool banned = bans_add(folder, "new", "otter", &error) && bans_have_key(fd, "new");
    bool lifted = bans_lift(folder, "otter", &error) && !bans_have_name(fd, "otter");
    int again = bans_open(folder, &error);
    assert(banned && lifted && again >= 0);
    close(again);
    close(fd);
}

static void check_names(Span text)
{
    char former[PLAYER_NAME_SIZE];
    fuzz_write("scores/first/name", text);
    fuzz_write("scores/" NEW_NAMES_FILE, text);
    Account account = arcade_account(&arcade, "first");
    assert(fuzz_is_harmless(account.name));
    if (arcade_guest_former_name(&account.scores, "first", former))
        assert(fuzz_is_harmless(former));
    arcade_check_room(&arcade, &(Error){0});
}

static void check_key_links(Span text)
{
    char id[GUEST_ID_MAX + 1];
    fuzz_write("keys/second", text);
    fuzz_write("guests/first/" LINKED_KEYS_FILE, text);
    fuzz_write("guests/first/" LINK_CODE_FILE, text);
    fuzz_write("guests/third/" LINK_REQUEST_FILE, text);
    if (key_link_follow(&arcade, "second", id))
        assert(strcmp(id, "first") == 0);
    if (key_link_complete(&arcade, "third", &(Error){0}) == LINK_MADE)
        assert(key_link_follow(&arcade, "third", id) && strcmp(id, "first") == 0);
}

/* Not a file: a typed code, a key or an address. */
static void check_word(Span text)
{
    char id[GUEST_ID_MAX + 1], *word = mem_check(strndup(text.at, span_length(text)));
    key_link_looks_like_code(word);
    assert(address_hash(word) < 1 << ADDRESS_HASH_BITS);
    if (arcade_guest_id(word, id))
        assert(!strpbrk(word, "/."));
    free(word);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FuzzCheck *const checks[] = {check_limits, check_welcome,   check_bans,
                                        check_names,  check_key_links, check_word};
    arcade = (Arcade){fuzz_folder, .limits.guests = INT_MAX, .address_hash = 1};
    fuzz_run_one_of(checks, COUNT(checks), fuzz_span(data, size));
    return 0;
}
