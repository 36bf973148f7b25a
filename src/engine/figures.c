#include "engine/figures.h"

#include <stdarg.h>

void figures_add(Figures *figures, Align side, const char *label, const char *format, ...)
{
    if (figures->count == FIGURES_MAX)
        return;
    Figure *figure = &figures->items[figures->count++];
    figure->side = side;
    figure->label = label;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(figure->value, sizeof figure->value, format, arguments);
    va_end(arguments);
}
