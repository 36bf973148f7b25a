#include "check.h"
#include "scratch.h"

#include "games/registry.h"
#include "store/records.h"

enum { DAY = 20820 }; /* 2027-01-02 */

static void check_stays_sound(const char *text)
{
    Account account = {.data = scratch_make()};
    SeedOrigin seed_origin = daily_seed("ada", DAY, 1);
    Record record = {"jump", "jump", .plays = 1, .recent = {900}, .recent_count = 1};
    Records records;
    Error error;
    CHECK_INT(records_parse(span_of(text), &records, &error), RECORDS_OK);
    records_merge_one(&records, &record, &jump_rules);
    records_add(&records, &seed_origin, &(Result){&jump_rules, {"jump"}});
    CHECK(records_store_merged(&account, &records, all_games, &error));
    records_free(&records);
    if (records_load(&account, &records, &error) != RECORDS_OK)
        FAIL("%.30s: %s", text, error.cause);
    records_free(&records);
    scratch_remove(&account.data);
}

TEST(records_with_figures_at_their_limits_can_be_read_after_another_run)
{
    Path unfinished = {"record: jump jump 4 0 5 7"};
    for (int i = 0; i <= RECENT_MAX; i++)
        unfinished = path_of("%s dnf", unfinished.text);
    test_set_time(DAY, 0);
    check_stays_sound(unfinished.text);
    check_stays_sound("record: jump jump 1000000000 0 5 7 7");
    check_stays_sound("played: 2027-01-02 jump 5 1000000000 0 900 0 60 70");
    check_stays_sound("streak: 2027-01-01 1000000000 1000000000");
}
