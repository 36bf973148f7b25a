/* Jump: charge, and leap from block to block. */
#include "games/jump/view/controls.h"
#include "games/jump/view/draw_block.h"
#include "games/jump/view/hud.h"
#include "games/jump/view/icons.h"
#include "games/jump/view/view.h"

enum { RESULT_DELAY = 150 };                         /* ms after the fall */
enum { RACE_TIME = 60000, WILD_RACE_TIME = 120000 }; /* ms */

static int card_count(void)
{
    return JUMP_MODES;
}

static void card(int index, Card *out)
{
    *out = (Card){.setup = jump_modes[index].setup, .description = jump_modes[index].description};
    snprintf(out->title, sizeof out->title, "%s", jump_modes[index].title);
}

static void stats(const void *arg, Stats *out)
{
    const JumpView *view = arg;
    stats_add(out, ALIGN_LEFT, "score", "%d", view->game->score);
    if (view->game->mode == JUMP_SPRINT && !view->context->has_race_clock)
        stats_add(out, ALIGN_LEFT, "time", "%d", jump_seconds_left(view->game));
    if (!view->context->watched && view->context->record.recent_count)
        stats_add(out, ALIGN_RIGHT, "best", "%d",
                  imax(view->context->record.best, view->game->score));
    stats_add(out, ALIGN_LEFT, "", "%s", block_landscape(course_here(&view->game->course))->name);
}

static const char *result(const void *arg, Stats *out)
{
    static const char *const headings[OUTCOME_COUNT] = {
        [OUTCOME_TIP_HERE] = "Off the edge", [OUTCOME_TIP_NEAR] = "Just short",
        [OUTCOME_TIP_FAR] = "Just too far",  [OUTCOME_MISS] = "Missed",
        [OUTCOME_CRUMBLED] = "It gave way",
    };
    const JumpView *view = arg;
    const Jump *game = view->game;
    char timing[TIMING_SIZE];
    jump_hud_format_timing(timing, &game->leap);
    if (game->mode == JUMP_SPRINT)
        stats_add(out, ALIGN_LEFT, "falls", "%d", game->falls);
    else if (game->leap.outcome != OUTCOME_CRUMBLED)
        stats_add(out, ALIGN_LEFT, "last leap", "%s", timing);
    stats_add(out, ALIGN_LEFT, "centres", "%d of %d", game->centres, game->course.here);
    stats_add(out, ALIGN_LEFT, "longest streak", "%d", game->longest_streak);
    if (view->context->record.recent_count)
        stats_add(out, ALIGN_LEFT, "best", "%d", imax(view->context->record.best, game->score));
    return game->mode == JUMP_SPRINT ? "Time is up" : headings[game->leap.outcome];
}

static RaceStatus race_status(const void *state)
{
    const Jump *game = state;
    return (RaceStatus){game->mode == JUMP_WILD ? WILD_RACE_TIME : RACE_TIME,
                        .progress = game->score};
}

static const GameOption options[] = {{"mode", "MODE", "classic, wild or sprint"}, {0}};

const Game jump_game = {
    .rules = &jump_rules,
    .accent = JUMP_ACCENT,
    .tagline = "charge and leap",
    .summary = "charge and leap",
    .about = "The longer the charge, the longer the leap. A landing scores 1, and centres in a row "
             "score 2, 4, 6 and so on up to 32. Stay two seconds on a block with a + tag to earn "
             "what it says.",
    .usual_setup = "",
    .daily_setup = "",
    .daily = {.square = "🟨", .par = 150},
    .real_time = true,
    .exact_timing = true,
    .marks_past_runs = true,
    .skips_first_picker = true,
    .ending_time = FALL_TIME + RESULT_DELAY,
    .options = options,
    .icon = jump_icon,
    .card_count = card_count,
    .card = card,
    .thumbnail = jump_thumbnail,
    .view_size = sizeof(JumpView),
    .open = jump_view_open,
    .keys = jump_controls_keys,
    .input = jump_controls_input,
    .interrupt = jump_controls_cancel,
    .draw = jump_view_draw,
    .stats = stats,
    .result = result,
    .race_status = race_status,
};
