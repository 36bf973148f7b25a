/*
 * The rules of layers. Its setup is a level, or only a `difficulty:` line, which makes one from the
 * seed. P3 selects the third piece; L, R, U and D move the selected piece so many steps; T gives
 * it so many quarter turns clockwise; H marks a hint taken. G3 adds the third piece to the group or
 * takes it out, and G0 empties the group. While there is one, L, R, U and D move that instead, at
 * the price of a move for each of its pieces: what it costs to move them one by one.
 */
#ifndef GAMES_LAYERS_RULES_RULES_H
#define GAMES_LAYERS_RULES_RULES_H

#include <stdlib.h>

#include "games/layers/rules/level.h"

enum { LAYERS_SELECT = 'P', LAYERS_TURN = 'T', LAYERS_HINT = 'H', LAYERS_GROUP = 'G' };

/* What undo puts back; small, because every move keeps one. */
typedef struct {
    int8_t shifts[PIECES_MAX][2];
    uint8_t turns[PIECES_MAX];
    uint8_t selected;
    uint32_t group; /* a bit for each piece */
} LayersPosition;

typedef struct {
    LayersPosition position;
    int moves;       /* consecutive steps and turns with one piece are one; undone moves count */
    uint32_t moving; /* the pieces whose next step together continues the current move */
    int hints;
    bool solved;
    int number;         /* in the campaign, or 0 */
    int grade;          /* of an endless level, or 0 */
    int oldest_version; /* of the rules that give this level */
    bool level_given, grade_given;
    Level level;
} Layers;

extern const Rules layers_rules;

static inline Point layers_shift(const Layers *game, int piece)
{
    return (Point){game->position.shifts[piece][0], game->position.shifts[piece][1]};
}

static inline int layers_selected(const Layers *game)
{
    return game->position.selected;
}

/* A bit for each piece that a step would move. */
static inline uint32_t layers_movers(const Layers *game)
{
    return game->position.group ? game->position.group : 1U << layers_selected(game);
}

/* Is it the level that ends the campaign? */
bool layers_is_last(const Layers *game);

static inline Placement layers_placement(const Layers *game)
{
    Placement placement = {0};
    for (int i = 0; i < game->level.piece_count; i++) {
        placement.shifts[i] = layers_shift(game, i);
        placement.turns[i] = game->position.turns[i];
    }
    return placement;
}

/* What a win would earn if it came now. */
int layers_stars(const Layers *game);

/* The move that takes a piece along the first axis on which `way` is not 0. */
static inline Move layers_move_along(Point way)
{
    if (way.x)
        return (Move){way.x < 0 ? 'L' : 'R', abs(way.x)};
    return (Move){way.y < 0 ? 'U' : 'D', abs(way.y)};
}

#endif
