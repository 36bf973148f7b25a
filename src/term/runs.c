#include "term/runs.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

/* Typical lengths in bytes, which decide only between ways of drawing the same thing. */
enum { SKIP_COST = 4, ERASE_COST = 5, ERASE_LINE_COST = 3 };

enum { RADIX = 1 << 9 };
enum { SEARCH_ROWS = 2, SEARCH_RUNS = 16 }; /* how far to look for the nearest run */

static bool is_erasure(const CellRun *run)
{
    return run->kind == RUN_ERASE || run->kind == RUN_ERASE_LINE;
}

static bool is_blank_in(const TermCell *cell, TermStyle style)
{
    return term_cell_is_blank(cell) && cell->style == (style & ~STYLE_TEXT);
}

/*
 * Makes `run` an erasure if that is the shortest way to draw the blanks from its start, and returns
 * where the blanks end. Wide characters are overwritten, since terminals differ on erasing them.
 */
static int plan_erasure(const Writer *writer, const ChangedRow *row, CellRun *run)
{
    int end = run->x, last = run->x - 1, cost = 0;
    for (; end < writer->width && is_blank_in(&row->cells[end], run->style); end++) {
        if (row->changed[end]) {
            cost += 1 + imin(end - last - 1, SKIP_COST);
            last = end;
        }
    }
    if (cost <= ERASE_LINE_COST || row->had_wide || !writer_can_erase(writer, run->style))
        return end;
    /* Erasing leaves the cursor behind, which costs a move if text follows. */
    bool followed = end < writer->width && row->changed[end] && last == end - 1;
    if (end == writer->width && terminfo_has(writer->info, CAP_EL))
        run->kind = RUN_ERASE_LINE;
    else if (cost > ERASE_COST + (followed ? ERASE_COST : 0) && terminfo_has(writer->info, CAP_ECH))
        run->kind = RUN_ERASE;
    if (is_erasure(run))
        run->count = last + 1 - run->x;
    return end;
}

/* Adds `next` to `run` if they agree in style, and any gap is shorter to write than to skip. */
static bool extend(CellRun *run, const CellRun *next, const TermCell *cells)
{
    int end = run->x + run->count;
    if (next->x - end >= SKIP_COST || is_erasure(run) || is_erasure(next))
        return false;
    bool both_text = run->kind == RUN_TEXT && next->kind == RUN_TEXT;
    if ((run->style ^ next->style) & (both_text ? ~(TermStyle)0 : ~(TermStyle)STYLE_TEXT))
        return false;
    const CellRun *text = run->kind == RUN_BLANKS && next->kind == RUN_TEXT ? next : run;
    for (const TermCell *cell = cells + end; cell < cells + next->x; cell++) {
        bool same_ascii = text->kind == RUN_TEXT && cell->style == text->style &&
                          cell->code < 0x80 && !cell->mark;
        if (!same_ascii && !is_blank_in(cell, run->style))
            return false;
    }
    *run = (CellRun){text->style, run->x, run->y, next->x + next->count - run->x, text->kind};
    return true;
}

/* Blanks that replace blanks have no colour to be grouped with, so they take a neighbour's. */
static void share_foreground(CellRun *a, CellRun *b)
{
    if (a->kind != RUN_TEXT && a->style == (b->style & ~STYLE_TEXT))
        a->style = b->style;
    else if (b->kind != RUN_TEXT && b->style == (a->style & ~STYLE_TEXT))
        b->style = a->style;
}

static void add_to_row(RunList *runs, CellRun run, const TermCell *cells)
{
    if (runs->count > 0 && runs->items[runs->count - 1].y == run.y) {
        CellRun *last = &runs->items[runs->count - 1];
        if (extend(last, &run, cells))
            return;
        share_foreground(last, &run);
    }
    runs->items[runs->count++] = run;
}

void runs_add_row(RunList *runs, const Writer *writer, const ChangedRow *row)
{
    int width = writer->width, blanks_end = 0;
    /* Room for a run in each cell, and as much again for sorting. */
    runs->items =
        mem_grow(runs->items, 2 * (runs->count + width), &runs->capacity, sizeof(CellRun));
    for (int x = 0; x < width;) {
        if (!row->changed[x]) {
            const bool *next = memchr(row->changed + x, true, width - x);
            if (!next)
                return;
            x = (int)(next - row->changed);
        }
        const TermCell *cell = &row->cells[x];
        CellRun run = {cell->style, x, row->y, 1, RUN_TEXT};
        if (term_cell_is_blank(cell)) {
            /* It is grouped with the colour that it replaces, which has seldom moved far. */
            run.style |= row->old_styles[x] & STYLE_TEXT;
            run.kind = RUN_BLANKS;
            if (x >= blanks_end)
                blanks_end = plan_erasure(writer, row, &run);
        } else if (x + 1 < width && !cell[1].code) {
            run.count = 2;
        }
        writer_expect_move(writer, x, row->y);
        x += run.count;
        add_to_row(runs, run, row->cells);
    }
}

/*
 * A colour and the attribute beside it, as one digit. A 24-bit colour is hashed: a collision only
 * costs a few bytes.
 */
static int sort_digit(TermStyle style, bool background)
{
    TermColour colour = (TermColour)(background ? style >> STYLE_BG_SHIFT : style & STYLE_FG);
    int hash = (colour + 7 * (colour >> 8) + 31 * (colour >> 16)) & 0xFF;
    return background ? hash << 1 | !!(style & STYLE_REVERSE) : !!(style & STYLE_BOLD) << 8 | hash;
}

/* One pass of an LSD radix sort. It is stable, so each style's runs stay in reading order. */
static void sort_by_digit(const CellRun *from, CellRun *to, int count, bool background)
{
    int starts[RADIX] = {0};
    for (int i = 0; i < count; i++)
        starts[sort_digit(from[i].style, background)]++;
    for (int digit = 0, total = 0; digit < RADIX; digit++) {
        int size = starts[digit];
        starts[digit] = total;
        total += size;
    }
    for (int i = 0; i < count; i++)
        to[starts[sort_digit(from[i].style, background)]++] = from[i];
}

static void write_run(Writer *writer, CellRun *run, const TermCell *screen)
{
    writer_move(writer, run->x, run->y);
    writer_set_style(writer, run->style, run->kind != RUN_TEXT);
    if (run->kind == RUN_ERASE)
        writer_erase(writer, run->count);
    else if (run->kind == RUN_ERASE_LINE)
        writer_erase_line(writer);
    else
        writer_text(writer, screen + run->y * writer->width + run->x, run->count);
    run->kind = RUN_DONE;
}

/* The run of the same style that is cheapest to move to; NULL if none is near. */
static CellRun *nearest(const RunList *runs, const Writer *writer, const CellRun *last)
{
    CellRun *best = NULL;
    int least = writer->address_cost, from = (int)(last - runs->items);
    for (int way = -1; way <= 1; way += 2) {
        int count = imin(way < 0 ? from : runs->count - 1 - from, SEARCH_RUNS);
        for (CellRun *run = runs->items + from; count-- > 0;) {
            run += way;
            if (run->style != last->style || abs(run->y - last->y) > SEARCH_ROWS)
                break;
            int cost = run->kind == RUN_DONE ? least : writer_move_cost(writer, run->x, run->y);
            if (cost < least) {
                least = cost;
                best = run;
            }
        }
    }
    return best;
}

/* Greedy nearest neighbour: the cursor goes along one edge of a shape at a time. */
static void write_chain(const RunList *runs, Writer *writer, CellRun *run, const TermCell *screen)
{
    for (; run && run->kind != RUN_DONE; run = nearest(runs, writer, run))
        write_run(writer, run, screen);
}

void runs_write(RunList *runs, Writer *writer, const TermCell *screen)
{
    if (runs->count == 0)
        return;
    CellRun *end = runs->items + runs->count;
    sort_by_digit(runs->items, end, runs->count, false);
    sort_by_digit(end, runs->items, runs->count, true);
    /* The style that the last frame ended in goes first, since it is already set. */
    for (CellRun *run = runs->items; run < end; run++)
        if (run->style == writer->style)
            write_chain(runs, writer, run, screen);
    for (CellRun *run = runs->items; run < end; run++)
        write_chain(runs, writer, run, screen);
    runs->count = 0;
}
