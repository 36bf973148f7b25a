/* The home screen: a card for each game, who is on, and the ways to join them. */
#include "ui/campaign.h"
#include "ui/news_notice.h"
#include "ui/others.h"
#include "ui/screens/arena_screen.h"
#include "ui/screens/race_screen.h"
#include "ui/screens/screens.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/game_row.h"
#include "ui/widgets/who_is_on.h"
#include "ui/widgets/wordmark.h"

enum { BUTTON_ROWS = 2, TITLE_ROWS_MIN = 5, UPRIGHT_TITLE_ROWS = 3 };

typedef struct {
    GameRow game_row;
    Canvas wordmark;
    NewsNotice news;
    bool told_solid;
} Home;

static void describe_progress(const Screen *screen, const Game *game, char *out, size_t size)
{
    const App *app = screen->app;
    CampaignProgress campaign = campaign_progress(game, &app->records);
    const Record *latest = records_latest(&app->records, game->rules, true);
    if (campaign.solved) {
        snprintf(out, size, "%d/%d solved", campaign.solved, campaign.length);
    } else if (!campaign.length && latest) {
        int used = snprintf(out, size, "best ");
        score_format(out + used, size - used, game->rules, latest->best);
    } else {
        snprintf(out, size, "%s", game->tagline);
    }
}

static void build(Home *home, Rect area)
{
    const App *app = home->game_row.screen.app;
    Scene *scene = &home->game_row.scene;
    Node *root = scene_begin(scene, area);
    Rect upper = {area.x, area.y, area.width, area.height - BUTTON_ROWS};
    int cards = game_row_height(&home->game_row, upper), above = upper.height - cards;
    int title = imax(imin(imin(above * 7 / 10, above - 3), area.width / 10),
                     is_upright(area) ? UPRIGHT_TITLE_ROWS : TITLE_ROWS_MIN);
    int top = imax(above - title - 3, 0) / 3;
    wordmark_add(scene, root, (Rect){0, top, area.width, title}, &app->config.caps,
                 &home->wordmark);
    Rect line = {1, top + title + top / 2, area.width - 2, 1};
    if (!who_is_on_add_line(app, scene, line))
        scene_label(scene, root, line, style_aligned(STYLE_LABEL, ALIGN_CENTRE),
                    "two cancel, one remains");
    int y = 2 * top + title + 2;
    if (is_upright(area)) /* a clear row under the buttons, so that a finger misses the bar */
        y = imin(y, above - 1);
    Rect row = game_row_add(&home->game_row, upper, y, describe_progress);
    who_is_on_add_buttons(app, scene, (Rect){row.x, row.y + row.height + 1, row.width, top ? 3 : 1},
                          game_row_gap(upper));
}

static void home_draw(Screen *screen, Frame *frame)
{
    Home *home = (Home *)screen;
    const App *app = screen->app;
    if (!home->game_row.built)
        build(home, frame->area);
    game_row_draw(&home->game_row, frame);
    stats_add(&frame->stats, ALIGN_RIGHT, "player", "%s", app->account.name);
    int streak = daily_streak(&app->records.daily);
    if (streak)
        stats_add(&frame->stats, ALIGN_RIGHT, "daily streak", "%d", streak);
}

static void home_keys(const Screen *screen, Keys *keys)
{
    const KeyRow rows[] = {
        {ACTION_DAILY, "daily", "the daily challenge"},
        {ACTION_SCORES, "scores", "leaderboards"},
        {ACTION_GLYPHS, app_is_upright(screen->app) ? NULL : "glyphs", "change the glyph set"},
        {ACTION_SETTINGS, "settings", "settings and keys"},
        {ACTION_EDIT, app_is_upright(screen->app) ? NULL : "edit", screen->app->editor->help},
        {ACTION_HELP, "help", NULL},
        {ACTION_QUIT, "quit", "quit"},
    };
    game_row_keys(screen, "play", keys);
    /* These three are on the screen itself, and so not in the bottom row. */
    keys_add(keys, ACTION_ARENA, NULL, "join the arena");
    keys_add(keys, ACTION_LOBBY, NULL, "see who is on");
    if (others_open_race(screen->app))
        keys_add(keys, ACTION_RACE, NULL, "join the race");
    keys_add_rows(keys, rows, COUNT(rows));
}

static bool offers_cards(const App *app, const Game *game)
{
    return game->card &&
           (!game->skips_first_picker || records_latest(&app->records, game->rules, false));
}

static void home_input(Screen *screen, const Input *input)
{
    Home *home = (Home *)screen;
    App *app = screen->app;
    const Game *game = game_row_input(&home->game_row, input);
    Action action = input_pressed(input);
    Error error;
    if (input_is_click(input))
        action = who_is_on_pick(&home->game_row.scene, input->x, input->y);
    if (game && offers_cards(app, game))
        picker_open(app, game);
    else if (game)
        play_open(app, &(Request){.game = game, .setup = span_of(game->usual_setup)}, &error);
    else if (action == ACTION_DAILY)
        daily_screen_open(app);
    else if (action == ACTION_SCORES)
        leaderboard_overview_open(app, game_row_game(&home->game_row));
    else if (action == ACTION_ARENA)
        arena_screen_open(app, 0);
    else if (action == ACTION_LOBBY)
        lobby_open(app);
    else if (action == ACTION_RACE && others_open_race(app))
        race_screen_join(app, others_open_race(app));
    else if (action == ACTION_EDIT)
        app->editor->open(app, NULL, &error);
    else if (action == ACTION_GLYPHS)
        app_cycle_glyphs(app, 1);
    else if (action == ACTION_SETTINGS)
        settings_screen_open(app);
}

/* Once ever, on a terminal that is known to draw octants. */
static void suggest_solid_glyphs(Home *home)
{
    App *app = home->game_row.screen.app;
    if (home->told_solid || !app->terminal.octants || app->notice[0] || app_is_covered(app) ||
        app_glyph_choice(app) != GLYPH_CHOICE_DETECTED || app->config.caps.set != GLYPHS_BRAILLE)
        return;
    home->told_solid = true;
    char how[INSTRUCTION_SIZE];
    bars_instruction(app, ACTION_GLYPHS, how);
    if (app_is_first_time(app, "told-solid"))
        app_notice(app, "This terminal can draw solid shapes. %s to try them.", how);
}

static Millis home_update(Screen *screen)
{
    Home *home = (Home *)screen;
    suggest_solid_glyphs(home);

    /* Not before the first frame, which must not wait for anything. */
    return home->wordmark.cells ? news_notice_update(&home->news, screen->app) : NEVER;
}

static void home_interrupt(Screen *screen, Interrupt why)
{
    game_row_interrupt(screen, why);
    if (why == INTERRUPT_RETURN)
        news_notice_close(&((Home *)screen)->news);
}

static void home_others_changed(Screen *screen)
{
    ((Home *)screen)->game_row.built = false;
}

static void home_close(Screen *screen)
{
    news_notice_close(&((Home *)screen)->news);
    game_row_close(screen);
    canvas_free(&((Home *)screen)->wordmark);
}

void home_open(App *app, const Game *chosen)
{
    static const ScreenType type = {.keys = home_keys,
                                    .input = home_input,
                                    .draw = home_draw,
                                    .update = home_update,
                                    .interrupt = home_interrupt,
                                    .others_changed = home_others_changed,
                                    .close = home_close};
    Home *home =
        app_push(app,
                 (Screen){&type, "evenodd", COLOUR_VALUE,
                          .about = "Arrows, taps and the mouse work everywhere, and the "
                                   "words in the bottom row can be clicked. Leave a game at any "
                                   "time: it will be there when you come back. If you see "
                                   "boxes or gaps instead of pictures, change the glyphs."},
                 sizeof *home);
    game_row_init(&home->game_row, chosen);
}
