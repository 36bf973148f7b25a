#include "store/live/host_lateness.h"

#include <fcntl.h>
#include <unistd.h>

#include "store/account.h"

enum { MICROS_MAX = 1000000 };

/* Milliseconds. A process that was preempted after it read the clock finds a later time here. */
enum { AHEAD_MAX = 5000 };

static int open_file(const Path *live, int flags)
{
    return open(account_path(live, "lateness").text, flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC,
                PRIVATE_MODE);
}

HostLateness host_lateness_read(const Path *live, Millis now)
{
    HostLateness lateness = {0};
    int fd = open_file(live, O_RDONLY);
    if (fd < 0)
        return lateness;
    bool valid = read(fd, &lateness, sizeof lateness) == sizeof lateness && lateness.time >= 0 &&
                 lateness.time <= now + AHEAD_MAX && lateness.micros >= 0 &&
                 lateness.micros <= MICROS_MAX;
    close(fd);
    return valid ? lateness : (HostLateness){0};
}

void host_lateness_write(const Path *live, HostLateness lateness)
{
    int fd = open_file(live, O_WRONLY | O_CREAT);
    if (fd < 0)
        return;
    ssize_t ignored = write(fd, &lateness, sizeof lateness);
    (void)ignored;
    close(fd);
}
