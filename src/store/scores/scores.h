/*
 * Reads a leaderboard: each player's entry in the shared folder or, with no such folder, each run
 * in the player's own history. Other people's files are not trusted. Listing reads only the score
 * that they state; verifying a row plays its replay, or that of the round which it cites.
 */
#ifndef STORE_SCORES_SCORES_H
#define STORE_SCORES_SCORES_H

#include "store/scores/player_folders.h"
#include "store/scores/score_rows.h"

/* Validity comes from the verify cache. `folders` is unused if the account shares no scores. */
void scores_list_in(const Account *account, const PlayerFolders *folders,
                    const Leaderboard *leaderboard, const atomic_bool *cancelled,
                    ScoreRows *scores);

/* The same, with a scan of its own for everyone's folders. False if that fails. */
bool scores_list(const Account *account, const Leaderboard *leaderboard,
                 const atomic_bool *cancelled, ScoreRows *scores, Error *error);

/* Where scores are not shared: lists the best `limit` runs of the history, and perhaps a few more.
 */
void scores_list_best_own(const Account *account, const Leaderboard *leaderboard,
                          const atomic_bool *cancelled, ScoreRows *scores, int limit);

/*
 * Plays a row's replay and sets its validity, unless cancelled. If it is valid and `run` is not
 * NULL, that is left open.
 */
void scores_verify(const Account *account, const Leaderboard *leaderboard,
                   const atomic_bool *cancelled, ScoreRow *row, Run *run);

/* The next two are for reading many leaderboards, and defer rows that are over the budget. */

/* Verifies rows from the top until `limit` are valid or none is left. Returns how many may rank. */
int scores_verify_best(const Account *account, const Leaderboard *leaderboard,
                       const atomic_bool *cancelled, ScoreRows *scores, int limit);

/*
 * Lists a leaderboard, and verifies it from the top down to the player's row, which is returned; or
 * with no such row only the leader, and returns -1. `*count` gets the number of rows that may rank.
 */
int scores_list_to_own(const Account *account, const PlayerFolders *folders,
                       const Leaderboard *leaderboard, const atomic_bool *cancelled,
                       ScoreRows *scores, int *count);

/* A history of real-time runs has no limit and is slow to play: verify only what is shown. */
bool scores_verify_lazily(const Account *account, const Leaderboard *leaderboard);

#endif
