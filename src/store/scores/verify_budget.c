#include "store/scores/verify_budget.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/num.h"

enum { PUZZLE_MOVE_COST = 100, REAL_TIME_MOVE_COST = 5, SPENT_FILE_MAX = 1 << 10 };

/* Idling must not disqualify a run. A game that is costly while idle ends at its own time limit. */
enum { WAIT_COST_MAX = 10000 };

static int move_cost(Move move, const Rules *rules)
{
    if (rules->puzzle)
        return PUZZLE_MOVE_COST;
    return REAL_TIME_MOVE_COST + (move.verb == MOVE_WAIT ? imin(move.value, WAIT_COST_MAX) : 0);
}

int verify_budget_cost(Span replay, const Rules *rules)
{
    FieldReader reader = {replay};
    Field field;
    Error error;
    Move move;
    int cost = 0;
    while (cost <= COST_MAX && fields_find_next(&reader, "moves", &field))
        while (cost <= COST_MAX && field_more(&field) && move_read(&field, &move, &error))
            cost += move_cost(move, rules);
    return cost;
}

static Path path_for(const Account *reader, uint64_t budget)
{
    return account_path(&reader->verify_cache, "spent/%016" PRIx64, budget);
}

/* spent: DAY COST */
static int spent_today(const Account *reader, uint64_t budget)
{
    FileData contents;
    Error error;
    Field field;
    int today = clock_today(), day, spent;
    if (!file_read_optional(path_for(reader, budget).text, SPENT_FILE_MAX, &contents, &error))
        return 0;
    bool found = fields_find(file_data_span(contents), "spent", &field) &&
                 field_int(&field, "the day", today, today, &day, &error) &&
                 field_int(&field, "the cost", 0, COST_MAX, &spent, &error);
    free(contents.bytes);
    return found ? spent : 0;
}

bool verify_budget_covers(const Account *reader, uint64_t budget, int cost)
{
    return cost <= COST_FREE || spent_today(reader, budget) < COST_MAX;
}

void verify_budget_spend(const Account *reader, uint64_t budget, int cost)
{
    if (cost <= COST_FREE)
        return;
    char text[SPENT_FILE_MAX];
    Error ignored;
    snprintf(text, sizeof text, "spent: %d %d\n", clock_today(),
             imin(spent_today(reader, budget) + cost, COST_MAX));
    file_write(path_for(reader, budget).text, span_of(text), PRIVATE_MODE, &ignored);
}
