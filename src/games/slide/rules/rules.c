#include "games/slide/rules/rules.h"

#include <inttypes.h>

#include "base/assets.h"
#include "base/num.h"
#include "games/slide/rules/scramble.h"
#include "games/slide/solver/solver.h"

enum { DEFAULT_SIDE = 3, BOT_FIRST_WAIT = 1600 /* ms */, BOT_OPTIMAL_CELLS_MAX = 9 };

typedef struct {
    Solution plan;
    int next;
    bool waited; /* waits and moves alternate */
} SlideBotMemory;

bool picture_read_name(Field *field, int *index, Error *error)
{
    const char *names[PICTURES_MAX];
    int count = imin(picture_asset_count, PICTURES_MAX);
    for (int i = 0; i < count; i++)
        names[i] = picture_assets[i].name;
    return field_choice(field, names, count, index, error) && field_end(field, error);
}

static bool choose_art(Slide *game, TileArt art, const Field *field, Error *error)
{
    bool compatible = game->art == ART_ANY || (game->art == ART_NUMBERS && art == ART_NUMBERS);
    game->art = art;
    return compatible ||
           error_set(error, field->line, "give one picture, or numbers or a scramble, not both");
}

static bool read_numbers(Slide *game, Field *field, Error *error)
{
    bool numbers;
    return field_once(field, &game->has_numbers_line, error) &&
           field_yes_no(field, &numbers, error) && field_end(field, error) &&
           (!numbers || choose_art(game, ART_NUMBERS, field, error));
}

static bool read_scramble(Slide *game, Field *field, Error *error)
{
    return field_once(field, &game->scrambled, error) &&
           choose_art(game, ART_NUMBERS, field, error) &&
           scramble_read(field, &game->start, error) == STATUS_YES &&
           (!tiles_solved(&game->start) ||
            error_set(error, field->line, "the scramble is solved already"));
}

static bool read_setup(void *state, Field *field, Error *error)
{
    Slide *game = state;
    if (field_is(field, "size"))
        return field_once(field, &game->has_size_line, error) &&
               field_size(field, TILES_SIDE_MIN, TILES_SIDE_MAX, &game->width, &game->height,
                          error) &&
               field_end(field, error);
    if (field_is(field, "picture"))
        return choose_art(game, ART_PICTURE, field, error) &&
               picture_read_name(field, &game->picture, error);
    if (field_is(field, "photo"))
        return choose_art(game, ART_PHOTO, field, error) &&
               field_uint64(field, "the photo's id", &game->photo, error) &&
               field_end(field, error);
    if (field_is(field, "numbers"))
        return read_numbers(game, field, error);
    if (field_is(field, "scramble"))
        return read_scramble(game, field, error);
    return field_unknown(field, error);
}

static bool start(void *state, uint64_t seed, int version, Error *error)
{
    (void)version;
    Slide *game = state;
    Tiles *tiles = &game->start;
    Rng rng = {seed};
    if (!game->scrambled) {
        *tiles = tiles_new(game->has_size_line ? game->width : DEFAULT_SIDE,
                           game->has_size_line ? game->height : DEFAULT_SIDE,
                           game->art == ART_NUMBERS ? HOME_BOTTOM_RIGHT : HOME_TOP_RIGHT);
        tiles_shuffle(tiles, &rng);
    }
    if (game->has_size_line && (game->width != tiles->width || game->height != tiles->height))
        return error_set(error, error->line, "the scramble is %dx%d, but the size is %dx%d",
                         tiles->width, tiles->height, game->width, game->height);
    /* Chosen after the shuffle, so that adding a picture changes no replay. */
    if (game->art != ART_PICTURE)
        game->picture = rng_below(&rng, picture_asset_count);
    game->tiles = *tiles;
    return true;
}

static void write_setup(const void *state, FILE *out)
{
    const Slide *game = state;
    char scramble[TILES_TEXT_MAX];
    tiles_format(&game->start, scramble);
    fields_write(out, "size", "%dx%d", game->start.width, game->start.height);
    if (game->scrambled)
        fields_write(out, "scramble", "%s", scramble);
    else if (game->art == ART_NUMBERS)
        fields_write(out, "numbers", "yes");
    else if (game->art == ART_PICTURE)
        fields_write(out, "picture", "%s", picture_assets[game->picture].name);
    else if (game->art == ART_PHOTO)
        fields_write(out, "photo", "%" PRIu64, game->photo);
}

static Step slide(Slide *game, SlideDirection dir, int count)
{
    Tiles tiles = game->tiles;
    for (int i = 0; i < count; i++)
        if (!tiles_slide(&tiles, dir))
            return STEP_REFUSED;
    game->tiles = tiles;
    game->moves += count;
    game->solved = tiles_solved(&tiles);
    return count ? STEP_BEGUN : STEP_REFUSED;
}

static Step step(void *state, Move move)
{
    Slide *game = state;
    for (SlideDirection dir = 0; dir < SLIDE_DIRECTIONS; dir++)
        if (move.verb == SLIDE_LETTERS[dir])
            return slide(game, dir, move.value);
    if (move.verb == SLIDE_HINT && move.value == 1) {
        game->hints++;
        return STEP_DONE;
    }
    bool engine_move = move.verb == MOVE_WAIT || move.verb == MOVE_UNDO || move.verb == MOVE_REDO;
    return engine_move ? STEP_DONE : STEP_REFUSED;
}

static RunStatus status(const void *state)
{
    const Slide *game = state;
    return (RunStatus){.over = game->solved, .score = game->moves, .assisted = game->hints > 0};
}

const char *const slide_sizes[SLIDE_SIZES] = {"2x2", "3x2", "3x3", "4x3", "4x4",
                                              "5x4", "5x5", "6x6", "7x7", "8x8"};

static bool has_listed_size(const char *id)
{
    for (int i = 0; i < SLIDE_SIZES; i++)
        if (text_ends_with(id, slide_sizes[i]))
            return true;
    return false;
}

static void category(const void *state, Category *out)
{
    const Slide *game = state;
    int width = game->start.width, height = game->start.height;
    bool numbers = game->art == ART_NUMBERS;
    snprintf(out->id, sizeof out->id, "%s%dx%d", numbers ? "numbers-" : "", width, height);
    snprintf(out->title, sizeof out->title, "%s%d×%d", numbers ? "Numbers " : "", width, height);
    /* Photos are unranked, so that a photo's id is never shared. */
    out->ranked = !game->scrambled && game->art != ART_PHOTO && has_listed_size(out->id);
    out->fixed = game->scrambled;
    out->timed = numbers;
    if (game->scrambled) {
        char scramble[TILES_TEXT_MAX];
        tiles_format(&game->start, scramble);
        snprintf(out->id, sizeof out->id, "own-%016" PRIx64, hash_text(0, span_of(scramble)));
    }
}

static int par(const void *state)
{
    Solution solution;
    solver_solve(&((const Slide *)state)->start, SOLVER_BUDGET_RESULT, NULL, &solution);
    return solution.length;
}

static bool bot_move(const void *state, Bot *bot, Move *move)
{
    const Slide *game = state;
    SlideBotMemory *memory = bot->memory;
    Solution *plan = &memory->plan;
    /* This runs on the main loop, so only small boards get the optimal search. */
    if (plan->length == 0 && tiles_cells(&game->tiles) <= BOT_OPTIMAL_CELLS_MAX)
        solver_solve(&game->tiles, SOLVER_BUDGET_HINT, NULL, plan);
    else if (plan->length == 0)
        solver_quick(&game->tiles, plan);
    if (memory->next == plan->length)
        return false;
    memory->waited = !memory->waited;
    if (memory->waited)
        *move = (Move){MOVE_WAIT, memory->next ? solution_move_time(plan) : BOT_FIRST_WAIT};
    else
        *move = slide_move(plan->moves[memory->next++], 1);
    return true;
}

const Rules slide_rules = {
    .name = "slide",
    .version = 1,
    .puzzle = true,
    .state_size = sizeof(Slide),
    .position_size = sizeof(Tiles),
    .bot_memory_size = sizeof(SlideBotMemory),
    .read = read_setup,
    .start = start,
    .write = write_setup,
    .step = step,
    .status = status,
    .category = category,
    .par = par,
    .bot = bot_move,
};
