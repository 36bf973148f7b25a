#include "store/live/journal_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/assets.h"
#include "base/mem.h"
#include "engine/replay.h"

/* A header holds a whole level, of up to 1 MiB. */
enum { HEADER_SIZE_MAX = 2 << 20, SLICE_SIZE = 16 << 10 };

static const JournalRecord end_record = {MOVE_VALUE_MAX, NO_SEAT, {MOVE_WAIT, 0}};

static FileData header_of(const Run *model, Millis start)
{
    FileData header;
    Run fresh;
    run_open_like(
        &fresh, model,
        &(SeedOrigin){.seed = model->seed_origin.seed, .hinted = model->seed_origin.hinted});
    FILE *out = mem_stream(&header.bytes, &header.length);
    fields_write(out, "journal", "%s %" PRId64, build_checksum, start);
    replay_write(&fresh, true, out);
    fputc('\0', out);
    fclose(out);
    run_close(&fresh);
    return header;
}

/* Only Linux can allocate beyond the end of a file; elsewhere the room is just checked. */
static bool reserve_room(int fd, off_t size)
{
#ifdef __linux__
    if (fallocate(fd, FALLOC_FL_KEEP_SIZE, 0, size) == 0)
        return true;
    if (errno != EOPNOTSUPP)
        return false;
#endif
    struct statvfs disk;
    errno = ENOSPC;
    return fstatvfs(fd, &disk) == 0 && (uint64_t)disk.f_bavail * disk.f_frsize >= (uint64_t)size;
}

/* The file gets its name by link(), which fails for all but one of the processes that try. */
Status journal_file_create(const Path *path, const Run *model, Millis start, bool reserve,
                           Error *error)
{
    Path temporary = path_of("%s.XXXXXX", path->text);
    int fd = mkstemp(temporary.text);
    if (fd < 0) {
        error_from_errno(error);
        return STATUS_BAD;
    }
    FileData header = header_of(model, start);
    errno = ENOSPC; /* for a short write */
    bool made = write(fd, header.bytes, header.length) == (ssize_t)header.length &&
                (!reserve || reserve_room(fd, (off_t)header.length + JOURNAL_SIZE_MAX)) &&
                link(temporary.text, path->text) == 0;
    Status status = made ? STATUS_YES : errno == EEXIST ? STATUS_NO : STATUS_BAD;
    if (!made)
        error_from_errno(error);
    unlink(temporary.text);
    close(fd);
    free(header.bytes);
    return status;
}

/* Reads up to the NUL byte. */
static bool read_header(int fd, FileData *header, Error *error)
{
    *header = (FileData){0};
    for (size_t size = BUFSIZ; size <= HEADER_SIZE_MAX; size *= 2) {
        header->bytes = mem_check(realloc(header->bytes, size));
        ssize_t count = pread(fd, header->bytes, size, 0);
        if (count < 0)
            return error_from_errno(error);
        header->length = strnlen(header->bytes, (size_t)count);
        if (header->length < (size_t)count)
            return true;
        if ((size_t)count < size)
            break;
    }
    return error_set(error, 0, "the journal has no header");
}

static Status parse_header(JournalFile *journal, Span header, const Rules *const *games,
                           Error *error)
{
    FieldReader reader = {.rest = header};
    Field field;
    uint64_t start;
    if (fields_next(&reader, &field, error) != FIELDS_MORE || !field_is(&field, "journal") ||
        !span_is(field_word(&field), build_checksum)) {
        error_set(error, 0, "it is played with another version of evenodd");
        return STATUS_NO;
    }
    if (!field_uint64(&field, "the start", &start, error) ||
        replay_read(reader.rest, games, NULL, &journal->reader.run, error) != STATUS_YES)
        return STATUS_BAD;
    journal->start = (Millis)(start % NEVER);
    journal->offset = (off_t)span_length(header) + 1;
    journal->reader.run.keeps_last_move_only = true;
    return STATUS_YES;
}

Status journal_file_read_header(JournalFile *journal, const Rules *const *games, Error *error)
{
    FileData header;
    Status status = read_header(journal->fd, &header, error)
                        ? parse_header(journal, file_data_span(header), games, error)
                        : STATUS_BAD;
    free(header.bytes);
    return status;
}

Status journal_file_open(JournalFile *journal, const Path *path, const Rules *const *games,
                         Error *error)
{
    int fd = open(path->text, JOURNAL_OPEN_FLAGS);
    *journal = (JournalFile){.open = fd >= 0, .fd = fd};
    if (fd < 0) {
        Status status = errno == ENOENT ? STATUS_NO : STATUS_BAD;
        error_from_errno(error);
        return status;
    }
    Status status = journal_file_read_header(journal, games, error);
    if (status != STATUS_YES)
        journal_file_close(journal);
    return status;
}

void journal_file_close(JournalFile *journal)
{
    if (journal->open)
        close(journal->fd);
    run_close(&journal->reader.run);
    *journal = (JournalFile){0};
}

bool journal_file_read(JournalFile *journal)
{
    char bytes[SLICE_SIZE];
    ssize_t count =
        journal->reader.ended ? 0 : pread(journal->fd, bytes, sizeof bytes, journal->offset);
    if (count > 0)
        journal->offset += (off_t)journal_play(&journal->reader, (Span){bytes, bytes + count});
    return count < (ssize_t)sizeof bytes || journal->reader.ended;
}

bool journal_file_append(const JournalFile *journal, const JournalRecord *records, int count)
{
    char bytes[JOURNAL_APPEND_MAX * JOURNAL_RECORD_SIZE];
    for (int i = 0; i < count; i++)
        journal_encode(records[i], bytes + i * JOURNAL_RECORD_SIZE);
    ssize_t size = (ssize_t)count * JOURNAL_RECORD_SIZE;
    return write(journal->fd, bytes, (size_t)size) == size;
}

void journal_file_append_end(const JournalFile *journal)
{
    journal_file_append(journal, &end_record, 1);
}

bool journal_file_has_end_record(int fd)
{
    char end[JOURNAL_RECORD_SIZE], last[JOURNAL_RECORD_SIZE];
    struct stat status;
    journal_encode(end_record, end);
    return fstat(fd, &status) == 0 &&
           pread(fd, last, sizeof last, status.st_size - JOURNAL_RECORD_SIZE) == sizeof last &&
           memcmp(last, end, sizeof end) == 0;
}
