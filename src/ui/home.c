#include "ui/home.h"

#include <ctype.h>

#include "gfx/tween.h"
#include "ui/options.h"
#include "ui/picker.h"
#include "ui/play.h"
#include "ui/wordmark.h"

enum { FLOURISH_TIME = 700, CARDS_ACROSS = 4 };

typedef struct {
    Screen screen;
    int count, chosen;
    Scene scene;
    bool built;
    Node *emblem; /* of the chosen card */
    Canvas wordmark;
    Tweens tweens;
    double flourish;
} Home;

static void describe_progress(const App *app, const Game *game, char *out, size_t size)
{
    int solved = 0, total = 0;
    for (Card card; campaign_card(game, total + 1, &card); total++)
        solved += records_find(&app->records, game->rules, card.board).plays > 0;
    const Record *latest = records_latest(&app->records, game->rules);
    if (solved)
        snprintf(out, size, "%d/%d solved", solved, total);
    else if (!total && latest && latest->recent_count)
        snprintf(out, size, "best %d%s", latest->best, game->rules->puzzle ? " moves" : "");
    else
        snprintf(out, size, "%s", game->motto);
}

static void draw_emblem(Canvas *canvas, Rect place, const Node *node)
{
    const Game *game = node->content;
    game->emblem(canvas, rect_inset(place, 1, 0), node->amount);
}

static void add_card(Home *home, Node *root, Rect box, int index)
{
    const Game *game = home->screen.app->games[index];
    Scene *scene = &home->scene;
    bool chosen = index == home->chosen;
    Node *card = scene_panel(scene, root, box, chosen ? COLOUR_BAR : COLOUR_PANEL);
    card->tag = index;
    int margin = box.height / 14;
    Node *emblem = scene_shape(
        scene, card, (Rect){0, margin, box.width, box.height - 2 - 2 * margin}, draw_emblem, game);
    if (chosen)
        home->emblem = emblem;

    Style style = chosen ? STYLE_CHIP(game->accent) : (Style){.ink = game->accent, .bold = true};
    Node *name = scene_label(scene, card, (Rect){0, box.height - 2, box.width, 1},
                             style_aligned(style, ALIGN_CENTRE), "%s", game->rules->name);
    for (char *at = name->text; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    Node *progress =
        scene_label(scene, card, (Rect){0, box.height - 1, box.width, 1},
                    (Style){.ink = chosen ? 250 : COLOUR_LABEL, .align = ALIGN_CENTRE}, "%s", "");
    describe_progress(home->screen.app, game, progress->text, sizeof progress->text);
}

static void add_wordmark(Home *home, Node *root, Rect box)
{
    Canvas *wordmark = &home->wordmark;
    if (wordmark->width != box.width || wordmark->height != box.height) {
        canvas_free(wordmark);
        canvas_init(wordmark, box.width, box.height);
        canvas_fill(wordmark, canvas_rect(wordmark), COLOUR_GROUND);
        wordmark_draw(wordmark, canvas_rect(wordmark));
    }
    scene_sprite(&home->scene, root, box.x, box.y, wordmark);
}

static void build(Home *home, Rect area)
{
    Node *root = scene_begin(&home->scene, area);
    scene_panel(&home->scene, root, (Rect){0, 0, area.width, area.height}, COLOUR_GROUND);
    int gap = imax(area.width / 40, 1), across = imax(home->count, CARDS_ACROSS);
    int width = imin(area.width / across - gap, area.height), pitch = width + gap;
    int height = imin(area.height * 6 / 11, width / 2 + 4);
    int title = imin((area.height - height) * 7 / 10, area.width / 10);
    int spare = area.height - height - title, top = imax(spare - 3, 0) / 3;

    add_wordmark(home, root, (Rect){0, top, area.width, title});
    scene_label(&home->scene, root, (Rect){0, top + title + top / 2, area.width, 1},
                style_aligned(STYLE_LABEL, ALIGN_CENTRE), "two cancel, one remains");
    int left = (area.width - home->count * pitch + gap) / 2;
    for (int i = 0; i < home->count; i++)
        add_card(home, root, (Rect){left + i * pitch, 2 * top + title + 2, width, height}, i);
    home->built = true;
}

static void home_draw(Screen *screen, Frame *frame)
{
    Home *home = (Home *)screen;
    if (!home->built)
        build(home, frame->area);
    if (tweens_advance(&home->tweens, screen->app->now))
        frame_wake(frame, screen->app->now);
    home->emblem->amount = home->flourish;
    scene_draw(&home->scene, frame->canvas);
    figures_add(&frame->figures, ALIGN_RIGHT, "player", "%s", screen->app->account.name);
}

static void home_keys(const Screen *screen, Keys *keys)
{
    (void)screen;
    static const KeyRow rows[] = {
        {ACTION_DIRECTIONS, "choose", "choose a game"},
        {ACTION_NEXT, NULL, NULL},
        {ACTION_PREVIOUS, NULL, NULL},
        {ACTION_CONFIRM, "play", "play it"},
        {ACTION_PRIMARY, NULL, NULL},
        {ACTION_DIGIT, NULL, "play by number"},
        {ACTION_GLYPHS, "glyphs", "braille, blocks, ASCII"},
        {ACTION_SETTINGS, "settings", "settings and keys"},
        {ACTION_HELP, "help", NULL},
        {ACTION_QUIT, "quit", "quit"},
    };
    keys_add_rows(keys, rows, COUNT(rows));
}

static void choose(Home *home, int index)
{
    const App *app = home->screen.app;
    home->chosen = wrap(index, home->count);
    home->built = false;
    home->flourish = 0;
    home->tweens.instant = app->venue.reduced_motion || app->venue.behind;
    tweens_advance(&home->tweens, app->now);
    tweens_start(&home->tweens, (Tween){&home->flourish, 1, FLOURISH_TIME, .ease = EASE_IN_OUT});
}

static void start(Home *home, int index)
{
    App *app = home->screen.app;
    if (index < 0 || index >= home->count)
        return;
    const Game *game = app->games[index];
    Error error;
    home->chosen = index;
    if (game->card)
        picker_open(app, game);
    else
        play_open(app, &(Request){.game = game, .setup = span_of(game->usual_setup)}, &error);
}

static void home_input(Screen *screen, const Input *input)
{
    Home *home = (Home *)screen;
    Action action = input->action;
    int step = action_dx(action) + action_dy(action) + (action == ACTION_NEXT) -
               (action == ACTION_PREVIOUS);
    if (step && input->phase != PHASE_RELEASE)
        choose(home, home->chosen + step);
    if (input->phase != PHASE_PRESS)
        return;
    if (action == ACTION_CONFIRM || action == ACTION_PRIMARY)
        start(home, home->chosen);
    else if (action == ACTION_DIGIT)
        start(home, (int)input->key - '1');
    else if (input_is_click(input))
        start(home, scene_pick(&home->scene, input->x, input->y));
    else if (action == ACTION_GLYPHS)
        options_cycle_glyphs(screen->app, 1);
    else if (action == ACTION_SETTINGS)
        options_open(screen->app);
}

static void home_interrupt(Screen *screen, Interrupt why)
{
    (void)why;
    ((Home *)screen)->built = false;
}

static void home_close(Screen *screen)
{
    canvas_free(&((Home *)screen)->wordmark);
}

void home_open(App *app, const Game *chosen)
{
    static const ScreenType type = {.keys = home_keys,
                                    .input = home_input,
                                    .draw = home_draw,
                                    .interrupt = home_interrupt,
                                    .close = home_close};
    Home *home =
        app_push(app,
                 (Screen){&type, "evenodd", COLOUR_VALUE,
                          .about = "Arrows and the mouse work everywhere, and the words "
                                   "in the bottom row can be clicked. Leave a game at any "
                                   "time: it will be there when you come back. If you see "
                                   "boxes or gaps instead of pictures, change the glyphs."},
                 sizeof *home);
    for (; app->games[home->count]; home->count++)
        if (app->games[home->count] == chosen)
            home->chosen = home->count;
}
