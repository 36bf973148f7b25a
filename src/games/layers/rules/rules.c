#include "games/layers/rules/rules.h"

#include <inttypes.h>

#include "games/layers/rules/campaign.h"
#include "games/layers/rules/generator.h"
#include "games/layers/solver/nearest_solution.h"
#include "games/layers/solver/solver.h"

enum { BOT_STEP_PAUSE = 130, BOT_PIECE_PAUSE = 500 }; /* ms */

typedef struct {
    bool planned, rested;
    Placement plan;
} LayersBotMemory;

bool layers_is_last(const Layers *game)
{
    return game->number > 0 && game->number == campaign_count();
}

static bool read_setup(void *state, Field *field, Error *error)
{
    Layers *game = state;
    bool is_grade = field_is(field, "difficulty");
    game->level_given |= !is_grade;
    if (game->level_given && (is_grade || game->grade_given))
        return error_set(error, field->line, "give a level or a difficulty, not both");
    if (!is_grade)
        return level_read_field(&game->level, field, error);
    return field_once(field, &game->grade_given, error) && grade_read(field, &game->grade, error);
}

static bool start(void *state, uint64_t seed, int version, Error *error)
{
    Layers *game = state;
    game->oldest_version = VERSION_FIRST;
    if (game->grade) {
        game->oldest_version = generate_level_as(&game->level, seed, game->grade, version);
        return true;
    }
    if (!level_finish(&game->level, error))
        return false;
    game->number = campaign_number(&game->level);
    return !level_is_solved(&game->level, &(Placement){0}) ||
           error_set(error, game->level.pieces[0].line, "the pieces already make the target");
}

static int oldest_version(const void *state)
{
    const Layers *game = state;
    return game->oldest_version;
}

static void write_setup(const void *state, FILE *out)
{
    const Layers *game = state;
    if (game->grade)
        fields_write(out, "difficulty", "%d", game->grade);
    else
        level_write(&game->level, NULL, out);
}

/* The placement differs from the position in these pieces alone. */
static Step place_pieces(Layers *game, const Placement *placement, uint32_t pieces)
{
    for (int i = 0; i < game->level.piece_count; i++)
        if (pieces >> i & 1 && !level_allows(&game->level, placement, i))
            return STEP_REFUSED;
    for (int i = 0; i < game->level.piece_count; i++) {
        game->position.shifts[i][0] = (int8_t)placement->shifts[i].x;
        game->position.shifts[i][1] = (int8_t)placement->shifts[i].y;
        game->position.turns[i] = placement->turns[i];
    }
    game->solved = level_is_solved(&game->level, placement);
    if (game->moving == pieces)
        return STEP_DONE;
    game->moving = pieces;
    game->moves += __builtin_popcount(pieces);
    return STEP_BEGUN;
}

static Step slide(Layers *game, Point way, int steps)
{
    uint32_t movers = layers_movers(game);
    if (steps < 1 || steps > BOARD_MAX)
        return STEP_REFUSED;
    Placement next = layers_placement(game);
    for (int i = 0; i < game->level.piece_count; i++)
        if (movers >> i & 1)
            next.shifts[i] = point_add(next.shifts[i], (Point){way.x * steps, way.y * steps});
    return place_pieces(game, &next, movers);
}

static Step turn(Layers *game, int turns)
{
    int piece = layers_selected(game);
    if (turns < 1 || turns >= QUARTER_TURNS || !game->level.pieces[piece].can_turn)
        return STEP_REFUSED;
    Placement next = layers_placement(game);
    level_turn(&game->level, &next, piece, turns);
    return place_pieces(game, &next, 1U << piece);
}

static Step change_group(Layers *game, int number)
{
    if (number > game->level.piece_count || (number && game->level.pieces[number - 1].pinned))
        return STEP_REFUSED;
    game->position.group = number ? game->position.group ^ 1U << (number - 1) : 0;
    return STEP_DONE;
}

static Step step(void *state, Move move)
{
    Layers *game = state;
    switch (move.verb) {
    case 'L':
    case 'R':
        return slide(game, (Point){move.verb == 'L' ? -1 : 1, 0}, move.value);
    case 'U':
    case 'D':
        return slide(game, (Point){0, move.verb == 'U' ? -1 : 1}, move.value);
    case LAYERS_TURN:
        return turn(game, move.value);
    case LAYERS_SELECT:
        if (move.value < 1 || move.value > game->level.piece_count)
            return STEP_REFUSED;
        game->position.selected = (uint8_t)(move.value - 1);
        return STEP_DONE;
    case LAYERS_GROUP:
        return change_group(game, move.value);
    case LAYERS_HINT:
        game->hints++;
        return STEP_DONE;
    case MOVE_UNDO:
    case MOVE_REDO:
        game->moving = 0;
        return STEP_DONE;
    default:
        return move.verb == MOVE_WAIT ? STEP_DONE : STEP_REFUSED;
    }
}

int layers_stars(const Layers *game)
{
    return game->hints ? STARS_ASSISTED : game->moves > level_par(&game->level) ? 2 : 3;
}

static RunStatus status(const void *state)
{
    const Layers *game = state;
    return (RunStatus){.over = game->solved,
                       .score = game->moves,
                       .stars = game->solved ? layers_stars(game) : 0,
                       .assisted = game->hints > 0};
}

static int par(const void *state)
{
    return level_par(&((const Layers *)state)->level);
}

static void category(const void *state, Category *out)
{
    const Layers *game = state;
    if (game->grade) {
        snprintf(out->id, sizeof out->id, "endless-%d", game->grade);
        snprintf(out->title, sizeof out->title, "Endless, %s", difficulty_name(game->grade));
        return;
    }
    if (game->number)
        snprintf(out->id, sizeof out->id, "%s", campaign_id(game->number));
    else
        snprintf(out->id, sizeof out->id, "own-%016" PRIx64, level_hash(&game->level));
    snprintf(out->title, sizeof out->title, "%s", game->level.title);
    out->fixed = true;
    out->ranked = game->number > 0;
}

/* Solves the level, then turns and moves each piece into place a step at a time. */
static bool bot_move(const void *state, Bot *bot, Move *move)
{
    const Layers *game = state;
    LayersBotMemory *memory = bot->memory;
    Placement now = layers_placement(game);
    if (!memory->planned) {
        if (layers_solve(&game->level, NULL, &memory->plan) != STATUS_YES)
            return false;
        memory->plan = plan_align(&game->level, &now, &memory->plan);
        memory->planned = true;
    }

    int piece = plan_next_piece(&game->level, &now, &memory->plan);
    if (piece < 0)
        return false;
    memory->rested = !memory->rested;
    if (memory->rested) {
        *move = (Move){MOVE_WAIT, game->moving >> piece & 1 ? BOT_STEP_PAUSE : BOT_PIECE_PAUSE};
    } else if (piece != layers_selected(game)) {
        *move = (Move){LAYERS_SELECT, piece + 1};
    } else if (plan_turns(&game->level, &now, &memory->plan, piece)) {
        *move = (Move){LAYERS_TURN, 1};
    } else {
        *move = layers_move_along(point_sub(memory->plan.shifts[piece], layers_shift(game, piece)));
        move->value = 1;
    }
    return true;
}

const Rules layers_rules = {
    .name = "layers",
    .version = VERSION_APART,
    .puzzle = true,
    .state_size = sizeof(Layers),
    .position_size = sizeof(LayersPosition),
    .bot_memory_size = sizeof(LayersBotMemory),
    .read = read_setup,
    .start = start,
    .oldest_version = oldest_version,
    .write = write_setup,
    .step = step,
    .status = status,
    .category = category,
    .par = par,
    .bot = bot_move,
};
