#include "store/live/round_archive.h"

#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "store/live/round.h"
#include "store/scores/round_submit.h"

/* Milliseconds. */
enum { COLLECT_GAP = 100, RETRY_GAP = 15000, CLOSING_TIME = 1000, CLOSING_POLL = 1 };

typedef struct {
    const Account *account;
    const Game *arena;
    const atomic_bool *cancelled;
    PresenceList windows; /* this process's own is among them */
    bool listed;
} Archive;

static const PresenceList *windows_of(Archive *archive)
{
    if (!archive->listed)
        presence_refresh(&archive->windows);
    archive->listed = true;
    return &archive->windows;
}

/* Only a guess, which saves playing the journals of rounds that are under way. */
static bool seems_in_play(Archive *archive, const Path *path, int fd, const struct stat *status)
{
    if (journal_file_has_end_record(fd) || file_age(status) > JOURNAL_GAP_MAX / 1000)
        return false;
    const PresenceList *windows = windows_of(archive);
    for (int i = 0; i < windows->count; i++) {
        const Presence *window = &windows->others[i];
        if (window->round && window->same_build &&
            strcmp(round_journal_path(&windows->folder, window->round).text, path->text) == 0)
            return true;
    }
    return false;
}

static bool other_build_is_running(Archive *archive)
{
    const PresenceList *windows = windows_of(archive);
    for (int i = 0; i < windows->count; i++)
        if (!windows->others[i].same_build && windows->others[i].name[0])
            return true;
    return false;
}

static bool read_to_end(const Archive *archive, JournalFile *journal)
{
    while (!*archive->cancelled && !journal_file_read(journal))
        continue;
    return !*archive->cancelled;
}

/* `now` is from before the journal was read. A start after it is from before a reboot. */
static bool is_over(const Archive *archive, const JournalFile *journal, Millis now)
{
    const JournalReader *reader = &journal->reader;
    return reader->ended || round_is_deserted(reader, &archive->windows) || journal->start > now ||
           now - journal->start - reader->run.elapsed > JOURNAL_GAP_MAX;
}

/* Frees the space that was reserved, which a full disk needs for the replay. The date stays. */
static void release_reserved_space(int fd, const struct stat *before)
{
    struct stat status;
    if (fstat(fd, &status) == 0 && ftruncate(fd, status.st_size) == 0)
        futimens(fd, (struct timespec[]){{.tv_nsec = UTIME_OMIT}, before->st_mtim});
}

/* STATUS_NO if the round is still being played. */
static Status store_if_over(const Archive *archive, JournalFile *journal, const struct stat *status)
{
    const Run *run = &journal->reader.run;
    Millis now = clock_now();
    journal->reader.run.keeps_last_move_only = false;
    if (!read_to_end(archive, journal))
        return STATUS_GAVE_UP;
    if (!is_over(archive, journal, now))
        return STATUS_NO;
    if (!journal->reader.ended)
        journal_file_append_end(journal); /* for someone who is just about to join */
    if (!read_to_end(archive, journal))
        return STATUS_GAVE_UP;
    release_reserved_space(journal->fd, status);
    bool stored = run_roster(run)->player_count == 0 ||
                  round_submit(archive->account, archive->arena, run,
                               (int)(status->st_mtime / SECONDS_A_DAY), archive->cancelled);
    return stored ? STATUS_YES : STATUS_BAD;
}

/* STATUS_YES if the file is no longer needed, and STATUS_NO if it is not yet time. */
static Status archive_claimed(Archive *archive, JournalFile *journal, const struct stat *status)
{
    Error error;
    const Rules *const games[] = {archive->arena->rules, NULL};
    Status header = journal_file_read_header(journal, games, &error);
    if (header == STATUS_YES)
        return store_if_over(archive, journal, status);
    bool is_dead = file_age(status) > ROUND_LEFTOVER_AGE &&
                   (header == STATUS_BAD || !other_build_is_running(archive));
    return is_dead ? STATUS_YES : STATUS_NO;
}

/* Only the holder of the lock unlinks a journal, so one that is still linked has its old name. */
static bool claim(int fd, struct stat *status)
{
    return flock(fd, LOCK_EX | LOCK_NB) == 0 && fstat(fd, status) == 0 && status->st_nlink > 0;
}

static bool archive_journal(Archive *archive, const Path *path)
{
    struct stat status;
    int fd = open(path->text, JOURNAL_OPEN_FLAGS);
    JournalFile journal = {.open = fd >= 0, .fd = fd};
    bool claimed = fd >= 0 && fstat(fd, &status) == 0 &&
                   !seems_in_play(archive, path, fd, &status) && claim(fd, &status);
    Status outcome = claimed ? archive_claimed(archive, &journal, &status) : STATUS_NO;
    if (outcome == STATUS_YES)
        unlink(path->text);
    journal_file_close(&journal);
    return outcome == STATUS_YES || outcome == STATUS_NO;
}

bool round_archive_all(const Account *account, const Game *arena, const atomic_bool *cancelled)
{
    Archive archive = {account, arena, cancelled, {account->live, .fd = -1}};
    FolderList files;
    bool stored = true;
    folder_list(account->live.text, &files);
    for (int i = 0; i < files.count && !*cancelled; i++) {
        const char *name = files.entries[i]->d_name;
        if (!text_starts_with(name, ROUND_JOURNAL_PREFIX))
            continue;
        Path path = account_path(&account->live, "%s", name);
        if (text_ends_with(name, ".journal"))
            stored &= archive_journal(&archive, &path);
        else
            file_remove_if_older(path.text, ROUND_LEFTOVER_AGE);
    }
    folder_list_free(&files);
    presence_close(&archive.windows);
    return stored && !*cancelled;
}

static void work(void *arg, const atomic_bool *cancelled)
{
    RoundArchiver *archiver = arg;
    archiver->stored = round_archive_all(archiver->account, archiver->arena, cancelled);
}

/* Outside an arcade an idle window never wakes, so a failure there waits for the next round. */
Millis round_archiver_update(RoundArchiver *archiver, Millis now)
{
    if (job_collect(&archiver->job) && !archiver->stored && archiver->account->guest)
        archiver->due = time_min(archiver->due, now + RETRY_GAP);
    if (!archiver->job.busy && now >= archiver->due) {
        archiver->due = NEVER;
        if (archiver->arena)
            job_start(&archiver->job, work, archiver);
    }
    return archiver->job.busy ? now + COLLECT_GAP : archiver->due;
}

void round_archiver_close(RoundArchiver *archiver)
{
    Millis now = clock_now(), deadline = now + CLOSING_TIME;
    archiver->due = now;
    for (; now < deadline; now = clock_now()) {
        round_archiver_update(archiver, now);
        if (!archiver->job.busy)
            break;
        poll(NULL, 0, CLOSING_POLL);
    }
    job_cancel(&archiver->job);
}
