#include "gfx/substitute.h"

#include "base/num.h"

enum { FIRST_LATIN = 0xC0, FIRST_LATIN_ADDITIONAL = 0x1E00 };

/* The plain letter for each code of Latin-1, Latin Extended-A and the start of Extended-B. */
static const char latin[] = "AAAAAAACEEEEIIIIDNOOOOO?OUUUUYTsaaaaaaaceeeeiiiidnooooo?ouuuuyty"
                            "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                            "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
                            "bBBb???Cc?DDd??E?FfG???IKkl??NnOOo??Pp?????tTtTUu?VYyZz?????????"
                            "????DDdLLlNNnAaIiOoUuUuUuUuUu?AaAaAaGgGgKkOoOo??jDDdGg??NnAaAaOo"
                            "AaAaEeEeIiIiOoOoRrRrUuUuSsTt??HhNd??ZzAaEeOoOoOoOoYy";

/* And of Latin Extended Additional, which has Vietnamese. */
static const char latin_additional[] =
    "AaBbBbBbCcDdDdDdDdDdEeEeEeEeEeFfGgHhHhHhHhHhIiIiKkKkKkLlLlLlLlMm"
    "MmMmNnNnNnNnOoOoOoOoPpPpRrRrRrRrSsSsSsSsSsTtTtTtTtUuUuUuUuUuVvVv"
    "WwWwWwWwWwXxXxYyZzZzZzhtwyasss??AaAaAaAaAaAaAaAaAaAaAaAaEeEeEeEe"
    "EeEeEeEeIiIiOoOoOoOoOoOoOoOoOoOoOoOoUuUuUuUuUuUuUuYyYyYyYy????Yy";

static const struct {
    uint32_t symbol, console;
    char ascii;
} symbols[] = {
    {U'─', U'─', '-'}, {U'━', U'█', '#'}, {U'│', U'│', '|'}, {U'┃', U'█', '#'}, {U'╭', U'┌', '+'},
    {U'╮', U'┐', '+'}, {U'╰', U'└', '+'}, {U'╯', U'┘', '+'}, {U'█', U'█', '#'}, {U'▌', U'█', '>'},
    {U'░', U'░', ':'}, {U'■', U'■', '#'}, {U'·', U'·', '.'}, {U'×', U'×', 'x'}, {U'★', '*', '*'},
    {U'☆', U'·', '.'}, {U'●', U'■', 'O'}, {U'○', U'·', '.'}, {U'◉', 'O', 'O'},  {U'…', '~', '~'},
    {U'←', '<', '<'},  {U'→', '>', '>'},  {U'↑', '^', '^'},  {U'↓', 'v', 'v'},  {U'‹', '<', '<'},
    {U'›', '>', '>'},  {U'▶', '>', '>'},  {U'✓', '+', '+'},  {U'◆', '*', '*'},  {U'♪', '&', '&'},
    {U'↻', '%', '%'},
};

uint32_t substitute_symbol(uint32_t code, bool console)
{
    for (int i = 0; code >= FIRST_NON_ASCII && i < COUNT(symbols); i++)
        if (symbols[i].symbol == code)
            return console ? symbols[i].console : (uint32_t)symbols[i].ascii;
    return code;
}

uint32_t substitute_ascii(uint32_t code)
{
    code = substitute_symbol(code, false);
    if (code >= FIRST_LATIN && code < FIRST_LATIN + sizeof latin - 1)
        return (uint32_t)latin[code - FIRST_LATIN];
    if (code >= FIRST_LATIN_ADDITIONAL && code <= LAST_LATIN)
        return (uint32_t)latin_additional[code - FIRST_LATIN_ADDITIONAL];
    return code < FIRST_NON_ASCII ? code : '?';
}
