/* The daily challenge's screen: one day's run of each game, the streak, and a result to share. */
#include <stdlib.h>

#include "store/daily_share.h"
#include "ui/screens/screens.h"
#include "ui/widgets/game_row.h"

enum { SHARE_WIDTH = 40, SHARE_HEIGHT = 5, STREAK_ROWS_MIN = 4, STREAK_ROWS_MAX = 8 };
enum { ROOM_FOR_TAGLINE = 72 }; /* columns */
enum { SECONDS_A_MINUTE = 60, MINUTES_AN_HOUR = 60 };

typedef struct {
    GameRow game_row;
    bool past; /* the day was chosen, and does not change at midnight */
    int day;   /* as last drawn */
    DailyShare share;
} DailyScreen;

static int current_day(const DailyScreen *page)
{
    return page->past ? page->day : clock_today();
}

static bool is_unfinished(const App *app, const Game *game, int day)
{
    SavedDays saved = {0};
    saved_days_find(&saved, &app->account, game);
    bool found = saved_days_contain(&saved, day);
    free(saved.days);
    return found;
}

static void describe_result(const Screen *screen, const Game *game, char *out, size_t size)
{
    const App *app = screen->app;
    int day = ((const DailyScreen *)screen)->day;
    const DailyResult *result = daily_find(&app->records.daily, day, game->rules);
    if (result) {
        int used = snprintf(out, size, "✓ ");
        score_format(out + used, size - used, game->rules, result->score);
    } else {
        snprintf(out, size, is_unfinished(app, game, day) ? "to resume" : "to play");
    }
}

static void draw_big_number(Canvas *canvas, Rect place, const Node *node)
{
    static const Colour flame[] = {228, 227, 221, 220, 214, 208};
    int number = (int)node->amount;
    Ramp ramp = {flame,
                 COUNT(flame),
                 {0, place.y * CELL_HEIGHT},
                 {0, (place.y + place.height) * CELL_HEIGHT}};
    label_big_number(canvas, place, number);
    canvas_paint(canvas, (Pen){.colour = COLOUR_MUTED, .ramp = number ? &ramp : NULL});
}

static void add_share(DailyScreen *page, Node *root, Rect box)
{
    Scene *scene = &page->game_row.scene;
    const DailyShare *share = &page->share;
    char text[2 * SHARE_LINE_SIZE];
    daily_share_heading(share, false, text);
    scene_label(scene, root, (Rect){box.x, box.y++, box.width, 1}, STYLE_VALUE, "%s", text);
    for (const ShareRow *row = share->rows; row < share->rows + share->count; row++, box.y++) {
        for (int i = 0; i < SHARE_SQUARES; i++)
            scene_label(scene, root, (Rect){box.x + i, box.y, 1, 1},
                        (Style){i < row->squares ? row->game->accent : COLOUR_FAINT},
                        i < row->squares ? "■" : "·");
        daily_share_row(row, false, text);
        scene_label(scene, root,
                    (Rect){box.x + SHARE_SQUARES + 1, box.y, box.width - SHARE_SQUARES - 1, 1},
                    (Style){row->stars ? COLOUR_TEXT : COLOUR_MUTED}, "%s", text);
    }
}

/* The streak, or a past day's stars: large over a caption or, in a single row, as text. */
static void add_headline(DailyScreen *page, Node *root, Rect box)
{
    Scene *scene = &page->game_row.scene;
    int value =
        page->past ? page->share.stars : daily_streak(&page->game_row.screen.app->records.daily);
    char number[16] = "";
    if (box.height > 1)
        scene_shape(scene, root, (Rect){box.x, box.y, box.width, box.height - 1}, draw_big_number,
                    NULL)
            ->amount = value;
    else
        snprintf(number, sizeof number, "%d ", value);
    scene_label(scene, root, (Rect){box.x, box.y + box.height - 1, box.width, 1},
                style_aligned(STYLE_LABEL, ALIGN_CENTRE),
                page->past ? "%sstar%s" : "%sday%s in a row", number, value == 1 ? "" : "s");
}

static void lay_out_wide(DailyScreen *page, Node *root, Rect area)
{
    int cards = game_row_height(&page->game_row, area), below = area.height - cards;
    int height = imax(below / 2, SHARE_HEIGHT + 1), gap = (below - height) / 3;
    int width = imin(area.width - SHARE_WIDTH - 2, height * 4), y = cards + 2 * gap + 1;
    int left = (area.width - width - SHARE_WIDTH) / 2;
    game_row_add(&page->game_row, area, imax(gap, 1), describe_result);
    add_headline(page, root, (Rect){left, y, width, height - 1});
    add_share(
        page, root,
        (Rect){left + width + 2, y + (height - 1 - SHARE_HEIGHT) / 2, SHARE_WIDTH, SHARE_HEIGHT});
}

static void lay_out_upright(DailyScreen *page, Node *root, Rect area)
{
    Rect upper = {area.x, area.y, area.width, area.height - STREAK_ROWS_MIN};
    int cards = game_row_height(&page->game_row, upper);
    int spare = area.height - cards - SHARE_HEIGHT - 3; /* a gap above each part */
    int streak = spare < STREAK_ROWS_MIN ? 1 : imin(spare, STREAK_ROWS_MAX);
    int gap = 1 + (spare - streak) / 4;
    Rect row = game_row_add(&page->game_row, upper, gap, describe_result);
    add_headline(page, root, (Rect){0, cards + 2 * gap, area.width, streak});
    add_share(page, root,
              (Rect){row.x, cards + streak + 3 * gap, area.width - row.x, SHARE_HEIGHT});
}

static void build(DailyScreen *page, Rect area)
{
    const App *app = page->game_row.screen.app;
    page->share = daily_share(&app->attempts, &app->records.daily,
                              page->past ? page->day : app_daily_day(app), app->games);
    Node *root = scene_begin(&page->game_row.scene, area);
    (is_upright(area) ? lay_out_upright : lay_out_wide)(page, root, area);
}

/* It shows minutes, so the screen wakes once in each. */
static void add_countdown(const DailyScreen *page, Frame *frame)
{
    int seconds = (int)time_max(-clock_since_end_of(page->day) - 1, 0);
    int minutes = seconds / SECONDS_A_MINUTE + 1;
    if (minutes < MINUTES_AN_HOUR)
        stats_add(&frame->stats, ALIGN_RIGHT, "next in", "%dm", minutes);
    else
        stats_add(&frame->stats, ALIGN_RIGHT, "next in", "%dh %02dm", minutes / MINUTES_AN_HOUR,
                  minutes % MINUTES_AN_HOUR);
    frame_wake(frame,
               page->game_row.screen.app->now + (Millis)(seconds % SECONDS_A_MINUTE + 1) * 1000);
}

static void add_top_row(const DailyScreen *page, Frame *frame)
{
    struct tm date = date_parts(page->day);
    char name[DATE_SIZE], weekday[DATE_SIZE];
    daily_name(name, page->day);
    strftime(weekday, sizeof weekday, "%A", &date);
    stats_add(&frame->stats, ALIGN_LEFT, "", "%s %s", name, weekday);
    if (page->past) {
        stats_add(&frame->stats, ALIGN_RIGHT, "", "unranked");
        return;
    }
    add_countdown(page, frame);
    if (frame->area.width >= ROOM_FOR_TAGLINE)
        stats_add(&frame->stats, ALIGN_LEFT, "", "The same runs for everyone");
}

static void daily_screen_draw(Screen *screen, Frame *frame)
{
    DailyScreen *page = (DailyScreen *)screen;
    int day = current_day(page);
    bool streak_ended = page->share.streak && !daily_streak(&screen->app->records.daily);
    bool stale = !page->game_row.built || day != page->day || streak_ended;
    page->day = day;
    if (stale)
        build(page, frame->area);
    game_row_draw(&page->game_row, frame);
    add_top_row(page, frame);
}

static void daily_screen_keys(const Screen *screen, Keys *keys)
{
    const DailyScreen *page = (const DailyScreen *)screen;
    game_row_keys(screen, "play", keys);
    if (page->share.stars)
        keys_add(keys, ACTION_SHARE, "copy", "copy the result");
    if (!page->past) {
        keys_add(keys, ACTION_DAILY, "calendar", "past days and stats");
        if (account_shares_scores(&screen->app->account))
            keys_add(keys, ACTION_LOBBY, "friends", "everyone's results");
        keys_add(keys, ACTION_SCORES, "scores", "today's leaderboards");
    }
    keys_add(keys, ACTION_HELP, "help", NULL);
    keys_add(keys, ACTION_BACK, "back", "back");
    keys_add(keys, ACTION_QUIT, NULL, page->past ? "quit" : "quit, print the result");
}

static void play_daily(const DailyScreen *page, const Game *game)
{
    int day = current_day(page);
    Request request = {.game = game, .setup = span_of(daily_setup(game, day)), .daily_day = day};
    play_open(page->game_row.screen.app, &request, &(Error){0});
}

static void daily_screen_input(Screen *screen, const Input *input)
{
    DailyScreen *page = (DailyScreen *)screen;
    App *app = screen->app;
    const Game *game = game_row_input(&page->game_row, input);
    Action action = input_pressed(input);
    if (game) {
        play_daily(page, game);
    } else if (action == ACTION_SHARE) {
        app_copy_daily(app, page->share.day);
        app_notice(app, "Sent to the clipboard, if your terminal allows that.");
    } else if (action == ACTION_DAILY) {
        daily_calendar_open(app);
    } else if (action == ACTION_LOBBY) {
        daily_table_screen_open(app);
    } else if (action == ACTION_SCORES) {
        leaderboard_screen_open(app, game_row_game(&page->game_row), app_daily_day(app));
    } else if (action == ACTION_BACK) {
        app_pop(app);
    }
}

static DailyScreen *push(App *app, const char *about)
{
    static const ScreenType type = {.keys = daily_screen_keys,
                                    .input = daily_screen_input,
                                    .draw = daily_screen_draw,
                                    .interrupt = game_row_interrupt,
                                    .close = game_row_close};
    DailyScreen *page =
        app_push(app, (Screen){&type, "daily", COLOUR_GOLD, .about = about}, sizeof *page);
    game_row_init(&page->game_row, NULL);
    return page;
}

void daily_screen_open(App *app)
{
    push(app, "One run of each game, the same everywhere until midnight UTC. Finish any of them "
              "each day to keep your streak. The squares show how near you came to par. Your "
              "result goes to the clipboard, and is printed when you quit.");
    app->shares_daily = true;
}

void daily_screen_open_past(App *app, int day)
{
    DailyScreen *page = push(app, "The challenge of an earlier day. What you play now shows in "
                                  "your calendar, but does not rank or add to a streak.");
    page->past = true;
    page->day = day;
}
