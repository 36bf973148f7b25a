/* The lobby: everyone who is on, to watch or join. */
#include "ui/others.h"
#include "ui/screens/arena_screen.h"
#include "ui/screens/race_screen.h"
#include "ui/screens/screens.h"
#include "ui/widgets/scroll_list.h"

enum { LIST_TOP = 1, NAME_WIDTH = 18, VERB_WIDTH = 7, ADVICE_WIDTH = 50 };
enum { RECHECK_GAP = 1500 }; /* milliseconds */

typedef struct {
    Screen screen;
    ScrollList list;
    int chosen_id; /* of a window */
    Scene scene;
} Lobby;

static void remember_choice(Lobby *lobby)
{
    const Presence *chosen = others_listed(lobby->screen.app, lobby->list.chosen);
    lobby->chosen_id = chosen ? chosen->id : 0;
}

static void lobby_others_changed(Screen *screen)
{
    Lobby *lobby = (Lobby *)screen;
    int count = 0, chosen = lobby->list.chosen;
    for (const Presence *player = NULL; (player = others_next(screen->app, player)); count++)
        if (player->id == lobby->chosen_id)
            chosen = count;
    scroll_list_change(&lobby->list, count, chosen);
    remember_choice(lobby);
}

static void lobby_interrupt(Screen *screen, Interrupt why)
{
    if (why == INTERRUPT_RETURN)
        lobby_others_changed(screen);
}

/* A window that is killed wakes nobody. */
static Millis lobby_update(Screen *screen)
{
    Live *live = &screen->app->live;
    if (((Lobby *)screen)->list.count == 0)
        return NEVER;
    if (screen->app->now >= live->refreshed_at + RECHECK_GAP)
        live_wake(live, screen->app->now);
    return live->refreshed_at + RECHECK_GAP;
}

static const char *verb_for(ActivityKind kind)
{
    return kind == ACTIVITY_OPEN_RACE ? "join" : kind == ACTIVITY_LOCKED ? "locked" : "watch";
}

static void lobby_keys(const Screen *screen, Keys *keys)
{
    const Presence *chosen = others_listed(screen->app, ((const Lobby *)screen)->list.chosen);
    ActivityKind kind = chosen ? others_activity(screen->app, chosen).kind : ACTIVITY_MENUS;
    if (chosen)
        keys_add(keys, ACTION_CONFIRM, kind == ACTIVITY_LOCKED ? NULL : verb_for(kind),
                 "watch, or join a race");
    keys_add(keys, ACTION_ARENA, kind == ACTIVITY_ARENA ? "join them" : "arena", "join the arena");
    keys_add(keys, ACTION_RACE, app_is_upright(screen->app) ? "race" : "offer a race",
             "offer a race");
    keys_add(keys, ACTION_DIRECTIONS, NULL, "choose a player");
    scroll_list_keys(keys);
}

static void open_player(App *app, Presence player)
{
    ActivityKind kind = others_activity(app, &player).kind;
    if (kind == ACTIVITY_OPEN_RACE)
        race_screen_join(app, &player);
    else if (others_is_rival(app, &player))
        app_notice(app, "Locked: you are in that race, in another window.");
    else if (kind == ACTIVITY_LOCKED)
        app_notice(app, "Locked: finish today's %s first.", player.game);
    else
        watch_live_open(app, &player);
}

static void lobby_input(Screen *screen, const Input *input)
{
    Lobby *lobby = (Lobby *)screen;
    App *app = screen->app;
    bool confirmed = scroll_list_input(&lobby->list, &lobby->scene, input) != NO_TAG;
    const Presence *chosen = others_listed(app, lobby->list.chosen);
    Action action = input_pressed(input);
    remember_choice(lobby);
    if (confirmed && chosen)
        open_player(app, *chosen);
    else if (action == ACTION_ARENA)
        arena_screen_open(app, chosen && chosen->same_build ? chosen->round : 0);
    else if (action == ACTION_RACE)
        race_choice_open(app);
    else if (action == ACTION_BACK)
        app_pop(app);
}

static void add_player(Lobby *lobby, const ListRows *rows, int index, const Presence *player)
{
    Scene *scene = &lobby->scene;
    Activity activity = others_activity(lobby->screen.app, player);
    Node *line = scroll_list_add_row(&lobby->list, scene, rows, index, LOBBY_COLOUR);
    int y = line->box.height - 1, x = y ? 2 : NAME_WIDTH + 3;
    int end = line->box.width - VERB_WIDTH - 1, detail_end = y ? line->box.width : end;
    int brief = activity.brief[0] ? text_width(activity.brief) + 1 : 0;
    scene_label(scene, line, (Rect){2, 0, NAME_WIDTH, 1}, STYLE_VALUE, "%s",
                others_name(lobby->screen.app, player));
    scene_label(scene, line, (Rect){x, y, brief, 1}, (Style){activity.colour, .bold = true}, "%s",
                activity.brief);
    scene_label(scene, line, (Rect){x + brief, y, detail_end - x - brief, 1}, STYLE_LABEL, "%s",
                activity.detail);
    bool joins = activity.kind == ACTIVITY_OPEN_RACE;
    if (joins || activity.kind == ACTIVITY_LOCKED || index == lobby->list.chosen)
        scene_label(scene, line, (Rect){end + 1, 0, VERB_WIDTH - 1, 1},
                    style_aligned(joins ? STYLE_CHIP(COLOUR_GOLD) : STYLE_LABEL, ALIGN_CENTRE),
                    "%s", verb_for(activity.kind));
}

static void draw_advice(const App *app, Frame *frame)
{
    const char *advice =
        app->account.guest
            ? "Send a friend the command that you connected with, or connect again from a second "
              "terminal.\n\nMeanwhile, there are bots to play in the arena."
            : "Start evenodd in a second terminal, and the two meet here.\n\nTo play over SSH, "
              "host an arcade:\nman evenodd-arcade";
    bool failed = app->live.presence.fd < 0;
    if (failed)
        advice = app->live.presence.failure.cause;
    Rect box = rect_centred(frame->area, imin(ADVICE_WIDTH, frame->area.width - 2), 0);
    box = rect_centred(frame->area, box.width, label_wrap(NULL, box, STYLE_LABEL, advice) + 2);
    label_wrap(frame->canvas, box, (Style){LOBBY_COLOUR, .bold = true, .align = ALIGN_CENTRE},
               failed ? "The folder in which windows meet cannot be used" : "Nobody else is on");
    box.y += 2;
    label_wrap(frame->canvas, box, (Style){COLOUR_TEXT, .align = ALIGN_CENTRE}, advice);
}

static void lobby_draw(Screen *screen, Frame *frame)
{
    Lobby *lobby = (Lobby *)screen;
    const App *app = screen->app;
    Rect area = scroll_list_area(frame);
    scene_begin(&lobby->scene, area);
    scroll_list_place(&lobby->list, frame, area, LIST_TOP);
    ListRows rows = scroll_list_add(&lobby->list, &lobby->scene, "");
    for (int i = rows.first; i < rows.end && others_listed(app, i); i++)
        add_player(lobby, &rows, i, others_listed(app, i));
    canvas_fill(frame->canvas, frame->area, COLOUR_BACKGROUND);
    scene_draw(&lobby->scene, frame->canvas);
    if (lobby->list.count == 0)
        draw_advice(app, frame);
    else
        stats_add(&frame->stats, ALIGN_RIGHT, "", "%d online", others_count_people(app));
    if (app->settings.choices.values[SETTING_PRESENCE])
        stats_add(&frame->stats, ALIGN_LEFT, "you are", "hidden");
}

void lobby_open(App *app)
{
    static const ScreenType type = {.keys = lobby_keys,
                                    .input = lobby_input,
                                    .draw = lobby_draw,
                                    .update = lobby_update,
                                    .interrupt = lobby_interrupt,
                                    .others_changed = lobby_others_changed};
    Lobby *lobby = app_push(
        app,
        (Screen){&type, "lobby", LOBBY_COLOUR,
                 .about =
                     "Everyone who is on, and what they are playing. A daily is locked until you "
                     "have finished your own. The presence setting hides you from this list."},
        sizeof *lobby);
    lobby->list.app = app;
    live_refresh(&app->live, app->now);
    lobby_others_changed(&lobby->screen);
}
