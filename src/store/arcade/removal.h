/* Deletes guests: on request, or because they never played. No symbolic link is followed. */
#ifndef STORE_ARCADE_REMOVAL_H
#define STORE_ARCADE_REMOVAL_H

#include "store/arcade/arcade.h"

/* Deletes both of a guest's folders. The caller holds all the guest's seats. */
bool arcade_remove_guest(const Arcade *arcade, const char *key, Error *error);

/* Restarts the time after which a guest who never played expires. Returns the seconds since the
 * last visit began. */
int64_t arcade_note_visit(const Account *account);

/*
 * Removes those who have no stored work, are not connected, and have been away for `seconds`; and
 * what was left by keys that never registered. `own_id` is the caller's, whose seats are kept.
 */
void arcade_expire_guests(const Arcade *arcade, int64_t seconds, const char *own_id);

#endif
