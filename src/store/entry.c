#include "store/entry.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/replay.h"
#include "store/arcade.h"

enum { HEAD_SIZE = 512, TAIL_SIZE = 64, FOLDER_MODE = 0755, ENTRY_MODE = 0644 };

Path entry_name(const Rules *rules, const char *board, Scope scope)
{
    return path_of("%s.%d.%s.%s.replay", rules->name, rules->version, board, scope_names[scope]);
}

static Span read_at(int fd, char *bytes, size_t size, off_t offset)
{
    ssize_t count = pread(fd, bytes, size, offset < 0 ? 0 : offset);
    return (Span){bytes, bytes + (count < 0 ? 0 : count)};
}

static bool find(Span text, const char *key, Field *field, Error *error)
{
    return fields_find(text, key, field) || error_set(error, 0, "it has no '%s:' line", key);
}

bool entry_claim(int fd, off_t size, const Rules *rules, Claim *claim, Error *error)
{
    char head_bytes[HEAD_SIZE], tail_bytes[TAIL_SIZE];
    Span head = read_at(fd, head_bytes, HEAD_SIZE, 0);
    Span tail = read_at(fd, tail_bytes, TAIL_SIZE, size - TAIL_SIZE);
    Field field;
    return find(head, "format", &field, error) && field_version(&field, REPLAY_FORMAT, error) &&
           find(head, "rules", &field, error) && field_version(&field, rules->version, error) &&
           find(head, "date", &field, error) && date_read(&field, &claim->day, error) &&
           find(tail, "score", &field, error) &&
           field_int(&field, "the score", 0, INT_MAX, &claim->score, error);
}

static bool is_own_folder(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
           !(status.st_mode & (S_IWGRP | S_IWOTH));
}

static bool find_own_folder(const Account *account, Path *folder)
{
    char start[32];
    int length = snprintf(start, sizeof start, "%lu-", (unsigned long)geteuid());
    DIR *shared = opendir(account->scores.text);
    bool found = false;
    for (const struct dirent *entry; shared && !found && (entry = readdir(shared));) {
        if (strncmp(entry->d_name, start, (size_t)length) != 0)
            continue;
        *folder = account_path(&account->scores, "%s", entry->d_name);
        found = is_own_folder(folder->text);
    }
    if (shared)
        closedir(shared);
    return found;
}

static bool own_folder(const Account *account, Path *folder, Error *error)
{
    if (account->guest) {
        *folder = account_path(&account->scores, "%s", guest_key(account->id).text);
        return true;
    }
    bool found = find_own_folder(account, folder);
    if (!found)
        *folder = account_path(&account->scores, "%lu-XXXXXX", (unsigned long)geteuid());
    /* Every time: a kill just after mkdtemp leaves a folder that others cannot read. */
    if ((found || mkdtemp(folder->text)) && chmod(folder->text, FOLDER_MODE) == 0)
        return true;
    *folder = account->scores;
    return error_from_errno(error);
}

/* False, with the reason, if what is there cannot be read; it is then left alone. */
static bool compare(const char *path, Scope scope, Claim new, const Rules *rules, bool *better,
                    Error *error)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    *better = fd < 0;
    if (fd < 0)
        return errno == ENOENT || error_from_errno(error);
    Claim old;
    bool readable = entry_claim(fd, lseek(fd, 0, SEEK_END), rules, &old, error);
    close(fd);
    if (readable && old.day > clock_today() + 1) /* misdated, and shown on no board */
        *better = true;
    else if (readable && scope != SCOPE_ALL_TIME && new.day != old.day)
        *better = new.day > old.day;
    else if (readable)
        *better = score_beats(rules, new.score, old.score);
    return readable;
}

bool entry_has_folder(const Account *account)
{
    Path folder;
    return find_own_folder(account, &folder);
}

bool entry_is_beaten(const Account *account, const Contest *contest, Claim claim)
{
    const Rules *rules = contest->game->rules;
    Path folder, name = entry_name(rules, contest->board.id, contest->scope);
    Error error;
    bool better;
    return !find_own_folder(account, &folder) ||
           (compare(account_path(&folder, "%s", name.text).text, contest->scope, claim, rules,
                    &better, &error) &&
            better);
}

static bool submit(const Account *account, Scope scope, Claim claim, const Result *result,
                   const char *replay, Path *path, Error *error)
{
    if (!own_folder(account, path, error))
        return false;
    *path = account_path(path, "%s", entry_name(result->rules, result->board.id, scope).text);
    bool better;
    return compare(path->text, scope, claim, result->rules, &better, error) &&
           (!better || file_write(path->text, span_of(replay), ENTRY_MODE, error));
}

void entry_submit(const Account *account, const Ticket *ticket, const Result *result,
                  const char *replay, Trouble *trouble)
{
    if (!account->scores.text[0])
        return;
    /* The lock is on a private folder, since anyone could hold one on a public folder for ever. */
    Error error;
    Path path = account_path(&account->data, "replays/");
    int lock = file_lock_folder(account_path(&path, "any").text, &error);
    bool ok = lock >= 0;
    for (Scope scope = 0; ok && scope < SCOPE_COUNT; scope++)
        if (contest_admits(scope, ticket, result))
            ok = submit(account, scope, (Claim){result->standing.score, ticket->day}, result,
                        replay, &path, &error);
    if (!ok)
        *trouble = (Trouble){true, path, error};
    if (lock >= 0)
        close(lock);
}
