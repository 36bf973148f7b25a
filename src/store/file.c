#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/fields.h"
#include "base/mem.h"
#include "base/rng.h"

#define TEMP_PREFIX ".evenodd-temp-"
#define OLD_TEMP_PREFIX ".evenodd-draft-" /* as 1.0 named them */

enum { TEMP_AGE_MIN = 10 }; /* seconds; a new temporary file is not yet locked */
enum { VALUE_FILE_MAX = 4 << 10 };

static struct {
    pthread_mutex_t mutex; /* it may be set while a worker writes */
    WriteCheck *allows;
    const void *arg;
} write_check = {PTHREAD_MUTEX_INITIALIZER};

void file_set_write_check(WriteCheck *allows, const void *arg)
{
    pthread_mutex_lock(&write_check.mutex);
    write_check.allows = allows;
    write_check.arg = arg;
    pthread_mutex_unlock(&write_check.mutex);
}

static bool is_write_allowed(const char *path, size_t size, Error *error)
{
    pthread_mutex_lock(&write_check.mutex);
    WriteCheck *allows = write_check.allows;
    const void *arg = write_check.arg;
    pthread_mutex_unlock(&write_check.mutex);
    return !allows || allows(path, size, arg, error);
}

Path path_of(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= PATH_MAX)
        path.text[0] = '\0';
    va_end(arguments);
    return path;
}

static Path parent_of(const char *path)
{
    Path copy = path_of("%s", path);
    return path_of("%s", dirname(copy.text));
}

bool file_error_keep_first(FileError *failure, const char *path, const Error *error)
{
    if (!failure->failed)
        *failure = (FileError){true, path_of("%s", path), *error};
    return false;
}

bool file_data_fits(FileData contents, size_t limit, Error *error)
{
    if (contents.length <= limit)
        return true;
    int line = 1;
    for (size_t i = 0; i < limit; i++)
        if (contents.bytes[i] == '\n')
            line++;
    bool mebibytes = limit % (1 << 20) == 0;
    return error_set(error, line, "the file is larger than the limit of %zu %s",
                     limit >> (mebibytes ? 20 : 10), mebibytes ? "MiB" : "KiB");
}

bool file_read_fd(int fd, size_t limit, FileData *out, Error *error)
{
    FileData got = {0};
    ssize_t count = 1;
    for (size_t room = 0; count > 0 && got.length <= limit;) {
        if (got.length == room) {
            room = room * 2 + BUFSIZ < limit ? room * 2 + BUFSIZ : limit + 1;
            got.bytes = mem_check(realloc(got.bytes, room + 1));
        }
        count = read(fd, got.bytes + got.length, room - got.length);
        got.length += count > 0 ? (size_t)count : 0;
    }
    if (count == 0) {
        got.bytes[got.length] = '\0';
        *out = got;
        return true;
    }
    if (count < 0)
        error_from_errno(error);
    else
        file_data_fits(got, limit, error);
    free(got.bytes);
    return false;
}

static bool read_and_close(int fd, size_t limit, FileData *out, Error *error)
{
    if (fd < 0)
        return error_from_errno(error);
    bool ok = file_read_fd(fd, limit, out, error);
    close(fd);
    return ok;
}

bool file_read(const char *path, size_t limit, FileData *out, Error *error)
{
    if (strcmp(path, "-") == 0)
        return file_read_fd(STDIN_FILENO, limit, out, error);
    return read_and_close(open(path, O_RDONLY | O_CLOEXEC), limit, out, error);
}

static bool read_if_there(const char *path, int flags, size_t limit, FileData *out, Error *error)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | flags);
    if (fd >= 0 || (errno != ENOENT && errno != ENOTDIR))
        return read_and_close(fd, limit, out, error);
    *out = (FileData){mem_new(1, 1), 0};
    return true;
}

bool file_read_optional(const char *path, size_t limit, FileData *out, Error *error)
{
    return read_if_there(path, 0, limit, out, error);
}

bool file_read_no_follow(const char *path, size_t limit, FileData *out, Error *error)
{
    return read_if_there(path, O_NOFOLLOW, limit, out, error);
}

bool file_read_value(const char *path, const char *key, char *value, size_t size)
{
    FileData contents = {0};
    Field field;
    Error error;
    bool found = file_read_no_follow(path, VALUE_FILE_MAX, &contents, &error) &&
                 fields_find(file_data_span(contents), key, &field) &&
                 field_text(&field, value, size, &error);
    free(contents.bytes);
    return found;
}

static bool sync_folder(const char *path)
{
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool ok = fd >= 0 && fsync(fd) == 0;
    if (fd >= 0)
        close(fd);
    return ok;
}

bool file_make_parents(const char *path, mode_t mode, Error *error)
{
    Path folders = path_of("%s", path);
    if (!path[0])
        return error_set(error, 0, "there is no folder to keep it in; is HOME set?");
    for (char *slash = folders.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        int failure = mkdir(folders.text, mode) == 0 ? 0 : errno;
        if (!failure)
            sync_folder(parent_of(folders.text).text);
        else if (failure != EEXIST && access(folders.text, F_OK) != 0)
            return error_set(error, 0, "%s", strerror(failure));
        *slash = '/';
    }
    return true;
}

static bool write_all(int fd, Span text)
{
    while (text.at < text.end) {
        ssize_t count = write(fd, text.at, span_length(text));
        if (count < 0 && errno != EINTR)
            return false;
        text.at += count > 0 ? count : 0;
    }
    return true;
}

int64_t file_age(const struct stat *status)
{
    return llabs(clock_seconds() - status->st_mtime);
}

void file_remove_if_older(const char *path, int seconds)
{
    struct stat status;
    if (lstat(path, &status) == 0 && file_age(&status) > seconds)
        unlink(path);
}

static bool is_abandoned(int folder, const char *name)
{
    struct stat status;
    int fd = openat(folder, name, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY);
    if (fd < 0)
        return false;
    bool abandoned = fstat(fd, &status) == 0 && status.st_uid == geteuid() &&
                     status.st_mtime < clock_seconds() - TEMP_AGE_MIN &&
                     flock(fd, LOCK_SH | LOCK_NB) == 0;
    close(fd);
    return abandoned;
}

/* Removes the temporary files of writers that were killed. */
static void remove_abandoned_temps(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if ((text_starts_with(entry->d_name, TEMP_PREFIX) ||
             text_starts_with(entry->d_name, OLD_TEMP_PREFIX)) &&
            is_abandoned(dirfd(folder), entry->d_name))
            unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
}

int file_write_locked(const char *path, Span text, mode_t mode, Error *error)
{
    if (!is_write_allowed(path, span_length(text), error) ||
        !file_make_parents(path, S_IRWXU, error))
        return -1;
    Path folder = parent_of(path), temp = path_of("%s/" TEMP_PREFIX "XXXXXX", folder.text);
    remove_abandoned_temps(folder.text);
    int fd = mkstemp(temp.text);
    if (fd >= 0 && fcntl(fd, F_SETFD, FD_CLOEXEC) == 0 && flock(fd, LOCK_EX | LOCK_NB) == 0 &&
        write_all(fd, text) && fchmod(fd, mode) == 0 && fsync(fd) == 0 &&
        rename(temp.text, path) == 0) {
        sync_folder(folder.text);
        return fd;
    }
    error_from_errno(error);
    if (fd >= 0) {
        unlink(temp.text);
        close(fd);
    }
    return -1;
}

bool file_write(const char *path, Span text, mode_t mode, Error *error)
{
    int fd = file_write_locked(path, text, mode, error);
    return fd >= 0 && close(fd) == 0;
}

bool file_keep_damaged(const char *path, Span text, Error *error)
{
    Path copy = path_of("%s.damaged-%08" PRIx32, path, (uint32_t)hash_text(0, text));
    return file_write(copy.text, text, PRIVATE_MODE, error);
}

static bool rewrite(const char *path, size_t limit, FileEdit *edit, const void *arg, Error *error)
{
    FileData old = {0}, new = {0};
    if (!file_read_optional(path, limit, &old, error))
        return false;
    FILE *out = mem_stream(&new.bytes, &new.length);
    bool ok = edit(file_data_span(old), out, arg, error);
    fclose(out);
    /* People keep settings behind symbolic links; write to where the link leads. */
    Path real;
    ok = ok && file_write(realpath(path, real.text) ? real.text : path, file_data_span(new),
                          PRIVATE_MODE, error);
    free(old.bytes);
    free(new.bytes);
    return ok;
}

/* The holder may be a stopped process, so the wait has a limit. */
static bool lock_soon(int fd)
{
    enum { WAIT = 5000, RETRY_GAP = 2 }; /* milliseconds */
    Millis deadline = clock_now() + WAIT;
    while (flock(fd, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK || clock_now() >= deadline)
            return false;
        poll(NULL, 0, RETRY_GAP);
    }
    return true;
}

int file_lock_folder(const char *path, Error *error)
{
    if (!file_make_parents(path, S_IRWXU, error))
        return -1;
    int folder = open(parent_of(path).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0 && lock_soon(folder))
        return folder;
    error_from_errno(error);
    if (folder >= 0)
        close(folder);
    return -1;
}

/* The lock is on the folder, because the file is about to be replaced. */
bool file_update(const char *path, size_t limit, FileEdit *edit, const void *arg, Error *error)
{
    int lock = file_lock_folder(path, error);
    if (lock < 0)
        return false;
    bool ok = rewrite(path, limit, edit, arg, error);
    close(lock);
    return ok;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

bool folder_list(const char *path, FolderList *list)
{
    list->count = scandir(path, &list->entries, is_visible, alphasort);
    if (list->count >= 0)
        return true;
    *list = (FolderList){0};
    return false;
}

void folder_list_free(FolderList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->entries[i]);
    free(list->entries);
    *list = (FolderList){0};
}

/* Opened for reading and writing, a FIFO neither waits for a peer nor reports that one has gone. */
#define FIFO_FLAGS (O_RDWR | O_NONBLOCK | O_CLOEXEC | O_NOFOLLOW)

int file_open_fifo(const char *path)
{
    unlink(path);
    return mkfifo(path, PRIVATE_MODE) == 0 ? open(path, FIFO_FLAGS) : -1;
}

bool file_wake_fifo(const char *path)
{
    int fd = open(path, FIFO_FLAGS);
    if (fd < 0)
        return false;
    ssize_t written = write(fd, "", 1);
    (void)written; /* a full FIFO is readable already */
    close(fd);
    return true;
}
