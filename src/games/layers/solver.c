/*
 * The target stays put and the pieces come to it. Whatever corner is still missing, some unplaced
 * piece must supply it, so the search picks the corner with the fewest suppliers and tries each,
 * best overlap first. It first follows only the best few at each step, and widens until it has seen
 * them all.
 */
#include "games/layers/solver.h"

#include <limits.h>
#include <stdlib.h>

#include "base/mem.h"
#include "base/num.h"

enum { BUDGET = 400000000, CORNERS_MAX = FIGURE_CORNERS_MAX + 2 * TARGET_POINTS_MAX };

/* The target is moved this far in, so that pieces around it keep positive coordinates. */
static const Point margin = {BOARD_MAX, BOARD_MAX};

typedef struct {
    int piece;
    Point shift;
    int left; /* corners missing after it */
} Option;

typedef struct {
    Corner missing[CORNERS_MAX];
    int missing_count;
    Option options[FIGURE_CORNERS_MAX];
    Box bounds; /* of the pieces placed in this group */
    int group;
} Depth;

typedef struct {
    const Level *level;
    const atomic_bool *cancelled;
    long budget;
    bool narrowed; /* some option went untried for lack of width */
    Placement placement;
    int groups[PIECES_MAX];
    int supply[1 << 16]; /* corners of unplaced pieces, by direction */
    Depth depths[PIECES_MAX + 1];
} Search;

static bool fits(const Level *level, Box bounds)
{
    Point size = box_size(bounds);
    return size.x <= level->board.x && size.y <= level->board.y;
}

static void add_supply(Search *search, int piece, int amount)
{
    const Piece *shape = &search->level->pieces[piece];
    for (int i = 0; i < shape->corner_count; i++)
        search->supply[corner_direction(shape->corners[i])] += amount;
}

/* False if more corners of some direction are missing than the pieces have left. */
static bool choose_corner(Search *search, const Depth *depth, Corner *rarest)
{
    int least = INT_MAX;
    bool enough = true;
    for (int i = 0; i < depth->missing_count; i++) {
        int supply = search->supply[corner_direction(depth->missing[i])];
        if (supply < least) {
            least = supply;
            *rarest = depth->missing[i];
        }
    }
    for (int i = 0; i < depth->missing_count; i++)
        enough &= --search->supply[corner_direction(depth->missing[i])] >= 0;
    for (int i = 0; i < depth->missing_count; i++)
        search->supply[corner_direction(depth->missing[i])]++;
    return enough;
}

static int place(Search *search, const Depth *depth, Option option, Depth *next)
{
    const Piece *piece = &search->level->pieces[option.piece];
    search->budget -= depth->missing_count + piece->corner_count;
    return corners_xor(depth->missing, depth->missing_count, piece->corners, piece->corner_count,
                       corner_shift(option.shift), next->missing);
}

static int compare_options(const void *a, const void *b)
{
    const Option *left = a, *right = b;
    if (left->left != right->left)
        return left->left - right->left;
    if (left->piece != right->piece)
        return left->piece - right->piece;
    return left->shift.y != right->shift.y ? left->shift.y - right->shift.y
                                           : left->shift.x - right->shift.x;
}

static int list_options(Search *search, Depth *depth, uint32_t unplaced, Corner wanted)
{
    int count = 0;
    for (; unplaced; unplaced &= unplaced - 1) {
        int index = __builtin_ctz(unplaced);
        const Piece *piece = &search->level->pieces[index];
        for (int i = 0; i < piece->corner_count; i++) {
            Corner corner = piece->corners[i];
            Option option = {index, point_sub(corner_point(wanted), corner_point(corner)), 0};
            if (corner_direction(corner) != corner_direction(wanted) ||
                !fits(search->level, box_union(depth->bounds, box_moved(piece->box, option.shift))))
                continue;
            option.left = place(search, depth, option, depth + 1) - piece->corner_count;
            depth->options[count++] = option;
        }
    }
    qsort(depth->options, (size_t)count, sizeof *depth->options, compare_options);
    return count;
}

/* Nothing is missing, so the pieces left must cancel each other: anywhere, as a new group. */
static int begin_group(const Search *search, Depth *depth, uint32_t unplaced)
{
    int index = __builtin_ctz(unplaced);
    depth->options[0] = (Option){index, margin, 0};
    depth->bounds = box_moved(search->level->pieces[index].box, margin);
    depth->group++;
    return 1;
}

static bool descend(Search *search, Depth *depth, uint32_t unplaced, int width)
{
    Corner wanted = 0;
    if (!unplaced || !choose_corner(search, depth, &wanted))
        return depth->missing_count == 0;
    int count = depth->missing_count ? list_options(search, depth, unplaced, wanted)
                                     : begin_group(search, depth, unplaced);
    search->narrowed |= count > width + 1;
    for (int i = 0; i < imin(count, width + 1); i++) {
        if (search->budget < 0 || (search->cancelled && *search->cancelled)) {
            search->budget = -1;
            return false;
        }
        Option option = depth->options[i];
        Depth *next = depth + 1;
        next->missing_count = place(search, depth, option, next);
        next->bounds = box_union(depth->bounds,
                                 box_moved(search->level->pieces[option.piece].box, option.shift));
        next->group = search->groups[option.piece] = depth->group;
        search->placement.shifts[option.piece] = option.shift;
        add_supply(search, option.piece, -1);
        bool found = descend(search, next, unplaced & ~(1U << option.piece), width - i);
        add_supply(search, option.piece, 1);
        if (found)
            return true;
    }
    return false;
}

/* Moves each group to the middle of the board. */
static void bring_on_board(const Search *search, Placement *solution)
{
    const Level *level = search->level;
    const Point *shifts = search->placement.shifts;
    *solution = (Placement){0};
    for (int i = 0; i < level->piece_count; i++) {
        Box bounds = box_moved(level->pieces[i].box, shifts[i]);
        for (int j = 0; j < level->piece_count; j++)
            if (search->groups[j] == search->groups[i])
                bounds = box_union(bounds, box_moved(level->pieces[j].box, shifts[j]));
        Point room = point_sub(level->board, box_size(bounds));
        solution->shifts[i] =
            point_add(point_sub(shifts[i], bounds.low), (Point){room.x / 2, room.y / 2});
    }
}

Status layers_solve(const Level *level, const atomic_bool *cancelled, Placement *solution)
{
    Search *search = mem_new(1, sizeof *search);
    Depth *top = search->depths;
    search->level = level;
    search->cancelled = cancelled;
    search->budget = BUDGET;
    top->missing_count =
        corners_xor(NULL, 0, level->goal, level->goal_count, corner_shift(margin), top->missing);
    top->bounds = corners_box(top->missing, top->missing_count);
    for (int i = 0; i < level->piece_count; i++)
        add_supply(search, i, 1);

    bool found = false;
    search->narrowed = true;
    for (int width = 0; !found && search->narrowed && search->budget >= 0; width += 1 + width / 3) {
        search->narrowed = false;
        found = descend(search, top, UINT32_MAX >> (32 - level->piece_count), width);
    }
    Status status = found ? STATUS_YES : search->budget < 0 ? STATUS_GAVE_UP : STATUS_NO;
    if (found)
        bring_on_board(search, solution);
    free(search);
    return status;
}
