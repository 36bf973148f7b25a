/*
 * A player's entries in the shared folder: their best replay for each contest.
 *
 * Anyone may create names in the shared folder, so each player has a folder of their own there,
 * under a name that nobody could have taken first, and is known by its owner. In the arcade, where
 * one user owns everything and guests write no files, the folder is named for the guest's ID.
 */
#ifndef STORE_ENTRY_H
#define STORE_ENTRY_H

#include "engine/contest.h"
#include "store/account.h"

/* What a replay says of itself, before anyone has checked. */
typedef struct {
    int score, day;
} Claim;

/* The name within a player's folder. It holds the rules' version, so an old entry blocks no new. */
Path entry_name(const Rules *rules, const char *board, Scope scope);

/* Reads only the two ends of an open replay of `size` bytes. */
bool entry_claim(int fd, off_t size, const Rules *rules, Claim *claim, Error *error);

/* These two are for Unix users, not guests. A missing entry is beaten; a damaged one is not. */
bool entry_has_folder(const Account *account);
bool entry_is_beaten(const Account *account, const Contest *contest, Claim claim);

/* Makes the replay the player's entry wherever it is admitted and beats the one that is there. */
void entry_submit(const Account *account, const Ticket *ticket, const Result *result,
                  const char *replay, Trouble *trouble);

#endif
