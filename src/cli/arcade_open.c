/* `evenodd arcade open DIR`: runs an arcade in the foreground, and reports who comes and goes. */
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/mem.h"
#include "cli/commands.h"
#include "cli/server/prepare.h"
#include "cli/server/supervisor.h"
#include "store/arcade/arcade.h"
#include "store/arcade/confine.h"
#include "store/arcade/welcome.h"
#include "store/live/presence.h"
#include "term/key_beat.h"

#define PLAIN_USER_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-@"

enum { PRESENCE_POLL = 500 }; /* milliseconds */

/* The named windows. A guest arrives with their first, and leaves with their last. */
typedef struct {
    Presence *windows;
    int count, capacity;
} Arrivals;

static volatile sig_atomic_t closing;

static void on_signal(int number)
{
    (void)number;
    closing = true;
}

static void catch_signals(void)
{
    signal(SIGCHLD, SIG_DFL); /* if inherited as ignored, nothing could be waited for */
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
    if (signal(SIGHUP, on_signal) == SIG_IGN) /* by nohup */
        signal(SIGHUP, SIG_IGN);
}

static void print_invitation(const Server *server)
{
    const ListenAddress *address = &server->address;
    const char *user = server->user->pw_name;
    const char *quote = user[strspn(user, PLAIN_USER_CHARACTERS)] ? "'" : "";
    char host[HOST_NAME_SIZE];
    listen_address_host(address, host);
    printf("The arcade is open. Guests connect with:\n\n"
           "  ssh -p %d " KEY_BEAT_SSH_OPTIONS " %s%s%s@%s\n\n"
           "The first time, ssh shows them this fingerprint:\n\n  %s\n\n",
           address->port, quote, user, quote, host, server->fingerprint);
    if (address->is_loopback)
        puts("Only this machine can connect. To let in others, add --listen all.");
    else
        printf("For friends on other networks, forward TCP port %d on your router, and put\n"
               "your public address after the @.\n",
               address->port);
    puts("Ctrl-C saves everyone and closes.\n");
}

static void print_event(const Presence *window, const char *verb)
{
    char time_of_day[sizeof "23:59:59"];
    struct tm local;
    strftime(time_of_day, sizeof time_of_day, "%H:%M:%S",
             localtime_r(&(time_t){time(NULL)}, &local));
    printf("%s  %s %s\n", time_of_day, window->name, verb);
}

static bool is_on(const Arrivals *arrivals, const char *name)
{
    for (int i = 0; i < arrivals->count; i++)
        if (strcmp(arrivals->windows[i].name, name) == 0)
            return true;
    return false;
}

static void report_departures(Arrivals *arrivals, const PresenceList *list)
{
    for (int i = arrivals->count - 1; i >= 0; i--) {
        Presence known = arrivals->windows[i];
        const Presence *now = presence_find(list, known.id);
        if (now) {
            arrivals->windows[i] = now->name[0] ? *now : known;
            continue;
        }
        arrivals->windows[i] = arrivals->windows[--arrivals->count];
        if (!is_on(arrivals, known.name))
            print_event(&known, "left");
    }
}

/* A guest who is still choosing a name has not arrived yet. */
static void report_arrivals(Arrivals *arrivals, const PresenceList *list)
{
    for (int i = 0; i < list->count; i++) {
        const Presence *window = &list->others[i];
        PresenceList known = {.others = arrivals->windows, .count = arrivals->count};
        if (!window->name[0] || presence_find(&known, window->id))
            continue;
        if (!is_on(arrivals, window->name))
            print_event(window, "arrived");
        arrivals->windows = mem_grow(arrivals->windows, arrivals->count, &arrivals->capacity,
                                     sizeof *arrivals->windows);
        arrivals->windows[arrivals->count++] = *window;
    }
}

static void report_changes(Arrivals *arrivals, PresenceList *list)
{
    if (presence_refresh(list)) {
        report_departures(arrivals, list);
        report_arrivals(arrivals, list);
    }
    fflush(stdout);
}

static Status serve(const Server *server)
{
    Supervisor supervisor;
    Error error;
    if (!supervisor_start(&supervisor, server, &error))
        return error_print(NULL, &error);
    if (supervisor_is_running(&supervisor))
        print_invitation(server);
    PresenceList list = {account_path(&server->folder, "live"), .fd = -1};
    Arrivals arrivals = {0};
    while (!closing && supervisor_is_running(&supervisor)) {
        report_changes(&arrivals, &list);
        poll(NULL, 0, PRESENCE_POLL);
    }
    supervisor_stop(&supervisor);
    report_changes(&arrivals, &list);
    presence_close(&list);
    free(arrivals.windows);
    if (!closing)
        return error_printf("sshd stopped, so the arcade is closed; the system's log may say why");
    puts("The arcade is closed.");
    return STATUS_YES;
}

static bool check_safety(const ListenAddress *address, Error *error)
{
    Error why_not;
    if (geteuid() == 0)
        return error_set(error, 0,
                         "guests would run evenodd as root; open the arcade as an ordinary user");
    return address->is_loopback || confine_is_possible(&why_not) ||
           error_set(error, 0,
                     "%s, so only this machine may connect; for others, set up the dedicated user "
                     "of evenodd-arcade(7)",
                     why_not.cause);
}

/* These mistakes keep nobody out, so otherwise only guests would hear of them. */
static void print_warnings(const Arcade *arcade)
{
    if (arcade->limits.repeat.line)
        error_print(account_path(&arcade->folder, "limits").text, &arcade->limits.repeat);
    char welcome[WELCOME_SIZE];
    FileError failure;
    welcome_read(&arcade->folder, welcome, &failure);
    if (failure.failed)
        error_print(failure.path.text, &failure.error);
}

Status command_arcade_open(const Arguments *arguments)
{
    const char *folder = arguments->operands[1], *listen = arguments->given[OPTION_LISTEN];
    ListenAddress address;
    FileError failure;
    if (!listen_address_parse(&address, listen ? listen : "localhost", arguments->port,
                              &failure.error) ||
        !check_safety(&address, &failure.error))
        return error_print(NULL, &failure.error);
    Arcade arcade;
    if (!arcade_open(&arcade, folder, &failure))
        return error_print(failure.path.text, &failure.error);
    print_warnings(&arcade);
    catch_signals();
    Server server;
    if (!server_prepare(&server, arguments->program, folder, &address, &failure))
        return error_print(failure.path.text[0] ? failure.path.text : NULL, &failure.error);
    return serve(&server);
}
