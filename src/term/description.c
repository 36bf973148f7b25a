#include "term/description.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>

#include "base/mem.h"
#include "term/shorthand.h"

#define COMMON_TYPE "xterm-256color"

/* term(5): only the leading capabilities of each kind need be there. Ours lie within these. */
enum { MAGIC = 0432, FLAGS = 30, NUMBERS = 15, STRINGS = 302, ABSENT = -1 };

static bool is_among(const char *name, const char *const *names)
{
    while (*names && strcmp(name, *names) != 0)
        names++;
    return *names != NULL;
}

/*
 * Claiming flow control spares us padding, which no emulator needs. Claiming the newline glitch
 * makes ncurses place the cursor afresh after the last column.
 */
static bool kept_flag(const char *name)
{
    static const char *const kept[] = {"am", "msgr", "bce", NULL};
    static const char *const claimed[] = {"xon", "xenl", NULL};
    return is_among(name, claimed) || (is_among(name, kept) && tigetflag(name) > 0);
}

/*
 * The size is a placeholder, but ncurses sizes its output buffer by it: (lines + 2) x (cols + 6).
 * A pair is only a number, so any terminal can have as many as we like.
 */
static int kept_number(const char *name, Depth depth)
{
    if (strcmp(name, "cols") == 0 || strcmp(name, "lines") == 0)
        return name[0] == 'c' ? 2000 : 1;
    if (depth == DEPTH_NONE)
        return ABSENT;
    return strcmp(name, "colors") == 0  ? 256
           : strcmp(name, "pairs") == 0 ? SHORTHAND_PAIRS
                                        : ABSENT;
}

/* Not `rep`: many terminals that call themselves xterm lack it. A pair includes its boldness. */
static const char *kept_string(const char *name, Depth depth)
{
    static const char *const kept[] = {"cup",   "cuf",   "clear", "el",   "ech",  "ich", "civis",
                                       "cnorm", "smcup", "rmcup", "smam", "rmam", NULL};
    static const char *const without_colour[] = {"bold", "rev", "sgr0", NULL};
    if (depth != DEPTH_NONE && strcmp(name, "scp") == 0)
        return SHORTHAND_PAIR;
    bool wanted = is_among(name, kept) || (depth == DEPTH_NONE && is_among(name, without_colour));
    return wanted ? tigetstr(name) : NULL;
}

static void put_byte(FILE *out, int byte)
{
    fputc("0123456789abcdef"[byte >> 4 & 0xF], out);
    fputc("0123456789abcdef"[byte & 0xF], out);
}

static void put_short(FILE *out, int value)
{
    put_byte(out, (uint16_t)value);
    put_byte(out, (uint16_t)value >> 8);
}

static void put_string(FILE *out, const char *string)
{
    do
        put_byte(out, (uint8_t)*string);
    while (*string++);
}

static void compile(const Description *description, FILE *out)
{
    const char *strings[STRINGS];
    int offsets[STRINGS], size = 0, name_size = (int)strlen(description->name) + 1;
    for (int i = 0; i < STRINGS; i++) {
        strings[i] = kept_string(strnames[i], description->depth);
        offsets[i] = strings[i] ? size : ABSENT;
        size += strings[i] ? (int)strlen(strings[i]) + 1 : 0;
    }

    fputs("hex:", out);
    const int header[] = {MAGIC, name_size, FLAGS, NUMBERS, STRINGS, size};
    for (int i = 0; i < COUNT(header); i++)
        put_short(out, header[i]);
    put_string(out, description->name);
    for (int i = 0; i < FLAGS + name_size % 2; i++) /* numbers start at an even offset */
        put_byte(out, i < FLAGS && kept_flag(boolnames[i]));
    for (int i = 0; i < NUMBERS; i++)
        put_short(out, kept_number(numnames[i], description->depth));
    for (int i = 0; i < STRINGS; i++)
        put_short(out, offsets[i]);
    for (int i = 0; i < STRINGS; i++)
        if (strings[i])
            put_string(out, strings[i]);
}

/* Terminals with direct colour all know the 256 as well. */
static Depth find_depth(void)
{
    const char *refused = getenv("NO_COLOR"), *set_ink = tigetstr("setaf");
    int count = tigetnum("colors");
    if ((refused && refused[0]) || count < 8 || !set_ink || strncmp(set_ink, "\033[", 2) != 0)
        return DEPTH_NONE;
    return count >= 256 ? DEPTH_256 : DEPTH_8;
}

static bool load(Description *description, const char *type, int fd)
{
    int found;
    int length = snprintf(description->name, sizeof description->name, "%s", type);
    return length > 0 && length < COUNT(description->name) && setupterm(type, fd, &found) == OK;
}

bool description_find(Description *description, const char *type, int fd, Error *error)
{
    type = type ? type : "";
    if (!load(description, type, fd) && !load(description, COMMON_TYPE, fd))
        return error_set(error, 0, "no description of the terminal '%s'; install ncurses-base",
                         type);
    bool usable = tigetstr("cup") != NULL;
    if (usable) {
        size_t length;
        description->depth = find_depth();
        FILE *out = mem_stream(&description->compiled, &length);
        compile(description, out);
        fclose(out);
    }
    del_curterm(cur_term);
    return usable ||
           error_set(error, 0, "a '%s' terminal cannot move its cursor; set TERM to a better one",
                     type);
}
