#include "store/daily_history.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

enum { NOON = SECONDS_A_DAY / 2 };

/* Days that make one streak. Times are in seconds since 1970. */
typedef struct {
    int first_day, last_day;
    int dates; /* that have a result */
    int64_t start, end;
    int earlier; /* days before `first_day` that only the stored streak knows of */
} PlayedDays;

void daily_free(Daily *daily)
{
    free(daily->results);
    *daily = (Daily){0};
}

/* The index of the day's first result, or of where that would go. */
static int first_on(const Daily *daily, int day)
{
    int low = 0, high = daily->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (daily->results[middle].day < day)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static DailyResult *find(const Daily *daily, int day, const char *game)
{
    for (int i = first_on(daily, day); i < daily->count && daily->results[i].day == day; i++)
        if (strcmp(daily->results[i].game, game) == 0)
            return &daily->results[i];
    return NULL;
}

const DailyResult *daily_find(const Daily *daily, int day, const Rules *rules)
{
    return find(daily, day, rules->name);
}

void daily_insert(Daily *daily, const DailyResult *result)
{
    if (find(daily, result->day, result->game))
        return;
    int index = first_on(daily, result->day + 1);
    daily->results = mem_grow(daily->results, daily->count, &daily->capacity, sizeof *result);
    memmove(daily->results + index + 1, daily->results + index,
            (size_t)(daily->count++ - index) * sizeof *result);
    daily->results[index] = *result;
}

/* The lesser of two values, either of which may be 0 for not known. */
static int least_known(int a, int b)
{
    return a && b ? imin(a, b) : imax(a, b);
}

/* One day alone. With no time known, its results count as at noon. */
static PlayedDays played_on(const Daily *daily, int day)
{
    int dates = 0, first = 0, last = 0;
    for (int i = first_on(daily, day); i < daily->count && daily->results[i].day == day; i++) {
        const DailyResult *result = &daily->results[i];
        if (result->late)
            continue;
        dates = 1;
        first = least_known(first, result->first_end);
        last = imax(last, result->last_end);
    }
    int64_t midnight = (int64_t)day * SECONDS_A_DAY;
    return (PlayedDays){day, day, dates, midnight + (first ? first : NOON),
                        midnight + (last ? last : NOON)};
}

bool daily_was_played(const Daily *daily, int day)
{
    return played_on(daily, day).dates > 0;
}

static PlayedDays extend(PlayedDays days, PlayedDays next)
{
    if (!days.dates ||
        (next.first_day > days.last_day + 1 && next.start - days.end >= STREAK_GAP_MAX))
        return next;
    days.last_day = next.last_day;
    days.end = next.end;
    days.dates++;
    return days;
}

/* A skipped date counts as a day if the time from the first result to the last says so. */
static int length_of(PlayedDays days)
{
    int by_clock = (int)((days.end - days.start + NOON) / SECONDS_A_DAY) + 1;
    int length = days.earlier + iclamp(by_clock, days.dates, days.last_day - days.first_day + 1);
    return imin(length, MOVE_VALUE_MAX);
}

/* The next day after `day` that has a result or ends the stored streak; INT_MAX if none does. */
static int next_day(const Daily *daily, Streak stored, int day)
{
    int index = first_on(daily, day + 1);
    return imin(index < daily->count ? daily->results[index].day : INT_MAX,
                stored.length && stored.day > day ? stored.day : INT_MAX);
}

/* Days in the future come from a wrong clock, but clocks may differ around midnight. */
static Streak count_streak(const Daily *daily, Streak stored)
{
    Streak streak = {.longest = stored.longest};
    PlayedDays days = {0};
    for (int day = -1, latest = clock_today() + 1;
         (day = next_day(daily, stored, day)) <= latest;) {
        PlayedDays next = played_on(daily, day);
        int at_least = day == stored.day ? stored.length : 0;
        next.dates |= at_least > 0;
        if (!next.dates)
            continue;
        days = extend(days, next);
        days.earlier += imax(at_least - length_of(days), 0);
        streak = (Streak){day, length_of(days), imax(streak.longest, length_of(days))};
    }
    return streak;
}

static bool is_better(const DailyResult *result, const DailyResult *other, const Rules *rules)
{
    if (result->assisted != other->assisted)
        return !result->assisted;
    if (result->score != other->score)
        return score_beats(rules, result->score, other->score);
    return least_known(result->elapsed, other->elapsed) != other->elapsed;
}

/* What was done on the day itself stands, whatever is played later. */
static void merge_result(Daily *daily, const DailyResult *result, const Rules *rules)
{
    daily_insert(daily, result);
    DailyResult *kept = find(daily, result->day, result->game), old = *kept;
    if (result->late != old.late) {
        *kept = old.late ? *result : old;
        return;
    }
    if (is_better(result, &old, rules))
        *kept = *result;
    kept->tries = imax(old.tries, result->tries);
    kept->first_end = least_known(old.first_end, result->first_end);
    kept->last_end = imax(old.last_end, result->last_end);
}

void daily_add(Daily *daily, const SeedOrigin *seed_origin, const Result *result)
{
    const DailyResult *earlier = daily_find(daily, seed_origin->day, result->rules);
    DailyResult added = {
        .day = seed_origin->day,
        .late = seed_origin->kind == SEED_LATE_DAILY,
        .score = result->status.score,
        .tries = iclamp(earlier ? earlier->tries + 1 : 1, seed_origin->attempt, MOVE_VALUE_MAX),
        .assisted = result->status.assisted,
        .elapsed = (int)time_min(result->elapsed, MOVE_VALUE_MAX),
        .par = result->par};
    snprintf(added.game, sizeof added.game, "%s", result->rules->name);
    int64_t end = result->ended - (int64_t)added.day * SECONDS_A_DAY;
    if (end > 0 && end < SECONDS_A_DAY + DAILY_GRACE)
        added.first_end = added.last_end = (int)end;
    merge_result(daily, &added, result->rules);
    daily->streak = count_streak(daily, daily->streak);
}

void daily_merge(Daily *daily, const Daily *other, const Game *const *games)
{
    for (int i = 0; i < other->count; i++) {
        const Game *game = game_find(games, span_of(other->results[i].game));
        if (game)
            merge_result(daily, &other->results[i], game->rules);
    }
    Streak own = count_streak(daily, daily->streak), theirs = count_streak(daily, other->streak);
    bool keeps_own = own.day != theirs.day ? own.day > theirs.day : own.length > theirs.length;
    daily->streak = keeps_own ? own : theirs;
    daily->streak.longest = imax(own.longest, theirs.longest);
    daily->incomplete &= other->incomplete;
}

/* Seconds for which a result would still add to the streak; 0 or less once it is broken. */
static int64_t streak_time_left(const Daily *daily)
{
    int day = daily->streak.day;
    return time_max(played_on(daily, day).end + STREAK_GAP_MAX - clock_seconds(),
                    -clock_since_end_of(day + 1));
}

int daily_streak(const Daily *daily)
{
    bool misdated = daily->streak.day > clock_today() + 1;
    return !misdated && streak_time_left(daily) > 0 ? daily->streak.length : 0;
}
