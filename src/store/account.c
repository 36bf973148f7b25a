#include "store/account.h"

#include <pwd.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SHARED_SCORES "/var/games/evenodd"
#define NUMBERED_PREFIX "uid"

enum { PASSWD_STRINGS_SIZE = 16 << 10 };

/* The XDG specification says to ignore a relative path. */
static Path xdg_folder(const char *variable, const char *usual)
{
    const char *base = getenv(variable), *home = getenv("HOME");
    if (base && base[0] == '/')
        return path_of("%s/evenodd", base);
    return home && home[0] ? path_of("%s/%s/evenodd", home, usual) : (Path){""};
}

static void numbered_name(uid_t uid, char out[PLAYER_NAME_SIZE])
{
    snprintf(out, PLAYER_NAME_SIZE, NUMBERED_PREFIX "%lu", (unsigned long)uid);
}

static bool is_numbered_name(const char *name)
{
    size_t start = strlen(NUMBERED_PREFIX);
    return text_starts_with(name, NUMBERED_PREFIX) && name[start] &&
           !name[start + strspn(name + start, "0123456789")];
}

void account_user_name(uid_t uid, char out[PLAYER_NAME_SIZE])
{
    struct passwd entry, *found = NULL;
    char strings[PASSWD_STRINGS_SIZE];
    if (getpwuid_r(uid, &entry, strings, sizeof strings, &found) == 0 && found)
        text_clean(out, PLAYER_NAME_SIZE, span_of(found->pw_name));
    else
        numbered_name(uid, out);
}

NameOwner account_name_owner(uid_t uid, const char *current, const char *name)
{
    char numbered[PLAYER_NAME_SIZE], strings[PASSWD_STRINGS_SIZE];
    numbered_name(uid, numbered);
    if (strcmp(name, current) == 0 || strcmp(name, numbered) == 0)
        return NAME_OF_USER;
    struct passwd entry, *found = NULL;
    if (getpwnam_r(name, &entry, strings, sizeof strings, &found) == 0 && found)
        return found->pw_uid == uid ? NAME_OF_USER : NAME_OF_OTHER_USER;
    return is_numbered_name(name) ? NAME_OF_OTHER_USER : NAME_UNUSED;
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
    account->live = account_path(&account->data, "live");
    account->rounds = account_path(&account->data, "rounds");
    account->verify_cache = account_path(&account->data, "verdicts");
    account_user_name(geteuid(), account->name);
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

Path account_replays_folder(const Account *account, const char *game, const char *category)
{
    return account_path(&account->data, "replays/%s/%s", game, category);
}
