/*
 * Runs sshd under a supervisor: a forked process that waits on a pipe from this one. When the pipe
 * closes, as it does even after SIGKILL, or when sshd stops, the supervisor has the guests save and
 * ends every process of the arcade.
 */
#ifndef CLI_SERVER_SUPERVISOR_H
#define CLI_SERVER_SUPERVISOR_H

#include "cli/server/server.h"

typedef struct {
    pid_t pid; /* 0 once it has ended */
    int pipe;
} Supervisor;

/* Returns when sshd is listening, or when the supervisor has ended. */
bool supervisor_start(Supervisor *supervisor, const Server *server, Error *error);

bool supervisor_is_running(Supervisor *supervisor);

/* Returns when everything has ended. */
void supervisor_stop(Supervisor *supervisor);

#endif
