#include "ui/screens/arena_screen.h"

#include "store/live/round.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/dialog.h"

enum { JOIN_GAP = 500, PODIUM_TIME = 8000 }; /* milliseconds */
enum { MESSAGE_SIZE = 320, MENU_WIDTH = 52 };

typedef struct {
    Screen screen;
    Round round;         /* all zero until it starts to join */
    ViewContext context; /* its view is open while there is a round to show */
    int preferred;
    bool away;    /* a bot is to steer; it lasts from round to round */
    bool in_menu; /* away by their own choice */
    Millis next_round_at;
    char message[MESSAGE_SIZE];
} ArenaScreen;

static bool is_playing(const ArenaScreen *arena)
{
    return arena->context.view && arena->round.state == ROUND_PLAYING;
}

static bool is_stopped(const ArenaScreen *arena)
{
    return arena->round.state == ROUND_FAILED || arena->round.state == ROUND_DISPLACED;
}

static void send_move(void *arg, Move move)
{
    ArenaScreen *arena = arg;
    round_send(&arena->round, move, arena->screen.app->now);
}

static void leave_round(ArenaScreen *arena)
{
    view_close(&arena->context);
    if (arena->round.rules)
        round_leave(&arena->round, arena->screen.app->now);
    arena->round = (Round){0};
    arena->next_round_at = NEVER;
}

static void start_joining(ArenaScreen *arena)
{
    App *app = arena->screen.app;
    const PresenceList *presence = &app->live.presence;
    app->live.next_join = app->now + JOIN_GAP;
    live_refresh(&app->live, app->now);
    arena->round = (Round){presence, arena->context.game->rules, app->account.name,
                           app->account.guest, arena->preferred};
    arena->preferred = 0;
    if (presence->fd < 0) {
        arena->round.state = ROUND_FAILED;
        arena->round.failure = presence->failure;
    }
}

static void open_view(ArenaScreen *arena)
{
    arena->context.run = &arena->round.journal.reader.run;
    arena->context.followed = arena->round.seat;
    view_open(&arena->context);
    round_set_away(&arena->round, arena->away, arena->screen.app->now);
}

static void release_keys(const ArenaScreen *arena)
{
    if (is_playing(arena))
        view_release_keys(&arena->context);
}

static void set_away(ArenaScreen *arena, bool away)
{
    if (away == arena->away)
        return;
    if (away)
        release_keys(arena);
    arena->away = away;
    arena->in_menu = false;
    round_set_away(&arena->round, away, arena->screen.app->now);
}

static void show_menu(ArenaScreen *arena)
{
    set_away(arena, true);
    arena->in_menu = true;
}

/* A round that broke off, as when its only player was stopped, has no podium. */
static void await_next_round(ArenaScreen *arena)
{
    Millis now = arena->screen.app->now;
    bool has_podium = arena->context.view && run_status(arena->context.run).over;
    arena->next_round_at = time_min(arena->next_round_at, has_podium ? now + PODIUM_TIME : now);
    if (now >= arena->next_round_at)
        leave_round(arena);
}

static Millis arena_update(Screen *screen)
{
    ArenaScreen *arena = (ArenaScreen *)screen;
    const App *app = screen->app;
    Round *round = &arena->round;
    arena->context.now = app->now;
    if (!round->rules && app->now < app->live.next_join)
        return app->live.next_join;
    if (!round->rules)
        start_joining(arena);
    round->overloaded = app->overloaded;
    round_update(round, app->now);
    if (round->state == ROUND_PLAYING && !arena->context.view)
        open_view(arena);
    /* The others hand a silent seat to the bot without asking. */
    if (app_is_covered(app) || (round_is_away(round) && round->queued == 0))
        set_away(arena, true);
    if (round->state == ROUND_ENDED)
        await_next_round(arena);
    if (is_stopped(arena)) {
        view_close(&arena->context);
        return NEVER;
    }
    return round->state == ROUND_JOINING ? app->now : app->now + ROUND_UPDATE_GAP;
}

static void arena_interrupt(Screen *screen, Interrupt why)
{
    ArenaScreen *arena = (ArenaScreen *)screen;
    if (why == INTERRUPT_RESIZE)
        release_keys(arena);
    else if ((why == INTERRUPT_AWAY || why == INTERRUPT_SUSPEND) && arena->round.rules)
        set_away(arena, true);
}

/* The key that quits lies beside those that steer, so at first it only opens the menu. */
static bool arena_may_quit(Screen *screen)
{
    ArenaScreen *arena = (ArenaScreen *)screen;
    bool may = arena->away || is_stopped(arena);
    show_menu(arena);
    return may;
}

static void arena_keys(const Screen *screen, Keys *keys)
{
    static const KeyRow stopped[] = {
        {ACTION_CONFIRM, "join again"}, {ACTION_BACK, "back"}, {ACTION_QUIT, "quit"}};
    static const KeyRow menu[] = {
        {ACTION_DIRECTIONS, "take over"},
        {ACTION_PAUSE},
        {ACTION_CONFIRM},
        {ACTION_PRIMARY},
        {ACTION_HELP, "help"},
        {ACTION_BACK, "leave"},
        {ACTION_QUIT, "quit"},
    };
    const ArenaScreen *arena = (const ArenaScreen *)screen;
    if (is_stopped(arena)) {
        keys_add_rows(keys, stopped, COUNT(stopped));
    } else if (arena->away && !screen->app->helping) {
        keys_add_rows(keys, menu, COUNT(menu));
    } else {
        if (is_playing(arena)) {
            view_keys(&arena->context, keys);
            keys_add(keys, ACTION_PAUSE, "menu", "let a bot steer");
        }
        keys_add(keys, ACTION_HELP, "help", NULL);
        keys_add(keys, ACTION_BACK, "leave", "leave the round");
        keys_add(keys, ACTION_QUIT, NULL, "the menu; again to quit");
    }
}

static void arena_input(Screen *screen, const Input *input)
{
    ArenaScreen *arena = (ArenaScreen *)screen;
    Action action = input->action;
    bool pressed = input->phase == PHASE_PRESS;
    bool steers = action_is_direction(action) && input->phase != PHASE_RELEASE;
    if (action == ACTION_BACK) {
        if (pressed)
            app_pop(screen->app);
    } else if (is_stopped(arena)) {
        if (pressed && action == ACTION_CONFIRM) {
            leave_round(arena);
            arena->away = arena->in_menu = false;
        }
    } else if (arena->away && !steers) {
        set_away(arena, !pressed);
    } else if (action == ACTION_PAUSE) {
        if (pressed)
            show_menu(arena);
    } else {
        set_away(arena, false);
        if (is_playing(arena))
            view_input(&arena->context, *input);
    }
}

static void add_stopped(ArenaScreen *arena, Frame *frame)
{
    App *app = arena->screen.app;
    if (arena->round.state == ROUND_FAILED) {
        snprintf(arena->message, MESSAGE_SIZE, "You cannot play just now: %s.",
                 arena->round.failure.cause);
        dialog_add_message(app, frame, "No round", arena->message);
    } else {
        dialog_add_message(app, frame, "Playing elsewhere",
                           "You have joined from another window, which now has your seat.");
    }
}

/* It keeps to the bottom and dims nothing, so that the player sees what they take over. */
static void add_menu(App *app, const Frame *frame)
{
    static const Keys buttons = {
        {{ACTION_PAUSE, "take over"}, {ACTION_BACK, "leave"}, {ACTION_QUIT, "quit"}}, 3};
    Scene *scene = &app->overlay;
    int width = imin(MENU_WIDTH, frame->area.width), rows = is_upright(frame->area) ? 2 : 1;
    Rect box = rect_centred(frame->area, width, 2 * rows + 3);
    box.y = frame->area.y + frame->area.height - box.height;
    Node *panel = scene_panel(scene, scene->nodes, box, COLOUR_BAR);
    panel->style.fg = COLOUR_GOLD;
    scene_paragraph(scene, panel, (Rect){2, 1, width - 4, rows},
                    (Style){.fg = COLOUR_GOLD, .bold = true, .align = ALIGN_CENTRE},
                    "A bot is steering, and earns you nothing");
    scene_paragraph(scene, panel, (Rect){2, 1 + rows, width - 4, rows},
                    (Style){.fg = COLOUR_TEXT, .align = ALIGN_CENTRE},
                    "The round goes on. Steer or click to take over.");
    bars_add_buttons(app, panel, (Rect){1, 1 + 2 * rows, width - 2, 1}, &buttons);
}

/* Above the last row, where the game marks those who are off screen. */
static void draw_bottom_line(const Frame *frame, Colour colour, const char *text)
{
    Rect area = frame->area;
    label_draw(frame->canvas, area.x + area.width / 2, area.y + area.height - 2,
               style_aligned(STYLE_CHIP(colour), ALIGN_CENTRE), text);
}

static void draw_countdown(const ArenaScreen *arena, Frame *frame)
{
    Millis now = arena->screen.app->now, left = time_max(arena->next_round_at - now - 1, 0);
    char text[MESSAGE_SIZE];
    snprintf(text, sizeof text, " Next round in %d%s ", (int)(left / 1000) + 1,
             arena->away ? ", with a bot steering" : "");
    draw_bottom_line(frame, arena->away ? COLOUR_GOLD : arena->screen.accent, text);
    frame_wake(frame, now + left % 1000 + 1);
}

static void draw_round(ArenaScreen *arena, Frame *frame)
{
    App *app = arena->screen.app;
    const Game *game = arena->context.game;
    Millis delay = game->draw(arena->context.view, frame->canvas, frame->area);
    game->stats(arena->context.view, &frame->stats);
    frame_wake(frame, app->now + delay);
    frame->steady = is_playing(arena);
    frame->hover = arena->context.wants_hover && is_playing(arena) && !arena->away;
    if (arena->next_round_at != NEVER)
        draw_countdown(arena, frame);
    else if (arena->in_menu && !app->helping)
        add_menu(app, frame);
    else if (arena->away) /* a window beside the focused one stays worth watching */
        draw_bottom_line(frame, COLOUR_GOLD, " A bot is steering until you do ");
}

static void arena_draw(Screen *screen, Frame *frame)
{
    ArenaScreen *arena = (ArenaScreen *)screen;
    if (arena->context.view) {
        draw_round(arena, frame);
        return;
    }
    canvas_fill(frame->canvas, frame->area, COLOUR_BACKGROUND);
    if (is_stopped(arena)) {
        add_stopped(arena, frame);
    } else if (screen->app->top == screen) {
        label_fit(frame->canvas, rect_centred(frame->area, frame->area.width, 1),
                  style_aligned(STYLE_LABEL, ALIGN_CENTRE), "Joining…");
        frame_wake(frame, screen->app->now);
    }
}

static const Run *arena_presence(const Screen *screen, Presence *own)
{
    const ArenaScreen *arena = (const ArenaScreen *)screen;
    text_copy(own->game, sizeof own->game, arena->context.game->rules->name);
    own->round = is_playing(arena) ? arena->round.number : 0;
    return NULL;
}

static void arena_close(Screen *screen)
{
    leave_round((ArenaScreen *)screen);
}

void arena_screen_open(App *app, int preferred_round)
{
    static const ScreenType type = {.keys = arena_keys,
                                    .input = arena_input,
                                    .draw = arena_draw,
                                    .update = arena_update,
                                    .interrupt = arena_interrupt,
                                    .close = arena_close,
                                    .may_quit = arena_may_quit,
                                    .presence = arena_presence};
    const Game *game = games_arena(app->games);
    ArenaScreen *arena = app_push(app, screen_of_game(&type, game), sizeof *arena);
    arena->context = (ViewContext){game, &app->config, .send = send_move, .send_arg = arena};
    arena->preferred = preferred_round;
    arena->next_round_at = NEVER;
}
