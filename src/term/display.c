#include "term/display.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "term/system.h"

enum { DIRECT_COLOURS = 1 << 24, ENOUGH_PAIRS = 4096, RUN_MAX = 64 };

static struct {
    SCREEN *screen;
    FILE *spool;
    char *bytes;
    int capacity;
    Depth depth;

    int width, height;
    Cell *cells;   /* as last drawn */
    Glyph *glyphs; /* as last shown */
    bool stale;    /* `cells` cannot be trusted to skip work */
    Colour ink;    /* of the last glyph handed over */

    uint16_t (*pairs)[256]; /* by paper and ink; 0 until first needed */
    int pair_count;
} display;

/* Changed glyphs that lie side by side, to be handed to ncurses in one call. */
typedef struct {
    cchar_t characters[RUN_MAX];
    int x, y, count;
} Stretch;

static Span take_output(void)
{
    int fd = fileno(display.spool);
    int length = imax((int)lseek(fd, 0, SEEK_CUR), 0);
    display.bytes = mem_grow(display.bytes, length, &display.capacity, 1);
    ssize_t got = pread(fd, display.bytes, (size_t)length, 0);
    lseek(fd, 0, SEEK_SET);
    return (Span){display.bytes, display.bytes + (got > 0 ? got : 0)};
}

static Depth find_depth(void)
{
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && no_colour[0]) || !has_colors() || start_color() == ERR || COLORS < 8)
        return DEPTH_NONE;
    return COLORS >= 256 && COLOR_PAIRS >= ENOUGH_PAIRS ? DEPTH_256 : DEPTH_8;
}

bool display_open(const char *type, Error *error)
{
    display.spool = system_scratch_file();
    if (!display.spool)
        return error_from_errno(error);
    use_env(FALSE);
    if (type && type[0])
        display.screen = newterm(type, display.spool, display.spool);
    if (!display.screen)
        display.screen = newterm("xterm-256color", display.spool, display.spool);
    if (!display.screen || !tigetstr("cup")) {
        error_set(error, 0,
                  display.screen
                      ? "a '%s' terminal cannot move its cursor; set TERM to a better one"
                      : "no description of the terminal '%s'; install ncurses-base",
                  type ? type : "");
        display_close();
        return false;
    }
    display.depth = find_depth();
    display.pairs = mem_new(256, sizeof *display.pairs);
    curs_set(0);
    leaveok(stdscr, TRUE);
    typeahead(-1);
    refresh();
    take_output();
    return true;
}

void display_close(void)
{
    if (display.screen) {
        endwin();
        delscreen(display.screen);
    }
    fclose(display.spool);
    free(display.bytes);
    free(display.cells);
    free(display.glyphs);
    free(display.pairs);
    memset(&display, 0, sizeof display);
}

Depth display_depth(void)
{
    return display.depth;
}

Span display_leave(void)
{
    endwin();
    return take_output();
}

/* Coming back from endwin also ends ncurses' habit of flushing at every cursor move. */
Span display_enter(void)
{
    refresh();
    return take_output();
}

void display_invalidate(void)
{
    display.stale = true;
}

void display_clear(void)
{
    clearok(curscr, TRUE);
    display.width = 0;
}

static void fit(const Canvas *canvas)
{
    size_t count = (size_t)canvas->width * canvas->height;
    free(display.cells);
    free(display.glyphs);
    display.cells = mem_new(count, sizeof *display.cells);
    display.glyphs = mem_new(count, sizeof *display.glyphs);
    display.width = canvas->width;
    display.height = canvas->height;
    display.stale = true;
    resize_term(canvas->height, canvas->width);
    erase();
}

static int terminal_colour(Colour colour)
{
    if (COLORS < DIRECT_COLOURS)
        return colour;
    Rgb rgb = colour_rgb(colour);
    return rgb.red << 16 | rgb.green << 8 | rgb.blue;
}

/* Pairs are never reused, since redefining one would recolour cells that stand still. */
static int pair_for(Colour ink, Colour paper)
{
    uint16_t *pair = &display.pairs[paper][ink];
    bool is_pair_zero = display.depth == DEPTH_8 && ink == COLOR_WHITE && paper == COLOR_BLACK;
    if (!*pair && !is_pair_zero && display.depth != DEPTH_NONE &&
        display.pair_count < imin(COLOR_PAIRS - 1, UINT16_MAX)) {
        *pair = (uint16_t)++display.pair_count;
        init_extended_pair(*pair, terminal_colour(ink), terminal_colour(paper));
    }
    return *pair;
}

static void flush_stretch(Stretch *stretch)
{
    if (stretch->count)
        mvadd_wchnstr(stretch->y, stretch->x, stretch->characters, stretch->count);
    stretch->count = 0;
}

static void add_to_stretch(Stretch *stretch, int x, Glyph glyph)
{
    if (x != stretch->x + stretch->count || stretch->count == RUN_MAX)
        flush_stretch(stretch);
    if (stretch->count == 0)
        stretch->x = x;
    /* A blank shows no ink, so it keeps the one in use and saves changing it. */
    if (glyph.code != ' ' || glyph.mark)
        display.ink = glyph.ink;
    int pair = pair_for(display.ink, glyph.paper);
    wchar_t text[] = {(wchar_t)glyph.code, (wchar_t)glyph.mark, 0};
    setcchar(&stretch->characters[stretch->count++], text,
             (glyph.bold ? A_BOLD : 0) | (glyph.reverse ? A_REVERSE : 0), 0, &pair);
}

static bool same_cell(const Cell *a, const Cell *b)
{
    return memcmp((const char *)a, (const char *)b, sizeof *a) == 0;
}

static bool same_glyph(Glyph a, Glyph b)
{
    bool same_ink = a.code == ' ' || (a.ink == b.ink && a.bold == b.bold);
    return a.code == b.code && a.mark == b.mark && a.paper == b.paper && a.reverse == b.reverse &&
           same_ink;
}

static bool update_row(const Canvas *canvas, const Look *look, int y)
{
    const Cell *cells = canvas_cell(canvas, 0, y);
    Cell *drawn = display.cells + (long)y * display.width;
    Glyph *shown = display.glyphs + (long)y * display.width;
    size_t size = canvas->width * sizeof *cells;
    if (!display.stale && memcmp((const char *)cells, (const char *)drawn, size) == 0)
        return false;

    Stretch stretch;
    stretch.x = stretch.count = 0;
    stretch.y = y;
    bool changed = false;
    for (int x = 0; x < canvas->width; x++) {
        bool needs_neighbour = cells[x].flags & (CELL_WIDE | CELL_TAIL);
        if (!display.stale && !needs_neighbour && same_cell(&cells[x], &drawn[x]))
            continue;
        Glyph glyph = glyph_encode(look, canvas, x, y);
        if (same_glyph(glyph, shown[x]))
            continue;
        shown[x] = glyph;
        changed = true;
        if (glyph.code)
            add_to_stretch(&stretch, x, glyph);
    }
    flush_stretch(&stretch);
    memcpy(drawn, cells, size);
    return changed;
}

Span display_frame(const Canvas *canvas, const Look *look)
{
    if (canvas->width != display.width || canvas->height != display.height)
        fit(canvas);
    if (display.stale)
        display.ink = display.depth == DEPTH_256 ? COLOUR_VALUE : COLOR_WHITE;
    bool changed = false;
    for (int y = 0; y < canvas->height; y++)
        changed |= update_row(canvas, look, y);
    display.stale = false;
    if (!changed)
        return span_of("");
    refresh();
    return take_output();
}
