#include "store/daily.h"

void daily_name(char out[DATE_SIZE], int day)
{
    if (day < DAILY_FIRST_DAY)
        date_format(out, day);
    else
        snprintf(out, DATE_SIZE, "#%d", day - DAILY_FIRST_DAY + 1);
}

const char *daily_setup(const Game *game, int day)
{
    const char *by_weekday = game->daily.week[date_weekday(day)];
    return by_weekday && day >= DAILY_FIRST_WEEK ? by_weekday : game->daily_setup;
}

SeedOrigin daily_seed(const char *player, int day, int attempt)
{
    return seed_origin_derive(day < clock_today() ? SEED_LATE_DAILY : SEED_DAILY, player, day,
                              imin(attempt, ATTEMPTS_MAX));
}

void daily_mark_if_late(SeedOrigin *seed_origin)
{
    if (seed_origin->kind == SEED_DAILY && !daily_still_ranks(seed_origin->day))
        seed_origin->kind = SEED_LATE_DAILY;
}

void daily_count_try(AttemptLog *log, const Daily *daily, Run *run, int day)
{
    SeedOrigin *seed_origin = &run->seed_origin;
    const DailyResult *result = daily_find(daily, day, run->rules);
    int minimum = imax(seed_origin->attempt, result ? result->tries + 1 : 1);
    if (minimum < ATTEMPTS_MAX)
        minimum = attempt_log_add(log, (LogLine){day, LOG_DAILY_TRY, run->rules->name}, minimum);
    seed_origin->attempt = imin(minimum, ATTEMPTS_MAX);
}

bool daily_was_hinted(const AttemptLog *log, const Daily *daily, const Rules *rules, int day)
{
    const DailyResult *result = daily_find(daily, day, rules);
    return (result && result->assisted) ||
           attempt_log_count(log, (LogLine){day, LOG_DAILY_HINT, rules->name}) > 0;
}

void daily_note_hint(AttemptLog *log, const Daily *daily, const Rules *rules, int day)
{
    if (!daily_was_hinted(log, daily, rules, day))
        attempt_log_add(log, (LogLine){day, LOG_DAILY_HINT, rules->name}, 1);
}

bool daily_still_ranks(int day)
{
    return clock_since_end_of(day) < DAILY_GRACE;
}

int daily_day_of_seed(uint64_t seed)
{
    for (int day = clock_today(); daily_still_ranks(day); day--)
        if (seed_origin_derive(SEED_DAILY, "", day, 1).seed == seed)
            return day;
    return 0;
}

bool daily_is_locked(const Daily *daily, const Rules *rules, int day)
{
    return day == clock_today() && !daily_find(daily, day, rules);
}

bool daily_check_unlocked(const Daily *daily, const Rules *rules, int day, Error *error)
{
    return !daily_is_locked(daily, rules, day) ||
           error_set(error, 0, "finish today's %s first, or wait until the day ends", rules->name);
}

bool daily_allow_watching(AttemptLog *log, const Daily *daily, const Rules *rules, int day,
                          Error *error)
{
    if (!daily_check_unlocked(daily, rules, day, error))
        return false;
    if (rules->puzzle && daily_still_ranks(day))
        daily_note_hint(log, daily, rules, day);
    return true;
}

Record daily_record(const Daily *daily, const Rules *rules, int day)
{
    const DailyResult *result = daily_find(daily, day, rules);
    if (!result || result->assisted)
        return (Record){0};
    return (Record){
        .best = result->score, .fastest = TIME_NONE, .recent = {TIME_NONE}, .recent_count = 1};
}
