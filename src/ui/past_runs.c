#include "ui/past_runs.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "store/scores/scores.h"

enum { START_DELAY = 20, LOADER_POLL = 100, RELOAD_GAP = 30000 }; /* milliseconds */
enum { COLOUR_FRIEND = 117 };
enum { HISTORY_ROWS = 4 * PAST_RUNS_MAX }; /* some may be known to be invalid */

static void clear_list(PastRunList *list)
{
    while (list->count > 0)
        free(list->items[--list->count].state);
}

/* A full list loses its lowest score. */
static void add_to_list(PastRunList *list, const Run *run, const char *name)
{
    if (list->count == PAST_RUNS_MAX) {
        PastRun *lowest = list->items;
        for (int i = 1; i < list->count; i++)
            if (list->items[i].score < lowest->score)
                lowest = &list->items[i];
        free(lowest->state);
        *lowest = list->items[--list->count];
    }
    PastRun *past = &list->items[list->count++];
    *past = (PastRun){mem_new(1, run->rules->state_size), run->seed_origin.seed,
                      run_status(run).score, run->elapsed};
    memcpy(past->state, run->state, run->rules->state_size);
    text_clean(past->name, sizeof past->name, span_of(name));
}

static void load_row(PastRuns *past, ScoreRow *row, const atomic_bool *cancelled)
{
    Run run;
    if (row->validity == ROW_INVALID)
        return;
    scores_verify(past->account, &past->leaderboard, cancelled, row, &run);
    if (row->validity != ROW_VALID)
        return;
    if (run_status(&run).over)
        add_to_list(&past->loading, &run, row->mine ? "" : row->name);
    run_close(&run);
}

/* The player's best row, one below it, and those just above; a newcomer gets the lowest. */
static void load(void *arg, const atomic_bool *cancelled)
{
    PastRuns *past = arg;
    ScoreRows scores;
    if (account_shares_scores(past->account))
        scores_list(past->account, &past->leaderboard, cancelled, &scores, &(Error){0});
    else
        scores_list_best_own(past->account, &past->leaderboard, cancelled, &scores, HISTORY_ROWS);
    int count = score_rows_sort(&scores, past->leaderboard.game->rules);
    int own = score_rows_find_own(&scores, count);
    int first = imax((own < 0 ? count : imin(own + 2, count)) - PAST_RUNS_MAX, 0);
    for (int i = first; i < imin(first + PAST_RUNS_MAX, count) && !job_should_stop(cancelled); i++)
        load_row(past, &scores.rows[i], cancelled);
    score_rows_free(&scores);
}

/* Of the player's runs on other courses, only the best is of interest. */
static bool is_shown(const PastRun *run, PastRun *const *all, int count, uint64_t seed)
{
    bool is_earlier = true;
    for (int i = 0; i < count && !run->name[0]; i++) {
        const PastRun *other = all[i];
        is_earlier &= other != run;
        bool ties = is_earlier && other->score == run->score;
        bool same = ties && other->seed == run->seed && other->elapsed == run->elapsed;
        if (!other->name[0] && (run->seed == seed ? same : ties || other->score > run->score))
            return false;
    }
    return true;
}

static void list_ghosts(PastRuns *past, ActiveRun *active)
{
    PastRun *all[COUNT(past->ghosts)];
    ViewContext *context = &active->context;
    int count = 0;
    for (int i = 0; i < past->played.count; i++)
        all[count++] = &past->played.items[i];
    for (int i = 0; i < past->ranked.count; i++)
        all[count++] = &past->ranked.items[i];
    context->ghosts = past->ghosts;
    context->ghost_count = 0;
    for (int i = 0; i < count; i++) {
        bool own = !all[i]->name[0];
        if (is_shown(all[i], all, count, active->run.seed_origin.seed))
            past->ghosts[context->ghost_count++] =
                (Ghost){all[i]->state, own ? NULL : all[i]->name,
                        own ? context->game->accent : COLOUR_FRIEND, NEVER};
    }
}

void past_runs_begin(PastRuns *past, ActiveRun *active)
{
    const App *app = active->app;
    if (!active->context.game->marks_past_runs)
        return;
    list_ghosts(past, active);
    if (past->job.busy || app->now < past->reload_due)
        return;
    past->account = &app->account;
    past->leaderboard = active_run_leaderboard(active);
    past->reload_due = account_shares_scores(past->account) ? app->now + RELOAD_GAP : NEVER;
    past->start_due = app->now + START_DELAY;
}

void past_runs_add(PastRuns *past, const ActiveRun *active)
{
    if (active->context.game->marks_past_runs && active->over)
        add_to_list(&past->played, &active->run, "");
}

Millis past_runs_update(PastRuns *past, ActiveRun *active)
{
    Millis wait = past->start_due - active->app->now;
    if (past->start_due && wait > 0)
        return wait;
    if (past->start_due)
        job_start_throttled(&past->job, load, past);
    past->start_due = 0;
    if (job_collect(&past->job)) {
        clear_list(&past->ranked);
        past->ranked = past->loading;
        past->loading.count = 0;
        list_ghosts(past, active);
    }
    return past->job.busy ? LOADER_POLL : NEVER;
}

void past_runs_close(PastRuns *past)
{
    job_cancel(&past->job);
    clear_list(&past->played);
    clear_list(&past->ranked);
    clear_list(&past->loading);
}
