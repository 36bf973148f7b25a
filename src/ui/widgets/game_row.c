#include "ui/widgets/game_row.h"

enum { ICON_ANIMATION_TIME = 700, CARDS_ACROSS = 4, CAPTION_WIDTH = 16 };
enum { UPRIGHT_ROWS = 2, UPRIGHT_OTHER_ROWS = 5 /* left for the screen's own use */ };

void game_row_init(GameRow *game_row, const Game *chosen)
{
    game_row->count = game_count(game_row->screen.app->games);
    game_row->chosen = game_index(game_row->screen.app->games, chosen);
}

void game_row_interrupt(Screen *screen, Interrupt why)
{
    (void)why;
    ((GameRow *)screen)->built = false;
}

void game_row_close(Screen *screen)
{
    for (int i = 0; i < GAMES_MAX; i++)
        canvas_free(&((GameRow *)screen)->still_icons[i]);
}

int game_row_gap(Rect area)
{
    return imax(area.width / 40, 1);
}

static int cards_across(const GameRow *game_row)
{
    int rows = app_is_upright(game_row->screen.app) ? UPRIGHT_ROWS : 1;
    return ceil_div(game_row->count, rows);
}

static int card_width(const GameRow *game_row, Rect area)
{
    if (is_upright(area))
        return (area.width - 1) / cards_across(game_row) - game_row_gap(area);
    return imin(area.width / imax(game_row->count, CARDS_ACROSS) - game_row_gap(area), area.height);
}

static int caption_rows(int card_width)
{
    return card_width < CAPTION_WIDTH ? 2 : 1;
}

static int card_height(const GameRow *game_row, Rect area)
{
    int width = card_width(game_row, area);
    if (is_upright(area))
        return imin((area.height - UPRIGHT_OTHER_ROWS + 1) / UPRIGHT_ROWS - 1, width / 2 + 4);
    return imin(area.height * 6 / 11, width / 2 + 4) + caption_rows(width) - 1;
}

int game_row_height(const GameRow *game_row, Rect area)
{
    return (card_height(game_row, area) + 1) * (is_upright(area) ? UPRIGHT_ROWS : 1) - 1;
}

static void draw_icon(Canvas *canvas, Rect place, const Node *node)
{
    const Game *game = node->content;
    game->icon(canvas, rect_inset(place, 1, 0), node->amount);
}

static void draw_caption(Canvas *canvas, Rect place, const Node *node)
{
    label_wrap(canvas, place, node->style, node->text);
}

static void add_card(GameRow *game_row, Rect box, int index, GameCaption *caption)
{
    const Game *game = game_row->screen.app->games[index];
    Scene *scene = &game_row->scene;
    bool chosen = index == game_row->chosen;
    Node *card = scene_panel(scene, scene->nodes, box, chosen ? COLOUR_BAR : COLOUR_PANEL);
    card->tag = index;
    int margin = box.height / 14, name_y = box.height - 1 - caption_rows(box.width);
    Rect icon = {0, margin, box.width, name_y - 2 * margin};
    if (chosen)
        game_row->icon = scene_shape(scene, card, icon, draw_icon, game);
    else
        scene_sprite(scene, card, icon.x, icon.y,
                     game_still_icon(game, &game_row->still_icons[index], icon, COLOUR_PANEL));

    Style style = chosen ? STYLE_CHIP(game->accent) : (Style){.fg = game->accent, .bold = true};
    text_to_upper(scene_label(scene, card, (Rect){0, name_y, box.width, 1},
                              style_aligned(style, ALIGN_CENTRE), "%s", game->rules->name)
                      ->text);
    Node *line = scene_shape(scene, card, (Rect){0, name_y + 1, box.width, caption_rows(box.width)},
                             draw_caption, NULL);
    line->style = (Style){chosen ? COLOUR_TEXT : COLOUR_LABEL, .align = ALIGN_CENTRE};
    caption(&game_row->screen, game, line->text, sizeof line->text);
}

Rect game_row_add(GameRow *game_row, Rect area, int y, GameCaption *caption)
{
    int width = card_width(game_row, area), pitch = width + game_row_gap(area);
    int across = cards_across(game_row), height = card_height(game_row, area);
    int left = (area.width - across * pitch + game_row_gap(area)) / 2;
    for (int i = 0; i < game_row->count; i++)
        add_card(game_row,
                 (Rect){left + i % across * pitch, y + i / across * (height + 1), width, height}, i,
                 caption);
    game_row->built = true;
    return (Rect){left, y, across * pitch - game_row_gap(area), game_row_height(game_row, area)};
}

void game_row_draw(GameRow *game_row, Frame *frame)
{
    if (tweens_advance(&game_row->tweens, game_row->screen.app->now))
        frame_wake(frame, game_row->screen.app->now);
    game_row->icon->amount = game_row->animation;
    canvas_fill(frame->canvas, frame->area, COLOUR_BACKGROUND);
    scene_draw(&game_row->scene, frame->canvas);
}

void game_row_keys(const Screen *screen, const char *verb, Keys *keys)
{
    const KeyRow rows[] = {
        {ACTION_DIRECTIONS, NULL, "choose a game"},
        {ACTION_NEXT, NULL, NULL},
        {ACTION_PREVIOUS, NULL, NULL},
        {ACTION_CONFIRM, app_is_upright(screen->app) ? NULL : verb, verb},
        {ACTION_PRIMARY, NULL, NULL},
        {ACTION_DIGIT, NULL, "the same, by number"},
    };
    keys_add_rows(keys, rows, COUNT(rows));
}

static void choose(GameRow *game_row, int index)
{
    const App *app = game_row->screen.app;
    game_row->chosen = wrap(index, game_row->count);
    game_row->built = false;
    game_row->animation = 0;
    game_row->tweens.instant = view_is_calm(&app->config);
    tweens_advance(&game_row->tweens, app->now);
    tweens_start(&game_row->tweens,
                 (Tween){&game_row->animation, 1, ICON_ANIMATION_TIME, .ease = EASE_IN_OUT});
}

const Game *game_row_input(GameRow *game_row, const Input *input)
{
    Action action = input->action;
    int down = app_is_upright(game_row->screen.app) ? cards_across(game_row) : 1;
    int step = action_dx(action) + down * action_dy(action) + (action == ACTION_NEXT) -
               (action == ACTION_PREVIOUS);
    if (step && input->phase != PHASE_RELEASE)
        choose(game_row, game_row->chosen + step);

    int index = NO_TAG;
    if (action_confirms(action))
        index = game_row->chosen;
    else if (action == ACTION_DIGIT)
        index = (int)input->key - '1';
    else if (input_is_click(input))
        index = scene_pick(&game_row->scene, input->x, input->y);
    if (input->phase != PHASE_PRESS || index < 0 || index >= game_row->count)
        return NULL;
    game_row->chosen = index;
    return game_row_game(game_row);
}
