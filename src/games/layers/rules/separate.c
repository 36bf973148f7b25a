#include "games/layers/rules/separate.h"

#include <string.h>

#include "geom/triangle_grid.h"

enum {
    SCALE = 2,     /* such polygons can only meet if they share a point of the half-step lattice */
    ATTEMPTS = 40, /* to pack each size of board */
    LOOSEN_ROUNDS = 3,
    WIDTH_MAX = 31, /* of a board whose rows of such points fit in a word */
};

/* A bit for each half-step point of a piece, edges included, from the low corner of its box. */
typedef struct {
    uint64_t rows[SCALE * GRID_SIDE + 1];
    Point size, low;
} Footprint;

/* Each triangle of a square is wholly in a piece or out of it, so one point inside it tells. */
static bool share_square(const Piece *a, const Piece *b, int x, int y)
{
    enum { QUARTERS = 4 };
    static const Point insides[SQUARE_TRIANGLES] = {{2, 1}, {3, 2}, {2, 3}, {1, 2}};
    for (int i = 0; i < SQUARE_TRIANGLES; i++) {
        Point point = point_add((Point){x * QUARTERS, y * QUARTERS}, insides[i]);
        if (polygon_contains(piece_polygon(a), point, QUARTERS) &&
            polygon_contains(piece_polygon(b), point, QUARTERS))
            return true;
    }
    return false;
}

static bool share_area(const Piece *a, const Piece *b)
{
    Box both = box_intersection(a->box, b->box);
    for (int y = both.low.y; y < both.high.y; y++)
        for (int x = both.low.x; x < both.high.x; x++)
            if (share_square(a, b, x, y))
                return true;
    return false;
}

bool pieces_overlap(const Level *level)
{
    for (int i = 0; i < level->piece_count; i++)
        for (int j = 0; j < i; j++)
            if (share_area(&level->pieces[i], &level->pieces[j]))
                return true;
    return false;
}

static Footprint footprint_of(const Piece *piece)
{
    Footprint print = {.size = box_size(piece->box), .low = piece->box.low};
    for (int y = 0; y <= SCALE * print.size.y; y++) {
        for (int x = 0; x <= SCALE * print.size.x; x++) {
            Point point = {SCALE * print.low.x + x, SCALE * print.low.y + y};
            print.rows[y] |= (uint64_t)polygon_contains(piece_polygon(piece), point, SCALE) << x;
        }
    }
    return print;
}

typedef struct {
    Footprint prints[PIECES_MAX];
    int count;
    Point board;
    uint64_t taken[SCALE * BOARD_MAX + 1];
} Packing;

static void toggle(Packing *packing, const Footprint *print)
{
    for (int y = 0; y <= SCALE * print->size.y; y++)
        packing->taken[SCALE * print->low.y + y] ^= print->rows[y] << SCALE * print->low.x;
}

/* Bit i is set if `points << i` meets `taken`. It takes a run of points at a time, by doubling. */
static uint64_t colliding_shifts(uint64_t points, uint64_t taken)
{
    uint64_t shifts = 0;
    for (; points && taken; points &= points + (points & -points)) {
        int start = __builtin_ctzll(points), length = __builtin_ctzll(~(points >> start)), done = 1;
        uint64_t hits = taken >> start;
        for (; 2 * done <= length; done *= 2)
            hits |= hits >> done;
        shifts |= hits | hits >> (length - done);
    }
    return shifts;
}

/* Bit SCALE * x is set if the piece would touch no other with its low corner at x,y. */
static uint64_t free_places(const Packing *packing, const Footprint *print, int y)
{
    const uint64_t whole_steps = 0x5555555555555555U;
    uint64_t places = whole_steps >> SCALE * (WIDTH_MAX - packing->board.x + print->size.x);
    for (int row = 0; places && row <= SCALE * print->size.y; row++)
        places &= ~colliding_shifts(print->rows[row], packing->taken[SCALE * y + row]);
    return places;
}

/* At the first free place or, given `rng`, at a random one. False if there is none. */
static bool put_down(Packing *packing, Footprint *print, Rng *rng)
{
    int found = 0;
    for (int y = 0; y <= packing->board.y - print->size.y && (rng || !found); y++)
        for (uint64_t places = free_places(packing, print, y); places; places &= places - 1)
            if (++found == 1 || (rng && rng_below(rng, found) == 0))
                print->low = (Point){__builtin_ctzll(places) / SCALE, y};
    if (found)
        toggle(packing, print);
    return found;
}

/* First fit. A piece that finds no room goes earlier in the order, for the next attempt. */
static bool pack(Packing *packing, int *order, Rng *rng)
{
    memset(packing->taken, 0, sizeof packing->taken);
    for (int i = 0; i < packing->count; i++) {
        int piece = order[i];
        if (!put_down(packing, &packing->prints[piece], NULL)) {
            int earlier = rng_below(rng, imax(i, 1));
            memmove(order + earlier + 1, order + earlier, (size_t)(i - earlier) * sizeof *order);
            order[earlier] = piece;
            return false;
        }
    }
    return true;
}

/* Packing leaves the pieces in one corner; this moves each to a random free place. */
static void loosen(Packing *packing, Rng *rng)
{
    for (int i = 0; i < LOOSEN_ROUNDS * packing->count; i++) {
        Footprint *print = &packing->prints[i % packing->count];
        toggle(packing, print);
        put_down(packing, print, rng);
    }
}

Placement pieces_separate(Level *level, Rng *rng)
{
    Packing packing = {.count = level->piece_count, .board = level->board};
    int order[PIECES_MAX] = {0};
    for (int i = 0; i < level->piece_count; i++) {
        packing.prints[i] = footprint_of(&level->pieces[i]);
        order[i] = i;
    }
    for (int attempt = 1; !pack(&packing, order, rng); attempt++) {
        /* Wider twice as fast as taller, which suits a terminal. */
        if (attempt % ATTEMPTS == 0)
            packing.board = (Point){imin(packing.board.x + 1, WIDTH_MAX),
                                    packing.board.y + (attempt / ATTEMPTS % 2 == 0)};
    }
    loosen(&packing, rng);
    level->board = packing.board;
    Placement placement = {0};
    for (int i = 0; i < level->piece_count; i++)
        placement.shifts[i] = point_sub(packing.prints[i].low, level->pieces[i].box.low);
    return placement;
}
