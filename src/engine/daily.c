#include "engine/daily.h"

#include <string.h>

static int index_of(const Daily *daily, const Rules *rules)
{
    int i = 0;
    while (i < daily->count && strcmp(daily->results[i].game, rules->name) != 0)
        i++;
    return i;
}

static void begin_day(Daily *daily, int day)
{
    int streak = daily_streak(daily, day) + 1;
    *daily = (Daily){
        .day = day, .streak = streak, .longest_streak = imax(daily->longest_streak, streak)};
}

void daily_add(Daily *daily, int day, const Result *result)
{
    if (day > daily->day)
        begin_day(daily, day);
    int index = index_of(daily, result->rules);
    if (day < daily->day || index == DAILY_GAMES_MAX)
        return;
    daily->count = imax(daily->count, index + 1);
    DailyResult *best = &daily->results[index];
    int assisted = result->standing.assisted;
    bool better = assisted != best->assisted
                      ? !assisted
                      : score_beats(result->rules, result->standing.score, best->score);
    if (best->tries++ == 0 || better) {
        snprintf(best->game, sizeof best->game, "%s", result->rules->name);
        best->score = result->standing.score;
        best->assisted = assisted;
    }
}

const DailyResult *daily_find(const Daily *daily, int day, const Rules *rules)
{
    int index = index_of(daily, rules);
    return day == daily->day && index < daily->count ? &daily->results[index] : NULL;
}

int daily_streak(const Daily *daily, int today)
{
    return today - daily->day <= 1 ? daily->streak : 0;
}

void daily_describe(const DailyResult *result, const Rules *rules, char *out, size_t size)
{
    char score[32], tries[32] = "";
    score_format(score, sizeof score, rules, result->score);
    if (result->tries > 1)
        snprintf(tries, sizeof tries, ", best of %d", result->tries);
    snprintf(out, size, "%s%s%s", score, result->assisted ? " with hints" : "", tries);
}

void daily_share(const Daily *daily, int today, const Game *const *games, FILE *out)
{
    char date[DATE_SIZE];
    date_format(date, today);
    fprintf(out, "evenodd daily %s, streak %d\n", date, daily_streak(daily, today));
    for (; *games; games++) {
        const Rules *rules = (*games)->rules;
        const DailyResult *result = daily_find(daily, today, rules);
        char text[80] = "-";
        if (result)
            daily_describe(result, rules, text, sizeof text);
        fprintf(out, "%-6s %s\n", rules->name, text);
    }
}
