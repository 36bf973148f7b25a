/* A long seeded stream of random keys, clicks, resizes and waits, through every screen. */
#include "check.h"
#include "scratch.h"

#include "games/registry.h"
#include "ui/app.h"
#include "ui/home.h"

static Event random_key(Rng *rng, const App *app)
{
    static const Key others[] = {KB_ENTER,     KB_ENTER,      KB_TAB, KB_BACK_TAB,
                                 KB_BACKSPACE, KB_HOME,       KB_END, KB_PAGE_DOWN,
                                 KB_WHEEL_UP,  KB_WHEEL_DOWN, '+',    '-',
                                 '1',          '2',           '9',    U'猫'};
    Event event = {.type = EVENT_KEY, .phase = rng_below(rng, 8) ? PHASE_PRESS : PHASE_RELEASE};
    int kind = rng_below(rng, 100);
    if (kind < 2)
        event.key = KB_ESCAPE;
    else if (kind < 45)
        event.key = KB_UP + (Key)rng_below(rng, 4);
    else if (kind < 70)
        event.key = others[rng_below(rng, COUNT(others))];
    else
        event.key = app->venue.keymap.keys[rng_between(rng, ACTION_UP, ACTION_FIRST_FIXED - 1)];
    return event;
}

static Event random_event(Rng *rng, const App *app)
{
    int kind = rng_below(rng, 100);
    if (kind == 0)
        return (Event){.type = rng_below(rng, 2) ? EVENT_FOCUS : EVENT_SUSPEND};
    if (kind > 25)
        return random_key(rng, app);
    Event event = {.type = EVENT_POINTER, .phase = (Phase)rng_below(rng, 4)};
    event.button = rng_below(rng, 8) ? 0 : 2;
    event.x = rng_below(rng, app->canvas.width + 3);
    event.y = rng_below(rng, app->canvas.height + 1);
    return event;
}

static void change_terminal(Rng *rng, App *app)
{
    static const int sizes[][2] = {{60, 20},  {80, 24},  {80, 24}, {61, 57},
                                   {211, 20}, {131, 41}, {1, 1}};
    const int *size = sizes[rng_below(rng, COUNT(sizes))];
    Look look = {.set = (GlyphSet)rng_below(rng, GLYPHS_COUNT)};
    look.depth = (Depth)rng_below(rng, 3);
    look.unicode = look.set != GLYPHS_ASCII;
    look.half_blocks = rng_below(rng, 2);
    app->venue.releases = rng_below(rng, 2);
    app->venue.behind = rng_below(rng, 4) == 0;
    app_set_terminal(app, look, size[0], size[1]);
}

/* Every cell must be painted afresh, and with a character that the terminal can take. */
static void draw_and_check(App *app)
{
    Canvas *canvas = &app->canvas;
    const Look *look = &app->venue.look;
    canvas_fill(canvas, canvas_rect(canvas), 1);
    app_draw(app);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            uint32_t code = glyph_encode(look, canvas, x, y).code;
            if (canvas_cell(canvas, x, y)->paper < COLOUR_BLACK ||
                (code && !text_is_harmless(code)) || code == 0x2800 ||
                (!look->unicode && code >= 0x80))
                FAIL("%s shows U+%04X on %d at %d,%d", app->top->name, code,
                     canvas_cell(canvas, x, y)->paper, x, y);
        }
    }
}

static void sit(const Account *account, uint64_t seed, const char *way_in, int events)
{
    Rng rng = {seed};
    App *app = app_open(all_games, account, &(Overrides){.has_seed = seed % 2, .seed = seed}, 0);
    home_open(app, NULL);
    app_set_terminal(app, (Look){.unicode = true}, 80, 24);
    for (; *way_in; way_in++)
        app_event(app, &(Event){.type = EVENT_KEY, .key = (Key)*way_in});
    for (int i = 0; i < events && app->top; i++) {
        bool changed = false;
        Event event = random_event(&rng, app);
        event.time = app->now + rng_below(&rng, rng_below(&rng, 10) ? 60 : 1500);
        app_event(app, &event);
        app->quitting = false;
        if (rng_below(&rng, app->canvas.width == 1 ? 3 : 80) == 0)
            change_terminal(&rng, app);
        app_update(app, app->now, &changed);
        if (app->top && rng_below(&rng, 4) == 0)
            draw_and_check(app);
    }
    Trouble trouble;
    if (!app_close(app, &trouble))
        FAIL("%s: %s", trouble.path.text, trouble.error.cause);
}

/* EVENODD_ROUNDS=100 makes it a soak test. */
TEST(screens_survive_a_stream_of_random_input)
{
    static const char *const ways_in[] = {"",     "1", "1\r", "2",  "2\r", "3", "3\r",
                                          "3d\r", "4", "t1",  "t3", "l",   "o", "e"};
    const char *rounds = getenv("EVENODD_ROUNDS");
    Path folder = scratch_make();
    Account account = {"tester", "tester", .data = folder, .scores = folder, .verdicts = folder};
    for (long i = 0; i < COUNT(ways_in) * (rounds ? strtol(rounds, NULL, 10) : 2); i++) {
        account.config = path_of("%s/config%ld", folder.text, i);
        sit(&account, (uint64_t)(i + i / COUNT(ways_in)), ways_in[i % COUNT(ways_in)], 500);
    }
    scratch_remove(&folder);
}
