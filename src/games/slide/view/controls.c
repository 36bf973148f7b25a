#include "games/slide/view/controls.h"

#include <stdlib.h>

enum { SETTING_SLIDE_KEYS, SETTING_SLIDE_MOUSE };

static const char *const key_names[] = {"normal", "inverted"};
static const char *const mouse_names[] = {"click", "hover"};

const ChoiceInfo slide_settings[] = {
    [SETTING_SLIDE_KEYS] = {"slide-keys", key_names, COUNT(key_names),
                            "In slide: keys move a tile that way, or, inverted, the gap."},
    [SETTING_SLIDE_MOUSE] =
        {"slide-mouse", mouse_names, COUNT(mouse_names),
         "On slide's numbers board: tiles slide on a click, or as the pointer passes."},
    {0},
};

static bool keys_are_inverted(const SlideView *view)
{
    return view_choice(view->context->config, &slide_settings[SETTING_SLIDE_KEYS]) != 0;
}

bool slide_follows_hover(const SlideView *view)
{
    return view->game->art == ART_NUMBERS && !view->context->watched &&
           view_choice(view->context->config, &slide_settings[SETTING_SLIDE_MOUSE]) != 0;
}

void slide_keys(const void *arg, Keys *keys)
{
    const SlideView *view = arg;
    HintTask task = view->hint.task;
    keys_add(keys, ACTION_DIRECTIONS, "slide",
             keys_are_inverted(view) ? "move the gap that way" : "slide a tile that way");
    keys_add(keys, ACTION_POINTER, NULL, "slide a row or column");
    if (!view->context->racing) {
        keys_add(keys, ACTION_HINT, task == HINT_POINTING ? "do it" : "hint",
                 "hint; again to do it");
        keys_add(keys, ACTION_SHOW, task == HINT_SHOWING ? "stop" : "show me",
                 "show me the solution");
    }
    keys_add(keys, ACTION_UNDO, "undo", "undo");
    keys_add(keys, ACTION_REDO, view->context->run->redo.count ? "redo" : NULL, "redo");
    if (view->game->art == ART_NUMBERS) {
        keys_add(keys, ACTION_NEXT, view->listing ? "tiles" : NULL, "your recent times");
        return;
    }
    keys_add(keys, ACTION_NUMBERS, "numbers", "numbers on the tiles");
    keys_add(keys, ACTION_PEEK, view->peeking ? "tiles" : NULL, "the whole picture");
}

/* Slides tiles toward the gap. `across` and `down` lead from the farthest of them to it. */
static void slide_line(SlideView *view, int across, int down)
{
    if ((across == 0) == (down == 0))
        return;
    SlideDirection dir = across < 0 ? SLIDE_LEFT
                         : across   ? SLIDE_RIGHT
                         : down < 0 ? SLIDE_UP
                                    : SLIDE_DOWN;
    view_play(view->context, slide_move(dir, abs(across + down)));
}

static void click(SlideView *view, int x, int y)
{
    const TileCache *cache = &view->cache;
    int gap = view->game->tiles.gap;
    if (rect_holds(cache->board, x, y))
        slide_line(view, gap % cache->across - (x - cache->board.x) / cache->columns,
                   gap / cache->across - (y - cache->board.y) / cache->rows);
}

static void hover(SlideView *view, int x, int y)
{
    int moves = view->game->moves;
    if (slide_follows_hover(view) && !view->listing && view->hint.task != HINT_SHOWING)
        click(view, x, y);
    if (view->game->moves != moves)
        hint_stop(&view->hint);
}

static bool is_toggle(Action action)
{
    return action == ACTION_PEEK || action == ACTION_NUMBERS || action == ACTION_SHOW ||
           action == ACTION_POINTER || action == ACTION_NEXT;
}

void slide_input(void *arg, const Input *input)
{
    SlideView *view = arg;
    Action action = input->action;
    Run *run = view->context->run;
    if (input->phase == PHASE_HOVER)
        hover(view, input->x, input->y);
    bool repeats = input->phase == PHASE_REPEAT && !is_toggle(action);
    if ((input->phase != PHASE_PRESS && !repeats) || (action == ACTION_POINTER && input->button))
        return;

    bool was_covered = view->peeking || view->listing,
         was_showing = view->hint.task == HINT_SHOWING;
    if (action == ACTION_POINTER && rect_holds(view->preview_box, input->x, input->y))
        action = ACTION_PEEK;
    view->peeking = action == ACTION_PEEK && !was_covered;
    view->listing = action == ACTION_NEXT && !was_covered;
    view->numbers_toggled ^= action == ACTION_NUMBERS;
    if (action != ACTION_HINT && action != ACTION_NUMBERS && (action != ACTION_SHOW || was_showing))
        hint_stop(&view->hint);

    int sign = keys_are_inverted(view) ? -1 : 1;
    if (action_is_direction(action))
        slide_line(view, sign * action_dx(action), sign * action_dy(action));
    else if (action == ACTION_POINTER && !was_covered && !was_showing)
        click(view, input->x, input->y);
    else if (action == ACTION_UNDO || action == ACTION_REDO)
        view_play(view->context, (Move){action == ACTION_UNDO ? MOVE_UNDO : MOVE_REDO, 1});
    else if (action == ACTION_HINT)
        hint_next(&view->hint, run);
    else if (action == ACTION_SHOW && !was_showing)
        hint_show(&view->hint, run);
}

void slide_interrupt(void *arg)
{
    SlideView *view = arg;
    if (view->hint.task == HINT_SHOWING)
        hint_stop(&view->hint);
}
