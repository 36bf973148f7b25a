/* snake: steer at any angle, eat, and make the others run into you. */
#include "games/registry.h"
#include "games/snake/view/hud.h"
#include "games/snake/view/steering.h"
#include "games/snake/view/view.h"

enum { CLOCK_SHOWN_FROM = 60, RACE_TIME = 180 }; /* seconds */
enum { BENDS = 3, POSE_DISCS = 96 };

/* An arc of a body, going from the head toward the tail. */
typedef struct {
    double length, degrees;
} Bend;

/* Lengths are parts of the side of a square, and places count from its middle. */
typedef struct {
    int skin;
    double radius;
    Vec head;
    double degrees; /* the way that it faces */
    Bend bends[BENDS];
} Pose;

/* Is it short enough that the clock matters from the start? */
static bool is_against_clock(const SnakeMode *mode)
{
    return mode->ticks <= RACE_TIME * TICK_RATE;
}

static Vec place(Rect area, Vec at)
{
    return vec_add(rect_centre(area), vec_scale(at, rect_square(area)));
}

/* `animation` sends a wave down the body, and the tongue out and back. */
static void draw_pose(Canvas *canvas, Rect area, const Pose *pose, double animation)
{
    double side = rect_square(area), step = pose->radius * 0.6, amplitude = sin(animation * M_PI);
    double heading = pose->degrees * M_PI / 180, back = heading + M_PI;
    Vec facing = {cos(heading), sin(heading)};
    Vec spine[POSE_DISCS], at = pose->head;
    int count = 0;
    for (const Bend *bend = pose->bends; bend < pose->bends + BENDS; bend++) {
        int steps = iround(bend->length / step);
        for (int i = 0; i < steps && count < POSE_DISCS; i++) {
            double sway = amplitude * pose->radius * 0.6 * sin(count * 0.45 - animation * 4 * M_PI);
            spine[count++] = place(area, vec_add(at, vec_turn((Vec){0, sway}, back)));
            back += bend->degrees * M_PI / 180 / steps;
            at = vec_add(at, vec_turn((Vec){step, 0}, back));
        }
    }
    draw_snake_sprite(canvas,
                      &(SnakeSprite){.spine = spine,
                                     .count = count,
                                     .radius = pose->radius * side,
                                     .facing = facing,
                                     .gaze = facing,
                                     .skin = *snake_skin(pose->skin),
                                     .pen = {.texture = pose->skin ? TEXTURE_SOLID : TEXTURE_BRIGHT,
                                             .object = (uint8_t)(1 + pose->skin)},
                                     .tongue = amplitude > 0.1 ? amplitude : 0});
}

static void icon(Canvas *canvas, Rect area, double animation)
{
    static const Pose letter = {0, 0.1, {0.24, -0.38}, 0, {{0.3, -8}, {0.54, -168}, {0.96, 240}}};
    Rect outer = canvas_clip(canvas, area);
    draw_pose(canvas, area, &letter, animation);
    canvas->clip = outer;
}

static void draw_battle(Canvas *canvas, Rect area)
{
    static const Pose poses[] = {
        {2, 0.06, {0.32, 0.34}, 25, {{0.3, -50}, {0.3, 70}, {0.25, -40}}},
        {1, 0.065, {-0.02, -0.04}, -10, {{0.2, 40}, {0.25, -70}}},
        {0, 0.08, {0.3, -0.02}, 100, {{0.55, -125}, {0.45, 60}}},
    };
    for (int i = 0; i < COUNT(poses); i++)
        draw_pose(canvas, area, &poses[i], 0);
}

static void draw_hands(Canvas *canvas, Rect area, Vec first, Vec second)
{
    Vec hands[] = {place(area, first), place(area, (Vec){0, 0}), place(area, second)};
    mask_stroke(&canvas->shape, hands, COUNT(hands), fmax(rect_square(area) * 0.05, 2));
    canvas_paint(canvas, (Pen){.colour = COLOUR_GOLD});
}

/* A snake for the rim of a clock. */
static void draw_timed(Canvas *canvas, Rect area)
{
    static const Pose rim = {0, 0.075, {-0.02, -0.37}, 0, {{2.02, -312}}};
    draw_hands(canvas, area, (Vec){0, -0.17}, (Vec){0.17, 0});
    draw_pose(canvas, area, &rim, 0);
}

/* A clock with food for its hours, which a snake is eating. */
static void draw_sprint(Canvas *canvas, Rect area)
{
    enum { HOURS = 12, UNEATEN = 7 };
    static const Pose eater = {0, 0.07, {-0.16, -0.34}, -25, {{0.8, -125}}};
    for (int i = 1; i <= UNEATEN; i++)
        draw_snake_food(canvas,
                        place(area, vec_turn((Vec){0, -0.38}, (i - 0.5) * 2 * M_PI / HOURS)),
                        rect_square(area) * 0.025, snake_food_colour(i), false);
    draw_hands(canvas, area, (Vec){0, -0.17}, (Vec){0.2, -0.12});
    draw_pose(canvas, area, &eater, 0);
}

static void draw_classic(Canvas *canvas, Rect area)
{
    static const Pose alone = {0, 0.08, {0.14, -0.16}, -30, {{0.3, -70}, {0.5, 150}, {0.2, -60}}};
    static const Vec food[] = {{0.42, -0.34}, {-0.3, -0.36},  {0.36, 0.14},
                               {0.14, 0.38},  {-0.04, -0.42}, {-0.4, -0.1}};
    for (int i = 0; i < COUNT(food); i++)
        draw_snake_food(canvas, place(area, food[i]), rect_square(area) * 0.025,
                        snake_food_colour(i), false);
    draw_pose(canvas, area, &alone, 0);
}

static void thumbnail(const void *state, Canvas *canvas, const TermCaps *caps, bool selected,
                      bool finished)
{
    (void)caps;
    (void)selected, (void)finished;
    const SnakeMode *mode = &((const World *)state)->mode;
    if (mode->snakes == 1 && is_against_clock(mode))
        draw_sprint(canvas, canvas_rect(canvas));
    else if (mode->snakes == 1)
        draw_classic(canvas, canvas_rect(canvas));
    else if (mode->respawns)
        draw_timed(canvas, canvas_rect(canvas));
    else
        draw_battle(canvas, canvas_rect(canvas));
}

static int card_count(void)
{
    return MODE_COUNT;
}

static void card(int index, Card *out)
{
    *out = (Card){.setup = snake_modes[index].setup, .description = snake_modes[index].description};
    snprintf(out->title, sizeof out->title, "%s", snake_modes[index].title);
}

static void add_time(Stats *out, const char *label, int seconds)
{
    char time[DURATION_SIZE];
    duration_format(time, seconds * 1000L);
    stats_add(out, ALIGN_LEFT, label, "%s", time);
}

static void stats(const void *arg, Stats *out)
{
    const SnakeView *view = arg;
    const World *world = view->world;
    const Snake *player = &world->snakes[PLAYER];
    stats_add(out, ALIGN_LEFT, "score", "%d", player->longest);
    if (!view->context->has_race_clock &&
        (is_against_clock(&world->mode) || snake_seconds_left(world) <= CLOCK_SHOWN_FROM))
        add_time(out, "time", snake_seconds_left(world));
    if (view->context->record.recent_count)
        stats_add(out, ALIGN_RIGHT, "best", "%d", view->context->record.best);
    if (world->mode.snakes > 1) {
        stats_add(out, ALIGN_LEFT, "length", "%d", player->length);
        stats_add(out, ALIGN_LEFT, "kills", "%d", player->kills);
        stats_add(out, ALIGN_RIGHT, "rank", "%d/%d", world_rank(world, PLAYER), world->mode.snakes);
    }
}

static const char *result(const void *arg, Stats *out)
{
    const SnakeView *view = arg;
    const World *world = view->world;
    const Snake *player = &world->snakes[PLAYER];
    if (world->mode.snakes > 1)
        stats_add(out, ALIGN_LEFT, "kills", "%d", player->kills);
    if (world->mode.respawns)
        stats_add(out, ALIGN_LEFT, "deaths", "%d", player->deaths);
    else if (!player->alive)
        add_time(out, "lasted", world->tick / TICK_RATE);
    if (view->context->record.recent_count)
        stats_add(out, ALIGN_LEFT, "best", "%d", view->context->record.best);
    return snake_seconds_left(world) ? view->death_message : "Time is up";
}

static RaceStatus race_status(const void *state)
{
    const World *world = state;
    return (RaceStatus){imin(world->mode.ticks / TICK_RATE, RACE_TIME) * 1000L,
                        .progress = world->snakes[PLAYER].longest};
}

static const GameOption options[] = {{"mode", "MODE", "classic, battle, timed or sprint"}, {0}};

const Game snake_game = {
    .rules = &snake_rules,
    .accent = SNAKE_ACCENT,
    .tagline = "steer freely",
    .summary = "steer at any angle",
    .options = options,
    .settings = steering_settings,
    .about = "Eat to grow. Your head must not touch the wall or another snake, but may cross your "
             "own body. Cut in front of a rival and it turns into food. Two keys at once steer "
             "diagonally. Boost costs length, and your score is the greatest length you reach.",
    .usual_setup = "mode: battle\n",
    .daily_setup = "mode: timed\n",
    .daily = {.square = "🟩", .par = 250},
    .real_time = true,
    .ending_time = SNAKE_ENDING_TIME,
    .arena = &arena_game,
    .icon = icon,
    .card_count = card_count,
    .card = card,
    .thumbnail = thumbnail,
    .view_size = sizeof(SnakeView),
    .open = snake_view_open,
    .close = snake_view_close,
    .keys = steering_keys,
    .input = steering_input,
    .interrupt = steering_release_all,
    .draw = snake_view_draw,
    .stats = stats,
    .result = result,
    .race_status = race_status,
};
