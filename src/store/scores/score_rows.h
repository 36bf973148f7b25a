/* The rows of a leaderboard, and their order. */
#ifndef STORE_SCORES_SCORE_ROWS_H
#define STORE_SCORES_SCORE_ROWS_H

#include "store/account.h"
#include "store/scores/leaderboard.h"
#include "store/scores/round_entry.h"

/* The seed origin and score that a replay states, read without playing it, so not verified. */
typedef struct {
    int score, day, attempt;
    SeedKind kind;
    char player[PLAYER_ID_SIZE];
} ReplayInfo;

bool replay_info_same_seed(const ReplayInfo *a, const ReplayInfo *b);

typedef enum {
    ROW_UNCHECKED,
    ROW_VALID,
    ROW_INVALID,
    ROW_SKIPPED,  /* its file cannot be read just now */
    ROW_DEFERRED, /* not checked, since its player's verify budget is spent */
} Validity;

typedef struct {
    char source[NAME_MAX + 1]; /* the player's folder, or the file in the history */
    bool has_weekday;          /* the name has "mon" or the like; 1.0 wrote dailies without */
    uid_t owner;
    uint64_t player;         /* the same for all of one player's files; 0 in the history */
    uint64_t key;            /* identifies the file in the verify cache */
    uint64_t fingerprint;    /* changes whenever the file is written or touched */
    uint64_t invalid_digest; /* of contents that were found invalid, or 0 */
    uint64_t changed;        /* the file's time, which an owner cannot set back */
    ReplayInfo info;
    RoundEntry round_entry; /* on the arena's leaderboard */
    Validity validity;
    int delays;       /* how often its check was cancelled for taking too long */
    bool former_name; /* played under a name that no account has now */
    bool hidden;      /* set by score_rows_sort */
    bool mine;
    char name[PLAYER_NAME_SIZE];
} ScoreRow;

typedef struct {
    ScoreRow *rows;
    int count, capacity;
    bool only_own;  /* the other players' rows were not looked for */
    int read_errno; /* why a file that may be valid could not be opened, or 0 */
} ScoreRows;

void score_rows_free(ScoreRows *scores);

/*
 * Puts the rows to show first, the best at the top, and returns how many they are. The rest are
 * invalid, skipped, deferred, copied from an older row, or behind a better row of the same player.
 */
int score_rows_sort(ScoreRows *scores, const Rules *rules);

static inline bool score_row_is_checked(const ScoreRow *row)
{
    return row->validity == ROW_VALID || row->validity == ROW_INVALID;
}

bool score_rows_any_deferred(const ScoreRows *scores);

/* The player's best among the first `count` sorted rows, or -1. */
int score_rows_find_own(const ScoreRows *scores, int count);

/* Equal scores share a rank. */
int score_rows_rank(const ScoreRows *scores, int index);

#endif
