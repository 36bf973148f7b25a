/*
 * Limits what one player's entries can cost a reader of many leaderboards. Cost is counted, not
 * timed, so that every machine agrees; one unit is about what a millisecond of snake takes to
 * simulate.
 */
#ifndef STORE_SCORES_VERIFY_BUDGET_H
#define STORE_SCORES_VERIFY_BUDGET_H

#include "engine/rules.h"
#include "store/account.h"

enum {
    COST_FREE = 100000,            /* a check up to this is always made, and not counted */
    COST_MAX = 4 * 60 * 60 * 1000, /* of one entry, and what a budget allows in a day */
};

/* The cost of playing a replay's moves. Counting stops once it is past COST_MAX. */
int verify_budget_cost(Span replay, const Rules *rules);

/* Is a check of this cost free, or is some of the budget with this ID left today? */
bool verify_budget_covers(const Account *reader, uint64_t budget, int cost);

void verify_budget_spend(const Account *reader, uint64_t budget, int cost);

#endif
