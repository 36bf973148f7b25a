#include "games/slide/rules/scramble.h"

#include <string.h>

#include "base/num.h"

enum { CELLS_MIN = TILES_SIDE_MIN * TILES_SIDE_MIN };

/* The numbers of a board in reading order, not yet checked. */
typedef struct {
    int numbers[TILES_CELLS_MAX];
    int count, width, height;
} Grid;

typedef struct {
    int occurrences[TILES_CELLS_MAX + 1]; /* of each number */
    int count, highest;
    bool repeats;
} Tally;

static Tally tally_rows(const ScrambleReader *reader)
{
    Tally tally = {0};
    for (const TypedRow *row = reader->rows; row < reader->rows + reader->height; row++) {
        for (int i = 0; i < row->count; i++) {
            tally.repeats |= tally.occurrences[row->tiles[i].number]++ > 0;
            tally.highest = imax(tally.highest, row->tiles[i].number);
        }
        tally.count += row->count;
    }
    return tally;
}

/* Are there enough cells for the highest number? */
static bool could_be_complete(const Tally *tally)
{
    int cells = tally->count + !tally->occurrences[0];
    return cells >= CELLS_MIN && tally->highest < cells;
}

static bool is_delimited(const TypedRow *row)
{
    return row->tiles[row->count - 1].delimiters > row->tiles[0].delimiters;
}

/* Do the tiles of `row` stand under those of `full`, with the one at `gap` left out? */
static bool lines_up(const TypedRow *row, const TypedRow *full, int gap)
{
    for (int i = 0; i < row->count; i++) {
        const TypedTile *tile = &row->tiles[i], *above = &full->tiles[i + (i >= gap)];
        if (is_delimited(full) ? tile->delimiters != above->delimiters
                               : tile->start >= above->end || tile->end <= above->start)
            return false;
    }
    /* A row that only ends early is ambiguous: pasting may have dropped its spaces. */
    const TypedTile *last = &row->tiles[row->count - 1];
    return gap < row->count ||
           row->columns > (is_delimited(full) ? last->end : full->tiles[gap].start);
}

/* Where in a row that is one tile short the gap was left blank, or -1. */
static int find_blank(const TypedRow *row, const TypedRow *full)
{
    for (int gap = 0; gap < full->count; gap++)
        if (lines_up(row, full, gap))
            return gap;
    return -1;
}

static bool report_ragged(const ScrambleReader *reader, int y, const char *advice, Error *error)
{
    const TypedRow *rows = reader->rows;
    y = imax(y, 1);
    return error_set(error, rows[y].line, "row %d has a length of %d, but row 1 of %d%s", y + 1,
                     rows[y].count, rows[0].count, advice);
}

static bool join_rows(const ScrambleReader *reader, Grid *grid, Error *error)
{
    const TypedRow *rows = reader->rows, *full = rows;
    Tally tally = tally_rows(reader);
    if (reader->height > 1 && rows[1].count > rows[0].count)
        full = &rows[1];
    *grid = (Grid){.width = full->count, .height = reader->height};
    bool gap_is_blank = !tally.occurrences[0] && tally.count == grid->width * grid->height - 1;
    for (int y = 0; y < reader->height; y++) {
        int blank = -1;
        if (gap_is_blank && rows[y].count == grid->width - 1 && rows[y].line != full->line)
            blank = find_blank(&rows[y], full);
        if (rows[y].count != grid->width && blank < 0)
            return report_ragged(reader, y, gap_is_blank ? "; write 0 or _ where the gap is" : "",
                                 error);
        if (grid->count + grid->width > TILES_CELLS_MAX)
            return error_set(error, rows[y].line, "a scramble has at most %d numbers",
                             TILES_CELLS_MAX);
        for (int i = 0; i < rows[y].count; i++)
            grid->numbers[grid->count + i + (blank >= 0 && i >= blank)] = rows[y].tiles[i].number;
        grid->count += grid->width;
    }
    return true;
}

static bool has_gap(const Grid *grid)
{
    for (int i = 0; i < grid->count; i++)
        if (grid->numbers[i] == 0)
            return true;
    return false;
}

static bool infer_size(Grid *grid, bool unclosed, Error *error)
{
    int side = (int)isqrt((uint64_t)grid->count);
    bool square = side * side == grid->count;
    if (grid->height == 1 && !square)
        return error_set(error, error->line, "%d numbers make no square; %s", grid->count,
                         has_gap(grid) ? "put a / between the rows"
                                       : "write 0 or _ where the gap is");
    if (grid->height == 1)
        grid->width = grid->height = side;
    if (unclosed && square && grid->width != side)
        return error_set(error, error->line,
                         "this list could be %dx%d or %dx%d; put a / after each row", grid->width,
                         grid->height, side, side);
    if (imin(grid->width, grid->height) < TILES_SIDE_MIN ||
        imax(grid->width, grid->height) > TILES_SIDE_MAX)
        return error_set(error, error->line, "the board must be from %dx%d to %dx%d, not %dx%d",
                         TILES_SIDE_MIN, TILES_SIDE_MIN, TILES_SIDE_MAX, TILES_SIDE_MAX,
                         grid->width, grid->height);
    return true;
}

/*
 * Some programs number the gap last, as 16 on a 4x4 board. On an oblong or 2x2 board, the same
 * numbers are more likely the first rows of something larger.
 */
static void renumber_gap(Grid *grid)
{
    if (grid->width != grid->height || grid->count == CELLS_MIN || has_gap(grid))
        return;
    for (int i = 0; i < grid->count; i++)
        if (grid->numbers[i] == grid->count)
            grid->numbers[i] = 0;
}

static bool check_numbers(const Grid *grid, Error *error)
{
    int occurrences[TILES_CELLS_MAX] = {0}, repeated = -1, missing = 0;
    for (int i = 0; i < grid->count; i++) {
        int number = grid->numbers[i];
        if (number >= grid->count)
            return error_set(error, error->line,
                             "a %dx%d board has tiles 1 to %d and 0 for the gap, not %d",
                             grid->width, grid->height, grid->count - 1, number);
        if (occurrences[number]++)
            repeated = number;
    }
    if (repeated < 0)
        return true;
    while (occurrences[missing])
        missing++;
    return error_set(error, error->line, "%d%s is repeated and %d%s is missing", repeated,
                     repeated ? "" : ", the gap,", missing, missing ? "" : ", the gap,");
}

static Status make_tiles(const Grid *grid, Tiles *tiles, Error *error)
{
    *tiles = tiles_new(grid->width, grid->height, HOME_BOTTOM_RIGHT);
    for (int cell = 0; cell < grid->count; cell++) {
        tiles->at[cell] = (uint8_t)grid->numbers[cell];
        if (grid->numbers[cell] == 0)
            tiles->gap = (uint8_t)cell;
    }
    if (tiles_solvable(tiles))
        return STATUS_YES;
    Tiles gap_first = *tiles;
    gap_first.home = 0;
    error_set(error, error->line, "unsolvable: %s",
              tiles_solvable(&gap_first)
                  ? "it could be solved with the gap first (0 1 2 ...), but here the gap goes last"
                  : "sliding always leaves two tiles swapped");
    return STATUS_NO;
}

static void call_handler(ScrambleReader *reader, const Scramble *scramble)
{
    reader->handler_called = true;
    reader->handle(reader->arg, scramble);
}

/* A bad grid may be two boards that ran together, so its error says how the lines were taken. */
static void add_line_range(const ScrambleReader *reader, Error *error)
{
    int first = reader->rows[0].line, last = reader->rows[reader->height - 1].line;
    size_t used = strlen(error->cause);
    if (first != last)
        snprintf(error->cause + used, sizeof error->cause - used,
                 " (lines %d to %d were read as one board; put a blank line between two)", first,
                 last);
}

static void check_board(ScrambleReader *reader)
{
    Scramble scramble = {.status = STATUS_BAD, .error.line = reader->rows[0].line};
    Grid grid;
    if (join_rows(reader, &grid, &scramble.error) &&
        infer_size(&grid, reader->unclosed, &scramble.error)) {
        renumber_gap(&grid);
        if (check_numbers(&grid, &scramble.error))
            scramble.status = make_tiles(&grid, &scramble.tiles, &scramble.error);
    }
    if (scramble.status == STATUS_BAD)
        add_line_range(reader, &scramble.error);
    call_handler(reader, &scramble);
}

void scramble_end_board(ScrambleReader *reader)
{
    if (reader->height > 0 && !reader->has_mistake)
        check_board(reader);
    reader->height = 0;
    reader->has_mistake = false;
}

/* A line with as many other words as tiles is text, such as a title. */
static bool is_one_row(const ScrambleLine *line)
{
    return line->rows == 1 && line->count > 2 * line->mistakes && line->count <= TILES_SIDE_MAX;
}

/* Test files put the size, or the number of boards, on a line before them: `4`, or `4 4`. */
static bool is_header(const ScrambleLine *line)
{
    const TypedTile *tiles = line->tiles;
    return line->rows == 1 &&
           (line->count == 1 || (line->count == 2 && tiles[0].number == tiles[1].number));
}

/* Is this line the next row of the board being read? */
static bool continues(const ScrambleReader *reader, const ScrambleLine *line)
{
    if (reader->height == 0 || !is_one_row(line))
        return false;
    Tally tally = tally_rows(reader);
    bool all_new = true, higher = false;
    for (int i = 0; i < line->count; i++) {
        all_new &= !tally.occurrences[line->tiles[i].number];
        higher |= line->tiles[i].number > tally.highest;
    }
    if (!could_be_complete(&tally))
        return all_new || reader->blanks == 0;
    bool same_width = line->count == reader->rows[0].count;
    return (all_new && (same_width || !is_header(line))) ||
           (same_width && higher && reader->blanks == 0);
}

static void add_rows(ScrambleReader *reader, const ScrambleLine *line, int number)
{
    if (reader->height == 0)
        reader->unclosed = line->unclosed;
    if (reader->height == 1)
        reader->spacing = reader->blanks;
    reader->blanks = 0;
    TypedRow *rows = reader->rows + reader->height;
    for (int y = 0; y < line->rows; y++)
        rows[y] = (TypedRow){.columns = line->columns, .line = number};
    for (const TypedTile *tile = line->tiles; tile < line->tiles + line->count; tile++)
        rows[tile->row].tiles[rows[tile->row].count++] = *tile;
    reader->height += line->rows;
}

/* A blank line ends a board, unless its rows come with blank lines between them. */
static void add_blank(ScrambleReader *reader)
{
    int allowed = reader->height > 1 ? reader->spacing : 1;
    reader->blanks++;
    if (reader->blanks > allowed)
        scramble_end_board(reader);
}

static bool could_grow(const ScrambleReader *reader)
{
    Tally tally = tally_rows(reader);
    return could_be_complete(&tally) ? !tally.repeats && reader->height < TILES_SIDE_MAX
                                     : reader->height <= TILES_SIDE_MAX;
}

void scramble_add_line(ScrambleReader *reader, Span text, int number)
{
    ScrambleLine line;
    Scramble bad = {.status = STATUS_BAD};
    bool ok = scramble_line_read(text, number, &line, &bad.error);
    if (line.blank)
        add_blank(reader);
    if (ok && line.count == 0)
        return;
    if (!continues(reader, &line))
        scramble_end_board(reader);
    if (!ok)
        call_handler(reader, &bad);
    if (ok ? reader->height == 0 && is_header(&line) : !is_one_row(&line))
        return;
    reader->has_mistake |= !ok;
    add_rows(reader, &line, number);
    if (!is_one_row(&line) || !could_grow(reader))
        scramble_end_board(reader);
}

void scramble_finish(ScrambleReader *reader, int number)
{
    scramble_end_board(reader);
    if (reader->handler_called)
        return;
    Scramble nothing = {.status = STATUS_BAD};
    error_set(&nothing.error, number,
              "expected a scramble such as 4 1 2/7 8 3/6 5 0, found nothing");
    call_handler(reader, &nothing);
}

void scramble_read_all(const Field *field, ScrambleHandler *handle, void *arg)
{
    ScrambleReader reader = {.handle = handle, .arg = arg};
    int number = field->line;
    for (Span rest = field->value; rest.at < rest.end; number++)
        scramble_add_line(&reader, fields_take_line(&rest), number);
    scramble_finish(&reader, field->line);
}

typedef struct {
    Scramble scramble;
    int count;
} SingleScramble;

static void keep_single(void *arg, const Scramble *scramble)
{
    SingleScramble *single = arg;
    if (single->count++ > 0 && single->scramble.status == STATUS_BAD)
        return;
    single->scramble = *scramble;
    if (single->count > 1 && scramble->status != STATUS_BAD) {
        single->scramble.status = STATUS_BAD;
        error_set(&single->scramble.error, scramble->error.line, "give one scramble, not several");
    }
}

Status scramble_read(const Field *field, Tiles *tiles, Error *error)
{
    SingleScramble single = {0};
    scramble_read_all(field, keep_single, &single);
    if (single.scramble.status == STATUS_YES)
        *tiles = single.scramble.tiles;
    else
        *error = single.scramble.error;
    return single.scramble.status;
}
