/*
 * A player's progress and personal bests: one small file, so that menus need not read the history.
 * A damaged file is copied to records.damaged-HASH before it is written again without its bad
 * lines.
 */
#ifndef STORE_RECORDS_H
#define STORE_RECORDS_H

#include "store/daily.h"

#define TIMES_FILE "times"

/* All zero is a new player's. */
typedef struct {
    Record *items; /* the latest played comes last */
    int count, capacity;
    int day, attempts; /* the ranked seeds used on the latest day of play */
    Daily daily;
    int stated_dailies; /* how many results the file said that it held */
} Records;

typedef enum {
    RECORDS_OK,
    RECORDS_DAMAGED,    /* bad lines were skipped; the error names the first */
    RECORDS_UNREADABLE, /* or from a newer version; the file must be left as it is */
} RecordsState;

Path records_path(const Account *account);

/* Whatever they return, `records` is to be freed. */
RecordsState records_parse(Span text, Records *records, Error *error);
RecordsState records_load(const Account *account, Records *records, Error *error);
void records_free(Records *records);

/* A blank record for a category not yet played. */
Record records_find(const Records *records, const Rules *rules, const char *category);

/* The category of this game that was played last, of all or of those with a best; or NULL. */
const Record *records_latest(const Records *records, const Rules *rules, bool needs_best);

/* `result` is NULL for a run that has only started, which still uses up its ranked seed. */
void records_add(Records *records, const SeedOrigin *seed_origin, const Result *result);

/* Both keep the better of each value, so merging twice changes nothing. */
void records_merge_one(Records *records, const Record *other, const Rules *rules);
void records_merge(Records *records, const Records *other, const Game *const *games);

/*
 * No replay holds a did-not-finish, so the record of a timed category is also kept beside its
 * replays, as TIMES_FILE. This merges that copy, if there is one.
 */
void records_merge_times(Records *records, const Account *account, const Rules *rules,
                         const char *category);

/* Both change the file as it stands now: another window may have added to it. */
bool records_store(const Account *account, const SeedOrigin *seed_origin, const Result *result,
                   Error *error);
bool records_store_merged(const Account *account, const Records *other, const Game *const *games,
                          Error *error);

#endif
