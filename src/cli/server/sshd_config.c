#include "cli/server/sshd_config.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/mem.h"

#define SHIPPED_COMMAND "@BINDIR@/evenodd host /var/lib/evenodd"

/* sshd_config turns \\" into \", and authorized_keys turns that into the shell's quote. */
#define QUOTED_VARIABLE(name) "\\\\\"$" name "\\\\\""
#define OWN_COMMAND QUOTED_VARIABLE(PROGRAM_VARIABLE) " host " QUOTED_VARIABLE(FOLDER_VARIABLE)

/* These would affect every user of the system's sshd, so the shipped file cannot have them. */
static const char server_options[] =
    "PermitRootLogin no\n"
    "PermitUserEnvironment no\n"
    "# Before login: time to check a fingerprint, and room for friends behind one address.\n"
    "LoginGraceTime 60\n"
    "MaxStartups 150:30:300\n"
    "PerSourceMaxStartups 30\n"
    "PerSourceNetBlockSize 32:64\n";

/* Or sshd would shut out a whole room of friends, because a few of them came with no key. */
static const char penalty_options[] = "PerSourcePenalties authfail:0 noauth:0 grace-exceeded:0\n";

/*
 * Shells read start-up files even for one command, and a line such as `exec tmux` in the user's
 * would give a guest a shell. With this HOME they find none; with this SHLVL bash also skips the
 * system's. Without the last variable, fish garbles a path that is not ASCII if LANG is unset.
 */
void guest_environment_init(GuestEnvironment *environment, const Server *server)
{
    *environment = (GuestEnvironment){
        .program = path_of(PROGRAM_VARIABLE "=%s", server->program.text),
        .folder = path_of(FOLDER_VARIABLE "=%s", server->folder.text),
        .home = path_of("HOME=%s", server->ssh_folder.text),
        .list = {environment->program.text, environment->folder.text, environment->home.text,
                 "SHLVL=1", "fish_allow_singlebyte_locale=1"}};
}

static void write_quoted(FILE *out, const char *text)
{
    fputs(" \"", out);
    for (; *text; text++)
        fprintf(out, "%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
    fputc('"', out);
}

static void write_option(FILE *out, const char *keyword, const char *value)
{
    fputs(keyword, out);
    write_quoted(out, value);
    fputc('\n', out);
}

/* AllowUsers would take what follows an @ for a host. */
static void write_allowed_user(FILE *out, const char *name)
{
    Path pattern = path_of("%s", name);
    for (char *at; (at = strchr(pattern.text, '@'));)
        *at = '?';
    write_option(out, "AllowUsers", pattern.text);
}

static void write_own_options(FILE *out, const Server *server)
{
    fprintf(out, "Port %d\n", server->address.port);
    if (server->address.text[0])
        write_option(out, "ListenAddress", server->address.text);
    write_option(out, "HostKey", server->host_key.text);
    write_option(out, "PidFile", server->pid_file.text);
    write_allowed_user(out, server->user->pw_name);
    GuestEnvironment environment;
    guest_environment_init(&environment, server);
    fputs("SetEnv", out);
    for (const char *const *variable = environment.list; *variable; variable++)
        write_quoted(out, *variable);
    fprintf(out, "\n%s%s", server_options, server->has_penalties ? penalty_options : "");
}

/* The lines of the Match block apply here to the whole server. */
static void write_shipped_line(FILE *out, const char *line, const Server *server)
{
    const char *command = strstr(line, SHIPPED_COMMAND);
    if (text_starts_with(line, "AuthorizedKeysCommand ")) {
        assert(command);
        fprintf(out, "%.*s%s%s\n", (int)(command - line), line, OWN_COMMAND,
                command + strlen(SHIPPED_COMMAND));
    } else if (text_starts_with(line, "AuthorizedKeysCommandUser ")) {
        write_option(out, "AuthorizedKeysCommandUser", server->user->pw_name);
    } else if (text_starts_with(line, "Banner ")) {
        write_option(out, "Banner", server->banner.text);
    } else if (!text_starts_with(line, "Match ")) {
        fprintf(out, "%s\n", line);
    }
}

static void write_shipped_options(FILE *out, const Server *server)
{
    char *shipped = mem_check(strdup(share_assets[SHARE_SSHD_CONF].text)), *rest;
    for (char *line = strtok_r(shipped, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        write_shipped_line(out, line + strspn(line, "\t"), server);
    free(shipped);
}

bool sshd_config_write(const Server *server, Error *error)
{
    if (strchr(server->folder.text, '\n') || strchr(server->program.text, '\n'))
        return error_set(error, 0, "sshd cannot be given a path with a line break in it");
    char *text;
    size_t length;
    FILE *out = mem_stream(&text, &length);
    fputs("# `evenodd arcade open` writes this file again each time, so changes are lost.\n", out);
    write_own_options(out, server);
    write_shipped_options(out, server);
    fclose(out);
    bool written = file_write(server->config.text, span_of(text), PRIVATE_MODE, error) &&
                   file_write(server->banner.text, span_of(share_assets[SHARE_BANNER].text),
                              PRIVATE_MODE, error);
    free(text);
    return written;
}
