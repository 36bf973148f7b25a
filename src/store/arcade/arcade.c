#include "store/arcade/arcade.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "store/arcade/bans.h"
#include "store/arcade/seats.h"
#include "store/live/presence.h"

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

enum { NAME_FILE_MAX = 1 << 10, FORMER_NAME_SECONDS = 3600 };

GuestKey arcade_guest_key(const char *id)
{
    GuestKey key = {""};
    char *out = key.text;
    for (int i = 0; id[i] && i < GUEST_ID_MAX; i++)
        out += strchr(NAME_CHARACTERS, id[i]) ? sprintf(out, "%c", id[i])
                                              : sprintf(out, "%%%02X", (uint8_t)id[i]);
    return key;
}

Path arcade_scores_folder(const Arcade *arcade)
{
    return account_path(&arcade->folder, "scores");
}

Path arcade_name_path(const Path *scores, const char *key)
{
    return account_path(scores, "%s/name", key);
}

bool arcade_guest_name(const Path *scores, const char *key, char name[PLAYER_NAME_SIZE])
{
    if (!file_read_value(arcade_name_path(scores, key).text, "name", name, PLAYER_NAME_SIZE))
        name[0] = '\0';
    return name[0] != '\0';
}

bool arcade_guest_id(const char *key, char id[GUEST_ID_MAX + 1])
{
    int length = 0;
    for (const char *at = key; *at && length < GUEST_ID_MAX; length++) {
        bool escaped = at[0] == '%' && at[1] && at[2];
        id[length] = escaped ? (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : at[0];
        at += escaped ? 3 : 1;
    }
    id[length] = '\0';
    return length > 0 && strcmp(arcade_guest_key(id).text, key) == 0;
}

Path arcade_guest_file(const Arcade *arcade, const char *key, const char *name)
{
    return account_path(&arcade->folder, "guests/%s/%s", key, name);
}

Account arcade_account(const Arcade *arcade, const char *id)
{
    GuestKey key = arcade_guest_key(id);
    Account account = {.data = account_path(&arcade->folder, "guests/%s", key.text),
                       .scores = arcade_scores_folder(arcade),
                       .live = account_path(&arcade->folder, "live"),
                       .rounds = account_path(&arcade->folder, "rounds"),
                       .verify_cache = account_path(&arcade->folder, "verdicts"),
                       .guest = true,
                       .idle_limit = (Millis)arcade->limits.idle * 1000};
    account.config = account.data;
    text_clean(account.id, sizeof account.id, span_of(id));
    arcade_guest_name(&account.scores, key.text, account.name);
    return account;
}

bool arcade_open(Arcade *arcade, const char *folder, FileError *failure)
{
    *arcade = (Arcade){path_of("%s", folder)};
    Error *error = &failure->error;
    *failure = (FileError){.path = account_path(&arcade->folder, "limits")};
    if (!limits_read(failure->path.text, &arcade->limits, error))
        return false;
    failure->path = arcade->folder;
    if (!file_make_parents(account_path(&arcade->folder, "scores/").text, S_IRWXU, error))
        return false;
    failure->path = account_path(&arcade->folder, "seats");
    arcade->seats_fd = seats_open(&arcade->folder, error);
    if (arcade->seats_fd < 0)
        return false;
    failure->path = bans_path(&arcade->folder);
    arcade->bans_fd = bans_open(&arcade->folder, error);
    return arcade->bans_fd >= 0;
}

/* Plain letters only, so that no name can pass for another or for part of the screen. */
static bool check_form(const char *name, Error *error)
{
    size_t length = strlen(name);
    if (length < GUEST_NAME_MIN || length > GUEST_NAME_MAX || name[strspn(name, NAME_CHARACTERS)])
        return error_set(error, 0, "a name is %d to %d letters (a to z), digits, - or _",
                         GUEST_NAME_MIN, GUEST_NAME_MAX);
    return true;
}

bool arcade_find_guest(const Path *scores, const char *name, GuestKey *key)
{
    FolderList guests;
    folder_list(scores->text, &guests);
    bool found = false;
    for (int i = 0; !found && i < guests.count; i++) {
        const char *folder = guests.entries[i]->d_name;
        char taken[PLAYER_NAME_SIZE];
        struct stat status;
        found = arcade_guest_name(scores, folder, taken) && span_is(span_of(taken), name) &&
                lstat(account_path(scores, "%s", folder).text, &status) == 0 &&
                S_ISDIR(status.st_mode);
        if (found)
            text_clean(key->text, sizeof key->text, span_of(folder));
    }
    folder_list_free(&guests);
    return found;
}

bool arcade_guest_former_name(const Path *scores, const char *key, char name[PLAYER_NAME_SIZE])
{
    FileData contents = {0};
    Error error;
    Field field;
    uint64_t when;
    bool found =
        file_read_no_follow(arcade_name_path(scores, key).text, NAME_FILE_MAX, &contents, &error) &&
        fields_find(file_data_span(contents), "renamed", &field) &&
        field_uint64(&field, "the time", &when, &error) &&
        (uint64_t)clock_seconds() - when < FORMER_NAME_SECONDS &&
        field_text(&field, name, PLAYER_NAME_SIZE, &error);
    free(contents.bytes);
    return found && !arcade_find_guest(scores, name, &(GuestKey){""});
}

/* The scores folder is private; any user of the host could lock the arcade's own. */
int arcade_lock_names(const Arcade *arcade, Error *error)
{
    return file_lock_folder(account_path(&arcade->folder, "scores/name").text, error);
}

bool arcade_write_name(const Arcade *arcade, const char *key, const char *name, Error *error)
{
    if (!check_form(name, error))
        return false;
    Path scores = arcade_scores_folder(arcade);
    GuestKey owner;
    bool taken = arcade_find_guest(&scores, name, &owner) ? strcmp(owner.text, key) != 0
                                                          : bans_have_name(arcade->bans_fd, name);
    if (taken)
        return error_set(error, 0, "that name is taken");
    char text[NAME_FILE_MAX], old[PLAYER_NAME_SIZE];
    int used = snprintf(text, sizeof text, "name: %s\n", name);
    if (arcade_guest_name(&scores, key, old))
        snprintf(text + used, sizeof text - used, "renamed: %lld %s\n", (long long)clock_seconds(),
                 old);
    return file_write(arcade_name_path(&scores, key).text, span_of(text), PRIVATE_MODE, error);
}

bool arcade_rename(const Arcade *arcade, const Account *account, const char *name, Error *error)
{
    int lock = arcade_lock_names(arcade, error);
    if (lock < 0)
        return false;
    bool ok = arcade_write_name(arcade, arcade_guest_key(account->id).text, name, error);
    close(lock);
    if (ok)
        presence_wake_named(&account->live, account->name);
    return ok;
}
