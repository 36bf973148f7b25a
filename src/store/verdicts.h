/*
 * Remembers which leaderboard files have been proven or found false, so that each is played once.
 * It is only a cache: whatever is missing or damaged is checked again.
 */
#ifndef STORE_VERDICTS_H
#define STORE_VERDICTS_H

#include "store/scores.h"

/* Fills in the rows whose files have not changed since. */
void verdicts_recall(const Account *account, const Contest *contest, Scores *scores);

void verdicts_remember(const Account *account, const Contest *contest, const Scores *scores);

#endif
