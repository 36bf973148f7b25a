/* Derives the configuration of an arcade's own sshd from the shipped share/sshd.conf. */
#ifndef CLI_SERVER_SSHD_CONFIG_H
#define CLI_SERVER_SSHD_CONFIG_H

#include "cli/server/server.h"

/* Paths reach the guest's command in variables, so that no shell parses them. */
#define PROGRAM_VARIABLE "EVENODD_PROGRAM"
#define FOLDER_VARIABLE "EVENODD_ARCADE"

enum { GUEST_VARIABLE_COUNT = 5 };

/* What sshd sets for the login shell that starts a guest's command. */
typedef struct {
    Path program, folder, home;
    const char *list[GUEST_VARIABLE_COUNT + 1]; /* NAME=value, and then NULL */
} GuestEnvironment;

void guest_environment_init(GuestEnvironment *environment, const Server *server);

/* Writes the configuration and the banner. */
bool sshd_config_write(const Server *server, Error *error);

#endif
