/*
 * The rules of slide. L, R, U and D slide a number of tiles in that direction, and each tile counts
 * as a move. H records that a hint was given. What the tiles show does not affect play.
 */
#ifndef GAMES_SLIDE_RULES_RULES_H
#define GAMES_SLIDE_RULES_RULES_H

#include "engine/rules.h"
#include "games/slide/rules/tiles.h"

enum { SLIDE_HINT = 'H', PICTURES_MAX = 32 };

typedef enum {
    ART_ANY,     /* a built-in picture that the seed chooses */
    ART_PICTURE, /* one that the setup names */
    ART_PHOTO,
    ART_NUMBERS,
} TileArt;

typedef struct {
    Tiles tiles; /* first, for undo */
    Tiles start;
    int moves, hints;
    bool solved;

    TileArt art;
    int picture;    /* also shown if the photo has been deleted */
    uint64_t photo; /* an id in the player's own photo library */
    bool scrambled; /* the setup gives the position */

    /* While the setup is read. */
    int width, height;
    bool has_size_line, has_numbers_line;
} Slide;

extern const Rules slide_rules;

/* The sizes that the picker offers. Only they have leaderboards. */
enum { SLIDE_SIZES = 10 };
extern const char *const slide_sizes[SLIDE_SIZES];

/* Reads the name of a built-in picture, and gives its index in picture_assets. */
bool picture_read_name(Field *field, int *index, Error *error);

static inline Move slide_move(SlideDirection dir, int count)
{
    return (Move){SLIDE_LETTERS[dir], count};
}

#endif
