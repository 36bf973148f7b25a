#include "store/scores/daily_table.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "store/daily.h"
#include "store/scores/score_submit.h"

static int points_for(int rank)
{
    static const int podium[] = {5, 3, 2};
    return rank <= COUNT(podium) ? podium[rank - 1] : 1;
}

static DailyRow *row_of(DailyTable *table, const ScoreRow *entry)
{
    for (int i = 0; i < table->count; i++)
        if (table->rows[i].player == entry->player)
            return &table->rows[i];
    table->rows = mem_grow(table->rows, table->count, &table->capacity, sizeof *table->rows);
    DailyRow *row = &table->rows[table->count++];
    *row = (DailyRow){entry->player, .mine = entry->mine};
    memcpy(row->name, entry->name, sizeof row->name);
    return row;
}

static void add_entries(DailyTable *table, Period period, int game, const ScoreRows *scores,
                        int count)
{
    for (int i = 0; i < count; i++) {
        DailyRow *row = row_of(table, &scores->rows[i]);
        int rank = score_rows_rank(scores, i);
        row->points += points_for(rank);
        row->games[game].points += points_for(rank);
        row->games[game].rank = period == PERIOD_TODAY ? rank : 0;
        row->games[game].value =
            period == PERIOD_TODAY ? scores->rows[i].info.score : row->games[game].points;
    }
    for (int i = count; i < scores->count; i++)
        if (scores->rows[i].validity == ROW_DEFERRED)
            row_of(table, &scores->rows[i])->games[game].deferred = true;
}

static int most_points_first(const void *left, const void *right)
{
    const DailyRow *a = left, *b = right;
    return a->points != b->points ? b->points - a->points : strcmp(a->name, b->name);
}

static void rank_rows(DailyTable *table)
{
    DailyRow *rows = table->rows;
    if (table->count > 0)
        qsort(rows, (size_t)table->count, sizeof *rows, most_points_first);
    for (int i = 0; i < table->count; i++)
        rows[i].rank = i > 0 && rows[i].points == rows[i - 1].points ? rows[i - 1].rank : i + 1;
}

static int start_of_week(int day)
{
    return day - date_weekday(day);
}

DailyTables daily_tables_load(const Account *account, const Game *const *games, int today,
                              const atomic_bool *cancelled)
{
    Leaderboards list = {0};
    for (int day = start_of_week(today); day <= today; day++)
        for (const Game *const *game = games; *game; game++)
            leaderboards_add(&list, leaderboard_of_daily(*game, day));
    score_backfill(account, list.items, list.count, cancelled);
    PlayerFolders folders;
    DailyTables tables = {.failed =
                              !player_folders_index_all(account, cancelled, &folders, &(Error){0})};
    for (const Leaderboard *each = list.items; each < list.items + list.count; each++) {
        ScoreRows scores;
        scores_list_in(account, &folders, each, cancelled, &scores);
        int count = scores_verify_best(account, each, cancelled, &scores, INT_MAX);
        for (Period period = 0; period < PERIOD_COUNT; period++)
            if (period == PERIOD_WEEK || each->today == today)
                add_entries(&tables.periods[period], period, game_index(games, each->game), &scores,
                            count);
        score_rows_free(&scores);
    }
    for (Period period = 0; period < PERIOD_COUNT; period++)
        rank_rows(&tables.periods[period]);
    player_folders_free(&folders);
    free(list.items);
    return tables;
}

void daily_tables_free(DailyTables *tables)
{
    for (Period period = 0; period < PERIOD_COUNT; period++)
        free(tables->periods[period].rows);
    *tables = (DailyTables){0};
}

void daily_table_title(char *out, size_t size, Period period, int today)
{
    char first[DATE_SIZE], last[DATE_SIZE];
    daily_name(first, start_of_week(today));
    daily_name(last, today);
    if (period == PERIOD_TODAY)
        snprintf(out, size, "today, %s", last);
    else
        snprintf(out, size, "this week, from %s", first);
}
