/* Opens the file behind a leaderboard's row, and reads what it states without playing it. */
#ifndef STORE_SCORES_SCORE_FILE_H
#define STORE_SCORES_SCORE_FILE_H

#include "store/scores/score_rows.h"

/* Of a row's `source`: a player's folder or, with no shared scores, a file in the history. */
Path score_file_source_path(const Account *account, const Leaderboard *leaderboard,
                            const char *source);

/* The name of an entry in a player's folder. */
Path score_file_name(const Leaderboard *leaderboard, bool with_weekday);

/* Fills in the row from its file as that is now. -1, with errno, if it does not belong here. */
int score_file_open(const Account *account, const Leaderboard *leaderboard, ScoreRow *row,
                    struct stat *status);

#endif
