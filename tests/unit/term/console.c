/* A made-up VGA console, in memory that the real child process shares. */
#include "term/console.h"

#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"
#include "gfx/octant.h"
#include "gfx/quirks.h"
#include "term/console_font.h"

enum { OURS = 1, OTHER = 2 };

typedef struct {
    ConsoleFont font, original;
    atomic_int active, owner; /* the process that handles switches, or 0 */
    SwitchMode mode;
    bool refuses_fonts, refuses_next_map, disturbed;
} Kernel;

static Kernel *kernel;
static int screen[2]; /* a pipe */

static void make_text_font(ConsoleFont *font, int width, int height, int count)
{
    *font = (ConsoleFont){.width = width, .height = height, .count = count};
    Rng rng = {1};
    for (int i = 0; i < count * FONT_SIDE_MAX * ((width + 7) / 8); i++)
        font->bitmaps[i] = (uint8_t)rng_below(&rng, 256);
    for (uint16_t slot = ' '; slot < (uint16_t)count; slot++)
        font->pairs[font->pair_count++] = (UnicodePair){slot, slot};
    for (uint16_t i = 0; i < 7; i++)
        font->pairs[font->pair_count++] = (UnicodePair){u"─│┌┐└┘■"[i], i};
}

static bool font_is_original(void)
{
    const ConsoleFont *a = &kernel->font, *b = &kernel->original;
    return a->count == b->count && a->pair_count == b->pair_count &&
           memcmp(a->bitmaps, b->bitmaps, sizeof a->bitmaps) == 0 &&
           memcmp(a->pairs, b->pairs, a->pair_count * sizeof *a->pairs) == 0;
}

static bool operate_on_font(FontOperation *operation)
{
    ConsoleFont *font = &kernel->font;
    if (operation->op == KD_FONT_OP_GET) {
        *operation = (FontOperation){.width = 8, .height = 16, font->count, operation->data};
        memcpy(operation->data, font->bitmaps, font->count * FONT_SIDE_MAX);
    } else if (!kernel->refuses_fonts) {
        kernel->disturbed |= kernel->active != OURS || (int)operation->count != font->count;
        memcpy(font->bitmaps, operation->data, font->count * FONT_SIDE_MAX);
    }
    return operation->op == KD_FONT_OP_GET || !kernel->refuses_fonts;
}

static bool control(int fd, int request, void *argument)
{
    (void)fd;
    ConsoleFont *font = &kernel->font;
    UnicodeMap *map = argument;
    if (request == PIO_UNIMAP && kernel->refuses_next_map)
        return kernel->refuses_next_map = false;
    if (request == GIO_UNIMAP) {
        map->count = (uint16_t)font->pair_count;
        memcpy(map->pairs, font->pairs, map->count * sizeof *map->pairs);
    } else if (request == PIO_UNIMAP) {
        memcpy(font->pairs + font->pair_count, map->pairs, map->count * sizeof *map->pairs);
        font->pair_count += map->count;
    } else if (request == PIO_UNIMAPCLR) {
        font->pair_count = 0;
    } else if (request == VT_GETMODE) {
        *(SwitchMode *)argument = kernel->mode;
    } else if (request == VT_SETMODE) {
        kernel->mode = *(SwitchMode *)argument;
        kernel->owner = kernel->mode.mode == VT_PROCESS ? getpid() : 0;
    } else if (request == VT_GETSTATE) {
        ((SwitchState *)argument)->active = (uint16_t)kernel->active;
    } else if (request == VT_RELDISP) {
        kernel->disturbed |= !font_is_original();
        kernel->active = OTHER;
    }
    return request != KDFONTOP || operate_on_font(argument);
}

static void boot(int glyphs, int active)
{
    kernel = mmap(NULL, sizeof *kernel, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    CHECK(kernel != MAP_FAILED && pipe(screen) == 0);
    make_text_font(&kernel->font, 8, 16, glyphs);
    kernel->original = kernel->font;
    kernel->active = active;
}

static Console *enter(TermCaps *caps)
{
    Console *console = console_enter(&(ConsoleDevice){screen[1], OURS, false, control}, caps);
    while (console && !kernel->owner)
        poll(NULL, 0, 1);
    return console;
}

/* Waits until no process has the console open. */
static void check_restored(void)
{
    char text[1024] = "";
    close(screen[1]);
    FILE *written = fdopen(screen[0], "r");
    size_t length = fread(text, 1, sizeof text - 1, written);
    fclose(written);
    CHECK(length > 0 && strstr(text, "\033]P0") && strstr(strstr(text, "\033]Pf"), "\033]R"));
    CHECK(font_is_original() && !kernel->disturbed && kernel->mode.mode == VT_AUTO);
    munmap(kernel, sizeof *kernel);
}

/* Returns once the game has been told. */
static void switch_to(int number)
{
    sigset_t told, before;
    sigemptyset(&told);
    sigaddset(&told, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &told, &before);
    kernel->active = OURS;
    kill(kernel->owner, number == OURS ? kernel->mode.acquire_signal : kernel->mode.release_signal);
    sigwait(&told, &(int){0});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    CHECK_INT(kernel->active, number);
}

TEST(console_has_our_font_only_while_it_is_in_front)
{
    for (int round = 0; round < 2; round++) {
        TermCaps caps = {0};
        boot(round ? FONT_LARGE : FONT_SMALL, round ? OTHER : OURS);
        Console *console = enter(&caps);
        CHECK(caps.set == GLYPHS_SOLID && caps.octants && caps.bright_colours == !round);
        CHECK_INT(font_is_original(), round);
        switch_to(OURS);
        switch_to(OTHER);
        kernel->font.bitmaps[0] = ++kernel->original.bitmaps[0]; /* setfont, over there */
        switch_to(OURS);
        CHECK(console_font_slot(&kernel->font, U'▞') >= 0);
        console_leave(console);
        check_restored();
    }
}

TEST(console_is_restored_when_the_whole_job_is_killed)
{
    boot(FONT_SMALL, OURS);
    pid_t game = fork();
    if (game == 0) {
        setpgid(0, 0);
        enter(&(TermCaps){0});
        kill(0, SIGKILL);
    }
    waitpid(game, NULL, 0);
    check_restored();
}

TEST(console_is_restored_when_only_the_child_is_killed)
{
    boot(FONT_SMALL, OURS);
    Console *console = enter(&(TermCaps){0});
    kill(kernel->owner, SIGKILL);
    console_leave(console);
    check_restored();
}

TEST(console_that_takes_no_font_gets_blocks_and_still_reports_switches)
{
    TermCaps caps = {0};
    boot(FONT_SMALL, OURS);
    kernel->refuses_fonts = true;
    Console *console = enter(&caps);
    CHECK(caps.set == GLYPHS_BLOCKS && !caps.octants && !caps.half_blocks);
    CHECK(enter(&caps) == NULL); /* its switches are already someone's */
    switch_to(OTHER);
    console_leave(console);
    check_restored();
}

TEST(console_that_takes_the_glyphs_but_not_their_map_gets_its_own_font_back)
{
    TermCaps caps = {0};
    boot(FONT_SMALL, OURS);
    kernel->refuses_next_map = true;
    Console *console = enter(&caps);
    CHECK(caps.set == GLYPHS_BLOCKS);
    console_leave(console);
    check_restored();
}

/* Looks at the pixel in the middle of each dot. */
static unsigned dots_shown(const ConsoleFont *font, uint32_t code)
{
    int slot = console_font_slot(font, code);
    CHECK(slot >= 0 && slot < font->count);
    unsigned dots = 0;
    for (int dot = 0; dot < 8; dot++) {
        int x = (dot % 2 * 2 + 1) * font->width / 4, y = (dot / 2 * 2 + 1) * font->height / 8;
        int byte = font->bitmaps[(slot * FONT_SIDE_MAX + y) * ((font->width + 7) / 8) + x / 8];
        dots |= (byte >> (7 - x % 8) & 1U) << dot;
    }
    return dots;
}

TEST(console_font_shows_every_pattern_and_keeps_ascii_in_place)
{
    static const int sizes[][2] = {{8, 16}, {8, 14}, {8, 8}, {6, 12}, {11, 22}, {16, 32}};
    static ConsoleFont from, font;
    for (int i = 0; i < 2 * COUNT(sizes); i++) {
        bool large = i % 2;
        make_text_font(&from, sizes[i / 2][0], sizes[i / 2][1], FONT_SMALL);
        console_font_make(&font, &from, large ? FONT_LARGE : FONT_SMALL);
        for (unsigned dots = 1; dots < 256; dots++) {
            unsigned shown = dots_shown(&font, quirks_console_code(octant_code(dots)));
            CHECK(dots_count(shown ^ dots) <= (large ? 0 : 2));
            CHECK_INT(dots_shown(&font, dots_braille(dots)), shown);
        }
        int size = FONT_SIDE_MAX * ((font.width + 7) / 8);
        CHECK(memcmp(font.bitmaps + ' ' * size, from.bitmaps + ' ' * size, 95 * size) == 0);
        for (const uint32_t *code = large ? U"a─┘■·×é" : U"a─┘■·×"; *code; code++)
            CHECK_INT(dots_shown(&font, *code), dots_shown(&from, *code));
        CHECK_INT(console_font_slot(&font, large ? U'ě' : U'é'), 'e');
        for (const uint32_t *code = U"█▀▄▐▂▆─"; *code; code++) /* VGA's ninth column */
            CHECK_INT(console_font_slot(&font, *code) / 32, 0xC0 / 32);
    }
}
