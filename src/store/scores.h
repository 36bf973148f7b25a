/*
 * Reads a leaderboard: each player's entry in the shared folder or, with no such folder, each run
 * in the player's own history. Other people's files are not trusted. Listing looks only at what
 * they claim; a row is proven once its replay has been played.
 */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include <stdatomic.h>

#include "store/entry.h"

typedef enum { PROOF_NONE, PROOF_SOUND, PROOF_FALSE } Proof;

typedef struct {
    char source[NAME_MAX + 1]; /* the player's folder, or the file in the history */
    uid_t owner;
    uint64_t stamp; /* changes whenever the file does */
    Claim claim;
    Proof proof;
    int delays; /* how often its check has been put off for taking too long */
    bool mine;
    char name[PLAYER_NAME_SIZE]; /* known once it is proven */
} ScoreRow;

typedef struct {
    ScoreRow *rows; /* the best first */
    int count, capacity;
} Scores;

/* Verdicts from earlier are filled in. False if the shared folder cannot be read. */
bool scores_list(const Account *account, const Contest *contest, const atomic_bool *cancelled,
                 Scores *scores, Error *error);
void scores_free(Scores *scores);

/*
 * Plays a row's replay and sets its proof, unless cancelled. If it is sound and `run` is not NULL,
 * that is left open.
 */
void scores_prove(const Account *account, const Contest *contest, const atomic_bool *cancelled,
                  ScoreRow *row, Run *run);

/* Puts the best first, and false rows last. Returns how many are not false. */
int scores_sort(Scores *scores, const Rules *rules);

/* Equal scores share a rank. */
int scores_rank(const Scores *scores, int index);

#endif
