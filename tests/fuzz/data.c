/* The files of a data folder, other than replays and those behind leaderboards. */
#include "files.h"

#include "editor/drafts.h"
#include "games/registry.h"
#include "store/records.h"

enum { RECORDS_STORED_ONE_IN = 4 };

static void check_figures(const Records *records)
{
    for (int i = 0; i < records->count; i++) {
        const Record *record = &records->items[i];
        assert(fuzz_is_harmless(record->category) && record->stars <= STARS_MAX);
        record_average(record, 5);
        record_average(record, RECENT_MAX);
    }
    assert(daily_streak(&records->daily) >= 0);
}

/* What was read, from a damaged file too, is written as a sound one that has it all. */
static void check_records_stored(const Records *records)
{
    Records again;
    Path path = fuzz_write("records", span_of(""));
    bool stored = records_store_merged(&fuzz_account, records, all_games, &(Error){0});
    char *text = fuzz_read(&path);
    assert(stored && records_parse(span_of(text), &again, &(Error){0}) == RECORDS_OK);
    for (int i = 0; i < records->count; i++) {
        const Record *record = &records->items[i];
        const Game *game = game_find(all_games, span_of(record->game));
        if (!game || strcmp(game->rules->name, record->game) != 0)
            continue;
        Record kept = records_find(&again, game->rules, record->category);
        assert(kept.plays >= record->plays && kept.stars >= record->stars);
    }
    assert(again.daily.streak.longest >= records->daily.streak.longest);
    records_free(&again);
    free(text);
}

static void add_run(Records *records)
{
    SeedOrigin seed_origin = daily_seed("otter", clock_today(), 1);
    Result result = {
        &jump_rules, {"jump"}, {.over = true, .score = 7}, 900, .ended = clock_seconds()};
    records_add(records, &seed_origin, &result);
    seed_origin.kind = SEED_RANKED;
    records_add(records, &seed_origin, &result);
    assert(records_find(records, &jump_rules, "jump").best >= result.status.score);
}

static void check_records(Span text)
{
    Records records;
    Error error = {0};
    if (records_parse(text, &records, &error) != RECORDS_OK)
        fuzz_check_error(&error, text);
    check_figures(&records);
    add_run(&records);
    if (fuzz_is_one_in(RECORDS_STORED_ONE_IN, text))
        check_records_stored(&records);
    records_free(&records);
}

/* No number is given out twice. */
static void check_attempt_log(Span text)
{
    char date[DATE_SIZE];
    AttemptLog log = {&fuzz_account};
    LogLine line = {clock_today(), LOG_DAILY_TRY, "jump"};
    date_format(date, line.day);
    fuzz_write(path_of("attempts/%s", date).text, text);
    int count = attempt_log_count(&log, line), number = attempt_log_add(&log, line, 1);
    assert(number == count + 1 && attempt_log_count(&log, line) == number);
}

static void check_save(Span text)
{
    Path path = fuzz_write("save", text);
    int day = save_daily_day(&path);
    Run run;
    if (day && save_parse(text, &jump_game, &run, &(Error){0})) {
        assert(seed_kind_is_daily(run.seed_origin.kind));
        run_close(&run);
    }
}

/* What is offered is written as a draft that reads the same. */
static void check_draft(Span text)
{
    static EditorModel model;
    Draft draft;
    DraftSearch search = {.model = &model};
    fuzz_write("drafts/0.draft", text);
    model_init(&model);
    draft_begin(&draft, &fuzz_account);
    if (draft_take_older(&draft, &search)) {
        char *written = model_text(&model);
        bool loaded = model_load(&model, span_of(written), &(Error){0});
        char *again = model_text(&model);
        assert(loaded && strcmp(written, again) == 0 && fuzz_is_harmless(written));
        free(again);
        free(written);
    } else {
        assert(search.failure.failed);
    }
    draft_release(&draft);
    model_free(&model);
}

/* Saving over any file keeps its comments, and nothing else of it. */
static void check_level_comments(Span text)
{
    LevelFile file = {fuzz_write("own.level", text)};
    FileData old;
    Error error;
    bool saved = levels_read(&file, &old, &error) &&
                 levels_write(&file, "title: new\n", &error) == WRITE_DONE;
    char *written = fuzz_read(&file.path);
    FieldReader reader = {span_of(written)};
    Field field;
    assert(saved && fields_next(&reader, &field, &error) == FIELDS_MORE &&
           span_is(field.value, "new"));
    free(written);
    free(old.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FuzzCheck *const checks[] = {check_records, check_attempt_log, check_save, check_draft,
                                        check_level_comments};
    fuzz_run_one_of(checks, COUNT(checks), fuzz_span(data, size));
    return 0;
}
