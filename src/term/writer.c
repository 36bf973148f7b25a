#include "term/writer.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

enum { CSI_LENGTH = 2, NO_MOVE = UINT8_MAX /* the length of a move that cannot be made */ };
enum { ANSI_COLOURS = 16, SGR_FG = 38, SGR_BG = 48, SGR_BRIGHT_FG = 90 };

/* An SGR with colons does not count: xterm misreads it when it is joined to another. */
static Sequence sequence_of(const char *string)
{
    Sequence sequence = {.length = (uint8_t)strnlen(string, EXPANSION_MAX)};
    memcpy(sequence.bytes, string, sequence.length);
    if (strncmp(string, CSI, CSI_LENGTH) == 0) {
        const char *parameters = string + CSI_LENGTH;
        sequence.is_sgr = strcmp(parameters + strspn(parameters, "0123456789;"), "m") == 0;
    }
    return sequence;
}

static Sequence expand(const Terminfo *info, Capability cap, int first, int second)
{
    return sequence_of(info->expand(info->strings[cap], first, second));
}

void writer_init(Writer *writer, const Terminfo *info)
{
    /* Many an sgr0 also leaves the alternate character set, which is never entered. */
    const char *reset = info->strings[CAP_SGR0];
    *writer = (Writer){.info = info,
                       .y = -1,
                       .reset = sequence_of(strstr(reset, CSI "m") ? CSI "0m" : reset),
                       .reverse = sequence_of(info->strings[CAP_REV])};
    if (info->depth == DEPTH_NONE || !info->no_bold_in_colour)
        writer->bold = sequence_of(info->strings[CAP_BOLD]);
}

void writer_free(Writer *writer)
{
    free(writer->addresses);
    free(writer->move_lengths);
    free(writer->bytes);
}

/* The shorter of `many` with a count, and `one` repeated. */
static Sequence shortest_move(const Terminfo *info, Capability many, Capability one, int count)
{
    Sequence move = {.length = NO_MOVE};
    if (terminfo_has(info, many))
        move = expand(info, many, count, 0);
    int step = (int)strlen(info->strings[one]);
    if (step > 0 && step * count <= imin(move.length, EXPANSION_MAX)) {
        move.length = (uint8_t)(step * count);
        for (int at = 0; at < move.length; at += step)
            memcpy(move.bytes + at, info->strings[one], step);
    }
    return move;
}

void writer_resize(Writer *writer, int width, int height)
{
    const Terminfo *info = writer->info;
    free(writer->addresses);
    writer->width = width;
    writer->height = height;
    writer->addresses = mem_new(width * height + 3 * width + 2 * height + 1, sizeof(Sequence));
    writer->across = writer->addresses + width * height + width;
    writer->vertical = writer->across + width + height;
    writer->erasures = writer->vertical + height;
    for (int count = 1; count <= width; count++)
        writer->erasures[count] = expand(info, CAP_ECH, count, 0);
    for (int count = 1; count < width; count++) {
        writer->across[count] = shortest_move(info, CAP_CUF, CAP_CUF1, count);
        writer->across[-count] = shortest_move(info, CAP_CUB, CAP_CUB1, count);
    }
    for (int count = 1; count < height; count++) {
        writer->vertical[count] = shortest_move(info, CAP_CUD, CAP_CUD1, count);
        writer->vertical[-count] = shortest_move(info, CAP_CUU, CAP_CUU1, count);
    }
    const Sequence *moves = writer->across - width;
    free(writer->move_lengths);
    writer->move_lengths = mem_new(writer->erasures - moves, 1);
    for (int i = 0; i < writer->erasures - moves; i++)
        writer->move_lengths[i] = moves[i].length;
    writer->address_cost = expand(info, CAP_CUP, height / 2, width / 3).length;
}

/* Each frame starts with an address, so that another program's output shifts at most one. */
Span writer_take(Writer *writer)
{
    Span written = {writer->bytes, writer->bytes + writer->length};
    writer->length = 0;
    writer->y = -1;
    return written;
}

static char *reserve(Writer *writer, int count)
{
    if (writer->length + count >= writer->capacity)
        writer->bytes = mem_grow(writer->bytes, writer->length + count, &writer->capacity, 1);
    return writer->bytes + writer->length;
}

/* A copy of fixed size is much quicker than one of the exact length. */
static inline void put(Writer *writer, const Sequence *sequence)
{
    memcpy(reserve(writer, sizeof *sequence), sequence, sizeof *sequence);
    writer->length += sequence->length;
}

static void put_string(Writer *writer, const char *string)
{
    int length = (int)strlen(string);
    memcpy(reserve(writer, length), string, length + 1);
    writer->length += length;
}

int writer_move_cost(const Writer *writer, int x, int y)
{
    if (x == writer->x && y == writer->y)
        return 0;
    if (writer->y < 0 || !writer->column_exact)
        return NO_MOVE;
    const uint8_t *across = writer->move_lengths + writer->width;
    const uint8_t *vertical = across + writer->width + writer->height;
    return vertical[y - writer->y] + across[x - writer->x];
}

void writer_move(Writer *writer, int x, int y)
{
    int cost = writer_move_cost(writer, x, y);
    if (cost == 0)
        return;
    if (!writer->info->moves_in_standout)
        writer_set_style(writer, writer->style & ~(STYLE_BOLD | STYLE_REVERSE), false);
    if (cost < writer->address_cost) {
        put(writer, &writer->vertical[y - writer->y]);
        put(writer, &writer->across[x - writer->x]);
    } else {
        Sequence *address = &writer->addresses[y * writer->width + x];
        if (!address->length)
            *address = expand(writer->info, CAP_CUP, y, x);
        put(writer, address);
        writer->column_exact = true;
    }
    writer->x = x;
    writer->y = y;
}

/* The usual descriptions declare 256 colours, whatever the terminal has. */
static Sequence expand_rgb(const Terminfo *info, Capability cap, Rgb rgb)
{
    if (info->colours >= DIRECT_COLOURS) {
        /* Descriptions take values below 256 for palette indices, so those get a trace of green. */
        int green = rgb.red || rgb.green ? rgb.green : 1;
        return expand(info, cap, rgb.red << 16 | green << 8 | rgb.blue, 0);
    }
    Sequence sequence = {.is_sgr = true};
    sequence.length =
        (uint8_t)snprintf(sequence.bytes, EXPANSION_MAX, CSI "%d;2;%d;%d;%dm",
                          cap == CAP_SETAF ? SGR_FG : SGR_BG, rgb.red, rgb.green, rgb.blue);
    return sequence;
}

static Sequence expand_colour(const Terminfo *info, Capability cap, Colour colour)
{
    if (info->colours >= DIRECT_COLOURS)
        return expand_rgb(info, cap, colour_rgb(colour));
    if (colour < ANSI_BRIGHT || info->colours >= ANSI_COLOURS)
        return expand(info, cap, colour, 0);
    /*
     * aixterm's bright foregrounds are sent without being declared. The
     * declared way is bold, which in many emulators leaves dark grey text black on black.
     */
    Sequence normal = expand(info, cap, colour % ANSI_BRIGHT, 0);
    char bright[EXPANSION_MAX];
    snprintf(bright, sizeof bright, CSI "%dm", SGR_BRIGHT_FG + colour % ANSI_BRIGHT);
    return normal.is_sgr ? sequence_of(bright) : normal;
}

/* Joins SGR sequences that follow each other into one. `after_sgr` carries that between calls. */
static inline void put_joined(Writer *writer, const Sequence *sequence, bool *after_sgr)
{
    if (*after_sgr && sequence->is_sgr) {
        char *out = reserve(writer, EXPANSION_MAX);
        out[-1] = ';';
        memcpy(out, sequence->bytes + CSI_LENGTH, EXPANSION_MAX - CSI_LENGTH);
        writer->length += sequence->length - CSI_LENGTH;
    } else {
        put(writer, sequence);
    }
    *after_sgr = sequence->is_sgr;
}

static void put_colour(Writer *writer, Capability cap, TermColour colour, bool *after_sgr)
{
    if (colour & TRUE_COLOUR) {
        Sequence sequence = expand_rgb(writer->info, cap, term_colour_rgb(colour));
        put_joined(writer, &sequence, after_sgr);
        return;
    }
    Sequence *sequence = &(cap == CAP_SETAF ? writer->foregrounds : writer->backgrounds)[colour];
    if (!sequence->length)
        *sequence = expand_colour(writer->info, cap, (Colour)colour);
    put_joined(writer, sequence, after_sgr);
}

void writer_set_style(Writer *writer, TermStyle style, bool for_blanks)
{
    const Terminfo *info = writer->info;
    if (for_blanks)
        style = (style & ~STYLE_TEXT) | (writer->style & STYLE_TEXT);
    if (info->no_bold_in_colour && info->depth == DEPTH_8 && style & STYLE_BOLD)
        style = (style & ~STYLE_BOLD) | ANSI_BRIGHT;
    TermStyle changed = style ^ writer->style;
    if (!changed && writer->style_known)
        return;
    /* terminfo can only turn all attributes off at once, and the colours go with them. */
    bool after_sgr = false;
    if (!writer->style_known || changed & writer->style & (STYLE_BOLD | STYLE_REVERSE)) {
        put_joined(writer, &writer->reset, &after_sgr);
        changed = ~(TermStyle)0;
    }
    if (changed & style & STYLE_BOLD)
        put_joined(writer, &writer->bold, &after_sgr);
    if (changed & style & STYLE_REVERSE)
        put_joined(writer, &writer->reverse, &after_sgr);
    if (info->depth != DEPTH_NONE && changed & STYLE_FG)
        put_colour(writer, CAP_SETAF, style & STYLE_FG, &after_sgr);
    if (info->depth != DEPTH_NONE && changed >> STYLE_BG_SHIFT)
        put_colour(writer, CAP_SETAB, (TermColour)(style >> STYLE_BG_SHIFT), &after_sgr);
    writer->style = style;
    writer->style_known = true;
}

/* Braille, lines, blocks, most shapes and octants are one column wide. Others may not be. */
static bool is_narrow(uint32_t code)
{
    return (code >= U'⠁' && code <= U'⣿') || (code >= U'─' && code <= U'◯') ||
           (code >= 0x1CD00 && code <= 0x1CEAF) || (code >= 0x1FB00 && code <= 0x1FBEF);
}

void writer_text(Writer *writer, const TermCell *cells, int count)
{
    char *out = reserve(writer, count * 2 * UTF8_MAX);
    for (const TermCell *cell = cells; cell < cells + count; cell++) {
        if (cell->code >= 0x80) {
            out += utf8_put(out, cell->code);
            writer->column_exact &= is_narrow(cell->code);
        } else if (cell->code) {
            *out++ = (char)cell->code;
        }
        if (cell->mark) {
            out += utf8_put(out, cell->mark);
            writer->column_exact = false;
        }
    }
    writer->length = (int)(out - writer->bytes);
    writer->x += count;
    if (writer->x >= writer->width) /* terminals differ in whether and when they wrap */
        writer->y = -1;
}

bool writer_can_erase(const Writer *writer, TermStyle style)
{
    return writer->info->depth == DEPTH_NONE ? !(style & STYLE_REVERSE)
                                             : writer->info->erases_in_colour;
}

void writer_erase(Writer *writer, int count)
{
    put(writer, &writer->erasures[count]);
}

void writer_erase_line(Writer *writer)
{
    put_string(writer, writer->info->strings[CAP_EL]);
}

void writer_insert(Writer *writer, int count)
{
    Sequence insertion = expand(writer->info, CAP_ICH, count, 0);
    put(writer, &insertion);
}

bool writer_clear(Writer *writer, TermStyle style)
{
    writer->style_known = false;
    writer->y = -1;
    writer_set_style(writer, style, false);
    put_string(writer, writer->info->strings[CAP_CLEAR]);
    return terminfo_has(writer->info, CAP_CLEAR) && writer_can_erase(writer, style);
}
