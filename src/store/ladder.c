#include "store/ladder.h"

#include <string.h>

#include "store/backlog.h"
#include "store/verdicts.h"

enum { BATCH_TIME = 25 }; /* after which the worker reports, so that rows appear as they come */

/* How long a row in view waits for another's check; four times as long after each delay of its own.
 */
enum { PATIENCE = 150, DELAYS_MAX = 8 };

static void list(void *context, const atomic_bool *cancelled)
{
    Ladder *ladder = context;
    Error error;
    backlog_enter(ladder->account, &ladder->contest, cancelled);
    if (!scores_list(ladder->account, &ladder->contest, cancelled, &ladder->found, &error))
        ladder->trouble = (Trouble){true, ladder->account->scores, error};
}

static void prove_batch(void *context, const atomic_bool *cancelled)
{
    Ladder *ladder = context;
    Millis end = clock_now() + BATCH_TIME;
    for (int i = 0; i < ladder->batch_count && !*cancelled && clock_now() <= end; i++) {
        ScoreRow *row = &ladder->batch[i];
        ladder->checking = i;
        scores_prove(ladder->account, &ladder->contest, cancelled, row, NULL);
        row->delays += row->proof == PROOF_NONE && row->delays < DELAYS_MAX;
    }
}

static void remember(void *context, const atomic_bool *cancelled)
{
    (void)cancelled;
    const Ladder *ladder = context;
    verdicts_remember(ladder->account, &ladder->contest, &ladder->scores);
}

void ladder_open(Ladder *ladder, const Account *account, const Contest *contest)
{
    ladder_close(ladder);
    ladder->account = account;
    ladder->contest = *contest;
    job_start(&ladder->job, list, ladder);
}

void ladder_close(Ladder *ladder)
{
    job_cancel(&ladder->job);
    if (ladder->learned)
        remember(ladder, NULL);
    scores_free(&ladder->scores);
    scores_free(&ladder->found);
    memset(ladder, 0, sizeof *ladder);
}

static void take_results(Ladder *ladder)
{
    bool disordered = !ladder->listed;
    if (!ladder->listed) {
        ladder->scores = ladder->found;
        ladder->found = (Scores){0};
        ladder->listed = true;
    }
    for (int i = 0; i < ladder->batch_count; i++) {
        ScoreRow *row = &ladder->scores.rows[ladder->places[i]], *proven = &ladder->batch[i];
        disordered |= proven->proof == PROOF_FALSE || proven->claim.score != row->claim.score;
        ladder->learned |= proven->proof != PROOF_NONE;
        *row = *proven;
    }
    ladder->batch_count = 0;
    if (disordered)
        ladder->count = scores_sort(&ladder->scores, ladder->contest.game->rules);
}

/* Among the unproven rows of a range, but for one; DELAYS_MAX if there are none. */
static int fewest_delays(const Ladder *ladder, int first, int end, int except)
{
    int fewest = DELAYS_MAX;
    for (int i = imax(first, 0); i < imin(end, ladder->count); i++)
        if (i != except && ladder->scores.rows[i].proof == PROOF_NONE)
            fewest = imin(fewest, ladder->scores.rows[i].delays);
    return fewest;
}

static void hurry(Ladder *ladder, int first, int end)
{
    int delays = fewest_delays(ladder, first, end, ladder->places[ladder->checking]);
    if (clock_now() - ladder->started > (Millis)PATIENCE << 2 * delays)
        ladder->job.cancelled = true;
}

static void gather(Ladder *ladder, int first, int end)
{
    int delays = fewest_delays(ladder, first, end, -1);
    for (int i = imax(first, 0); i < imin(end, ladder->count); i++) {
        const ScoreRow *row = &ladder->scores.rows[i];
        if (ladder->batch_count == LADDER_BATCH || row->proof != PROOF_NONE || row->delays > delays)
            continue;
        ladder->places[ladder->batch_count] = i;
        ladder->batch[ladder->batch_count++] = *row;
    }
}

bool ladder_advance(Ladder *ladder, int first, int count, bool all)
{
    if (job_collect(&ladder->job)) {
        take_results(ladder);
        if (!all)
            return true; /* the rows may have moved; let the caller choose again */
    }
    if (ladder->batch_count > 0)
        hurry(ladder, first, first + count);
    if (ladder->job.busy)
        return true;
    gather(ladder, first, first + count);
    if (all && ladder->batch_count == 0)
        gather(ladder, 0, ladder->count);
    if (ladder->batch_count > 0) {
        ladder->started = clock_now();
        ladder->checking = 0;
        job_start(&ladder->job, prove_batch, ladder);
    } else if (ladder->learned) {
        ladder->learned = false;
        job_start(&ladder->job, remember, ladder);
    }
    return ladder->job.busy;
}

int ladder_own_row(const Ladder *ladder)
{
    for (int i = 0; i < ladder->count; i++)
        if (ladder->scores.rows[i].mine)
            return i;
    return -1;
}

int ladder_next_above(const Ladder *ladder, int score)
{
    int next = -1;
    for (int i = 0; i < ladder->count; i++) {
        const ScoreRow *row = &ladder->scores.rows[i];
        if (score_beats(ladder->contest.game->rules, score, row->claim.score))
            break;
        if (!row->mine)
            next = i;
    }
    return next;
}
