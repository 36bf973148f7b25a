#include "store/records.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "base/num.h"

enum { RECORDS_FORMAT = 1, RECORDS_SIZE_MAX = 16 << 20 };

typedef struct {
    const Ticket *ticket;
    const Result *result;
} Addition;

Path records_path(const Account *account)
{
    return account_path(&account->data, "records");
}

static void append(Records *records, const Record *record)
{
    records->items = mem_grow(records->items, records->count, &records->capacity, sizeof *record);
    records->items[records->count++] = *record;
}

static bool read_number(Field *field, int *out, Error *error)
{
    return field_int(field, "a record's figure", 0, MOVE_VALUE_MAX, out, error);
}

/* record: GAME BOARD PLAYS STARS BEST FASTEST RECENT... */
static bool read_record(Records *records, Field *field, Error *error)
{
    Record record = {0};
    text_clean(record.game, sizeof record.game, field_word(field));
    text_clean(record.board, sizeof record.board, field_word(field));
    if (!read_number(field, &record.plays, error) ||
        !field_int(field, "stars", 0, STARS_MAX, &record.stars, error) ||
        !read_number(field, &record.best, error) || !read_number(field, &record.fastest, error))
        return false;
    while (record.recent_count < RECENT_MAX && field_more(field))
        if (!read_number(field, &record.recent[record.recent_count++], error))
            return false;
    append(records, &record);
    return field_end(field, error);
}

/* daily: GAME SCORE TRIES ASSISTED */
static bool read_daily(DailyResult *result, Field *field, Error *error)
{
    text_clean(result->game, sizeof result->game, field_word(field));
    return read_number(field, &result->score, error) && read_number(field, &result->tries, error) &&
           field_int(field, "the mark of help", 0, 1, &result->assisted, error);
}

static bool read_line(void *context, Field *field, Error *error)
{
    Records *records = context;
    if (field_is(field, "record"))
        return read_record(records, field, error);
    if (field_is(field, "attempts"))
        return date_read(field, &records->day, error) &&
               field_int(field, "attempts", 0, ATTEMPTS_MAX, &records->attempts, error);
    if (field_is(field, "streak"))
        return date_read(field, &records->daily.day, error) &&
               read_number(field, &records->daily.streak, error) &&
               read_number(field, &records->daily.longest_streak, error);
    if (field_is(field, "daily") && records->daily.count < DAILY_GAMES_MAX)
        return read_daily(&records->daily.results[records->daily.count++], field, error);
    if (field_is(field, "format"))
        return field_version(field, RECORDS_FORMAT, error);
    return field_unknown(field, error);
}

static void write_daily(const Daily *daily, FILE *out)
{
    char date[DATE_SIZE];
    date_format(date, daily->day);
    fields_write(out, "streak", "%s %d %d", date, daily->streak, daily->longest_streak);
    for (const DailyResult *r = daily->results; r < daily->results + daily->count; r++)
        fields_write(out, "daily", "%s %d %d %d", r->game, r->score, r->tries, r->assisted);
}

static void write_records(const Records *records, FILE *out)
{
    char date[DATE_SIZE];
    date_format(date, records->day);
    fields_write(out, "format", "%d", RECORDS_FORMAT);
    fields_write(out, "attempts", "%s %d", date, records->attempts);
    if (records->daily.count)
        write_daily(&records->daily, out);
    for (const Record *r = records->items; r && r < records->items + records->count; r++) {
        fprintf(out, "record: %s %s %d %d %d %d", r->game, r->board, r->plays, r->stars, r->best,
                r->fastest);
        for (int i = 0; i < r->recent_count; i++)
            fprintf(out, " %d", r->recent[i]);
        fputc('\n', out);
    }
}

bool records_parse(Span text, Records *records, Error *error)
{
    *records = (Records){0};
    return fields_read(text, read_line, records, error);
}

bool records_load(const Account *account, Records *records, Error *error)
{
    Contents contents;
    *records = (Records){0};
    if (!file_read_ours(records_path(account).text, RECORDS_SIZE_MAX, &contents, error))
        return false;
    bool ok = records_parse(contents_span(contents), records, error);
    free(contents.bytes);
    return ok;
}

void records_free(Records *records)
{
    free(records->items);
    *records = (Records){0};
}

static int index_of(const Records *records, const Rules *rules, const char *board)
{
    int i = records->count - 1;
    while (i >= 0 && (strcmp(records->items[i].board, board) != 0 ||
                      strcmp(records->items[i].game, rules->name) != 0))
        i--;
    return i;
}

Record records_find(const Records *records, const Rules *rules, const char *board)
{
    int index = index_of(records, rules, board);
    if (index >= 0)
        return records->items[index];
    Record blank = {0};
    snprintf(blank.game, sizeof blank.game, "%s", rules->name);
    snprintf(blank.board, sizeof blank.board, "%s", board);
    return blank;
}

const Record *records_latest(const Records *records, const Rules *rules)
{
    for (int i = records->count - 1; i >= 0; i--)
        if (strcmp(records->items[i].game, rules->name) == 0)
            return &records->items[i];
    return NULL;
}

/* A date in the future would shut out every day until then. Clocks may differ around midnight. */
static void add_daily(Daily *daily, int day, const Result *result)
{
    if (daily->day > clock_today() + 1)
        *daily = (Daily){.longest_streak = daily->longest_streak};
    daily_add(daily, day, result);
}

void records_add(Records *records, const Ticket *ticket, const Result *result)
{
    bool misdated = records->day > clock_today(); /* by a clock that has since been put right */
    if (ticket->kind == TICKET_RANKED && (ticket->day >= records->day || misdated)) {
        records->attempts =
            imax(ticket->attempt, ticket->day == records->day ? records->attempts : 0);
        records->day = ticket->day;
    }
    if (!result)
        return;
    if (ticket->kind == TICKET_DAILY)
        add_daily(&records->daily, ticket->day, result);
    Record record = records_find(records, result->rules, result->board.id);
    int index = index_of(records, result->rules, result->board.id);
    if (index >= 0)
        memmove(records->items + index, records->items + index + 1,
                (--records->count - index) * sizeof record);
    record_add(&record, result);
    append(records, &record);
}

static bool add_to_text(Span old, FILE *out, const void *context, Error *error)
{
    const Addition *addition = context;
    Records records;
    bool ok = records_parse(old, &records, error);
    records_add(&records, addition->ticket, addition->result);
    write_records(&records, out);
    records_free(&records);
    return ok;
}

bool records_store(const Account *account, const Ticket *ticket, const Result *result, Error *error)
{
    return file_update(records_path(account).text, RECORDS_SIZE_MAX, add_to_text,
                       &(Addition){ticket, result}, error);
}
