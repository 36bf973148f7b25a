/* Limits the disk space of an arcade guest. */
#ifndef STORE_ARCADE_QUOTA_H
#define STORE_ARCADE_QUOTA_H

#include "store/account.h"

typedef struct {
    const Account *account;
    long bytes;
} Quota;

/*
 * A WriteCheck, whose `arg` is a Quota. The guest's oldest replays and restarted runs are removed
 * to make room for a write; if that is not enough it is refused. Saves, records, levels and
 * leaderboard entries are never removed.
 */
bool quota_allows_write(const char *path, size_t size, const void *quota, Error *error);

#endif
