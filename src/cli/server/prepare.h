/* Gets an arcade's sshd ready to start. */
#ifndef CLI_SERVER_PREPARE_H
#define CLI_SERVER_PREPARE_H

#include "cli/server/server.h"

/*
 * Checks all that sshd will need, and writes its files. `program` is evenodd's argv[0]. It locks
 * ssh/ until this process and those that it forks have ended.
 */
bool server_prepare(Server *server, const char *program, const char *folder,
                    const ListenAddress *address, FileError *failure);

#endif
