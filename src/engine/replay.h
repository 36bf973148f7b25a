/* A run as text, and back. Reading a replay plays it, which verifies it. */
#ifndef ENGINE_REPLAY_H
#define ENGINE_REPLAY_H

#include <stdatomic.h>

#include "engine/record.h"

enum { REPLAY_FORMAT = 1, REPLAY_SIZE_MAX = 16 << 20 };

/* A save is a replay marked `unfinished`. */
void replay_write(const Run *run, bool unfinished, FILE *out);

/* The same as a string, for the caller to free. */
char *replay_text(const Run *run, bool unfinished);

/* Limits on the work of reading an untrusted file. */
typedef struct {
    const char *category; /* a run in any other is refused before a move is played */
    const atomic_bool *cancelled;
} ReplayCheck;

/*
 * STATUS_YES leaves `run` open at the last move. Otherwise `error` says why not: STATUS_NO for an
 * illegal move or a false score, STATUS_BAD for text that is no replay, and STATUS_GAVE_UP once the
 * check, which may be NULL, is cancelled.
 */
Status replay_read(Span text, const Rules *const *games, const ReplayCheck *check, Run *run,
                   Error *error);

/*
 * Opens a damaged save at the last move before the damage. False if that is among the lines before
 * the moves, or no move is whole.
 */
bool replay_salvage(Span text, const Rules *const *games, Run *run);

/*
 * The result of a replay from the player's own history. A puzzle is played, for its stars; in other
 * games, which are slow to play, the score is taken on trust.
 */
bool replay_summarize(Span text, const Rules *const *games, SeedOrigin *seed_origin, Result *result,
                      Error *error);

/* From the first lines of a replay, with nothing played or checked. False if it has no date. */
bool replay_find_kind_and_day(Span head, SeedKind *kind, int *day);

#endif
