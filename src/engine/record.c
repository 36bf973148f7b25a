#include "engine/record.h"

#include <string.h>

#include "base/num.h"

enum { TRIM_PERCENT = 5, SECOND = 1000, MINUTE = 60 * SECOND };

Result run_result(const Run *run)
{
    return (Result){run->rules, run_category(run), run_status(run), run->elapsed};
}

Result run_result_to_record(const Run *run)
{
    Result result = run_result(run);
    result.ended = clock_seconds();
    if (seed_kind_is_daily(run->seed_origin.kind) && run->rules->par)
        result.par = run->rules->par(run->state);
    return result;
}

bool score_beats(const Rules *rules, int score, int other)
{
    return rules->puzzle ? score < other : score > other;
}

void score_format(char *out, size_t size, const Rules *rules, int score)
{
    snprintf(out, size, "%d%s", score, !rules->puzzle ? "" : score == 1 ? " move" : " moves");
}

bool record_applies(const SeedOrigin *seed_origin, const Category *category)
{
    return seed_origin->kind == SEED_RANKED || (seed_origin->kind == SEED_FREE && category->fixed);
}

static void push_time(Record *record, int time)
{
    memmove(record->recent + 1, record->recent, sizeof record->recent - sizeof *record->recent);
    record->recent[0] = time;
    record->recent_count = imin(record->recent_count + 1, RECENT_MAX);
}

void record_add(Record *record, const SeedOrigin *seed_origin, const Result *result)
{
    if (result->only_begun) {
        record->unfinished = imin(record->unfinished + 1, RECENT_MAX);
        return;
    }
    record->plays = imin(record->plays + 1, MOVE_VALUE_MAX);
    if (!record_applies(seed_origin, &result->category))
        return;
    record->stars = imax(record->stars, result->status.stars);
    if (result->status.assisted)
        return;

    int time = (int)time_min(result->elapsed, MOVE_VALUE_MAX);
    bool first = record->recent_count == 0;
    if (first || score_beats(result->rules, result->status.score, record->best))
        record->best = result->status.score;
    record->fastest = first ? time : imin(record->fastest, time);
    for (int i = 1; i < record->unfinished; i++) /* one of them is this run */
        push_time(record, TIME_DNF);
    record->unfinished = 0;
    push_time(record, time);
}

static int count_dnfs(const Record *record)
{
    int count = record->unfinished;
    for (int i = 0; i < record->recent_count; i++)
        count += record->recent[i] == TIME_DNF;
    return count;
}

void record_merge(Record *record, const Record *other, const Rules *rules)
{
    bool first = record->recent_count == 0;
    /* A record that was rebuilt from replays has as many plays, but no did-not-finishes. */
    bool other_is_newer = other->plays != record->plays ? other->plays > record->plays
                                                        : count_dnfs(other) > count_dnfs(record);
    if (other_is_newer && record_time_count(other) > 0)
        record->unfinished = other->unfinished;
    record->plays = imax(record->plays, other->plays);
    record->stars = imax(record->stars, other->stars);
    if (other->recent_count == 0)
        return;
    if (first || score_beats(rules, other->best, record->best))
        record->best = other->best;
    record->fastest = first ? other->fastest : imin(record->fastest, other->fastest);
    if (first || other_is_newer) {
        memcpy(record->recent, other->recent, sizeof record->recent);
        record->recent_count = other->recent_count;
    }
}

int record_time_count(const Record *record)
{
    return imin(record->unfinished + record->recent_count, RECENT_MAX);
}

int record_time(const Record *record, int age)
{
    return age < record->unfinished ? TIME_DNF : record->recent[age - record->unfinished];
}

int record_average(const Record *record, int count)
{
    int times[RECENT_MAX], trim = (count * TRIM_PERCENT + 99) / 100;
    if (record_time_count(record) < count)
        return TIME_NONE;
    for (int age = 0; age < count; age++) { /* by insertion, since qsort may allocate */
        int time = record_time(record, age), at = age;
        for (; at > 0 && times[at - 1] > time; at--)
            times[at] = times[at - 1];
        times[at] = time;
    }
    Millis sum = 0;
    for (int i = trim; i < count - trim; i++) {
        if (times[i] == TIME_DNF)
            return TIME_DNF;
        sum += times[i];
    }
    return (int)(sum / imax(count - 2 * trim, 1));
}

void time_format(char out[DURATION_SIZE], Millis time, int decimals)
{
    if (time == TIME_NONE || time == TIME_DNF) {
        snprintf(out, DURATION_SIZE, time == TIME_NONE ? "-" : "DNF");
        return;
    }
    if (time < MINUTE)
        snprintf(out, DURATION_SIZE, "%d", (int)(time / SECOND));
    else
        duration_format(out, time);
    size_t used = strlen(out);
    snprintf(out + used, DURATION_SIZE - used, ".%03d", (int)(time % SECOND));
    out[used + (decimals ? 1 + decimals : 0)] = '\0';
}
