/* For the targets that play runs: rules changed so that the time goes to parsing, not playing. */
#ifndef TESTS_FUZZ_RUNS_H
#define TESTS_FUZZ_RUNS_H

#include "fuzz.h"

#include "games/layers/rules/rules.h"
#include "games/registry.h"
#include "games/snake/rules/state.h"

/* Milliseconds that snakes move for: with most inputs, and with the few that are played in full. */
enum { QUICK_PLAY = 50, FULL_PLAY = 20000 };

static struct {
    const Rules *real;
    Rules rules;
    bool in_full;
} quick;

static Step quick_snake_step(void *state, Move move)
{
    const World *world = state;
    int played = (world->tick * 1000 + world->tick_part) / TICK_RATE;
    if (move.verb == MOVE_WAIT)
        move.value = imin(move.value, (quick.in_full ? FULL_PLAY : QUICK_PLAY) - played);
    return quick.real->step(state, move);
}

/* Generating an endless level takes as long as hundreds of other inputs. */
static bool quick_layers_start(void *state, uint64_t seed, int version, Error *error)
{
    const Layers *game = state;
    return game->grade && !quick.in_full ? error_set(error, 1, "too slow")
                                         : quick.real->start(state, seed, version, error);
}

/* A fuzzer cannot guess a score, so every run earns 0. */
static RunStatus quick_status(const void *state)
{
    RunStatus status = quick.real->status(state);
    status.score = 0;
    return status;
}

/* The result lasts until the next call. */
static inline const Rules *quick_rules(const Rules *real, bool in_full)
{
    quick.real = real;
    quick.in_full = in_full;
    quick.rules = *real;
    quick.rules.status = quick_status;
    if (real == &snake_rules || real == &arena_rules)
        quick.rules.step = quick_snake_step;
    if (real == &layers_rules)
        quick.rules.start = quick_layers_start;
    return &quick.rules;
}

/* Its players and seats agree. It may be NULL. */
static inline void check_roster(const Roster *roster)
{
    if (!roster)
        return;
    int seated = 0;
    for (int i = 0; i < roster->player_count; i++) {
        const RosterPlayer *player = &roster->players[i];
        assert(fuzz_is_harmless(player->name) && roster_find_player(roster, player->name) == i);
        if (player->seat == NO_SEAT)
            continue;
        const Seat *seat = &roster->seats[player->seat];
        assert(seat->player == i && roster_find_seat(roster, seat->token) == player->seat);
        seated++;
    }
    assert(seated == roster->seated && roster->selected >= 0 && roster->selected < SEATS_MAX);
}

#endif
