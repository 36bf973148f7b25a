/* evenodd host: what sshd runs for a guest of the arcade. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/job.h"
#include "cli/commands.h"
#include "editor/editor.h"
#include "games/registry.h"
#include "store/arcade/address.h"
#include "store/arcade/admission.h"
#include "store/arcade/confine.h"
#include "store/arcade/key_links.h"
#include "store/arcade/quota.h"
#include "store/arcade/removal.h"
#include "store/arcade/seats.h"
#include "store/arcade/welcome.h"
#include "ui/screens/arena_screen.h"
#include "ui/screens/guest_screens.h"

enum { ALARM_MARGIN = 5 }; /* seconds */

/* For a guest's solvers and checks: a tenth of a core, after a few seconds at full speed. */
enum { CPU_PERCENT = 10, CPU_BURST = 3000 };

/* What a guest may put after `ssh play@host`. It either prints, or plays. */
typedef struct {
    const char *name;
    Status (*print)(const Account *account);
    void (*open_screen)(App *app); /* NULL for the home screen */
} RemoteCommand;

typedef struct {
    const RemoteCommand *command;
    Visit visit;
    Account account;
    int64_t seconds_away; /* since the guest last connected */
    LinkResult link;
    Error link_error;
    char welcome[WELCOME_SIZE];
    FileError welcome_failure;
} Connection;

static Status remote_scores(const Account *account)
{
    return print_scores(account, NULL, false);
}

static Status remote_who(const Account *account)
{
    if (!account->name[0])
        return error_printf("who is for registered guests; connect without a command first");
    return print_who(account, false);
}

static void open_arena(App *app)
{
    arena_screen_open(app, 0);
}

/* NULL, with the error reported, unless it can be served. The text is only ever compared. */
static const RemoteCommand *find_remote_command(const char *text)
{
    static const RemoteCommand none = {0};
    static const RemoteCommand commands[] = {{"scores", remote_scores},
                                             {"who", remote_who},
                                             {"arena", .open_screen = open_arena},
                                             {"daily", .open_screen = daily_screen_open}};
    if (!text)
        return &none;
    for (const RemoteCommand *command = commands; command < commands + COUNT(commands); command++) {
        if (strcmp(text, command->name) != 0)
            continue;
        if (command->print || isatty(STDOUT_FILENO))
            return command;
        error_printf("%s needs a terminal; add -t, as in: ssh -t HOST %s", command->name,
                     command->name);
        return NULL;
    }
    error_printf("this host only plays games; connect with no command, or with scores, who, "
                 "arena or daily");
    return NULL;
}

/* With no room, the name prompt is still of use to a key that is about to be linked. */
static bool check_newcomer(const Connection *connection, Error *error)
{
    const Arcade *arcade = &connection->visit.arcade;
    if (connection->command->print && arcade->limits.guests > 0)
        return true;
    return arcade_check_room(arcade, error) ||
           (!connection->command->print && key_link_is_offered(arcade));
}

static bool admit(Connection *connection, const char *id, Error *error)
{
    Arcade *arcade = &connection->visit.arcade;
    arcade->address_hash = address_hash(getenv("SSH_CONNECTION"));
    connection->link =
        key_link_complete(arcade, arcade_guest_key(id).text, &connection->link_error);
    if (!arcade_admit(arcade, id, &connection->account, error))
        return false;
    connection->seconds_away = arcade_note_visit(&connection->account);
    bool is_new = !connection->account.name[0];
    if (is_new && !check_newcomer(connection, error))
        return false;
    /* A client that stops reading could otherwise keep the seat, by blocking our last write. */
    if (is_new || connection->command->print)
        alarm((unsigned)arcade->limits.prompt_seconds + ALARM_MARGIN);
    connection->visit.name_deadline = clock_now() + (Millis)arcade->limits.prompt_seconds * 1000;
    return true;
}

static bool take_name_or_code(void *arg, const char *text, Error *error)
{
    App *app = arg;
    const Arcade *arcade = &app->visit->arcade;
    if (key_link_looks_like_code(text)) {
        if (!key_link_request(arcade, arcade_guest_key(app->account.id).text, text, error))
            return false;
        app->visit->outcome = VISIT_TYPED_CODE;
        app->quitting = true;
        return true;
    }
    if (!arcade_register(arcade, &app->account, text, error))
        return false;
    signal(SIGALRM, SIG_IGN); /* a confined process cannot cancel the alarm */
    return true;
}

static void show_notices(App *app, const Connection *connection)
{
    const Error *repeat = &connection->visit.arcade.limits.repeat;
    if (connection->link == LINK_MADE)
        app_notice(app, "This key is now linked to %s.", app->account.name);
    else if (connection->link == LINK_FAILED)
        app_report_error(app, "Not linked", NULL, &connection->link_error);
    else if (connection->welcome_failure.failed)
        app_report_error(app, "No welcome message", connection->welcome_failure.path.text,
                         &connection->welcome_failure.error);
    else if (repeat->line)
        app_report_error(app, "Skipped a limit", "limits", repeat);
}

static Status delete_data(const Connection *connection)
{
    Error error;
    if (!arcade_remove_guest(&connection->visit.arcade,
                             arcade_guest_key(connection->account.id).text, &error))
        return error_printf("not all your data could be deleted: %s", error.cause);
    puts("Your data is deleted.");
    return STATUS_YES;
}

static void print_why_it_ended(const Visit *visit, bool saved)
{
    static const char *const reasons[END_COUNT] = {
        [END_CLOSED] = "The arcade has closed.",
        [END_KICKED] = "The host has disconnected you.",
        [END_BANNED] = "The host has banned you from this arcade.",
        [END_REMOVED] = "The host has removed you and your data from this arcade."};
    EndReason reason = seats_end_reason(visit->arcade.seats_fd);
    if (reason != END_NONE)
        printf("%s%s\n", reasons[reason],
               saved && reason != END_REMOVED ? " Your game is saved." : "");
    else if (visit->outcome == VISIT_TIMED_OUT)
        puts("The time to choose a name ran out. Connect again when you have one.");
    else if (visit->outcome == VISIT_TYPED_CODE)
        puts("Now connect again with this key, to finish linking it.");
}

static bool confine(const Connection *connection, Error *error)
{
    job_limit_cpu(CPU_PERCENT, CPU_BURST);
    job_limit_savings(connection->seconds_away); /* or connecting again would renew the burst */
    return confine_process(&connection->account, error);
}

static Status print_confined(const Connection *connection)
{
    Error error;
    return confine(connection, &error) ? connection->command->print(&connection->account)
                                       : error_print(NULL, &error);
}

/* The terminal's description and the locale cannot be loaded once the process is confined. */
static Loop *open_terminal_and_confine(const Connection *connection, bool unicode, Error *error)
{
    Loop *loop = loop_open(unicode, error);
    if (!loop || confine(connection, error))
        return loop;
    loop_close(loop);
    return NULL;
}

static Status play(Connection *connection, const Arguments *arguments)
{
    Error error;
    Loop *loop = open_terminal_and_confine(connection, arguments->unicode, &error);
    if (!loop)
        return error_print(NULL, &error);
    App *app = app_open(all_games, &level_editor, &connection->account, &arguments->overrides,
                        clock_now());
    app->visit = &connection->visit;
    home_open(app, NULL);
    arrival_screen_open(
        app, &(Arrival){take_name_or_code, connection->welcome, connection->command->open_screen});
    show_notices(app, connection);
    Status status = session_run_on(loop, app);
    if (connection->visit.outcome == VISIT_DELETES_DATA)
        return delete_data(connection);
    print_why_it_ended(&connection->visit, status == STATUS_YES);
    return status;
}

Status command_host(const Arguments *arguments)
{
    Connection connection = {find_remote_command(getenv("SSH_ORIGINAL_COMMAND"))};
    if (!connection.command)
        return STATUS_BAD;
    /* Should sshd let these through, they would have ncurses read a guest's own description. */
    unsetenv("TERMINFO");
    unsetenv("TERMINFO_DIRS");
    unsetenv("TERMCAP");

    Arcade *arcade = &connection.visit.arcade;
    FileError failure;
    if (!arcade_open(arcade, arguments->operands[0], &failure))
        return error_print(failure.path.text, &failure.error);
    bool admitted = admit(&connection, arguments->operands[1], &failure.error);
    if (connection.link == LINK_FAILED && (!admitted || connection.command->print))
        error_printf("not linked: %s", connection.link_error.cause);
    if (!admitted)
        return error_print(NULL, &failure.error);
    welcome_read(&arcade->folder, connection.welcome, &connection.welcome_failure);

    Quota quota = {&connection.account, arcade->limits.kilobytes * 1024L};
    file_set_write_check(quota_allows_write, &quota);
    Status status =
        connection.command->print ? print_confined(&connection) : play(&connection, arguments);
    file_set_write_check(NULL, NULL);
    return status;
}
