#include "store/scores/scores.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/mem.h"
#include "engine/replay.h"
#include "store/arcade/arcade.h"
#include "store/scores/leaderboard.h"
#include "store/scores/verify_budget.h"
#include "store/scores/verify_cache.h"

enum { HEAD_SIZE = 512, TAIL_SIZE = 64 };

static Path path_of_source(const Account *account, const Leaderboard *leaderboard,
                           const char *source)
{
    if (account_shares_scores(account))
        return account_path(&account->scores, "%s", source);
    return account_path(&account->data, "replays/%s/%s/%s", leaderboard->game->rules->name,
                        leaderboard->category.id, source);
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
                        (uint64_t)status->st_ctim.tv_sec, (uint64_t)status->st_ctim.tv_nsec};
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
    int kind;
    if (!fields_find(head, "run", &field) ||
        !field_choice(&field, seed_kind_names, SEED_KINDS, &kind, &error) ||
        kind == SEED_LATE_DAILY)
        return false;
    info->kind = (SeedKind)kind;
    return fields_find(head, "player", &field) &&
           field_text(&field, info->player, sizeof info->player, &error) &&
           fields_find(head, "date", &field) && date_read(&field, &info->day, &error) &&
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
    row->changed = status->st_ctim;
    row->fingerprint = fingerprint_of(status);
    return S_ISREG(status->st_mode) && status->st_size <= REPLAY_SIZE_MAX &&
           (leaderboard_is_of_rounds(leaderboard)
                ? read_round_entry(account, fd, row)
                : replay_info_read(fd, status->st_size, leaderboard->game->rules, &row->info)) &&
           (row->info.kind == SEED_DAILY) == (leaderboard->scope == SCOPE_DAILY) &&
           leaderboard_covers(leaderboard, row->info.day) && identify(account, leaderboard, row);
}

static Path entry_name(const Leaderboard *leaderboard, bool with_weekday)
{
    const char *ending = leaderboard_is_of_rounds(leaderboard) ? ROUND_ENTRY_ENDING : ".replay";
    return leaderboard_file_name(leaderboard, with_weekday, ending);
}

/* Fills in the row from its file as that is now. -1, with errno, if it does not belong here. */
static int open_row(const Account *account, const Leaderboard *leaderboard, ScoreRow *row,
                    struct stat *status)
{
    Path path = path_of_source(account, leaderboard, row->source);
    int fd = account_shares_scores(account)
                 ? open_in_folder(path.text, entry_name(leaderboard, row->has_weekday).text)
                 : open(path.text, OPEN_UNTRUSTED);
    if (fd < 0)
        return -1;
    return keep_if(fstat(fd, status) == 0 && read_info(account, leaderboard, fd, status, row), fd);
}

static void list_file(const Account *account, const Leaderboard *leaderboard, const char *source,
                      bool has_weekday, ScoreRows *scores)
{
    ScoreRow row = {.has_weekday = has_weekday};
    struct stat status;
    snprintf(row.source, sizeof row.source, "%s", source);
    int fd = open_row(account, leaderboard, &row, &status);
    if (fd < 0) {
        if (errno == EMFILE || errno == ENFILE || errno == ENOMEM || errno == EIO ||
            errno == ESTALE)
            scores->read_errno = errno;
        return;
    }
    close(fd);
    row.key = hash_add(hash_text(0, span_of(source)), has_weekday);
    scores->rows = mem_grow(scores->rows, scores->count, &scores->capacity, sizeof row);
    scores->rows[scores->count++] = row;
}

static void list_history(const Account *account, const Leaderboard *leaderboard,
                         const atomic_bool *cancelled, ScoreRows *scores)
{
    FolderList files;
    folder_list(path_of_source(account, leaderboard, "").text, &files);
    for (int i = 0; i < files.count && !*cancelled; i++)
        list_file(account, leaderboard, files.entries[i]->d_name, false, scores);
    folder_list_free(&files);
}

static void list_entries(const Account *account, const PlayerFolders *folders,
                         const Leaderboard *leaderboard, const atomic_bool *cancelled,
                         ScoreRows *scores)
{
    scores->only_own = folders->only_own;
    for (int weekday = 0; weekday <= (leaderboard->scope == SCOPE_DAILY); weekday++) {
        uint64_t name = hash_text(0, span_of(entry_name(leaderboard, weekday).text));
        for (int i = 0; i < folders->count && !*cancelled; i++)
            if (player_folder_may_hold(&folders->items[i], name))
                list_file(account, leaderboard, folders->items[i].name, weekday, scores);
    }
}

void scores_list_in(const Account *account, const PlayerFolders *folders,
                    const Leaderboard *leaderboard, const atomic_bool *cancelled, ScoreRows *scores)
{
    *scores = (ScoreRows){0};
    if (account_shares_scores(account))
        list_entries(account, folders, leaderboard, cancelled, scores);
    else
        list_history(account, leaderboard, cancelled, scores);
    verify_cache_load(account, leaderboard, scores);
}

bool scores_list(const Account *account, const Leaderboard *leaderboard,
                 const atomic_bool *cancelled, ScoreRows *scores, Error *error)
{
    PlayerFolders folders;
    bool found = player_folders_find_all(account, cancelled, &folders, error);
    scores_list_in(account, &folders, leaderboard, cancelled, scores);
    player_folders_free(&folders);
    return found;
}

static Validity validity_of(Status status)
{
    if (status == STATUS_GAVE_UP)
        return ROW_UNCHECKED;
    return status == STATUS_YES ? ROW_VALID : ROW_INVALID;
}

static Validity play_replay(const Leaderboard *leaderboard, Span text, const ReplayInfo *info,
                            const atomic_bool *cancelled, Run *run)
{
    Run played;
    Error error;
    Status status =
        replay_read(text, (const Rules *[]){leaderboard->game->rules, NULL},
                    &(ReplayCheck){leaderboard->category.id, cancelled}, &played, &error);
    if (status != STATUS_YES)
        return validity_of(status);
    Result result = run_result(&played);
    const SeedOrigin *origin = &played.seed_origin;
    ReplayInfo actual = {result.status.score, origin->day, origin->attempt, origin->kind};
    memcpy(actual.player, origin->player, sizeof actual.player);
    bool valid = actual.score == info->score && replay_info_same_seed(&actual, info) &&
                 leaderboard_accepts(leaderboard->scope, origin, &result);
    if (run && valid)
        *run = played;
    else
        run_close(&played);
    return valid ? ROW_VALID : ROW_INVALID;
}

/* With `budgeted`, reading costs a unit a byte, on top of the moves that are played. */
static Validity verify_text(const Account *account, const Leaderboard *leaderboard, Span text,
                            const atomic_bool *cancelled, ScoreRow *row, Run *run, bool budgeted)
{
    uint64_t digest = hash_text(0, text);
    bool known_invalid = digest == row->invalid_digest;
    int moves_cost = known_invalid || !account_shares_scores(account)
                         ? 0
                         : verify_budget_cost(text, leaderboard->game->rules);
    bool playable = !known_invalid && moves_cost <= COST_MAX;
    int cost = (int)span_length(text) + (playable ? moves_cost : 0);
    if (playable && budgeted && !verify_budget_covers(account, row->player, cost))
        return ROW_DEFERRED;
    Validity validity =
        playable ? play_replay(leaderboard, text, &row->info, cancelled, run) : ROW_INVALID;
    if (validity != ROW_UNCHECKED && budgeted)
        verify_budget_spend(account, row->player, cost);
    row->invalid_digest = validity == ROW_INVALID ? digest : 0;
    return validity;
}

static void verify_round(const Account *account, const Leaderboard *leaderboard,
                         const atomic_bool *cancelled, ScoreRow *row, Run *run)
{
    FileData replay;
    Error error;
    if (!file_read_optional(round_replay_path(account, row->round_entry.round).text,
                            REPLAY_SIZE_MAX, &replay, &error))
        return;
    row->validity = validity_of(
        round_entry_verify(&row->round_entry, file_data_span(replay), leaderboard->game->rules,
                           &(ReplayCheck){leaderboard->category.id, cancelled}, run));
    row->invalid_digest = row->validity == ROW_INVALID ? hash_text(0, file_data_span(replay)) : 0;
    free(replay.bytes);
}

static void verify_row(const Account *account, const Leaderboard *leaderboard,
                       const atomic_bool *cancelled, ScoreRow *row, Run *run, bool budgeted)
{
    struct stat status;
    FileData contents;
    Error error;
    row->validity = ROW_SKIPPED;
    int fd = open_row(account, leaderboard, row, &status);
    if (fd < 0)
        return;
    if (leaderboard_is_of_rounds(leaderboard)) {
        verify_round(account, leaderboard, cancelled, row, run);
    } else if (budgeted && !verify_budget_covers(account, row->player, (int)status.st_size)) {
        row->validity = ROW_DEFERRED;
    } else if (file_read_fd(fd, REPLAY_SIZE_MAX, &contents, &error)) {
        row->validity = verify_text(account, leaderboard, file_data_span(contents), cancelled, row,
                                    run, budgeted);
        free(contents.bytes);
    }
    close(fd);
}

void scores_verify(const Account *account, const Leaderboard *leaderboard,
                   const atomic_bool *cancelled, ScoreRow *row, Run *run)
{
    verify_row(account, leaderboard, cancelled, row, run, false);
}

/*
 * Only the puzzles have so many leaderboards that the limit on one entry is not enough. A guest
 * cannot write a file, and so needs no budget.
 */
static void verify_within_budget(const Account *account, const Leaderboard *leaderboard,
                                 const atomic_bool *cancelled, ScoreRow *row)
{
    verify_row(account, leaderboard, cancelled, row, NULL,
               leaderboard->game->rules->puzzle && leaderboard->scope != SCOPE_DAILY &&
                   !account->guest && !row->mine);
}

int scores_verify_best(const Account *account, const Leaderboard *leaderboard,
                       const atomic_bool *cancelled, ScoreRows *scores, int limit)
{
    bool cache_outdated = false;
    int valid_count = 0;
    score_rows_sort(scores, leaderboard->game->rules);
    for (int i = 0; i < scores->count && valid_count < limit && !*cancelled; i++) {
        ScoreRow *row = &scores->rows[i];
        if (row->validity == ROW_UNCHECKED) {
            verify_within_budget(account, leaderboard, cancelled, row);
            cache_outdated |= score_row_is_checked(row);
        }
        valid_count += row->validity == ROW_VALID;
    }
    if (cache_outdated)
        verify_cache_store(account, leaderboard, scores);
    return score_rows_sort(scores, leaderboard->game->rules);
}

int scores_list_to_own(const Account *account, const PlayerFolders *folders,
                       const Leaderboard *leaderboard, const atomic_bool *cancelled,
                       ScoreRows *scores, int *count)
{
    scores_list_in(account, folders, leaderboard, cancelled, scores);
    *count = score_rows_sort(scores, leaderboard->game->rules);
    int own = score_rows_find_own(scores, *count);
    bool cache_outdated = false;
    for (int i = 0; i < *count && i <= imax(own, 0) && !*cancelled; i++) {
        ScoreRow *row = &scores->rows[i];
        if (row->validity == ROW_VALID)
            continue;
        uint64_t listed = row->fingerprint;
        verify_within_budget(account, leaderboard, cancelled, row);
        cache_outdated |= score_row_is_checked(row);
        if (row->validity != ROW_VALID || row->fingerprint != listed) {
            *count = score_rows_sort(scores, leaderboard->game->rules);
            own = score_rows_find_own(scores, *count);
            i = -1;
        }
    }
    if (cache_outdated)
        verify_cache_store(account, leaderboard, scores);
    return own;
}

bool scores_verify_lazily(const Account *account, const Leaderboard *leaderboard)
{
    return !account_shares_scores(account) && !leaderboard->game->rules->puzzle;
}
