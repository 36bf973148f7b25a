#include "ui/rival.h"

enum { POLL = 100, NAME_SHOWN = 13 };

void rival_seek(Ladder *ladder, const App *app, const Stage *stage)
{
    const Run *run = stage->run;
    Contest contest = {stage->game, run_board(run), SCOPE_ALL_TIME, clock_today()};
    if (run->ticket.kind == TICKET_DAILY)
        contest.scope = SCOPE_DAILY;
    Result promising = {run->rules, contest.board, .standing.over = true};
    if (app->account.scores.text[0] && contest_admits(contest.scope, &run->ticket, &promising))
        ladder_open(ladder, &app->account, &contest);
    else
        ladder_close(ladder);
}

/* Points pass friends as they come; a puzzle's moves only count once it is solved. */
static int score_to_compare(const Ladder *ladder, const Run *run)
{
    Standing standing = run_standing(run);
    if (!run->rules->puzzle)
        return standing.score;
    int own = ladder_own_row(ladder);
    int best = own < 0 ? INT_MAX : ladder->scores.rows[own].claim.score;
    return standing.over && !standing.assisted ? imin(best, standing.score) : best;
}

void rival_show(Ladder *ladder, const App *app, const Stage *stage, Frame *frame)
{
    if (!ladder->account)
        return;
    int next = ladder_next_above(ladder, score_to_compare(ladder, stage->run));
    if (next >= 0 && ladder->scores.rows[next].proof == PROOF_SOUND) {
        const ScoreRow *row = &ladder->scores.rows[next];
        char name[NAME_SHOWN];
        text_clean(name, sizeof name, span_of(row->name));
        figures_add(&frame->figures, ALIGN_RIGHT, "next", "%s %d", name, row->claim.score);
    }
    if (ladder_advance(ladder, next, 1, false))
        frame_wake(frame, app->now + POLL);
}
