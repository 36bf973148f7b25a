/* The input's first byte chooses which of an arcade's files the rest is. */
#include "files.h"

#include "base/num.h"
#include "store/arcade/address.h"
#include "store/arcade/admission.h"
#include "store/arcade/bans.h"
#include "store/arcade/key_links.h"
#include "store/arcade/seats.h"
#include "store/arcade/welcome.h"

static void check_limits(Arcade *arcade, Span text)
{
    if (limits_read(fuzz_write("limits", text).text, &arcade->limits, &(Error){0}))
        assert(arcade->limits.seats > 0 && arcade->limits.seats <= SHARED_SEATS_MAX);
}

static void check_welcome(Arcade *arcade, Span text)
{
    char welcome[WELCOME_SIZE];
    fuzz_write("welcome", text);
    welcome_read(&arcade->folder, welcome, &(FileError){0});
    assert(fuzz_is_harmless(welcome));
}

static void check_bans(Arcade *arcade, Span text)
{
    const Path *folder = &arcade->folder;
    Error error;
    fuzz_write("bans", text);
    int fd = bans_open(folder, &error);
    if (fd < 0)
        return;
    bool banned = bans_add(folder, "new", "otter", &error) && bans_have_key(fd, "new");
    bool lifted = bans_lift(folder, "otter", &error) && !bans_have_name(fd, "otter");
    int again = bans_open(folder, &error);
    assert(banned && lifted && again >= 0);
    close(again);
    close(fd);
}

static void check_names(Arcade *arcade, Span text)
{
    char former[PLAYER_NAME_SIZE];
    fuzz_write("scores/first/name", text);
    fuzz_write("scores/" NEW_NAMES_FILE, text);
    Account account = arcade_account(arcade, "first");
    assert(fuzz_is_harmless(account.name));
    arcade_guest_former_name(&account.scores, "first", former);
    arcade_check_room(arcade, &(Error){0});
}

static void check_key_links(Arcade *arcade, Span text)
{
    char id[GUEST_ID_MAX + 1];
    fuzz_write("keys/second", text);
    fuzz_write("guests/first/" LINKED_KEYS_FILE, text);
    fuzz_write("guests/first/" LINK_CODE_FILE, text);
    fuzz_write("guests/third/" LINK_REQUEST_FILE, text);
    key_link_follow(arcade, "second", id);
    if (key_link_complete(arcade, "third", &(Error){0}) == LINK_MADE)
        assert(key_link_follow(arcade, "third", id) && strcmp(id, "first") == 0);
}

/* Not a file: a typed code, a key or an address. */
static void check_word(Arcade *arcade, Span text)
{
    (void)arcade;
    char id[GUEST_ID_MAX + 1], *word = mem_check(strndup(text.at, span_length(text)));
    key_link_looks_like_code(word);
    assert(address_hash(word) < 1 << ADDRESS_HASH_BITS);
    if (arcade_guest_id(word, id))
        assert(!strpbrk(word, "/."));
    free(word);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const checks[])(Arcade * arcade, Span text) = {
        check_limits, check_welcome, check_bans, check_names, check_key_links, check_word};
    Arcade arcade = {fuzz_folder, .limits.guests = INT_MAX, .address_hash = 1};
    if (size > 0)
        checks[data[0] % COUNT(checks)](&arcade, fuzz_span(data + 1, size - 1));
    return 0;
}
