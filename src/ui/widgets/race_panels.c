#include "ui/widgets/race_panels.h"

#include "ui/widgets/result_panel.h"

enum { LINE_SIZE = 160, VALUE_SIZE = 48, SECOND = 1000 };
enum { WAITING_WIDTH = 56, WAITING_TEXT_ROWS = 9, ICON_ROWS_MAX = 12, NAME_ROWS = 3 };
enum { LANE_WIDTH_MIN = 26, LANE_NAME_MAX = 10, LANE_VALUE_WIDTH = 4, METER_WIDTH_MIN = 5 };
enum { RESULT_OTHER_ROWS = 12 };

static void describe_goal(const Racers *racers, char out[LINE_SIZE])
{
    char limit[DURATION_SIZE];
    duration_format(limit, racers->time_limit);
    if (!racers->items[0].status.goal)
        snprintf(out, LINE_SIZE, "The highest score within %s wins.", limit);
    else
        snprintf(out, LINE_SIZE, "The first to %s within %s wins.",
                 racers->game->rules->puzzle ? "solve it" : "finish", limit);
}

/* As chips, in centred rows. */
static void draw_names(const Racers *racers, Canvas *canvas, Rect box)
{
    for (int first = 0, y = box.y; first < racers->count && y < box.y + box.height; y++) {
        int end = first, width = -1;
        do
            width += text_width(racers->items[end++].name) + 3;
        while (end < racers->count && width + text_width(racers->items[end].name) + 3 <= box.width);
        for (int x = box.x + (box.width - width) / 2; first < end; first++) {
            char chip[LINE_SIZE];
            snprintf(chip, sizeof chip, " %s ", racers->items[first].name);
            x = label_draw(canvas, x, y, STYLE_CHIP(racers->items[first].colour), chip) + 1;
        }
    }
}

static void draw_centred(Canvas *canvas, Rect box, int row, Style style, const char *text)
{
    label_wrap(canvas, (Rect){box.x, box.y + row, box.width, 2}, style_aligned(style, ALIGN_CENTRE),
               text);
}

Rect race_panels_draw_waiting(const Racers *racers, Frame *frame, const char *setup,
                              const char *advice)
{
    Canvas *canvas = frame->canvas;
    int icon_rows = imin(frame->area.height - WAITING_TEXT_ROWS - 4, ICON_ROWS_MAX);
    Rect box = rect_centred(frame->area, imin(WAITING_WIDTH, frame->area.width),
                            icon_rows + WAITING_TEXT_ROWS);
    char goal[LINE_SIZE];
    describe_goal(racers, goal);
    canvas_fill(canvas, frame->area, COLOUR_BACKGROUND);
    racers->game->icon(canvas, (Rect){box.x, box.y, box.width, icon_rows}, 0);
    box.y += icon_rows + 1;
    draw_centred(canvas, box, 0, (Style){racers->game->accent, .bold = true}, setup);
    draw_centred(canvas, box, 1, STYLE_VALUE, goal);
    draw_names(racers, canvas, (Rect){frame->area.x, box.y + 3, frame->area.width, NAME_ROWS});
    draw_centred(canvas, box, 3 + NAME_ROWS, STYLE_LABEL, advice);
    return (Rect){box.x, box.y, box.width, 1};
}

/* A time for one who has reached the goal; otherwise how far they are. */
static void format_progress(const Racer *racer, char out[VALUE_SIZE])
{
    char time[DURATION_SIZE];
    duration_format(time, racer->elapsed);
    if (racer_reached_goal(racer))
        snprintf(out, VALUE_SIZE, "%s.%02d", time, (int)(racer->elapsed % SECOND / 10));
    else if (racer->status.goal)
        snprintf(out, VALUE_SIZE, "%d%%", 100 * racer->status.progress / racer->status.goal);
    else
        snprintf(out, VALUE_SIZE, "%d", racer->status.progress);
}

/* NULL if there is nothing to say. */
static const char *remark_on(const Racer *racer)
{
    return racer->state == RACER_LEFT      ? "left"
           : racer->state == RACER_STALLED ? "away"
           : racer->assisted               ? "hints"
                                           : NULL;
}

/* What fills a meter: the goal, or else the best score that is known. */
static int full_progress(const Racers *racers)
{
    int full = imax(racers->items[0].status.goal, 1);
    for (int i = 0; i < racers->count; i++)
        full = imax(full, racers->items[i].status.progress);
    return imax(full, racers->recorded.status.progress);
}

static void draw_lane(const Racers *racers, const Racer *racer, Canvas *canvas, Rect box)
{
    char place[VALUE_SIZE], value[VALUE_SIZE];
    int number = racers_place(racers, racer);
    snprintf(place, sizeof place, "%d%s", number, text_ordinal_suffix(number));
    format_progress(racer, value);
    bool narrow = box.width + 2 < LANE_WIDTH_MIN;
    int x = narrow ? box.x : label_draw(canvas, box.x, box.y, STYLE_LABEL, place) + 1;
    int end = box.x + box.width - imax(text_width(value), LANE_VALUE_WIDTH);
    int name = imin(imin(text_width(racer->name), LANE_NAME_MAX), end - x - METER_WIDTH_MIN - 2);
    label_fit(canvas, (Rect){x, box.y, name, 1}, (Style){racer->colour, .bold = true}, racer->name);
    label_draw(canvas, end, box.y, STYLE_VALUE, value);

    Rect meter = {x + name + 1, box.y, end - x - name - 2, 1};
    bool out = racer->state == RACER_DONE && !racer_reached_goal(racer);
    if (remark_on(racer))
        label_fit(canvas, meter, style_aligned(STYLE_LABEL, ALIGN_RIGHT), remark_on(racer));
    else
        label_meter(canvas, meter, (double)racer->status.progress / full_progress(racers),
                    &(Colour){out ? COLOUR_LABEL : racer->colour}, 1);
}

/* Lanes keep their order as places change, so that the eye can find them. */
void race_panels_draw_strip(const Racers *racers, Frame *frame)
{
    Rect row = {frame->area.x, frame->area.y++, frame->area.width, 1};
    frame->area.height--;
    canvas_fill(frame->canvas, row, COLOUR_SELECTION);
    const Racer *shown[RACERS_MAX];
    int count = racers_in_order(racers, imax(row.width / LANE_WIDTH_MIN, 2), shown);
    int width = row.width / imax(count, 2);
    for (int i = 0; i < count; i++) {
        int lane = 0;
        for (int j = 0; j < count; j++)
            lane += shown[j] < shown[i];
        draw_lane(racers, shown[i], frame->canvas,
                  (Rect){row.x + lane * width + 1, row.y, width - 2, 1});
    }
    canvas_clip(frame->canvas, frame->area);
}

Millis race_panels_add_countdown(App *app, Frame *frame, Millis start)
{
    return dialog_add_countdown(app, frame, start - app->now, SECOND);
}

void race_panels_add_target(const Racers *racers, Frame *frame)
{
    Stats *stats = &frame->stats;
    char text[VALUE_SIZE];
    if (!racers->recording) {
        duration_format(text, racers->time_limit - racers->own->elapsed + SECOND - 1);
        stats_add(stats, ALIGN_RIGHT, is_upright(frame->area) ? "left" : "race ends in", "%s",
                  text);
    } else if (racers->own->count == 0) {
        stats_add(stats, ALIGN_RIGHT, "", "%s",
                  is_upright(frame->area) ? "move to start" : "your first move starts the race");
    } else {
        format_progress(&racers->recorded, text);
        stats_add(stats, ALIGN_RIGHT, "to beat", "%s", text);
    }
}

static void describe_outcome(const Racers *racers, char out[LINE_SIZE])
{
    const Racer *player = racers->items;
    int place = racers_place(racers, player), equals = 0;
    for (int i = 1; i < racers->count; i++)
        equals += racers_place(racers, &racers->items[i]) == place;
    const char *suffix = text_ordinal_suffix(place);
    if (!racer_reached_goal(player) && racers_count_in_state(racers, RACER_RACING))
        snprintf(out, LINE_SIZE, "%d%s so far", place, suffix);
    else if (place == 1 && equals)
        snprintf(out, LINE_SIZE, "A tie");
    else if (place == 1 && player->id)
        snprintf(out, LINE_SIZE, "%.*s wins!", PLAYER_NAME_SIZE, player->name);
    else if (place == 1)
        snprintf(out, LINE_SIZE, "You win!");
    else
        snprintf(out, LINE_SIZE, "%d%s of %d", place, suffix, racers->count);
}

Millis race_panels_add_result(App *app, Frame *frame, const Racers *racers,
                              const ViewContext *context, Millis age, const char *note)
{
    char title[LINE_SIZE], labels[RACERS_MAX][LINE_SIZE], value[VALUE_SIZE];
    const Racer *shown[RACERS_MAX];
    int room = iclamp(frame->area.height - RESULT_OTHER_ROWS, 2, STATS_MAX - 2);
    int count = racers_in_order(racers, room, shown);
    describe_outcome(racers, title);
    Dialog dialog = {.title = title};
    for (int i = 0; i < count; i++) {
        const char *remark = remark_on(shown[i]);
        if (!remark && shown[i]->state == RACER_RACING)
            remark = "racing";
        snprintf(labels[i], LINE_SIZE, "%d %s", racers_place(racers, shown[i]), shown[i]->name);
        format_progress(shown[i], value);
        stats_add(&dialog.stats, ALIGN_LEFT, labels[i], "%s%s%s", remark ? remark : "",
                  remark ? ", " : "", value);
    }
    if (!note && racers->own->elapsed >= racers->time_limit)
        note = "Time is up";
    if (note) {
        stats_add(&dialog.stats, ALIGN_LEFT, "", "%s", "");
        stats_add(&dialog.stats, ALIGN_LEFT, "", "%s", note);
    }
    return result_panel_add_dialog(app, frame, context, age, &dialog);
}
