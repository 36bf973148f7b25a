#include "ui/picker.h"

#include <stdlib.h>

#include "gfx/tween.h"
#include "ui/deck.h"
#include "ui/editor/editor.h"
#include "ui/play.h"

enum { TURN_TIME = 180, PAGE_TAGS = 1 << 20, EDIT_TAGS = 1 << 21, STARS = 3 };

typedef struct {
    Screen screen;
    Deck deck;
    int chosen;
    Face faces[PAGE_SIZE];
    Scene scene;
    bool built;
    Node *page;
    Tweens tweens;
    double offset; /* of the page as it slides in, in screen widths */
} Picker;

static const Slot *chosen_slot(const Picker *picker)
{
    return &picker->deck.slots[picker->chosen];
}

static int page_count(const Picker *picker)
{
    return picker->deck.slots[picker->deck.count - 1].page + 1;
}

static const Face *face_for(Picker *picker, int index, int width, int height)
{
    Face *face = &picker->faces[picker->deck.slots[index].place];
    bool selected = index == picker->chosen;
    if (face->picture.width != width || face->picture.height != height) {
        canvas_free(&face->picture);
        canvas_init(&face->picture, width, height);
        face->index = -1;
    }
    if (face->index != index || face->selected != selected)
        deck_paint(&picker->deck, index, selected, face);
    return face;
}

static void describe_progress(const Face *face, const Slot *slot, char *out, size_t size)
{
    bool numbered = slot->card.number;
    int stars = face->record.stars;
    if (face->unfinished)
        snprintf(out, size, "%s", numbered ? "…" : "resume");
    else if ((numbered || slot->kind == SLOT_OWN) && stars)
        snprintf(out, size, "★%s%s", stars > 1 ? "★" : "☆", stars > 2 ? "★" : "☆");
    else if (!numbered && face->record.recent_count && !stars)
        snprintf(out, size, "best %d", face->record.best);
    else
        out[0] = '\0';
}

static void add_caption(Picker *picker, Node *parent, const Slot *slot, const Face *face)
{
    const Card *card = &slot->card;
    Scene *scene = &picker->scene;
    Style style = face->selected
                      ? STYLE_CHIP(COLOUR_GOLD)
                      : (Style){.ink = face->record.plays || !card->number ? 250 : COLOUR_MUTED,
                                .bold = true};
    Rect row = {0, parent->box.height - 1, parent->box.width, 1};
    char progress[32];
    describe_progress(face, slot, progress, sizeof progress);
    int width = text_width(progress);
    Node *name = card->number ? scene_label(scene, parent, row, style, " %02d", card->number)
                              : scene_label(scene, parent, row, style, " %s", card->title);
    if (card->number && text_width(card->title) + width + 7 <= row.width + (width == 0) &&
        (face->selected || row.width > 24))
        snprintf(name->text, sizeof name->text, " %02d %.90s", card->number, card->title);
    if (!face->selected)
        style.ink = COLOUR_GOLD;
    if (width && text_width(name->text) + width + 2 > row.width)
        row.y = 0;
    if (width)
        scene_label(scene, parent, (Rect){row.width - width - 1, row.y, width, 1}, style, "%s",
                    progress);
}

static void add_card(Picker *picker, int index, Rect box)
{
    const Face *face = face_for(picker, index, box.width, box.height - 1);
    Node *card = scene_panel(&picker->scene, picker->page, box, COLOUR_PANEL);
    card->tag = index;
    scene_sprite(&picker->scene, card, 0, 0, &face->picture);
    add_caption(picker, card, &picker->deck.slots[index], face);
    if (picker->deck.slots[index].kind == SLOT_OWN)
        scene_label(&picker->scene, card, (Rect){0, 0, face->damaged ? 9 : 6, 1},
                    (Style){.ink = face->damaged ? COLOUR_WARNING : COLOUR_MUTED}, " %s",
                    face->damaged ? "damaged" : "edit")
            ->tag = EDIT_TAGS + index;
}

static void add_page(Picker *picker, Rect area)
{
    int first = deck_find(&picker->deck, chosen_slot(picker)->page, 0);
    int count = deck_find(&picker->deck, chosen_slot(picker)->page, PAGE_SIZE - 1) - first + 1;
    int rows = count > PAGE_COLUMNS ? PAGE_ROWS : 1, columns = imin(count, PAGE_COLUMNS);
    int gap = imax(area.width / 40, 1), row_gap = (gap + 1) / 2;
    int width = area.width / imax(columns, 3) - gap;
    int height = imin((area.height - 1) / rows - row_gap, width / 2 + 2);
    width = imin(width, height * 2 + 2);
    int left = (area.width - columns * (width + gap) + gap) / 2;
    int top = (area.height - rows * (height + row_gap) + row_gap) / 2;
    for (int i = 0; i < count; i++)
        add_card(picker, first + i,
                 (Rect){left + i % PAGE_COLUMNS * (width + gap),
                        top + i / PAGE_COLUMNS * (height + row_gap), width, height});
}

static void add_page_marks(Picker *picker, Node *root, Rect area)
{
    int count = page_count(picker), current = chosen_slot(picker)->page;
    int shown = imin(count, area.width / 3), first = iclamp(current - shown / 2, 0, count - shown);
    for (int i = 0; count > 1 && i < shown; i++) {
        bool here = first + i == current;
        scene_label(&picker->scene, root,
                    (Rect){area.width / 2 - shown + 2 * i, area.height - 1, 2, 1},
                    here ? STYLE_VALUE : STYLE_LABEL, "%s", here ? "●" : "○")
            ->tag = PAGE_TAGS + first + i;
    }
}

static void build(Picker *picker, Rect area)
{
    Node *root = scene_begin(&picker->scene, area);
    Rect all = {0, 0, area.width, area.height};
    scene_panel(&picker->scene, root, all, COLOUR_GROUND);
    picker->page = scene_group(&picker->scene, root, all);
    add_page(picker, area);
    add_page_marks(picker, root, area);
    picker->built = true;
}

static void add_figures(const Picker *picker, Figures *figures)
{
    const Deck *deck = &picker->deck;
    const Card *card = &chosen_slot(picker)->card;
    int solved = 0, stars = 0, total = 0;
    for (; total < deck->count && deck->slots[total].card.number; total++) {
        Record record =
            records_find(&deck->app->records, deck->game->rules, deck->slots[total].card.board);
        solved += record.plays > 0;
        stars += record.stars;
    }
    if (total)
        figures_add(figures, ALIGN_RIGHT, "solved", "%d/%d", solved, total);
    if (deck->game->dial.key)
        figures_add(figures, ALIGN_RIGHT, deck->game->dial.key, "%s",
                    deck->game->dial.values[deck->dial]);
    figures_add(figures, ALIGN_LEFT, card->chapter, "%s", card->title);
    if (total)
        figures_add(figures, ALIGN_RIGHT, "stars", "%d/%d", stars, STARS * total);
}

static void picker_draw(Screen *screen, Frame *frame)
{
    Picker *picker = (Picker *)screen;
    if (!picker->built)
        build(picker, frame->area);
    if (tweens_advance(&picker->tweens, screen->app->now))
        frame_wake(frame, screen->app->now);
    node_move(picker->page, iround(picker->offset * frame->area.width), 0);
    scene_draw(&picker->scene, frame->canvas);
    add_figures(picker, &frame->figures);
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
    SlotKind kind = chosen_slot(picker)->kind;
    keys_add(keys, ACTION_DIRECTIONS, "choose", "choose");
    keys_add(keys, ACTION_CONFIRM, kind == SLOT_BLANK ? "make one" : "play", "play, or resume");
    keys_add_rows(keys, always, COUNT(always));
    if (picker->deck.game == editor_game)
        keys_add(keys, ACTION_EDIT,
                 kind == SLOT_OWN     ? "edit"
                 : kind == SLOT_BLANK ? NULL
                                      : "editor",
                 kind == SLOT_OWN ? "edit this level" : "make a level");
    if (page_count(picker) > 1)
        keys_add_rows(keys, paging, COUNT(paging));
    if (picker->deck.game->dial.key) {
        keys_add(keys, ACTION_MORE, "larger", "larger");
        keys_add(keys, ACTION_LESS, "smaller", "smaller");
    }
    keys_add(keys, ACTION_HELP, "help", NULL);
    keys_add(keys, ACTION_BACK, "back", "back");
    keys_add(keys, ACTION_QUIT, NULL, "quit");
}

static void choose(Picker *picker, int index)
{
    const App *app = picker->screen.app;
    int page = chosen_slot(picker)->page;
    picker->chosen = iclamp(index, 0, picker->deck.count - 1);
    picker->built = false;
    if (chosen_slot(picker)->page == page)
        return;
    picker->offset = chosen_slot(picker)->page > page ? 0.3 : -0.3;
    picker->tweens.instant = app->venue.reduced_motion || app->venue.behind;
    tweens_advance(&picker->tweens, app->now);
    tweens_start(&picker->tweens,
                 (Tween){&picker->offset, 0, TURN_TIME, .delay = TWEEN_HEAD_START});
}

static void go_to_page(Picker *picker, int page)
{
    choose(picker, deck_find(&picker->deck, wrap(page, page_count(picker)), 0));
}

/* Rows run on from page to page. */
static void change_row(Picker *picker, int step)
{
    const Slot *slot = chosen_slot(picker);
    int place = slot->place + step * PAGE_COLUMNS, column = slot->place % PAGE_COLUMNS;
    int index = deck_find(&picker->deck, slot->page, place);
    if (step > 0 && (place >= PAGE_SIZE || picker->deck.slots[index].place < PAGE_COLUMNS))
        index = slot->page + 1 < page_count(picker)
                    ? deck_find(&picker->deck, slot->page + 1, column)
                    : picker->chosen;
    choose(picker, place < 0 && slot->page == 0 ? picker->chosen : index);
}

static void forget_faces(Picker *picker)
{
    for (int i = 0; i < PAGE_SIZE; i++)
        picker->faces[i].index = -1;
    picker->built = false;
}

static void turn_dial(Picker *picker, int step)
{
    picker->deck.dial = iclamp(picker->deck.dial + step, 0, picker->deck.game->dial.count - 1);
    forget_faces(picker);
}

/* Any card but an own level's begins a new one. */
static void edit(Picker *picker, int index)
{
    App *app = picker->screen.app;
    Error error;
    choose(picker, index);
    if (chosen_slot(picker)->kind != SLOT_OWN)
        editor_open(app, NULL, &error);
    else if (!editor_open(app, deck_path(&picker->deck, index).text, &error))
        app_trouble(app, "It cannot be edited", deck_path(&picker->deck, index).text, &error);
}

static void start(Picker *picker, int index)
{
    App *app = picker->screen.app;
    const Slot *slot = &picker->deck.slots[index];
    if (slot->kind == SLOT_BLANK) {
        edit(picker, index);
        return;
    }
    Error error;
    char *setup = deck_setup(&picker->deck, index, &error);
    choose(picker, index);
    if (!setup ||
        !play_open(app, &(Request){.game = picker->deck.game, .setup = span_of(setup)}, &error))
        app_trouble(app, "It cannot be played",
                    slot->file ? deck_path(&picker->deck, index).text : slot->card.title, &error);
    free(setup);
}

static void click(Picker *picker, const Input *input)
{
    int tag = scene_pick(&picker->scene, input->x, input->y);
    if (tag >= EDIT_TAGS)
        edit(picker, tag - EDIT_TAGS);
    else if (tag >= PAGE_TAGS)
        go_to_page(picker, tag - PAGE_TAGS);
    else if (tag != NO_TAG && tag < picker->deck.count)
        start(picker, tag);
}

static void picker_input(Screen *screen, const Input *input)
{
    Picker *picker = (Picker *)screen;
    Action action = input->action;
    bool pressed = input->phase == PHASE_PRESS;
    if (input->phase == PHASE_RELEASE)
        return;
    if (action_dx(action))
        choose(picker, picker->chosen + action_dx(action));
    else if (action_dy(action))
        change_row(picker, action_dy(action));
    else if (action == ACTION_NEXT || action == ACTION_PAGE_DOWN || action == ACTION_SCROLL_DOWN)
        go_to_page(picker, chosen_slot(picker)->page + 1);
    else if (action == ACTION_PREVIOUS || action == ACTION_PAGE_UP || action == ACTION_SCROLL_UP)
        go_to_page(picker, chosen_slot(picker)->page - 1);
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        choose(picker, action == ACTION_FIRST ? 0 : picker->deck.count);
    else if (action == ACTION_MORE || action == ACTION_LESS)
        turn_dial(picker, action == ACTION_MORE ? 1 : -1);
    else if (pressed && (action == ACTION_CONFIRM || action == ACTION_PRIMARY))
        start(picker, picker->chosen);
    else if (pressed && action == ACTION_EDIT)
        edit(picker, picker->chosen);
    else if (input_is_click(input))
        click(picker, input);
    else if (pressed && action == ACTION_BACK)
        app_pop(screen->app);
}

/* The screen above may have solved levels, made one, or left a run unfinished. */
static void refresh(Picker *picker)
{
    Deck *deck = &picker->deck;
    Deck earlier = *deck;
    deck_open(deck, picker->screen.app, earlier.game);
    deck->dial = earlier.dial;
    int newcomer = deck_newcomer(deck, &earlier);
    deck_close(&earlier);
    picker->chosen = newcomer >= 0 ? newcomer : imin(picker->chosen, deck->count - 1);
    for (int i = 0; chosen_slot(picker)->card.number && i < deck->count; i++)
        if (span_is(span_of(deck->slots[i].card.board), picker->screen.app->last_board))
            picker->chosen = i;
}

static void picker_interrupt(Screen *screen, Interrupt why)
{
    Picker *picker = (Picker *)screen;
    if (why == INTERRUPT_RETURN)
        refresh(picker);
    forget_faces(picker);
}

static void picker_close(Screen *screen)
{
    Picker *picker = (Picker *)screen;
    deck_close(&picker->deck);
    for (int i = 0; i < PAGE_SIZE; i++)
        canvas_free(&picker->faces[i].picture);
}

void picker_open(App *app, const Game *game)
{
    static const ScreenType type = {.keys = picker_keys,
                                    .input = picker_input,
                                    .draw = picker_draw,
                                    .interrupt = picker_interrupt,
                                    .close = picker_close};
    Picker *picker =
        app_push(app, (Screen){&type, game->rules->name, game->accent, .about = game->about},
                 sizeof *picker);
    deck_open(&picker->deck, app, game);
    picker->chosen = deck_suggest(&picker->deck);
}
