#include "store/scores.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/mem.h"
#include "engine/replay.h"
#include "store/arcade.h"
#include "store/verdicts.h"

/* Never follows a link, and never waits for a FIFO or a device. */
#define WARILY (O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY)

static bool is_shared(const Account *account)
{
    return account->scores.text[0] != '\0';
}

static Path root_of(const Account *account, const Contest *contest)
{
    if (is_shared(account))
        return account->scores;
    return account_path(&account->data, "replays/%s/%s", contest->game->rules->name,
                        contest->board.id);
}

/* The owner of a player's folder must own the file too: a hard link proves nothing. */
static int open_in_folder(int root, const char *source, const char *name, struct stat *status)
{
    int folder = openat(root, source, WARILY | O_DIRECTORY);
    if (folder < 0)
        return -1;
    struct stat folder_status;
    int fd = openat(folder, name, WARILY);
    bool ok = fd >= 0 && fstat(folder, &folder_status) == 0 && fstat(fd, status) == 0 &&
              status->st_uid == folder_status.st_uid && !(status->st_mode & (S_IWGRP | S_IWOTH));
    close(folder);
    if (!ok && fd >= 0)
        close(fd);
    return ok ? fd : -1;
}

static int open_source(const Account *account, const Contest *contest, int root, const char *source,
                       struct stat *status)
{
    Path name = entry_name(contest->game->rules, contest->board.id, contest->scope);
    int fd = is_shared(account) ? open_in_folder(root, source, name.text, status)
                                : openat(root, source, WARILY);
    if (fd < 0 ||
        (fstat(fd, status) == 0 && S_ISREG(status->st_mode) && status->st_size <= REPLAY_SIZE_MAX))
        return fd;
    close(fd);
    return -1;
}

/* An owner can set every time of a file but the time of its last change. */
static uint64_t stamp_of(const struct stat *status, const char *source)
{
    uint64_t parts[] = {status->st_ino, status->st_uid, (uint64_t)status->st_size,
                        (uint64_t)status->st_ctim.tv_sec, (uint64_t)status->st_ctim.tv_nsec};
    uint64_t stamp = hash_text(0, span_of(source));
    for (int i = 0; i < COUNT(parts); i++)
        stamp = hash_add(stamp, parts[i]);
    return stamp;
}

static void list_source(const Account *account, const Contest *contest, int root,
                        const char *source, Scores *scores)
{
    struct stat status;
    int fd = open_source(account, contest, root, source, &status);
    if (fd < 0)
        return;
    ScoreRow row = {.owner = status.st_uid, .stamp = stamp_of(&status, source)};
    Error error;
    if (entry_claim(fd, status.st_size, contest->game->rules, &row.claim, &error) &&
        contest_covers(contest, row.claim.day)) {
        snprintf(row.source, sizeof row.source, "%s", source);
        row.mine = account->guest ? strcmp(source, guest_key(account->id).text) == 0
                                  : !is_shared(account) || row.owner == geteuid();
        scores->rows = mem_grow(scores->rows, scores->count, &scores->capacity, sizeof row);
        scores->rows[scores->count++] = row;
    }
    close(fd);
}

/* However many folders a user makes, they get one row, and so can keep a reader busy only once. */
static void keep_one_row_each(Scores *scores, const Rules *rules)
{
    if (scores->count == 0)
        return;
    const ScoreRow *new = &scores->rows[scores->count - 1];
    for (ScoreRow *old = scores->rows; old < new; old++) {
        if (old->owner != new->owner)
            continue;
        if (score_beats(rules, new->claim.score, old->claim.score))
            *old = *new;
        scores->count--;
        return;
    }
}

bool scores_list(const Account *account, const Contest *contest, const atomic_bool *cancelled,
                 Scores *scores, Error *error)
{
    *scores = (Scores){0};
    DIR *root = opendir(root_of(account, contest).text);
    if (!root)
        return !is_shared(account) || error_from_errno(error);
    for (const struct dirent *entry; !*cancelled && (entry = readdir(root));) {
        int before = scores->count;
        if (entry->d_name[0] != '.')
            list_source(account, contest, dirfd(root), entry->d_name, scores);
        if (scores->count > before && is_shared(account) && !account->guest)
            keep_one_row_each(scores, contest->game->rules);
    }
    closedir(root);
    verdicts_recall(account, contest, scores);
    return true;
}

void scores_free(Scores *scores)
{
    free(scores->rows);
    *scores = (Scores){0};
}

/* Names the row's player, and says whether the ticket was theirs. */
static bool identify(const Account *account, const Ticket *ticket, ScoreRow *row)
{
    if (!is_shared(account)) {
        text_clean(row->name, sizeof row->name, span_of(ticket->player));
        return true;
    }
    if (account->guest)
        return guest_name(&account->scores, row->source, row->name) &&
               strcmp(guest_key(ticket->player).text, row->source) == 0;
    user_name(row->owner, row->name);
    return strcmp(row->name, ticket->player) == 0;
}

static bool read_row(const Account *account, const Contest *contest, ScoreRow *row, Contents *out)
{
    struct stat status;
    Error error;
    int root = open(root_of(account, contest).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (root < 0)
        return false;
    int fd = open_source(account, contest, root, row->source, &status);
    close(root);
    if (fd < 0)
        return false;
    bool ok = status.st_uid == row->owner && file_read_open(fd, REPLAY_SIZE_MAX, out, &error);
    row->stamp = stamp_of(&status, row->source);
    close(fd);
    return ok;
}

void scores_prove(const Account *account, const Contest *contest, const atomic_bool *cancelled,
                  ScoreRow *row, Run *run)
{
    Contents contents;
    Run played;
    Error error;
    Status status = STATUS_BAD;
    if (read_row(account, contest, row, &contents)) {
        status = replay_read(contents_span(contents), (const Game *[]){contest->game, NULL},
                             &(ReplayGuard){contest->board.id, cancelled}, &played, &error);
        free(contents.bytes);
    } else {
        row->stamp = 0; /* the fault may be ours and may pass, so it must not be remembered */
    }
    row->proof = status == STATUS_GAVE_UP ? PROOF_NONE : PROOF_FALSE;
    if (status != STATUS_YES)
        return;

    Result result = run_result(&played);
    row->claim = (Claim){result.standing.score, played.ticket.day};
    if (identify(account, &played.ticket, row) && contest_covers(contest, played.ticket.day) &&
        contest_admits(contest->scope, &played.ticket, &result))
        row->proof = PROOF_SOUND;
    if (run && row->proof == PROOF_SOUND)
        *run = played;
    else
        run_close(&played);
}

static int compare_rows(const ScoreRow *a, const ScoreRow *b, int direction)
{
    if ((a->proof == PROOF_FALSE) != (b->proof == PROOF_FALSE))
        return a->proof == PROOF_FALSE ? 1 : -1;
    if (a->claim.score != b->claim.score)
        return a->claim.score < b->claim.score ? -direction : direction;
    return a->claim.day != b->claim.day ? a->claim.day - b->claim.day
                                        : strcmp(a->source, b->source);
}

static int lowest_first(const void *a, const void *b)
{
    return compare_rows(a, b, 1);
}

static int highest_first(const void *a, const void *b)
{
    return compare_rows(a, b, -1);
}

int scores_sort(Scores *scores, const Rules *rules)
{
    int standing = scores->count;
    if (standing)
        qsort(scores->rows, (size_t)standing, sizeof *scores->rows,
              rules->puzzle ? lowest_first : highest_first);
    while (standing > 0 && scores->rows[standing - 1].proof == PROOF_FALSE)
        standing--;
    return standing;
}

int scores_rank(const Scores *scores, int index)
{
    while (index > 0 && scores->rows[index - 1].claim.score == scores->rows[index].claim.score)
        index--;
    return index + 1;
}
