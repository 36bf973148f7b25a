#include "store/records.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/mem.h"

enum { RECORDS_FORMAT = 1, RECORDS_SIZE_MAX = 16 << 20 };

#define DNF_WORD "dnf"

/* A change to the file: one run to add, or else other records to merge. */
typedef struct {
    const Account *account;
    const SeedOrigin *seed_origin;
    const Result *result;
    const Records *other;
    const Game *const *games;
    Record *timed; /* gets the run's record, if its category is timed */
} Change;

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

/* Did-not-finishes before the first time are the runs begun since. */
static bool read_times(Record *record, Field *field, Error *error)
{
    while (record->recent_count < RECENT_MAX && field_more(field)) {
        Field rest = *field;
        int time = TIME_DNF;
        if (span_is(field_word(&rest), DNF_WORD))
            *field = rest;
        else if (!read_number(field, &time, error))
            return false;
        if (time == TIME_DNF && record->recent_count == 0)
            record->unfinished = imin(record->unfinished + 1, RECENT_MAX);
        else
            record->recent[record->recent_count++] = time;
    }
    return field_end(field, error);
}

/* record: GAME CATEGORY PLAYS STARS BEST FASTEST RECENT... */
static bool read_record(Records *records, Field *field, Error *error)
{
    Record record = {0};
    text_clean(record.game, sizeof record.game, field_word(field));
    text_clean(record.category, sizeof record.category, field_word(field));
    if (!read_number(field, &record.plays, error) ||
        !field_int(field, "stars", 0, STARS_MAX, &record.stars, error) ||
        !read_number(field, &record.best, error) || !read_number(field, &record.fastest, error) ||
        !read_times(&record, field, error))
        return false;
    append(records, &record);
    return true;
}

static bool read_result(Field *field, DailyResult *result, Error *error)
{
    text_clean(result->game, sizeof result->game, field_word(field));
    return read_number(field, &result->score, error) && read_number(field, &result->tries, error) &&
           field_int(field, "the mark of help", 0, 1, &result->assisted, error);
}

/* played: or late: DATE GAME SCORE TRIES ASSISTED ELAPSED PAR FIRST-END LAST-END */
static bool read_played(Daily *daily, Field *field, Error *error)
{
    DailyResult result = {.late = field_is(field, "late")};
    if (!date_read(field, &result.day, error) || !read_result(field, &result, error) ||
        !read_number(field, &result.elapsed, error) || !read_number(field, &result.par, error) ||
        !read_number(field, &result.first_end, error) ||
        !read_number(field, &result.last_end, error) || !field_end(field, error))
        return false;
    daily_insert(daily, &result);
    return true;
}

/* daily: GAME SCORE TRIES ASSISTED, as 1.0 wrote it for the last day of the streak. */
static bool read_daily(Daily *daily, Field *field, Error *error)
{
    DailyResult result = {.day = daily->streak.day};
    if (!read_result(field, &result, error))
        return false;
    if (result.day)
        daily_insert(daily, &result);
    return true;
}

/* streak: DATE DAYS LONGEST */
static bool read_streak(Daily *daily, Field *field, Error *error)
{
    Streak streak;
    if (!date_read(field, &streak.day, error) || !read_number(field, &streak.length, error) ||
        !read_number(field, &streak.longest, error))
        return false;
    daily->streak = streak;
    return true;
}

/* attempts: DATE COUNT */
static bool read_attempts(Records *records, Field *field, Error *error)
{
    int day;
    if (!date_read(field, &day, error) ||
        !field_int(field, "attempts", 0, ATTEMPTS_MAX, &records->attempts, error))
        return false;
    records->day = day;
    return true;
}

/* A bad line changes nothing. */
static bool read_line(void *arg, Field *field, Error *error)
{
    Records *records = arg;
    if (field_is(field, "record"))
        return read_record(records, field, error);
    if (field_is(field, "attempts"))
        return read_attempts(records, field, error);
    if (field_is(field, "streak"))
        return read_streak(&records->daily, field, error);
    if (field_is(field, "played") || field_is(field, "late"))
        return read_played(&records->daily, field, error);
    if (field_is(field, "dailies"))
        return read_number(field, &records->stated_dailies, error);
    if (field_is(field, "daily"))
        return read_daily(&records->daily, field, error);
    if (field_is(field, "format"))
        return field_version(field, RECORDS_FORMAT, error);
    return field_unknown(field, error);
}

static void write_daily(const Daily *daily, FILE *out)
{
    char date[DATE_SIZE];
    date_format(date, daily->streak.day);
    if (daily->streak.longest)
        fields_write(out, "streak", "%s %d %d", date, daily->streak.length, daily->streak.longest);
    if (daily->count && !daily->incomplete)
        fields_write(out, "dailies", "%d", daily->count);
    for (int i = 0; i < daily->count; i++) {
        const DailyResult *r = &daily->results[i];
        date_format(date, r->day);
        fields_write(out, r->late ? "late" : "played", "%s %s %d %d %d %d %d %d %d", date, r->game,
                     r->score, r->tries, r->assisted, r->elapsed, r->par, r->first_end,
                     r->last_end);
    }
}

/* Release 1.0 kept only the latest day, and a line may have been deleted. */
static bool lacks_dailies(const Records *records)
{
    const Daily *daily = &records->daily;
    bool has_streak = daily->streak.longest > 0;
    for (int i = 0; i < daily->count; i++)
        if (!daily->results[i].late && !has_streak)
            return true;
    return daily->count != records->stated_dailies || (has_streak && daily->count == 0);
}

static void write_record(const Record *r, FILE *out)
{
    fprintf(out, "record: %s %s %d %d %d %d", r->game, r->category, r->plays, r->stars, r->best,
            r->fastest);
    for (int age = 0; age < r->unfinished + r->recent_count; age++)
        fprintf(out, record_time(r, age) == TIME_DNF ? " " DNF_WORD : " %d", record_time(r, age));
    fputc('\n', out);
}

static void write_records(const Records *records, FILE *out)
{
    char date[DATE_SIZE];
    date_format(date, records->day);
    fields_write(out, "format", "%d", RECORDS_FORMAT);
    fields_write(out, "attempts", "%s %d", date, records->attempts);
    write_daily(&records->daily, out);
    for (int i = 0; i < records->count; i++)
        write_record(&records->items[i], out);
}

static bool is_from_newer_version(Span text, Error *error)
{
    Field format;
    int version;
    return fields_find(text, "format", &format) &&
           field_int(&(Field){.value = format.value}, "the version", RECORDS_FORMAT + 1, INT_MAX,
                     &version, error) &&
           !field_version(&format, RECORDS_FORMAT, error);
}

RecordsState records_parse(Span text, Records *records, Error *error)
{
    *records = (Records){0};
    if (is_from_newer_version(text, error))
        return RECORDS_UNREADABLE;
    int bad = fields_read_leniently(text, read_line, records, error);
    records->daily.incomplete = lacks_dailies(records);
    return bad ? RECORDS_DAMAGED : RECORDS_OK;
}

static RecordsState load(Path path, Records *records, Error *error)
{
    FileData contents;
    *records = (Records){0};
    if (!file_read_optional(path.text, RECORDS_SIZE_MAX, &contents, error))
        return RECORDS_UNREADABLE;
    RecordsState state = records_parse(file_data_span(contents), records, error);
    free(contents.bytes);
    return state;
}

RecordsState records_load(const Account *account, Records *records, Error *error)
{
    return load(records_path(account), records, error);
}

void records_free(Records *records)
{
    free(records->items);
    daily_free(&records->daily);
    *records = (Records){0};
}

static int index_of(const Records *records, const Rules *rules, const char *category)
{
    int i = records->count - 1;
    while (i >= 0 && (strcmp(records->items[i].category, category) != 0 ||
                      strcmp(records->items[i].game, rules->name) != 0))
        i--;
    return i;
}

Record records_find(const Records *records, const Rules *rules, const char *category)
{
    int index = index_of(records, rules, category);
    if (index >= 0)
        return records->items[index];
    Record blank = {0};
    snprintf(blank.game, sizeof blank.game, "%s", rules->name);
    snprintf(blank.category, sizeof blank.category, "%s", category);
    return blank;
}

const Record *records_latest(const Records *records, const Rules *rules, bool needs_best)
{
    for (int i = records->count - 1; i >= 0; i--)
        if (strcmp(records->items[i].game, rules->name) == 0 &&
            (!needs_best || records->items[i].recent_count > 0))
            return &records->items[i];
    return NULL;
}

static void count_attempts(Records *records, int day, int attempts)
{
    bool misdated = records->day > clock_today(); /* by a clock that has since been corrected */
    if (day < records->day && !misdated)
        return;
    records->attempts = imax(attempts, day == records->day ? records->attempts : 0);
    records->day = day;
}

void records_add(Records *records, const SeedOrigin *seed_origin, const Result *result)
{
    if (seed_origin->kind == SEED_RANKED)
        count_attempts(records, seed_origin->day, imin(seed_origin->attempt, ATTEMPTS_MAX));
    if (!result)
        return;
    if (seed_kind_is_daily(seed_origin->kind))
        daily_add(&records->daily, seed_origin, result);
    Record record = records_find(records, result->rules, result->category.id);
    int index = index_of(records, result->rules, result->category.id);
    if (index >= 0) {
        records->count--;
        memmove(records->items + index, records->items + index + 1,
                (records->count - index) * sizeof record);
    }
    record_add(&record, seed_origin, result);
    append(records, &record);
}

void records_merge_one(Records *records, const Record *other, const Rules *rules)
{
    int index = index_of(records, rules, other->category);
    if (index < 0)
        append(records, other);
    else
        record_merge(&records->items[index], other, rules);
}

void records_merge(Records *records, const Records *other, const Game *const *games)
{
    daily_merge(&records->daily, &other->daily, games);
    if (other->day <= clock_today())
        count_attempts(records, other->day, other->attempts);
    for (int i = 0; i < other->count; i++) {
        const Game *game = game_find(games, span_of(other->items[i].game));
        if (game)
            records_merge_one(records, &other->items[i], game->rules);
    }
}

static Path times_path(const Account *account, const char *game, const char *category)
{
    Path folder = account_replays_folder(account, game, category);
    return account_path(&folder, TIMES_FILE);
}

void records_merge_times(Records *records, const Account *account, const Rules *rules,
                         const char *category)
{
    Records copy;
    load(times_path(account, rules->name, category), &copy, &(Error){0});
    int index = index_of(&copy, rules, category);
    if (index >= 0)
        records_merge_one(records, &copy.items[index], rules);
    records_free(&copy);
}

/* A failure is silent, since the records file has the same. */
static void store_times(const Account *account, const Record *record)
{
    FileData text;
    FILE *out = mem_stream(&text.bytes, &text.length);
    write_record(record, out);
    fclose(out);
    file_write(times_path(account, record->game, record->category).text, file_data_span(text),
               PRIVATE_MODE, &(Error){0});
    free(text.bytes);
}

static void add_run(Records *records, const Change *change)
{
    const Result *result = change->result;
    if (change->timed)
        records_merge_times(records, change->account, result->rules, result->category.id);
    records_add(records, change->seed_origin, result);
    if (change->timed)
        *change->timed = records_find(records, result->rules, result->category.id);
}

static bool apply_change(Span old, FILE *out, const void *arg, Error *error)
{
    const Change *change = arg;
    Records records;
    RecordsState state = records_parse(old, &records, error);
    if (change->other)
        records_merge(&records, change->other, change->games);
    else
        add_run(&records, change);
    write_records(&records, out);
    records_free(&records);
    return state == RECORDS_OK ||
           (state == RECORDS_DAMAGED &&
            file_keep_damaged(records_path(change->account).text, old, error));
}

static bool change_file(const Change *change, Error *error)
{
    return file_update(records_path(change->account).text, RECORDS_SIZE_MAX, apply_change, change,
                       error);
}

bool records_store(const Account *account, const SeedOrigin *seed_origin, const Result *result,
                   Error *error)
{
    Record record = {0};
    Change change = {account, seed_origin, result,
                     .timed = result->category.timed ? &record : NULL};
    if (!change_file(&change, error))
        return false;
    if (change.timed)
        store_times(account, &record);
    return true;
}

bool records_store_merged(const Account *account, const Records *other, const Game *const *games,
                          Error *error)
{
    return change_file(&(Change){account, .other = other, .games = games}, error);
}
