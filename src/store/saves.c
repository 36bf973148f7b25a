#include "store/saves.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/mem.h"
#include "engine/replay.h"

/* Milliseconds: how long another window has to answer, and then to write its last moves. */
enum { ANSWER_WAIT = 600, WRITE_WAIT = 10000, TAKEOVER_POLL = 5 };

enum { HEADER_SIZE = 512, SLOT_DIGITS = 16 };

uint64_t save_slot(const Run *run)
{
    SeedKind kind = seed_kind_is_daily(run->seed_origin.kind) ? SEED_DAILY : run->seed_origin.kind;
    uint64_t slot = hash_text(kind, span_of(run->setup));
    if (kind != SEED_RANKED)
        slot = hash_add(slot, run->seed_origin.seed);
    return slot | 1;
}

Path save_path(const Account *account, const char *folder, const Run *run)
{
    return account_path(&account->data, "%s/%s-%016" PRIx64 "-%08" PRIx32 ".save", folder,
                        run->rules->name, save_slot(run), clock_entropy());
}

static bool name_matches(const char *name, const Game *game, uint64_t slot)
{
    char start[64];
    int length = snprintf(start, sizeof start, "%s-%016" PRIx64, game->rules->name, slot);
    if (slot == ANY_SLOT)
        length -= SLOT_DIGITS;
    return strncmp(name, start, (size_t)length) == 0 && text_ends_with(name, ".save");
}

bool saves_contain(const FolderList *list, const Game *game, uint64_t slot)
{
    for (int i = 0; i < list->count; i++)
        if (name_matches(list->entries[i]->d_name, game, slot))
            return true;
    return false;
}

static int latest_first(const void *left, const void *right)
{
    const SaveFile *a = left, *b = right;
    if (a->modified != b->modified)
        return a->modified < b->modified ? 1 : -1;
    return strcmp(a->path.text, b->path.text);
}

int saves_find(const Account *account, const char *folder, const Game *game, uint64_t slot,
               SaveFile **files)
{
    FolderList list;
    int count = 0, capacity = 0;
    *files = NULL;
    folder_list(account_path(&account->data, "%s", folder).text, &list);
    for (int i = 0; i < list.count; i++) {
        const char *name = list.entries[i]->d_name;
        SaveFile file = {account_path(&account->data, "%s/%s", folder, name)};
        struct stat status;
        if (!name_matches(name, game, slot) || stat(file.path.text, &status) != 0)
            continue;
        file.modified = file_time(status.st_mtim);
        *files = mem_grow(*files, count, &capacity, sizeof file);
        (*files)[count++] = file;
    }
    folder_list_free(&list);
    if (count > 0)
        qsort(*files, (size_t)count, sizeof **files, latest_first);
    return count;
}

int save_daily_day(const Path *path)
{
    char bytes[HEADER_SIZE];
    int fd = open(path->text, O_RDONLY | O_CLOEXEC | O_NONBLOCK), day;
    if (fd < 0)
        return 0;
    ssize_t length = read(fd, bytes, sizeof bytes);
    close(fd);
    Span header = {bytes, bytes + (length > 0 ? length : 0)};
    SeedKind kind;
    bool daily = replay_find_kind_and_day(header, &kind, &day) && seed_kind_is_daily(kind);
    return daily ? day : 0;
}

void saved_days_find(SavedDays *saved, const Account *account, const Game *game)
{
    static const char *const folders[] = {SAVES_FOLDER, RESTARTED_FOLDER};
    saved->count = 0;
    for (int folder = 0; folder < COUNT(folders); folder++) {
        SaveFile *files;
        int count = saves_find(account, folders[folder], game, ANY_SLOT, &files);
        for (int i = 0; i < count; i++) {
            saved->days = mem_grow(saved->days, saved->count, &saved->capacity, sizeof(int));
            saved->days[saved->count] = save_daily_day(&files[i].path);
            saved->count += saved->days[saved->count] != 0;
        }
        free(files);
    }
}

bool saved_days_contain(const SavedDays *saved, int day)
{
    for (int i = 0; i < saved->count; i++)
        if (saved->days[i] == day)
            return true;
    return false;
}

/* Its owner may have replaced the file, and released this one, since it was opened. */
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

static Path fifo_path(const Path *save)
{
    const char *slash = strrchr(save->text, '/');
    return slash ? path_of("%.*s/.%s.fifo", (int)(slash - save->text), save->text, slash + 1)
                 : (Path){""};
}

void save_listen(Takeover *takeover, const Path *save)
{
    *takeover = (Takeover){.listening = true, .fifo = fifo_path(save)};
    takeover->fd = file_open_fifo(takeover->fifo.text);
}

void save_stop_listening(Takeover *takeover)
{
    if (takeover->listening && takeover->fd >= 0) {
        unlink(takeover->fifo.text);
        close(takeover->fd);
    }
    takeover->listening = false;
}

static bool write_and_lock(Save *save, Span text, Error *error)
{
    int fd = file_write_locked(save->path.text, text, PRIVATE_MODE, error);
    if (fd < 0)
        return false;
    if (save->lock >= 0)
        close(save->lock);
    save->lock = fd;
    return true;
}

/* Copies an open, unlocked save to a new name, and empties the old file for save_is_taken. */
static bool move_to_new_name(Save *save, Error *error)
{
    const char *path = save->path.text;
    Save copy = {
        path_of("%.*s-%08" PRIx32 ".save", (int)(strrchr(path, '-') - path), path, clock_entropy()),
        -1};
    FileData contents;
    if (!file_read_fd(save->lock, REPLAY_SIZE_MAX, &contents, error))
        return false;
    bool copied = write_and_lock(&copy, file_data_span(contents), error);
    free(contents.bytes);
    if (!copied)
        return false;
    if (unlink(path) != 0 || ftruncate(save->lock, 0) != 0)
        error_from_errno(error); /* the other window keeps its own copy, and nothing is lost */
    save_release(save);
    *save = copy;
    return true;
}

/* A window answers by removing its FIFO. */
Status save_take_over(Save *save, Error *error)
{
    Millis start = clock_now();
    bool asked = false;
    Status status;
    while ((status = save_lock(save, error)) == STATUS_NO && save->lock >= 0) {
        bool listening = file_wake_fifo(fifo_path(&save->path).text);
        asked |= listening;
        if (clock_now() - start >= (asked && !listening ? WRITE_WAIT : ANSWER_WAIT))
            return move_to_new_name(save, error) ? STATUS_YES : STATUS_BAD;
        save_release(save);
        poll(NULL, 0, TAKEOVER_POLL);
    }
    return status;
}

/* A save that the player merely deleted is not empty, and is written again. */
bool save_is_taken(const Save *save)
{
    struct stat status;
    return save->lock >= 0 &&
           (fstat(save->lock, &status) != 0 ? errno == ESTALE : status.st_size == 0);
}

bool save_parse(Span text, const Game *game, Run *run, Error *error)
{
    return replay_read(text, (const Rules *[]){game->rules, NULL}, NULL, run, error) == STATUS_YES;
}

static bool recover(const Path *path, Span text, const Game *game, Run *run)
{
    if (!replay_salvage(text, (const Rules *[]){game->rules, NULL}, run))
        return false;
    if (file_keep_damaged(path->text, text, &(Error){0}))
        return true;
    run_close(run);
    return false;
}

SaveState save_read(const Path *path, const Game *game, Run *run, Error *error)
{
    FileData contents;
    if (!file_read_optional(path->text, REPLAY_SIZE_MAX, &contents, error))
        return SAVE_NOT_OPENED;
    Span text = file_data_span(contents);
    SaveState state = save_parse(text, game, run, error) ? SAVE_WHOLE
                      : recover(path, text, game, run)   ? SAVE_RECOVERED
                                                         : SAVE_NOT_OPENED;
    free(contents.bytes);
    return state;
}

void save_flush(Save *save, FileError *failure)
{
    Error error;
    if (!save->unwritten)
        return;
    if (!save_is_taken(save) && !write_and_lock(save, span_of(save->unwritten), &error)) {
        file_error_keep_first(failure, save->path.text, &error);
        return;
    }
    unlink(save->replaces.text);
    save->replaces.text[0] = '\0';
    free(save->unwritten);
    save->unwritten = NULL;
}

void save_release(Save *save)
{
    if (save->lock >= 0)
        close(save->lock);
    save->lock = -1;
    free(save->unwritten);
    save->unwritten = NULL;
}

void save_remove(Save *save)
{
    if (save->lock >= 0)
        unlink(save->path.text);
    save_release(save);
}
