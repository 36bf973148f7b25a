/* A small game of several players. */
#ifndef TESTS_STORE_LIVE_TALLY_H
#define TESTS_STORE_LIVE_TALLY_H

#include "base/num.h"
#include "engine/rules.h"

enum { ROUND_LENGTH = 20000 };

/* T scores for a player who is at the keyboard. `digest` depends on the order and time of moves. */
typedef struct {
    Roster roster;
    int time;
    bool emptied;
    uint64_t digest;
} Tally;

static inline bool tally_start(void *state, uint64_t seed, int version, Error *error)
{
    (void)state, (void)seed, (void)version, (void)error;
    return true;
}

static inline void tally_write(const void *state, FILE *out)
{
    (void)state, (void)out;
}

static inline Step tally_step(void *state, Move move)
{
    Tally *tally = state;
    Roster *roster = &tally->roster;
    const Seat *seat = &roster->seats[roster->selected];
    int *score = &roster->players[seat->player].score;
    if (move.verb == MOVE_WAIT) {
        tally->emptied = roster->player_count > 0 && roster->seated == 0;
        tally->time = imin(tally->time + move.value, ROUND_LENGTH);
        return STEP_DONE;
    }
    if (move.verb == 'T' && seat->token && !seat->away)
        *score = imin(*score + move.value, MOVE_VALUE_MAX);
    else if (!roster_step(roster, move))
        return STEP_REFUSED;
    tally->digest = hash_add(hash_add(tally->digest, (uint64_t)move.value), (uint64_t)tally->time);
    return STEP_DONE;
}

static inline RunStatus tally_status(const void *state)
{
    const Tally *tally = state;
    return (RunStatus){.over = tally->emptied || tally->time == ROUND_LENGTH};
}

static inline void tally_category(const void *state, Category *category)
{
    (void)state;
    *category = (Category){"tally"};
}

static inline const Roster *tally_roster(const void *state)
{
    return &((const Tally *)state)->roster;
}

static const Rules tally_rules = {"tally",
                                  .version = 1,
                                  .state_size = sizeof(Tally),
                                  .start = tally_start,
                                  .write = tally_write,
                                  .step = tally_step,
                                  .status = tally_status,
                                  .category = tally_category,
                                  .roster = tally_roster};

#endif
