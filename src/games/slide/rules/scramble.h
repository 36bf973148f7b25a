/*
 * Reads sliding boards as people write and paste them: on one line, as in `4 1 2/7 8 3/6 5 0`, or
 * as a grid with a row on each line.
 */
#ifndef GAMES_SLIDE_RULES_SCRAMBLE_H
#define GAMES_SLIDE_RULES_SCRAMBLE_H

#include "games/slide/rules/scramble_line.h"

typedef struct {
    Status status; /* STATUS_BAD if it is malformed, STATUS_NO if it cannot be solved */
    Tiles tiles;
    Error error; /* `line` is set even for a good board: where it begins */
} Scramble;

typedef void ScrambleHandler(void *arg, const Scramble *scramble);

typedef struct {
    TypedTile tiles[TILES_CELLS_MAX];
    int count, columns, line;
} TypedRow;

/* Set `handle` and `arg`, and leave the rest zero. */
typedef struct {
    ScrambleHandler *handle;
    void *arg;
    TypedRow rows[TILES_CELLS_MAX]; /* of the board being read */
    int height;
    int blanks, spacing; /* blank lines since the last row, and between the first two */
    bool unclosed;       /* the first row opened a list and closed none */
    bool has_mistake;    /* it has been reported, so the board is read only to find its end */
    bool handler_called;
} ScrambleReader;

/*
 * Calls the handler for each board, good or bad, as soon as it is certain to have ended. For a
 * grid, that takes the line after it.
 */
void scramble_add_line(ScrambleReader *reader, Span text, int number);

/* Ends the board being read, if there is one, with the rows that it has. */
void scramble_end_board(ScrambleReader *reader);

/* Ends the last board, or reports an error at line `number` if there was none at all. */
void scramble_finish(ScrambleReader *reader, int number);

/* Reads all the lines of a value, and finishes. Lines count on from the field's. */
void scramble_read_all(const Field *field, ScrambleHandler *handle, void *arg);

/* Reads a value that must hold exactly one board. Sets the error unless it gives STATUS_YES. */
Status scramble_read(const Field *field, Tiles *tiles, Error *error);

#endif
