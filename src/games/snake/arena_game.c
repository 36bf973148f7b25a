/* The arena as a game: its view follows one snake, notes who dies, and ends on the podium. */
#include <string.h>

#include "games/registry.h"
#include "games/snake/view/arena_hud.h"
#include "games/snake/view/draw_world.h"
#include "games/snake/view/hud.h"
#include "games/snake/view/podium.h"
#include "games/snake/view/standings.h"
#include "games/snake/view/steering.h"
#include "games/snake/view/view.h"
#include "gfx/tween.h"

enum { FEED_TIME = 4000, PODIUM_RISE_TIME = 600, PODIUM_TIME = 4000 }; /* ms */

/* The next snake on the field in this direction. There is always one: a person or a bot. */
static int next_snake(const World *world, int from, int step)
{
    for (int i = 1; i < ARENA_SNAKES; i++) {
        int index = wrap(from + i * step, ARENA_SNAKES);
        if (!world->snakes[index].absent)
            return index;
    }
    return from;
}

/* While the seat that was asked for is empty, it shows another snake. */
static void choose_followed(SnakeView *field)
{
    int wanted = field->context->followed, before = field->followed;
    if (!field->world->snakes[wanted].absent)
        field->followed = wanted;
    else if (snake_followed(field)->absent)
        field->followed = next_snake(field->world, before, 1);
    if (field->followed != before) {
        field->death_message[0] = '\0';
        field->kill_message_until = 0;
    }
}

static FeedName feed_name(const Skin *skin)
{
    FeedName name = {.colour = skin->stripes[0]};
    text_clean(name.text, sizeof name.text, span_of(skin->name));
    return name;
}

/* What bots do among themselves is not news. */
static void add_to_feed(ArenaView *view, int index)
{
    const SnakeView *field = &view->field;
    int killer = field->world->snakes[index].killer;
    if (index >= SEATS_MAX && killer >= SEATS_MAX)
        return;
    FeedLine line = {feed_name(&field->skins[index]),
                     .verb = killer == index ? "circled too long" : "hit the wall",
                     .until = field->context->now + FEED_TIME};
    if (killer != index && killer != NOBODY)
        line = (FeedLine){feed_name(&field->skins[killer]), line.first, "cut off", line.until};
    memmove(view->feed + 1, view->feed, (FEED_LINES - 1) * sizeof line);
    view->feed[0] = line;
}

static void open_view(void *arg, ViewContext *context)
{
    ArenaView *view = arg;
    snake_view_open(&view->field, context);
    choose_followed(&view->field);
    standings_update(view);
    view->field.death_message[0] = '\0'; /* it was made before the snakes had their names */
    if (run_status(context->run).over)
        view->field.over_at = context->now - PODIUM_RISE_TIME;
}

static Millis draw_podium(ArenaView *view, Canvas *canvas, Rect area)
{
    const ViewContext *context = view->field.context;
    view->field.over_at = time_min(view->field.over_at, context->now);
    Millis age = view_is_calm(context->config) ? NEVER : context->now - view->field.over_at;
    podium_draw(view, canvas, area, ease(EASE_OUT, (double)age / PODIUM_RISE_TIME));
    return age < PODIUM_RISE_TIME ? 0 : NEVER;
}

static Millis draw(void *arg, Canvas *canvas, Rect area)
{
    ArenaView *view = arg;
    SnakeView *field = &view->field;
    choose_followed(field);
    arena_update_ranking(view, area);
    if (run_status(field->context->run).over)
        return draw_podium(view, canvas, area);
    for (int i = 0; i < ARENA_SNAKES; i++)
        if (field->world->snakes[i].deaths != field->seen[i].deaths)
            add_to_feed(view, i);
    snake_view_update(field, area);
    snake_draw_ground(field, canvas);
    arena_draw_panels(view, canvas);
    snake_draw_snakes(field, canvas);
    arena_draw_messages(view, canvas);
    return 0;
}

static void take_input(void *arg, const Input *input)
{
    SnakeView *field = &((ArenaView *)arg)->field;
    if (!field->context->watched) {
        steering_input(field, input);
    } else if (input->action == ACTION_NEXT || input->action == ACTION_PREVIOUS) {
        field->context->followed =
            next_snake(field->world, field->followed, input->action == ACTION_NEXT ? 1 : -1);
        choose_followed(field);
    }
}

static void stats(const void *arg, Stats *out)
{
    const ArenaView *view = arg;
    const SnakeView *field = &view->field;
    const Standings *standings = &view->standings;
    const Skin *skin = &field->skins[field->followed];
    char time[DURATION_SIZE];
    duration_format(time, snake_seconds_left(field->world) * 1000L);
    stats_add(out, ALIGN_LEFT, "time", "%s", time);
    if (field->context->watched)
        stats_add(out, ALIGN_LEFT, "following", "%s",
                  field->followed < SEATS_MAX && skin->label ? skin->label : skin->name);
    if (standings->followed >= 0) {
        const Standing *row = &standings->rows[standings->followed];
        stats_add(out, ALIGN_LEFT, "score", "%d", row->score);
        stats_add(out, ALIGN_RIGHT, "rank", "%d/%d", row->rank, standings->count);
    }
    stats_add(out, ALIGN_LEFT, "length", "%d", snake_live_length(snake_followed(field)));
    if (standings->followed >= 0)
        stats_add(out, ALIGN_LEFT, "kills", "%d", standings->rows[standings->followed].kills);
}

static const char *result(const void *view, Stats *out)
{
    (void)view, (void)out;
    return "The round is over";
}

const Game arena_game = {
    .rules = &arena_rules,
    .accent = SNAKE_ACCENT,
    .tagline = "snake together",
    .summary = "snake, live, with whoever is on",
    .about = "Three minutes of snake with whoever is on. Eat to grow, and cut in front of others "
             "to turn them into food. The wall, other snakes and circling on the spot kill you, "
             "and you are back in two seconds. Your score is the greatest length you reach. "
             "While you are away a bot steers, and earns you nothing.",
    .usual_setup = "",
    .real_time = true,
    .ending_time = PODIUM_TIME,
    .view_size = sizeof(ArenaView),
    .open = open_view,
    .close = snake_view_close,
    .keys = steering_keys,
    .input = take_input,
    .interrupt = steering_release_all,
    .draw = draw,
    .stats = stats,
    .result = result,
};
