#include "store/scores/score_changes.h"

#include <string.h>

#include "base/rng.h"
#include "store/scores/player_folders.h"

enum { CHECK_GAP = 2000, JOB_POLL = 10 }; /* milliseconds */

/* A sum, since the order of a folder's names is not fixed. `skipped` may be NULL. */
static uint64_t hash_folder_times(const Path *path, int depth, const char *skipped,
                                  const atomic_bool *cancelled)
{
    DIR *folder = opendir(path->text);
    if (!folder)
        return 0;
    uint64_t sum = 0;
    for (const struct dirent *entry; !*cancelled && (entry = readdir(folder));) {
        const char *name = entry->d_name;
        struct stat status;
        if (name[0] == '.' || (skipped && strcmp(name, skipped) == 0))
            continue;
        if (depth > 1) {
            Path inner = account_path(path, "%s", name);
            sum += hash_folder_times(&inner, depth - 1, NULL, cancelled);
        } else if (fstatat(dirfd(folder), name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
                   S_ISDIR(status.st_mode)) {
            sum += hash_add(hash_add(0, status.st_ino), file_time(status.st_ctim));
        }
    }
    closedir(folder);
    return sum;
}

static void check(void *arg, const atomic_bool *cancelled)
{
    ScoreChanges *changes = arg;
    const Account *account = changes->account;
    PlayerFolders own = {0};
    if (changes->only_others)
        player_folders_find_own(account, &own, &(Error){0});
    Path history = account_path(&account->data, "replays"); /* which holds GAME/CATEGORY/ */
    uint64_t hash =
        account_shares_scores(account)
            ? hash_folder_times(&account->scores, 1, own.count ? own.items->name : NULL, cancelled)
            : hash_folder_times(&history, 2, NULL, cancelled);
    changes->found = hash | 1; /* never the 0 that `known` starts as */
    player_folders_free(&own);
}

bool score_changes_poll(ScoreChanges *changes, Millis now)
{
    if (!changes->job.busy && now >= changes->due)
        job_start(&changes->job, check, changes);
    if (!job_collect(&changes->job))
        return false;
    bool changed = changes->found != changes->known;
    changes->known = changes->found;
    changes->due = now + CHECK_GAP;
    return changed;
}

Millis score_changes_next(const ScoreChanges *changes, Millis now)
{
    return changes->job.busy ? now + JOB_POLL : changes->due;
}
