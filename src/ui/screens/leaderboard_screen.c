/* The leaderboards: an overview, and a tab for each game, whose rows can be watched or raced. */
#include <stdlib.h>
#include <string.h>

#include "store/scores/current_scores.h"
#include "ui/screens/race_screen.h"
#include "ui/screens/screens.h"
#include "ui/widgets/score_overview.h"
#include "ui/widgets/score_table.h"

enum { LIST_TOP = 5, SELECTOR_WIDTH = 28, SCOPE_WIDTH = 22, OVERVIEW_TAB = 0 };
enum { TAG_EARLIER = TAG_CONTROL, TAG_LATER = TAG_CONTROL - 1, TAG_SCOPE = TAG_CONTROL - 2 };
enum { TAG_FIRST_TAB = TAG_CONTROL - 3 };

typedef struct {
    const Game *game;          /* NULL for the overview */
    Leaderboards leaderboards; /* made when it is first shown */
} Tab;

/* A row's run, loaded to be watched or raced. */
typedef struct {
    Job job;
    const Account *account;
    Leaderboard leaderboard;
    ScoreRow row;
    bool to_race;
    Run run;
} Recording;

typedef struct {
    Screen screen;
    Tab tabs[GAMES_MAX + 2]; /* the overview, the games and the arena */
    int tab, tab_count;
    int leaderboard;    /* in the tab's list */
    bool today;         /* in place of all time */
    bool yesterday;     /* the daily, in place of today's */
    bool from_overview; /* a row of it was opened, so back returns there */

    ScoreOverview overview;
    CurrentScores scores;
    ScrollList list;
    bool found_own;
    Scene scene;
    Recording recording;
} LeaderboardScreen;

static void stop_loading(Recording *recording)
{
    job_cancel(&recording->job);
    run_close(&recording->run);
}

static void load_recording(void *arg, const atomic_bool *cancelled)
{
    Recording *recording = arg;
    scores_verify(recording->account, &recording->leaderboard, cancelled, &recording->row,
                  &recording->run);
}

static void load_chosen(LeaderboardScreen *page, bool to_race)
{
    const ScoreLoader *loader = &page->scores.shown;
    stop_loading(&page->recording);
    page->recording = (Recording){.account = loader->account,
                                  loader->leaderboard,
                                  loader->scores.rows[page->list.chosen],
                                  to_race};
    job_start_throttled(&page->recording.job, load_recording, &page->recording);
}

static int tab_of(const LeaderboardScreen *page, const Game *game)
{
    int tab = page->tab_count - 1;
    while (tab > OVERVIEW_TAB + 1 && page->tabs[tab].game->rules != game->rules)
        tab--;
    return tab;
}

static const Leaderboards *leaderboards_in(Tab *tab)
{
    if (!tab->leaderboards.items)
        tab->leaderboards = leaderboards_of(tab->game, clock_today());
    return &tab->leaderboards;
}

static bool shows_daily(const LeaderboardScreen *page)
{
    return page->tab != OVERVIEW_TAB && page->scores.shown.leaderboard.scope == SCOPE_DAILY;
}

static void show_leaderboard(LeaderboardScreen *page, int tab, int index)
{
    const Leaderboards *list = leaderboards_in(&page->tabs[tab]);
    stop_loading(&page->recording);
    page->tab = tab;
    page->leaderboard = wrap(index, list->count);
    Leaderboard leaderboard = list->items[page->leaderboard];
    leaderboard.today = clock_today();
    if (leaderboard.scope == SCOPE_DAILY)
        leaderboard = leaderboard_of_daily(leaderboard.game, leaderboard.today - page->yesterday);
    if (page->today && leaderboard.scope == SCOPE_ALL_TIME)
        leaderboard.scope = SCOPE_TODAY;
    current_scores_open(&page->scores, &page->screen.app->account, &leaderboard, false);
    scroll_list_reset(&page->list, 0, 0);
    page->found_own = false;
}

/* The index of the tab's daily, or of the category that the player was last on. */
static int usual_leaderboard(LeaderboardScreen *page, int tab, bool daily)
{
    const Leaderboards *list = leaderboards_in(&page->tabs[tab]);
    const Record *latest =
        records_latest(&page->screen.app->records, page->tabs[tab].game->rules, false);
    for (int i = 0; i < list->count; i++) {
        const Leaderboard *each = &list->items[i];
        if (each->scope == SCOPE_DAILY
                ? daily
                : !daily && latest && strcmp(each->category.id, latest->category) == 0)
            return i;
    }
    return 0;
}

static void show_overview(LeaderboardScreen *page, const Leaderboard *chosen)
{
    stop_loading(&page->recording);
    score_overview_open(&page->overview, page->screen.app, chosen, page->today);
    current_scores_close(&page->scores);
    page->tab = OVERVIEW_TAB;
    page->from_overview = false;
}

static void show_tab(LeaderboardScreen *page, int tab, bool daily)
{
    if (tab != OVERVIEW_TAB)
        show_leaderboard(page, tab, usual_leaderboard(page, tab, daily));
    else if (page->tab != OVERVIEW_TAB)
        show_overview(page, &page->scores.shown.leaderboard);
}

static void open_overview_row(LeaderboardScreen *page)
{
    const Leaderboard *chosen = score_overview_chosen(&page->overview);
    int tab = tab_of(page, chosen->game), index = 0;
    const Leaderboards *list = leaderboards_in(&page->tabs[tab]);
    while (index < list->count && !leaderboard_is_same(&list->items[index], chosen))
        index++;
    page->yesterday = false;
    page->from_overview = true;
    show_leaderboard(page, tab, index);
}

static void change_scope(LeaderboardScreen *page)
{
    bool *second = shows_daily(page) ? &page->yesterday : &page->today;
    *second = !*second;
    if (page->tab == OVERVIEW_TAB)
        show_overview(page, score_overview_chosen(&page->overview));
    else
        show_leaderboard(page, page->tab, page->leaderboard);
}

static void use_tag(LeaderboardScreen *page, int tag)
{
    if (tag == TAG_SCOPE)
        change_scope(page);
    else if (tag <= TAG_FIRST_TAB)
        show_tab(page, TAG_FIRST_TAB - tag, shows_daily(page));
    else if (page->tab == OVERVIEW_TAB)
        open_overview_row(page);
    else if (tag >= 0)
        load_chosen(page, false);
    else
        show_leaderboard(page, page->tab, page->leaderboard + (tag == TAG_LATER ? 1 : -1));
}

/* The control that a key stands for, or NO_TAG. */
static int tag_of_action(const LeaderboardScreen *page, Action action)
{
    if (action_dx(action))
        return TAG_FIRST_TAB - wrap(page->tab + action_dx(action), page->tab_count);
    if (action == ACTION_NEXT || action == ACTION_PREVIOUS)
        return action == ACTION_NEXT ? TAG_LATER : TAG_EARLIER;
    if (action == ACTION_BACK && page->from_overview)
        return TAG_FIRST_TAB - OVERVIEW_TAB;
    return action == ACTION_DAILY ? TAG_SCOPE : NO_TAG;
}

static bool can_race(const LeaderboardScreen *page)
{
    return page->tab != OVERVIEW_TAB && page->list.count > 0 &&
           !page->tabs[page->tab].game->rules->roster;
}

static void leaderboard_screen_input(Screen *screen, const Input *input)
{
    LeaderboardScreen *page = (LeaderboardScreen *)screen;
    ScrollList *list = page->tab == OVERVIEW_TAB ? &page->overview.list : &page->list;
    int tag = scroll_list_input(list, &page->scene, input);
    if (tag == NO_TAG && input->phase != PHASE_RELEASE)
        tag = tag_of_action(page, input->action);
    Action pressed = input_pressed(input);
    if (tag != NO_TAG)
        use_tag(page, tag);
    else if (pressed == ACTION_RACE && can_race(page))
        load_chosen(page, true);
    else if (pressed == ACTION_BACK)
        app_pop(screen->app);
}

static void leaderboard_screen_keys(const Screen *screen, Keys *keys)
{
    const LeaderboardScreen *page = (const LeaderboardScreen *)screen;
    bool overview = page->tab == OVERVIEW_TAB;
    if (overview)
        keys_add(keys, ACTION_CONFIRM, page->overview.list.count ? "open" : NULL, "open the board");
    else
        keys_add(keys, ACTION_CONFIRM, page->list.count ? "watch" : NULL, "watch the run");
    if (can_race(page))
        keys_add(keys, ACTION_RACE, "race", "race against it");
    keys_add(keys, ACTION_NEXT, overview ? NULL : "board", overview ? NULL : "next board or level");
    keys_add(keys, ACTION_PREVIOUS, NULL, NULL);
    if (shows_daily(page))
        keys_add(keys, ACTION_DAILY, page->yesterday ? "today" : "yesterday",
                 "today, or yesterday");
    else
        keys_add(keys, ACTION_DAILY, page->today ? "all time" : "today", "today, or all time");
    keys_add(keys, ACTION_DIRECTIONS, "row, game", "choose a row or a game");
    scroll_list_keys(keys);
}

static void add_tabs(LeaderboardScreen *page, Node *root)
{
    int gap = app_is_upright(page->screen.app) ? 0 : 2;
    for (int i = 0, x = gap / 2; i < page->tab_count; i++) {
        const Game *game = page->tabs[i].game;
        const char *name = game ? game->rules->name : "all";
        int width = text_width(name) + 2;
        Style chip = STYLE_CHIP(game ? game->accent : COLOUR_VALUE);
        Node *tab = scene_label(&page->scene, root, (Rect){x, 1, width, 1},
                                i == page->tab ? chip : STYLE_HEADING, " %s", name);
        text_to_upper(tab->text);
        tab->tag = TAG_FIRST_TAB - i;
        x += width + gap;
    }
}

static void add_leaderboard_selector(LeaderboardScreen *page, Node *root, int width)
{
    Scene *scene = &page->scene;
    const Leaderboard *leaderboard = &page->scores.shown.leaderboard;
    Style arrow = {leaderboard->game->accent, .bold = true, .align = ALIGN_CENTRE};
    const char *title = shows_daily(page) ? "daily challenge" : leaderboard->category.title;
    scene_label(scene, root, (Rect){1, 3, 3, 1}, arrow, "‹")->tag = TAG_EARLIER;
    scene_label(scene, root, (Rect){4, 3, width - 6, 1}, style_aligned(STYLE_VALUE, ALIGN_CENTRE),
                "%s", title[0] ? title : leaderboard->category.id)
        ->tag = TAG_LATER;
    scene_label(scene, root, (Rect){width - 2, 3, 3, 1}, arrow, "›")->tag = TAG_LATER;
}

static void add_scope_selector(LeaderboardScreen *page, Node *root, int x, int y)
{
    bool daily = shows_daily(page);
    const char *periods[] = {daily ? "today" : "all time", daily ? "yesterday" : "today"};
    for (int i = 0; i < COUNT(periods); i++) {
        bool shown = i == (daily ? page->yesterday : page->today);
        scene_label(&page->scene, root, (Rect){x + SCOPE_WIDTH / 2 * i, y, SCOPE_WIDTH / 2 - 1, 1},
                    style_aligned(shown ? STYLE_CHIP(COLOUR_LABEL) : STYLE_LABEL, ALIGN_CENTRE),
                    "%s", periods[i])
            ->tag = shown ? NO_TAG : TAG_SCOPE;
    }
}

static int find_source(const ScoreLoader *loader, const char *source, int otherwise)
{
    for (int i = 0; i < loader->count; i++)
        if (strcmp(loader->scores.rows[i].source, source) == 0)
            return i;
    return otherwise;
}

/* Returns when to call it again. The choice stays on the same player as rows come and go. */
static Millis update_rows(LeaderboardScreen *page)
{
    App *app = page->screen.app;
    const ScoreLoader *loader = &page->scores.shown;
    ScrollList *list = &page->list;
    ScoreRow chosen = list->count ? loader->scores.rows[list->chosen] : (ScoreRow){0};
    current_scores_poll(&page->scores, app->now);
    bool busy = current_scores_advance(&page->scores, list->first, list->rows, true);
    scroll_list_change(list, loader->count, find_source(loader, chosen.source, list->chosen));
    if (loader->listed && !page->found_own) {
        page->found_own = true;
        scroll_list_reset(list, loader->count, score_rows_find_own(&loader->scores, loader->count));
        if (loader->failure.failed)
            app_report_error(app, "No scores", loader->failure.path.text, &loader->failure.error);
    }
    return busy || page->recording.job.busy ? app->now
                                            : score_changes_next(&page->scores.changes, app->now);
}

static void leaderboard_screen_draw(Screen *screen, Frame *frame)
{
    LeaderboardScreen *page = (LeaderboardScreen *)screen;
    const Game *game = page->tabs[page->tab].game;
    Rect area = scroll_list_area(frame);
    Node *root = scene_begin(&page->scene, area);
    add_tabs(page, root);
    bool stacked = game && is_upright(frame->area); /* the two selectors */
    int scope_x = game ? area.width - SCOPE_WIDTH : 1, top = LIST_TOP + 2 * stacked;
    add_scope_selector(page, root, stacked ? scope_x / 2 : scope_x, top - 2);
    if (game) {
        scroll_list_place(&page->list, frame, area, top);
        frame_wake(frame, update_rows(page));
        add_leaderboard_selector(page, root, stacked ? area.width - 2 : SELECTOR_WIDTH);
        score_table_add(&page->list, &page->scene, &page->scores.shown);
    } else {
        score_overview_add(&page->overview, &page->scene, frame, top);
    }
    canvas_fill(frame->canvas, frame->area, COLOUR_BACKGROUND);
    scene_draw(&page->scene, frame->canvas);
    scroll_list_add_position(game ? &page->list : &page->overview.list, &frame->stats);
    stats_add(&frame->stats, ALIGN_LEFT,
              !game                 ? "leaderboards"
              : game->rules->puzzle ? "fewest moves"
                                    : "highest score",
              "%s", account_shares_scores(&screen->app->account) ? "" : "of your own runs");
}

static Millis leaderboard_screen_update(Screen *screen)
{
    Recording *recording = &((LeaderboardScreen *)screen)->recording;
    if (!job_collect(&recording->job))
        return NEVER;
    Error error;
    if (recording->row.validity != ROW_VALID)
        app_notice(screen->app, "That entry does not prove its score.");
    else if (!(recording->to_race ? race_screen_recording : watch_recording)(
                 screen->app, &recording->run, recording->row.name, &error))
        app_notice(screen->app, "Locked: %s.", error.cause);
    return NEVER;
}

static void leaderboard_screen_close(Screen *screen)
{
    LeaderboardScreen *page = (LeaderboardScreen *)screen;
    stop_loading(&page->recording);
    current_scores_close(&page->scores);
    score_overview_close(&page->overview);
    for (int i = 0; i < page->tab_count; i++)
        free(page->tabs[i].leaderboards.items);
}

static LeaderboardScreen *push(App *app)
{
    static const ScreenType type = {.keys = leaderboard_screen_keys,
                                    .input = leaderboard_screen_input,
                                    .draw = leaderboard_screen_draw,
                                    .update = leaderboard_screen_update,
                                    .close = leaderboard_screen_close};
    LeaderboardScreen *page = app_push(
        app,
        (Screen){&type, "scores", COLOUR_VALUE,
                 .about = "Every row is a replay, and its score is shown only after the moves have "
                          "been played again here. Runs with hints, by the bot or with a chosen "
                          "seed do not rank."},
        sizeof *page);
    page->list.app = app;
    page->tab_count = OVERVIEW_TAB + 1;
    for (const Game *const *game = app->games; *game; game++)
        page->tabs[page->tab_count++].game = *game;
    Tab *arena = &page->tabs[page->tab_count];
    arena->game = ranked_arena(&app->account, app->games);
    page->tab_count += arena->game && leaderboards_in(arena)->count > 0;
    return page;
}

void leaderboard_screen_open(App *app, const Game *game, int daily_day)
{
    LeaderboardScreen *page = push(app);
    page->yesterday = daily_day == clock_today() - 1;
    show_tab(page, tab_of(page, game), daily_day != 0);
}

void leaderboard_overview_open(App *app, const Game *game)
{
    LeaderboardScreen *page = push(app);
    int tab = tab_of(page, game), index = usual_leaderboard(page, tab, false);
    show_overview(page, &page->tabs[tab].leaderboards.items[index]);
}
