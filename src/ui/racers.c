#include "ui/racers.h"

#include <string.h>

enum { STALLED_AFTER = 3000 }; /* milliseconds behind the race's clock */

static void measure(const Racers *racers, Racer *racer, const Run *run)
{
    /* A puzzle's progress may be slow to work out, and time does not change it. */
    if (!run->rules->puzzle || run->count != racer->moves_seen)
        racer->status = racers->game->race_status(run->state);
    racer->moves_seen = run->count;
    racer->elapsed = run->elapsed;
    racer->assisted = run_status(run).assisted;
}

static bool has_colour(const Racers *racers, Colour colour)
{
    for (int i = 0; i < racers->count; i++)
        if (racers->items[i].colour == colour)
            return true;
    return false;
}

static Racer *add(Racers *racers, const char *name)
{
    static const Colour colours[] = {210, 117, 156, 183, 215, 80, 229, 147};
    int unused = 0;
    while (unused < COUNT(colours) && has_colour(racers, colours[unused]))
        unused++;
    Racer *racer = &racers->items[racers->count];
    *racer = (Racer){.colour = colours[unused < COUNT(colours) ? unused : racers->count % unused],
                     .status.goal = racers->items[0].status.goal,
                     .done_at = NEVER,
                     .moves_seen = -1};
    text_clean(racer->name, sizeof racer->name, span_of(name));
    racers->count++;
    return racer;
}

void racers_open(Racers *racers, const Game *game, const Run *own)
{
    *racers = (Racers){game, own};
    Racer *player = add(racers, "you");
    player->colour = game->accent;
    measure(racers, player, own);
    racers->time_limit = player->status.time_limit;
}

void racers_open_watched(Racers *racers, const Game *game, const Run *own, const Presence *window)
{
    racers_open(racers, game, own);
    memcpy(racers->items[0].name, window->name, sizeof window->name);
    racers->items[0].id = window->id;
}

void racers_add_recording(Racers *racers, const Run *recording, const char *name)
{
    racers->recording = recording;
    racers->time_limit = NEVER;
    run_open_like(&racers->replayed, recording, &recording->seed_origin);
    playback_open_recording(&racers->playback, recording);
    racers->recorded = *add(racers, name);
    measure(racers, &racers->recorded, recording);
}

void racers_close(Racers *racers)
{
    for (int i = 0; i < racers->count; i++)
        journal_file_close(&racers->items[i].journal);
    playback_close(&racers->playback);
    run_close(&racers->replayed);
    racers->count = 0;
}

static bool has_window(const Racers *racers, int id)
{
    for (int i = 0; i < racers->count; i++)
        if (racers->items[i].id == id)
            return true;
    return false;
}

static bool is_in_race(const Presence *window, int race, Millis start)
{
    return window && window->same_build && window->race == race && window->race_start == start;
}

void racers_match_windows(Racers *racers, const PresenceList *presence, int race, Millis start,
                          bool under_way)
{
    for (int i = racers->count - 1; i > 0; i--) {
        Racer *racer = &racers->items[i];
        racer->gone = !is_in_race(presence_find(presence, racer->id), race, start);
        if (racer->gone && !under_way) {
            journal_file_close(&racer->journal);
            memmove(racer, racer + 1, (size_t)(--racers->count - i) * sizeof *racer);
        }
    }
    for (int i = 0; i < presence->count && racers->count < RACERS_MAX; i++) {
        const Presence *window = &presence->others[i];
        if (is_in_race(window, race, start) && !has_window(racers, window->id))
            add(racers, window->hidden ? "someone" : window->name)->id = window->id;
    }
}

/* Once open, a journal can be read to its end even after its window has gone. NULL until then. */
static const Run *follow_window(const Racers *racers, Racer *racer, const PresenceList *presence)
{
    JournalFile *journal = &racer->journal;
    const Presence *window = racer->gone ? NULL : presence_find(presence, racer->id);
    if (!journal->open && window && window->run) {
        Path path = presence_journal_path(presence, window);
        journal_file_open(journal, &path, (const Rules *[]){racers->own->rules, NULL}, &(Error){0});
        journal->reader.run.keeps_last_move_only = !racers->own->rules->puzzle;
    }
    if (!journal->open)
        return NULL;
    while (!journal_file_read(journal))
        continue;
    return &journal->reader.run;
}

/* It keeps to the player's clock, and skips to its end once the player is done. */
static const Run *follow_recording(Racers *racers)
{
    if (racers->items[0].state == RACER_DONE)
        return racers->recording;
    if (racers->own->count > 0)
        playback_advance(&racers->playback, &racers->replayed,
                         racers->own->elapsed - racers->replayed.elapsed);
    return racers->playback.ended ? racers->recording : &racers->replayed;
}

static void update_state(const Racers *racers, Racer *racer, const Run *run, Millis clock,
                         Millis now)
{
    bool behind = racer->id && clock - racer->elapsed > STALLED_AFTER;
    racer->state = racer->gone ? RACER_LEFT : behind ? RACER_STALLED : RACER_RACING;
    if (run &&
        (run_status(run).over || run->elapsed >= racers->time_limit || run == racers->recording)) {
        racer->state = RACER_DONE;
        racer->done_at = time_min(racer->done_at, now);
    }
}

void racers_update(Racers *racers, const PresenceList *presence, Millis clock, Millis now)
{
    racers->ghost_count = 0;
    measure(racers, racers->items, racers->own);
    update_state(racers, racers->items, racers->own, clock, now);
    for (Racer *racer = racers->items + 1; racer < racers->items + racers->count; racer++) {
        const Run *run =
            racer->id ? follow_window(racers, racer, presence) : follow_recording(racers);
        if (run)
            measure(racers, racer, run);
        update_state(racers, racer, run, clock, now);
        if (run && racer->state != RACER_LEFT)
            racers->ghosts[racers->ghost_count++] =
                (Ghost){run->state, racer->name, racer->colour, now - racer->done_at};
    }
}

int racers_count_in_state(const Racers *racers, RacerState state)
{
    int count = 0;
    for (int i = 0; i < racers->count; i++)
        count += racers->items[i].state == state;
    return count;
}

bool racers_any_unfinished(const Racers *racers)
{
    return racers_count_in_state(racers, RACER_RACING) ||
           racers_count_in_state(racers, RACER_STALLED);
}

bool racer_reached_goal(const Racer *racer)
{
    return racer->status.goal > 0 && racer->status.progress >= racer->status.goal;
}

static bool is_ahead(const Racer *racer, const Racer *other)
{
    if (racer->assisted != other->assisted)
        return other->assisted;
    if (racer_reached_goal(racer) && racer_reached_goal(other))
        return racer->elapsed < other->elapsed;
    return racer->status.progress > other->status.progress;
}

int racers_place(const Racers *racers, const Racer *racer)
{
    int place = 1;
    for (int i = 0; i < racers->count; i++)
        place += is_ahead(&racers->items[i], racer);
    return place;
}

int racers_in_order(const Racers *racers, int room, const Racer *out[RACERS_MAX])
{
    int count = 0, rivals = 0;
    for (int place = 1; place <= racers->count; place++)
        for (int i = 0; i < racers->count; i++)
            if (racers_place(racers, &racers->items[i]) == place && (i == 0 || ++rivals < room))
                out[count++] = &racers->items[i];
    return count;
}
