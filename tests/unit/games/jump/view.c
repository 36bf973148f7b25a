/* The controls and the drawing, with a simulated clock. */
#include "games/jump/view/view.h"
#include "check.h"
#include "games/jump/rules/bot.h"
#include "games/jump/view/draw_bottle.h"
#include "games/jump/view/objects.h"
#include "games/registry.h"

typedef struct {
    ViewConfig config;
    Run run;
    ViewContext context;
    Canvas canvas;
    const Jump *game;
    Millis frame; /* the time between frames */
} Rig;

static void rig_open(Rig *rig, const char *moves, int width, int height)
{
    *rig = (Rig){.config.caps = {.depth = DEPTH_256, .half_blocks = true}, .frame = 33};
    keymap_preset(&rig->config.keymap, PRESET_WASD);
    test_open(&rig->run, &jump_rules, 3, "");
    test_play(&rig->run, moves);
    rig->game = rig->run.state;
    rig->context = (ViewContext){.game = &jump_game, .config = &rig->config, .run = &rig->run};
    view_open(&rig->context);
    canvas_init(&rig->canvas, width, height);
}

static void rig_close(Rig *rig)
{
    canvas_free(&rig->canvas);
    view_close(&rig->context);
    run_close(&rig->run);
}

static Millis draw(Rig *rig)
{
    return jump_game.draw(rig->context.view, &rig->canvas, canvas_rect(&rig->canvas));
}

static void pass(Rig *rig, Millis time)
{
    for (Millis end = rig->context.now + time; rig->context.now < end;) {
        Millis step = time_min(end - rig->context.now, rig->frame - rig->context.now % rig->frame);
        rig->context.now += step;
        run_play(&rig->run, (Move){MOVE_WAIT, (int)step});
        if (rig->context.now % rig->frame == 0)
            draw(rig);
    }
}

static void send(Rig *rig, Action action, Phase phase)
{
    Key key = action == ACTION_POINTER ? KB_NONE : ' ';
    jump_game.input(rig->context.view, &(Input){action, phase, key});
}

static void check_leapt(Rig *rig, int charge)
{
    pass(rig, 1000);
    CHECK_INT(rig->game->landings, 1);
    CHECK_INT(rig->game->leap.charge, charge);
    rig_close(rig);
}

static void check_stayed(Rig *rig)
{
    pass(rig, 500);
    CHECK_INT(rig->game->phase, BOTTLE_STANDING);
    CHECK_INT(rig->game->landings, 0);
    rig_close(rig);
}

TEST(jump_power_comes_from_the_presses_at_any_frame_rate)
{
    static const Millis frames[] = {8, 33, 250};
    for (int i = 0; i < 3 * COUNT(frames); i++) {
        Rig rig;
        rig_open(&rig, "", 60, 18);
        rig.frame = frames[i / 3];
        rig.config.releases = i % 3 == 1;
        Action action = i % 3 == 2 ? ACTION_POINTER : i % 2 ? ACTION_UP : ACTION_PRIMARY;
        send(&rig, action, PHASE_PRESS);
        pass(&rig, 500);
        if (i % 3)
            send(&rig, action, PHASE_REPEAT);
        pass(&rig, 207);
        send(&rig, action, i % 3 ? PHASE_RELEASE : PHASE_PRESS);
        check_leapt(&rig, 707);
    }
}

TEST(jump_is_played_by_taps_on_a_touch_screen)
{
    for (int touch = 0; touch <= 60; touch += 30) {
        Rig rig;
        rig_open(&rig, "", 40, 24);
        rig.config.releases = touch == 30;
        for (int tap = 0; tap < 2; tap++) {
            send(&rig, ACTION_POINTER, PHASE_PRESS);
            pass(&rig, touch);
            send(&rig, ACTION_POINTER, PHASE_RELEASE);
            pass(&rig, 707 - touch);
        }
        check_leapt(&rig, 707);
    }
}

/* Delay and interval: X11, GNOME, the Linux console, macOS, Windows. */
TEST(jump_auto_repeat_never_leaps)
{
    static const int timings[][2] = {{660, 40}, {500, 30}, {250, 33}, {500, 83}, {500, 33}};
    for (int i = 0; i < COUNT(timings); i++) {
        for (int repeats = 2; repeats < 60; repeats += repeats < 5 ? 1 : 27) {
            Rig rig;
            rig_open(&rig, "", 60, 18);
            send(&rig, ACTION_PRIMARY, PHASE_PRESS);
            for (int n = 0; n < repeats; n++) {
                pass(&rig, timings[i][n > 0]);
                send(&rig, ACTION_PRIMARY, PHASE_PRESS);
            }
            CHECK(((JumpView *)rig.context.view)->controls.seemed_held);
            check_stayed(&rig);
        }
    }
}

TEST(jump_holding_the_second_tap_leaps_only_once)
{
    Rig rig;
    rig_open(&rig, "", 60, 18);
    send(&rig, ACTION_PRIMARY, PHASE_PRESS);
    for (int n = 0; n < 12; n++) {
        pass(&rig, n == 0 ? 700 : n == 1 ? 660 : 40);
        send(&rig, ACTION_PRIMARY, PHASE_PRESS);
    }
    check_leapt(&rig, 700);
}

TEST(jump_a_tapped_charge_left_at_full_is_cancelled)
{
    Rig rig;
    rig_open(&rig, "", 60, 18);
    send(&rig, ACTION_PRIMARY, PHASE_PRESS);
    pass(&rig, 3990);
    CHECK_INT(rig.game->phase, BOTTLE_CHARGING);
    check_stayed(&rig);
}

TEST(jump_an_interrupted_charge_never_fires)
{
    for (int way = 0; way < 6; way++) {
        Rig rig;
        rig_open(&rig, "", 60, 18);
        rig.config.releases = way % 2;
        send(&rig, ACTION_PRIMARY, PHASE_PRESS);
        pass(&rig, 700);
        if (!rig.config.releases)
            send(&rig, ACTION_PRIMARY, PHASE_PRESS);
        if (way < 2)
            jump_game.interrupt(rig.context.view);
        else if (way < 4)
            send(&rig, ACTION_DOWN, PHASE_PRESS);
        else
            jump_game.input(rig.context.view, &(Input){ACTION_POINTER, PHASE_PRESS, .button = 2});
        send(&rig, ACTION_PRIMARY, PHASE_RELEASE);
        check_stayed(&rig);
    }
}

TEST(jump_a_resumed_charge_is_cancelled)
{
    Rig rig;
    rig_open(&rig, "C W700", 60, 18);
    CHECK_INT(rig.game->phase, BOTTLE_STANDING);
    send(&rig, ACTION_PRIMARY, PHASE_RELEASE);
    check_stayed(&rig);
}

TEST(jump_only_the_key_that_charged_lets_go)
{
    Rig rig;
    rig_open(&rig, "", 60, 18);
    rig.config.releases = true;
    send(&rig, ACTION_PRIMARY, PHASE_PRESS);
    pass(&rig, 300);
    send(&rig, ACTION_UP, PHASE_PRESS);
    send(&rig, ACTION_UP, PHASE_RELEASE);
    send(&rig, ACTION_POINTER, PHASE_RELEASE);
    pass(&rig, 400);
    send(&rig, ACTION_PRIMARY, PHASE_RELEASE);
    check_leapt(&rig, 700);
}

TEST(jump_a_press_after_a_lost_release_starts_afresh)
{
    Rig rig;
    rig_open(&rig, "", 60, 18);
    send(&rig, ACTION_POINTER, PHASE_PRESS);
    pass(&rig, 2000);
    send(&rig, ACTION_POINTER, PHASE_PRESS);
    pass(&rig, 700);
    send(&rig, ACTION_POINTER, PHASE_RELEASE);
    check_leapt(&rig, 700);
}

/* The dots in view of one colour. */
static int dots_in(const Canvas *canvas, Colour colour)
{
    int count = 0;
    for (const Cell *cell = canvas->cells; cell < canvas_cell(canvas, 0, canvas->height); cell++)
        if (cell->texture != TEXTURE_TEXT && cell->fg == colour)
            count += dots_count(cell->dots);
    return count;
}

static int white_dots_after(const char *moves)
{
    Rig rig;
    rig_open(&rig, moves, 160, 46);
    draw(&rig);
    canvas_fill(&rig.canvas, (Rect){0, 0, 30, 12}, 0); /* the score */
    int count = dots_in(&rig.canvas, COLOUR_WHITE);
    rig_close(&rig);
    return count;
}

TEST(jump_a_fallen_bottle_is_hidden_by_the_block_in_front)
{
    int in_the_open = white_dots_after("C W1400 J1400 W600");
    CHECK(white_dots_after("C W205 J205 W600") < in_the_open * 3 / 4);
    CHECK(white_dots_after("C W470 J470 W600") > in_the_open * 3 / 4);
}

TEST(jump_blocks_keep_their_dots_while_the_camera_glides)
{
    enum { SIDE_OF_SECOND_BLOCK = 208 };
    Rig rig;
    rig_open(&rig, "C W760 J760", 200, 40);
    rig.config.behind = true; /* no dust */
    pass(&rig, 430);
    int before = dots_in(&rig.canvas, SIDE_OF_SECOND_BLOCK);
    Vec focus = ((JumpView *)rig.context.view)->focus;
    CHECK(before > 0);
    for (int frame = 0; frame < 20; frame++) {
        pass(&rig, rig.frame);
        CHECK_INT(dots_in(&rig.canvas, SIDE_OF_SECOND_BLOCK), before);
    }
    CHECK(((JumpView *)rig.context.view)->focus.y < focus.y - 4);
    rig_close(&rig);
}

/* Whatever is pressed, the replay of the moves made must give the run that was played. */
TEST(jump_random_input_replays_exactly)
{
    static const Action actions[] = {ACTION_PRIMARY, ACTION_UP, ACTION_POINTER, ACTION_POINTER,
                                     ACTION_DOWN};
    for (uint64_t seed = 0; seed < 24; seed++) {
        Rig rig;
        Run again;
        Rng rng = {seed};
        rig_open(&rig, "", 60, 18);
        rig.config.releases = seed % 2;
        rig.frame = 50;
        for (int i = 0; i < 40 && !run_status(&rig.run).over; i++) {
            Action action = actions[rng_below(&rng, COUNT(actions))];
            send(&rig, action, (Phase)rng_below(&rng, PHASE_HOVER));
            pass(&rig, rng_below(&rng, 300));
        }
        run_open_like(&again, &rig.run, &rig.run.seed_origin);
        for (int i = 0; i < rig.run.count; i++)
            CHECK(run_play(&again, rig.run.moves[i]));
        const Jump *copy = again.state;
        CHECK(copy->bottle.x == rig.game->bottle.x && copy->bottle.z == rig.game->bottle.z);
        CHECK(copy->score == rig.game->score && copy->phase == rig.game->phase);
        run_close(&again);
        rig_close(&rig);
    }
}

TEST(jump_every_outcome_comes_to_rest_in_every_glyph_set)
{
    static const int charges[] = {707, 760, 90, 205, 520, 890, 3000};
    for (int i = 0; i < COUNT(charges) * GLYPHS_COUNT; i++) {
        Rig rig;
        rig_open(&rig, "", 60 + i * 3, 18 + i % 5);
        rig.config.caps.set = (GlyphSet)(i % GLYPHS_COUNT);
        rig.config.reduced_motion = i % 4 == 3;
        CHECK(draw(&rig) == NEVER);
        send(&rig, ACTION_POINTER, PHASE_PRESS);
        pass(&rig, charges[i % COUNT(charges)]);
        send(&rig, ACTION_POINTER, PHASE_RELEASE);
        CHECK_INT(rig.game->leap.outcome, i % COUNT(charges));
        CHECK(draw(&rig) == 0);
        pass(&rig, 1500);
        CHECK(draw(&rig) == NEVER);
        rig_close(&rig);
    }
}

/* A perfect leap, up to a millisecond before it lands. */
static void leap_almost(Rig *rig)
{
    char moves[40];
    int charge = jump_perfect_charge(rig->game);
    snprintf(moves, sizeof moves, "C W%d J%d W%d", charge, charge, leap_duration(charge) - 1);
    test_play(&rig->run, moves);
}

/* Plays perfectly, and leaves the bottle standing on that block. */
static void go_to_block(Rig *rig, int number)
{
    while (rig->game->course.here < number) {
        leap_almost(rig);
        test_play(&rig->run, "W200");
    }
    view_close(&rig->context);
    view_open(&rig->context);
}

static int count_tops(const Canvas *canvas)
{
    bool seen[UINT8_MAX + 1] = {0};
    int count = 0;
    for (const Cell *cell = canvas->cells; cell < canvas_cell(canvas, 0, canvas->height); cell++) {
        count += cell->texture == TEXTURE_HOLLOW && !seen[cell->object];
        seen[cell->object] |= cell->texture == TEXTURE_HOLLOW;
    }
    return count;
}

/* Also once the ring of blocks has wrapped round. */
TEST(jump_a_new_block_is_not_seen_until_it_drops)
{
    Rig rig;
    rig_open(&rig, "", 80, 22);
    for (int number = 0; number < 2 * BLOCKS_KEPT; number++) {
        go_to_block(&rig, number);
        leap_almost(&rig);
        draw(&rig);
        int in_flight = count_tops(&rig.canvas);
        test_play(&rig.run, "W1");
        draw(&rig);
        CHECK(rig.game->course.here == number + 1 && count_tops(&rig.canvas) <= in_flight);
    }
    rig_close(&rig);
}

/* In a sprint, a rival lies there for longer than the fall takes. */
TEST(jump_a_fallen_bottle_lies_still)
{
    JumpCamera camera = {.scale = 3};
    for (Outcome outcome = OUTCOME_TIP_HERE; outcome < OUTCOME_COUNT; outcome++) {
        BottlePose at_end = {.forward = {1, 0}}, later = at_end;
        bottle_fall(&at_end, &camera, outcome, 1, INFINITY);
        bottle_fall(&later, &camera, outcome, (double)RESPAWN_TIME / FALL_TIME, INFINITY);
        CHECK(later.tilt == at_end.tilt && later.height == at_end.height);
    }
}

/* The cells that large digits of one colour cover. */
static Rect digits_box(const Canvas *canvas, Colour colour)
{
    int left = canvas->width, top = canvas->height, right = 0, bottom = 0;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = canvas_cell(canvas, x, y);
            if (cell->object == DIGITS_OBJECT && cell->dots && cell->fg == colour) {
                left = imin(left, x), top = imin(top, y);
                right = imax(right, x + 1), bottom = y + 1;
            }
        }
    CHECK(right > left);
    return (Rect){left, top, right - left, bottom - top};
}

TEST(jump_points_rise_clear_of_a_long_score)
{
    static const int sizes[][2] = {{60, 18}, {80, 22}, {120, 36}, {40, 24}};
    for (int i = 0; i < COUNT(sizes); i++) {
        Rig rig;
        rig_open(&rig, "", sizes[i][0], sizes[i][1]);
        rig.frame = 150;
        for (int number = 45; number < 55; number++) {
            go_to_block(&rig, number);
            leap_almost(&rig);
            for (int frame = 0; frame < 4; frame++) {
                pass(&rig, rig.frame);
                Rect around_score = rect_inset(digits_box(&rig.canvas, COLOUR_WHITE), -1, -1);
                Rect both = rect_overlap(around_score, digits_box(&rig.canvas, COLOUR_GOLD));
                CHECK(rig.game->score > 999 && both.width * both.height == 0);
            }
        }
        rig_close(&rig);
    }
}

static bool is_bottle(const Cell *cell)
{
    return cell->texture == TEXTURE_BRIGHT && cell->dots;
}

/* What touches its foot is the top that it stands on. */
TEST(jump_the_bottle_stands_on_one_dark_colour)
{
    enum { DARK_ENOUGH = 150 };
    Rig rig;
    rig_open(&rig, "", 160, 46);
    for (int number = 0; number < 120; number++) {
        go_to_block(&rig, number);
        rig.config.caps.set = (GlyphSet)(number % GLYPHS_ASCII);
        draw(&rig);
        const Cell *foot = canvas_cell(&rig.canvas, 159, 45);
        while (!is_bottle(foot))
            foot--;
        Colour top = 0;
        for (const Cell *cell = foot - 8; cell <= foot + 4; cell++) {
            if (cell->texture != TEXTURE_HOLLOW || !cell->dots)
                continue;
            CHECK(colour_luma(cell->fg) < DARK_ENOUGH && (!top || cell->fg == top));
            top = cell->fg;
        }
        CHECK(top || course_here(&rig.game->course)->radius < 2 * JUMP_UNIT);
    }
    rig_close(&rig);
}

TEST(jump_the_scene_travels_and_is_still_at_rest)
{
    Rig rig;
    bool seen[UINT8_MAX + 1] = {0};
    int floors = 0, hues = 0;
    rig_open(&rig, "", 80, 22);
    rig.config.caps.set = GLYPHS_BLOCKS;
    for (int number = 0; number < 100; number += 4) {
        go_to_block(&rig, number);
        test_play(&rig.run, "W2000");
        pass(&rig, 1000);
        CHECK(draw(&rig) == NEVER);
        Colour floor = canvas_cell(&rig.canvas, 3, 1)->bg; /* behind the score */
        CHECK(colour_luma(floor) < DARK_LUMA);
        floors += !seen[floor];
        hues += !seen[floor] && floor != colour_nearest_grey(colour_luma(floor));
        seen[floor] = true;
    }
    CHECK(floors == 8 && hues >= 4);
    rig_close(&rig);
}

static void rig_open_mode(Rig *rig, const char *setup)
{
    rig_open(rig, "", 60, 18);
    run_close(&rig->run);
    test_open(&rig->run, &jump_rules, 3, setup);
    rig->game = rig->run.state;
    rig->frame = 100;
    go_to_block(rig, 0);
}

TEST(jump_a_sprint_wakes_for_its_clock_alone)
{
    Rig rig;
    rig_open_mode(&rig, "mode: sprint");
    CHECK(draw(&rig) == NEVER);
    test_play(&rig.run, "C W400 J400");
    pass(&rig, 3300); /* a fall, and back */
    CHECK_INT(draw(&rig), 300);
    test_play(&rig.run, "W56000 C");
    pass(&rig, 1500);
    CHECK(run_status(&rig.run).over && draw(&rig) == NEVER);
    rig_close(&rig);
}

TEST(jump_a_wild_scene_comes_to_rest_after_a_collapse)
{
    Rig rig;
    rig_open_mode(&rig, "mode: wild");
    go_to_block(&rig, block_first_of_kind(BLOCK_CRUMBLE));
    CHECK(draw(&rig) == 0);
    pass(&rig, 5000);
    CHECK(rig.game->leap.outcome == OUTCOME_CRUMBLED && draw(&rig) == NEVER);
    rig_close(&rig);
}
