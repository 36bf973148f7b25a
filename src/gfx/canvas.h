/*
 * The framebuffer: a grid of cells, each holding 2x4 coloured dots or a character, on a background.
 * The screen is one canvas; static art is drawn once on others and copied in.
 *
 * Braille gives a cell one colour, so cells are resolved as they are painted, back to front. A new
 * object replaces the one behind it; parts of one object share the cell, in the colour of the
 * majority. The other colour is kept for half blocks. Solid glyphs need no such choice until the
 * cell is encoded, so each dot's own colour is kept too.
 */
#ifndef GFX_CANVAS_H
#define GFX_CANVAS_H

#include "gfx/colour.h"
#include "gfx/mask.h"

#define EACH_BYTE UINT64_C(0x0101010101010101)

enum { CELL_DOTS = CELL_WIDTH * CELL_HEIGHT, ALL_DOTS = 0xFF };

/* What a surface is, so that it can be told from others where dots or colours are missing. */
typedef enum {
    TEXTURE_SOLID,  /* '#' in ASCII */
    TEXTURE_BRIGHT, /* what is selected, or is the player: '@' */
    TEXTURE_SHADED, /* a face turned from the light: ':' */
    TEXTURE_HOLLOW, /* a lit top: in ASCII, only its outline */
    TEXTURE_SPARSE, /* a preview: one dot a cell */
    TEXTURE_FINE,   /* particles, which are shown however small */
    TEXTURE_MOSAIC, /* part of a picture, in which the background colour counts too */
    TEXTURE_TEXT,
} Texture;

enum {
    CELL_BOLD = 1,
    CELL_SHADOW = 2,
    CELL_WIDE = 4,   /* the left half of a wide character */
    CELL_TAIL = 8,   /* and its right half */
    CELL_EXACT = 16, /* a picture's cell that has 24-bit colours too */
};

typedef struct {
    Colour fg, bg;
    uint8_t texture, flags;
    uint8_t dots;       /* bit 2 * row + column */
    uint8_t other_dots; /* those whose own colour is not `fg` */
    Colour other_fg;    /* under text, the colour of the surface that it covers, or 0 */
    uint8_t object;
    union {
        uint64_t dot_colours; /* for solid glyphs: a byte for each dot, 0 where it is empty */
        struct {
            uint32_t code; /* for TEXTURE_TEXT */
            uint32_t mark; /* a combining character on the text, or 0 */
        };
        struct {
            uint16_t shape; /* for TEXTURE_MOSAIC; see mosaic.h */
            PackedRgb exact_fg, exact_bg;
        };
    };
} Cell;

typedef struct {
    int width, height;
    Cell *cells;
    Rect clip;  /* nothing is drawn outside it */
    Mask shape; /* build a shape here, then canvas_paint it */
    Mask spare; /* working space; leave it clear */
} Canvas;

/* A linear gradient in bands of colour, the first at `from` and the last at `to`. */
typedef struct {
    const Colour *colours;
    int count;
    Vec from, to;
    Colour flat; /* if set, solid glyphs show this instead, since bands would look like edges */
} Ramp;

typedef struct {
    Colour colour;
    const Ramp *ramp; /* if set, used instead of the colour */
    Texture texture;
    uint8_t object;    /* shapes with the same number are parts of one object */
    bool clear_border; /* first canvas_clear_border, one dot wide around the shape */
} Pen;

void canvas_init(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

/* Makes a zeroed or used canvas anew, unless it has this size already. True if it did. */
bool canvas_resize(Canvas *canvas, int width, int height);

static inline Rect canvas_rect(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

static inline Cell *canvas_cell(const Canvas *canvas, int x, int y)
{
    return canvas->cells + (long)y * canvas->width + x;
}

static inline int dots_count(unsigned dots)
{
    dots -= dots >> 1 & 0x55;
    dots = (dots & 0x33) + (dots >> 2 & 0x33);
    return (int)((dots + (dots >> 4)) & 0xF);
}

static inline bool cell_is_dots(const Cell *cell)
{
    return cell->texture != TEXTURE_TEXT && cell->texture != TEXTURE_MOSAIC;
}

/* The bits of `dot_colours` that belong to these dots. */
static inline uint64_t dots_bytes(unsigned dots)
{
    uint64_t bits = dots * EACH_BYTE & UINT64_C(0x8040201008040201);
    return ((bits + 0x7F * EACH_BYTE) >> 7 & EACH_BYTE) * 0xFF;
}

/* The dots whose byte of `dot_colours` is this colour. */
static inline unsigned dots_of_colour(uint64_t dot_colours, Colour colour)
{
    uint64_t differing = dot_colours ^ colour * EACH_BYTE, low = 0x7F * EACH_BYTE;
    uint64_t same = ~(((differing & low) + low) | differing) >> 7 & EACH_BYTE;
    return (unsigned)(same * UINT64_C(0x0102040810204080) >> 56);
}

static inline Colour cell_dot_colour(const Cell *cell, int dot)
{
    return (Colour)(cell->dot_colours >> 8 * dot);
}

/* Colours dots for solid glyphs alone. */
static inline void cell_colour_dots(Cell *cell, unsigned dots, Colour colour)
{
    uint64_t bytes = dots_bytes(dots);
    cell->dot_colours = (cell->dot_colours & ~bytes) | (colour * EACH_BYTE & bytes);
}

/* The braille character for a cell's dots; a space for none. */
static inline uint32_t dots_braille(unsigned dots)
{
    /* Unicode numbers the dots down the left, down the right, and then across the bottom. */
    unsigned left = (dots & 1) | (dots >> 1 & 2) | (dots >> 2 & 4);
    unsigned right = (dots << 2 & 8) | (dots << 1 & 16) | (dots & 32);
    return dots ? 0x2800 | left | right | (dots & 0xC0) : ' ';
}

/* Narrows the clip, and returns the old one for the caller to put back. */
Rect canvas_clip(Canvas *canvas, Rect rect);

/* Empties cells down to a plain background. */
void canvas_fill(Canvas *canvas, Rect rect, Colour bg);

/* False if no cell within `reach` dots of the point, along each axis, has anything to erase. */
bool canvas_has_dots_near(const Canvas *canvas, Vec at, double reach);

typedef void CellVisitor(Cell *cell, unsigned dots, int x, int y, const void *arg);

/* These four apply `canvas->shape` and then clear it. */
void canvas_visit(Canvas *canvas, CellVisitor *visit, const void *arg); /* each cell it touches */
void canvas_paint(Canvas *canvas, Pen pen);
void canvas_erase(Canvas *canvas);

/*
 * Erases, to part what `pen` will paint from what is behind it. Solid glyphs can show both in a
 * cell, so they get the gap only from the same object or a like colour.
 */
void canvas_clear_border(Canvas *canvas, Pen pen);

void canvas_polygon(Canvas *canvas, const Vec *points, int count, Pen pen);
void canvas_disc(Canvas *canvas, Vec centre, double radius, Pen pen);
void canvas_dot(Canvas *canvas, int x, int y, Pen pen);

/* Copies all of `source`, with its top left at cell (x, y). */
void canvas_copy(Canvas *canvas, int x, int y, const Canvas *source);

/* Turns `rect` to dark greys, as the backdrop of a dialog. */
void canvas_dim(Canvas *canvas, Rect rect);

#endif
