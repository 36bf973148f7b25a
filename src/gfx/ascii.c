#include "gfx/ascii.h"

static const struct {
    uint32_t symbol, console;
    char ascii;
} stand_ins[] = {
    {U'─', U'─', '-'}, {U'━', U'█', '#'}, {U'│', U'│', '|'}, {U'┃', U'█', '#'}, {U'╭', U'┌', '+'},
    {U'╮', U'┐', '+'}, {U'╰', U'└', '+'}, {U'╯', U'┘', '+'}, {U'█', U'█', '#'}, {U'▌', U'█', '>'},
    {U'░', U'░', ':'}, {U'■', U'■', '#'}, {U'·', U'·', '.'}, {U'×', U'×', 'x'}, {U'★', '*', '*'},
    {U'☆', U'·', '.'}, {U'●', U'■', 'O'}, {U'○', U'·', '.'}, {U'◉', 'O', 'O'},  {U'…', '~', '~'},
    {U'←', '<', '<'},  {U'→', '>', '>'},  {U'↑', '^', '^'},  {U'↓', 'v', 'v'},  {U'‹', '<', '<'},
    {U'›', '>', '>'},  {U'▶', '>', '>'},  {U'✓', '+', '+'},  {U'◆', '*', '*'},  {U'♪', '&', '&'},
};

uint32_t ascii_stand_in(uint32_t code, bool lines)
{
    for (int i = 0; code >= 0x80 && i < COUNT(stand_ins); i++)
        if (stand_ins[i].symbol == code)
            return lines ? stand_ins[i].console : (uint32_t)stand_ins[i].ascii;
    return code;
}

/* A bit for each quarter that has at least `least` of its two dots: top left first. */
static int quarters(unsigned dots, int least)
{
    return (dots_count(dots & 0x05) >= least) | (dots_count(dots & 0x0A) >= least) << 1 |
           (dots_count(dots & 0x50) >= least) << 2 | (dots_count(dots & 0xA0) >= least) << 3;
}

static char solid(unsigned dots)
{
    static const char shapes[] = " `'\".[/P.\\]Yobd#";
    int count = dots_count(dots);
    if (count > 6)
        return '#';
    if (dots == 0x03 || dots == 0xC0)
        return dots == 0x03 ? '"' : '_';
    return shapes[quarters(dots, count > 4 && quarters(dots, 1) == 0xF ? 2 : 1)];
}

/* A line at the height where the dots begin or end. */
static char outline(unsigned dots)
{
    bool top = dots & 0x03, bottom = dots & 0xC0;
    if (top && bottom)
        return dots_count(dots) > 5 ? ' ' : '|';
    if (top)
        return "'-."[(31 - __builtin_clz(dots)) / 2];
    return " -._"[__builtin_ctz(dots) / 2];
}

uint32_t ascii_for_dots(unsigned dots, Texture texture)
{
    int count = dots_count(dots);
    if (count == 0)
        return ' ';
    switch (texture) {
    case TEXTURE_FINE:
        return count > 3 ? 'o' : count > 1 ? '*' : '.';
    case TEXTURE_SPARSE:
        return count > 3 ? ':' : ' ';
    case TEXTURE_HOLLOW:
        return (uint32_t)outline(dots);
    case TEXTURE_SHADED:
        return count > 4 ? ':' : dots & 0x0F ? '\'' : '.';
    case TEXTURE_BRIGHT:
        return count > 4 ? '@' : (uint32_t)solid(dots);
    default:
        return (uint32_t)solid(dots);
    }
}
