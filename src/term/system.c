#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include "term/system.h"

#ifdef __linux__

#include <limits.h>
#include <linux/kd.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/mem.h"

bool system_console_has(uint32_t code)
{
    struct unimapdesc map = {USHRT_MAX, mem_new(USHRT_MAX, sizeof *map.entries)};
    bool found = false;
    if (ioctl(STDOUT_FILENO, GIO_UNIMAP, &map) == 0)
        for (int i = 0; i < map.entry_ct; i++)
            found |= map.entries[i].unicode == code;
    free(map.entries);
    return found;
}

FILE *system_scratch_file(void)
{
    int fd = memfd_create("evenodd", MFD_CLOEXEC);
    return fd < 0 ? NULL : fdopen(fd, "w+");
}

#else

bool system_console_has(uint32_t code)
{
    (void)code;
    return false;
}

FILE *system_scratch_file(void)
{
    return tmpfile();
}

#endif
