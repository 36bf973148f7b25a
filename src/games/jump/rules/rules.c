#include "games/jump/rules/rules.h"

#include "base/num.h"
#include "games/jump/rules/bot.h"

enum { CLOCK_MAX = 60000, CENTRE_POINTS_MAX = 32 };

const JumpModeInfo jump_modes[JUMP_MODES] = {
    [JUMP_CLASSIC] = {"classic", "Classic", "Leap on until you fall", ""},
    [JUMP_WILD] = {"wild", "Wild", "Blocks drift, shrink, crumble, spring", "mode: wild\n"},
    [JUMP_SPRINT] = {"sprint", "Sprint", "The most points in 60 seconds", "mode: sprint\n"},
};

static bool read_setup(void *state, Field *field, Error *error)
{
    Jump *game = state;
    if (!field_is(field, "mode"))
        return field_unknown(field, error);
    const char *names[JUMP_MODES];
    for (int i = 0; i < JUMP_MODES; i++)
        names[i] = jump_modes[i].name;
    int mode = JUMP_CLASSIC;
    bool ok = field_once(field, &game->has_mode, error) &&
              field_choice(field, names, JUMP_MODES, &mode, error) && field_end(field, error);
    game->mode = (JumpMode)mode;
    return ok;
}

static bool start(void *state, uint64_t seed, int version, Error *error)
{
    (void)version;
    (void)error;
    Jump *game = state;
    course_start(&game->course, seed, game->mode == JUMP_WILD);
    game->time_left = game->mode == JUMP_SPRINT ? SPRINT_TIME : 0;
    return true;
}

static void write_setup(const void *state, FILE *out)
{
    fputs(jump_modes[((const Jump *)state)->mode].setup, out);
}

static void enter(Jump *game, BottlePhase phase)
{
    game->phase = phase;
    game->clock = 0;
}

/* A drifting block goes back to its place, and takes the bottle with it. */
static void reach_next(Jump *game, bool centred)
{
    GroundPoint drifted = game->leap.target.centre;
    game->bottle.x += course_next(&game->course)->centre.x - drifted.x;
    game->bottle.z += course_next(&game->course)->centre.z - drifted.z;
    game->age = 0;
    game->streak = centred ? game->streak + 1 : 0;
    game->longest_streak = imax(game->longest_streak, game->streak);
    if (centred)
        game->centres++;
    game->points = centred ? imin(2 * game->streak, CENTRE_POINTS_MAX) : 1;
    game->score += game->points;
    course_advance(&game->course);
    game->stay = block_bonus(course_here(&game->course)) ? BONUS_STAY : 0;
}

static void land(Jump *game)
{
    Outcome outcome = game->leap.outcome;
    bool falls = outcome != OUTCOME_STAY && !outcome_reaches_next(outcome);
    game->bottle = game->leap.to;
    game->landings++;
    game->falls += falls;
    game->points = 0;
    enter(game, falls ? BOTTLE_FALLEN : BOTTLE_STANDING);
    if (outcome_reaches_next(outcome))
        reach_next(game, outcome == OUTCOME_CENTRE);
    else
        game->streak = 0;
}

static void crumble(Jump *game)
{
    game->leap = jump_predict(game, 0);
    game->leap.outcome = OUTCOME_CRUMBLED;
    land(game);
}

/* In a sprint, a fall costs time, the streak, and any bonus that was on offer. */
static void respawn(Jump *game)
{
    game->bottle = course_here(&game->course)->centre;
    game->stay = 0;
    enter(game, BOTTLE_STANDING);
}

static void stay_on_block(Jump *game, int time)
{
    if (game->stay > 0 && time >= game->stay) {
        game->score += block_bonus(course_here(&game->course));
        game->bonuses++;
    }
    game->stay = imax(game->stay - time, 0);
}

/* Until the phase ends by itself, or the sprint does. */
static int time_to_event(const Jump *game)
{
    int time = game->phase == BOTTLE_FLYING   ? game->leap.duration - game->clock
               : game->phase == BOTTLE_FALLEN ? RESPAWN_TIME - game->clock
                                              : jump_time_to_crumble(game);
    return game->time_left ? imin(time, game->time_left) : time;
}

/* No further than the next event. */
static void advance(Jump *game, int time)
{
    game->clock = imin(game->clock + time, CLOCK_MAX);
    game->age += time;
    game->time_left = imax(game->time_left - time, 0);
    if (game->phase == BOTTLE_FLYING) {
        if (game->clock == game->leap.duration)
            land(game);
    } else if (game->phase == BOTTLE_FALLEN) {
        if (game->clock == RESPAWN_TIME)
            respawn(game);
    } else {
        stay_on_block(game, time);
        if (jump_time_to_crumble(game) == 0)
            crumble(game);
        else if (jump_is_over(game))
            enter(game, BOTTLE_STANDING);
    }
}

static void pass_time(Jump *game, int time)
{
    while (time > 0 && !jump_is_over(game)) {
        int part = imin(time, time_to_event(game));
        advance(game, part);
        time -= part;
    }
}

static Step step(void *state, Move move)
{
    Jump *game = state;
    bool charging = game->phase == BOTTLE_CHARGING;
    if (move.verb == MOVE_WAIT) {
        pass_time(game, move.value);
    } else if (move.verb == JUMP_CHARGE && move.value == 1 && game->phase == BOTTLE_STANDING) {
        enter(game, BOTTLE_CHARGING);
    } else if (move.verb == JUMP_CANCEL && move.value == 1 && charging) {
        enter(game, BOTTLE_STANDING);
    } else if (move.verb == JUMP_LEAP && charging && move.value <= jump_charge(game)) {
        game->leap = jump_predict(game, move.value);
        enter(game, BOTTLE_FLYING);
    } else {
        return STEP_REFUSED;
    }
    return STEP_DONE;
}

static RunStatus status(const void *state)
{
    const Jump *game = state;
    return (RunStatus){.over = jump_is_over(game), .score = game->score};
}

static void category(const void *state, Category *out)
{
    JumpMode mode = ((const Jump *)state)->mode;
    *out = (Category){.id = "jump", .title = "jump", .ranked = true};
    if (mode == JUMP_CLASSIC)
        return;
    snprintf(out->id, sizeof out->id, "%s", jump_modes[mode].name);
    snprintf(out->title, sizeof out->title, "%s", jump_modes[mode].title);
}

const Rules jump_rules = {
    .name = "jump",
    .version = 1,
    .state_size = sizeof(Jump),
    .bot_memory_size = sizeof(int),
    .read = read_setup,
    .start = start,
    .write = write_setup,
    .step = step,
    .status = status,
    .category = category,
    .bot = jump_bot_move,
};
