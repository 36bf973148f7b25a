/*
 * Where a finished solve lost moves. Each step is a position that the player moved from, with the
 * length of the shortest solution from it; a move that does not shorten that is lost. The solver
 * runs on a Job. A board too large for proofs is only sampled, and its lengths are estimates.
 */
#ifndef GAMES_SLIDE_VIEW_REVIEW_H
#define GAMES_SLIDE_VIEW_REVIEW_H

#include "base/job.h"
#include "engine/run.h"
#include "games/slide/rules/tiles.h"

typedef struct {
    Tiles tiles;
    int moves; /* made before it */
    Millis time;
    bool undoes;         /* undo or redo is used before the next step */
    int to_go;           /* the length of the shortest solution found */
    SlideDirection best; /* that solution's first move */
} ReviewStep;

/* All zero has not been started. Its results may be read once review_is_ready. */
typedef struct {
    ReviewStep *steps; /* the last is the solved board */
    int count;
    bool proved; /* every length is optimal */
    Job job;
    atomic_int progress; /* how many steps the job has solved */
} Review;

/* The run is solved. */
void review_start(Review *review, const Run *run);
void review_free(Review *review);

static inline bool review_is_ready(const Review *review)
{
    return review->steps && !review->job.busy;
}

/* The moves lost from one step to a later one; negative if undo won more back. */
int review_lost(const Review *review, int from, int to);

/* The nearest step after `from` (or before, for a direction of -1) that loses moves; or `from`. */
int review_find_loss(const Review *review, int from, int direction);

#endif
