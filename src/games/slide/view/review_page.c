#include "games/slide/view/review_page.h"

#include <stdlib.h>

#include "games/slide/view/side_panel.h"

enum { POLL_TIME = 50 /* ms */, TEXT_SIZE = 80 };
enum { SUMMARY_ROWS = 4, STEP_ROWS = 5, CHART_ROWS_MAX = 12 };

static bool is_offered(const SlideView *view)
{
    return view->game->art == ART_NUMBERS;
}

void review_page_keys(const void *arg, Keys *keys)
{
    const SlideView *view = arg;
    if (view->reviewing) {
        keys_add(keys, ACTION_NEXT, "next loss", "to the next loss");
        keys_add(keys, ACTION_PREVIOUS, NULL, "to the loss before");
        keys_add(keys, ACTION_DIRECTIONS, "step", "step through the solve");
        keys_add(keys, ACTION_FIRST, NULL, "to the start");
        keys_add(keys, ACTION_LAST, NULL, "to the end");
    }
    if (is_offered(view))
        keys_add(keys, ACTION_PEEK, view->reviewing ? "result" : "review",
                 view->reviewing ? "back to the result" : "review the solve");
}

/* Beside the board, the parts are one below another. Above it, the chart has the left half. */
static Rect chart_box(const SlideView *view)
{
    Rect box = is_upright(view->area) ? slide_panel_half(view, 0) : view->panel;
    int gap = !is_upright(view->area), below = gap ? STEP_ROWS + 1 : 0;
    return (Rect){box.x, box.y + SUMMARY_ROWS + gap, box.width,
                  imin(box.height - SUMMARY_ROWS - gap - below, CHART_ROWS_MAX)};
}

/* The first of the steps that a column of the chart stands for, when it has `columns`. */
static int step_at(const Review *review, int column, int columns)
{
    return column * (review->count - 1) / columns;
}

static void move_cursor(SlideView *view, const Input *input)
{
    const Review *review = &view->review;
    Action action = input->action;
    Rect chart = chart_box(view);
    int step = view->review_step + action_dx(action) + action_rows(action, 0, review->count);
    int to_loss = action_dy(action) + (action == ACTION_NEXT) - (action == ACTION_PREVIOUS);
    if (action == ACTION_POINTER && rect_holds(chart, input->x, input->y))
        step = step_at(review, input->x - chart.x, chart.width);
    else if (action == ACTION_POINTER && input->phase == PHASE_PRESS &&
             rect_holds(view->board_area, input->x, input->y))
        step += input->x < view->board_area.x + view->board_area.width / 2 ? -1 : 1;
    else if (to_loss)
        step = review_find_loss(review, view->review_step, to_loss);
    view->review_step = iclamp(step, 0, review->count - 1);
}

bool review_page_input(void *arg, const Input *input)
{
    SlideView *view = arg;
    bool toggles =
        input->action == ACTION_PEEK || (input->action == ACTION_BACK && view->reviewing);
    if (toggles && is_offered(view) && input->phase == PHASE_PRESS) {
        view->reviewing = !view->reviewing;
        if (!view->review.steps)
            review_start(&view->review, view->context->run);
        return true;
    }
    if (view->reviewing && review_is_ready(&view->review) && input->phase <= PHASE_REPEAT)
        move_cursor(view, input);
    return false;
}

Millis review_page_update(SlideView *view)
{
    job_collect(&view->review.job);
    return view->reviewing && view->review.job.busy ? POLL_TIME : NEVER;
}

/* From the step on show to the next. */
static int lost_here(const SlideView *view)
{
    int step = view->review_step;
    return review_lost(&view->review, step, imin(step + 1, view->review.count - 1));
}

bool review_page_has_better_move(const SlideView *view)
{
    const ReviewStep *step = &view->review.steps[view->review_step];
    return review_is_ready(&view->review) && view->review.proved && lost_here(view) > 0 &&
           step[1].moves == step->moves + 1;
}

/* A grey band, or a line where there are too few colours for one. */
static void draw_cursor(const SlideView *view, Canvas *canvas, Rect column)
{
    canvas_fill(canvas, column, COLOUR_FAINT);
    for (int y = 0; view->cache.caps.depth != DEPTH_256 && y < column.height; y++)
        label_draw(canvas, column.x, column.y + y, STYLE_VALUE, "│");
}

/* The moves lost so far, as the solve goes on. It climbs, in red, where they are lost. */
static void draw_chart(const SlideView *view, Canvas *canvas, Rect box)
{
    static const Pen chosen_pen = {COLOUR_WHITE, .texture = TEXTURE_BRIGHT},
                     loss_pen = {COLOUR_WARNING},
                     level_pen = {COLOUR_MUTED, .texture = TEXTURE_SHADED};
    const Review *review = &view->review;
    int most = 1, tallest = box.height * CELL_HEIGHT;
    int cursor = imin(view->review_step, review->count - 2);
    for (int i = 0; i < review->count; i++)
        most = imax(most, review_lost(review, 0, i));
    canvas_fill(canvas, box, COLOUR_BACKGROUND);
    for (int x = 0; x < box.width; x++) {
        int from = step_at(review, x, box.width);
        int to = imax(step_at(review, x + 1, box.width), from + 1);
        int height = 1 + imax(review_lost(review, 0, to), 0) * (tallest - 1) / most;
        bool chosen = cursor >= from && cursor<to, loses = review_lost(review, from, to)> 0;
        if (chosen)
            draw_cursor(view, canvas, (Rect){box.x + x, box.y, 1, box.height});
        mask_rectangle(&canvas->shape,
                       (Vec){(box.x + x) * CELL_WIDTH, box.y * CELL_HEIGHT + tallest - height},
                       (Vec){CELL_WIDTH, height}, MASK_SET);
        canvas_paint(canvas, chosen ? chosen_pen : loses ? loss_pen : level_pen);
    }
}

static void draw_summary(const Review *review, Canvas *canvas, Rect box)
{
    Stats stats = {0};
    int last = review->count - 1;
    stats_add(&stats, ALIGN_LEFT, "your moves", "%d", review->steps[last].moves);
    stats_add(&stats, ALIGN_LEFT, review->proved ? "optimal" : "best found", "%d",
              review->steps->to_go);
    stats_add(&stats, ALIGN_LEFT, "lost", "%s%d", review->proved ? "" : "at least ",
              review_lost(review, 0, last));
    slide_panel_list(canvas, &box, review->proved ? "REVIEW" : "OPTIMAL UNKNOWN", &stats);
}

static void draw_step(const SlideView *view, Canvas *canvas, Rect box)
{
    const Review *review = &view->review;
    const ReviewStep *step = &review->steps[view->review_step];
    const char *about = review->proved ? "" : "about ";
    char heading[TEXT_SIZE] = "SOLVED", time[DURATION_SIZE];
    Stats stats = {0};
    time_format(time, step->time, 2);
    stats_add(&stats, ALIGN_LEFT, "time", "%s", time);
    if (view->review_step < review->count - 1) {
        snprintf(heading, sizeof heading,
                 step[1].moves > step->moves + 1 ? "MOVES %d-%d" : "MOVE %d", step->moves + 1,
                 step[1].moves);
        stats_add(&stats, ALIGN_LEFT, "to go", "%s%d", about, step->to_go);
        stats_add(&stats, ALIGN_LEFT, lost_here(view) < 0 ? "undo saved" : "lost", "%s%d", about,
                  abs(lost_here(view)));
    }
    if (review_page_has_better_move(view))
        stats_add(&stats, ALIGN_LEFT, "better", "%d %s",
                  step->tiles.at[tiles_mover(&step->tiles, step->best)], slide_arrow(step->best));
    slide_panel_list(canvas, &box, heading, &stats);
}

void review_page_draw_panel(const SlideView *view, Canvas *canvas)
{
    const Review *review = &view->review;
    bool upright = is_upright(view->area);
    if (!review_is_ready(review)) {
        char text[TEXT_SIZE];
        int done = review->progress, total = review->count - 1;
        snprintf(text, sizeof text, "%d/%d", done, total);
        label_gauge(canvas, view->panel, "REVIEW", text, (double)done / total, SLIDE_ACCENT);
        return;
    }
    Rect chart = chart_box(view);
    Rect below = {chart.x, chart.y + chart.height + 1, chart.width, STEP_ROWS};
    draw_summary(review, canvas, upright ? slide_panel_half(view, 0) : view->panel);
    draw_chart(view, canvas, chart);
    draw_step(view, canvas, upright ? slide_panel_half(view, 1) : below);
}
