#include "store/saves.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/replay.h"

uint64_t save_slot(const Run *run)
{
    uint64_t slot = hash_text(run->ticket.kind, span_of(run->setup));
    return (run->ticket.kind == TICKET_RANKED ? slot : hash_add(slot, run->ticket.seed)) | 1;
}

void save_begin(Save *save, const Account *account, const Run *run)
{
    save->lock = -1;
    save->path = account_path(&account->data, "saves/%s-%016" PRIx64 "-%08" PRIx32 ".save",
                              run->rules->name, save_slot(run), clock_entropy());
}

static bool name_matches(const char *name, const Game *game, uint64_t slot)
{
    char start[64];
    int length = snprintf(start, sizeof start, "%s-%016" PRIx64, game->rules->name, slot);
    if (slot == ANY_SLOT)
        length -= 16;
    return strncmp(name, start, (size_t)length) == 0 && text_ends_with(name, ".save");
}

void saves_list(const Account *account, Listing *listing)
{
    folder_list(account_path(&account->data, "saves").text, listing);
}

bool saves_hold(const Listing *listing, const Game *game, uint64_t slot)
{
    for (int i = 0; i < listing->count; i++)
        if (name_matches(listing->entries[i]->d_name, game, slot))
            return true;
    return false;
}

/* Takes the latest match off the listing, by emptying its name. */
static bool take_latest(Listing *listing, const Account *account, const Game *game, uint64_t slot,
                        Path *path)
{
    char *latest = NULL;
    int64_t latest_time = 0;
    for (int i = 0; i < listing->count; i++) {
        char *name = listing->entries[i]->d_name;
        if (!name_matches(name, game, slot))
            continue;
        struct stat status;
        Path candidate = account_path(&account->data, "saves/%s", name);
        if (stat(candidate.text, &status) != 0)
            continue;
        int64_t time = (int64_t)status.st_mtim.tv_sec * 1000000 + status.st_mtim.tv_nsec / 1000;
        if (!latest || time > latest_time) {
            latest = name;
            latest_time = time;
            *path = candidate;
        }
    }
    if (latest)
        latest[0] = '\0';
    return latest != NULL;
}

/* Its owner may have replaced the file, and let go of this one, since it was opened. */
Status save_lock(Save *save, Error *error)
{
    struct stat status;
    /* NFS gives an exclusive lock only to a writer. */
    save->lock = open(save->path.text, O_RDWR | O_CLOEXEC | O_NONBLOCK);
    if (save->lock >= 0 && flock(save->lock, LOCK_EX | LOCK_NB) == 0 &&
        fstat(save->lock, &status) == 0)
        return status.st_nlink > 0 ? STATUS_YES : STATUS_NO;
    if (errno == ENOENT || errno == EWOULDBLOCK)
        return STATUS_NO;
    error_from_errno(error);
    return STATUS_BAD;
}

static bool load(const Save *save, const Game *game, Run *run, Error *error)
{
    Contents contents;
    if (!file_read_open(save->lock, REPLAY_SIZE_MAX, &contents, error))
        return false;
    Status status =
        replay_read(contents_span(contents), (const Game *[]){game, NULL}, NULL, run, error);
    free(contents.bytes);
    return status == STATUS_YES;
}

bool save_resume(Save *save, const Account *account, const Game *game, uint64_t slot, Run *run,
                 Trouble *trouble)
{
    Listing listing;
    saves_list(account, &listing);
    bool resumed = false;
    save->lock = -1;
    while (!resumed && take_latest(&listing, account, game, slot, &save->path)) {
        Error error;
        Status status = save_lock(save, &error);
        resumed = status == STATUS_YES && load(save, game, run, &error);
        if (status != STATUS_NO && !resumed)
            *trouble = (Trouble){true, save->path, error};
        if (!resumed)
            save_release(save);
    }
    listing_free(&listing);
    return resumed;
}

bool save_write(Save *save, const char *text, Error *error)
{
    int fd = file_write_held(save->path.text, span_of(text), S_IRUSR | S_IWUSR, error);
    if (fd < 0)
        return false;
    save_release(save);
    save->lock = fd;
    return true;
}

void save_release(Save *save)
{
    if (save->lock >= 0)
        close(save->lock);
    save->lock = -1;
}

void save_remove(Save *save)
{
    if (save->lock >= 0)
        unlink(save->path.text);
    save_release(save);
}
