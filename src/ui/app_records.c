/* The player's records in memory, and the daily's result that is shared from them. */
#include <stdlib.h>

#include "store/daily_share.h"
#include "ui/app.h"

void app_add_result(App *app, const SeedOrigin *seed_origin, const Result *result)
{
    records_add(&app->records, seed_origin, result);
    if (seed_origin->kind == SEED_DAILY) {
        app->last_daily_day = seed_origin->day;
        app_copy_daily(app, seed_origin->day);
    }
}

void app_reload_records(App *app)
{
    Records stored;
    Error error;
    if (!save_writer_is_done(&app->writer) || !recovery_is_done(&app->recovery))
        return;
    if (records_load(&app->account, &stored, &error) != RECORDS_OK) {
        records_free(&stored);
        return;
    }
    SeedOrigin dealt = {SEED_RANKED, .day = app->records.day, .attempt = app->records.attempts};
    records_add(&stored, &dealt, NULL);
    records_free(&app->records);
    app->records = stored;
}

int app_daily_day(const App *app)
{
    int yesterday = clock_today() - 1;
    bool late = app->last_daily_day == yesterday && app->records.daily.streak.day == yesterday;
    return late ? yesterday : yesterday + 1;
}

void app_copy_daily(App *app, int day)
{
    DailyShare share = daily_share(&app->attempts, &app->records.daily, day, app->games);
    char *text = daily_share_text(&share, false);
    app_copy(app, text);
    free(text);
}

void app_print_daily(const App *app)
{
    const TermCaps *caps = &app->config.caps;
    DailyShare share =
        daily_share(&app->attempts, &app->records.daily, app_daily_day(app), app->games);
    char *text = daily_share_text(&share, caps->set == GLYPHS_ASCII || caps->console);
    if (share.stars)
        fputs(text, app->exit_text);
    free(text);
}
