/* A month of daily challenges, from which any day up to today is opened, beside statistics. */
#include <stdlib.h>

#include "store/daily_share.h"
#include "ui/screens/screens.h"

enum { WEEKS_MAX = 6, HEADING_ROWS = 2, LEGEND_ROWS = 1, PITCH_MAX = 12, PITCH_FOR_STARS = 10 };
enum { STATS_WIDTH_MIN = 23, STATS_WIDTH_MAX = 26, STATS_HEIGHT = 9, STATS_GAP = 2 };
enum { TOTALS_COLUMNS = 3 };
enum { TAG_EARLIER = -2, TAG_LATER = -3 }; /* a day's tag is the day */

typedef struct {
    Screen screen;
    int chosen;
    int first; /* the earliest day that can be chosen */
    SavedDays saved[GAMES_MAX];
    Scene scene;
} Calendar;

typedef struct {
    int results, stars;
    const DailyResult *best; /* or NULL */
} GameTotals;

static int start_of_month(int day)
{
    return day - date_parts(day).tm_mday + 1;
}

static int end_of_month(int day)
{
    return start_of_month(start_of_month(day) + 31) - 1;
}

/* The same day of the month before or after, as far as it has one. */
static int month_from(int day, int step)
{
    int start = step > 0 ? end_of_month(day) + 1 : start_of_month(start_of_month(day) - 1);
    return imin(start + day - start_of_month(day), end_of_month(start));
}

static void choose(Calendar *page, int day)
{
    page->chosen = imin(imax(day, page->first), clock_today());
}

static bool can_choose(const Calendar *page, int day)
{
    return day >= page->first && day <= clock_today();
}

static void find_saves(Calendar *page)
{
    const App *app = page->screen.app;
    for (int i = 0; app->games[i]; i++) {
        saved_days_find(&page->saved[i], &app->account, app->games[i]);
        for (int n = 0; n < page->saved[i].count; n++)
            page->first = imin(page->first, page->saved[i].days[n]);
    }
}

/* A mark for each game, in the cell's last row. */
static void add_marks(Calendar *page, Node *cell, int day)
{
    const App *app = page->screen.app;
    int pitch = cell->box.width >= 2 * game_count(app->games) ? 2 : 1;
    for (int i = 0; app->games[i]; i++) {
        const DailyResult *result = daily_find(&app->records.daily, day, app->games[i]->rules);
        bool saved = saved_days_contain(&page->saved[i], day);
        const char *mark = saved ? "▶" : !result ? "·" : result->late ? "✓" : "■";
        scene_label(&page->scene, cell, (Rect){i * pitch, cell->box.height - 1, 1, 1},
                    (Style){saved || result ? app->games[i]->accent : COLOUR_FAINT}, "%s", mark);
    }
}

static int stars_of_day(const App *app, int day)
{
    int stars = 0;
    for (const Game *const *game = app->games; *game; game++) {
        const DailyResult *result = daily_find(&app->records.daily, day, (*game)->rules);
        stars += result ? daily_stars(result, *game) : 0;
    }
    return stars;
}

static void add_day(Calendar *page, Node *grid, Rect box, int day)
{
    Scene *scene = &page->scene;
    int number = date_parts(day).tm_mday;
    if (!can_choose(page, day)) {
        scene_label(scene, grid, box, (Style){COLOUR_FAINT}, "%d", number);
        return;
    }
    bool chosen = day == page->chosen;
    Node *cell = scene_panel(scene, grid, box, chosen ? COLOUR_SELECTION : COLOUR_PANEL);
    cell->tag = day;
    Style style = day == clock_today() ? (Style){COLOUR_GOLD, .bold = true} : (Style){COLOUR_TEXT};
    Rect top = {0, 0, box.width, 1};
    scene_label(scene, cell, top, chosen ? STYLE_CHIP(COLOUR_GOLD) : style, "%d", number);
    add_marks(page, cell, day);
    int stars = stars_of_day(page->screen.app, day);
    if (stars && box.width + 1 >= PITCH_FOR_STARS) /* or they would seem to be the next day's */
        scene_label(scene, cell, top,
                    (Style){chosen ? COLOUR_BLACK : COLOUR_LABEL, .align = ALIGN_RIGHT}, "%d★ ",
                    stars);
}

static void add_heading(Calendar *page, Node *grid, int pitch)
{
    static const char *const weekdays[DAYS_A_WEEK] = {"Mon", "Tue", "Wed", "Thu",
                                                      "Fri", "Sat", "Sun"};
    Scene *scene = &page->scene;
    struct tm date = date_parts(page->chosen);
    char month[TITLE_SIZE];
    int width = grid->box.width;
    strftime(month, sizeof month, "%B %Y", &date);
    scene_label(scene, grid, (Rect){0, 0, width, 1}, style_aligned(STYLE_VALUE, ALIGN_CENTRE), "%s",
                month);
    Style arrow = {COLOUR_GOLD, .bold = true};
    if (can_choose(page, start_of_month(page->chosen) - 1))
        scene_label(scene, grid, (Rect){0, 0, pitch, 1}, arrow, "‹")->tag = TAG_EARLIER;
    if (can_choose(page, end_of_month(page->chosen) + 1))
        scene_label(scene, grid, (Rect){width - pitch, 0, pitch, 1},
                    style_aligned(arrow, ALIGN_RIGHT), "›")
            ->tag = TAG_LATER;
    for (int i = 0; i < DAYS_A_WEEK; i++)
        scene_label(scene, grid, (Rect){i * pitch, 1, pitch, 1}, (Style){COLOUR_MUTED}, "%s",
                    weekdays[i]);
}

/* Returns the box that it takes, in the middle of `room`. That is the same for every month. */
static Rect add_month(Calendar *page, Node *root, Rect room)
{
    int pitch = imin((room.width + 1) / DAYS_A_WEEK, PITCH_MAX), rows_max = pitch / 4 + 2;
    int start = start_of_month(page->chosen), end = end_of_month(start);
    int weeks = (date_weekday(start) + end - start) / DAYS_A_WEEK + 1;
    int height = imin(room.height - HEADING_ROWS - LEGEND_ROWS, WEEKS_MAX * rows_max);
    int rows = imin(height / weeks, rows_max);
    Rect box = rect_centred(room, DAYS_A_WEEK * pitch - 1, HEADING_ROWS + height + LEGEND_ROWS);
    Node *grid = scene_group(&page->scene, root, box);
    add_heading(page, grid, pitch);
    for (int day = start, place = date_weekday(start); day <= end; day++, place++)
        add_day(page, grid,
                (Rect){place % DAYS_A_WEEK * pitch, HEADING_ROWS + place / DAYS_A_WEEK * rows,
                       pitch - 1, imax(rows - 1, 2)},
                day);
    scene_label(&page->scene, grid, (Rect){0, HEADING_ROWS + weeks * rows, box.width, 1},
                (Style){COLOUR_MUTED, .align = ALIGN_CENTRE}, "■ played  ✓ later  ▶ unfinished");
    return box;
}

/* Puzzles differ in size from day to day, so their best is against par. */
static GameTotals total_game(const Calendar *page, const Game *game)
{
    GameTotals totals = {0};
    for (int day = page->first, today = clock_today(); day <= today; day++) {
        const DailyResult *result = daily_find(&page->screen.app->records.daily, day, game->rules);
        if (!result)
            continue;
        totals.results++;
        totals.stars += daily_stars(result, game);
        const DailyResult *best = totals.best;
        if (!result->assisted && (!best || score_beats(game->rules, result->score - result->par,
                                                       best->score - best->par)))
            totals.best = result;
    }
    return totals;
}

static void add_line(Scene *scene, Node *panel, int y, Style style, const char *name,
                     const char *value)
{
    Rect line = {0, y, panel->box.width, 1};
    scene_label(scene, panel, line, style, "%s", name);
    scene_label(scene, panel, line, style_aligned(STYLE_VALUE, ALIGN_RIGHT), "%s", value);
}

/* The columns of days, mean stars and best. */
static void add_totals_row(Scene *scene, Node *panel, int y, Style style, const char *const *cells)
{
    int width = panel->box.width, pitch = width / 4 + 1;
    int ends[TOTALS_COLUMNS] = {width - 2 * pitch - 1, width - pitch - 1, width};
    for (int i = 0; i < TOTALS_COLUMNS; i++)
        scene_plain_label(scene, panel, (Rect){0, y, ends[i], 1}, style_aligned(style, ALIGN_RIGHT),
                          cells[i]);
}

static void add_game_totals(Calendar *page, Node *panel, int y, const Game *game)
{
    GameTotals totals = total_game(page, game);
    char days[TITLE_SIZE], stars[TITLE_SIZE] = "-", best[TITLE_SIZE] = "-";
    snprintf(days, sizeof days, "%d", totals.results);
    if (totals.results)
        snprintf(stars, sizeof stars, "%.1f", (double)totals.stars / totals.results);
    if (totals.best)
        daily_format_score(best, sizeof best, totals.best, game->rules);
    add_line(&page->scene, panel, y, (Style){game->accent}, game->rules->name, "");
    add_totals_row(&page->scene, panel, y, STYLE_VALUE, (const char *[]){days, stars, best});
}

static void add_statistics(Calendar *page, Node *root, Rect room)
{
    const App *app = page->screen.app;
    const Daily *daily = &app->records.daily;
    Scene *scene = &page->scene;
    int step = room.height >= 2 * STATS_HEIGHT ? 2 : 1, played = 0, today = clock_today();
    Node *panel = scene_group(scene, root, room);
    for (int day = page->first; day <= today; day++)
        played += daily_was_played(daily, day);
    char text[TITLE_SIZE];
    snprintf(text, sizeof text, "%d of %d", played, today - page->first + 1);
    add_line(scene, panel, 0, STYLE_LABEL, "days played", text);
    snprintf(text, sizeof text, "%d", daily_streak(daily));
    add_line(scene, panel, step, STYLE_LABEL, "streak", text);
    snprintf(text, sizeof text, "%d", daily->streak.longest);
    add_line(scene, panel, 2 * step, STYLE_LABEL, "longest streak", text);
    add_totals_row(scene, panel, 4 * step, (Style){COLOUR_MUTED},
                   (const char *[]){"days", "stars", "best"});
    for (int i = 0; app->games[i]; i++)
        add_game_totals(page, panel, (5 + i) * step, app->games[i]);
}

static void lay_out(Calendar *page, Rect area)
{
    Node *root = scene_begin(&page->scene, area);
    if (is_upright(area)) {
        Rect month =
            add_month(page, root, (Rect){1, 0, area.width - 2, area.height - STATS_HEIGHT});
        int y = month.y + month.height;
        add_statistics(page, root, (Rect){month.x, y, month.width, area.height - y});
        return;
    }
    int stats = iclamp(area.width / 3, STATS_WIDTH_MIN, STATS_WIDTH_MAX);
    int gap = imax(area.width / 26, STATS_GAP);
    int width = imin(area.width - 1 - gap - stats, DAYS_A_WEEK * PITCH_MAX);
    int left = (area.width - width - gap - stats) / 2 + 1;
    Rect month = add_month(page, root, (Rect){left, 1, width, area.height - 1});
    add_statistics(page, root, (Rect){left + width + gap - 1, month.y, stats, month.height});
}

static void calendar_draw(Screen *screen, Frame *frame)
{
    Calendar *page = (Calendar *)screen;
    choose(page, page->chosen);
    lay_out(page, frame->area);
    canvas_fill(frame->canvas, frame->area, COLOUR_BACKGROUND);
    scene_draw(&page->scene, frame->canvas);
    char name[DATE_SIZE];
    daily_name(name, page->chosen);
    stats_add(&frame->stats, ALIGN_LEFT, "daily", "%s · %d/%d★", name,
              stars_of_day(screen->app, page->chosen), STARS_MAX * game_count(screen->app->games));
    stats_add(&frame->stats, ALIGN_RIGHT, "", page->chosen == clock_today() ? "today" : "unranked");
    frame_wake(frame, screen->app->now - clock_since_end_of(clock_today()) * 1000);
}

static void calendar_keys(const Screen *screen, Keys *keys)
{
    static const KeyRow rows[] = {
        {ACTION_DIRECTIONS, "choose", "choose a day"},
        {ACTION_CONFIRM, "open", "open it"},
        {ACTION_PRIMARY, NULL, NULL},
        {ACTION_PREVIOUS, NULL, "the month before"},
        {ACTION_NEXT, NULL, "the month after"},
        {ACTION_PAGE_UP, NULL, NULL},
        {ACTION_PAGE_DOWN, NULL, NULL},
        {ACTION_SCROLL_UP, NULL, NULL},
        {ACTION_SCROLL_DOWN, NULL, NULL},
    };
    (void)screen;
    keys_add_rows(keys, rows, COUNT(rows));
    keys_add_help_back_quit(keys);
}

/* Today's screen is the one below. */
static void open_day(Calendar *page, int day)
{
    choose(page, day);
    if (page->chosen == clock_today())
        app_pop(page->screen.app);
    else
        daily_screen_open_past(page->screen.app, page->chosen);
}

static void calendar_input(Screen *screen, const Input *input)
{
    Calendar *page = (Calendar *)screen;
    Action action = input->phase == PHASE_RELEASE ? ACTION_NONE : input->action;
    bool pressed = input->phase == PHASE_PRESS;
    int tag = input_is_click(input) ? scene_pick(&page->scene, input->x, input->y) : NO_TAG;
    int weeks = action_dy(action) + action_wheel(action);
    if (tag >= 0)
        open_day(page, tag);
    else if (pressed && action_confirms(action))
        open_day(page, page->chosen);
    else if (pressed && action == ACTION_BACK)
        app_pop(screen->app);
    else if (tag == TAG_EARLIER || action == ACTION_PREVIOUS || action == ACTION_PAGE_UP)
        choose(page, month_from(page->chosen, -1));
    else if (tag == TAG_LATER || action == ACTION_NEXT || action == ACTION_PAGE_DOWN)
        choose(page, month_from(page->chosen, 1));
    else
        choose(page, page->chosen + action_dx(action) + DAYS_A_WEEK * weeks);
}

static void calendar_interrupt(Screen *screen, Interrupt why)
{
    if (why == INTERRUPT_RETURN)
        find_saves((Calendar *)screen);
}

static void calendar_close(Screen *screen)
{
    for (int i = 0; i < GAMES_MAX; i++)
        free(((Calendar *)screen)->saved[i].days);
}

void daily_calendar_open(App *app)
{
    static const ScreenType type = {.keys = calendar_keys,
                                    .input = calendar_input,
                                    .draw = calendar_draw,
                                    .interrupt = calendar_interrupt,
                                    .close = calendar_close};
    Calendar *page = app_push(
        app,
        (Screen){&type, "calendar", COLOUR_GOLD,
                 .about = "Each day has a mark for each game. Open an earlier day to play it "
                          "unranked, or to finish what you began. For each game you see the days "
                          "finished, their mean stars, and your best."},
        sizeof *page);
    page->chosen = clock_today();
    page->first = imin(DAILY_FIRST_DAY, page->chosen);
    find_saves(page);
}
