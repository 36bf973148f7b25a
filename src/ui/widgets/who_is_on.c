#include "ui/widgets/who_is_on.h"

#include "ui/others.h"

enum { TAG_FIRST_ACTION = GAMES_MAX }; /* past the tags of the games' cards */
enum { PLAYER_GAP = 3, PLAYERS_MAX = 8, COUNT_WIDTH = 9 };

/* Appends to a group that grows to the right. */
static Node *append(Scene *scene, Node *line, int gap, Style style, const char *text)
{
    int x = line->box.width ? line->box.width + gap : 0;
    line->box.width = x + text_width(text);
    return scene_label(scene, line, (Rect){x, 0, text_width(text), 1}, style, "%s", text);
}

static void append_race(const App *app, Scene *scene, Node *line, const Presence *racer, int room)
{
    char key[KEY_NAME_SIZE] = "", text[NODE_TEXT_SIZE];
    const char *gap = app_is_upright(app) ? "" : "  ";
    Activity activity = others_activity(app, racer);
    if (!app_is_upright(app))
        keymap_label(&app->config.keymap, ACTION_RACE, key);
    snprintf(text, sizeof text, " %.8s%sjoin %.17s's %s ", key, gap, others_name(app, racer),
             activity.brief);
    if (text_width(text) > room)
        snprintf(text, sizeof text, " %.8s%sjoin a %s ", key, gap, activity.brief);
    append(scene, line, 0, STYLE_CHIP(COLOUR_GOLD), text)->tag = TAG_FIRST_ACTION + ACTION_RACE;
}

/* False if they do not fit. */
static bool append_player(Scene *scene, Node *line, int room, const char *name,
                          const Activity *activity)
{
    char doing[NODE_TEXT_SIZE] = "is on";
    if (activity->brief[0])
        snprintf(doing, sizeof doing, "%s %s", activity->kind == ACTIVITY_WATCHING ? "is" : "in",
                 activity->brief);
    if (line->box.width + PLAYER_GAP + text_width(name) + 1 + text_width(doing) > room)
        return false;
    append(scene, line, PLAYER_GAP, STYLE_VALUE, name);
    append(scene, line, 1, (Style){activity->colour}, doing);
    return true;
}

/* Those in a game come first. Returns how many fit. */
static int append_players(const App *app, Scene *scene, Node *line, int room,
                          const Presence *except)
{
    int shown = 0;
    for (int playing = 1; playing >= 0; playing--) {
        for (const Presence *player = NULL; (player = others_next(app, player));) {
            if (player == except || (player->game[0] != '\0') != playing)
                continue;
            Activity activity = others_activity(app, player);
            if (shown == PLAYERS_MAX ||
                !append_player(scene, line, room, others_name(app, player), &activity))
                return shown;
            shown++;
        }
    }
    return shown;
}

bool who_is_on_add_line(const App *app, Scene *scene, Rect box)
{
    int left = others_count_listed(app);
    if (left == 0)
        return false;
    Node *line = scene_group(scene, scene->nodes, (Rect){0, box.y, 0, 1});
    line->tag = TAG_FIRST_ACTION + ACTION_LOBBY;
    const Presence *racer = others_open_race(app);
    if (racer) {
        append_race(app, scene, line, racer, box.width - (left > 1) * (COUNT_WIDTH + PLAYER_GAP));
        left--;
    }
    left -= append_players(app, scene, line, box.width - COUNT_WIDTH - PLAYER_GAP, racer);
    if (left) {
        char rest[NODE_TEXT_SIZE];
        snprintf(rest, sizeof rest, "+%d more", left);
        append(scene, line, PLAYER_GAP, STYLE_LABEL, rest);
    }
    line->box.x = box.x + (box.width - line->box.width) / 2;
    return true;
}

typedef struct {
    Action action;
    const char *name;
    Colour accent;
    int count;
    const char *counted, *otherwise; /* what follows a count; and what stands in for 0 */
} Button;

static void add_button(const App *app, Scene *scene, Rect box, const Button *button)
{
    char key[KEY_NAME_SIZE], caption[NODE_TEXT_SIZE];
    keymap_label(&app->config.keymap, button->action, key);
    snprintf(caption, sizeof caption, "%d %s", button->count, button->counted);
    Node *panel = scene_panel(scene, scene->nodes, box, COLOUR_PANEL);
    panel->tag = TAG_FIRST_ACTION + (int)button->action;
    Node *line = scene_group(scene, panel, (Rect){0, box.height / 2, 0, 1});
    if (!app_is_upright(app))
        append(scene, line, 0, STYLE_VALUE, key);
    text_to_upper(
        append(scene, line, 1, (Style){button->accent, .bold = true}, button->name)->text);
    const char *remark = button->count ? caption : button->otherwise;
    bool fits = line->box.width + 2 + text_width(remark) <= box.width;
    if (!app_is_upright(app) || (button->count && fits))
        append(scene, line, 2, button->count ? STYLE_VALUE : STYLE_LABEL, remark);
    line->box.x = imax(box.width - line->box.width, 0) / 2;
}

void who_is_on_add_buttons(const App *app, Scene *scene, Rect box, int gap)
{
    const Game *arena = games_arena(app->games);
    Rect half = {box.x, box.y, (box.width - gap) / 2, box.height};
    add_button(app, scene, half,
               &(Button){ACTION_ARENA, arena->rules->name, arena->accent,
                         others_count_in_arena(app), "playing", "play together"});
    half.x += half.width + gap;
    add_button(app, scene, half,
               &(Button){ACTION_LOBBY, "lobby", LOBBY_COLOUR, others_count_people(app), "online",
                         "watch and race"});
}

Action who_is_on_pick(Scene *scene, int x, int y)
{
    int tag = scene_pick(scene, x, y);
    return tag >= TAG_FIRST_ACTION ? (Action)(tag - TAG_FIRST_ACTION) : ACTION_NONE;
}
