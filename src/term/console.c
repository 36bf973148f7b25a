#include "term/console.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/mem.h"
#include "base/num.h"
#include "term/console_font.h"

/* Resets the palette and cursor, and clears: cells that were left would turn into letters. */
#define RESET_SCREEN "\033]R\033[m\033[H\033[J\033[?25h\033[?0c"

enum { RELEASE_SIGNAL = SIGUSR1, ACQUIRE_SIGNAL = SIGUSR2 };

struct Console {
    ConsoleDevice device;
    ConsoleFont saved, ours;
    bool font_loaded; /* ours */
    pid_t parent, child;
    int pipe_fd; /* the end that the parent holds open */
};

/* The sixteen keep their hues. The first eight are also backgrounds, under black text. */
static const unsigned palette[] = {0x121212, 0xd7504b, 0x2fa84f, 0xd79921, 0x4673dc, 0xb45fc8,
                                   0x26a6b8, 0xb2b2b2, 0x585858, 0xff8778, 0x6ff06f, 0xffd700,
                                   0x5fafff, 0xff87ff, 0x5fffff, 0xffffff};

static volatile sig_atomic_t release_wanted;

static bool control(const Console *console, int request, void *argument)
{
    return console->device.control(console->device.fd, request, argument);
}

static bool send_text(const Console *console, const char *text)
{
    return write(console->device.fd, text, strlen(text)) > 0;
}

static bool save_font(Console *console)
{
    ConsoleFont *font = &console->saved;
    UnicodeMap map = {FONT_PAIRS_MAX, font->pairs};
    FontOperation get = {KD_FONT_OP_GET, 0,          FONT_SIDE_MAX,
                         FONT_SIDE_MAX,  FONT_LARGE, font->bitmaps};
    if (!control(console, GIO_UNIMAP, &map))
        return false;
    font->pair_count = map.count;
    if (!control(console, KDFONTOP, &get))
        return false;
    font->width = (int)get.width;
    font->height = (int)get.height;
    font->count = (int)get.count;
    return true;
}

static bool send_font(const Console *console, ConsoleFont *font)
{
    FontOperation set = {KD_FONT_OP_SET, 0, font->width, font->height, font->count, font->bitmaps};
    uint16_t no_advice[3] = {0};
    return control(console, KDFONTOP, &set) && control(console, PIO_UNIMAPCLR, no_advice) &&
           control(console, PIO_UNIMAP, &(UnicodeMap){(uint16_t)font->pair_count, font->pairs});
}

static bool is_in_front(const Console *console)
{
    SwitchState state;
    return control(console, VT_GETSTATE, &state) && state.active == console->device.number;
}

/*
 * Loads our font if the console is in front, and says whether it can have it. The old one is saved
 * each time, since on VGA it may have been changed from another console. There, too, a change in
 * the number of glyphs would wipe the colours off every console.
 */
static bool load_font(Console *console)
{
    if (console->font_loaded)
        return true;
    if (!save_font(console))
        return false;
    console_font_make(&console->ours, &console->saved,
                      console->device.framebuffer ? FONT_LARGE : console->saved.count);
    if (!is_in_front(console))
        return true;
    console->font_loaded = send_font(console, &console->ours);
    if (!console->font_loaded)
        send_font(console, &console->saved);
    return console->font_loaded;
}

static bool unload_font(Console *console)
{
    if (console->font_loaded && send_font(console, &console->saved))
        console->font_loaded = false;
    return !console->font_loaded;
}

/* The screen is cleared early, so as not to take the shell's prompt with it. */
static bool restore(void *argument)
{
    Console *console = argument;
    control(console, VT_SETMODE, &(SwitchMode){VT_AUTO});
    bool reset = send_text(console, RESET_SCREEN);
    return unload_font(console) && reset;
}

static void on_switch(int number)
{
    release_wanted |= number == RELEASE_SIGNAL;
}

/* All signals are blocked, but for those of a switch while it waits. */
static void follow_switches(Console *console, int pipe_fd)
{
    sigset_t waiting;
    sigfillset(&waiting);
    sigdelset(&waiting, RELEASE_SIGNAL);
    sigdelset(&waiting, ACQUIRE_SIGNAL);
    struct sigaction action = {.sa_handler = on_switch};
    sigaction(RELEASE_SIGNAL, &action, NULL);
    sigaction(ACQUIRE_SIGNAL, &action, NULL);
    control(console, VT_SETMODE, &(SwitchMode){VT_PROCESS, 0, RELEASE_SIGNAL, ACQUIRE_SIGNAL});
    if (is_in_front(console)) /* there may just have been a switch */
        load_font(console);
    else
        unload_font(console);
    for (fd_set closed;; release_wanted = false) {
        FD_ZERO(&closed);
        FD_SET(pipe_fd, &closed);
        if (pselect(pipe_fd + 1, &closed, NULL, NULL, NULL, &waiting) >= 0 || errno != EINTR)
            return;
        if (release_wanted) {
            unload_font(console);
            control(console, VT_RELDISP, (void *)1);
        }
        load_font(console); /* also after a release, since a switch can fail */
        if (getppid() == console->parent)
            kill(console->parent, SIGUSR1);
    }
}

/* Its own process group and name keep it from what is meant for the game, by job or by name. */
static _Noreturn void run_child(Console *console, int pipe_fd)
{
    setpgid(0, 0);
    process_set_name("console-restore");
    for (int fd = 0; fd < FD_SETSIZE; fd++) /* a copy would keep a file locked */
        if (fd != pipe_fd && fd != console->device.fd)
            close(fd);
    follow_switches(console, pipe_fd);
    if (!restore(console))
        console->device.reopen(&console->device, restore, console);
    _exit(0);
}

static bool start_child(Console *console)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    console->parent = getpid();
    console->child = fork();
    if (console->child == 0)
        run_child(console, ends[0]);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    close(ends[0]);
    console->pipe_fd = ends[1];
    if (console->child < 0)
        close(ends[1]);
    return console->child > 0;
}

static void update_caps(const Console *console, bool has_font, TermCaps *caps)
{
    const ConsoleFont *font = has_font ? &console->ours : &console->saved;
    bool braille = console_font_slot(font, U'⣿') >= 0;
    caps->set = has_font ? GLYPHS_SOLID : braille ? GLYPHS_BRAILLE : GLYPHS_BLOCKS;
    caps->console = caps->own_palette = true;
    caps->depth = (Depth)imin(caps->depth, DEPTH_8); /* whatever TERM says */
    caps->true_colour = false;
    caps->octants = has_font;
    caps->half_blocks = console_font_slot(font, U'▀') >= 0;
    caps->bright_colours = console->device.framebuffer || font->count == FONT_SMALL;
}

Console *console_enter(const ConsoleDevice *device, TermCaps *caps)
{
    SwitchMode mode;
    if (!device->control(device->fd, VT_GETMODE, &mode) || mode.mode != VT_AUTO)
        return NULL;
    Console *console = mem_new(1, sizeof *console);
    console->device = *device;
    bool has_font = load_font(console);
    if (!start_child(console)) {
        unload_font(console);
        free(console);
        return NULL;
    }
    update_caps(console, has_font, caps);
    /* With 512 glyphs, some VGA cards take a glyph's ninth bit for brightness. */
    for (int i = 0; i < COUNT(palette); i++)
        dprintf(device->fd, "\033]P%x%06x", i, palette[caps->bright_colours ? i : i % ANSI_BRIGHT]);
    return console;
}

void console_leave(Console *console)
{
    if (!console)
        return;
    int status = 0;
    close(console->pipe_fd);
    waitpid(console->child, &status, 0);
    if (WIFSIGNALED(status)) {
        console->font_loaded = console->saved.count > 0 && is_in_front(console);
        restore(console);
    }
    free(console);
}
