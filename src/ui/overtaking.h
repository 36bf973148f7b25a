/* The other players on the leaderboard of the run being played: who is next, and who was passed. */
#ifndef UI_OVERTAKING_H
#define UI_OVERTAKING_H

#include "store/scores/current_scores.h"
#include "ui/active_run.h"

enum { PASSED_SIZE = 48 };

/* All zero is closed. It must keep its address. */
typedef struct {
    const ActiveRun *active;
    CurrentScores scores;
    bool listed, checked_at_end;
    int earlier_best, best; /* the player's entry before this run, and with it; -1 for none */

    char passed[PASSED_SIZE]; /* such as "passed otter +2"; or empty */
    int passed_score;         /* of the player that it names */
    Millis banner_end;
    int rank; /* once the run is over, if it improves the entry and there are others; or 0 */

    Job noting; /* writes `news_line`, from which later news is reckoned */
    char *news_line;
} Overtaking;

/* For each new run. It loads nothing unless the run can rank among other players. */
void overtaking_open(Overtaking *overtaking, const ActiveRun *active);
void overtaking_close(Overtaking *overtaking);

/* Call it for each frame. It adds the next player to overtake to the top row. */
void overtaking_update(Overtaking *overtaking, Frame *frame);

/* Shows `passed` for a moment after it changes. */
void overtaking_add_banner(const Overtaking *overtaking, Frame *frame);

#endif
