/* Prints who is in an arcade, and what they are doing. */
#include <string.h>

#include "cli/commands.h"
#include "ui/others.h"

static void print_game(const Presence *window)
{
    char brief[BRIEF_SIZE];
    const char *title = others_describe_game(window, brief);
    printf("%s%s%s", brief, title[0] ? ": " : "", title);
}

/* One line for all of a guest's windows. The menus are named only if they do nothing else. */
static void print_guest(const Presence *windows, int count)
{
    bool busy = false, hidden = true;
    printf("%-*s  ", GUEST_NAME_MAX, windows->name);
    for (const Presence *window = windows; window < windows + count; window++) {
        hidden &= window->hidden;
        if (!window->game[0] && !window->watching)
            continue;
        fputs(busy ? "; " : "", stdout);
        if (window->watching)
            fputs("watching", stdout);
        else
            print_game(window);
        busy = true;
    }
    printf("%s%s\n", busy ? "" : "in the menus", hidden ? " (hidden)" : "");
}

Status print_who(const Account *account, bool with_hidden)
{
    PresenceList list = {account->live, .fd = -1};
    presence_refresh(&list);
    Presence *windows = list.others; /* in the order of their names */
    int count = 0;
    for (int i = 0; i < list.count; i++)
        if (windows[i].name[0] && (with_hidden || !windows[i].hidden))
            windows[count++] = windows[i];

    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && strcmp(windows[end].name, windows[first].name) == 0)
            end++;
        print_guest(windows + first, end - first);
    }
    if (count == 0)
        puts("Nobody is on.");
    presence_close(&list);
    return STATUS_YES;
}
