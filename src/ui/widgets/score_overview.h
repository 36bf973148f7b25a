/* The leaderboards that have entries, each with its leader and the player's rank, kept current. */
#ifndef UI_WIDGETS_SCORE_OVERVIEW_H
#define UI_WIDGETS_SCORE_OVERVIEW_H

#include "store/scores/score_changes.h"
#include "store/scores/standings.h"
#include "ui/widgets/scroll_list.h"

/* All zero is closed. It must keep its address. */
typedef struct {
    ScrollList list;
    ScoreChanges changes;
    Standings buffers[2], *shown, *loading; /* the same at first; `loading` is NULL when idle */
    bool today;
    Leaderboard wanted; /* to choose once it is listed, or another of its game */
    int placed;         /* the row last chosen for it; -1 once the player has chosen another */
} ScoreOverview;

void score_overview_open(ScoreOverview *overview, const App *app, const Leaderboard *chosen,
                         bool today);
void score_overview_close(ScoreOverview *overview);

/* Call it for each frame. The table takes the scene's root from row `top` down. */
void score_overview_add(ScoreOverview *overview, Scene *scene, Frame *frame, int top);

/* Of the chosen row; with no rows, the one that it was opened for. */
const Leaderboard *score_overview_chosen(const ScoreOverview *overview);

#endif
