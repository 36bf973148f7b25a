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
    int fps;             /* 0 means FPS */
    Millis asleep_until; /* the program is given no processor before then */
    int alarms;
    Millis alarm_time;
} Link;

typedef struct {
    int fps, frames, worst_queue;
    bool behind;
} Outcome;

static void transmit_unasked(Link *link, int bytes)
{
    link->free_at = fmax(link->free_at, (double)link->now) + bytes * 8.0 / link->kbit;
}

static void transmit(Link *link, int bytes)
{
    transmit_unasked(link, bytes);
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

static Outcome play_for_millis(Link *link, Millis duration)
{
    Outcome outcome = {0};
    for (Millis end = link->now + duration; link->now < end; link->now++) {
        Millis now = link->now;
        int fps = link->fps ? link->fps : FPS;
        if (now < link->asleep_until)
            continue;
        for (; link->answered < link->asked && link->answers[link->answered % ANSWERS_MAX] <= now;
             link->answered++)
            pacer_answered(&link->pacer, now, fps);
        if (pacer_check_silence(&link->pacer, now)) {
            link->alarms++;
            link->alarm_time = now;
        }
        if (now < link->next_frame || now < pacer_ready_at(&link->pacer))
            continue;
        if (pacer_begin_ping(&link->pacer, now))
            transmit(link, 4);
        if (pacer_skip_query(&link->pacer, now, link->frame_size)) {
            transmit_unasked(link, link->frame_size);
        } else {
            pacer_sent(&link->pacer, now, link->frame_size);
            transmit(link, link->frame_size);
        }
        link->next_frame = ((now * fps / 1000 + 1) * 1000 + fps - 1) / fps;
        outcome.frames++;
        outcome.worst_queue = imax(outcome.worst_queue, (int)((Millis)link->free_at - now));
        outcome.behind |= pacer_behind(&link->pacer, now);
    }
    return outcome;
}

static Outcome play_for(Link *link, int seconds)
{
    Outcome outcome = play_for_millis(link, seconds * 1000L);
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

TEST(pacer_asks_for_one_frame_in_five_on_a_link_that_keeps_up)
{
    for (int trip = 0; trip <= 600; trip += 50) {
        Link link = link_opened((Link){10000, trip, .jitter = 20, .frame_size = FRAME});
        settled(&link);
        int asked = link.asked, frames = play_for(&link, 10).frames;
        CHECK_INT(frames, 10 * FPS);
        CHECK_INT(link.asked - asked, frames / 5);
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
    for (int phase = 0; phase < 5; phase++) { /* of the frames that share a query */
        Link copy = link;
        play_for_millis(&copy, phase * 1000 / FPS);
        copy.kbit = 128;
        int queue = play_for(&copy, 2).worst_queue;
        if (queue >= 700)
            FAIL("phase %d: a queue of %d ms", phase, queue);
    }
    link.kbit = 128;
    play_for(&link, 2);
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

/* Returns how long after the link stopped the silence was reported. */
static Millis stall_for(Link *link, int seconds)
{
    Millis start = link->now;
    int alarms = link->alarms;
    link->free_at = (double)start + seconds * 1000.0;
    for (int i = link->answered; i < link->asked; i++)
        link->answers[i % ANSWERS_MAX] = (Millis)link->free_at;
    play_for(link, seconds);
    CHECK_INT(link->alarms, alarms + 1);
    return link->alarm_time - start;
}

TEST(pacer_reports_each_stall_once_and_soon)
{
    static const struct {
        int kbit, round_trip, frame_size, fps;
        Millis within;
    } cases[] = {{100000, 1, 700, 30, 550}, {100000, 1, 60000, 30, 600},
                 {10000, 40, 700, 30, 600}, {256, 200, 700, 30, 1000},
                 {64, 200, 700, 30, 1200},  {10000, 1000, 700, 30, 1600},
                 {100000, 1, 700, 1, 1550}};
    for (int trial = 0; trial < 5 * COUNT(cases); trial++) {
        int i = trial / 5;
        Link link = link_opened((Link){cases[i].kbit, cases[i].round_trip,
                                       .frame_size = cases[i].frame_size, .fps = cases[i].fps});
        settled(&link);
        play_for_millis(&link, trial % 5 * 1000 / FPS); /* each frame of those that share a query */
        Millis delay = stall_for(&link, 20);
        if (delay > cases[i].within)
            FAIL("case %d: reported after %d ms", i, (int)delay);
        play_for(&link, 60);
        CHECK_INT(link.alarms, 1);
        delay = stall_for(&link, 5);
        if (delay > cases[i].within + 500)
            FAIL("case %d: reported again after %d ms", i, (int)delay);
    }
}

TEST(pacer_raises_no_alarm_on_a_slow_link)
{
    static const int kbits[] = {64, 256, 10000}, trips[] = {1, 200, 500, 1000},
                     sizes[] = {100, FRAME, 12000, 100000}, rates[] = {1, 5, 30, 120};
    Rng rng = {1};
    for (int i = 0; i < 300; i++) {
        Link link = {kbits[i % COUNT(kbits)], trips[i / COUNT(kbits) % COUNT(trips)], .rng = {i}};
        link.jitter = rng_below(&rng, 400);
        link.fps = rates[rng_below(&rng, COUNT(rates))];
        link = link_opened(link);
        for (int scene = 0; scene < 6; scene++) {
            link.frame_size = sizes[rng_below(&rng, COUNT(sizes))];
            play_for(&link, 8);
            if (link.alarms)
                FAIL("%d kbit, %d ms, jitter %d, %d fps, %d bytes: an alarm at %d ms", link.kbit,
                     link.round_trip, link.jitter, link.fps, link.frame_size, (int)link.alarm_time);
        }
    }
}

TEST(pacer_raises_no_alarm_for_a_resent_packet)
{
    enum { TCP_TIMEOUT = 200 };
    for (int trip = 0; trip <= 1000; trip += 20) {
        Link link = link_opened((Link){10000, trip, .frame_size = FRAME});
        settled(&link);
        play_for_millis(&link, trip);
        link.free_at = (double)link.now + trip + TCP_TIMEOUT;
        settled(&link);
        CHECK_INT(link.alarms, 0);
    }
}

TEST(pacer_asks_less_often_and_gives_sshd_longer_on_an_overloaded_host)
{
    Link link = link_opened((Link){10000, 1, .frame_size = FRAME});
    link.pacer.overloaded = true;
    settled(&link);
    int asked = link.asked;
    CHECK_INT(play_for(&link, 10).fps, FPS);
    CHECK_INT(link.asked - asked, 20);
    Millis delay = stall_for(&link, 5);
    CHECK(delay > 1500 && delay < 2200);
}

TEST(pacer_raises_no_alarm_for_a_terminal_that_never_answered)
{
    Link link = link_opened((Link){10000, 0, .frame_size = FRAME, .mute = true});
    settled(&link);
    CHECK_INT(link.alarms, 0);
    CHECK_INT(pacer_silence_deadline(&link.pacer), NEVER);
}

TEST(pacer_raises_no_alarm_when_the_program_itself_was_late)
{
    Link link = link_opened((Link){10000, 100, .frame_size = FRAME});
    settled(&link);
    link.asleep_until = link.now + 5000; /* the answers wait to be read */
    settled(&link);
    link.asleep_until = link.now + 5000; /* the queries wait to be written */
    link.free_at = (double)link.asleep_until + link.round_trip;
    for (int i = link.answered; i < link.asked; i++)
        link.answers[i % ANSWERS_MAX] = (Millis)link.free_at;
    settled(&link);
    CHECK_INT(link.alarms, 0);
}

/* As when output cannot be written: one query is outstanding, and no frame follows it. */
TEST(pacer_reports_silence_with_no_more_frames_and_again_after_a_key)
{
    Pacer pacer;
    pacer_init(&pacer, 0);
    pacer_sent(&pacer, 0, 40);
    pacer_answered(&pacer, 10, FPS);
    CHECK_INT(pacer_silence_deadline(&pacer), NEVER);
    pacer_sent(&pacer, 1000, 40);
    CHECK(!pacer_check_silence(&pacer, pacer_silence_deadline(&pacer)));
    pacer_note_input(&pacer);
    CHECK_INT(pacer_silence_deadline(&pacer), 1530);
    CHECK(pacer_check_silence(&pacer, 1530));
    CHECK_INT(pacer_silence_deadline(&pacer), NEVER);

    pacer_note_input(&pacer);
    CHECK(!pacer_check_silence(&pacer, 5000));
    CHECK(pacer_check_silence(&pacer, 5310));
}
