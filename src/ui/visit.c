#include "ui/visit.h"

#include <string.h>

bool visit_reload_name(Visit *visit, Account *account, Millis refreshed_at)
{
    char name[PLAYER_NAME_SIZE];
    if (visit->name_read_at == refreshed_at)
        return false;
    visit->name_read_at = refreshed_at;
    if (!arcade_guest_name(&account->scores, arcade_guest_key(account->id).text, name) ||
        strcmp(name, account->name) == 0)
        return false;
    memcpy(account->name, name, sizeof name);
    return true;
}
