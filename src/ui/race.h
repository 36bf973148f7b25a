/* This window's part in a race, against other windows or a recording: its offer, run and clock. */
#ifndef UI_RACE_H
#define UI_RACE_H

#include "ui/active_run.h"
#include "ui/race_offer.h"
#include "ui/racers.h"

typedef struct {
    App *app;
    RaceOffer offer; /* against a recording, it has only the game */
    Run recording;
    char who[PLAYER_NAME_SIZE]; /* played the recording */
    ActiveRun active;
    Racers racers;
    bool paused;      /* only a recording can be */
    Millis synced;    /* the app's time up to which the run has been played */
    Millis result_at; /* on the view's clock; NEVER while the player is racing */
} Race;

/* The struct must then keep its address. The second takes over the recording. */
void race_open_live(Race *race, App *app, RaceOffer offer);
void race_open_recording(Race *race, App *app, Run *recording, const char *who);
void race_close(Race *race);

/* Against other windows. */
bool race_is_live(const Race *race);

/* A live race waits for someone to start it, and then counts down until it has started. */
bool race_is_waiting(const Race *race);
bool race_has_started(const Race *race);

/* Of the player's own run. */
bool race_is_under_way(const Race *race);
bool race_is_done(const Race *race);

/* Turns to this offer, or to what the others have made of it. */
void race_follow_offer(Race *race, RaceOffer offer);

/* Lets time pass. The second does not, and is for after a move. */
void race_update(Race *race);
void race_update_racers(Race *race);

/* Journals wake nobody, and rivals tell a window that has stalled by its clock. */
bool race_must_poll(const Race *race);

void race_again(Race *race);
bool race_is_rematch_offered(const Race *race);

#endif
