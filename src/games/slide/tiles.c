#include "games/slide/tiles.h"

#include <stdlib.h>
#include <string.h>

#include "base/num.h"

Tiles tiles_new(int width, int height, GapHome home)
{
    Tiles tiles = {.width = (uint8_t)width, .height = (uint8_t)height};
    tiles.gap = tiles.home = (uint8_t)((home == HOME_TOP_RIGHT ? width : width * height) - 1);
    for (int tile = 1; tile < width * height; tile++)
        tiles.at[tiles_home_of(&tiles, tile)] = (uint8_t)tile;
    return tiles;
}

int tiles_mover(const Tiles *tiles, SlideWay way)
{
    int x = tiles->gap % tiles->width + (way == SLIDE_LEFT) - (way == SLIDE_RIGHT);
    int y = tiles->gap / tiles->width + (way == SLIDE_UP) - (way == SLIDE_DOWN);
    return x >= 0 && x < tiles->width && y >= 0 && y < tiles->height ? y * tiles->width + x : -1;
}

bool tiles_slide(Tiles *tiles, SlideWay way)
{
    int from = tiles_mover(tiles, way);
    if (from < 0)
        return false;
    tiles->at[tiles->gap] = tiles->at[from];
    tiles->at[from] = 0;
    tiles->gap = (uint8_t)from;
    return true;
}

bool tiles_equal(const Tiles *a, const Tiles *b)
{
    return a->width == b->width && a->height == b->height && a->home == b->home &&
           memcmp(a->at, b->at, (size_t)tiles_cells(a)) == 0;
}

bool tiles_solved(const Tiles *tiles)
{
    for (int cell = 0; cell < tiles_cells(tiles); cell++)
        if (tiles_home_of(tiles, tiles->at[cell]) != cell)
            return false;
    return true;
}

/* A move is one swap and one step of the gap, so the sum of the two stays even. */
bool tiles_solvable(const Tiles *tiles)
{
    int sum = abs(tiles->gap % tiles->width - tiles->home % tiles->width) +
              abs(tiles->gap / tiles->width - tiles->home / tiles->width);
    for (int cell = 0; cell < tiles_cells(tiles); cell++)
        for (int earlier = 0; earlier < cell; earlier++)
            sum += tiles_home_of(tiles, tiles->at[earlier]) > tiles_home_of(tiles, tiles->at[cell]);
    return sum % 2 == 0;
}

static void find_gap(Tiles *tiles)
{
    for (tiles->gap = 0; tiles->at[tiles->gap] != 0;)
        tiles->gap++;
}

void tiles_shuffle(Tiles *tiles, Rng *rng)
{
    do {
        for (int cell = 0; cell < tiles_cells(tiles); cell++) {
            int other = rng_below(rng, cell + 1);
            tiles->at[cell] = tiles->at[other];
            tiles->at[other] = (uint8_t)cell;
        }
        find_gap(tiles);
    } while (!tiles_solvable(tiles) || tiles_solved(tiles));
}

/* A scramble as it was typed, before anything is known to add up. */
typedef struct {
    int numbers[TILES_CELLS_MAX];
    int count, width, height;
} Typed;

static bool read_row(Field *field, Typed *typed, Error *error)
{
    do {
        if (typed->count == TILES_CELLS_MAX)
            return error_set(error, field->line, "a scramble has at most %d numbers",
                             TILES_CELLS_MAX);
        if (!field_int(field, "a tile's number", 0, TILES_CELLS_MAX - 1,
                       &typed->numbers[typed->count++], error))
            return false;
        field_skip(field, ",");
    } while (field_more(field) && !field_skip(&(Field){.value = field->value}, "/"));
    return true;
}

static bool read_rows(Field *field, Typed *typed, Error *error)
{
    do {
        int before = typed->count;
        if (!read_row(field, typed, error))
            return false;
        if (++typed->height == 1)
            typed->width = typed->count;
        else if (typed->count - before != typed->width)
            return error_set(error, field->line, "row %d has a length of %d, but row 1 of %d",
                             typed->height, typed->count - before, typed->width);
    } while (field_skip(field, "/") && field_more(field));
    return true;
}

static bool settle_size(Typed *typed, int line, Error *error)
{
    int side = (int)isqrt((uint64_t)typed->count);
    if (typed->height == 1 && side * side != typed->count)
        return error_set(error, line, "%d numbers make no square; put a / between the rows",
                         typed->count);
    if (typed->height == 1)
        typed->width = typed->height = side;
    if (imin(typed->width, typed->height) < TILES_SIDE_MIN ||
        imax(typed->width, typed->height) > TILES_SIDE_MAX)
        return error_set(error, line, "the board must be from %dx%d to %dx%d, not %dx%d",
                         TILES_SIDE_MIN, TILES_SIDE_MIN, TILES_SIDE_MAX, TILES_SIDE_MAX,
                         typed->width, typed->height);
    return true;
}

static bool check_numbers(const Typed *typed, int line, Error *error)
{
    int times[TILES_CELLS_MAX] = {0}, repeated = -1, missing = 0;
    for (int i = 0; i < typed->count; i++) {
        int number = typed->numbers[i];
        if (number >= typed->count)
            return error_set(error, line,
                             "a %dx%d board has tiles 1 to %d and 0 for the gap, not %d",
                             typed->width, typed->height, typed->count - 1, number);
        if (times[number]++)
            repeated = number;
    }
    if (repeated < 0)
        return true;
    while (times[missing])
        missing++;
    return error_set(error, line, "%d is repeated and %d%s is missing", repeated, missing,
                     missing ? "" : ", the gap,");
}

Status tiles_read(Field *field, GapHome home, Tiles *tiles, Error *error)
{
    Typed typed = {0};
    if (!read_rows(field, &typed, error) || !settle_size(&typed, field->line, error) ||
        !check_numbers(&typed, field->line, error))
        return STATUS_BAD;
    *tiles = tiles_new(typed.width, typed.height, home);
    for (int cell = 0; cell < typed.count; cell++)
        tiles->at[cell] = (uint8_t)typed.numbers[cell];
    find_gap(tiles);
    if (tiles_solvable(tiles))
        return STATUS_YES;
    error_set(error, field->line, "unsolvable: sliding always leaves two tiles swapped");
    return STATUS_NO;
}

void tiles_format(const Tiles *tiles, char text[TILES_TEXT_MAX])
{
    int used = 0;
    for (int cell = 0; cell < tiles_cells(tiles); cell++) {
        const char *joint = cell % tiles->width ? " " : "/";
        used += snprintf(text + used, (size_t)(TILES_TEXT_MAX - used), "%s%d", cell ? joint : "",
                         tiles->at[cell]);
    }
}
