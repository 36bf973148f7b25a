#include "term/detect.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/num.h"

enum { ANSWER_SIZE = 64 };
enum { PROBE_NARROW = 2, PROBE_WIDE = 3, PROBE_BYTES = sizeof WIDTH_PROBE - 1 };

/* How each begins its answer to XTVERSION, and its first release that draws octants itself. */
static const struct {
    const char *prefix;
    long major, minor;
} octant_terminals[] = {{"kitty(", 0, 40}, {"ghostty ", 1, 2}, {"foot(", 1, 20}, {"VTE(", 7800, 0}};

static const char *const true_colour_types[] = {"xterm-kitty", "xterm-ghostty", "foot", "alacritty",
                                                "wezterm"};

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static const char *locale_name(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *name = "";
    for (int i = 0; i < COUNT(variables) && !name[0]; i++)
        name = variable(variables[i]);
    return name;
}

bool detect_has_locale(void)
{
    return locale_name()[0] != '\0';
}

static bool named_locale_is_utf8(void)
{
    const char *name = locale_name(), *dot = strchr(name, '.'), *start = dot ? dot + 1 : name;
    Span codeset = {start, start + strcspn(start, "@")};
    return span_is(codeset, "UTF-8") || span_is(codeset, "utf8");
}

bool detect_utf8(void)
{
    bool installed = setlocale(LC_CTYPE, "") != NULL;
    if (strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        return true;
    return setlocale(LC_CTYPE, "C.UTF-8") && !installed && named_locale_is_utf8();
}

static bool claims_true_colour(const char *type)
{
    Span claim = span_of(variable("COLORTERM"));
    bool claimed = span_is(claim, "truecolor") || span_is(claim, "24bit");
    for (int i = 0; i < COUNT(true_colour_types); i++)
        claimed |= text_starts_with(type, true_colour_types[i]);
    return claimed;
}

TermCaps detect_caps(const Terminfo *info, bool unicode)
{
    const char *type = variable("TERM");
    TermCaps caps = {.depth = info->depth, .unicode = unicode};
    /* A console that cannot be asked, over ssh, is taken to have Debian's usual font. */
    caps.console = text_starts_with(type, "linux") || strstr(type, ".linux");
    caps.half_blocks = !caps.console;
    caps.set = caps.console ? GLYPHS_BLOCKS : GLYPHS_BRAILLE;
    /* A multiplexer inherits COLORTERM from the terminal that it was started in. */
    caps.multiplexed =
        text_starts_with(type, "tmux") || text_starts_with(type, "screen") || variable("STY")[0];
    caps.true_colour =
        info->depth == DEPTH_256 &&
        (info->colours >= DIRECT_COLOURS || (!caps.multiplexed && claims_true_colour(type)));
    return caps;
}

void detect_take_width(TermCaps *caps, int columns)
{
    if (columns != PROBE_NARROW && columns != PROBE_WIDE && columns != PROBE_BYTES)
        return;
    caps->unicode = columns != PROBE_BYTES;
    caps->ambiguous_wide = columns == PROBE_WIDE;
    caps->half_blocks &= !caps->ambiguous_wide;
}

static bool draws_octants(const char *version)
{
    for (int i = 0; i < COUNT(octant_terminals); i++) {
        if (!text_starts_with(version, octant_terminals[i].prefix))
            continue;
        char *end;
        long major = strtol(version + strlen(octant_terminals[i].prefix), &end, 10);
        long minor = *end == '.' ? strtol(end + 1, NULL, 10) : 0;
        return major > octant_terminals[i].major ||
               (major == octant_terminals[i].major && minor >= octant_terminals[i].minor);
    }
    return false;
}

bool detect_take_version(TermCaps *caps, Span version)
{
    char text[ANSWER_SIZE];
    text_clean(text, sizeof text, version);
    caps->multiplexed |= text_starts_with(text, "tmux");
    caps->octants = draws_octants(text);
    caps->true_colour |= caps->octants && caps->depth == DEPTH_256; /* all of those have it */
    return caps->depth == DEPTH_256 && !caps->true_colour && !caps->multiplexed;
}

void detect_take_style(TermCaps *caps, Span style)
{
    char text[ANSWER_SIZE];
    text_clean(text, sizeof text, style);
    caps->true_colour |=
        caps->depth == DEPTH_256 && (strstr(text, ":1:2:3") || strstr(text, ";1;2;3"));
}
