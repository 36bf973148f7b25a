#include "store/arcade/quota.h"

#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/arcade/arcade.h"
#include "store/records.h"
#include "store/saves.h"
#include "store/scores/round_entry.h"

enum { BLOCK_BYTES = 4096, RECORDS_ALLOWANCE = 64 << 10 };

typedef struct {
    long bytes;
    long history_bytes; /* the part that may be removed */
    Path oldest;        /* replay of the history; empty if there is none */
    time_t oldest_time;
} Usage;

/* Even an empty file or folder takes something. */
static long on_disk(off_t size)
{
    return (size / BLOCK_BYTES + 1) * BLOCK_BYTES;
}

static void measure(const Path *folder, bool is_history, Usage *usage)
{
    FolderList list;
    folder_list(folder->text, &list);
    for (int i = 0; i < list.count; i++) {
        const char *name = list.entries[i]->d_name;
        Path path = account_path(folder, "%s", name);
        struct stat status;
        if (lstat(path.text, &status) != 0)
            continue;
        long bytes = on_disk(S_ISDIR(status.st_mode) ? 0 : status.st_size);
        usage->bytes += bytes;
        usage->history_bytes += is_history ? bytes : 0;
        if (S_ISDIR(status.st_mode)) {
            bool holds_history =
                strcmp(name, "replays") == 0 || strcmp(name, RESTARTED_FOLDER) == 0;
            measure(&path, is_history || holds_history, usage);
        } else if (is_history && (!usage->oldest.text[0] || status.st_mtime < usage->oldest_time)) {
            usage->oldest = path;
            usage->oldest_time = status.st_mtime;
        }
    }
    folder_list_free(&list);
}

static bool is_within(const char *path, const Path *folder)
{
    size_t length = strlen(folder->text);
    return length > 0 && strncmp(path, folder->text, length) == 0 && path[length] == '/';
}

/* Whichever process stores a round writes for all its players, within limits of its own. */
static bool is_of_round(const char *path, const Account *account)
{
    return is_within(path, &account->rounds) ||
           (is_within(path, &account->scores) && text_ends_with(path, ROUND_ENTRY_ENDING));
}

bool quota_allows_write(const char *path, size_t size, const void *arg, Error *error)
{
    const Quota *quota = arg;
    const Account *account = quota->account;
    if (is_of_round(path, account))
        return true;
    Path entries = account_path(&account->scores, "%s", arcade_guest_key(account->id).text);
    if (strcmp(path, account_path(&account->scores, NEW_NAMES_FILE).text) == 0)
        return true;
    if (!is_within(path, &account->data) && !is_within(path, &entries))
        return is_within(path, &account->verify_cache) || error_set(error, 0, "not a guest's file");

    /* Progress, and the copy of a damaged records file, are stored even when all else is full. */
    Path records = records_path(account);
    bool is_records = text_starts_with(path, records.text);
    long limit = quota->bytes + (is_records ? RECORDS_ALLOWANCE : 0);
    struct stat old;
    long growth = on_disk((off_t)size) - (stat(path, &old) == 0 ? on_disk(old.st_size) : 0);
    while (growth > 0) {
        Usage usage = {0};
        measure(&account->data, false, &usage);
        measure(&entries, false, &usage);
        if (usage.bytes + growth <= limit)
            break;
        bool could_fit = usage.bytes - usage.history_bytes + growth <= limit;
        if (!could_fit || unlink(usage.oldest.text) != 0)
            return error_set(error, 0, "your %ld kB in the arcade are full", quota->bytes / 1024);
        rmdir(dirname(usage.oldest.text)); /* only if it is now empty */
    }
    return true;
}
