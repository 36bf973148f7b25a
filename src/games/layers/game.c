/* layers: slide polygons until what does not cancel makes the target. */
#include "games/layers/rules/campaign.h"
#include "games/layers/rules/difficulty.h"
#include "games/layers/view/controls.h"
#include "games/layers/view/menu_art.h"
#include "games/layers/view/view.h"

enum { RACE_TIME = 600000 }; /* ms */
enum { PERCENT = 100 };

static int card_count(void)
{
    return campaign_count() + GRADES;
}

static void endless_card(int grade, Card *out)
{
    static const char *const setups[GRADES] = {"difficulty: 1", "difficulty: 2", "difficulty: 3",
                                               "difficulty: 4", "difficulty: 5"};
    *out = (Card){
        .setup = setups[grade - 1], .chapter = "Endless", .description = "A new puzzle every time"};
    snprintf(out->title, sizeof out->title, "%s", difficulty_name(grade));
    out->title[0] = (char)(out->title[0] - 'a' + 'A');
}

static void card(int index, Card *out)
{
    if (index >= campaign_count()) {
        endless_card(index - campaign_count() + 1, out);
        return;
    }
    *out = (Card){.setup = campaign_text(index + 1), .number = index + 1};
    text_copy(out->category, sizeof out->category, campaign_id(out->number));
    text_clean(out->title, sizeof out->title, campaign_value(out->number, "title"));
    text_clean(out->chapter, sizeof out->chapter, campaign_value(out->number, "chapter"));
}

static void stats(const void *arg, Stats *out)
{
    const Layers *game = ((const LayersView *)arg)->game;
    stats_add(out, ALIGN_RIGHT, "moves", "%d", game->moves);
    if (game->number)
        stats_add(out, ALIGN_LEFT, "level", "%d", game->number);
    if (game->grade)
        stats_add(out, ALIGN_LEFT, "difficulty", "%s", difficulty_name(game->grade));
    stats_add(out, ALIGN_LEFT, "", "%s", game->level.title);
}

static const char *result(const void *arg, Stats *out)
{
    const LayersView *view = arg;
    char time[DURATION_SIZE];
    duration_format(time, view->context->run->elapsed);
    stats_add(out, ALIGN_LEFT, "moves", "%d", view->game->moves);
    stats_add(out, ALIGN_LEFT, "par", "%d", level_par(&view->game->level));
    bool earlier = view->context->run->seed_origin.hinted && view->game->hints == 0;
    stats_add(out, ALIGN_LEFT, "hints", earlier ? "earlier" : "%d", view->game->hints);
    stats_add(out, ALIGN_LEFT, "time", "%s", time);
    if (!layers_is_last(view->game))
        return "Solved";
    stats_add(out, ALIGN_LEFT, "", "%s", "");
    stats_add(out, ALIGN_LEFT, "", "Now try Endless");
    return "The last level!";
}

/* Progress is how alike the figure and the target look, which any player can see for themselves. */
static RaceStatus race_status(const void *state)
{
    const Layers *game = state;
    const Level *level = &game->level;
    Corner figure[FIGURE_CORNERS_MAX];
    Placement placement = layers_placement(game);
    int count = level_figure(level, &placement, figure);
    int shared = shapes_most_shared((Shape){figure, count, {.high = level->board}},
                                    level_target(level), NULL);
    return (RaceStatus){RACE_TIME, PERCENT * shared / (count + level->corner_count - shared),
                        .goal = PERCENT};
}

static const GameOption options[] = {{"difficulty", "1-5", "a generated puzzle"}, {0}};

const Game layers_game = {
    .rules = &layers_rules,
    .accent = LAYERS_ACCENT,
    .tagline = "overlaps cancel",
    .summary = "overlapping polygons cancel",
    .options = options,
    .actions = layers_actions,
    .about = "Slide the pieces until they make the target, anywhere on the board. Where two "
             "overlap they cancel, and a third fills in again. Any run of steps with one piece is "
             "one move. One star for solving it, two without hints, three within par as well.",
    .daily_setup = "difficulty: 3",
    .daily = {.square = "🟦",
              .week = {"difficulty: 1", "difficulty: 2", "difficulty: 2", "difficulty: 3",
                       "difficulty: 4", "difficulty: 4", "difficulty: 5"}},
    .side_panel = true,
    .restart_keeps_seed = true,
    .ending_time = WIN_ANIMATION_TIME,
    .icon = layers_icon,
    .card_count = card_count,
    .card = card,
    .thumbnail = layers_thumbnail,
    .view_size = sizeof(LayersView),
    .open = layers_view_open,
    .close = layers_view_close,
    .keys = layers_keys,
    .input = layers_input,
    .interrupt = layers_interrupt,
    .draw = layers_view_draw,
    .stats = stats,
    .result = result,
    .race_status = race_status,
};
