/* Reads files with a size limit, and replaces them atomically (write, fsync, rename). */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include <dirent.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/error.h"
#include "base/text.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

/* Of a file that only its owner may read or write. */
enum { PRIVATE_MODE = S_IRUSR | S_IWUSR };

/* A file's bytes, with a terminator after them. The caller frees `bytes`. */
typedef struct {
    char *bytes;
    size_t length;
} FileData;

typedef struct {
    char text[PATH_MAX];
} Path;

/* A file, and what is wrong with it. */
typedef struct {
    bool failed;
    Path path;
    Error error;
} FileError;

/* The names in a folder, sorted, without those that start with a dot. */
typedef struct {
    struct dirent **entries;
    int count;
} FolderList;

/* Writes `old`, changed, to `out`; false leaves the file as it is. */
typedef bool FileEdit(Span old, FILE *out, const void *arg, Error *error);

static inline Span file_data_span(FileData contents)
{
    return (Span){contents.bytes, contents.bytes + contents.length};
}

/* In nanoseconds. Unsigned, since an owner may set one that overflows. */
static inline uint64_t file_time(struct timespec time)
{
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

/* Seconds between now and its last change. A clock that was set back does not keep it young. */
int64_t file_age(const struct stat *status);
void file_remove_if_older(const char *path, int seconds);

/* A path that is too long comes out empty, which no call will accept. */
Path path_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* Sets `failure`, unless it is set already. Returns false, like error_set. */
bool file_error_keep_first(FileError *failure, const char *path, const Error *error);

/* If not, the error names the line on which the limit was passed. */
bool file_data_fits(FileData contents, size_t limit, Error *error);

/* A file that the user named; "-" is standard input. */
bool file_read(const char *path, size_t limit, FileData *out, Error *error);

/* A missing file reads as empty. */
bool file_read_optional(const char *path, size_t limit, FileData *out, Error *error);

/* The same, but a symbolic link is an error. */
bool file_read_no_follow(const char *path, size_t limit, FileData *out, Error *error);

/* The text of the first line with this key, in a small file that is not a symbolic link. */
bool file_read_value(const char *path, const char *key, char *value, size_t size);

bool file_read_fd(int fd, size_t limit, FileData *out, Error *error);

/* Replaces a file whole, and syncs it. Missing folders are made. */
bool file_write(const char *path, Span text, mode_t mode, Error *error);

/* The same, but returns the new file open, with an flock taken before the rename; or -1. */
int file_write_locked(const char *path, Span text, mode_t mode, Error *error);

/* Writes the text of a damaged file to PATH.damaged-HASH, so that the file may be replaced. */
bool file_keep_damaged(const char *path, Span text, Error *error);

/* Reads, edits and writes under a lock, so that concurrent updates are all kept. */
bool file_update(const char *path, size_t limit, FileEdit *edit, const void *arg, Error *error);

/*
 * Locks the folder that holds `path`, and returns the descriptor to close; or -1. The folder must
 * be private, or another user could hold the lock for ever.
 */
int file_lock_folder(const char *path, Error *error);

/* Sets a check that can refuse any later file_write of this process. NULL removes it. */
typedef bool WriteCheck(const char *path, size_t size, const void *arg, Error *error);
void file_set_write_check(WriteCheck *allows, const void *arg);

/* Makes the folders that lead to `path`. */
bool file_make_parents(const char *path, mode_t mode, Error *error);

/* Makes a FIFO in place of any file, and opens it to be readable once it is woken; or -1. */
int file_open_fifo(const char *path);

/* Never waits. False if there is no such FIFO. */
bool file_wake_fifo(const char *path);

/* On failure the list is empty and errno says why. */
bool folder_list(const char *path, FolderList *list);
void folder_list_free(FolderList *list);

#endif
