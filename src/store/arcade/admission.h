/* Decides who may connect to an arcade, and who may register. */
#ifndef STORE_ARCADE_ADMISSION_H
#define STORE_ARCADE_ADMISSION_H

#include "store/arcade/arcade.h"

/*
 * Takes seats for as long as the process lives, and fills in the account, which for a linked key
 * is that of its guest. A new guest's name is empty, and their seat is one of the name prompt's.
 */
bool arcade_admit(const Arcade *arcade, const char *id, Account *account, Error *error);

/* Fails if a new guest could not register now. */
bool arcade_check_room(const Arcade *arcade, Error *error);

/* Gives a new guest their name, if there is room, and moves them to a registered guest's seat. */
bool arcade_register(const Arcade *arcade, Account *account, const char *name, Error *error);

#endif
