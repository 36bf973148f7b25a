/* evenodd arcade: the tools of an arcade's host. */
#include <grp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "store/arcade/bans.h"
#include "store/arcade/key_links.h"
#include "store/arcade/removal.h"
#include "store/arcade/seats.h"

enum { REMOVE_ATTEMPTS = 3 };

/* What a tool works on. */
typedef struct {
    Arcade arcade;
    const char *name, *new_name; /* as given */
    Account guest;               /* who has `name`; with an empty ID and name if nobody does */
    GuestKey key;
} Target;

typedef struct {
    const char *name, *operands; /* those after DIR */
    int count;
    bool needs_guest;
    Status (*run)(const Target *target);
} Tool;

static Status show_who(const Target *target)
{
    return print_who(&target->guest, true);
}

static Status show_scores(const Target *target)
{
    return print_scores(&target->guest, NULL, false);
}

static Status bans_failed(const Target *target, const Error *error)
{
    return error_print(bans_path(&target->arcade.folder).text, error);
}

/* Lists the guest's every key, since the links go if the guest is removed. */
static bool ban_keys(const Target *target, const char *name, Error *error)
{
    const Path *folder = &target->arcade.folder;
    LinkedKeys linked = key_links_of(&target->arcade, target->key.text);
    bool ok = bans_add(folder, target->key.text, name, error);
    for (int i = 0; ok && i < linked.count; i++) {
        /* The guest can write their own list, and could name anyone's key in it. */
        char id[GUEST_ID_MAX + 1];
        if (key_link_follow(&target->arcade, linked.items[i].text, id) &&
            strcmp(id, target->guest.id) == 0)
            ok = bans_add(folder, linked.items[i].text, name, error);
    }
    return ok;
}

static Status rename_guest(const Target *target)
{
    Error error;
    if (!arcade_rename(&target->arcade, &target->guest, target->new_name, &error))
        return error_printf("cannot rename %s to '%s': %s", target->guest.name, target->new_name,
                            error.cause);
    if (bans_have_key(target->arcade.bans_fd, target->key.text) &&
        !ban_keys(target, target->new_name, &error))
        return bans_failed(target, &error);
    printf("%s is now %s.\n", target->guest.name, target->new_name);
    return STATUS_YES;
}

static int end_visits(const Target *target, EndReason reason)
{
    return seats_end_visits(target->arcade.seats_fd, seats_of_guest(target->guest.id), reason);
}

static Status kick_guest(const Target *target)
{
    bool was_on = end_visits(target, END_KICKED) > 0;
    printf(was_on ? "%s is disconnected.\n" : "%s is not connected.\n", target->guest.name);
    return was_on ? STATUS_YES : STATUS_NO;
}

static Status ban_guest(const Target *target)
{
    Error error;
    if (!ban_keys(target, target->guest.name, &error))
        return bans_failed(target, &error);
    bool was_on = end_visits(target, END_BANNED) > 0;
    printf("%s is banned%s.\n", target->guest.name, was_on ? " and disconnected" : "");
    return STATUS_YES;
}

static Status unban_guest(const Target *target)
{
    Error error;
    if (!bans_have_name(target->arcade.bans_fd, target->name))
        return error_printf("nobody called '%s' is banned", target->name);
    if (!bans_lift(&target->arcade.folder, target->name, &error))
        return bans_failed(target, &error);
    printf("%s is no longer banned.\n", target->guest.name[0] ? target->guest.name : target->name);
    return STATUS_YES;
}

/* With all their seats held, the guest cannot come back while their files go. */
static bool take_guests_seats(const Target *target)
{
    for (int i = 0; i < REMOVE_ATTEMPTS; i++) {
        end_visits(target, END_REMOVED);
        if (seats_take_all(target->arcade.seats_fd, seats_of_guest(target->guest.id)))
            return true;
    }
    return false;
}

static Status remove_guest(const Target *target)
{
    const char *name = target->guest.name;
    Error error;
    if (!take_guests_seats(target))
        return error_printf("%s is still connected; ban them first", name);
    if (!arcade_remove_guest(&target->arcade, target->key.text, &error))
        return error_printf("cannot delete all the files of %s: %s", name, error.cause);
    key_links_tidy(&target->arcade);
    bool banned = bans_have_key(target->arcade.bans_fd, target->key.text);
    printf("%s is removed%s.\n", name, banned ? ", and stays banned" : "");
    return STATUS_YES;
}

static const Tool tools[] = {
    {"who", "", 0, false, show_who},
    {"scores", "", 0, false, show_scores},
    {"rename", " OLD NEW", 2, true, rename_guest},
    {"kick", " NAME", 1, true, kick_guest},
    {"ban", " NAME", 1, true, ban_guest},
    {"unban", " NAME", 1, false, unban_guest},
    {"remove", " NAME", 1, true, remove_guest},
};

static bool is_arcade(const Path *folder)
{
    static const char *const signs[] = {"seats", "guests", "limits", "welcome", "ssh"};
    for (int i = 0; i < COUNT(signs); i++)
        if (access(account_path(folder, "%s", signs[i]).text, F_OK) == 0)
            return true;
    return false;
}

/* Root then makes no file that the arcade cannot use, and can do nothing that it could not. */
static bool become_owner(const char *folder, Path *real, Error *error)
{
    struct stat status;
    if (!realpath(folder, real->text) || stat(real->text, &status) != 0)
        return error_from_errno(error);
    if (geteuid() != status.st_uid && geteuid() != 0)
        return error_set(error, 0, "only the folder's owner or root can manage this arcade");
    if (geteuid() != status.st_uid &&
        (setgroups(0, NULL) != 0 || setgid(status.st_gid) != 0 || setuid(status.st_uid) != 0))
        return error_from_errno(error);
    return is_arcade(real) || error_set(error, 0, "no arcade has been opened in this folder");
}

static bool find_guest(Target *target)
{
    char id[GUEST_ID_MAX + 1];
    if (!arcade_find_guest(&target->guest.scores, target->name, &target->key) ||
        !arcade_guest_id(target->key.text, id))
        return false;
    target->guest = arcade_account(&target->arcade, id);
    return true;
}

static Status run_tool(const Tool *tool, char *const *operands, int count)
{
    if (count != 1 + tool->count)
        return error_printf("usage: evenodd arcade %s DIR%s", tool->name, tool->operands);
    Target target = {.name = count > 1 ? operands[1] : NULL,
                     .new_name = count > 2 ? operands[2] : NULL};
    Path folder;
    FileError failure;
    if (!become_owner(operands[0], &folder, &failure.error))
        return error_print(operands[0], &failure.error);
    if (!arcade_open(&target.arcade, folder.text, &failure))
        return error_print(failure.path.text, &failure.error);
    target.guest = arcade_account(&target.arcade, "");
    if (target.name && !find_guest(&target) && tool->needs_guest)
        return error_printf("no guest is called '%s'", target.name);
    return tool->run(&target);
}

Status command_arcade(const Arguments *arguments)
{
    Span word = span_of(arguments->count ? arguments->operands[0] : "");
    if (span_is(word, "open"))
        return arguments->count == 2
                   ? command_arcade_open(arguments)
                   : error_printf("usage: evenodd arcade open DIR [--port N] [--listen ADDRESS]");
    if (arguments->given[OPTION_PORT] || arguments->given[OPTION_LISTEN])
        return error_printf("--port and --listen apply only to arcade open");
    for (int i = 0; i < COUNT(tools); i++)
        if (span_is(word, tools[i].name))
            return run_tool(&tools[i], arguments->operands + 1, arguments->count - 1);
    return error_printf(
        "usage: evenodd arcade open|who|scores|rename|kick|ban|unban|remove DIR ...");
}
