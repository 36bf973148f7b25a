/*
 * The folder of an SSH arcade, in which one Unix user keeps the data of many guests:
 *
 *     limits          optional, written by the administrator
 *     welcome         likewise
 *     bans            see bans.h
 *     seats           see seats.h
 *     keys/KEY        the guest that a second key is linked to; see key_links.h
 *     guests/KEY/     a guest's saves, records and settings
 *     scores/KEY/     their name, and their leaderboard entries
 *     live/           who is on, and the journals of what they play together
 *     rounds/         the replays of arena rounds
 *     verdicts/       the verify cache, shared by all guests
 */
#ifndef STORE_ARCADE_ARCADE_H
#define STORE_ARCADE_ARCADE_H

#include "store/account.h"
#include "store/arcade/limits.h"

/* In scores/: the address hash of each guest, and of all who registered today. */
#define NEW_NAMES_FILE ".new-names"

enum { GUEST_ID_MAX = 80, GUEST_NAME_MIN = 2, GUEST_NAME_MAX = 16 };

/* The arcade as one process has it open. The descriptors stay usable once it is confined. */
typedef struct {
    Path folder;
    Limits limits;
    int seats_fd, bans_fd;
    int address_hash; /* of where the guest connects from; 0 if that is not known */
} Arcade;

typedef struct {
    char text[3 * GUEST_ID_MAX + 1];
} GuestKey;

/* An ID as a file name: no two give the same, and none is special. */
GuestKey arcade_guest_key(const char *id);

/* The reverse. False if no ID gives this key. */
bool arcade_guest_id(const char *key, char id[GUEST_ID_MAX + 1]);

/* False if that guest has not picked one. */
bool arcade_guest_name(const Path *scores, const char *key, char name[PLAYER_NAME_SIZE]);

/* The name that a round in play may know them by: given up within the hour, and not taken since. */
bool arcade_guest_former_name(const Path *scores, const char *key, char name[PLAYER_NAME_SIZE]);

/* Finds the guest who has this name, in any letter case. */
bool arcade_find_guest(const Path *scores, const char *name, GuestKey *key);

/* Makes the folder if need be. */
bool arcade_open(Arcade *arcade, const char *folder, FileError *failure);

/* The name is empty unless that guest has registered. */
Account arcade_account(const Arcade *arcade, const char *id);

Path arcade_scores_folder(const Arcade *arcade);
Path arcade_name_path(const Path *scores, const char *key);

/* A file in guests/KEY/. */
Path arcade_guest_file(const Arcade *arcade, const char *key, const char *name);

/* Returns the descriptor to close, or -1. Hold it around arcade_write_name. */
int arcade_lock_names(const Arcade *arcade, Error *error);

/* Fails unless the name is well formed, and neither another guest's nor banned. */
bool arcade_write_name(const Arcade *arcade, const char *key, const char *name, Error *error);

/* Stores a new name, and wakes the guest's windows to read it. `account` is left as it is. */
bool arcade_rename(const Arcade *arcade, const Account *account, const char *name, Error *error);

#endif
