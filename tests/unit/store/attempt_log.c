#include "check.h"
#include "scratch.h"

#include "store/attempt_log.h"

enum { DAY = 20820 }; /* 2027-01-02 */

TEST(attempt_log_gives_no_number_twice_wherever_its_file_was_cut_short)
{
    static const char whole[] = "dealt: ranked\ntry: jump\n";
    Account account = {.data = scratch_make()};
    AttemptLog log = {&account};
    LogLine line = {DAY, LOG_DAILY_TRY, "jump"};
    test_set_time(DAY, 0);
    for (size_t length = 0; length < sizeof whole; length++) {
        CHECK(file_write(account_path(&account.data, "attempts/2027-01-02").text,
                         (Span){whole, whole + length}, PRIVATE_MODE, &(Error){0}));
        int tries = length >= strlen(whole) - 1;
        CHECK_INT(attempt_log_add(&log, line, 1), tries + 1);
        CHECK_INT(attempt_log_add(&log, line, 1), tries + 2);
    }
    scratch_remove(&account.data);
}
