/* Pages of cards from which to choose a game's level, picture or mode. */
#include <stdlib.h>

#include "gfx/tween.h"
#include "ui/screens/code_screens.h"
#include "ui/screens/picker_levels.h"
#include "ui/screens/picker_page.h"

enum { TURN_TIME = 180 };
enum { SWIPE_GAP = 200 }; /* milliseconds; closer steps of the wheel are one swipe on a phone */

typedef struct {
    Screen screen;
    PickerModel model;
    int chosen;
    char *received; /* the setup from a code, to be played once its prompt has closed */
    Millis swipe_end;
    PickerPage page;
    bool built;
    Tweens tweens;
    double offset; /* of the page as it slides in, in screen widths */
} Picker;

static const PickerItem *chosen_item(const Picker *picker)
{
    return &picker->model.items[picker->chosen];
}

static void add_stats(const Picker *picker, Stats *stats)
{
    const PickerModel *model = &picker->model;
    const Card *card = &chosen_item(picker)->card;
    int length = card->number ? model->campaign.length : 0;
    if (length)
        stats_add(stats, ALIGN_RIGHT, "solved", "%d/%d", model->campaign.solved, length);
    if (model->game->picker_option.key)
        stats_add(stats, ALIGN_RIGHT, model->game->picker_option.key, "%s",
                  model->game->picker_option.values[model->option]);
    const PickerCard *shown = &picker->page.cards[chosen_item(picker)->place];
    if (shown->shares_record && shown->record.recent_count)
        stats_add(stats, ALIGN_RIGHT, "best at this size", "%d", shown->record.best);
    stats_add(stats, ALIGN_LEFT, app_is_upright(model->app) ? "" : card->chapter, "%s",
              card->title);
    if (length)
        stats_add(stats, ALIGN_RIGHT, "stars", "%d/%d", model->campaign.stars, STARS_MAX * length);
}

static void picker_draw(Screen *screen, Frame *frame)
{
    Picker *picker = (Picker *)screen;
    if (!picker->built)
        picker_page_build(&picker->page, &picker->model, picker->chosen, frame->area);
    picker->built = true;
    if (tweens_advance(&picker->tweens, screen->app->now))
        frame_wake(frame, screen->app->now);
    node_move(picker->page.sliding, iround(picker->offset * frame->area.width), 0);
    scene_draw(&picker->page.scene, frame->canvas);
    add_stats(picker, &frame->stats);
}

static void picker_keys(const Screen *screen, Keys *keys)
{
    static const KeyRow always[] = {
        {ACTION_PRIMARY, NULL, NULL},
        {ACTION_FIRST, NULL, "the first"},
        {ACTION_LAST, NULL, "the last"},
    };
    static const KeyRow paging[] = {
        {ACTION_NEXT, "next page", "next page"}, {ACTION_PREVIOUS, NULL, NULL},
        {ACTION_PAGE_DOWN, NULL, NULL},          {ACTION_PAGE_UP, NULL, "previous page"},
        {ACTION_SCROLL_DOWN, NULL, NULL},        {ACTION_SCROLL_UP, NULL, NULL},
    };
    const Picker *picker = (const Picker *)screen;
    ItemKind kind = chosen_item(picker)->kind;
    keys_add(keys, ACTION_DIRECTIONS, "choose", "choose");
    keys_add(keys, ACTION_CONFIRM, kind == ITEM_BLANK ? "make one" : "play", "play, or resume");
    keys_add_rows(keys, always, COUNT(always));
    if (picker->model.game == screen->app->editor->game)
        picker_levels_keys(chosen_item(picker), keys);
    if (picker_model_page_count(&picker->model) > 1)
        keys_add_rows(keys, paging, COUNT(paging));
    if (picker->model.campaign.length)
        keys_add(keys, ACTION_SKIP, NULL, "endless puzzles");
    if (picker->model.game->picker_option.key) {
        keys_add(keys, ACTION_MORE, "larger", "larger");
        keys_add(keys, ACTION_LESS, "smaller", "smaller");
    }
    keys_add_help_back_quit(keys);
}

static void choose(Picker *picker, int index)
{
    const App *app = picker->screen.app;
    int page = chosen_item(picker)->page;
    picker->chosen = iclamp(index, 0, picker->model.count - 1);
    picker->built = false;
    if (chosen_item(picker)->page == page)
        return;
    picker->offset = chosen_item(picker)->page > page ? 0.3 : -0.3;
    picker->tweens.instant = view_is_calm(&app->config);
    tweens_advance(&picker->tweens, app->now);
    tweens_start(&picker->tweens,
                 (Tween){&picker->offset, 0, TURN_TIME, .delay = TWEEN_HEAD_START});
}

static void go_to_page(Picker *picker, int page)
{
    choose(picker, picker_model_find(&picker->model,
                                     wrap(page, picker_model_page_count(&picker->model)), 0));
}

/* Rows run on from page to page. */
static void change_row(Picker *picker, int step)
{
    const PickerItem *item = chosen_item(picker);
    int across = picker_page_columns(&picker->model), place = item->place + step * across,
        column = item->place % across;
    int index = picker_model_find(&picker->model, item->page, place);
    if (step > 0 && picker->model.items[index].place / across < place / across)
        index = item->page + 1 < picker_model_page_count(&picker->model)
                    ? picker_model_find(&picker->model, item->page + 1, column)
                    : picker->chosen;
    choose(picker, place < 0 && item->page == 0 ? picker->chosen : index);
}

static void invalidate_cards(Picker *picker)
{
    for (int i = 0; i < PAGE_CARDS; i++)
        picker->page.cards[i].painted = false;
    picker->built = false;
}

static void change_option(Picker *picker, int step)
{
    picker->model.option =
        iclamp(picker->model.option + step, 0, picker->model.game->picker_option.count - 1);
    invalidate_cards(picker);
}

static void edit(Picker *picker, int index)
{
    choose(picker, index);
    picker_levels_edit(&picker->model, index);
}

static void start(Picker *picker, int index)
{
    App *app = picker->screen.app;
    const PickerItem *item = &picker->model.items[index];
    if (item->kind == ITEM_BLANK) {
        edit(picker, index);
        return;
    }
    Error error;
    char *setup = picker_model_setup(&picker->model, index, &error);
    choose(picker, index);
    if (!setup ||
        !play_open(app, &(Request){.game = picker->model.game, .setup = span_of(setup)}, &error))
        app_report_error(
            app, "It cannot be played",
            item->file ? picker_model_path(&picker->model, index).text : item->card.title, &error);
    free(setup);
}

static void click(Picker *picker, const Input *input)
{
    int tag = scene_pick(&picker->page.scene, input->x, input->y);
    if (tag >= EDIT_TAGS)
        edit(picker, tag - EDIT_TAGS);
    else if (tag >= PAGE_TAGS)
        go_to_page(picker, tag - PAGE_TAGS);
    else if (tag >= OPTION_TAGS)
        change_option(picker, tag - OPTION_TAGS - picker->model.option);
    else if (tag != NO_TAG && tag < picker->model.count)
        start(picker, tag);
}

/* Levels may have been solved, added or deleted, or a run left unfinished. */
static void refresh(Picker *picker)
{
    PickerModel *model = &picker->model;
    PickerModel earlier = *model;
    picker_model_open(model, picker->screen.app, earlier.game);
    model->option = earlier.option;
    int new_level = picker_model_new_level(model, &earlier);
    picker_model_close(&earlier);
    picker->chosen = new_level >= 0 ? new_level : imin(picker->chosen, model->count - 1);
    for (int i = 0; chosen_item(picker)->card.number && i < model->count; i++)
        if (model->items[i].card.number &&
            span_is(span_of(model->items[i].card.category), picker->screen.app->last_category))
            picker->chosen = i;
    invalidate_cards(picker);
}

static bool take_code(void *arg, Span text, Error *error)
{
    Picker *picker = arg;
    Error cause;
    picker->received = picker->screen.app->editor->decode(text, &cause);
    return picker->received || error_set(error, 0, "It cannot be played: %s.", cause.cause);
}

static void play_received(Picker *picker)
{
    char *setup = picker->received;
    picker->received = NULL;
    picker_levels_receive(&picker->model, setup);
    free(setup);
}

static void picker_paste(Screen *screen, Span text)
{
    Picker *picker = (Picker *)screen;
    Error error;
    if (picker->model.game != screen->app->editor->game)
        return;
    if (take_code(picker, text, &error))
        play_received(picker);
    else
        app_notice(screen->app, "%s", error.cause);
}

static void press(Picker *picker, Action action)
{
    if (action_confirms(action)) {
        start(picker, picker->chosen);
    } else if (action == ACTION_EDIT) {
        edit(picker, picker->chosen);
    } else if (action == ACTION_SHARE) {
        picker_levels_share(&picker->model, picker->chosen);
    } else if (action == ACTION_CODE) {
        code_prompt_open(picker->screen.app, take_code, picker);
    } else if (action == ACTION_DELETE) {
        picker_levels_delete(&picker->model, picker->chosen);
        refresh(picker);
    } else if (action == ACTION_UNDO) {
        picker_levels_restore(&picker->model);
        refresh(picker);
    } else if (action == ACTION_BACK) {
        app_pop(picker->screen.app);
    }
}

/* True for each step of a swipe but its first, so that a swipe turns one page. */
static bool continues_swipe(Picker *picker, Action action)
{
    const App *app = picker->screen.app;
    if (!app_is_upright(app) || !action_wheel(action))
        return false;
    bool continues = app->now < picker->swipe_end;
    picker->swipe_end = app->now + SWIPE_GAP;
    return continues;
}

static void picker_input(Screen *screen, const Input *input)
{
    Picker *picker = (Picker *)screen;
    Action action = input->action;
    if (input->phase == PHASE_RELEASE || continues_swipe(picker, action))
        return;
    if (action_dx(action))
        choose(picker, picker->chosen + action_dx(action));
    else if (action_dy(action))
        change_row(picker, action_dy(action));
    else if (action == ACTION_NEXT || action == ACTION_PAGE_DOWN || action == ACTION_SCROLL_DOWN)
        go_to_page(picker, chosen_item(picker)->page + 1);
    else if (action == ACTION_PREVIOUS || action == ACTION_PAGE_UP || action == ACTION_SCROLL_UP)
        go_to_page(picker, chosen_item(picker)->page - 1);
    else if (action == ACTION_SKIP)
        choose(picker, picker->model.campaign.length);
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        choose(picker, action == ACTION_FIRST ? 0 : picker->model.count);
    else if (action == ACTION_MORE || action == ACTION_LESS)
        change_option(picker, action == ACTION_MORE ? 1 : -1);
    else if (input_is_click(input))
        click(picker, input);
    else if (input->phase == PHASE_PRESS)
        press(picker, action);
}

static void picker_interrupt(Screen *screen, Interrupt why)
{
    Picker *picker = (Picker *)screen;
    if (why == INTERRUPT_RETURN || why == INTERRUPT_RECORDS)
        refresh(picker);
    else
        invalidate_cards(picker);
    if (why == INTERRUPT_RETURN && picker->received)
        play_received(picker);
}

static void picker_close(Screen *screen)
{
    Picker *picker = (Picker *)screen;
    picker_model_close(&picker->model);
    for (int i = 0; i < PAGE_CARDS; i++)
        canvas_free(&picker->page.cards[i].picture);
}

void picker_open(App *app, const Game *game)
{
    static const ScreenType type = {.keys = picker_keys,
                                    .input = picker_input,
                                    .draw = picker_draw,
                                    .interrupt = picker_interrupt,
                                    .close = picker_close,
                                    .paste = picker_paste};
    Picker *picker = app_push(app, screen_of_game(&type, game), sizeof *picker);
    picker_model_open(&picker->model, app, game);
    picker->chosen = picker_model_suggest(&picker->model);
}
