#include "store/attempt_log.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/num.h"

enum { LOG_SIZE_MAX = 1 << 20, LINE_SIZE = 64 };

static const char *const keys[] = {
    [LOG_RANKED_SEED] = "dealt", [LOG_DAILY_TRY] = "try", [LOG_DAILY_HINT] = "hint"};

static Path log_path(const Account *account, int day)
{
    char date[DATE_SIZE];
    date_format(date, day);
    return account_path(&account->data, "attempts/%s", date);
}

/* Counts the lines equal to `line` in the first `size` bytes. */
static int count_lines(const Path *path, LogLine line, size_t size)
{
    FileData contents;
    Error error;
    Field field;
    int count = 0;
    if (!file_read_optional(path->text, LOG_SIZE_MAX, &contents, &error))
        return 0;
    contents.length = contents.length < size ? contents.length : size;
    FieldReader reader = {.rest = file_data_span(contents)};
    while (fields_find_next(&reader, keys[line.key], &field))
        if (span_is(field.value, line.value))
            count++;
    free(contents.bytes);
    return count;
}

int attempt_log_count(const AttemptLog *log, LogLine line)
{
    Path path = log_path(log->account, line.day);
    int count = count_lines(&path, line, LOG_SIZE_MAX);
    for (const LogLine *kept = log->unwritten; kept < log->unwritten + log->unwritten_count; kept++)
        if (kept->day == line.day && kept->key == line.key && strcmp(kept->value, line.value) == 0)
            count++;
    return count;
}

/* Yesterday's log stays, for a daily that is finished after midnight. */
static void remove_old_logs(const Account *account)
{
    Path folder = account_path(&account->data, "attempts");
    FolderList logs;
    Error error;
    folder_list(folder.text, &logs);
    for (int i = 0, day; i < logs.count; i++) {
        const char *name = logs.entries[i]->d_name;
        if (date_read(&(Field){.value = span_of(name)}, &day, &error) && day < clock_today() - 1)
            unlink(account_path(&folder, "%s", name).text);
    }
    folder_list_free(&logs);
}

/* A full disk or a crash can cut the last line short, and the next must not be joined to it. */
static bool end_last_line(int fd)
{
    char last;
    return pread(fd, &last, 1, lseek(fd, 0, SEEK_END) - 1) != 1 || last == '\n' ||
           write(fd, "\n", 1) == 1;
}

/* Appends the line `times` times. Returns the number of the last, or 0 on failure. */
static int append(const Path *path, LogLine line, int times, Error *error)
{
    char text[LINE_SIZE];
    int length = snprintf(text, sizeof text, "%s: %s\n", keys[line.key], line.value), number = 0;
    if (!file_make_parents(path->text, S_IRWXU, error))
        return 0;
    int fd = open(path->text, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC | O_NONBLOCK, PRIVATE_MODE);
    bool ready = fd >= 0 && end_last_line(fd);
    while (ready && times > 0 && write(fd, text, (size_t)length) == length)
        times--;
    if (times == 0)
        number = count_lines(path, line, (size_t)lseek(fd, 0, SEEK_CUR));
    else
        error_from_errno(error);
    if (fd >= 0)
        close(fd);
    return number;
}

bool attempt_log_flush(AttemptLog *log, FileError *failure)
{
    for (Error error; log->unwritten_count > 0; log->unwritten_count--) {
        LogLine line = log->unwritten[log->unwritten_count - 1];
        Path path = log_path(log->account, line.day);
        if (!append(&path, line, 1, &error))
            return file_error_keep_first(failure, path.text, &error);
    }
    return true;
}

int attempt_log_add(AttemptLog *log, LogLine line, int minimum)
{
    Path path = log_path(log->account, line.day);
    FileError failure = {0};
    remove_old_logs(log->account);
    attempt_log_flush(log, &failure);
    /* A log with fewer lines is padded to `minimum`, so that other windows count from there. */
    int count = attempt_log_count(log, line);
    int number = append(&path, line, imax(minimum - count, 1), &failure.error);
    if (!number && line.key != LOG_RANKED_SEED && log->unwritten_count < LOG_UNWRITTEN_MAX)
        log->unwritten[log->unwritten_count++] = line;
    return imax(number, imax(minimum, count + 1));
}
