#include "games/slide/view/side_panel.h"

#include "games/slide/view/times.h"

enum { HINT_ROWS = 3, GAUGE_ROWS = 2, COLUMN_GAP = 2 };
enum { PANEL_ROWS = 9 }; /* what a panel beside the board needs besides the preview */
enum { CLOCK_ROWS_MIN = 3, CLOCK_ROWS_MAX = 6 };

void slide_panel_list(Canvas *canvas, Rect *box, const char *heading, const Stats *stats)
{
    int count = imin(stats->count, box->height - 1);
    if (count < 1)
        return;
    label_fit(canvas, *box, STYLE_HEADING, heading);
    for (int i = 0; i < count; i++) {
        Rect row = {box->x, box->y + 1 + i, box->width, 1};
        label_fit(canvas, row, STYLE_LABEL, stats->items[i].label);
        label_fit(canvas, row, style_aligned(STYLE_VALUE, ALIGN_RIGHT), stats->items[i].value);
    }
    box->y += count + 2;
    box->height -= count + 2;
}

static void draw_bests(const Record *record, Canvas *canvas, Rect *box)
{
    Stats bests = {0};
    times_add_bests(&bests, record);
    slide_panel_list(canvas, box, "YOUR BEST", &bests);
}

static void draw_clock(const SlideView *view, Canvas *canvas, Rect *box)
{
    char text[DURATION_SIZE];
    int rows = iclamp(box->height / 7, CLOCK_ROWS_MIN, CLOCK_ROWS_MAX);
    times_format_clock(view, text);
    label_big_time(canvas, (Rect){box->x, box->y, box->width, rows}, &view->cache.caps,
                   view->context->run->count ? COLOUR_WHITE : COLOUR_MUTED, text);
    box->y += rows + 1;
    box->height -= rows + 1;
}

/* The two boxes may be one. */
static void draw_times(const SlideView *view, Canvas *canvas, Rect *first, Rect *second)
{
    const Record *record = &view->context->record;
    Stats averages = {0};
    draw_clock(view, canvas, first);
    if (view->context->watched)
        return;
    draw_bests(record, canvas, first);
    times_add_averages(&averages, record);
    slide_panel_list(canvas, second, "AVERAGES", &averages);
    times_draw_recent(record, canvas, *second);
}

static void draw_hint_status(const Hint *hint, Canvas *canvas, Rect box)
{
    char text[64] = "thinking…";
    if (hint->task == HINT_OFFERED)
        snprintf(text, sizeof text, "No rank today.\nAsk once more.");
    else if (!hint_is_solving(hint))
        snprintf(text, sizeof text, "%d to go\n%s", hint->plan.length,
                 hint->plan.optimal ? "optimal" : "not optimal");
    label_fit(canvas, box, (Style){.fg = SLIDE_ACCENT, .bold = true},
              hint->task == HINT_SHOWING ? "SHOWING" : "HINT");
    label_wrap(canvas, (Rect){box.x, box.y + 1, box.width, box.height - 1}, STYLE_VALUE, text);
}

static void draw_progress(const Tiles *tiles, Canvas *canvas, Rect box)
{
    int placed = tiles_count_placed(tiles), total = tiles_cells(tiles) - 1;
    char text[32];
    snprintf(text, sizeof text, "%d/%d", placed, total);
    label_gauge(canvas, box, "IN PLACE", text, (double)placed / total, SLIDE_ACCENT);
}

Rect slide_panel_half(const SlideView *view, int index)
{
    Rect box = rect_inset(view->panel, 0, view->panel.height > PANEL_ROWS);
    box.width = (box.width - COLUMN_GAP) / 2;
    box.x += index * (box.width + COLUMN_GAP);
    return box;
}

Rect slide_panel_preview_room(const SlideView *view)
{
    Rect panel = view->panel;
    if (is_upright(view->area))
        return slide_panel_half(view, 0);
    return (Rect){panel.x, panel.y + 2, panel.width, imax(panel.height - PANEL_ROWS, 1)};
}

void slide_panel_draw(const SlideView *view, Canvas *canvas)
{
    bool upright = is_upright(view->area), numbers = view->game->art == ART_NUMBERS;
    Rect box = upright ? slide_panel_half(view, 1) : view->panel, left = slide_panel_half(view, 0);
    int top = box.y, bottom = box.y + box.height + (numbers ? 1 : -GAUGE_ROWS);
    if (!numbers) {
        draw_progress(&view->game->tiles, canvas, (Rect){box.x, bottom, box.width, GAUGE_ROWS});
        canvas_copy(canvas, view->preview_box.x, view->preview_box.y, &view->preview);
    }
    if (!numbers && !upright) {
        label_fit(canvas, box, STYLE_HEADING, "PICTURE");
        top = view->preview_box.y + view->preview_box.height + 1;
    }
    if (view->hint.task != HINT_IDLE && view->hint.task != HINT_SOLVING_START) {
        bottom -= HINT_ROWS + (bottom - top > HINT_ROWS);
        draw_hint_status(&view->hint, canvas, (Rect){box.x, bottom, box.width, HINT_ROWS});
    }
    Rect rest = {box.x, top, box.width, imax(bottom - top - 1, 0)};
    if (numbers)
        draw_times(view, canvas, upright ? &left : &rest, &rest);
    else if (!view->context->watched && view->context->record.recent_count)
        draw_bests(&view->context->record, canvas, &rest);
}

void slide_stats(const void *arg, Stats *stats)
{
    const SlideView *view = arg;
    const Slide *game = view->game;
    char time[DURATION_SIZE];
    times_format_clock(view, time);
    stats_add(stats, ALIGN_RIGHT, "moves", "%d", game->moves);
    stats_add(stats, ALIGN_RIGHT, "time", "%s", time);
    stats_add(stats, ALIGN_LEFT, "", "%d×%d", game->tiles.width, game->tiles.height);
    if (game->art == ART_NUMBERS)
        times_add_rate(stats, ALIGN_RIGHT, view);
    stats_add(stats, ALIGN_LEFT, "", "%s", view->title);
}

const char *slide_result(const void *arg, Stats *stats)
{
    const SlideView *view = arg;
    const Slide *game = view->game;
    const Hint *hint = &view->hint;
    const Record *record = &view->context->record;
    if (view->reviewing)
        return NULL;
    bool has_optimal =
        hint->task == HINT_SOLVING_START && !hint_is_solving(hint) && hint->plan.optimal;
    stats_add(stats, ALIGN_LEFT, "moves", "%d", game->moves);
    if (has_optimal || hint_is_solving(hint))
        stats_add(stats, ALIGN_LEFT, "optimal", has_optimal ? "%d" : "…", hint->plan.length);
    if (game->art != ART_NUMBERS)
        times_add(stats, "time", view->context->run->elapsed);
    times_add_rate(stats, ALIGN_LEFT, view);
    if (game->art == ART_NUMBERS && record_time_count(record))
        times_add_averages(stats, record);
    if (record->recent_count)
        times_add_bests(stats, record);
    if (run_status(view->context->run).assisted)
        return "Solved, helped";
    if (record->recent_count > 1 && record->fastest == view->context->run->elapsed)
        return "Your fastest";
    return has_optimal && hint->plan.length == game->moves ? "Perfect" : "Solved";
}
