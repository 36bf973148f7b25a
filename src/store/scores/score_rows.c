#include "store/scores/score_rows.h"

#include <stdlib.h>
#include <string.h>

void score_rows_free(ScoreRows *scores)
{
    free(scores->rows);
    *scores = (ScoreRows){0};
}

static int compare_rows(const ScoreRow *a, const ScoreRow *b, int direction)
{
    if (a->hidden != b->hidden)
        return a->hidden ? 1 : -1;
    if (a->info.score != b->info.score)
        return a->info.score < b->info.score ? -direction : direction;
    return a->info.day != b->info.day ? a->info.day - b->info.day : strcmp(a->source, b->source);
}

static int lowest_first(const void *a, const void *b)
{
    return compare_rows(a, b, 1);
}

static int highest_first(const void *a, const void *b)
{
    return compare_rows(a, b, -1);
}

bool replay_info_same_seed(const ReplayInfo *a, const ReplayInfo *b)
{
    return a->day == b->day && a->attempt == b->attempt && a->kind == b->kind &&
           strcmp(a->player, b->player) == 0;
}

/* The user database cannot say whose a former name was, but a copy is newer than its original. */
static bool is_copy(const ScoreRows *scores, const ScoreRow *row)
{
    for (int i = 0; row->former_name && i < scores->count; i++) {
        const ScoreRow *other = &scores->rows[i];
        if (other->player != row->player && other->validity != ROW_INVALID &&
            other->changed < row->changed && replay_info_same_seed(&other->info, &row->info))
            return true;
    }
    return false;
}

static bool follows_same_player(const ScoreRows *scores, const ScoreRow *row)
{
    for (const ScoreRow *above = scores->rows; row->player && above < row; above++)
        if (above->player == row->player)
            return true;
    return false;
}

int score_rows_sort(ScoreRows *scores, const Rules *rules)
{
    if (scores->count == 0)
        return 0;
    int (*order)(const void *, const void *) = rules->puzzle ? lowest_first : highest_first;
    ScoreRow *rows = scores->rows, *end = rows + scores->count;
    for (ScoreRow *row = rows; row < end; row++)
        row->hidden =
            (row->validity != ROW_UNCHECKED && row->validity != ROW_VALID) || is_copy(scores, row);
    qsort(rows, (size_t)scores->count, sizeof *rows, order);
    int shown = 0;
    for (ScoreRow *row = rows; row < end && !row->hidden; row++) {
        row->hidden = follows_same_player(scores, row);
        if (!row->hidden)
            shown++;
    }
    qsort(rows, (size_t)scores->count, sizeof *rows, order);
    return shown;
}

bool score_rows_any_deferred(const ScoreRows *scores)
{
    for (int i = 0; i < scores->count; i++)
        if (scores->rows[i].validity == ROW_DEFERRED)
            return true;
    return false;
}

int score_rows_find_own(const ScoreRows *scores, int count)
{
    for (int i = 0; i < count; i++)
        if (scores->rows[i].mine)
            return i;
    return -1;
}

int score_rows_rank(const ScoreRows *scores, int index)
{
    while (index > 0 && scores->rows[index - 1].info.score == scores->rows[index].info.score)
        index--;
    return index + 1;
}
