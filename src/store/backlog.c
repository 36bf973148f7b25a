#include "store/backlog.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/replay.h"
#include "games/registry.h"
#include "store/scores.h"
#include "store/verdicts.h"

/* A guest has never been without the folder. */
static bool may_have_backlog(const Account *account)
{
    return account->scores.text[0] && !account->guest &&
           access(account_path(&account->data, "replays").text, F_OK) == 0;
}

/* A run played under another name would be false there, and keep true ones out. */
static bool enter_if_own(const Account *account, const Run *run)
{
    if (strcmp(run->ticket.player, account->id) != 0)
        return false;
    Trouble ignored;
    Result result = run_result(run);
    char *text = replay_text(run, false);
    entry_submit(account, &run->ticket, &result, text, &ignored);
    free(text);
    return true;
}

void backlog_enter(const Account *account, const Contest *contest, const atomic_bool *cancelled)
{
    if (!may_have_backlog(account))
        return;
    Account alone = *account;
    alone.scores.text[0] = '\0';
    Scores history;
    Error error;
    scores_list(&alone, contest, cancelled, &history, &error);
    int count = scores_sort(&history, contest->game->rules);
    bool entered = false, learned = false;
    for (int i = 0; i < count && !entered && !*cancelled; i++) {
        ScoreRow *row = &history.rows[i];
        if (!entry_is_beaten(account, contest, row->claim))
            break;
        Run run = {0};
        scores_prove(&alone, contest, cancelled, row, &run);
        entered = run.rules && enter_if_own(account, &run);
        learned |= row->proof == PROOF_FALSE;
        run_close(&run);
    }
    if (learned)
        verdicts_remember(&alone, contest, &history);
    scores_free(&history);
}

void backlog_enter_all(void *context, const atomic_bool *cancelled)
{
    const Account *account = context;
    if (!may_have_backlog(account) || entry_has_folder(account))
        return;
    for (const Game *const *game = all_games; *game && !*cancelled; game++) {
        Contest *contests;
        int count = contests_of(*game, clock_today(), &contests);
        for (int i = 0; i < count; i++)
            backlog_enter(account, &contests[i], cancelled);
        free(contests);
    }
}
