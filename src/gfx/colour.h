/*
 * Colours, as indices into xterm's palette of 256, and their conversion for a theme or a terminal
 * with fewer. Drawing uses 16 .. 255 only, since users redefine the first sixteen.
 */
#ifndef GFX_COLOUR_H
#define GFX_COLOUR_H

#include <stdint.h>

typedef uint8_t Colour;

enum {
    COLOUR_BLACK = 16,
    COLOUR_GOLD = 220,
    COLOUR_WARNING = 203,
    COLOUR_WHITE = 231,
    COLOUR_BACKGROUND = 233,
    COLOUR_PANEL = 234,
    COLOUR_BAR = 235,
    COLOUR_SELECTION = 236,
    COLOUR_FAINT = 239,
    COLOUR_MUTED = 243,
    COLOUR_LABEL = 246,
    COLOUR_TEXT = 250,
    COLOUR_VALUE = 255,
};

enum {
    ANSI_BLACK,
    ANSI_RED,
    ANSI_GREEN,
    ANSI_BROWN,
    ANSI_BLUE,
    ANSI_MAGENTA,
    ANSI_CYAN,
    ANSI_WHITE,
    ANSI_BRIGHT
};
enum { DARK_LUMA = 56 };        /* darker colours count as background */
enum { EDGE_DISTANCE = 60000 }; /* neighbouring bands of a gradient differ by less */

typedef struct {
    int red, green, blue; /* 0 .. 255 */
} Rgb;

typedef struct {
    uint8_t red, green, blue;
} PackedRgb;

static inline PackedRgb rgb_pack(Rgb rgb)
{
    return (PackedRgb){(uint8_t)rgb.red, (uint8_t)rgb.green, (uint8_t)rgb.blue};
}

static inline Rgb rgb_unpack(PackedRgb rgb)
{
    return (Rgb){rgb.red, rgb.green, rgb.blue};
}

typedef enum { THEME_NIGHT, THEME_COLOUR_SAFE, THEME_CONTRAST, THEME_COUNT } Theme;

extern const char *const theme_names[THEME_COUNT];

Rgb colour_rgb(Colour colour);
Colour colour_nearest(Rgb rgb);

/* The two that it chooses between: from the 6x6x6 cube, and from the 24 greys. */
Colour colour_nearest_cube(Rgb rgb);
Colour colour_nearest_grey(int level);

/* A squared distance, weighted by the eye's sensitivity to each channel. */
int rgb_distance(Rgb a, Rgb b);
int colour_distance(Colour a, Colour b);

/* Rec. 601 luma, 0 .. 255. */
int rgb_luma(Rgb rgb);
int colour_luma(Colour colour);

/* Black or white, whichever is easier to read on it. */
Colour colour_contrasting(Colour bg);

Rgb rgb_mix(Rgb from, Rgb to, double part);
Colour colour_mix(Colour from, Colour to, double part);
Rgb rgb_colour_safe(Rgb rgb);
Colour colour_themed(Colour colour, Theme theme);

/* The closest of the sixteen ANSI colours by hue; 8 and up are the bright ones. */
Colour colour_ansi(Colour colour);

#endif
