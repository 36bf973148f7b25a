#include "check.h"

#include <stdlib.h>

#include "base/mem.h"
#include "games/snake/view/draw_world.h"
#include "games/snake/view/view.h"
#include "ui/screens/screens.h"
#include "window.h"

typedef struct {
    Run run;
    ViewConfig config;
    ViewContext context;
    SnakeView view;
    Canvas canvas;
} Rig;

/* The picture after these moves. */
static Rig *rig_open(const char *setup, const char *moves, int width, int height)
{
    Rig *rig = mem_new(1, sizeof *rig);
    test_open(&rig->run, &snake_rules, 1, setup);
    test_play(&rig->run, moves);
    rig->context = (ViewContext){.config = &rig->config, .run = &rig->run, .now = 1000};
    canvas_init(&rig->canvas, width, height);
    snake_view_open(&rig->view, &rig->context);
    snake_view_draw(&rig->view, &rig->canvas, canvas_rect(&rig->canvas));
    return rig;
}

static void rig_close(Rig *rig)
{
    snake_view_close(&rig->view);
    canvas_free(&rig->canvas);
    run_close(&rig->run);
    free(rig);
}

/* Lists the cells that show a character, as far as two, and returns how many do. */
static int find(const Canvas *canvas, uint32_t code, Position found[2])
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        if (canvas->cells[i].texture == TEXTURE_TEXT && canvas->cells[i].code == code)
            found[count++ % 2] = (Position){i % canvas->width, i / canvas->width};
    return count;
}

TEST(snake_view_keeps_the_head_in_the_middle_and_turns_its_eyes)
{
    for (int down = 0; down < 2; down++) {
        Rig *rig = rig_open("mode: classic", down ? "A90 W900" : "A0 W900", 80, 22);
        Position eyes[2] = {0};
        CHECK_INT(find(&rig->canvas, U'◉', eyes), 2);
        CHECK(abs(eyes[0].x + eyes[1].x - 80) <= 2 && abs(eyes[0].y + eyes[1].y - 22) <= 2);
        CHECK(down ? eyes[0].y == eyes[1].y : eyes[0].x == eyes[1].x);
        rig_close(rig);
    }
}

TEST(snake_view_shows_the_same_stretch_of_world_at_any_size)
{
    for (int times = 1; times <= 3; times++) {
        int width = 80 * times, height = 22 * times, wall = 0;
        Rig *rig = rig_open("mode: classic", "A0 W4000", width, height);
        int units_to_go = 1200 - rig->view.world->snakes[PLAYER].head.x / UNIT;
        while (wall < width && canvas_cell(&rig->canvas, wall, height / 2)->fg != WALL_COLOUR)
            wall++;
        CHECK(abs(wall - width / 2 - units_to_go * width / 480) <= 1);
        rig_close(rig);
    }
}

TEST(snake_view_warns_of_a_wall_ahead_and_sooner_under_boost)
{
    static const struct {
        const char *moves;
        int arrows;
    } cases[] = {
        {"A0 W5500", 0}, {"A0 W5400 B W100", 2}, {"A0 W7000", 2}, {"A0 W7000 A180 W900", 0}};
    for (int i = 0; i < COUNT(cases); i++) {
        Rig *rig = rig_open("mode: battle", cases[i].moves, 80, 22);
        Position arrows[2];
        CHECK_INT(find(&rig->canvas, U'→', arrows), cases[i].arrows);
        rig_close(rig);
    }
}

static World *rig_world(Rig *rig)
{
    return rig->run.state;
}

static void rig_draw(Rig *rig)
{
    snake_view_draw(&rig->view, &rig->canvas, canvas_rect(&rig->canvas));
}

static int count_dots(const Canvas *canvas, Rect box, int object)
{
    int count = 0;
    for (int y = box.y; y < box.y + box.height; y++)
        for (const Cell *cell = canvas_cell(canvas, box.x, y);
             cell < canvas_cell(canvas, box.x + box.width, y); cell++)
            if (cell->texture <= TEXTURE_SHADED && cell->object == object)
                count += dots_count(cell->dots);
    return count;
}

TEST(snake_view_alarm_is_a_band_along_the_wall)
{
    Rig *rig = rig_open("mode: classic", "A0 W4700", 80, 22);
    int red = 0;
    for (int x = 0; x < 80; x++) {
        Rgb bg = colour_rgb(canvas_cell(&rig->canvas, x, 5)->bg);
        red += bg.red > bg.green;
    }
    CHECK(red >= 1 && red <= 3);
    rig_close(rig);
}

TEST(snake_view_shows_a_rival_over_the_ranking)
{
    Rig *rig = rig_open("mode: battle", "A0 W100", 80, 22);
    World *world = rig_world(rig);
    Position rival = world->snakes[1].head;
    world->snakes[PLAYER].head = (Position){rival.x - 200 * UNIT, rival.y + 108 * UNIT};
    rig_draw(rig);
    CHECK(count_dots(&rig->canvas, (Rect){66, 0, 14, 4}, 2) > 50);
    rig_close(rig);
}

TEST(snake_view_draws_eyes_and_whole_markings_in_a_large_window)
{
    Rig *rig = rig_open("mode: classic", "A0 W900", 160, 46);
    Position eyes[2];
    CHECK_INT(find(&rig->canvas, U'◉', eyes), 0);
    int changes = 0;
    for (int x = 62; x < 76; x++) {
        CHECK_INT(canvas_cell(&rig->canvas, x, 23)->dots, ALL_DOTS);
        changes += canvas_cell(&rig->canvas, x, 23)->fg != canvas_cell(&rig->canvas, x, 24)->fg;
    }
    CHECK(changes > 0);
    rig_close(rig);
}

TEST(snake_view_shows_length_near_the_head)
{
    int dots[2];
    for (int i = 0; i < 2; i++) {
        Rig *rig = rig_open("mode: classic", "A0 W100", 80, 22);
        rig_world(rig)->snakes[PLAYER].length = i ? 500 : 100;
        test_play(&rig->run, "W2000");
        rig->config.reduced_motion = true;
        rig_draw(rig);
        dots[i] = count_dots(&rig->canvas, (Rect){30, 5, 10, 12}, 1);
        rig_close(rig);
    }
    CHECK(dots[1] > dots[0] * 3 / 2);
}

TEST(snake_view_sees_as_far_and_as_much_when_upright)
{
    for (int height = 24; height <= 44; height += 4) {
        Rig *rig = rig_open("mode: battle", "A0 W100", 40, height);
        double across = 40 * CELL_WIDTH / rig->view.camera.scale;
        double down = height * CELL_HEIGHT / rig->view.camera.scale;
        CHECK(across > VIEW_HEIGHT - 1 && across * down > VIEW_WIDTH * VIEW_HEIGHT - 1);
        CHECK(across * down < 1.25 * VIEW_WIDTH * VIEW_HEIGHT);
        rig_close(rig);
    }
}

TEST(snake_view_scrolls_within_a_dot_and_a_half_of_the_head_and_never_backward)
{
    for (int degrees = 0; degrees <= 90; degrees += 15) {
        char moves[20];
        snprintf(moves, sizeof moves, "A%d W500", degrees);
        Rig *rig = rig_open("mode: battle", moves, 80, 22);
        const SnakeCamera *camera = &rig->view.camera;
        for (int frame = 0; frame < 30; frame++) {
            Vec before = camera->origin;
            test_play(&rig->run, "W33");
            rig_draw(rig);
            Vec off = vec_sub(camera->exact_origin, camera->origin);
            Vec step = vec_sub(before, camera->origin);
            CHECK(fabs(off.x) <= 1.5 && fabs(off.y) <= 1.5);
            CHECK(step.x >= 0 && step.x <= 2 && step.y >= 0 && step.y <= 2);
        }
        rig_close(rig);
    }
}

TEST(snake_view_redraws_the_same_picture)
{
    static Cell first[80 * 22];
    Rig *rig = rig_open("mode: timed", "A30 W100", 80, 22);
    for (int frame = 0; frame < 600; frame++) {
        test_play(&rig->run, "W33");
        rig->context.now += 33;
        rig_draw(rig);
        memcpy(first, rig->canvas.cells, sizeof first);
        rig_draw(rig);
        CHECK(memcmp((const char *)first, (const char *)rig->canvas.cells, sizeof first) == 0);
    }
    rig_close(rig);
}

static void play_a_frame_as_the_bot(Rig *rig)
{
    Move move = snake_bot_move(rig_world(rig), PLAYER, &(Bot){.error = -1});
    if (move.verb != MOVE_WAIT)
        CHECK(run_play(&rig->run, move));
    test_play(&rig->run, "W33");
    rig->context.now += 33;
    rig_draw(rig);
}

static bool same_cells(const Canvas *a, const Canvas *b)
{
    size_t size = (size_t)a->width * a->height * sizeof(Cell);
    return memcmp((const char *)a->cells, (const char *)b->cells, size) == 0;
}

TEST(snake_view_leaves_out_only_what_is_off_screen)
{
    static const Position sizes[] = {{80, 22}, {40, 24}, {300, 18}};
    for (const Position *size = sizes; size < sizes + COUNT(sizes); size++) {
        Rig *rig = rig_open("mode: timed", "A30 W100", size->x, size->y);
        Canvas all;
        canvas_init(&all, size->x, size->y);
        for (int frame = 0; frame < 900; frame++) {
            play_a_frame_as_the_bot(rig);
            for (Canvas *canvas = &rig->canvas; canvas; canvas = canvas == &all ? NULL : &all) {
                snake_draw_ground(&rig->view, canvas);
                snake_draw_snakes(&rig->view, canvas);
                rig->view.camera.reach = (Position){2000 * UNIT, 2000 * UNIT};
            }
            CHECK(same_cells(&rig->canvas, &all));
        }
        canvas_free(&all);
        rig_close(rig);
    }
}

TEST(snake_view_ranks_the_player_at_once_and_the_others_within_a_quarter_second)
{
    Rig *rig = rig_open("mode: timed", "A30 W100", 80, 22);
    Rig *fresh = rig_open("mode: timed", "", 80, 22);
    int length = 0, stale_frames = 0, all_stale = 0;
    fresh->view.world = rig_world(rig);
    for (int frame = 0; frame < 600; frame++) {
        play_a_frame_as_the_bot(rig);
        fresh->view.ranking.key = 0;
        rig_draw(fresh);
        bool current = same_cells(&rig->view.ranking.canvas, &fresh->view.ranking.canvas);
        stale_frames = current ? 0 : stale_frames + 1;
        all_stale += !current;
        CHECK(stale_frames <= 250 / 33);
        CHECK(current || length == snake_live_length(snake_followed(&rig->view)));
        length = snake_live_length(snake_followed(&rig->view));
    }
    CHECK(all_stale > 0);
    rig_close(fresh);
    rig_close(rig);
}

TEST(snake_view_names_a_watched_player)
{
    Window window = window_open(80, 24, "");
    Run recording;
    test_open(&recording, &snake_rules, 1, "mode: battle");
    test_play(&recording, "A0 W2000");
    CHECK(watch_recording(window.app, &recording, "Wilhelmina", &(Error){0}));
    CHECK_SHOWS(&window, "▶Wilhelmina");
    window_close(&window);
}
