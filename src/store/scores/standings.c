#include "store/scores/standings.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

static void add_standing(Standings *standings, const PlayerFolders *folders,
                         const Leaderboard *leaderboard, const atomic_bool *cancelled)
{
    ScoreRows scores;
    int count;
    int own =
        scores_list_to_own(&standings->account, folders, leaderboard, cancelled, &scores, &count);
    bool deferred = score_rows_any_deferred(&scores);
    if ((count > 0 || deferred) && !*cancelled) {
        Standing *standing = &standings->items[standings->count];
        *standing = (Standing){leaderboard, deferred, .best = scores.rows->info.score};
        memcpy(standing->leader, scores.rows->name, sizeof standing->leader);
        standing->own_rank = own < 0 ? 0 : score_rows_rank(&scores, own);
        standings->count++;
    }
    score_rows_free(&scores);
}

static void find_standings(void *arg, const atomic_bool *cancelled)
{
    Standings *standings = arg;
    Leaderboards *list = &standings->leaderboards;
    PlayerFolders folders;
    Millis start = clock_now();
    *list = leaderboards_of_all(&standings->account, standings->games, clock_today());
    standings->items = mem_new((size_t)list->count, sizeof *standings->items);
    standings->failed =
        !player_folders_index_all(&standings->account, cancelled, &folders, &(Error){0});
    for (int i = 0; i < list->count && !*cancelled; i++) {
        if (standings->today && list->items[i].scope == SCOPE_ALL_TIME)
            list->items[i].scope = SCOPE_TODAY;
        add_standing(standings, &folders, &list->items[i], cancelled);
    }
    player_folders_free(&folders);
    standings->duration = clock_now() - start;
}

void standings_open(Standings *standings, const Account *account, const Game *const *games,
                    bool today)
{
    standings_close(standings);
    standings->account = *account;
    standings->games = games;
    standings->today = today;
    job_start_throttled(&standings->job, find_standings, standings);
}

void standings_close(Standings *standings)
{
    job_cancel(&standings->job);
    free(standings->leaderboards.items);
    free(standings->items);
    memset(standings, 0, sizeof *standings);
}
