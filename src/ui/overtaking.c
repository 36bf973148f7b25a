#include "ui/overtaking.h"

#include <stdlib.h>
#include <string.h>

#include "store/scores/news.h"
#include "store/scores/standings.h"

enum { LOADER_POLL = 100, BANNER_TIME = 2000 }; /* milliseconds */
enum { NAME_SHOWN = 13, NO_SCORE = -1 };

/* Of the sorted rows, those from `first` up to `end` are behind this run and were not before. */
typedef struct {
    int first, end;
} Passed;

void overtaking_close(Overtaking *overtaking)
{
    current_scores_close(&overtaking->scores);
    job_wait(&overtaking->noting);
    free(overtaking->news_line);
    *overtaking = (Overtaking){0};
}

void overtaking_open(Overtaking *overtaking, const ActiveRun *active)
{
    const Account *account = &active->app->account;
    const Run *run = &active->run;
    Leaderboard leaderboard = active_run_leaderboard(active);
    /* The last run's entry may still be on its way to the disk. */
    const Leaderboard *last = &overtaking->scores.shown.leaderboard;
    bool same = overtaking->active && leaderboard_is_same(last, &leaderboard) &&
                last->today == leaderboard.today;
    int best = same ? overtaking->best : NO_SCORE;
    overtaking_close(overtaking);
    Result finished = {run->rules, leaderboard.category, .status.over = true};
    if (!account_shares_scores(account) ||
        !leaderboard_accepts(leaderboard.scope, &run->seed_origin, &finished) ||
        leaderboard.today != clock_today())
        return;
    *overtaking =
        (Overtaking){active, .earlier_best = best, .best = best, .passed_score = NO_SCORE};
    current_scores_open(&overtaking->scores, account, &leaderboard, true);
}

static bool beats(const Overtaking *overtaking, int score, int other)
{
    return score != NO_SCORE &&
           (other == NO_SCORE || score_beats(overtaking->active->run.rules, score, other));
}

static int better_of(const Overtaking *overtaking, int score, int other)
{
    return beats(overtaking, score, other) ? score : other;
}

/* Points count as they are scored; a puzzle's moves only once it is solved. */
static int score_of_run(const Run *run)
{
    RunStatus status = run_status(run);
    return status.assisted || (run->rules->puzzle && !status.over) ? NO_SCORE : status.score;
}

static Passed find_passed(const Overtaking *overtaking, int score)
{
    const ScoreLoader *loader = &overtaking->scores.shown;
    const ScoreRow *rows = loader->scores.rows;
    int first = 0;
    while (first < loader->count && !beats(overtaking, score, rows[first].info.score))
        first++;
    int end = first;
    while (end < loader->count &&
           !beats(overtaking, overtaking->earlier_best, rows[end].info.score))
        end++;
    return (Passed){first, end};
}

static void describe_passed(Overtaking *overtaking, Passed passed, bool announce)
{
    const ScoreRow *rows = overtaking->scores.shown.scores.rows, *best = NULL;
    int count = 0;
    for (int i = passed.end - 1; i >= passed.first; i--) {
        if (rows[i].mine || rows[i].validity != ROW_VALID)
            continue;
        best = &rows[i];
        count++;
    }
    overtaking->passed[0] = '\0';
    if (!best)
        return;
    char name[NAME_SHOWN];
    text_clean(name, sizeof name, span_of(best->name));
    int used = snprintf(overtaking->passed, PASSED_SIZE, "passed %s", name);
    if (count > 1)
        snprintf(overtaking->passed + used, PASSED_SIZE - used, " +%d", count - 1);
    if (announce && beats(overtaking, best->info.score, overtaking->passed_score))
        overtaking->banner_end = overtaking->active->app->now + BANNER_TIME;
    overtaking->passed_score = better_of(overtaking, best->info.score, overtaking->passed_score);
}

/* 0 until every row above is verified, and when nobody else is on the leaderboard. */
static int rank_of(const Overtaking *overtaking, int score)
{
    const ScoreLoader *loader = &overtaking->scores.shown;
    int rank = 1, others = 0;
    for (int i = 0; i < loader->count; i++) {
        const ScoreRow *row = &loader->scores.rows[i];
        bool above = !row->mine && beats(overtaking, row->info.score, score);
        if (above && row->validity != ROW_VALID)
            return 0;
        rank += above;
        others += !row->mine;
    }
    return others ? rank : 0;
}

static void store_news_line(void *arg, const atomic_bool *cancelled)
{
    (void)cancelled;
    const Overtaking *overtaking = arg;
    news_store(&overtaking->active->app->account, overtaking->news_line);
}

/* So that there is news of this leaderboard even if the player quits from the game. */
static void note_who_is_ahead(Overtaking *overtaking)
{
    const ScoreLoader *loader = &overtaking->scores.shown;
    if (overtaking->news_line || !overtaking->active->begun || loader->failure.failed)
        return;
    overtaking->news_line = news_line(&loader->leaderboard, &loader->scores, loader->count);
    job_start(&overtaking->noting, store_news_line, overtaking);
}

static int find_next(const Overtaking *overtaking, int score)
{
    if (!overtaking->active->run.rules->puzzle)
        return score_loader_next_above(&overtaking->scores.shown, score);
    int best = better_of(overtaking, score, overtaking->earlier_best);
    return score_loader_next_above(&overtaking->scores.shown, best == NO_SCORE ? INT_MAX : best);
}

/* Others may score during the run, so the rows are checked again at its end. True while busy. */
static bool load(Overtaking *overtaking, int score)
{
    CurrentScores *scores = &overtaking->scores;
    bool over = overtaking->active->over, busy = false;
    if (!scores->shown.worker || (over && !overtaking->checked_at_end)) {
        scores->changes.due = 0;
        busy = current_scores_poll(scores, overtaking->active->app->now);
        overtaking->checked_at_end = over && !busy;
    }
    int next = find_next(overtaking, score);
    Passed passed = find_passed(overtaking, score);
    if (over)
        return current_scores_advance(scores, 0, scores->next.worker ? INT_MAX : passed.end,
                                      false) ||
               busy;
    int first = next < 0 ? passed.first : next;
    int end = passed.end > passed.first ? passed.end : next + 1;
    return current_scores_advance(scores, first, end - first, false) || busy;
}

static void add_score_to_beat(const Overtaking *overtaking, int score, Stats *stats)
{
    int next = find_next(overtaking, score);
    const ScoreRow *row = next < 0 ? NULL : &overtaking->scores.shown.scores.rows[next];
    if (!row || row->validity != ROW_VALID)
        return;
    char name[NAME_SHOWN];
    text_clean(name, sizeof name, span_of(row->name));
    stats_add(stats, ALIGN_RIGHT, "next", "%s %d", name, row->info.score);
}

void overtaking_update(Overtaking *overtaking, Frame *frame)
{
    if (!overtaking->active)
        return;
    const ScoreLoader *loader = &overtaking->scores.shown;
    int score = score_of_run(&overtaking->active->run);
    bool busy = load(overtaking, score), first = !overtaking->listed;
    if (busy)
        frame_wake(frame, overtaking->active->app->now + LOADER_POLL);
    if (!loader->listed)
        return;
    int own = first ? score_rows_find_own(&loader->scores, loader->count) : -1;
    if (own >= 0)
        overtaking->earlier_best =
            better_of(overtaking, loader->scores.rows[own].info.score, overtaking->earlier_best);
    overtaking->listed = true;
    overtaking->best = better_of(overtaking, score, overtaking->earlier_best);
    note_who_is_ahead(overtaking);
    add_score_to_beat(overtaking, score, &frame->stats);
    describe_passed(overtaking, find_passed(overtaking, score), !first);
    if (overtaking->active->over && !busy && beats(overtaking, score, overtaking->earlier_best))
        overtaking->rank = rank_of(overtaking, score);
}

void overtaking_add_banner(const Overtaking *overtaking, Frame *frame)
{
    if (!overtaking->passed[0] || overtaking->active->app->now >= overtaking->banner_end)
        return;
    Scene *overlay = &overtaking->active->app->overlay;
    Rect box = rect_centred(frame->area, text_width(overtaking->passed) + 6, 1);
    box.y = frame->area.y;
    scene_label(overlay, overlay->nodes, box, STYLE_CHIP(COLOUR_GOLD), " ★ %s ★",
                overtaking->passed);
    frame_wake(frame, overtaking->banner_end);
}
