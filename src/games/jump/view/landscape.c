#include "games/jump/view/landscape.h"

/* In projected units. A band holds about eleven blocks. */
#define FIRST_BORDER (-70.0)
#define BAND_LENGTH 100.0

static const Palette blue = {{50, 38, 39, 33, 27, 26}, {51, 37, 37, 26, 26, 26}};
static const Palette orange = {{221, 214, 208, 202, 166, 130}, {226, 142, 142, 160, 160, 160}};
static const Palette magenta = {{213, 206, 170, 164, 129, 128}, {213, 127, 127, 26, 26, 26}};
static const Palette green = {{119, 77, 41, 35, 36, 29}, {83, 34, 34, 37, 37, 37}};
static const Palette violet = {{147, 141, 105, 99, 63, 62}, {203, 160, 160, 127, 127, 127}};
static const Palette sand = {{229, 222, 215, 166, 173, 137}, {226, 226, 142, 160, 142, 142}};
static const Palette coral = {{217, 210, 204, 168, 167, 131}, {213, 203, 203, 127, 160, 160}};
static const Palette ice = {{159, 123, 81, 32, 75, 68}, {51, 51, 37, 26, 37, 37}};
static const Palette lava = {{220, 208, 202, 160, 160, 124}, {226, 203, 203, 160, 160, 160}};

static const Landscape landscapes[] = {
    {"Yard",
     234,
     234,
     1,
     {&blue, &orange, &magenta, &green},
     .prop = {238, ",", {{-0.9, 1.2}, {-0.2, 0.6}, {0, 1.8}, {0.3, 0.6}, {1, 1.3}, {0.5, 0}}}},
    {"Sea",
     17,
     17,
     0.5,
     {&sand, &coral, &green, &orange},
     {.layers = 2},
     {.taper = -0.2, .layers = 3},
     {33,
      "~~",
      {{0, 0.5}, {1, 1.3}, {2, 0.5}, {3, 1.3}, {4, 0.5}, {4, 0}, {3, 0.7}, {2, 0}, {1, 0.7}}}},
    {"Desert",
     235,
     235,
     -1.5,
     {&sand, &orange, &sand, &blue},
     {.taper = -0.3},
     {.columns = 3},
     {71,
      "Y",
      {{0, 1.2},
       {-1.5, 1.2},
       {-1.5, 3},
       {-0.8, 3},
       {-0.8, 1.9},
       {0, 1.9},
       {0, 4.2},
       {0.8, 4.2},
       {0.8, 2.4},
       {1.5, 2.4},
       {1.5, 3.5},
       {2.3, 3.5},
       {2.3, 1.6},
       {0.8, 1.6},
       {0.8, 0}}}},
    {"Glacier",
     236,
     236,
     -0.9,
     {&ice, &violet, &ice, &blue},
     {.taper = -0.12},
     {.taper = -0.35},
     {67, "/\\", {{1.6, 3}, {2.4, 1.5}, {3, 2}, {4.4, 0}}}},
    {"Forest",
     22,
     233,
     0.8,
     {&sand, &coral, &orange, &magenta},
     {.layers = 3},
     {.taper = 0.45},
     {35,
      "A",
      {{0, 0.8},
       {-1.4, 0.8},
       {-0.3, 2.4},
       {-0.9, 2.4},
       {0.4, 4.8},
       {1.7, 2.4},
       {1.1, 2.4},
       {2.2, 0.8},
       {0.8, 0.8},
       {0.8, 0}}}},
    {"City",
     53,
     234,
     1.5,
     {&ice, &sand, &green, &blue},
     {.columns = 3},
     {.layers = 3},
     {134, "|", {{0, 2.6}, {1.2, 2.6}, {1.2, 0}, {1.6, 0}, {1.6, 4.4}, {3.1, 4.4}, {3.1, 0}}}},
    {"Volcano",
     52,
     233,
     -0.6,
     {&lava, &coral, &orange, &lava},
     {.taper = -0.2, .layers = 2},
     {.taper = -0.4},
     {160, "^", {{1.4, 1.9}, {1.9, 1.5}, {2.4, 1.9}, {3.9, 0}}}},
    {"Stars",
     232,
     232,
     0,
     {&violet, &blue, &magenta, &ice},
     {.taper = 0.3},
     {.taper = 0.35, .layers = 2},
     {229,
      "+",
      {{0.3, 0.9}, {1.3, 1.2}, {0.3, 1.5}, {0, 2.4}, {-0.3, 1.5}, {-1.3, 1.2}, {-0.3, 0.9}}}},
};

int landscape_band(double y)
{
    return imax(1 + ifloor((FIRST_BORDER - y) / BAND_LENGTH), 0);
}

double landscape_border(int band)
{
    return FIRST_BORDER - (band - 1) * BAND_LENGTH;
}

const Landscape *landscape_of_band(int band)
{
    return &landscapes[band % COUNT(landscapes)];
}
