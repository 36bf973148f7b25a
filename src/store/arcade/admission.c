#include "store/arcade/admission.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "base/num.h"
#include "store/arcade/bans.h"
#include "store/arcade/key_links.h"
#include "store/arcade/removal.h"
#include "store/arcade/seats.h"

enum { EXPIRE_SECONDS_WHEN_FULL = 3600, NEW_NAMES_SIZE_MAX = 16 << 20 };

/* Guests who have played never expire, so one address gets only a quarter of the places. */
enum { ADDRESS_SHARES = 4 };

static SeatRange shared_seats(const Arcade *arcade, bool at_prompt)
{
    return seats_shared(at_prompt, at_prompt ? arcade->limits.prompts : arcade->limits.seats);
}

static SeatRange address_seats(const Arcade *arcade, bool at_prompt)
{
    const Limits *limits = &arcade->limits;
    return seats_of_address(arcade->address_hash, at_prompt,
                            at_prompt ? limits->address_prompts : limits->address_seats);
}

static void leave_pool(const Arcade *arcade, bool at_prompt)
{
    seats_release(arcade->seats_fd, address_seats(arcade, at_prompt));
    seats_release(arcade->seats_fd, shared_seats(arcade, at_prompt));
}

static bool join_pool(const Arcade *arcade, bool at_prompt, Error *error)
{
    if (arcade->address_hash && !seats_take_one(arcade->seats_fd, address_seats(arcade, at_prompt)))
        return error_set(error, 0, "too many %s from your address; try again soon",
                         at_prompt ? "new guests at once" : "connections");
    if (seats_take_one(arcade->seats_fd, shared_seats(arcade, at_prompt)))
        return true;
    leave_pool(arcade, at_prompt);
    return error_set(error, 0, "%s",
                     at_prompt ? "too many new guests are choosing a name; try again in a minute"
                               : "every seat in the arcade is taken; try again soon");
}

static bool is_full(const Arcade *arcade)
{
    FolderList guests;
    folder_list(arcade_scores_folder(arcade).text, &guests);
    bool full = guests.count >= arcade->limits.guests;
    folder_list_free(&guests);
    return full;
}

static Path new_names_path(const Arcade *arcade)
{
    return account_path(&arcade->folder, "scores/" NEW_NAMES_FILE);
}

/* A line `name: DAY ADDRESS-HASH KEY`. The key is empty once its guest has gone. */
typedef struct {
    int day, address_hash;
    GuestKey key;
} Registration;

/* The registrations from one address. */
typedef struct {
    int today, remaining;
} NameCounts;

static bool read_registration(const Arcade *arcade, Field *field, Registration *entry)
{
    Error error;
    if (!field_int(field, "the day", 0, INT_MAX, &entry->day, &error) ||
        !field_int(field, "the address", 1, INT_MAX, &entry->address_hash, &error))
        return false;
    Path scores = arcade_scores_folder(arcade);
    text_clean(entry->key.text, sizeof entry->key.text, field_word(field));
    if (access(arcade_name_path(&scores, entry->key.text).text, F_OK) != 0)
        entry->key.text[0] = '\0';
    return true;
}

static void write_registration(FILE *out, const Registration *entry)
{
    fields_write(out, "name", "%d %d %s", entry->day, entry->address_hash, entry->key.text);
}

/* Counts those from our address. `copy`, unless it is NULL, gets every line that still matters. */
static NameCounts read_registrations(const Arcade *arcade, FILE *copy)
{
    NameCounts counts = {0};
    FileData contents;
    Field field;
    if (!file_read_no_follow(new_names_path(arcade).text, NEW_NAMES_SIZE_MAX, &contents,
                             &(Error){0}))
        return counts;
    int today = clock_today();
    for (FieldReader reader = {file_data_span(contents)};
         fields_find_next(&reader, "name", &field);) {
        Registration entry;
        if (!read_registration(arcade, &field, &entry))
            continue;
        bool ours = entry.address_hash == arcade->address_hash, remains = entry.key.text[0];
        counts.today += ours && entry.day == today;
        counts.remaining += ours && remains;
        if (copy && (remains || entry.day == today))
            write_registration(copy, &entry);
    }
    free(contents.bytes);
    return counts;
}

/* The log is read first, while a line left by an earlier guest with this key counts as gone. */
static bool write_name_and_log(const Arcade *arcade, GuestKey key, const char *name, Error *error)
{
    FileData log;
    FILE *out = mem_stream(&log.bytes, &log.length);
    read_registrations(arcade, out);
    write_registration(out, &(Registration){clock_today(), arcade->address_hash, key});
    fclose(out);
    bool named = arcade_write_name(arcade, key.text, name, error);
    if (named && arcade->address_hash) /* a failure here is not the guest's concern */
        file_write(new_names_path(arcade).text, file_data_span(log), PRIVATE_MODE, &(Error){0});
    free(log.bytes);
    return named;
}

bool arcade_check_room(const Arcade *arcade, Error *error)
{
    const Limits *limits = &arcade->limits;
    if (is_full(arcade))
        return error_set(error, 0, "the arcade has no room for new guests");
    NameCounts counts = read_registrations(arcade, NULL);
    if (counts.today >= limits->address_names)
        return error_set(error, 0,
                         "too many new guests from your address today; try again tomorrow");
    return counts.remaining < imax(limits->guests / ADDRESS_SHARES, limits->address_names) ||
           error_set(error, 0,
                     "too many guests are from your address; ask the host to raise address-names");
}

/* A newcomer is spared the prompt if there would be no seat after it. */
static bool admit_newcomer(const Arcade *arcade, const Account *account, Error *error)
{
    if (!join_pool(arcade, true, error) || !join_pool(arcade, false, error))
        return false;
    leave_pool(arcade, false);
    arcade_expire_guests(arcade, (int64_t)arcade->limits.expire_days * SECONDS_A_DAY, account->id);
    if (arcade->limits.guests > 0 && is_full(arcade))
        arcade_expire_guests(arcade, EXPIRE_SECONDS_WHEN_FULL, account->id);
    return true;
}

static bool check_id(const char *id, Error *error)
{
    char clean[GUEST_ID_MAX + 1];
    text_clean(clean, sizeof clean, span_of(id));
    if (!id[0] || strcmp(clean, id) != 0 || strchr(id, ' '))
        return error_set(error, 0, "PLAYER-ID must be 1 to %d bytes of text, with no spaces",
                         GUEST_ID_MAX);
    return true;
}

/* The guest's own seat comes first: a later ban or removal then finds this process. */
bool arcade_admit(const Arcade *arcade, const char *id, Account *account, Error *error)
{
    if (!check_id(id, error))
        return false;
    GuestKey key = arcade_guest_key(id);
    char linked[GUEST_ID_MAX + 1];
    if (!arcade_account(arcade, id).name[0] && key_link_follow(arcade, key.text, linked))
        id = linked;
    if (!seats_take_one(arcade->seats_fd, seats_of_guest(id)))
        return error_set(error, 0, "you are already connected %d times", SEATS_PER_GUEST);
    if (bans_have_key(arcade->bans_fd, key.text) ||
        bans_have_key(arcade->bans_fd, arcade_guest_key(id).text))
        return error_set(error, 0, "you are banned from this arcade");
    *account = arcade_account(arcade, id);
    if (!account->name[0])
        return admit_newcomer(arcade, account, error);
    return join_pool(arcade, false, error);
}

static bool add_guest(const Arcade *arcade, Account *account, const char *name, Error *error)
{
    GuestKey key = arcade_guest_key(account->id);
    if (arcade_guest_name(&account->scores, key.text, account->name))
        return true; /* they have just picked one over another connection */
    if (!arcade_check_room(arcade, error) || !write_name_and_log(arcade, key, name, error))
        return false;
    snprintf(account->name, sizeof account->name, "%s", name);
    return true;
}

bool arcade_register(const Arcade *arcade, Account *account, const char *name, Error *error)
{
    int lock = arcade_lock_names(arcade, error);
    if (lock < 0)
        return false;
    bool ok = join_pool(arcade, false, error) && add_guest(arcade, account, name, error);
    close(lock);
    leave_pool(arcade, ok); /* the prompt's, or else the one just joined */
    return ok;
}
