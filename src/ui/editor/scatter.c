#include "ui/editor/scatter.h"

#include "base/num.h"

enum { ROUNDS = 3, TRIES = 40, ATTEMPTS = 12, OVERLAP_COST = 4 };

/* Overlap of bounding boxes, with a little for merely touching. */
static int crowding(Box a, Box b)
{
    int width = imin(a.high.x, b.high.x) - imax(a.low.x, b.low.x);
    int height = imin(a.high.y, b.high.y) - imax(a.low.y, b.low.y);
    return width < 0 || height < 0 ? 0 : OVERLAP_COST * width * height + width + height + 1;
}

static int cost_of(const Level *level, const Placement *placement, int piece, Point shift)
{
    Box box = box_moved(level->pieces[piece].box, shift);
    int cost = 0;
    for (int i = 0; i < level->piece_count; i++)
        if (i != piece)
            cost += crowding(box, box_moved(level->pieces[i].box, placement->shifts[i]));
    return cost;
}

static Point any_shift(const Level *level, int piece, Rng *rng)
{
    Box box = level->pieces[piece].box;
    int x = rng_between(rng, -box.low.x, level->board.x - box.high.x);
    int y = rng_between(rng, -box.low.y, level->board.y - box.high.y);
    return (Point){x, y};
}

static void spread(const Level *level, Placement *placement, Rng *rng)
{
    for (int turn = 0; turn < ROUNDS * level->piece_count; turn++) {
        int piece = turn % level->piece_count;
        int least = cost_of(level, placement, piece, placement->shifts[piece]);
        for (int i = 0; i < TRIES && least > 0; i++) {
            Point shift = any_shift(level, piece, rng);
            int cost = cost_of(level, placement, piece, shift);
            if (cost < least) {
                least = cost;
                placement->shifts[piece] = shift;
            }
        }
    }
}

bool scatter(const Level *level, Placement *placement)
{
    Rng rng = {level_hash(level)};
    for (int attempt = 0; attempt < 2 * ATTEMPTS; attempt++) {
        for (int i = 0; i < level->piece_count; i++)
            placement->shifts[i] = any_shift(level, i, &rng);
        /* On a tight board, the roomiest arrangement may be the solution itself. */
        if (attempt < ATTEMPTS)
            spread(level, placement, &rng);
        if (!level_is_solved(level, placement))
            return true;
    }
    return false;
}
