#include "ui/widgets/scroll_list.h"

enum { SCROLL_TIME = 140, WHEEL_ROWS = 2, SCROLLBAR_WIDTH = 2, WIDTH_MAX = 130 };
enum { ROWS_MAX = 50 }; /* what a scene has nodes for */

static int row_pitch(const ScrollList *list)
{
    return list->lines + 1;
}

static int clamp_first(const ScrollList *list, int first)
{
    return iclamp(first, 0, imax(list->count - list->rows, 0));
}

static void scroll_to(ScrollList *list, int first)
{
    first = clamp_first(list, first);
    list->chosen = iclamp(list->chosen, first, imin(first + list->rows, list->count) - 1);
    if (first == list->first)
        return;
    list->first = first;
    list->tweens.instant = view_is_calm(&list->app->config);
    tweens_advance(&list->tweens, list->app->now);
    tweens_start(&list->tweens,
                 (Tween){&list->scroll, first, SCROLL_TIME, .delay = TWEEN_HEAD_START});
}

static void choose(ScrollList *list, int index)
{
    list->chosen = iclamp(index, 0, list->count - 1);
    scroll_to(list, iclamp(list->first, list->chosen - list->rows + 1, list->chosen));
}

static void jump_to(ScrollList *list, int count, int chosen, int first)
{
    list->count = count;
    list->chosen = iclamp(chosen, 0, count - 1);
    first = clamp_first(list, iclamp(first, list->chosen - imax(list->rows - 1, 0), list->chosen));
    if (first == list->first)
        return;
    tweens_stop_all(&list->tweens);
    list->scroll = list->first = first;
}

Rect scroll_list_area(const Frame *frame)
{
    if (is_upright(frame->area))
        return frame->area;
    return rect_centred(frame->area, imin(frame->area.width - 2, WIDTH_MAX), frame->area.height);
}

void scroll_list_place(ScrollList *list, Frame *frame, Rect area, int top)
{
    list->lines = is_upright(frame->area) ? 2 : 1;
    list->rows = imin((area.height - top + 1) / row_pitch(list), ROWS_MAX);
    list->box = (Rect){0, top, area.width, list->rows * row_pitch(list) - 1};
    jump_to(list, list->count, list->chosen, list->first);
    if (tweens_advance(&list->tweens, list->app->now))
        frame_wake(frame, list->app->now);
}

void scroll_list_reset(ScrollList *list, int count, int chosen)
{
    jump_to(list, count, chosen, chosen - list->rows / 2);
}

void scroll_list_change(ScrollList *list, int count, int chosen)
{
    jump_to(list, count, chosen, list->first ? list->first + chosen - list->chosen : 0);
}

void scroll_list_keys(Keys *keys)
{
    static const KeyRow rows[] = {
        {ACTION_PRIMARY, NULL, NULL},   {ACTION_PAGE_DOWN, NULL, "a page down"},
        {ACTION_PAGE_UP, NULL, NULL},   {ACTION_FIRST, NULL, "to the top"},
        {ACTION_LAST, NULL, NULL},      {ACTION_SCROLL_DOWN, NULL, "scroll, or drag"},
        {ACTION_SCROLL_UP, NULL, NULL},
    };
    keys_add_rows(keys, rows, COUNT(rows));
    keys_add_help_back_quit(keys);
}

static int point(ScrollList *list, Scene *scene, const Input *input)
{
    if (input->phase == PHASE_PRESS) {
        list->drag.tag = scene_pick(scene, input->x, input->y);
        list->drag.y = input->y;
        list->drag.first = list->first;
        list->drag.moved = false;
    } else if (!list->drag.held) {
        return NO_TAG;
    }
    list->drag.held = input->phase != PHASE_RELEASE;
    list->drag.moved |= input->y != list->drag.y;
    int tag = list->drag.tag, top = scene->nodes->box.y + list->box.y;
    if (tag == TAG_SCROLLBAR)
        scroll_to(list,
                  (list->count - list->rows) * (input->y - top) / imax(list->box.height - 1, 1));
    else if (list->drag.moved)
        scroll_to(list, list->drag.first + (list->drag.y - input->y) / row_pitch(list));
    else if (!list->drag.held && tag >= 0 && tag != list->chosen)
        choose(list, tag);
    else if (!list->drag.held)
        return tag < list->count ? tag : NO_TAG;
    return NO_TAG;
}

int scroll_list_input(ScrollList *list, Scene *scene, const Input *input)
{
    Action action = input->action;
    if (action == ACTION_POINTER)
        return input->phase == PHASE_HOVER ? NO_TAG : point(list, scene, input);
    if (input->phase == PHASE_RELEASE)
        return NO_TAG;
    int rows = action_rows(action, list->rows, list->count);
    /* A swipe on a phone is a step of the wheel for each line that the finger crosses. */
    int wheel = app_is_upright(list->app) ? 1 : WHEEL_ROWS;
    if (rows)
        choose(list, list->chosen + rows);
    else if (action_wheel(action))
        scroll_to(list, list->first + action_wheel(action) * wheel);
    return action_confirms(input_pressed(input)) && list->count ? list->chosen : NO_TAG;
}

static void draw_scrollbar(Canvas *canvas, Rect place, const Node *node)
{
    const ScrollList *list = node->content;
    label_scrollbar(canvas, (Rect){place.x + place.width - 1, place.y, 1, place.height},
                    list->first, list->rows, list->count);
}

ListRows scroll_list_add(const ScrollList *list, Scene *scene, const char *empty)
{
    Rect box = list->box;
    box.width -= SCROLLBAR_WIDTH;
    scene_shape(scene, scene->nodes, (Rect){box.width, box.y, SCROLLBAR_WIDTH, box.height},
                draw_scrollbar, list)
        ->tag = TAG_SCROLLBAR;
    Node *window = scene_group(scene, scene->nodes, box);
    window->clips = true;
    if (list->count == 0)
        scene_label(scene, scene->nodes,
                    (Rect){box.x, box.y + (box.height - 3) / 2, list->box.width, 1},
                    style_aligned(STYLE_LABEL, ALIGN_CENTRE), "%s", empty);
    int first = (int)list->scroll;
    return (ListRows){scene_group(scene, window,
                                  (Rect){0, -iround(list->scroll * row_pitch(list)), box.width, 0}),
                      first, imin(first + list->rows + 1, list->count)};
}

Node *scroll_list_add_row(const ScrollList *list, Scene *scene, const ListRows *rows, int index,
                          Colour accent)
{
    bool chosen = index == list->chosen;
    Node *line =
        scene_panel(scene, rows->parent,
                    (Rect){0, index * row_pitch(list), rows->parent->box.width, list->lines},
                    chosen ? COLOUR_SELECTION : COLOUR_BACKGROUND);
    line->tag = index;
    for (int y = 0; chosen && y < list->lines; y++)
        scene_label(scene, line, (Rect){0, y, 1, 1}, (Style){accent, .bold = true}, "▌");
    return line;
}

void scroll_list_add_position(const ScrollList *list, Stats *stats)
{
    if (list->count)
        stats_add(stats, ALIGN_RIGHT, "", "%d-%d of %d", list->first + 1,
                  imin(list->first + list->rows, list->count), list->count);
}
