/*
 * Who is on, and what they are doing. Each running window has a random ID and two files in live/:
 *
 *     ID.fifo     open for as long as the process lives; a byte written to it wakes the window
 *     ID.window   its Presence, as `key: value` text, replaced by rename
 *
 * No lock is taken, so a stopped process holds up nobody. Files named ID* are removed once the
 * FIFO has no reader, after a reboot too.
 */
#ifndef STORE_LIVE_PRESENCE_H
#define STORE_LIVE_PRESENCE_H

#include "engine/record.h"
#include "store/account.h"

typedef struct {
    int id;
    char name[PLAYER_NAME_SIZE];
    bool hidden;     /* not to be listed or watched */
    bool same_build; /* as the reader; if not, nothing can be played or watched together */
    char game[GAME_NAME_SIZE]; /* empty in the menus */
    char title[TITLE_SIZE];    /* of the level, size or mode; or what they do in the menus */
    int daily_day;             /* of the daily whose seed the run has, or 0 */
    int run;                   /* numbers the window's runs from 1; 0 if there is none to watch */
    int round;                 /* the number of the arena round that they are seated in, or 0 */
    bool paused;               /* kept up to date only while they are watched */
    int watching;              /* the ID of a window, or 0 */
    int race;                  /* the number of the race that they have joined, or 0 */
    Millis race_start;         /* by clock_now; 0 until one of the racers has started it */
} Presence;

typedef struct {
    Path folder;
    int fd; /* the FIFO; -1 if this window could not be listed, and then `failure` says why */
    Error failure;
    Presence own;
    Presence *others; /* in the order of their names, as of the last refresh */
    int count, capacity;
    int watchers; /* how many of them watch this window */
} PresenceList;

/* Lists this window, hidden until it is published. */
void presence_open(PresenceList *list, const Path *folder);
void presence_close(PresenceList *list);

/* Writes `own` if it has changed; the ID and build are filled in. Wakes those whom it concerns. */
void presence_publish(PresenceList *list, Presence own);

/*
 * Reads the others again, and empties the FIFO. Returns true if they have changed. It also works on
 * a list that only has its folder set, and -1 as its `fd`.
 */
bool presence_refresh(PresenceList *list);

/* Wakes every window of the player with this name. */
void presence_wake_named(const Path *folder, const char *name);

/* From the last refresh; NULL if there is no such window. */
const Presence *presence_find(const PresenceList *list, int id);

/* Asks the system now. A stopped process counts as running. */
bool presence_is_running(const PresenceList *list, int id);

/* Where a window broadcasts its run, while it is watched or in a race. */
Path presence_journal_path(const PresenceList *list, const Presence *window);

#endif
