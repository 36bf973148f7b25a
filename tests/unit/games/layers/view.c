/* What a player sees of a level, and the tools for handling it. */
#include "games/layers/view/view.h"

#include "games/layers/layers.h"
#include "games/layers/rules/campaign.h"
#include "games/layers/solver/nearest_solution.h"
#include "games/layers/solver/solver.h"
#include "games/layers/view/draw_board.h"
#include "games/layers/view/piece_list.h"
#include "games/registry.h"
#include "ui/screens/screens.h"
#include "window.h"

/* A view by itself, between where the two bars would be. */
typedef struct {
    Run run;
    ViewConfig config;
    ViewContext context;
    Canvas canvas;
    const LayersView *view;
    const Layers *game;
} Fixture;

static void redraw(Fixture *fixture)
{
    for (int frame = 0; frame < 2; frame++) {
        fixture->context.now += 1000;
        layers_game.draw(fixture->context.view, &fixture->canvas,
                         rect_inset(canvas_rect(&fixture->canvas), 0, 1));
    }
}

static Fixture *fixture_open(const char *setup, int width, int height)
{
    Fixture *fixture = mem_new(1, sizeof *fixture);
    for (const ActionInfo *info = layers_actions; info->name; info++)
        keymap_add(&fixture->config.keymap, info);
    keymap_preset(&fixture->config.keymap, PRESET_WASD);
    fixture->config.caps = (TermCaps){.depth = DEPTH_256, .unicode = true, .half_blocks = true};
    caps_prepare(&fixture->config.caps);
    test_open(&fixture->run, &layers_rules, 0, setup);
    fixture->context = (ViewContext){&layers_game, &fixture->config, &fixture->run};
    view_open(&fixture->context);
    fixture->view = fixture->context.view;
    fixture->game = fixture->run.state;
    canvas_init(&fixture->canvas, width, height);
    redraw(fixture);
    return fixture;
}

static void fixture_close(Fixture *fixture)
{
    view_close(&fixture->context);
    run_close(&fixture->run);
    canvas_free(&fixture->canvas);
    free(fixture);
}

static void act(Fixture *fixture, Action action)
{
    layers_game.input(fixture->context.view, &(Input){action});
    redraw(fixture);
}

static void drag(Fixture *fixture, Point from, Point to)
{
    void *view = fixture->context.view;
    layers_game.input(view, &(Input){ACTION_POINTER, PHASE_PRESS, .x = from.x, .y = from.y});
    layers_game.input(view, &(Input){ACTION_POINTER, PHASE_RELEASE, .x = to.x, .y = to.y});
    redraw(fixture);
}

static void tap(Fixture *fixture, Point at)
{
    drag(fixture, at, at);
}

static void tap_button(Fixture *fixture, Action action)
{
    const Layout *layout = &fixture->view->layout;
    Point at = {0, layout->buttons.y};
    while (panel_button_at(&fixture->view->panel, layout, at.x, at.y) != action)
        CHECK(++at.x < fixture->canvas.width);
    tap(fixture, at);
}

static Point cell_of(const Fixture *fixture, double x, double y)
{
    Lattice board = fixture->view->layout.board;
    return (Point){ifloor((board.origin.x + x * board.pitch) / CELL_WIDTH),
                   ifloor((board.origin.y + y * board.pitch) / CELL_HEIGHT)};
}

static const Cell *cell_at(const Fixture *fixture, double x, double y)
{
    Point at = cell_of(fixture, x, y);
    return canvas_cell(&fixture->canvas, at.x, at.y);
}

static uint64_t check_picture(Fixture *fixture, int piece)
{
    const Level *level = &fixture->game->level;
    Rect slot = piece_list_slot(fixture->view->layout.list, level->piece_count, piece);
    int dots = 0, shown[GLYPHS_COUNT] = {0};
    uint64_t hash = 0;
    for (int i = 0; i < slot.width * (slot.height - 1); i++) {
        int x = slot.x + i % slot.width, y = slot.y + i / slot.width;
        dots += dots_count(canvas_cell(&fixture->canvas, x, y)->dots);
        hash = hash_add(hash, canvas_cell(&fixture->canvas, x, y)->dots);
        for (GlyphSet set = 0; set < GLYPHS_COUNT; set++) {
            fixture->config.caps.set = set;
            shown[set] += glyph_encode(&fixture->config.caps, &fixture->canvas, x, y).code != ' ';
        }
    }
    for (GlyphSet set = 0; set < GLYPHS_COUNT; set++)
        if (dots < 4 || !shown[set])
            FAIL("%s at width %d: piece %d has %d dots, in %d cells of %s", level->title,
                 fixture->canvas.width, piece + 1, dots, shown[set], glyph_set_names[set]);
    return hash;
}

/* From 80x24 up, pieces that differ also have different pictures. */
TEST(layers_every_level_has_legible_thumbnails_and_in_a_large_window_one_scale)
{
    static const Point sizes[] = {{40, 26}, {60, 20}, {80, 24}, {160, 48}};
    for (int i = 0; i < COUNT(sizes) * campaign_count(); i++) {
        Point size = sizes[i % COUNT(sizes)];
        Fixture *fixture = fixture_open(campaign_text(1 + i / COUNT(sizes)), size.x, size.y);
        const Level *level = &fixture->game->level;
        uint64_t pictures[PIECES_MAX];
        for (int a = 0; a < level->piece_count; a++) {
            pictures[a] = check_picture(fixture, a);
            for (int b = 0; b < a && size.x >= 80; b++)
                if (pictures[a] == pictures[b] &&
                    !shapes_are_identical(piece_shape(&level->pieces[a]),
                                          piece_shape(&level->pieces[b])))
                    FAIL("%s: pieces %d and %d look alike", level->title, b + 1, a + 1);
        }
        const Layout *layout = &fixture->view->layout;
        CHECK(size.x < 160 || layout->target_lattice.pitch == layout->board.pitch);
        fixture_close(fixture);
    }
}

/* A long bar under two squares, which overlap each other on it. */
static const char bar[] = "board: 13x10\npiece: 10,7 12,7 12,9 10,9\npiece: 0,0 13,0 13,4 0,4\n"
                          "piece: 2,2 6,2 6,6 2,6\npiece: 4,2 8,2 8,6 4,6\n"
                          "target: 0,0 5,0 5,4 0,4\n";

TEST(layers_the_result_covers_all_of_a_widened_panel)
{
    Window window = window_open(128, 48, "1\r");
    app_draw(window.app);
    type(&window, "2ddddw");
    let_pass(&window, 3000);
    CHECK_SHOWS(&window, "Solved");
    CHECK(!shows(&window, "TARGET") && !shows(&window, "PIECES"));
    window_close(&window);
}

TEST(layers_a_piece_has_one_colour_and_overlaps_keep_their_parity)
{
    Fixture *fixture = fixture_open(bar, 80, 24);
    Colour colour = cell_at(fixture, 1, 1)->fg;
    for (int x = 0; x < 13; x++)
        CHECK_INT(cell_at(fixture, x + 0.5, 1)->fg, colour);
    CHECK(dots_count(cell_at(fixture, 3.5, 3.5)->dots) <= 1);
    CHECK_INT(cell_at(fixture, 5, 3)->dots, ALL_DOTS);
    CHECK_INT(cell_at(fixture, 5, 3)->fg, cell_at(fixture, 7, 5)->fg);
    test_play(&fixture->run, "P2 D6 P1");
    redraw(fixture);
    CHECK_INT(cell_at(fixture, 1, 7)->fg, colour);
    for (int i = 0; i < PIECES_MAX; i++) {
        Colour own = colour_ansi(piece_pen(&fixture->game->level, i, false).colour) % ANSI_BRIGHT;
        CHECK(own != ANSI_BLACK && own != ANSI_WHITE &&
              own != colour_ansi(COLOUR_GOLD) % ANSI_BRIGHT);
    }
    fixture_close(fixture);
}

TEST(layers_xray_numbers_every_piece_even_of_a_stack_and_each_is_a_handle)
{
    char setup[1024] = "board: 13x10\ntarget: 0,0 1,0 0,1\n";
    for (int i = 0; i < 12; i++)
        snprintf(setup + strlen(setup), sizeof setup - strlen(setup), "piece: 0,0 2,0 2,2 0,2\n");
    Fixture *fixture = fixture_open(setup, 80, 24);
    act(fixture, ACTION_XRAY);
    Rect labels[PIECES_MAX];
    board_labels(fixture->view, labels);
    for (int i = 11; i >= 0; i--) {
        Point at = {labels[i].x + labels[i].width - 1, labels[i].y};
        CHECK_INT(canvas_cell(&fixture->canvas, at.x, at.y)->code, '0' + (i + 1) % 10);
        tap(fixture, at);
        CHECK_INT(layers_selected(fixture->game), i);
    }
    fixture_close(fixture);
}

TEST(layers_the_ghost_moves_by_keys_and_drags_and_makes_no_move)
{
    Fixture *fixture = fixture_open(bar, 80, 24);
    Colour lit = cell_at(fixture, 1, 1)->fg;
    tap_button(fixture, ACTION_GHOST);
    for (int i = 0; i < 20; i++)
        act(fixture, i % 2 ? ACTION_LEFT : ACTION_UP);
    CHECK(cell_at(fixture, 1, 1)->fg == lit && cell_at(fixture, 9, 1)->fg != lit);
    CHECK_INT(cell_at(fixture, 3, 3)->dots, ALL_DOTS);
    drag(fixture, cell_of(fixture, 1, 1), cell_of(fixture, 9, 1));
    CHECK(cell_at(fixture, 1, 1)->fg != lit && cell_at(fixture, 9, 1)->fg == lit);
    CHECK_INT(fixture->run.count, 0);
    act(fixture, ACTION_LEFT);
    CHECK_INT(fixture->game->moves, 1);
    act(fixture, ACTION_GHOST);
    act(fixture, ACTION_GHOST);
    CHECK_INT(cell_at(fixture, 1, 1)->fg, lit);
    fixture_close(fixture);
}

TEST(layers_the_pointer_boxes_a_group_changes_it_and_drags_it)
{
    Fixture *fixture = fixture_open(bar, 80, 24);
    const Layers *game = fixture->game;
    drag(fixture, cell_of(fixture, 9, 7), cell_of(fixture, 1, 3));
    CHECK_INT(game->position.group, 0xC);
    tap(fixture, cell_of(fixture, 11.5, 8.5));
    CHECK_INT(game->position.group, 0xD);
    drag(fixture, cell_of(fixture, 2.5, 5), cell_of(fixture, 7.5, 4));
    for (int i = 0; i < game->level.piece_count; i++)
        CHECK(point_equal(layers_shift(game, i), i == 1 ? (Point){0, 0} : (Point){1, -1}));
    CHECK_INT(game->moves, 3);
    tap(fixture, cell_of(fixture, 12.5, 7.5));
    CHECK_INT(game->position.group, 0xC);
    tap(fixture, cell_of(fixture, 1, 9));
    CHECK_INT(game->position.group, 0);
    fixture_close(fixture);
}

static Window play(const char *setup, const char *keys)
{
    Window window = window_open(80, 24, "");
    window_play(&window, &layers_game, setup);
    app_draw(window.app);
    type(&window, keys);
    return window;
}

TEST(layers_keys_group_the_figure_then_all_and_say_what_it_costs)
{
    Window window = play(bar, "2w");
    CHECK_SHOWS(&window, "No room? Group the figure (g)");
    type(&window, "g");
    CHECK_SHOWS(&window, "Costs 3 moves");
    type(&window, "ss3");
    CHECK_SHOWS(&window, "moves 3");
    CHECK_SHOWS(&window, "Costs 2 moves");
    type(&window, "g");
    CHECK_SHOWS(&window, "Costs 4 moves");
    type(&window, "\rs");
    CHECK_SHOWS(&window, "moves 4");
    window_close(&window);
}

TEST(layers_level_1_shows_no_tools_and_a_hint_says_its_cost_first)
{
    Window window = play(campaign_text(1), "h");
    CHECK(!shows(&window, "x-ray"));
    CHECK_SHOWS(&window, "A hint means ★☆☆");
    type(&window, "\th");
    CHECK_SHOWS(&window, "★★★");
    type(&window, "h");
    await_text(&window, "h where");
    CHECK(!shows(&window, "★★★"));
    window_close(&window);
}

/* As a finger would: choose it in the list, turn it there, drag it near, and nudge it home. */
static void place_by_taps(Fixture *fixture, int piece, const Placement *plan)
{
    const Layers *game = fixture->game;
    Rect slot = piece_list_slot(fixture->view->layout.list, game->level.piece_count, piece);
    Placement now = layers_placement(game);
    int taps = (layers_selected(game) != piece) + plan_turns(&game->level, &now, plan, piece);
    while (taps--)
        tap(fixture, (Point){slot.x, slot.y});
    Vec from = board_piece_middle(fixture->view, piece);
    Point way = point_sub(plan->shifts[piece], layers_shift(game, piece));
    Vec to = vec_add(from, vec_scale(vec_of(way), fixture->view->layout.board.pitch));
    Point start = {ifloor(from.x / CELL_WIDTH), ifloor(from.y / CELL_HEIGHT)};
    bool covered = canvas_cell(&fixture->canvas, start.x, start.y)->texture == TEXTURE_TEXT;
    if (!covered && abs(way.x) + abs(way.y) > 2)
        drag(fixture, start, (Point){ifloor(to.x / CELL_WIDTH), ifloor(to.y / CELL_HEIGHT)});
    for (int nudges = 0; !point_equal(layers_shift(game, piece), plan->shifts[piece]); nudges++) {
        way = point_sub(plan->shifts[piece], layers_shift(game, piece));
        if (nudges > (covered ? BOARD_MAX : 3))
            FAIL("%s: piece %d did not come", game->level.title, piece + 1);
        tap_button(fixture, way.x ? (way.x < 0 ? ACTION_LEFT : ACTION_RIGHT)
                                  : (way.y < 0 ? ACTION_UP : ACTION_DOWN));
    }
}

TEST(layers_taps_and_drags_win_every_level_on_a_phone)
{
    for (int number = 1; number <= campaign_count(); number++) {
        Fixture *fixture = fixture_open(campaign_text(number), 40, 26);
        const Level *level = &fixture->game->level;
        Placement start = {0}, plan;
        CHECK_INT(layers_solve(level, NULL, &plan), STATUS_YES);
        for (int i = 0; i < level->piece_count && !fixture->game->solved; i++)
            if (plan_moves(level, &start, &plan, i))
                place_by_taps(fixture, i, &plan);
        CHECK(fixture->game->solved && fixture->game->moves <= level->piece_count);
        fixture_close(fixture);
    }
}
