/*
 * The players' folders in the shared folder, found in one scan that serves any number of
 * leaderboards.
 *
 * Anyone may create names there, so each player has a folder with a random name, and is known by
 * that folder's owner. In the arcade, where one user owns everything and guests write no files, the
 * folder is named for the guest's ID.
 */
#ifndef STORE_SCORES_PLAYER_FOLDERS_H
#define STORE_SCORES_PLAYER_FOLDERS_H

#include <fcntl.h>
#include <stdatomic.h>

#include "store/account.h"

/* For others' files: never follows a link, and never waits for a FIFO or a device. */
#define OPEN_UNTRUSTED (O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY)

enum { FOLDERS_PER_USER = 4, NAME_FILTER_WORDS = 32 };

typedef struct {
    char name[NAME_MAX + 1];
    uid_t owner;
    bool standard; /* named for its owner, and writable by nobody else */
    bool indexed;
    uint64_t name_filter[NAME_FILTER_WORDS]; /* once indexed, a Bloom filter of its files' names */
} PlayerFolder;

typedef struct {
    PlayerFolder *items;
    int count, capacity;
    bool only_own;
} PlayerFolders;

/*
 * Everyone's folders that hold replays, up to FOLDERS_PER_USER each; none if the account shares no
 * scores. False if the shared folder cannot be read.
 */
bool player_folders_find_all(const Account *account, const atomic_bool *cancelled,
                             PlayerFolders *folders, Error *error);

/* The same, for reading many leaderboards: each folder is listed once, and not probed for each. */
bool player_folders_index_all(const Account *account, const atomic_bool *cancelled,
                              PlayerFolders *folders, Error *error);

/* False only if the folder had no file whose name has this hash_text when it was indexed. */
bool player_folder_may_hold(const PlayerFolder *folder, uint64_t name_hash);

/* As player_folders_find_all, for the player alone. Of the others, only the names are read. */
bool player_folders_find_own(const Account *account, PlayerFolders *folders, Error *error);

/* The one of `own` to write to, which is made and added if need be. */
bool player_folders_make_own(const Account *account, PlayerFolders *own, Path *path, Error *error);

void player_folders_free(PlayerFolders *folders);

#endif
