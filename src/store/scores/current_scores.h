/* A leaderboard that is loaded again when it changes. Old rows stay until the new are verified. */
#ifndef STORE_SCORES_CURRENT_SCORES_H
#define STORE_SCORES_CURRENT_SCORES_H

#include "store/scores/score_changes.h"
#include "store/scores/score_loader.h"

/* All zero is closed. */
typedef struct {
    ScoreLoader shown, next;
    ScoreChanges changes;
} CurrentScores;

/* Loading starts with the first poll. `only_others` is as in ScoreChanges. */
void current_scores_open(CurrentScores *scores, const Account *account,
                         const Leaderboard *leaderboard, bool only_others);
void current_scores_close(CurrentScores *scores);

/* Looks for changes, if that is due. Returns true while it is looking. */
bool current_scores_poll(CurrentScores *scores, Millis now);

/* As score_loader_advance. It may replace `shown`. */
bool current_scores_advance(CurrentScores *scores, int first, int count, bool all);

#endif
