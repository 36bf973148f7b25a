#include "editor/level_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/mem.h"
#include "games/layers/rules/campaign.h"
#include "games/layers/rules/level_code.h"

#define DELETED ".deleted"

enum { NAME_LENGTH_MAX = 40, NAME_SUFFIX_MAX = 999 };
enum { GUEST_DELETED_MAX = 10 }; /* they count against the quota, and a guest has no shell */

typedef struct {
    const char *text;
    uint64_t *stamp; /* what the file should hold; afterwards, what it does */
    WriteResult *result;
} Replacement;

Path levels_path(const Account *account, const char *name)
{
    return account_path(&account->data, "levels/%s", name);
}

bool levels_hold(const Account *account, const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash && strcmp(levels_path(account, slash + 1).text, path) == 0;
}

static void list_by_ending(const Account *account, const char *ending, FolderList *listing)
{
    folder_list(levels_path(account, "").text, listing);
    int kept = 0;
    for (int i = 0; i < listing->count; i++) {
        if (text_ends_with(listing->entries[i]->d_name, ending))
            listing->entries[kept++] = listing->entries[i];
        else
            free(listing->entries[i]);
    }
    listing->count = kept;
}

void levels_list(const Account *account, FolderList *listing)
{
    list_by_ending(account, ".level", listing);
}

static uint64_t stamp_of(Span text)
{
    return span_length(text) ? hash_text(0, text) | 1 : 0;
}

bool levels_read(LevelFile *file, FileData *out, Error *error)
{
    struct stat status;
    *out = (FileData){0};
    file->stamp = 0;
    if (stat(file->path.text, &status) != 0)
        return errno == ENOENT || error_from_errno(error);
    if (!S_ISREG(status.st_mode))
        return error_set(error, 0, "not a regular file");
    if (!file_read_optional(file->path.text, LEVEL_SIZE_MAX, out, error))
        return false;
    file->stamp = stamp_of(file_data_span(*out));
    return true;
}

/* The line's comment with the spaces before it, which is empty if there is none. */
static Span comment_of(Span line)
{
    Field field;
    bool is_text = fields_find(line, "title", &field) || fields_find(line, "chapter", &field) ||
                   fields_find(line, "note", &field);
    const char *start = is_text ? NULL : memchr(line.at, '#', span_length(line));
    while (start && start > line.at && (start[-1] == ' ' || start[-1] == '\t'))
        start--;
    return (Span){start ? start : line.end, line.end};
}

/* Puts the comment after the first line of `text` that is just `content`. `text` must have room. */
static bool attach_comment(char *text, Span content, Span comment)
{
    for (Span rest = span_of(text); rest.at < rest.end;) {
        Span line = fields_take_line(&rest);
        if (span_length(line) != span_length(content) ||
            memcmp(line.at, content.at, span_length(line)) != 0)
            continue;
        char *end = text + (line.end - text);
        memmove(end + span_length(comment), end, strlen(end) + 1);
        memcpy(end, comment.at, span_length(comment));
        return true;
    }
    return false;
}

/* A comment stays on a line that has not changed. Any other goes to the top, with its old line. */
static void write_with_comments(const char *text, Span old, FILE *out)
{
    char *commented = memcpy(mem_new(strlen(text) + span_length(old) + 1, 1), text, strlen(text));
    while (old.at < old.end) {
        Span line = fields_take_line(&old);
        line.at += strspn(line.at, " \t");
        Span comment = comment_of(line), content = {line.at, comment.at};
        bool alone = span_length(content) == 0;
        if (span_length(comment) && (alone || !attach_comment(commented, content, comment)))
            fprintf(out, "%s%.*s\n", alone ? "" : "# ", (int)span_length(line), line.at);
    }
    fputs(commented, out);
    free(commented);
}

static bool replace(Span old, FILE *out, const void *arg, Error *error)
{
    const Replacement *replacement = arg;
    if (span_length(old) && stamp_of(old) != *replacement->stamp) {
        *replacement->stamp = stamp_of(old);
        *replacement->result = WRITE_CHANGED;
        return error_set(error, 0, "it has changed on disk");
    }
    char *text;
    size_t length;
    FILE *whole = mem_stream(&text, &length);
    write_with_comments(replacement->text, old, whole);
    fclose(whole);
    fputs(text, out);
    *replacement->stamp = stamp_of(span_of(text));
    free(text);
    return true;
}

static mode_t default_mode(void)
{
    mode_t mask = umask(S_IRWXG | S_IRWXO);
    umask(mask);
    return (S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH) & ~mask;
}

WriteResult levels_write(LevelFile *file, const char *text, Error *error)
{
    const char *path = file->path.text;
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && (!S_ISREG(status.st_mode) || access(path, W_OK) != 0)) {
        error_set(error, 0, "it is not a file that may be written");
        return WRITE_FAILED;
    }
    WriteResult result = WRITE_FAILED;
    uint64_t stamp = file->stamp;
    if (file_update(path, LEVEL_SIZE_MAX, replace, &(Replacement){text, &stamp, &result}, error)) {
        chmod(path, exists ? status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO) : default_mode());
        result = WRITE_DONE;
    }
    if (result != WRITE_FAILED)
        file->stamp = stamp;
    return result;
}

/* Lower-case ASCII letters and digits, with one '-' for each run of anything else. */
static void slug_of(const char *title, char out[NAME_LENGTH_MAX + 1])
{
    int length = 0;
    for (bool gap = false; *title && length + gap < NAME_LENGTH_MAX; title++) {
        int letter = ascii_lower(*title);
        bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (plain && gap)
            out[length++] = '-';
        if (plain)
            out[length++] = (char)letter;
        gap = !plain && length > 0;
    }
    snprintf(out + length, NAME_LENGTH_MAX + 1 - length, "%s", length ? "" : "level");
}

/* STEM.level, or else STEM-2.level and so on. */
static bool find_unused_path(const Account *account, const char *stem, Path *path, Error *error)
{
    for (int number = 1; number <= NAME_SUFFIX_MAX; number++) {
        Path name = number > 1 ? path_of("%s-%d.level", stem, number) : path_of("%s.level", stem);
        struct stat status;
        *path = levels_path(account, name.text);
        if (lstat(path->text, &status) != 0)
            return true;
    }
    return error_set(error, 0, "too many levels have this title");
}

bool levels_add(const Account *account, const char *title, const char *text, LevelFile *file,
                Error *error)
{
    char stem[NAME_LENGTH_MAX + 1];
    slug_of(title, stem);
    WriteResult result = WRITE_CHANGED; /* another window took the name first */
    while (result == WRITE_CHANGED) {
        LevelFile fresh = {0};
        if (!find_unused_path(account, stem, &fresh.path, error))
            return false;
        result = levels_write(&fresh, text, error);
        if (result == WRITE_DONE)
            *file = fresh;
    }
    return result == WRITE_DONE;
}

static bool holds_level(const Path *path, const Level *level)
{
    FileData contents;
    Error error;
    if (!levels_read(&(LevelFile){*path}, &contents, &error) || !contents.bytes)
        return false;
    Level *other = level_parse(file_data_span(contents), &error);
    if (other)
        level_hide_solution(other);
    bool same = other && level_hash(other) == level_hash(level);
    free(other);
    free(contents.bytes);
    return same;
}

static bool is_listed(const Account *account, const Level *level)
{
    FolderList listing;
    bool found = campaign_number(level) > 0;
    levels_list(account, &listing);
    for (int i = 0; i < listing.count && !found; i++) {
        Path path = levels_path(account, listing.entries[i]->d_name);
        found = holds_level(&path, level);
    }
    folder_list_free(&listing);
    return found;
}

bool levels_keep(const Account *account, const char *text, Error *error)
{
    LevelFile file;
    Level *level = level_parse(span_of(text), error);
    bool ok = level &&
              (is_listed(account, level) || levels_add(account, level->title, text, &file, error));
    free(level);
    return ok;
}

static void remove_oldest_deleted(const Account *account, int keep)
{
    FolderList listing;
    list_by_ending(account, DELETED, &listing);
    for (int i = 0; i < listing.count - keep; i++)
        unlink(levels_path(account, listing.entries[i]->d_name).text);
    folder_list_free(&listing);
}

/* It stays in its folder, since a confined guest cannot move a file to another. */
bool levels_delete(const Account *account, const char *name, Error *error)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Path deleted = path_of("%012lld%09ld-%.*s" DELETED, (long long)now.tv_sec, now.tv_nsec,
                           (int)(strlen(name) - strlen(".level")), name);
    if (rename(levels_path(account, name).text, levels_path(account, deleted.text).text) != 0)
        return error_from_errno(error);
    if (account->guest)
        remove_oldest_deleted(account, GUEST_DELETED_MAX);
    return true;
}

static bool restore(const Account *account, const char *deleted, Error *error)
{
    const char *dash = strchr(deleted, '-'), *name = dash ? dash + 1 : deleted;
    Path stem = path_of("%.*s", (int)(strlen(name) - strlen(DELETED)), name), path;
    return find_unused_path(account, stem.text, &path, error) &&
           (rename(levels_path(account, deleted).text, path.text) == 0 || error_from_errno(error));
}

bool levels_restore(const Account *account, Error *error)
{
    FolderList listing;
    list_by_ending(account, DELETED, &listing);
    bool ok = listing.count ? restore(account, listing.entries[listing.count - 1]->d_name, error)
                            : error_set(error, 0, "there is no deleted level");
    folder_list_free(&listing);
    return ok;
}
