#include "store/scores/score_file.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "engine/replay.h"
#include "store/arcade/arcade.h"
#include "store/scores/player_folders.h"

enum { HEAD_SIZE = 512, TAIL_SIZE = 64 };

Path score_file_source_path(const Account *account, const Leaderboard *leaderboard,
                            const char *source)
{
    if (account_shares_scores(account))
        return account_path(&account->scores, "%s", source);
    Path folder =
        account_replays_folder(account, leaderboard->game->rules->name, leaderboard->category.id);
    return account_path(&folder, "%s", source);
}

/* Passes on `fd` if `ok`. Otherwise closes it, and fails as if there were no such file. */
static int keep_if(bool ok, int fd)
{
    if (ok)
        return fd;
    close(fd);
    errno = ENOENT;
    return -1;
}

/* The owner of a player's folder must own the file too: anyone can make a hard link. */
static int open_in_folder(const char *path, const char *name)
{
    int folder = open(path, OPEN_UNTRUSTED | O_DIRECTORY);
    if (folder < 0)
        return -1;
    struct stat status, folder_status;
    int fd = openat(folder, name, OPEN_UNTRUSTED);
    if (fd >= 0)
        fd = keep_if(fstat(folder, &folder_status) == 0 && fstat(fd, &status) == 0 &&
                         status.st_uid == folder_status.st_uid &&
                         !(status.st_mode & (S_IWGRP | S_IWOTH)),
                     fd);
    close(folder);
    return fd;
}

/* An owner can set every time of a file but the time of its last change. */
static uint64_t fingerprint_of(const struct stat *status)
{
    uint64_t parts[] = {status->st_ino, status->st_uid, (uint64_t)status->st_size,
                        file_time(status->st_ctim)};
    uint64_t fingerprint = 0;
    for (int i = 0; i < COUNT(parts); i++)
        fingerprint = hash_add(fingerprint, parts[i]);
    return fingerprint;
}

static bool is_guests_own(const Leaderboard *leaderboard, const ScoreRow *row)
{
    return leaderboard_is_of_rounds(leaderboard)
               ? row->round_entry.player == row->player
               : strcmp(arcade_guest_key(row->info.player).text, row->source) == 0;
}

/* Names the row's player, and says whether the seed may be theirs. Never cached: names change. */
static bool identify(const Account *account, const Leaderboard *leaderboard, ScoreRow *row)
{
    if (!account_shares_scores(account)) {
        memcpy(row->name, account->name, sizeof row->name);
        row->mine = true;
        return true;
    }
    if (account->guest) {
        row->player = hash_text(0, span_of(row->source));
        row->mine = strcmp(row->source, arcade_guest_key(account->id).text) == 0;
        return (arcade_guest_name(&account->scores, row->source, row->name) || row->mine) &&
               is_guests_own(leaderboard, row);
    }
    row->player = hash_add(0, row->owner);
    row->mine = row->owner == geteuid();
    account_user_name(row->owner, row->name);
    NameOwner owner = account_name_owner(row->owner, row->name, row->info.player);
    row->former_name = owner == NAME_UNUSED;
    return owner != NAME_OF_OTHER_USER;
}

static Span read_at(int fd, char *bytes, size_t size, off_t offset)
{
    ssize_t count = pread(fd, bytes, size, offset < 0 ? 0 : offset);
    return (Span){bytes, bytes + (count < 0 ? 0 : count)};
}

static bool read_seed_origin(Span head, ReplayInfo *info)
{
    Field field;
    Error error;
    return replay_find_kind_and_day(head, &info->kind, &info->day) &&
           info->kind != SEED_LATE_DAILY && fields_find(head, "player", &field) &&
           field_text(&field, info->player, sizeof info->player, &error) &&
           fields_find(head, "attempt", &field) &&
           field_int(&field, "the attempt", 1, ATTEMPTS_MAX, &info->attempt, &error);
}

/* Reads only the two ends of an open replay of `size` bytes. False unless it is ranked or daily. */
static bool replay_info_read(int fd, off_t size, const Rules *rules, ReplayInfo *info)
{
    char head_bytes[HEAD_SIZE], tail_bytes[TAIL_SIZE];
    Span head = read_at(fd, head_bytes, HEAD_SIZE, 0);
    Span tail = read_at(fd, tail_bytes, TAIL_SIZE, size - TAIL_SIZE);
    Field field;
    Error error;
    int version;
    return fields_find(head, "format", &field) && field_version(&field, REPLAY_FORMAT, &error) &&
           fields_find(head, "rules", &field) &&
           field_int(&field, "the version", 1, rules->version, &version, &error) &&
           field_end(&field, &error) && read_seed_origin(head, info) &&
           fields_find(tail, "score", &field) &&
           field_int(&field, "the score", 0, INT_MAX, &info->score, &error);
}

/* The row's fingerprint also covers the replay that the entry cites. */
static bool read_round_entry(const Account *account, int fd, ScoreRow *row)
{
    char bytes[HEAD_SIZE];
    RoundEntry *entry = &row->round_entry;
    struct stat replay;
    if (!account->guest || !round_entry_parse(read_at(fd, bytes, HEAD_SIZE, 0), entry) ||
        stat(round_replay_path(account, entry->round).text, &replay) != 0)
        return false;
    row->info = (ReplayInfo){entry->score, entry->round.day};
    row->fingerprint = hash_add(row->fingerprint, fingerprint_of(&replay));
    return true;
}

static bool read_info(const Account *account, const Leaderboard *leaderboard, int fd,
                      const struct stat *status, ScoreRow *row)
{
    row->owner = status->st_uid;
    row->changed = file_time(status->st_ctim);
    row->fingerprint = fingerprint_of(status);
    return S_ISREG(status->st_mode) && status->st_size <= REPLAY_SIZE_MAX &&
           (leaderboard_is_of_rounds(leaderboard)
                ? read_round_entry(account, fd, row)
                : replay_info_read(fd, status->st_size, leaderboard->game->rules, &row->info)) &&
           (row->info.kind == SEED_DAILY) == (leaderboard->scope == SCOPE_DAILY) &&
           leaderboard_covers(leaderboard, row->info.day) && identify(account, leaderboard, row);
}

Path score_file_name(const Leaderboard *leaderboard, bool with_weekday)
{
    const char *ending = leaderboard_is_of_rounds(leaderboard) ? ROUND_ENTRY_ENDING : ".replay";
    return leaderboard_file_name(leaderboard, with_weekday, ending);
}

int score_file_open(const Account *account, const Leaderboard *leaderboard, ScoreRow *row,
                    struct stat *status)
{
    Path path = score_file_source_path(account, leaderboard, row->source);
    int fd = account_shares_scores(account)
                 ? open_in_folder(path.text, score_file_name(leaderboard, row->has_weekday).text)
                 : open(path.text, OPEN_UNTRUSTED);
    if (fd < 0)
        return -1;
    return keep_if(fstat(fd, status) == 0 && read_info(account, leaderboard, fd, status, row), fd);
}
