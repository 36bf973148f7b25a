#include "ui/frame_rate.h"

#include <stdlib.h>

#include "check.h"
#include "scratch.h"

enum { FPS = 30, START = 1000000 };

/* As the loop does, with `host` for the shared file. Returns when the next frame is due. */
static Millis wake_and_draw(FrameRate *rate, HostLateness *host, int fps, Millis due, Millis now)
{
    HostLateness pooled = *host;
    frame_rate_note_wake(rate, due, now);
    if (now >= rate->pool_due && frame_rate_pool(rate, &pooled, now))
        *host = pooled;
    FramePlan plan = frame_rate_plan(rate, fps, now);
    CHECK(plan.for_input > now && plan.for_input <= now + 1000 / fps + 1);
    CHECK(plan.for_input <= plan.affordable);
    return plan.affordable;
}

typedef struct {
    FrameRate rate;
    HostLateness host;
    Millis due;
} Alone;

/* How many frames it draws in so many seconds, if it always wakes `lateness` late. */
static int count_frames(Alone *alone, int fps, int seconds, Millis lateness)
{
    int frames = 0;
    for (Millis end = alone->due + seconds * 1000L; alone->due < end; frames++)
        alone->due =
            wake_and_draw(&alone->rate, &alone->host, fps, alone->due, alone->due + lateness);
    return frames;
}

TEST(frame_rate_is_the_one_asked_for_where_timers_are_a_little_late)
{
    for (int fps = 1; fps <= 120; fps++) {
        Alone alone = {.due = START};
        CHECK(abs(count_frames(&alone, fps, 20, 3) - 20 * fps) <= 1);
        CHECK(!frame_rate_is_overloaded(&alone.rate, alone.due));
        CHECK_INT(alone.host.time, 0);
    }
}

TEST(frame_rate_is_not_raised_by_input)
{
    FrameRate rate = {0};
    int frames = 0;
    for (Millis now = START; now < START + 10000; frames++)
        now = frame_rate_plan(&rate, FPS, now).for_input;
    CHECK(abs(frames - 10 * FPS) <= 1);
}

TEST(frame_rate_ignores_a_hiccup_backs_off_and_recovers)
{
    Alone alone = {.due = START};
    count_frames(&alone, FPS, 1, 0);
    count_frames(&alone, FPS, 1, 5000);
    CHECK(frame_rate_is_overloaded(&alone.rate, alone.due));
    CHECK(abs(count_frames(&alone, FPS, 5, 1) - 5 * FPS) <= 1);
    count_frames(&alone, FPS, 10, 50);
    CHECK(abs(count_frames(&alone, FPS, 10, 50) - 41) <= 1); /* at 200 ms, and 44 of slip */
    count_frames(&alone, FPS, 20, 0);
    CHECK(!frame_rate_is_overloaded(&alone.rate, alone.due));
    CHECK(abs(count_frames(&alone, FPS, 5, 0) - 5 * FPS) <= 1);
}

TEST(frame_rate_of_a_window_that_was_idle_starts_at_the_hosts)
{
    Alone busy = {.due = START};
    FrameRate idle = {0};
    count_frames(&busy, FPS, 20, 10);
    CHECK(!frame_rate_pool(&idle, &busy.host, busy.due));
    CHECK(frame_rate_is_overloaded(&idle, busy.due));
    Millis first = frame_rate_plan(&idle, FPS, busy.due).affordable;
    CHECK(frame_rate_plan(&idle, FPS, first).affordable - first > 50);
}

/* One processor takes a millisecond for each frame, in the order in which they fell due. */
static void check_crowd(int players)
{
    enum { PLAYERS_MAX = 100, WARM_UP = 15000, SECONDS = 10 };
    FrameRate rates[PLAYERS_MAX] = {0};
    HostLateness host = {0};
    Millis due[PLAYERS_MAX] = {0}, waited = 0;
    int frames[PLAYERS_MAX] = {0}, total = 0, share = imin(1000 / players, FPS) * SECONDS;
    for (Millis now = 0; now < WARM_UP + SECONDS * 1000; now++) {
        int first = 0;
        for (int i = 1; i < players; i++)
            first = due[i] < due[first] ? i : first;
        if (due[first] > now)
            continue;
        if (now >= WARM_UP) {
            frames[first]++;
            total++;
            waited += now - due[first];
        }
        due[first] = wake_and_draw(&rates[first], &host, FPS, due[first], now);
    }
    CHECK(waited / total < 20);
    for (int i = 0; i < players; i++)
        if (abs(frames[i] - share) > share / 15)
            FAIL("of %d players, one had %d frames and not %d", players, frames[i], share);
}

TEST(frame_rate_shares_a_host_evenly_and_uses_all_of_it)
{
    static const int crowds[] = {10, 30, 40, 50, 100};
    for (int i = 0; i < COUNT(crowds); i++)
        check_crowd(crowds[i]);
}

TEST(host_lateness_is_read_back_unless_it_is_damaged_or_from_before_a_reboot)
{
    Path live = scratch_make(), file = path_of("%s/lateness", live.text);
    CHECK_INT(host_lateness_read(&live, START).time, 0);
    host_lateness_write(&live, (HostLateness){START, 12345});
    CHECK_INT(host_lateness_read(&live, START - 1).micros, 12345);
    CHECK_INT(host_lateness_read(&live, START / 2).micros, 0);
    static const char *const damaged[] = {"", "short", "sixteen bytes of other things"};
    for (int i = 0; i < COUNT(damaged); i++) {
        CHECK(file_write(file.text, span_of(damaged[i]), PRIVATE_MODE, &(Error){0}));
        CHECK_INT(host_lateness_read(&live, START).micros, 0);
    }
    host_lateness_write(&live, (HostLateness){START, 7});
    CHECK_INT(host_lateness_read(&live, START).micros, 7);
    scratch_remove(&live);
}
