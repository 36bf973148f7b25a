#include "games/snake/rules/arena.h"

#include "games/snake/rules/ai.h"
#include "games/snake/rules/body.h"
#include "games/snake/rules/population.h"

enum {
    SPOT_RADIUS_LEAST = 70 * UNIT,
    SPOT_TICKS_LEAST = 4 * TICK_RATE,
    SAFE_DISTANCE = 60 * UNIT,
    EXTRA_PROTECTION_MOST = 2 * TICK_RATE,
    STAND_IN_IDLE_PERCENT = 6,
    BOT_TOKEN = 1,
};

static const SnakeMode arena_mode = {
    RIVAL_MOVEMENT,
    .name = "arena",
    .title = "Arena",
    .side = ARENA_SIDE,
    .snakes = ARENA_SNAKES,
    .foods = ARENA_FOODS,
    .ticks = 3 * 60 * TICK_RATE,
    .respawns = true,
    .young_ticks = 4 * TICK_RATE,
};

static Arena *writable_arena(World *world)
{
    return (Arena *)((char *)world + ARENA_OFFSET);
}

static bool read_setup(void *state, Field *field, Error *error)
{
    (void)state;
    return field_unknown(field, error);
}

static bool start(void *state, uint64_t seed, int version, Error *error)
{
    (void)version, (void)error;
    World *world = state;
    world->mode = arena_mode;
    world->seed = seed;
    world->rng = (Rng){seed};
    population_start(world);
    return true;
}

static void write_setup(const void *state, FILE *out)
{
    (void)state, (void)out;
}

static bool is_over(const World *world)
{
    return world->tick >= world->mode.ticks || arena_of(world)->deserted;
}

/* It never boosts, which would spend the person's length. */
static void steer_for_away_seats(World *world)
{
    const Roster *roster = &arena_of(world)->roster;
    for (int i = 0; i < SEATS_MAX; i++)
        if (roster->seats[i].away && ai_is_due(world, i))
            world->snakes[i].input = (SnakeInput){
                ai_decide(world, i, (AiProfile){AI_COWARD, STAND_IN_IDLE_PERCENT}).target};
}

/* Protection lasts a little longer while its end would leave the snake no time to turn. */
static void extend_protection(const World *world, Snake *snake, ArenaSeat *seat)
{
    int age = world->tick - snake->since;
    if (age == 0)
        seat->extra_protection = 0;
    if (age == PROTECTION_TICKS - 1 && seat->extra_protection < EXTRA_PROTECTION_MOST &&
        world_clearance(world, snake, snake->head, SAFE_DISTANCE) <
            (int64_t)SAFE_DISTANCE * SAFE_DISTANCE) {
        snake->since++;
        seat->extra_protection++;
    }
}

/*
 * Nothing can hit a head that follows its own tail. The spot holds the widest circle that the body
 * can close, and a longer snake has longer to leave it.
 */
static void check_circling(World *world, int index)
{
    Snake *snake = &world->snakes[index];
    ArenaSeat *seat = &writable_arena(world)->seats[index];
    int body = snake->discs * SPACING;
    if (!position_within(snake->head, seat->spot, SPOT_RADIUS_LEAST + body / 3) ||
        snake->since == world->tick) {
        seat->spot = snake->head;
        seat->ticks_on_spot = seat->warned_ticks = 0;
    } else if (++seat->ticks_on_spot > SPOT_TICKS_LEAST + body / world->mode.speed &&
               ++seat->warned_ticks >= CIRCLING_WARNING_TICKS) {
        snake->killer = index;
        world_kill(world, snake);
    }
}

static void update_seat(World *world, int index)
{
    Arena *arena = writable_arena(world);
    ArenaSeat *seat = &arena->seats[index];
    Snake *snake = &world->snakes[index];
    RosterPlayer *player = &arena->roster.players[arena->roster.seats[index].player];
    if (!arena->roster.seats[index].away) {
        player->kills += snake->kills - seat->kills_seen;
        if (snake->alive || snake->since == world->tick)
            player->score = imax(player->score, snake->length);
        arena->best_score = imax(arena->best_score, player->score);
    }
    seat->kills_seen = snake->kills;
    if (snake->alive) {
        extend_protection(world, snake, seat);
        check_circling(world, index);
    }
}

static void tick(World *world)
{
    population_tick(world);
    steer_for_away_seats(world);
    ai_steer_bots(world, SEATS_MAX);
    world_tick(world);
    for (int i = 0; i < SEATS_MAX; i++)
        if (!world->snakes[i].absent)
            update_seat(world, i);
}

static void pass_time(World *world, int millis)
{
    Arena *arena = writable_arena(world);
    arena->deserted |= millis > 0 && arena->roster.player_count > 0 && arena->roster.seated == 0;
    world_pass_time(world, millis, tick, is_over);
}

/* Makes each seat's snake agree with the roster. */
static void apply_roster(World *world)
{
    Arena *arena = writable_arena(world);
    arena->roster_changes++;
    for (int i = 0; i < SEATS_MAX; i++) {
        const Seat *seat = &arena->roster.seats[i];
        Snake *snake = &world->snakes[i];
        if (seat->token && snake->absent) {
            population_make_room(world);
            world_spawn(world, snake);
            arena->seats[i] = (ArenaSeat){snake->head, .kills_seen = snake->kills};
        } else if (!seat->token && snake->alive) {
            world_remove(world, snake);
        }
        if (seat->away && !snake->cannot_grow)
            snake->input = (SnakeInput){snake->heading};
        snake->absent = !seat->token;
        snake->cannot_grow = seat->away;
    }
}

static Step step(void *state, Move move)
{
    World *world = state;
    Roster *roster = &writable_arena(world)->roster;
    const Seat *selected = &roster->seats[roster->selected];
    if (move.verb == MOVE_WAIT) {
        pass_time(world, move.value);
    } else if (roster_has_move(move)) {
        if (!roster_step(roster, move))
            return STEP_REFUSED;
        if (move.verb != MOVE_SEAT && move.verb != MOVE_NAME)
            apply_roster(world);
    } else if (!selected->token || selected->away || !snake_steer(world, roster->selected, move)) {
        return STEP_REFUSED;
    }
    return STEP_DONE;
}

static const Roster *get_roster(const void *state)
{
    return &arena_of(state)->roster;
}

static RunStatus status(const void *state)
{
    return (RunStatus){.over = is_over(state), .score = arena_of(state)->best_score};
}

/* The bot joins as a person would. Its memory counts the moves of that. */
static bool bot_move(const void *state, Bot *bot, Move *move)
{
    Move join[JOIN_MOVES_MAX];
    int *made = bot->memory;
    if (*made < roster_join_moves("demo", BOT_TOKEN, join))
        *move = join[(*made)++];
    else
        *move = snake_bot_move(state, get_roster(state)->selected, bot);
    return true;
}

const Rules arena_rules = {
    .name = "arena",
    .version = 1,
    .state_size = ARENA_OFFSET + sizeof(Arena),
    .bot_memory_size = sizeof(int),
    .read = read_setup,
    .start = start,
    .write = write_setup,
    .step = step,
    .status = status,
    .category = snake_category,
    .bot = bot_move,
    .roster = get_roster,
};
