/*
 * Unfinished runs, as saves/GAME-SLOT-ID.save. The slot stands for the setup, so that opening the
 * same level or mode finds the run again. The ID is the run's own, and a program holds a lock on
 * the save that it is playing: a second copy starts afresh, and neither overwrites the other.
 */
#ifndef STORE_SAVES_H
#define STORE_SAVES_H

#include "engine/game.h"
#include "store/account.h"

#define ANY_SLOT ((uint64_t)0)

typedef struct {
    Path path;
    int lock; /* the open file, or -1 while there is none */
} Save;

/* A ranked run shares its slot with all of its setup; others only with the same seed. */
uint64_t save_slot(const Run *run);

/* Names a save for a new run. Nothing is written yet. */
void save_begin(Save *save, const Account *account, const Run *run);

/*
 * Opens and locks the latest free save of a game in a slot. One that cannot be read is passed over,
 * left as it is, and told of in `trouble`.
 */
bool save_resume(Save *save, const Account *account, const Game *game, uint64_t slot, Run *run,
                 Trouble *trouble);

/*
 * Opens `save->path`: STATUS_NO if it is gone or another program has it, and STATUS_BAD, with the
 * error, if it cannot be opened or locked. Release it in any case.
 */
Status save_lock(Save *save, Error *error);

bool save_write(Save *save, const char *text, Error *error);
void save_release(Save *save);
void save_remove(Save *save);

/* Lists the saves once, for many calls of saves_hold. */
void saves_list(const Account *account, Listing *listing);
bool saves_hold(const Listing *listing, const Game *game, uint64_t slot);

#endif
