/* Everyone's dailies in all games: today's table and the week's, kept up to date. */
#include "store/scores/daily_table.h"
#include "store/scores/score_changes.h"
#include "ui/screens/screens.h"
#include "ui/widgets/score_table.h"

enum { LIST_TOP = 5, RANK_WIDTH = 4, COLUMN_WIDTH = 7, WIDE_COLUMN_MAX = 10, WIDTH_MAX = 84 };
enum { LOADING_POLL = 30 }; /* milliseconds */

typedef struct {
    Screen screen;
    Period period;
    DailyTables shown;
    bool has_loaded;
    ScoreChanges changes;
    ScrollList list;
    Scene scene;

    Job job;
    int today;           /* that the job loads */
    DailyTables loading; /* the job's, while it is busy */
} TableScreen;

static void load(void *arg, const atomic_bool *cancelled)
{
    TableScreen *page = arg;
    const App *app = page->screen.app;
    page->loading = daily_tables_load(&app->account, app->games, page->today, cancelled);
}

static void show_period(TableScreen *page, Period period)
{
    const DailyTable *table = &page->shown.periods[period];
    int own = table->count - 1;
    while (own > 0 && !table->rows[own].mine)
        own--;
    page->period = period;
    scroll_list_reset(&page->list, table->count, own);
}

static void take_loaded(TableScreen *page)
{
    daily_tables_free(&page->shown);
    page->shown = page->loading;
    page->loading = (DailyTables){0};
    if (page->has_loaded)
        scroll_list_change(&page->list, page->shown.periods[page->period].count, page->list.chosen);
    else
        show_period(page, page->period);
    page->has_loaded = true;
}

/* Returns when to call it again. */
static Millis update_tables(TableScreen *page)
{
    Millis now = page->screen.app->now;
    if (job_collect(&page->job))
        take_loaded(page);
    if (!page->job.busy && (score_changes_poll(&page->changes, now) ||
                            (page->has_loaded && page->today != clock_today()))) {
        page->today = clock_today();
        job_start_throttled(&page->job, load, page);
    }
    return page->job.busy ? now + LOADING_POLL : score_changes_next(&page->changes, now);
}

/* The box of a game's column in a row or, for the index after the last game, of the points. */
static Rect column(const TableScreen *page, Rect row, int index)
{
    int count = game_count(page->screen.app->games);
    int width = iclamp(row.width / 8, COLUMN_WIDTH, WIDE_COLUMN_MAX);
    return (Rect){row.width - 1 - (count + 1 - index) * width, row.height - 1, width, 1};
}

static void add_row(TableScreen *page, Node *line, const DailyRow *row)
{
    Scene *scene = &page->scene;
    int count = game_count(page->screen.app->games);
    int name_end = line->box.height > 1 ? line->box.width : column(page, line->box, 0).x;
    Colour colour = score_table_medal(row->rank);
    scene_label(scene, line, (Rect){1, 0, RANK_WIDTH - 1, 1},
                (Style){colour ? colour : COLOUR_LABEL, .bold = true, .align = ALIGN_RIGHT}, "%d",
                row->rank);
    scene_label(scene, line, (Rect){RANK_WIDTH + 2, 0, name_end - RANK_WIDTH - 2, 1},
                (Style){row->mine ? OWN_COLOUR : COLOUR_TEXT, .bold = row->mine}, "%s%s", row->name,
                row->mine ? " (you)" : "");
    for (int i = 0; i < count; i++) {
        Rect box = column(page, line->box, i);
        bool won = row->games[i].rank == 1;
        if (row->games[i].points && !row->games[i].deferred)
            scene_label(scene, line, box,
                        (Style){won ? COLOUR_GOLD : COLOUR_TEXT, .bold = won, .align = ALIGN_RIGHT},
                        "%s%d", won ? "◆ " : "", row->games[i].value);
        else
            scene_label(scene, line, box, (Style){COLOUR_FAINT, .align = ALIGN_RIGHT},
                        row->games[i].deferred ? "?" : "-");
    }
    scene_label(scene, line, column(page, line->box, count),
                style_aligned(STYLE_VALUE, ALIGN_RIGHT), "%d", row->points);
}

static void add_headings(TableScreen *page, Node *root, int width)
{
    static const char *const tabs[PERIOD_COUNT] = {" today ", " this week "};
    const Game *const *games = page->screen.app->games;
    for (int i = 0, x = 1; i < PERIOD_COUNT; x += text_width(tabs[i++]) + 1)
        scene_label(&page->scene, root, (Rect){x, 1, text_width(tabs[i]), 1},
                    i == (int)page->period ? STYLE_CHIP(COLOUR_GOLD) : STYLE_LABEL, "%s", tabs[i])
            ->tag = TAG_CONTROL - i;
    if (page->list.count == 0)
        return;
    scene_label(&page->scene, root, (Rect){0, 1, width - 1, 1},
                (Style){COLOUR_MUTED, .align = ALIGN_RIGHT},
                page->period == PERIOD_TODAY ? "◆ best result" : "points by game");
    Rect row = {0, 0, width, LIST_TOP - 1};
    for (int i = 0; i <= game_count(games); i++)
        scene_label(&page->scene, root, column(page, row, i),
                    (Style){games[i] ? games[i]->accent : COLOUR_LABEL, .align = ALIGN_RIGHT}, "%s",
                    games[i] ? games[i]->rules->name : "points");
}

static void table_screen_draw(Screen *screen, Frame *frame)
{
    TableScreen *page = (TableScreen *)screen;
    Rect area = scroll_list_area(frame);
    area = rect_centred(area, imin(area.width, WIDTH_MAX), area.height);
    Node *root = scene_begin(&page->scene, area);
    scroll_list_place(&page->list, frame, area, LIST_TOP);
    frame_wake(frame, update_tables(page));
    Scope scope = page->period == PERIOD_TODAY ? SCOPE_DAILY : SCOPE_ALL_TIME;
    ListRows rows =
        scroll_list_add(&page->list, &page->scene,
                        page->has_loaded ? score_table_empty_message(scope, page->shown.failed)
                                         : "Checking the replays");
    add_headings(page, root, rows.parent->box.width);
    for (int i = rows.first; i < rows.end; i++)
        add_row(page, scroll_list_add_row(&page->list, &page->scene, &rows, i, COLOUR_GOLD),
                &page->shown.periods[page->period].rows[i]);
    canvas_fill(frame->canvas, frame->area, COLOUR_BACKGROUND);
    scene_draw(&page->scene, frame->canvas);
    char title[TITLE_SIZE];
    daily_table_title(title, sizeof title, page->period, clock_today());
    stats_add(&frame->stats, ALIGN_LEFT, "", "%s", title);
    if (!is_upright(frame->area))
        scroll_list_add_position(&page->list, &frame->stats);
}

static void table_screen_keys(const Screen *screen, Keys *keys)
{
    const TableScreen *page = (const TableScreen *)screen;
    keys_add(keys, ACTION_DAILY, page->period == PERIOD_TODAY ? "this week" : "today",
             "today, or this week");
    keys_add(keys, ACTION_DIRECTIONS, NULL, NULL);
    keys_add(keys, ACTION_NEXT, NULL, NULL);
    scroll_list_keys(keys);
}

static void table_screen_input(Screen *screen, const Input *input)
{
    TableScreen *page = (TableScreen *)screen;
    int tag = scroll_list_input(&page->list, &page->scene, input);
    Action action = input_pressed(input);
    if (tag <= TAG_CONTROL)
        show_period(page, (Period)(TAG_CONTROL - tag));
    else if (action == ACTION_DAILY || action == ACTION_NEXT || action_dx(action))
        show_period(page, page->period == PERIOD_TODAY ? PERIOD_WEEK : PERIOD_TODAY);
    else if (action == ACTION_BACK)
        app_pop(screen->app);
}

static void table_screen_close(Screen *screen)
{
    TableScreen *page = (TableScreen *)screen;
    job_cancel(&page->job);
    job_cancel(&page->changes.job);
    daily_tables_free(&page->shown);
    daily_tables_free(&page->loading);
}

void daily_table_screen_open(App *app)
{
    static const ScreenType type = {.keys = table_screen_keys,
                                    .input = table_screen_input,
                                    .draw = table_screen_draw,
                                    .close = table_screen_close};
    TableScreen *page = app_push(
        app,
        (Screen){&type, "friends", COLOUR_GOLD,
                 .about =
                     "In each game of each day, first place earns 5 points, second 3, third 2 "
                     "and any other 1. Runs with hints earn none. Today shows the scores, and "
                     "the week, which starts on Monday, the points. A ? is a result that counts "
                     "once it is checked: open its leaderboard, or wait a day."},
        sizeof *page);
    page->list.app = app;
    page->changes.account = &app->account;
}
