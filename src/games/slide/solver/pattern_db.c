/*
 * A database is filled by breadth-first search from the goal, a layout at a time: the orders at the
 * current distance are a bit set, and each move is applied to the whole set at once.
 */
#include "games/slide/solver/pattern_db.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

enum { DARK_CELLS = 0xA5A5 };

/* Each tile's group, row by row. The choice changes the work of a search tenfold. */
static const char *const partitions[DB_KINDS] = {
    [DB_3X3] = ".01."
               "001."
               "221."
               "....",
    [DB_4X4] = ".011"
               "0011"
               "0011"
               "0222",
    [DB_4X4_LARGE] = ".012"
                     "0011"
                     "0011"
                     "0011",
};

/* A layout's distances all have one parity, so no round both reads and writes its `reached`. */
typedef struct {
    const Layouts *layouts;
    LehmerBlock *seen, *reached; /* a set for each layout */
    bool *waiting[2];            /* by the distance's parity: has this layout been reached? */
} Bfs;

/* Keeps of the orders reached those that are new; false if there are none. */
static bool take_new(LehmerBlock *restrict seen, const LehmerBlock *restrict reached,
                     LehmerBlock *restrict fresh, int blocks)
{
    uint32_t any = 0;
    for (int block = 0; block < blocks; block++)
        for (int i = 0; i < BLOCK_WORDS; i++) {
            fresh[block].words[i] = reached[block].words[i] & ~seen[block].words[i];
            seen[block].words[i] |= reached[block].words[i];
            any |= fresh[block].words[i];
        }
    return any != 0;
}

static void expand_layout(Bfs *bfs, int layout, const LehmerBlock *fresh, bool *waiting)
{
    const LayoutStep *steps = bfs->layouts->steps[layout];
    int blocks = bfs->layouts->blocks;
    for (unsigned edges = bfs->layouts->edges[layout]; edges; edges &= edges - 1) {
        LayoutStep step = steps[__builtin_ctz(edges)];
        LehmerBlock moved[PLACES];
        if (step.carry) {
            memcpy(moved, fresh, (size_t)blocks * sizeof *moved);
            lehmer_set_carry(moved, blocks, step.carry / PLACES, step.carry % PLACES);
        }
        lehmer_set_add(&bfs->reached[step.layout * blocks], step.carry ? moved : fresh, blocks);
        waiting[step.layout] = true;
    }
}

/* Expands everything at one distance; false if there is nothing. */
static bool expand_level(Bfs *bfs, int distance, LehmerBlock *bits)
{
    bool any = false, *waiting = bfs->waiting[distance % 2];
    int blocks = bfs->layouts->blocks;
    for (int layout = 0; layout < bfs->layouts->count; layout++) {
        LehmerBlock fresh[PLACES];
        int set = layout * blocks;
        if (waiting[layout] && take_new(&bfs->seen[set], &bfs->reached[set], fresh, blocks)) {
            if (distance & 2)
                lehmer_set_add(&bits[set], fresh, blocks);
            expand_layout(bfs, layout, fresh, bfs->waiting[(distance + 1) % 2]);
            any = true;
        }
        waiting[layout] = false;
    }
    return any;
}

static unsigned home_cells(const PatternDb *db, int group)
{
    unsigned cells = 0;
    for (int tile = 0; tile < CELLS; tile++)
        cells |= (unsigned)(db->group_of[tile] == group) << tile;
    return cells;
}

static void fill_group(PatternDb *db, int group)
{
    size_t count = (size_t)db->layouts.count, blocks = count * (size_t)db->layouts.blocks;
    bool *flags = mem_new(2 * count, sizeof *flags);
    LehmerBlock *sets = mem_new(2 * blocks, sizeof *sets);
    Bfs bfs = {&db->layouts, sets, sets + blocks, {flags, flags + count}};
    int goal = layouts_find(&db->layouts, home_cells(db, group), 0);
    bfs.reached[goal * db->layouts.blocks].words[0] = 1;
    bfs.waiting[0][goal] = true;
    db->bits[group] = mem_new(blocks, sizeof *sets);
    for (int distance = 0; expand_level(&bfs, distance, db->bits[group]);)
        distance++;
    free(sets);
    free(flags);
}

static PatternDb *build(const char *groups)
{
    PatternDb *db = mem_new(1, sizeof *db);
    unsigned board = 1, sizes = 0; /* the gap's home is in play */
    for (int tile = 0; tile < CELLS; tile++)
        db->group_of[tile] = (uint8_t)(groups[tile] == '.' ? GROUPS : groups[tile] - '0');
    for (int group = 0; group < GROUPS; group++) {
        board |= home_cells(db, group);
        sizes |= 1U << __builtin_popcount(home_cells(db, group));
    }
    layouts_build(&db->layouts, board, sizes);
    for (int group = 0; group < GROUPS; group++)
        fill_group(db, group);
    return db;
}

const PatternDb *pattern_db_get(PatternDbKind kind)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static PatternDb *built[DB_KINDS];
    pthread_mutex_lock(&lock);
    if (!built[kind])
        built[kind] = build(partitions[kind]);
    pthread_mutex_unlock(&lock);
    return built[kind];
}

Pattern pattern_db_pattern(const PatternDb *db, int group, const uint8_t at[CELLS])
{
    uint8_t tiles[PLACES];
    int count = 0, gap = 0;
    unsigned covered = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (at[cell] == 0)
            gap = cell;
        if (db->group_of[at[cell]] == group) {
            tiles[count++] = at[cell];
            covered |= 1U << cell;
        }
    }
    return (Pattern){(uint16_t)layouts_find(&db->layouts, covered, gap),
                     (uint16_t)lehmer_code(tiles, count)};
}

/* Counts the moves to the goal by greedy descent. `phase` is the value modulo 4. */
static int steps_down(const PatternDb *db, int group, Pattern pattern, int phase)
{
    for (unsigned edges = db->layouts.edges[pattern.layout]; edges; edges &= edges - 1) {
        Pattern next = pattern_db_move(db, pattern, __builtin_ctz(edges));
        if (pattern_db_change(db, group, phase, next) < 0)
            return 1 + steps_down(db, group, next, (phase + 3) % 4);
    }
    return 0;
}

/* Each move takes a tile to the other chequerboard colour, which gives the value's lowest bit. */
int pattern_db_value(const PatternDb *db, int group, Pattern pattern)
{
    unsigned misplaced = db->layouts.cells[pattern.layout].covered ^ home_cells(db, group);
    int odd = __builtin_parity(misplaced & DARK_CELLS);
    return steps_down(db, group, pattern, 2 * pattern_db_bit(db, group, pattern) + odd);
}
