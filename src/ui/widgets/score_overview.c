#include "ui/widgets/score_overview.h"

#include <string.h>

#include "ui/widgets/score_table.h"

enum { LEADER_WIDTH = 17, SCORE_WIDTH = 7, RANK_WIDTH = 7, NAME_MIN = 22, NAME_MAX_WIDTH = 44 };
enum { LOADING_POLL = 30 }; /* milliseconds */
enum { REST_FACTOR = 20 };  /* after loading, it rests this many times as long */

void score_overview_open(ScoreOverview *overview, const App *app, const Leaderboard *chosen,
                         bool today)
{
    Leaderboard wanted = *chosen;
    score_overview_close(overview);
    overview->list.app = app;
    overview->changes.account = &app->account;
    overview->shown = overview->buffers;
    overview->today = today;
    overview->wanted = wanted;
}

void score_overview_close(ScoreOverview *overview)
{
    job_cancel(&overview->changes.job);
    for (int i = 0; i < COUNT(overview->buffers); i++)
        standings_close(&overview->buffers[i]);
    memset(overview, 0, sizeof *overview);
}

const Leaderboard *score_overview_chosen(const ScoreOverview *overview)
{
    const ScrollList *list = &overview->list;
    return list->count ? overview->shown->items[list->chosen].leaderboard : &overview->wanted;
}

/* The row of that leaderboard, or else the first of its game, or else 0. */
static int find_row(const Standings *standings, int count, const Leaderboard *wanted)
{
    int found = 0;
    for (int i = count - 1; i >= 0; i--) {
        const Leaderboard *each = standings->items[i].leaderboard;
        if (each->game != wanted->game)
            continue;
        found = i;
        if (leaderboard_is_same(each, wanted))
            break;
    }
    return found;
}

static void take_loaded_rows(ScoreOverview *overview, bool done)
{
    ScrollList *list = &overview->list;
    int count = overview->loading->count;
    if (overview->loading == overview->shown) {
        if (list->chosen != overview->placed)
            overview->placed = -1;
        else
            overview->placed = find_row(overview->shown, count, &overview->wanted);
        scroll_list_change(list, count, overview->placed < 0 ? list->chosen : overview->placed);
    } else if (done) {
        scroll_list_change(list, count,
                           find_row(overview->loading, count, score_overview_chosen(overview)));
        overview->shown = overview->loading;
    }
}

/* Returns when to call it again. */
static Millis update(ScoreOverview *overview)
{
    const App *app = overview->list.app;
    if (!overview->loading && score_changes_poll(&overview->changes, app->now)) {
        bool first = !overview->shown->games;
        overview->loading = &overview->buffers[!first && overview->shown == overview->buffers];
        standings_open(overview->loading, &app->account, app->games, overview->today);
    }
    if (!overview->loading)
        return score_changes_next(&overview->changes, app->now);
    bool done = job_collect(&overview->loading->job);
    take_loaded_rows(overview, done);
    if (done) {
        overview->changes.due =
            time_max(overview->changes.due, app->now + REST_FACTOR * overview->loading->duration);
        overview->loading = NULL;
    }
    return app->now + LOADING_POLL;
}

/* Where each column starts. With no shared scores there is no leader and no rank. */
typedef struct {
    bool shared;
    int name_width, leader, leader_width, best, rank;
    int last_line; /* 1 where the name has a line to itself */
} Columns;

static Columns columns_of(int width, bool shared, int lines)
{
    int name =
        iclamp(width - LEADER_WIDTH - SCORE_WIDTH - RANK_WIDTH - 3, NAME_MIN, NAME_MAX_WIDTH);
    int rank = width - RANK_WIDTH - 1, best = rank - (shared ? SCORE_WIDTH : 0);
    if (lines > 1)
        return (Columns){shared, width - 3, 2, best - 2, best, rank, .last_line = 1};
    return (Columns){shared, shared ? name - 1 : best - 3, name + 2, best - name - 2, best, rank};
}

static void add_standing(Scene *scene, Node *line, const Columns *columns, const Standing *standing)
{
    char name[NODE_TEXT_SIZE];
    int rank = standing->own_rank, y = columns->last_line;
    leaderboard_name(standing->leaderboard, name, sizeof name);
    scene_label(scene, line, (Rect){2, 0, columns->name_width, 1},
                (Style){standing->leaderboard->game->accent}, "%s", name);
    if (standing->deferred) {
        scene_label(scene, line, (Rect){columns->leader, y, columns->leader_width, 1},
                    (Style){COLOUR_MUTED}, "open to check");
        return;
    }
    scene_label(scene, line, (Rect){columns->best, y, SCORE_WIDTH, 1},
                style_aligned(STYLE_VALUE, ALIGN_RIGHT), "%d", standing->best);
    if (!columns->shared)
        return;
    scene_label(scene, line, (Rect){columns->leader, y, columns->leader_width, 1},
                (Style){COLOUR_TEXT}, "%s", standing->leader);
    Colour colour = rank && score_table_medal(rank) ? score_table_medal(rank) : OWN_COLOUR;
    if (rank)
        scene_label(scene, line, (Rect){columns->rank, y, RANK_WIDTH, 1},
                    (Style){colour, .bold = true, .align = ALIGN_RIGHT}, "%d%s", rank,
                    text_ordinal_suffix(rank));
}

static void add_headings(Scene *scene, const Columns *columns, int y)
{
    Style left = {COLOUR_MUTED}, right = style_aligned(left, ALIGN_RIGHT);
    scene_label(scene, scene->nodes, (Rect){columns->best, y, SCORE_WIDTH, 1}, right, "best");
    if (!columns->shared)
        return;
    scene_label(scene, scene->nodes, (Rect){columns->leader, y, columns->leader_width, 1}, left,
                "leader");
    scene_label(scene, scene->nodes, (Rect){columns->rank, y, RANK_WIDTH, 1}, right, "you");
}

static const char *empty_message(const ScoreOverview *overview)
{
    if (!overview->shown->games || overview->loading == overview->shown)
        return "";
    return score_table_empty_message(overview->today ? SCOPE_TODAY : SCOPE_ALL_TIME,
                                     overview->shown->failed);
}

void score_overview_add(ScoreOverview *overview, Scene *scene, Frame *frame, int top)
{
    ScrollList *list = &overview->list;
    scroll_list_place(list, frame, scene->nodes->box, top);
    frame_wake(frame, update(overview));
    ListRows rows = scroll_list_add(list, scene, empty_message(overview));
    Columns columns =
        columns_of(rows.parent->box.width, account_shares_scores(&list->app->account), list->lines);
    if (list->count)
        add_headings(scene, &columns, top - 1);
    for (int i = rows.first; i < rows.end; i++) {
        const Standing *standing = &overview->shown->items[i];
        add_standing(
            scene, scroll_list_add_row(list, scene, &rows, i, standing->leaderboard->game->accent),
            &columns, standing);
    }
}
