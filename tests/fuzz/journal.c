/* Any journal reads the same however it is split, and gives a replay that verifies. */
#include "runs.h"

#include "../unit/store/live/tally.h"
#include "engine/journal.h"
#include "engine/replay.h"

enum { ARENA_ONE_IN = 64, FULL_ONE_IN = 1024, SLICE_MAX = 3 * JOURNAL_RECORD_SIZE };

/* A fuzzer cannot guess checksums, so each of these in the input becomes a record. */
typedef struct {
    uint8_t gap; /* its square is the time since the last; for 255, `value` is the time */
    uint8_t seat;
    char verb;
    uint8_t lost; /* how many of the record's last bytes */
    int32_t value;
} InputRecord;

static Span encode(Span input, char *out)
{
    Span bytes = {out, out};
    InputRecord record;
    for (uint32_t time = 0; span_length(input) >= sizeof record; input.at += sizeof record) {
        memcpy(&record, input.at, sizeof record);
        time = record.gap == UINT8_MAX ? (uint32_t)record.value : time + record.gap * record.gap;
        int seat = record.seat % (SEATS_MAX + 2) + NO_SEAT;
        journal_encode((JournalRecord){(int)time, seat, {record.verb, record.value}},
                       out + span_length(bytes));
        bytes.end += JOURNAL_RECORD_SIZE - (record.lost < JOURNAL_RECORD_SIZE ? record.lost : 0);
    }
    return bytes;
}

/* The bytes arrive `slice` at a time. The caller frees the replay. */
static char *play(JournalReader *reader, const Rules *rules, Span bytes, size_t slice)
{
    *reader = (JournalReader){0};
    run_open(&reader->run, rules, &(SeedOrigin){0}, span_of(""), &(Error){0});
    for (Span arrived = {bytes.at, bytes.at}; arrived.end < bytes.end;) {
        arrived.end = (size_t)(bytes.end - arrived.end) > slice ? arrived.end + slice : bytes.end;
        arrived.at += journal_play(reader, arrived);
        assert(reader->ended || span_length(arrived) < JOURNAL_RECORD_SIZE);
    }
    char *text = replay_text(&reader->run, false);
    run_close(&reader->run);
    return text;
}

static void check_journal(const Rules *rules, Span input)
{
    char *buffer = mem_new(span_length(input) / sizeof(InputRecord), JOURNAL_RECORD_SIZE);
    Span bytes = encode(input, buffer);
    JournalReader whole, sliced;
    char *text = play(&whole, rules, bytes, SIZE_MAX);
    char *same = play(&sliced, rules, bytes, 1 + hash_text(0, input) % SLICE_MAX);
    assert(strcmp(text, same) == 0 && whole.ended == sliced.ended &&
           whole.consumed == sliced.consumed &&
           memcmp(whole.heard, sliced.heard, sizeof whole.heard) == 0);
    Run run;
    Status status =
        replay_read(span_of(text), (const Rules *[]){rules, NULL}, NULL, &run, &(Error){0});
    assert(status == STATUS_YES);
    check_roster(run_roster(&run));
    run_close(&run);
    free(text);
    free(same);
    free(buffer);
}

/* Mostly of a game with a roster and no snakes, which is much quicker. */
static void check_round(Span input)
{
    bool in_full = fuzz_is_one_in(FULL_ONE_IN, input);
    bool arena = in_full || fuzz_is_one_in(ARENA_ONE_IN, input);
    check_journal(arena ? quick_rules(&arena_rules, in_full) : &tally_rules, input);
}

static void check_solo_run(Span input)
{
    check_journal(&jump_rules, input);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FuzzCheck *const checks[] = {check_round, check_solo_run};
    fuzz_run_one_of(checks, COUNT(checks), fuzz_span(data, size));
    return 0;
}
