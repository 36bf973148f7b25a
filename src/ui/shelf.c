#include "ui/shelf.h"

enum { FLOURISH_TIME = 700, CARDS_ACROSS = 4, CHOSEN_CAPTION = 250, CAPTION_WIDTH = 16 };

void shelf_init(Shelf *shelf, App *app, const Game *chosen)
{
    shelf->app = app;
    shelf->count = game_count(app->games);
    shelf->chosen = game_index(app->games, chosen);
}

static int card_gap(Rect area)
{
    return imax(area.width / 40, 1);
}

static int card_width(const Shelf *shelf, Rect area)
{
    return imin(area.width / imax(shelf->count, CARDS_ACROSS) - card_gap(area), area.height);
}

static int caption_rows(int card_width)
{
    return card_width < CAPTION_WIDTH ? 2 : 1;
}

int shelf_height(const Shelf *shelf, Rect area)
{
    int width = card_width(shelf, area);
    return imin(area.height * 6 / 11, width / 2 + 4) + caption_rows(width) - 1;
}

static void draw_emblem(Canvas *canvas, Rect place, const Node *node)
{
    const Game *game = node->content;
    game->emblem(canvas, rect_inset(place, 1, 0), node->amount);
}

static void draw_caption(Canvas *canvas, Rect place, const Node *node)
{
    label_wrap(canvas, place, node->style, node->text);
}

static void add_card(Shelf *shelf, Rect box, int index, ShelfCaption *caption)
{
    const Game *game = shelf->app->games[index];
    Scene *scene = &shelf->scene;
    bool chosen = index == shelf->chosen;
    Node *card = scene_panel(scene, scene->nodes, box, chosen ? COLOUR_BAR : COLOUR_PANEL);
    card->tag = index;
    int margin = box.height / 14, name_y = box.height - 1 - caption_rows(box.width);
    Node *emblem = scene_shape(scene, card, (Rect){0, margin, box.width, name_y - 2 * margin},
                               draw_emblem, game);
    if (chosen)
        shelf->emblem = emblem;

    Style style = chosen ? STYLE_CHIP(game->accent) : (Style){.ink = game->accent, .bold = true};
    text_to_upper(scene_label(scene, card, (Rect){0, name_y, box.width, 1},
                              style_aligned(style, ALIGN_CENTRE), "%s", game->rules->name)
                      ->text);
    Node *line = scene_shape(scene, card, (Rect){0, name_y + 1, box.width, caption_rows(box.width)},
                             draw_caption, NULL);
    line->style = (Style){chosen ? CHOSEN_CAPTION : COLOUR_LABEL, .align = ALIGN_CENTRE};
    caption(shelf->app, game, line->text, sizeof line->text);
}

void shelf_add(Shelf *shelf, Rect area, int y, ShelfCaption *caption)
{
    int width = card_width(shelf, area), pitch = width + card_gap(area);
    int left = (area.width - shelf->count * pitch + card_gap(area)) / 2;
    for (int i = 0; i < shelf->count; i++)
        add_card(shelf, (Rect){left + i * pitch, y, width, shelf_height(shelf, area)}, i, caption);
    shelf->built = true;
}

void shelf_draw(Shelf *shelf, Frame *frame)
{
    if (tweens_advance(&shelf->tweens, shelf->app->now))
        frame_wake(frame, shelf->app->now);
    shelf->emblem->amount = shelf->flourish;
    canvas_fill(frame->canvas, frame->area, COLOUR_GROUND);
    scene_draw(&shelf->scene, frame->canvas);
}

void shelf_keys(Keys *keys)
{
    static const KeyRow rows[] = {
        {ACTION_DIRECTIONS, NULL, "choose a game"},
        {ACTION_NEXT, NULL, NULL},
        {ACTION_PREVIOUS, NULL, NULL},
        {ACTION_CONFIRM, "play", "play it"},
        {ACTION_PRIMARY, NULL, NULL},
        {ACTION_DIGIT, NULL, "play by number"},
    };
    keys_add_rows(keys, rows, COUNT(rows));
}

static void choose(Shelf *shelf, int index)
{
    const App *app = shelf->app;
    shelf->chosen = wrap(index, shelf->count);
    shelf->built = false;
    shelf->flourish = 0;
    shelf->tweens.instant = venue_is_calm(&app->venue);
    tweens_advance(&shelf->tweens, app->now);
    tweens_start(&shelf->tweens, (Tween){&shelf->flourish, 1, FLOURISH_TIME, .ease = EASE_IN_OUT});
}

const Game *shelf_input(Shelf *shelf, const Input *input)
{
    Action action = input->action;
    int step = action_dx(action) + action_dy(action) + (action == ACTION_NEXT) -
               (action == ACTION_PREVIOUS);
    if (step && input->phase != PHASE_RELEASE)
        choose(shelf, shelf->chosen + step);

    int index = NO_TAG;
    if (action == ACTION_CONFIRM || action == ACTION_PRIMARY)
        index = shelf->chosen;
    else if (action == ACTION_DIGIT)
        index = (int)input->key - '1';
    else if (input_is_click(input))
        index = scene_pick(&shelf->scene, input->x, input->y);
    if (input->phase != PHASE_PRESS || index < 0 || index >= shelf->count)
        return NULL;
    shelf->chosen = index;
    return shelf_game(shelf);
}
