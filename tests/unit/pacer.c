#include "term/pacer.h"

#include "base/rng.h"
#include "check.h"

enum { FPS = 30, ANSWERS_MAX = 4096, FRAME = 1500 };

/* A link with endless buffers, as sshd and TCP give. */
typedef struct {
    int kbit, round_trip, jitter, frame_size;
    bool mute;
    Pacer pacer;
    Rng rng;
    Millis now, next_frame;
    double free_at; /* when all that was sent will have left */
    Millis answers[ANSWERS_MAX];
    int asked, answered;
} Link;

typedef struct {
    int fps, frames, worst_queue;
    bool behind;
} Outcome;

static void transmit(Link *link, int bytes)
{
    link->free_at = fmax(link->free_at, (double)link->now) + bytes * 8.0 / link->kbit;
    Millis due = (Millis)link->free_at + link->round_trip + rng_below(&link->rng, link->jitter + 1);
    if (!link->mute)
        link->answers[link->asked++ % ANSWERS_MAX] = due;
}

static Link link_opened(Link link)
{
    pacer_init(&link.pacer, 0);
    pacer_sent(&link.pacer, 0, 50);
    transmit(&link, 50);
    return link;
}

static Outcome play_for(Link *link, int seconds)
{
    Outcome outcome = {0};
    for (Millis end = link->now + seconds * 1000L; link->now < end; link->now++) {
        Millis now = link->now;
        for (; link->answered < link->asked && link->answers[link->answered % ANSWERS_MAX] <= now;
             link->answered++)
            pacer_answered(&link->pacer, now, FPS);
        if (now < link->next_frame || now < pacer_ready_at(&link->pacer))
            continue;
        if (pacer_sound(&link->pacer, now))
            transmit(link, 4);
        pacer_sent(&link->pacer, now, link->frame_size);
        transmit(link, link->frame_size);
        link->next_frame = ((now * FPS / 1000 + 1) * 1000 + FPS - 1) / FPS;
        outcome.frames++;
        outcome.worst_queue = imax(outcome.worst_queue, (int)((Millis)link->free_at - now));
        outcome.behind |= pacer_behind(&link->pacer, now);
    }
    outcome.fps = outcome.frames / seconds;
    return outcome;
}

static Outcome settled(Link *link)
{
    play_for(link, 5);
    return play_for(link, 10);
}

TEST(pacer_keeps_the_full_rate_on_a_fast_link_however_long)
{
    for (int trip = 0; trip <= 600; trip += 50) {
        Link link = link_opened((Link){10000, trip, .frame_size = FRAME});
        Outcome outcome = settled(&link);
        CHECK_INT(outcome.fps, FPS);
        CHECK(!outcome.behind);
    }
}

TEST(pacer_fills_a_narrow_link_without_queueing)
{
    for (int kbit = 32; kbit <= 256; kbit *= 2) {
        for (int trip = 10; trip <= 310; trip += 100) {
            for (int size = FRAME; size <= 8 * FRAME; size *= 2) {
                Link link = link_opened((Link){kbit, trip, .frame_size = size});
                Outcome outcome = settled(&link);
                int frame_time = size * 8 / kbit, possible = 10000 / frame_time;
                if (outcome.worst_queue > frame_time + 200 || outcome.frames < possible * 2 / 5 ||
                    !outcome.behind)
                    FAIL("%d kbit, %d ms, %d bytes: queue %d ms, %d of %d frames", kbit, trip, size,
                         outcome.worst_queue, outcome.frames, possible);
            }
        }
    }
}

TEST(pacer_meets_a_busy_scene_after_a_quiet_one)
{
    Link link = link_opened((Link){256, 100, .frame_size = 3000});
    settled(&link);
    for (int round = 0; round < 5; round++) {
        link.frame_size = 150;
        CHECK(play_for(&link, 2).fps > 25);
        link.frame_size = 3000;
        CHECK(play_for(&link, 1).worst_queue < 300);
    }
}

TEST(pacer_rides_out_jitter)
{
    Link link = link_opened((Link){10000, 60, .jitter = 100, .frame_size = FRAME});
    Outcome outcome = settled(&link);
    if (outcome.fps < 27)
        FAIL("%d frames a second", outcome.fps);
}

TEST(pacer_follows_a_link_that_grows_longer)
{
    Link link = link_opened((Link){10000, 10, .frame_size = FRAME});
    settled(&link);
    link.round_trip = 300;
    CHECK_INT(settled(&link).fps, FPS);
    CHECK(!play_for(&link, 5).behind);
}

TEST(pacer_follows_a_link_that_narrows_and_widens)
{
    Link link = link_opened((Link){10000, 100, .frame_size = FRAME});
    settled(&link);
    link.kbit = 128;
    CHECK(play_for(&link, 2).worst_queue < 700);
    CHECK(play_for(&link, 10).worst_queue < 300);
    link.kbit = 10000;
    Outcome outcome = settled(&link);
    CHECK_INT(outcome.fps, FPS);
    CHECK(!outcome.behind);
}

TEST(pacer_trickles_into_a_stall_and_recovers)
{
    Link link = link_opened((Link){10000, 40, .frame_size = FRAME});
    settled(&link);
    link.free_at = (double)link.now + 20000;
    CHECK(play_for(&link, 20).frames < 15);
    CHECK_INT(settled(&link).fps, FPS);
}

TEST(pacer_recovers_from_lost_answers)
{
    Link link = link_opened((Link){10000, 40, .frame_size = FRAME});
    settled(&link);
    link.mute = true;
    play_for(&link, 1);
    link.mute = false;
    play_for(&link, 10);
    CHECK(settled(&link).fps >= 27);
}

TEST(pacer_lets_a_mute_terminal_play)
{
    Link link = link_opened((Link){10000, 0, .frame_size = FRAME, .mute = true});
    play_for(&link, 1);
    CHECK_INT(play_for(&link, 10).fps, FPS);
}
