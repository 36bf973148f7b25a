#include "store/scores/round_replays.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/mem.h"
#include "base/rng.h"

typedef struct {
    RoundId id;
    uint64_t modified;
} StoredRound;

Path round_replay_path(const Account *account, RoundId id)
{
    char date[DATE_SIZE];
    date_format(date, id.day);
    return account_path(&account->rounds, "%s-%" PRIu64 ".replay", date, id.hash);
}

void round_id_write(RoundId id, FILE *out)
{
    char date[DATE_SIZE];
    date_format(date, id.day);
    fields_write(out, "round", "%s-%" PRIu64, date, id.hash);
}

bool round_id_read(Field *field, RoundId *id, Error *error)
{
    return date_read(field, &id->day, error) &&
           (field_skip(field, "-") || field_expected(field, "a round as DATE-HASH", error)) &&
           field_uint64(field, "the hash", &id->hash, error);
}

int round_replay_store(const Account *account, const char *text, int day, RoundId *id)
{
    Error error;
    *id = (RoundId){day, hash_text(0, span_of(text))};
    return file_write_locked(round_replay_path(account, *id).text, span_of(text), PRIVATE_MODE,
                             &error);
}

/* The new time protects it from a process that looked for citations before they were written. */
void round_replay_unlock(int lock)
{
    futimens(lock, NULL);
    close(lock);
}

static int latest_first(const void *left, const void *right)
{
    uint64_t a = ((const StoredRound *)left)->modified, b = ((const StoredRound *)right)->modified;
    return (a < b) - (a > b);
}

/* Returns how many they are; the caller frees them. Files with other names are left out. */
static int list_stored(const Account *account, StoredRound **stored)
{
    FolderList files;
    int count = 0;
    folder_list(account->rounds.text, &files);
    *stored = mem_new((size_t)files.count + 1, sizeof **stored);
    for (int i = 0; i < files.count; i++) {
        const char *file = files.entries[i]->d_name;
        Field name = {.value = {file, file + strcspn(file, ".")}};
        RoundId id;
        Error error;
        struct stat status;
        if (round_id_read(&name, &id, &error) && text_ends_with(file, ".replay") &&
            stat(round_replay_path(account, id).text, &status) == 0)
            (*stored)[count++] = (StoredRound){id, file_time(status.st_mtim)};
    }
    folder_list_free(&files);
    qsort(*stored, (size_t)count, sizeof **stored, latest_first);
    return count;
}

static bool is_among(const RoundIds *ids, RoundId id)
{
    for (int i = 0; i < ids->count; i++)
        if (ids->items[i].hash == id.hash && ids->items[i].day == id.day)
            return true;
    return false;
}

static void remove_unless_in_use(const Account *account, const StoredRound *round)
{
    Path path = round_replay_path(account, round->id);
    struct stat status;
    int fd = open(path.text, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0)
        return;
    if (flock(fd, LOCK_EX | LOCK_NB) == 0 && fstat(fd, &status) == 0 &&
        file_time(status.st_mtim) == round->modified)
        unlink(path.text);
    close(fd);
}

void round_replays_prune(const Account *account, FindCited *find_cited, const void *arg)
{
    StoredRound *stored;
    RoundIds cited = {0};
    int count = list_stored(account, &stored);
    if (count > ROUND_REPLAYS_LATEST && find_cited(arg, &cited))
        for (int i = ROUND_REPLAYS_LATEST; i < count; i++)
            if (!is_among(&cited, stored[i].id))
                remove_unless_in_use(account, &stored[i]);
    free(cited.items);
    free(stored);
}
