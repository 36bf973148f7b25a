#include "cli/server/supervisor.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/process.h"
#include "store/arcade/seats.h"

/* Milliseconds. */
enum { SHORT_POLL = 20, IDLE_POLL = 500, LEAVE_TIME = 1500, SAVE_TIME = 10000, KILL_TIME = 1000 };

static pid_t start_sshd(const Server *server)
{
    pid_t sshd = fork();
    if (sshd != 0)
        return sshd;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGTERM, SIG_DFL);
    process_set_parent_death_signal(SIGTERM);
    process_exec((const char *[]){server->sshd.text, "-D", "-f", server->config.text, NULL},
                 (const char *[]){NULL});
}

/* Returns false if sshd ended first. */
static bool wait_for_pipe(int pipe, pid_t sshd)
{
    while (poll(&(struct pollfd){.fd = pipe, .events = POLLIN}, 1, IDLE_POLL) <= 0)
        for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) > 0;)
            if (ended == sshd)
                return false;
    return true;
}

static bool has_children(void)
{
    pid_t ended;
    while ((ended = waitpid(-1, NULL, WNOHANG)) > 0)
        continue;
    return ended == 0;
}

/* The signal, if not 0, is repeated, since each child that ends leaves us its own children. */
static void wait_for_children(int signal, Millis time)
{
    for (Millis end = clock_now() + time; has_children() && clock_now() < end;) {
        if (signal)
            process_signal_children(signal);
        poll(NULL, 0, SHORT_POLL);
    }
}

/*
 * Each connection's sshd has its own session, and outlives the listener. It is given time to pass
 * on the guest's last output, which restores their terminal.
 */
static _Noreturn void supervise(const Server *server, int pipe)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    setsid(); /* or Ctrl-C would reach sshd too */
    process_adopt_orphans();
    pid_t sshd = start_sshd(server);
    if (sshd > 0 && wait_for_pipe(pipe, sshd))
        kill(sshd, SIGTERM);
    arcade_end_visits(&server->folder);
    wait_for_children(0, LEAVE_TIME);
    wait_for_children(SIGTERM, SAVE_TIME);
    wait_for_children(SIGKILL, KILL_TIME);
    _exit(0);
}

bool supervisor_start(Supervisor *supervisor, const Server *server, Error *error)
{
    int ends[2];
    unlink(server->pid_file.text);
    pid_t pid = pipe(ends) == 0 ? fork() : -1;
    if (pid < 0)
        return error_from_errno(error);
    close(ends[pid == 0 ? 1 : 0]);
    if (pid == 0)
        supervise(server, ends[0]);
    *supervisor = (Supervisor){pid, ends[1]};
    /* sshd writes this file once it is listening. */
    while (supervisor_is_running(supervisor) && access(server->pid_file.text, F_OK) != 0)
        poll(NULL, 0, SHORT_POLL);
    return true;
}

bool supervisor_is_running(Supervisor *supervisor)
{
    if (supervisor->pid && waitpid(supervisor->pid, NULL, WNOHANG) != 0)
        supervisor->pid = 0;
    return supervisor->pid != 0;
}

void supervisor_stop(Supervisor *supervisor)
{
    close(supervisor->pipe);
    while (supervisor_is_running(supervisor))
        poll(NULL, 0, SHORT_POLL);
}
