#include "store/account.h"

#include <pwd.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

#define SHARED_SCORES "/var/games/evenodd"

/* The XDG specification says to ignore a relative path. */
static Path xdg_folder(const char *variable, const char *usual)
{
    const char *base = getenv(variable), *home = getenv("HOME");
    if (base && base[0] == '/')
        return path_of("%s/evenodd", base);
    return home && home[0] ? path_of("%s/%s/evenodd", home, usual) : (Path){""};
}

void user_name(uid_t uid, char out[PLAYER_NAME_SIZE])
{
    struct passwd entry, *found = NULL;
    char strings[4096];
    if (getpwuid_r(uid, &entry, strings, sizeof strings, &found) == 0 && found)
        text_clean(out, PLAYER_NAME_SIZE, span_of(found->pw_name));
    else
        snprintf(out, PLAYER_NAME_SIZE, "uid%lu", (unsigned long)uid);
}

/* Set but empty, the variable turns sharing off. */
static Path shared_folder(void)
{
    const char *named = getenv("EVENODD_SCORES");
    if (named)
        return path_of("%s", named);
    return path_of("%s", access(SHARED_SCORES, F_OK) == 0 ? SHARED_SCORES : "");
}

void account_of_user(Account *account)
{
    *account = (Account){.data = xdg_folder("XDG_DATA_HOME", ".local/share"),
                         .config = xdg_folder("XDG_CONFIG_HOME", ".config")};
    account->scores = shared_folder();
    account->verdicts = account_path(&account->data, "verdicts");
    user_name(geteuid(), account->name);
    snprintf(account->id, sizeof account->id, "%s", account->name);
}

Path account_path(const Path *folder, const char *format, ...)
{
    Path name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return folder->text[0] ? path_of("%s/%s", folder->text, name.text) : *folder;
}
