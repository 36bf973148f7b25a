#include "store/recovery.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/mem.h"
#include "engine/replay.h"

#define CATEGORY_ID_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-"

enum { START_DELAY = 50 }; /* ms */

/* A finished run, with the times that it is sorted by. */
typedef struct {
    int day;
    SeedOrigin seed_origin;
    Result result;
} PastRun;

typedef struct {
    const Recovery *recovery;
    const atomic_bool *cancelled;
    RulesList rules;
    bool reads_replays; /* and does not only count them */
    Records counts;     /* a record for each category's folder: its `plays`, or its `times` file */
    PastRun *runs;
    int run_count, run_capacity;
} Scan;

static void read_replay(Scan *scan, const Path *folder, const char *name)
{
    Path path = account_path(folder, "%s", name);
    PastRun run = {0};
    FileData contents;
    struct stat status;
    Error error;
    if (stat(path.text, &status) != 0 ||
        !file_read_optional(path.text, REPLAY_SIZE_MAX, &contents, &error))
        return;
    if (replay_summarize(file_data_span(contents), scan->rules.items, &run.seed_origin, &run.result,
                         &error)) {
        /* A replay is named after the day on which it ended, but a daily counts for its own. */
        if (run.seed_origin.kind == SEED_DAILY ||
            !date_read(&(Field){.value = span_of(name)}, &run.day, &error))
            run.day = run.seed_origin.day;
        run.result.ended = status.st_mtime;
        scan->runs = mem_grow(scan->runs, scan->run_count, &scan->run_capacity, sizeof run);
        scan->runs[scan->run_count++] = run;
    }
    free(contents.bytes);
}

/* Not by folder_list, since thousands of names would have to be kept and sorted at every start. */
static int count_replays(const Path *folder)
{
    DIR *files = opendir(folder->text);
    if (!files)
        return 0;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(files));)
        count += entry->d_name[0] != '.' && text_ends_with(entry->d_name, ".replay");
    closedir(files);
    return count;
}

static void read_replays(Scan *scan, const Path *folder)
{
    FolderList files;
    folder_list(folder->text, &files);
    for (int i = 0; i < files.count && !*scan->cancelled; i++)
        if (text_ends_with(files.entries[i]->d_name, ".replay"))
            read_replay(scan, folder, files.entries[i]->d_name);
    folder_list_free(&files);
}

static void scan_category(Scan *scan, const Rules *rules, const char *category)
{
    Path folder = account_replays_folder(scan->recovery->account, rules->name, category);
    Record count = records_find(&(Records){0}, rules, category);
    count.plays = count_replays(&folder);
    if (scan->reads_replays)
        read_replays(scan, &folder);
    records_merge_times(&scan->counts, scan->recovery->account, rules, category);
    if (count.plays > 0)
        records_merge_one(&scan->counts, &count, rules);
}

static void scan_history(Scan *scan)
{
    for (const Game *const *game = scan->recovery->games; *game; game++) {
        const Rules *rules = (*game)->rules;
        FolderList categories;
        folder_list(account_path(&scan->recovery->account->data, "replays/%s", rules->name).text,
                    &categories);
        for (int i = 0; i < categories.count && !*scan->cancelled; i++) {
            const char *category = categories.entries[i]->d_name;
            if (strlen(category) < CATEGORY_ID_SIZE &&
                !category[strspn(category, CATEGORY_ID_LETTERS)])
                scan_category(scan, rules, category);
        }
        folder_list_free(&categories);
    }
}

/* A run is added to the records before its replay is written, so they never count fewer. */
static bool records_count_every_replay(Scan *scan)
{
    Records records;
    Error error;
    scan_history(scan);
    bool complete = records_load(scan->recovery->account, &records, &error) == RECORDS_OK &&
                    !records.daily.incomplete;
    for (int i = 0; complete && i < scan->counts.count; i++) {
        const Record *count = &scan->counts.items[i];
        const Rules *rules = game_find(scan->recovery->games, span_of(count->game))->rules;
        Record record = records_find(&records, rules, count->category);
        complete =
            record.plays >= count->plays && record_time_count(&record) >= record_time_count(count);
    }
    records_free(&records);
    return complete;
}

static int earliest_first(const void *left, const void *right)
{
    const PastRun *a = left, *b = right;
    if (a->day != b->day)
        return a->day - b->day;
    if (a->result.ended != b->result.ended)
        return a->result.ended < b->result.ended ? -1 : 1;
    return a->seed_origin.attempt - b->seed_origin.attempt;
}

static void rebuild(Scan *scan, Records *records)
{
    scan->reads_replays = true;
    scan_history(scan);
    if (scan->run_count > 0)
        qsort(scan->runs, (size_t)scan->run_count, sizeof *scan->runs, earliest_first);
    for (int i = 0; i < scan->run_count; i++)
        records_add(records, &scan->runs[i].seed_origin, &scan->runs[i].result);
    /* A replay that cannot be read still counts as a play, or it would be read at every start. */
    records_merge(records, &scan->counts, scan->recovery->games);
}

static void recover(void *arg, const atomic_bool *cancelled)
{
    Recovery *recovery = arg;
    Scan scan = {
        .recovery = recovery, .cancelled = cancelled, .rules = games_rules(recovery->games)};
    Error error;
    if (recovery->forced || !records_count_every_replay(&scan)) {
        rebuild(&scan, &recovery->found);
        recovery->rebuilt = !*cancelled;
    }
    recovery->stored =
        recovery->rebuilt &&
        records_store_merged(recovery->account, &recovery->found, recovery->games, &error);
    records_free(&scan.counts);
    free(scan.runs);
}

void recovery_start(Recovery *recovery, const Account *account, const Game *const *games,
                    bool forced, Millis now)
{
    recovery_close(recovery);
    *recovery = (Recovery){account, games, forced, .due = NEVER};
    if (forced)
        job_start(&recovery->job, recover, recovery);
    else if (access(account_path(&account->data, "replays").text, F_OK) == 0)
        recovery->due = now + START_DELAY;
}

Millis recovery_update(Recovery *recovery, Millis now)
{
    if (now >= recovery->due) {
        recovery->due = NEVER;
        job_start(&recovery->job, recover, recovery);
    }
    return recovery->due;
}

bool recovery_collect(Recovery *recovery, Records *records)
{
    if (!job_collect(&recovery->job) || !recovery->rebuilt)
        return false;
    records_merge(records, &recovery->found, recovery->games);
    records_free(&recovery->found);
    return true;
}

bool recovery_is_done(const Recovery *recovery)
{
    return !recovery->job.busy && recovery->rebuilt == recovery->stored;
}

void recovery_close(Recovery *recovery)
{
    if (!recovery->forced)
        job_cancel(&recovery->job);
    job_wait(&recovery->job);
    records_free(&recovery->found);
}
