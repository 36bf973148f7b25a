/*
 * Writes text, cursor movements and colours into a buffer. It tracks the terminal's cursor and
 * style, so as to pick the shortest sequences, and keeps the capabilities that it has expanded.
 */
#ifndef TERM_WRITER_H
#define TERM_WRITER_H

#include "base/text.h"
#include "term/terminfo.h"

/* Bit fields: a TermColour for the foreground, attributes, and one for the background. */
typedef uint64_t TermStyle;

enum {
    STYLE_FG = (1 << 25) - 1,
    STYLE_BOLD = 1 << 25,
    STYLE_REVERSE = 1 << 26,
    STYLE_BG_SHIFT = 27,
    STYLE_TEXT = STYLE_FG | STYLE_BOLD, /* what a blank does not show */
};

/* What a cell of the terminal shows. A blank has no STYLE_TEXT bits. */
typedef struct {
    uint32_t code, mark; /* as in a Glyph */
    TermStyle style;
} TermCell;

typedef struct {
    char bytes[EXPANSION_MAX];
    uint8_t length; /* 0 until it is expanded */
    bool is_sgr;    /* CSI, parameters, 'm' */
} Sequence;

typedef struct {
    const Terminfo *info;
    int width, height;
    char *bytes;
    int length, capacity;

    int x, y;          /* of the cursor; y is -1 if that is unknown */
    bool column_exact; /* false after a character whose width terminals disagree on */
    TermStyle style;
    bool style_known;

    Sequence reset, bold, reverse, foregrounds[256], backgrounds[256];
    Sequence *addresses;         /* for each cell; its allocation holds the next three too */
    Sequence *across, *vertical; /* by signed distance */
    Sequence *erasures;          /* by length */
    uint8_t *move_lengths;       /* of `across` and then `vertical`, close together for the cache */
    int address_cost;            /* the length of a typical address */
} Writer;

static inline bool term_cell_is_blank(const TermCell *cell)
{
    return cell->code == ' ' && !cell->mark;
}

void writer_init(Writer *writer, const Terminfo *info);
void writer_free(Writer *writer);
void writer_resize(Writer *writer, int width, int height);

/* Empties the buffer, and returns what it held. That lasts until more is written. */
Span writer_take(Writer *writer);

/* The bytes that a relative move takes; at least `address_cost` if none can be made. */
int writer_move_cost(const Writer *writer, int x, int y);
void writer_move(Writer *writer, int x, int y);

/* Says that a move there may follow. The table of addresses is too large to stay in the cache. */
static inline void writer_expect_move(const Writer *writer, int x, int y)
{
    __builtin_prefetch(&writer->addresses[y * writer->width + x]);
}

/* For blanks, the STYLE_TEXT bits are left as they are. */
void writer_set_style(Writer *writer, TermStyle style, bool for_blanks);
void writer_text(Writer *writer, const TermCell *cells, int count);

/* Does erasing in this style give the same as writing blanks? */
bool writer_can_erase(const Writer *writer, TermStyle style);

/* ech, el and ich, which must be declared. They leave the cursor where it is. */
void writer_erase(Writer *writer, int count);
void writer_erase_line(Writer *writer);
void writer_insert(Writer *writer, int count);

/* Assumes nothing of the terminal's state. Returns whether all cells are now blanks in `style`. */
bool writer_clear(Writer *writer, TermStyle style);

#endif
