#include "ui/launch.h"

#include <stdlib.h>

#include "ui/campaign.h"

static SeedOrigin ranked_seed(const App *app, int day, int attempt)
{
    if (attempt > ATTEMPTS_MAX)
        return (SeedOrigin){.seed = (uint64_t)app->now};
    return seed_origin_derive(SEED_RANKED, app->account.id, day, attempt);
}

SeedOrigin launch_next_seed(const App *app)
{
    if (app->overrides.has_seed)
        return (SeedOrigin){.seed = app->overrides.seed};
    int today = clock_today();
    return ranked_seed(app, today, (app->records.day == today ? app->records.attempts : 0) + 1);
}

/* A ranked seed is spent as it is dealt. In a category where the seed does not matter, none is. */
static SeedOrigin deal_seed(App *app, const Category *category)
{
    SeedOrigin seed_origin = launch_next_seed(app);
    if (seed_origin.kind != SEED_RANKED || category->fixed)
        return seed_origin;
    LogLine line = {seed_origin.day, LOG_RANKED_SEED, seed_kind_names[SEED_RANKED]};
    seed_origin.attempt =
        imin(attempt_log_add(&app->attempts, line, seed_origin.attempt), ATTEMPTS_MAX + 1);
    records_add(&app->records, &seed_origin, NULL);
    return ranked_seed(app, seed_origin.day, seed_origin.attempt);
}

static bool resume(App *app, const Request *request, Run *run)
{
    Run saved;
    FileError failure = {0};
    SaveState state =
        save_writer_resume(&app->writer, request->game,
                           request->any_save ? ANY_SLOT : save_slot(run), &saved, &failure);
    if (failure.failed)
        app_report_error(app,
                         state == SAVE_RECOVERED ? "Recovered the moves before the damage"
                                                 : "A save was left as it is",
                         failure.path.text, &failure.error);
    if (state == SAVE_NOT_OPENED)
        return false;
    run_close(run);
    *run = saved;
    return true;
}

/* The run was opened with the seed that was expected, in order to look for its save. */
static void deal(App *app, Run *run)
{
    Category category = run_category(run);
    SeedOrigin seed_origin =
        run->seed_origin.kind == SEED_RANKED ? deal_seed(app, &category) : run->seed_origin;
    if (seed_origin.seed != run->seed_origin.seed) {
        Run expected = *run;
        run_open_like(run, &expected, &seed_origin);
        run_close(&expected);
    }
    save_writer_begin(&app->writer, run);
}

/* With no run to resume, the setup that was last restarted comes back, and undo with it. */
static void reopen_restarted_setup(const App *app, const Game *game, Run *run)
{
    SaveFile *files;
    Run restarted;
    Error error;
    int count = saves_find(&app->account, RESTARTED_FOLDER, game, ANY_SLOT, &files);
    if (count > 0 && save_read(&files[0].path, game, &restarted, &error) != SAVE_NOT_OPENED) {
        if (restarted.seed_origin.kind == SEED_RANKED) {
            SeedOrigin seed_origin = run->seed_origin;
            run_close(run);
            run_open_like(run, &restarted, &seed_origin);
        }
        run_close(&restarted);
    }
    free(files);
}

bool launch_run(App *app, const Request *request, Run *run, Error *error)
{
    SeedOrigin seed_origin = request->daily_day ? daily_seed(app->account.id, request->daily_day, 1)
                                                : launch_next_seed(app);
    if (!run_open(run, request->game->rules, &seed_origin, request->setup, error))
        return false;
    if (request->trial || resume(app, request, run))
        return true;
    if (request->any_save)
        reopen_restarted_setup(app, request->game, run);
    deal(app, run);
    return true;
}

/* After midnight the next try is at the new day's, unless the player chose an earlier day. */
static void open_next_try(const App *app, const Run *old, Run *run)
{
    const SeedOrigin *last = &old->seed_origin;
    int day = last->kind == SEED_LATE_DAILY ? last->day : clock_today();
    SeedOrigin seed_origin =
        daily_seed(app->account.id, day, day == last->day ? last->attempt + (old->count > 0) : 1);
    const Game *game = game_find(app->games, span_of(old->rules->name));
    if (day == last->day)
        run_open_like(run, old, &seed_origin);
    else
        run_open(run, old->rules, &seed_origin, span_of(daily_setup(game, day)), &(Error){0});
}

void launch_again(App *app, const Run *old, bool same_seed, Run *run)
{
    if (seed_kind_is_daily(old->seed_origin.kind)) {
        open_next_try(app, old, run);
    } else {
        Category category = run_category(old);
        SeedOrigin seed_origin = same_seed ? old->seed_origin : deal_seed(app, &category);
        run_open_like(run, old, &seed_origin);
    }
    save_writer_begin(&app->writer, run);
}

const char *demo_setup(const Game *game, uint64_t seed)
{
    Card card;
    if (game->usual_setup)
        return game->usual_setup;
    game->card((int)(seed % (uint64_t)imax(campaign_length(game), 1)), &card);
    return card.setup;
}

bool launch_bot(const Game *game, const Overrides *overrides, Span setup, Run *run, Error *error)
{
    SeedOrigin seed_origin = {.kind = SEED_BOT, .seed = overrides_seed(overrides)};
    if (!setup.at)
        setup = span_of(demo_setup(game, seed_origin.seed));
    return run_open(run, game->rules, &seed_origin, setup, error);
}
