#include "games/snake/rules/ai.h"

#include <limits.h>
#include <stdlib.h>

#include "games/snake/rules/body.h"

enum {
    IDLE_TICKS = 30,
    WALL_ALERTNESS = 4, /* near the wall, lapses are so many times rarer */
    FOOD_SIGHT = 150 * UNIT,
    FOOD_WALL_GAP = 24 * UNIT,
    PREY_SIGHT = 370 * UNIT,
    ATTACK_RANGE = 150 * UNIT,
    FLEE_RANGE = 130 * UNIT,
    YOUNG_CLEARANCE = 250 * UNIT,
    HUNT_TICKS = 5 * TICK_RATE, /* a hunter hunts or rests for so long at a time */
    HUNT_PERCENT = 60,
    SPARE_LENGTH = 30, /* below this, it neither boosts nor hunts */
    YOUNG_LENGTH = 120,
    PREY_LEAD = 60 * UNIT, /* the least by which a hunter aims ahead */
    BOOST_TURN_MAX = DEGREES(40),
    PHASE_STAGGER = 37, /* ticks between one snake's random periods and the next's */

    /* Food scores its worth times FOOD_WEIGHT, divided by a cost in whole units of distance. */
    FOOD_WEIGHT = 10000,
    FOOD_BASE_COST = 30,
    FOOD_BEHIND_COST = 60,
    ORBIT_TOLERANCE = 200, /* square units: food this little inside the turning circle is eaten */

    ROUTES_EACH_SIDE = 7,
    ROUTE_ANGLE = DEGREES(24),
    LOOK_AHEAD = 85 * UNIT,
    CORNER_CUT = 110 * UNIT,
    BODY_SIGHT = 135 * UNIT,
    SAFETY_GAP = 5 * UNIT,
    HAZARDS_MAX = 96,
    HAZARD_STRIDE = 3, /* discs */
    HEAD_FORECASTS = 3,
    HEAD_FORECAST_STEP = 18 * UNIT,

    /* A route scores its room, less its angle from the goal and the overlaps on the way. */
    ROOM_WEIGHT = 2,
    ANGLE_DIVISOR = 4,
    WALL_OVERLAP_WEIGHT = 8,
    TURN_OVERLAP_WEIGHT = 3,
};

typedef struct {
    Position at;
    int radius; /* the head should stay this far away */
} Hazard;

/* What one snake can see. */
typedef struct {
    const World *world;
    const Snake *self;
    int index;
    int circle;             /* the radius of its tightest turn */
    const Snake *neighbour; /* the nearest head in sight, or NULL */
    const Snake *young;     /* one whose way it is in, or NULL */
    Hazard hazards[HAZARDS_MAX];
    int hazard_count;
} Surroundings;

/* A course: turn as hard as possible until facing this way, then go straight. */
typedef struct {
    Angle heading;
    int room; /* how far it stays clear after the turn; negative if the turn itself is not */
} Route;

AiProfile ai_profile(int index)
{
    static const int idle_percent[AI_STYLE_COUNT] = {
        [AI_GRAZER] = 16, [AI_HUNTER] = 6, [AI_COWARD] = 10};
    AiStyle style = (AiStyle)(index % AI_STYLE_COUNT);
    return (AiProfile){style, idle_percent[style]};
}

/* A hashed value in 0 .. 99 that holds for `ticks` at a time, and differs by snake. */
static int random_percent(const World *world, int index, int ticks)
{
    uint64_t period = (uint64_t)(world->tick + index * PHASE_STAGGER) / ticks;
    return (int)(hash_add(hash_add(world->seed, index * ticks), period) % 100);
}

/* Bots avoid snakes that are new and short, whether the player or a bot. */
static bool is_young(const World *world, const Snake *snake)
{
    return world->tick - snake->since < world->mode.young_ticks && snake->length < YOUNG_LENGTH;
}

static Position point_in_front(const Snake *snake)
{
    return position_ahead(snake->head, snake->facing, YOUNG_CLEARANCE / 2);
}

static void add_hazard(Surroundings *around, Position at, const Snake *owner)
{
    if (around->hazard_count < HAZARDS_MAX && position_within(around->self->head, at, BODY_SIGHT))
        around->hazards[around->hazard_count++] =
            (Hazard){at, owner->radius + around->self->radius + SAFETY_GAP};
}

/* Adds hazards at the head and at its next positions. */
static void consider_head(Surroundings *around, const Snake *other, int64_t *nearest)
{
    int64_t distance = position_distance_squared(around->self->head, other->head);
    if (is_young(around->world, other)) {
        if (!around->young &&
            position_within(around->self->head, point_in_front(other), YOUNG_CLEARANCE))
            around->young = other;
    } else if (distance < *nearest) {
        *nearest = distance;
        around->neighbour = other;
    }
    int reach = BODY_SIGHT + HEAD_FORECASTS * HEAD_FORECAST_STEP;
    for (int step = 0; step < HEAD_FORECASTS && distance < (int64_t)reach * reach; step++)
        add_hazard(around, position_ahead(other->head, other->facing, step * HEAD_FORECAST_STEP),
                   other);
}

static void scan_surroundings(Surroundings *around)
{
    const World *world = around->world;
    int64_t nearest = (int64_t)PREY_SIGHT * PREY_SIGHT;
    BucketQuery query = body_heads_near(world, around->self->head, PREY_SIGHT);
    for (const Item *head; (head = buckets_next(&query));) {
        const Snake *other = &world->snakes[head->owner];
        if (other != around->self && position_within(around->self->head, other->head, PREY_SIGHT))
            consider_head(around, other, &nearest);
    }
    query = body_others_near(world, around->index, around->self->head, BODY_SIGHT);
    for (const Item *point; (point = buckets_next(&query));)
        if (point->owner != around->index && (point - world->items) % HAZARD_STRIDE == 0)
            add_hazard(around, point->at, &world->snakes[point->owner]);
}

/* How far a position is inside the walls, with the corners cut off: they leave no room to turn. */
static int wall_clearance(const World *world, Position position)
{
    int side = world->mode.side;
    int x = imin(position.x, side - position.x) - world->inset;
    int y = imin(position.y, side - position.y) - world->inset;
    return imin(imin(x, y), (x + y - CORNER_CUT) * 7 / 10); /* 7 / 10 is about 1 / sqrt(2) */
}

/* Prefers rich, dropped, near and ahead. Food inside the turning circle cannot be reached. */
static int food_score(const Surroundings *around, const Item *food)
{
    const Snake *self = around->self;
    int x = (food->at.x - self->head.x) / UNIT, y = (food->at.y - self->head.y) / UNIT;
    int ahead = (x * self->facing.x + y * self->facing.y) / SINE_ONE;
    int aside = abs(y * self->facing.x - x * self->facing.y) / SINE_ONE;
    if (x * x + y * y < 2 * aside * (around->circle / UNIT) - ORBIT_TOLERANCE ||
        wall_clearance(around->world, food->at) < FOOD_WALL_GAP)
        return 0;
    int cost = FOOD_BASE_COST + aside * 3 / 2 + (ahead < 0 ? FOOD_BEHIND_COST - 2 * ahead : ahead);
    return (food->owner == NOBODY ? food->worth : food->worth + 1) * FOOD_WEIGHT / cost;
}

static SnakeInput seek_food(const Surroundings *around, AiStyle style)
{
    const World *world = around->world;
    Position head = around->self->head, goal = {world->mode.side / 2, world->mode.side / 2};
    bool is_rich_drop = false;
    int best = 0;
    BucketQuery query = buckets_query(&world->foods, world->items, head, FOOD_SIGHT);
    for (const Item *food; (food = buckets_next(&query));) {
        int score = food_score(around, food);
        if (score > best) {
            best = score;
            goal = food->at;
            is_rich_drop = food->owner != NOBODY && food->worth > 2;
        }
    }
    return (SnakeInput){position_bearing(head, goal), .boost = is_rich_drop && style != AI_COWARD};
}

/* Aims ahead of the prey, and boosts when close. */
static SnakeInput cut_off(const Snake *self, const Snake *prey)
{
    int distance = (int)isqrt(position_distance_squared(self->head, prey->head));
    Position goal = position_ahead(prey->head, prey->facing, PREY_LEAD + distance / 3);
    return (SnakeInput){position_bearing(self->head, goal), .boost = distance < ATTACK_RANGE};
}

static SnakeInput choose_goal(const Surroundings *around, AiStyle style)
{
    const World *world = around->world;
    const Snake *self = around->self, *other = around->neighbour;
    if (around->young)
        return (SnakeInput){.target = position_bearing(point_in_front(around->young), self->head)};
    if (!other)
        return seek_food(around, style);
    if (style == AI_COWARD && position_within(self->head, other->head, FLEE_RANGE))
        return (SnakeInput){position_bearing(other->head, self->head), .boost = other->boosting};
    if (style == AI_HUNTER && self->length > SPARE_LENGTH &&
        random_percent(world, around->index, HUNT_TICKS) < HUNT_PERCENT)
        return cut_off(self, other);
    return seek_food(around, style);
}

/* How far a head could go in a straight line, up to LOOK_AHEAD; negative if it has no room now. */
static int room_along(const Surroundings *around, Position from, Position facing)
{
    int gap = around->self->radius + SAFETY_GAP, room = LOOK_AHEAD;
    int near = wall_clearance(around->world, from) - gap;
    int far = wall_clearance(around->world, position_ahead(from, facing, LOOK_AHEAD)) - gap;
    if (far < 0 && far < near)
        room = near <= 0 ? WALL_OVERLAP_WEIGHT * near - 1
                         : (int)((int64_t)LOOK_AHEAD * near / (near - far));
    for (int i = 0; i < around->hazard_count; i++) {
        const Hazard *hazard = &around->hazards[i];
        int x = hazard->at.x - from.x, y = hazard->at.y - from.y; /* near enough not to overflow */
        int aside = abs(y * facing.x - x * facing.y) / SINE_ONE;
        if (aside >= hazard->radius)
            continue;
        int ahead = (x * facing.x + y * facing.y) / SINE_ONE;
        if (ahead > 0)
            room = imin(room, ahead - hazard->radius + aside / 2);
    }
    return room;
}

static Route route_after(const Surroundings *around, int turn)
{
    const Snake *self = around->self;
    Angle heading = (Angle)(self->heading + turn);
    Position facing = position_facing(heading);
    int side = turn < 0 ? -around->circle : around->circle;
    Position centre = position_ahead(self->head, (Position){-self->facing.y, self->facing.x}, side);
    Position end = position_ahead(centre, (Position){facing.y, -facing.x}, side);
    return (Route){heading, room_along(around, end, facing)};
}

static int route_score(Route route, Angle wanted)
{
    return route.room * ROOM_WEIGHT - abs(angle_between(route.heading, wanted)) / ANGLE_DIVISOR;
}

/* The most that a route could score, from this step of a turn on. */
static int score_bound(const Snake *self, Angle wanted, int side, int step, int penalty)
{
    int bound = INT_MIN;
    for (; step <= ROUTES_EACH_SIDE; step++) {
        Route clear = {(Angle)(self->heading + side * step * ROUTE_ANGLE), LOOK_AHEAD - penalty};
        bound = imax(bound, route_score(clear, wanted));
    }
    return bound;
}

/* Branch and bound. A route is penalized for obstacles in the turn that leads to it. */
static Route safest_route(const Surroundings *around, Angle wanted)
{
    Route best = route_after(around, 0);
    for (int side = -1; side <= 1; side += 2) {
        int penalty = 0;
        for (int step = 1; step <= ROUTES_EACH_SIDE; step++) {
            if (score_bound(around->self, wanted, side, step, penalty) <= route_score(best, wanted))
                break;
            Route route = route_after(around, side * step * ROUTE_ANGLE);
            int room = route.room;
            route.room -= penalty;
            penalty += imax(-room, 0) * TURN_OVERLAP_WEIGHT;
            if (route_score(route, wanted) > route_score(best, wanted))
                best = route;
        }
    }
    return best;
}

static bool is_clear(const Surroundings *around, int turn)
{
    int reach = 2 * around->circle + LOOK_AHEAD + around->self->radius + 2 * SAFETY_GAP;
    if (around->hazard_count == 0 && wall_clearance(around->world, around->self->head) > reach)
        return true; /* no route gets near anything */
    return route_after(around, turn).room == LOOK_AHEAD &&
           route_after(around, turn / 2).room > LOOK_AHEAD / 3 && route_after(around, 0).room > 0;
}

SnakeInput ai_decide(const World *world, int index, AiProfile profile)
{
    const Snake *self = &world->snakes[index];
    int alertness = world_wall_distance(world, self->head) < LOOK_AHEAD ? WALL_ALERTNESS : 1;
    if ((random_percent(world, index, IDLE_TICKS) + 1) * alertness <= profile.idle_percent)
        return self->input;

    /* A turn is a little over six radians. */
    int circle = world->mode.turning_speed * (ANGLE_TURN / 6) / snake_turn_rate(world, self);
    Surroundings around = {.world = world, .self = self, .index = index, .circle = circle};
    scan_surroundings(&around);

    SnakeInput input = choose_goal(&around, profile.style);
    int turn = angle_between(self->heading, input.target);
    if (!is_clear(&around, turn))
        return (SnakeInput){.target = safest_route(&around, input.target).heading};
    input.boost = input.boost && self->length > SPARE_LENGTH && abs(turn) < BOOST_TURN_MAX &&
                  world_wall_distance(world, self->head) > 2 * LOOK_AHEAD;
    return input;
}

void ai_steer_bots(World *world, int first)
{
    for (int i = first; i < world->mode.snakes; i++)
        if (ai_is_due(world, i))
            world->snakes[i].input = ai_decide(world, i, ai_profile(i));
}
