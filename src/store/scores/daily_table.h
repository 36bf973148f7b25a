/*
 * Ranks players over all the games of the daily challenge, for today and for the week since Monday.
 * Each verified entry earns points for its place on its leaderboard.
 */
#ifndef STORE_SCORES_DAILY_TABLE_H
#define STORE_SCORES_DAILY_TABLE_H

#include "store/scores/scores.h"

typedef enum { PERIOD_TODAY, PERIOD_WEEK, PERIOD_COUNT } Period;

typedef struct {
    uint64_t player;
    char name[PLAYER_NAME_SIZE];
    bool mine;
    int rank, points; /* equal points share a rank */
    struct {
        int points;      /* 0 with no entry */
        int rank, value; /* today, the place and the score; in the week, 0 and the points */
        bool deferred;   /* an entry is over its budget, and not counted yet */
    } games[GAMES_MAX];
} DailyRow;

typedef struct {
    DailyRow *rows; /* the best first */
    int count, capacity;
} DailyTable;

typedef struct {
    DailyTable periods[PERIOD_COUNT];
    bool failed; /* the shared folder cannot be read */
} DailyTables;

/* Slow: it plays every replay that is not in the verify cache. */
DailyTables daily_tables_load(const Account *account, const Game *const *games, int today,
                              const atomic_bool *cancelled);
void daily_tables_free(DailyTables *tables);

/* Such as "today, #34" or "this week, from #32". */
void daily_table_title(char *out, size_t size, Period period, int today);

#endif
