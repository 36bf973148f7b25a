/* Another window's presence file, or its journal. */
#include "files.h"

#include "games/registry.h"
#include "store/live/journal_file.h"
#include "store/live/presence.h"
#include "ui/race_offer.h"

enum { REPUBLISHED_ONE_IN = 4 };

/* Jump's setups are the quickest to open. */
static void check_race(const PresenceList *list)
{
    RaceOffer offer = {&jump_game, list->others->race};
    Run run;
    race_offer_agree(&offer, list, 1);
    race_offer_open_run(&offer, &run);
    run_close(&run);
}

static bool is_same(const Presence *a, const Presence *b)
{
    return a->hidden == b->hidden && a->paused == b->paused && a->daily_day == b->daily_day &&
           a->run == b->run && a->round == b->round && a->watching == b->watching &&
           a->race == b->race && a->race_start == b->race_start;
}

/* `writer` lists one window, for as long as the process lives; the input replaces its file. */
static void check_presence(Span text)
{
    static PresenceList writer;
    if (!writer.own.id)
        presence_open(&writer, (Path[]){account_path(&fuzz_folder, "live")});
    fuzz_write_after_build(path_of("live/%d.window", writer.own.id).text, "build", text);
    PresenceList reader = {writer.folder, .fd = -1};
    if (presence_refresh(&reader)) {
        Presence window = reader.others[0];
        assert(fuzz_is_harmless(window.name) && fuzz_is_harmless(window.game) &&
               fuzz_is_harmless(window.title));
        assert(window.race_start >= 0 && window.race_start < NEVER);
        check_race(&reader);
        if (fuzz_is_one_in(REPUBLISHED_ONE_IN, text)) {
            writer.own.run = -1; /* so that it has changed */
            presence_publish(&writer, window);
            presence_refresh(&reader);
            assert(reader.count == 1 && is_same(reader.others, &window));
        }
    }
    presence_close(&reader);
}

/* The targets `replay` and `journal` take the other games, and records with right checksums. */
static void check_journal(Span text)
{
    JournalFile journal;
    Path path = fuzz_write_after_build("journal", "journal", text);
    if (journal_file_open(&journal, &path, (const Rules *[]){&jump_rules, NULL}, &(Error){0}) !=
        STATUS_YES)
        return;
    assert(journal.start >= 0 && journal.start < NEVER);
    journal_file_append_end(&journal);
    while (!journal_file_read(&journal))
        continue;
    assert(journal_file_has_end_record(journal.fd));
    assert(journal.reader.ended || journal.reader.run.elapsed >= MOVE_VALUE_MAX);
    journal_file_close(&journal);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FuzzCheck *const checks[] = {check_presence, check_journal};
    fuzz_run_one_of(checks, COUNT(checks), fuzz_span(data, size));
    return 0;
}
