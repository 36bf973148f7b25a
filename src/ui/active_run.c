#include "ui/active_run.h"

#include <string.h>

#include "ui/campaign.h"

/* Milliseconds. A run by the clock is always changing, and each save syncs the disk twice. */
enum { AUTOSAVE_DELAY = 2000, REAL_TIME_AUTOSAVE_DELAY = 5000 };

/* What the run is compared with: nothing, if the player chose its seed. */
static Record current_record(const ActiveRun *active)
{
    const Run *run = &active->run;
    if (active_run_is_daily(active))
        return daily_record(&active->app->records.daily, run->rules, run->seed_origin.day);
    return record_applies(&run->seed_origin, &active->category)
               ? records_find(&active->app->records, run->rules, active->category.id)
               : (Record){0};
}

/* Help may have been taken in an earlier try, or in another window. */
static void apply_daily_hints(ActiveRun *active)
{
    const App *app = active->app;
    Run *run = &active->run;
    if (run->seed_origin.kind == SEED_DAILY && !run_status(run).assisted)
        run->seed_origin.hinted =
            daily_was_hinted(&app->attempts, &app->records.daily, run->rules, run->seed_origin.day);
}

static void mark_saved(ActiveRun *active)
{
    active->saved_count = active->run.count;
    active->saved_elapsed = active->run.elapsed;
    active->save_due = NEVER;
}

static void begin(ActiveRun *active)
{
    ViewContext *context = &active->context;
    Category category = run_category(&active->run);
    SeedOrigin *seed_origin = &active->run.seed_origin;
    daily_mark_if_late(seed_origin);
    active->daily_day = seed_origin->kind == SEED_DAILY ? seed_origin->day
                        : category.fixed                ? 0
                                                        : daily_day_of_seed(seed_origin->seed);
    active->category = category;
    active->number = ++active->app->live.run_count;
    apply_daily_hints(active);
    context->record = current_record(active);
    if (active->run.count > 0 && context->record.unfinished > 0)
        context->record.unfinished--; /* that is this run, which may yet be finished */
    memcpy(active->app->last_category, category.id, CATEGORY_ID_SIZE);
    active->begun = active->run.count > 0;
    active->over = active->new_best = active->hint_noted = false;
    active->has_next =
        !active->trial && campaign_card_after(context->game, category.id, &active->next);
    mark_saved(active);
    view_open(context);
}

static void open_restarts(ActiveRun *active)
{
    restarts_open(&active->restarts, active->trial ? NULL : &active->app->writer,
                  active->context.game, &active->run);
}

void active_run_open(ActiveRun *active, App *app, const Request *request, const Run *run)
{
    *active = (ActiveRun){.app = app, .run = *run, .trial = request->trial};
    active->context =
        (ViewContext){.game = request->game, .config = &app->config, .run = &active->run};
    open_restarts(active);
    begin(active);
}

void active_run_pass_time(ActiveRun *active, Millis passed)
{
    active->context.now += passed;
    if (passed > 0 && active->run.count > 0) /* the run's clock starts with its first move */
        run_play(&active->run, (Move){MOVE_WAIT, (int)passed});
}

static void record_result(ActiveRun *active)
{
    App *app = active->app;
    apply_daily_hints(active);
    daily_mark_if_late(&active->run.seed_origin);
    Result result = run_result_to_record(&active->run);
    const Record *before = &active->context.record;
    active->new_best = before->recent_count > 0 && !result.status.assisted &&
                       score_beats(result.rules, result.status.score, before->best);
    app_add_result(app, &active->run.seed_origin, &result);
    save_writer_finish(&app->writer, &active->run);
    active->context.record = current_record(active);
}

static void save(ActiveRun *active)
{
    const Run *run = &active->run;
    bool changed = run->count != active->saved_count || run->elapsed != active->saved_elapsed;
    if (changed && !active->over && !active->trial && !active->taken)
        save_writer_save(&active->app->writer, run);
    mark_saved(active);
}

static void count_begun(ActiveRun *active)
{
    const SeedOrigin *seed_origin = &active->run.seed_origin;
    if (active->trial || !active->category.timed || !record_applies(seed_origin, &active->category))
        return;
    Result result = run_result(&active->run);
    result.only_begun = true;
    app_add_result(active->app, seed_origin, &result);
    save_writer_count_begun(&active->app->writer, seed_origin, &result);
}

/* The first move is saved at once, so that another window finds the run. */
static void note_moves(ActiveRun *active)
{
    App *app = active->app;
    Run *run = &active->run;
    if (active->daily_day && !active->hint_noted && run_status(run).assisted) {
        daily_note_hint(&app->attempts, &app->records.daily, run->rules, active->daily_day);
        active->hint_noted = true;
    }
    if (active->begun || run->count == 0)
        return;
    active->begun = true;
    if (active->daily_day)
        daily_count_try(&app->attempts, &app->records.daily, run, active->daily_day);
    count_begun(active);
    if (!run_status(run).over)
        save(active);
}

bool active_run_update(ActiveRun *active)
{
    if (active->over || active->taken)
        return false;
    note_moves(active);
    if (!run_status(&active->run).over)
        return false;
    if (!active->trial && save_writer_is_taken(&active->app->writer)) {
        active_run_hand_over(active);
        return false;
    }
    active->over = true;
    restarts_discard_all(&active->restarts);
    if (!active->trial)
        record_result(active);
    return true;
}

/* Time alone is no reason to wake and save; it is kept along with the next move, or on leaving. */
static bool has_unsaved_moves(const ActiveRun *active)
{
    const Run *run = &active->run;
    int count = run->count - (run->count && run->moves[run->count - 1].verb == MOVE_WAIT);
    return count > active->saved_count;
}

Millis active_run_autosave(ActiveRun *active)
{
    Millis now = active->app->now;
    bool real_time = active->context.game->real_time;
    Millis delay = real_time ? REAL_TIME_AUTOSAVE_DELAY : AUTOSAVE_DELAY;
    bool drifted = real_time && active->run.elapsed - active->saved_elapsed >= delay;
    if (now >= active->save_due || drifted)
        save(active);
    if (has_unsaved_moves(active))
        active->save_due = time_min(active->save_due, now + delay);
    return active->save_due;
}

void active_run_flush(ActiveRun *active)
{
    save(active);
    save_writer_flush(&active->app->writer);
}

void active_run_release_keys(ActiveRun *active)
{
    if (!active->over)
        view_release_keys(&active->context);
}

void active_run_hand_over(ActiveRun *active)
{
    active_run_release_keys(active);
    save(active);
    active->taken = true;
    save_writer_release(&active->app->writer);
}

static void leave(ActiveRun *active)
{
    active_run_release_keys(active);
    active_run_update(active);
    save(active);
    view_close(&active->context);
    restarts_close(&active->restarts);
}

void active_run_close(ActiveRun *active)
{
    leave(active);
    run_close(&active->run);
    if (active->trial)
        return;
    save_writer_release(&active->app->writer);
    app_reload_records(active->app);
}

Leaderboard active_run_leaderboard(const ActiveRun *active)
{
    bool daily = active_run_is_daily(active);
    return (Leaderboard){active->context.game, active->category,
                         daily ? SCOPE_DAILY : SCOPE_ALL_TIME,
                         daily ? active->run.seed_origin.day : clock_today()};
}

bool active_run_is_endless(const ActiveRun *active)
{
    return active->context.game->restart_keeps_seed && !active_run_is_daily(active) &&
           !active->category.fixed;
}

/* Help follows a seed from one attempt to the next. A level may be played again for its stars. */
static void carry_help(Run *run, uint64_t earlier_seed, bool earlier_assisted)
{
    run->seed_origin.hinted |=
        earlier_assisted && run->seed_origin.seed == earlier_seed && !run_category(run).fixed;
}

/* An unfinished puzzle is kept for undo; in other games the points so far are a result. */
static void replace_run(ActiveRun *active, bool same_seed)
{
    Run old = active->run;
    RunStatus status = run_status(&old);
    bool unfinished = !active->over && old.count > 0;
    view_close(&active->context);
    if (unfinished && old.rules->puzzle)
        restarts_add(&active->restarts, &old);
    else if (unfinished && status.score > 0)
        record_result(active);
    else if (unfinished)
        save_writer_abandon(&active->app->writer);

    if (active->trial)
        run_open_like(&active->run, &old, &old.seed_origin);
    else
        launch_again(active->app, &old, same_seed, &active->run);
    carry_help(&active->run, old.seed_origin.seed, status.assisted);
    if (!unfinished || !old.rules->puzzle)
        run_close(&old);
    begin(active);
}

void active_run_restart(ActiveRun *active)
{
    replace_run(active, active_run_is_endless(active));
}

bool active_run_can_bring_back(const ActiveRun *active, char verb)
{
    const Run *run = &active->run;
    return verb == MOVE_UNDO ? run->undo.count == 0 && active->restarts.count > 0
                             : run->redo.count == 0 && active->restarts.undone > 0;
}

void active_run_bring_back(ActiveRun *active, char verb)
{
    uint64_t seed = active->run.seed_origin.seed;
    bool assisted = run_status(&active->run).assisted;
    view_close(&active->context);
    restarts_exchange(&active->restarts, &active->run, verb);
    carry_help(&active->run, seed, assisted);
    begin(active);
}

void active_run_go_to_next(ActiveRun *active)
{
    if (active_run_is_endless(active)) {
        replace_run(active, false);
        return;
    }
    Request request = {.game = active->context.game, .setup = span_of(active->next.setup)};
    Run next;
    Error error;
    leave(active);
    if (launch_run(active->app, &request, &next, &error)) {
        run_close(&active->run);
        active->run = next;
    }
    open_restarts(active);
    begin(active);
}

bool active_run_is_running(const ActiveRun *active)
{
    return active->context.game->real_time && active->run.count > 0 && !active->over &&
           !active->taken;
}

const Run *active_run_presence(const ActiveRun *active, Presence *own)
{
    const Run *run = &active->run;
    strncpy(own->game, run->rules->name, sizeof own->game - 1);
    memcpy(own->title, active->category.title, sizeof own->title);
    own->daily_day = active->daily_day;
    own->run = active->number;
    return run;
}
