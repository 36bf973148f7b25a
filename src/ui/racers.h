/*
 * Everyone in a race, and their order. A rival's run is played here, from the journal that their
 * window broadcasts or from a recording. Nothing waits for a rival, and nothing is written to one.
 */
#ifndef UI_RACERS_H
#define UI_RACERS_H

#include "engine/playback.h"
#include "ui/app.h"

enum { RACERS_MAX = 16 };
enum { RACERS_POLL = 100 }; /* milliseconds between updates, while any racer is unfinished */

typedef enum {
    RACER_RACING,
    RACER_STALLED, /* their clock has fallen behind; they may yet come back */
    RACER_LEFT,
    RACER_DONE, /* their run is over, or their time is up */
} RacerState;

typedef struct {
    char name[PLAYER_NAME_SIZE];
    Colour colour;
    RacerState state;
    RaceStatus status;
    Millis elapsed;
    bool assisted;
    Millis done_at; /* by the app's clock */
    int moves_seen;

    /* Only for another window. */
    int id;
    bool gone;
    JournalFile journal;
} Racer;

typedef struct {
    const Game *game;
    const Run *own;
    Millis time_limit;       /* NEVER against a recording */
    Racer items[RACERS_MAX]; /* the player first, or whom they watch */
    int count;
    Ghost ghosts[RACERS_MAX];
    int ghost_count;

    const Run *recording; /* or NULL */
    Racer recorded;       /* how it ends */
    Playback playback;
    Run replayed; /* the recording, up to the player's own time */
} Racers;

/* `own`, and a recording, must outlast the racers. For a watcher, it is the run of `window`. */
void racers_open(Racers *racers, const Game *game, const Run *own);
void racers_open_watched(Racers *racers, const Game *game, const Run *own, const Presence *window);
void racers_add_recording(Racers *racers, const Run *recording, const char *name);
void racers_close(Racers *racers);

/* Takes in the windows that are in this race. Before it is `under_way`, leavers are forgotten. */
void racers_match_windows(Racers *racers, const PresenceList *presence, int race, Millis start,
                          bool under_way);

/* Plays the rivals' new moves. `clock` is the time since the start. */
void racers_update(Racers *racers, const PresenceList *presence, Millis clock, Millis now);

int racers_count_in_state(const Racers *racers, RacerState state);
bool racers_any_unfinished(const Racers *racers);

bool racer_reached_goal(const Racer *racer);

/* From 1; equals share a place. */
int racers_place(const Racers *racers, const Racer *racer);

/* Lists the player and the best of the rest, `room` in all at most, in order. Returns how many. */
int racers_in_order(const Racers *racers, int room, const Racer *out[RACERS_MAX]);

#endif
