#include "games/layers/view/hint.h"

#include "games/layers/rules/moves.h"
#include "games/layers/solver/nearest_solution.h"
#include "games/layers/solver/solver.h"

static void solve_job(void *arg, const atomic_bool *cancelled)
{
    Hint *hint = arg;
    if (!hint->planned)
        hint->status = layers_solve(hint->level, cancelled, &hint->plan);
    hint->planned = hint->status == STATUS_YES;
    if (!hint->planned)
        return;
    hint->plan = plan_align(hint->level, &hint->from, &hint->plan);
    if (!hint->on_course)
        hint->plan = plan_improve(hint->level, &hint->from, &hint->plan, cancelled);
    hint->reason = reason_find(hint->level, &hint->from, &hint->plan);
}

static void start_solving(Hint *hint, const Layers *game)
{
    Placement now = layers_placement(game);
    hint->level = &game->level;
    hint->on_course &= plan_distance(hint->level, &now, &hint->from) == 0;
    hint->from = now;
    hint->stage = HINT_SOLVING;
    job_start_throttled(&hint->job, solve_job, hint);
}

static void record_hint(const Hint *hint, Run *run)
{
    run_play(run, (Move){LAYERS_HINT, 1});
    layers_set_group(run, 0);
    if (layers_selected(run->state) != hint->reason.piece)
        run_play(run, (Move){LAYERS_SELECT, hint->reason.piece + 1});
}

static void finish_solving(Hint *hint, Run *run)
{
    if (!hint->planned) {
        hint->stage = hint->status == STATUS_NO ? HINT_UNSOLVABLE : HINT_GAVE_UP;
        hint->asked = 0;
        return;
    }
    hint->stage = HINT_WHICH;
    hint->asked--;
    record_hint(hint, run);
}

static void advance(Hint *hint, Run *run)
{
    if (!hint_is_given(hint)) {
        start_solving(hint, run->state);
        return;
    }
    hint->asked--;
    record_hint(hint, run);
    if (hint->stage == HINT_WHICH) {
        hint->stage = HINT_WHERE;
        return;
    }
    layers_follow_plan(run, &hint->plan);
    hint->from = layers_placement(run->state);
    hint->on_course = true;
    hint->stage = HINT_NONE;
}

/* A hint lasts until its piece is in place or another piece moves. */
static bool is_stale(const Hint *hint, const Layers *game)
{
    Placement now = layers_placement(game);
    if (hint_is_given(hint)) {
        if (!plan_moves(&game->level, &now, &hint->plan, hint->reason.piece))
            return true;
        now.shifts[hint->reason.piece] = hint->from.shifts[hint->reason.piece];
        now.turns[hint->reason.piece] = hint->from.turns[hint->reason.piece];
    }
    return plan_distance(&game->level, &now, &hint->from) > 0;
}

void hint_update(Hint *hint, Run *run)
{
    const Layers *game = run->state;
    if (hint->stage != HINT_NONE && (game->solved || is_stale(hint, game)))
        hint_close(hint);
    if (job_collect(&hint->job))
        finish_solving(hint, run);
    while (hint->asked > 0 && hint->stage != HINT_SOLVING && !game->solved)
        advance(hint, run);
}

void hint_ask(Hint *hint, Run *run)
{
    hint_update(hint, run);
    if (hint->stage == HINT_NONE && !run_status(run).assisted && !run_status(run).over) {
        hint->stage = HINT_OFFERED;
        hint->from = layers_placement(run->state);
        return;
    }
    hint->asked++;
    hint_update(hint, run);
}

void hint_decline(Hint *hint)
{
    if (hint->stage == HINT_OFFERED)
        hint->stage = HINT_NONE;
}

void hint_close(Hint *hint)
{
    job_cancel(&hint->job);
    hint->stage = HINT_NONE;
    hint->asked = 0;
    hint->on_course = false;
}

/* "Only piece 5 has this corner", and its variants. */
static void describe_only(const Reason *reason, const char *what, char *out, size_t size)
{
    snprintf(out, size, "%s %s %d %s %s%s.", reason->among_rest ? "Of those left, only" : "Only",
             reason->twins ? "pieces like" : "piece", reason->piece + 1,
             reason->twins ? "have" : "has", what, reason->turned ? ", once turned" : "");
}

static void describe_reason(const Hint *hint, char *out, size_t size)
{
    const Reason *reason = &hint->reason;
    int number = reason->piece + 1;
    int others = plan_distance(hint->level, &hint->from, &hint->plan) - 1;
    if (reason->kind == REASON_ONLY_SLOPE)
        describe_only(reason, "this slope", out, size);
    else if (reason->kind == REASON_ONLY_CORNER)
        describe_only(reason, "this corner", out, size);
    else if (reason->kind == REASON_ONLY_EDGE)
        describe_only(reason, "just this edge", out, size);
    else if (reason->kind == REASON_SHORT_EDGE)
        snprintf(out, size, "This short edge needs two pieces to cancel. Use %d.", number);
    else if (reason->kind == REASON_LONG_EDGE)
        snprintf(out, size, "This edge is too long for one piece. %d gives part.", number);
    else if (reason->kind == REASON_SHARED_CORNER)
        snprintf(out, size, "No one piece has this corner. %d helps to make it.", number);
    else if (others == 0)
        snprintf(out, size, "Only piece %d is out of place.", number);
    else if (reason->kind == REASON_FITS_CORNER)
        snprintf(out, size, "Piece %d%s fits this corner.", number,
                 reason->turned ? ", turned," : "");
    else
        snprintf(out, size, "Move piece %d, and then %d more.", number, others);
}

void hint_describe(const Hint *hint, char *out, size_t size)
{
    static const char *const messages[] = {
        [HINT_NONE] = "",
        [HINT_OFFERED] = "A hint means ★☆☆ and no rank. Ask again to take it.",
        [HINT_SOLVING] = "Thinking…",
        [HINT_UNSOLVABLE] = "This level has no solution.",
        [HINT_GAVE_UP] = "No solution could be found."};
    if (hint->stage == HINT_WHERE) {
        int piece = hint->reason.piece;
        snprintf(out, size, "Piece %d%s belongs in the outline.", piece + 1,
                 plan_turns(hint->level, &hint->from, &hint->plan, piece) ? ", turned," : "");
    } else if (hint->stage == HINT_WHICH) {
        describe_reason(hint, out, size);
    } else {
        snprintf(out, size, "%s", messages[hint->stage]);
    }
}
