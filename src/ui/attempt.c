#include "ui/attempt.h"

#include <string.h>

enum { AUTOSAVE_DELAY = 2000 };

static Record current_record(const Attempt *attempt)
{
    return records_find(&attempt->app->records, attempt->run.rules, run_board(&attempt->run).id);
}

static void mark_saved(Attempt *attempt)
{
    attempt->saved_count = attempt->run.count;
    attempt->saved_elapsed = attempt->run.elapsed;
    attempt->save_due = NEVER;
}

static void begin(Attempt *attempt)
{
    Stage *stage = &attempt->stage;
    stage->record = current_record(attempt);
    memcpy(attempt->app->last_board, stage->record.board, BOARD_ID_SIZE);
    attempt->over = attempt->new_best = false;
    attempt->has_next =
        !attempt->trial && campaign_card_after(stage->game, stage->record.board, &attempt->next);
    mark_saved(attempt);
    stage_open(stage);
}

void attempt_open(Attempt *attempt, App *app, const Request *request, const Run *run)
{
    *attempt = (Attempt){.app = app, .run = *run, .trial = request->trial};
    attempt->stage = (Stage){.game = request->game, .venue = &app->venue, .run = &attempt->run};
    begin(attempt);
}

void attempt_pass_time(Attempt *attempt, Millis passed)
{
    attempt->stage.now += passed;
    if (passed > 0 && attempt->run.count > 0) /* the run's clock starts with its first move */
        run_play(&attempt->run, (Move){MOVE_WAIT, (int)passed});
}

static void file_result(Attempt *attempt)
{
    App *app = attempt->app;
    Result result = run_result(&attempt->run);
    const Record *before = &attempt->stage.record;
    attempt->new_best = before->recent_count > 0 && !result.standing.assisted &&
                        score_beats(result.rules, result.standing.score, before->best);
    records_add(&app->records, &attempt->run.ticket, &result);
    keeper_finish(&app->keeper, &attempt->run);
    attempt->stage.record = current_record(attempt);
}

bool attempt_settle(Attempt *attempt)
{
    if (attempt->over || !run_standing(&attempt->run).over)
        return false;
    attempt->over = true;
    if (!attempt->trial)
        file_result(attempt);
    return true;
}

static void save(Attempt *attempt)
{
    const Run *run = &attempt->run;
    bool changed = run->count != attempt->saved_count || run->elapsed != attempt->saved_elapsed;
    if (changed && !attempt->over && !attempt->trial)
        keeper_save(&attempt->app->keeper, run);
    mark_saved(attempt);
}

/* Time alone is no reason to wake and save; it is kept along with the next move, or on leaving. */
static bool has_unsaved_moves(const Attempt *attempt)
{
    const Run *run = &attempt->run;
    int count = run->count - (run->count && run->moves[run->count - 1].verb == MOVE_WAIT);
    return count > attempt->saved_count;
}

Millis attempt_autosave(Attempt *attempt)
{
    Millis now = attempt->app->now;
    bool drifted = attempt->stage.game->real_time &&
                   attempt->run.elapsed - attempt->saved_elapsed >= 2L * AUTOSAVE_DELAY;
    if (now >= attempt->save_due || drifted)
        save(attempt);
    if (has_unsaved_moves(attempt))
        attempt->save_due = sooner(attempt->save_due, now + AUTOSAVE_DELAY);
    return attempt->save_due;
}

void attempt_flush(Attempt *attempt)
{
    save(attempt);
    keeper_flush(&attempt->app->keeper);
}

void attempt_let_go(Attempt *attempt)
{
    if (attempt->stage.game->interrupt && !attempt->over)
        attempt->stage.game->interrupt(attempt->stage.view);
}

static void leave(Attempt *attempt)
{
    attempt_let_go(attempt);
    attempt_settle(attempt);
    save(attempt);
    stage_close(&attempt->stage);
}

void attempt_close(Attempt *attempt)
{
    leave(attempt);
    run_close(&attempt->run);
    if (!attempt->trial)
        keeper_release(&attempt->app->keeper);
}

/* A puzzle given up is worth nothing, but points are points. */
static void give_up(Attempt *attempt)
{
    const Run *run = &attempt->run;
    if (attempt->over || run->count == 0)
        return;
    if (!run->rules->puzzle && run_standing(run).score > 0)
        file_result(attempt);
    else
        keeper_abandon(&attempt->app->keeper, run);
}

bool attempt_is_endless(const Attempt *attempt)
{
    return attempt->stage.game->retries && attempt->run.ticket.kind != TICKET_DAILY &&
           !run_board(&attempt->run).fixed;
}

static void start_again(Attempt *attempt, bool same_seed)
{
    Run *run = &attempt->run;
    stage_close(&attempt->stage);
    if (attempt->trial) {
        Run old = *run;
        run_open_like(run, &old, &old.ticket);
        run_close(&old);
    } else {
        give_up(attempt);
        launch_again(attempt->app, run, same_seed);
    }
    begin(attempt);
}

void attempt_restart(Attempt *attempt)
{
    start_again(attempt, attempt_is_endless(attempt));
}

void attempt_go_to_next(Attempt *attempt)
{
    if (attempt_is_endless(attempt)) {
        start_again(attempt, false);
        return;
    }
    Request request = {.game = attempt->stage.game, .setup = span_of(attempt->next.setup)};
    Run next;
    Error error;
    leave(attempt);
    if (launch_run(attempt->app, &request, &next, &error)) {
        run_close(&attempt->run);
        attempt->run = next;
    }
    begin(attempt);
}

bool attempt_is_live(const Attempt *attempt)
{
    return attempt->stage.game->real_time && attempt->run.count > 0 && !attempt->over;
}
