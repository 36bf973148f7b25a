/* The player's identity, and the folders that hold their files. */
#ifndef STORE_ACCOUNT_H
#define STORE_ACCOUNT_H

#include "base/clock.h"
#include "engine/seed_origin.h"
#include "store/file.h"

enum { PLAYER_NAME_SIZE = 65 };

typedef struct {
    char id[PLAYER_ID_SIZE];     /* what ranked seeds derive from */
    char name[PLAYER_NAME_SIZE]; /* what others see */
    Path data, config;           /* folders; empty when the environment gives none */
    Path scores;                 /* the folder shared with other players, or empty */
    Path verify_cache;           /* the folder that caches which entries are valid */
    Path live;                   /* the folder in which windows meet */
    Path rounds;                 /* the folder of the replays of arena rounds */
    bool guest;                  /* in the arcade: may not name files, run programs or suspend */
    Millis idle_limit;           /* 0 for none */
} Account;

/* The Unix user who runs the program. */
void account_of_user(Account *account);

static inline bool account_shares_scores(const Account *account)
{
    return account->scores.text[0] != '\0';
}

/* A file under a folder of the account's; empty if the folder is. */
Path account_path(const Path *folder, const char *format, ...) PRINTF_LIKE(2, 3);

/* Where the player's finished runs of one category are kept. */
Path account_replays_folder(const Account *account, const char *game, const char *category);

/* A user's login name, or "uid" and the number for one who has none. */
void account_user_name(uid_t uid, char out[PLAYER_NAME_SIZE]);

typedef enum { NAME_OF_USER, NAME_OF_OTHER_USER, NAME_UNUSED } NameOwner;

/*
 * Who owns `name` now, relative to the user `uid`, whose name is `current`. A failed look-up gives
 * NAME_UNUSED, as does the name that a user had before a rename.
 */
NameOwner account_name_owner(uid_t uid, const char *current, const char *name);

#endif
