/*
 * A player's progress and personal bests: one small file, so that menus need not read the history.
 */
#ifndef STORE_RECORDS_H
#define STORE_RECORDS_H

#include "engine/daily.h"
#include "store/account.h"

/* All zero is a new player's. */
typedef struct {
    Record *items; /* the latest played comes last */
    int count, capacity;
    int day, attempts; /* the ranked tickets used on the latest day of play */
    Daily daily;
} Records;

Path records_path(const Account *account);

/* On failure, `records` holds what came before the bad line. */
bool records_parse(Span text, Records *records, Error *error);
bool records_load(const Account *account, Records *records, Error *error);
void records_free(Records *records);

/* A blank record for a board not yet played. */
Record records_find(const Records *records, const Rules *rules, const char *board);

/* The board of this game that was finished last, or NULL. */
const Record *records_latest(const Records *records, const Rules *rules);

/* `result` is NULL for a run that was given up, which still uses its ticket. */
void records_add(Records *records, const Ticket *ticket, const Result *result);

/* The same for the file, as it stands now: another copy of the program may have added to it. */
bool records_store(const Account *account, const Ticket *ticket, const Result *result,
                   Error *error);

#endif
