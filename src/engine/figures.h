/* Words with numbers, such as "moves 7", for the top row and the result panel. */
#ifndef ENGINE_FIGURES_H
#define ENGINE_FIGURES_H

#include "engine/rules.h"
#include "gfx/label.h"

enum { FIGURES_MAX = 10 };

typedef struct {
    Align side;        /* of the top row */
    const char *label; /* may be empty */
    char value[TITLE_SIZE];
} Figure;

typedef struct {
    Figure items[FIGURES_MAX];
    int count;
} Figures;

/* Earlier figures are the last to be left off a narrow row. */
void figures_add(Figures *figures, Align side, const char *label, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
