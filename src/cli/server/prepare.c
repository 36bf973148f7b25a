#include "cli/server/prepare.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/process.h"
#include "cli/arguments.h"
#include "cli/server/sshd_config.h"

#define SYSTEM_FOLDERS "/usr/local/sbin:/usr/sbin:/sbin"

enum { OUTPUT_LINE_SIZE = PATH_MAX };

static const char *const no_environment[] = {NULL};

static bool find_programs(Server *server, const char *program, Error *error)
{
    if (!process_find("sshd", SYSTEM_FOLDERS, server->sshd.text))
        return error_set(error, 0, "sshd is missing; install the package openssh-server");
    if (!process_find("ssh-keygen", NULL, server->keygen.text))
        return error_set(error, 0, "ssh-keygen is missing; install the package openssh-client");
    return process_find(program, NULL, server->program.text) ||
           error_set(error, 0, "cannot find this program for sshd to run; start it by its path");
}

/* sshd gives each terminal to the group tty, and drops the guest if it cannot. */
static bool check_terminals(const struct passwd *user, Error *error)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (master < 0)
        return error_set(error, 0, "cannot open a terminal (%s); is /dev/pts mounted?",
                         strerror(errno));
    const struct group *tty = getgrnam("tty");
    gid_t group = tty ? tty->gr_gid : user->pw_gid;
    const char *name = grantpt(master) == 0 ? ptsname(master) : NULL;
    struct stat status;
    bool usable = name && stat(name, &status) == 0 &&
                  (status.st_gid == group || chown(name, user->pw_uid, group) == 0);
    close(master);
    return usable || error_set(error, 0,
                               "sshd cannot give guests terminals; as root, run: "
                               "mount -o remount,gid=%ld,mode=620,ptmxmode=666 /dev/pts",
                               (long)group);
}

static bool has_penalties(const char *sshd)
{
    const char *words[] = {sshd, "-G", "-f", "/dev/null", "-o", "PerSourcePenalties=yes", NULL};
    char line[OUTPUT_LINE_SIZE];
    return process_run(words, no_environment, line, sizeof line);
}

static bool check_system(Server *server, const char *program, Error *error)
{
    server->user = getpwuid(geteuid());
    if (!server->user)
        return error_set(error, 0, "user %ld has no name for guests to log in by", (long)geteuid());
    return find_programs(server, program, error) && check_terminals(server->user, error);
}

/* The lock's descriptor stays open. */
static bool lock_folder(Server *server, const char *folder, Error *error)
{
    if (!folder[0])
        return error_set(error, 0, "DIR is empty; name a folder for the arcade");
    if (!file_make_parents(path_of("%s/ssh/", folder).text, S_IRWXU, error))
        return false;
    if (!realpath(folder, server->folder.text))
        return error_from_errno(error);
    const Path *ssh = &server->ssh_folder;
    server->ssh_folder = account_path(&server->folder, "ssh");
    server->host_key = account_path(ssh, "host_key");
    server->config = account_path(ssh, "sshd_config");
    server->banner = account_path(ssh, "banner");
    server->pid_file = account_path(ssh, "sshd.pid");
    int lock = open(ssh->text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
        return true;
    return errno == EWOULDBLOCK ? error_set(error, 0, "this arcade is already open")
                                : error_from_errno(error);
}

/* sshd runs every command through the login shell, and has no option to choose another. */
static bool check_shell(const Server *server, Error *error)
{
    const char *shell = server->user->pw_shell[0] ? server->user->pw_shell : "/bin/sh";
    const char *words[] = {shell, "-c", "exec \"$" PROGRAM_VARIABLE "\" --version", NULL};
    GuestEnvironment environment;
    guest_environment_init(&environment, server);
    char line[OUTPUT_LINE_SIZE];
    return (process_run(words, environment.list, line, sizeof line) &&
            strcmp(line, "evenodd " VERSION) == 0) ||
           error_set(error, 0,
                     "your login shell, %s, cannot run evenodd for sshd; use an account whose "
                     "shell is /bin/sh",
                     shell);
}

static bool load_host_key(Server *server, Error *error)
{
    const char *keygen = server->keygen.text, *key = server->host_key.text;
    const char *make[] = {keygen, "-q", "-t", "ed25519", "-N", "", "-C", "", "-f", key, NULL};
    const char *show[] = {keygen, "-l", "-E", "sha256", "-f", key, NULL};
    char line[OUTPUT_LINE_SIZE];
    bool exists = access(key, F_OK) == 0 || process_run(make, no_environment, line, sizeof line);
    const char *fingerprint = exists && process_run(show, no_environment, line, sizeof line)
                                  ? strstr(line, "SHA256:")
                                  : NULL;
    if (!fingerprint)
        return error_set(error, 0, "ssh-keygen: %s", line);
    snprintf(server->fingerprint, sizeof server->fingerprint, "%.*s",
             (int)strcspn(fingerprint, " "), fingerprint);
    return true;
}

/* sshd warns of a key that others can read in a frame of @ signs, which makes a poor first line. */
static bool check_host_key_mode(const Server *server, Error *error)
{
    struct stat status;
    return stat(server->host_key.text, &status) != 0 || !(status.st_mode & (S_IRWXG | S_IRWXO)) ||
           error_set(error, 0, "ssh/host_key must be private; chmod 600 it");
}

static bool check_config(const Server *server, Error *error)
{
    const char *words[] = {server->sshd.text, "-t", "-f", server->config.text, NULL};
    char line[OUTPUT_LINE_SIZE];
    if (process_run(words, no_environment, line, sizeof line))
        return true;
    const char *option = strstr(line, "Bad configuration option");
    return option ? error_set(error, 0, "the arcade needs OpenSSH 9.2 or later: %s", option)
                  : error_set(error, 0, "sshd: %s", line);
}

bool server_prepare(Server *server, const char *program, const char *folder,
                    const ListenAddress *address, FileError *failure)
{
    *server = (Server){*address};
    *failure = (FileError){0};
    Error *error = &failure->error;
    if (!check_system(server, program, error))
        return false;
    if (!lock_folder(server, folder, error)) {
        failure->path = path_of("%s", folder);
        return false;
    }
    if (!listen_address_check_free(address, error) || !check_shell(server, error))
        return false;
    failure->path = path_of("%s", folder);
    server->has_penalties = has_penalties(server->sshd.text);
    return sshd_config_write(server, error) && check_host_key_mode(server, error) &&
           load_host_key(server, error) && check_config(server, error);
}
