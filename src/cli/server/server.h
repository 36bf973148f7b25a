/*
 * An sshd that an ordinary user runs for their own account. Its files are in the arcade's
 * ssh/ folder: host_key, which is made once, and sshd_config, banner and sshd.pid.
 */
#ifndef CLI_SERVER_SERVER_H
#define CLI_SERVER_SERVER_H

#include <pwd.h>

#include "cli/server/address.h"
#include "store/file.h"

enum { FINGERPRINT_SIZE = 64 };

typedef struct {
    ListenAddress address;
    const struct passwd *user;
    Path program, sshd, keygen;
    Path folder, ssh_folder; /* all paths are absolute */
    Path host_key, config, banner, pid_file;
    char fingerprint[FINGERPRINT_SIZE];
    bool has_penalties; /* sshd knows PerSourcePenalties, as it does from 9.8 on */
} Server;

#endif
