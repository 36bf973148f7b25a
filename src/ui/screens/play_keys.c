#include "ui/screens/play_keys.h"

Action play_action_after_result(const ActiveRun *active)
{
    if (active->has_next || active_run_is_endless(active))
        return ACTION_SKIP;
    bool done = active->trial || active_run_is_daily(active) || active->category.fixed;
    return done ? ACTION_BACK : ACTION_RESTART;
}

bool play_has_scramble_key(const ActiveRun *active)
{
    return active->category.timed && !active->category.fixed;
}

void play_keys_at_result(const ActiveRun *active, Keys *keys)
{
    Action follows = play_action_after_result(active);
    const char *verb = follows == ACTION_SKIP   ? "next level"
                       : follows == ACTION_BACK ? "done"
                                                : "play again";
    keys_add(keys, ACTION_CONFIRM, verb, verb);
    if (active->context.game->result_keys)
        active->context.game->result_keys(active->context.view, keys);
    keys_add(keys, ACTION_PRIMARY, NULL, NULL);
    verb = follows == ACTION_RESTART ? NULL : "try again";
    keys_add(keys, ACTION_RESTART, verb, verb);
    bool has_scores = active_run_is_daily(active) ? active->run.seed_origin.kind == SEED_DAILY
                                                  : active->category.ranked;
    if (!active->trial && has_scores)
        keys_add(keys, ACTION_SCORES, "scores", "the leaderboard");
    if (active->context.game == active->app->editor->game && !active->daily_day)
        keys_add(keys, ACTION_SHARE, "share", "this level's code");
    verb = follows == ACTION_BACK ? NULL : "back";
    keys_add(keys, ACTION_BACK, verb, verb);
    keys_add(keys, ACTION_HELP, NULL, NULL);
    keys_add(keys, ACTION_QUIT, NULL, NULL);
}

void play_keys_in_game(const ActiveRun *active, Keys *keys)
{
    const Game *game = active->context.game;
    view_keys(&active->context, keys);
    for (KeyRow *row = keys->rows; row < keys->rows + keys->count; row++)
        if (row->action == ACTION_UNDO && active_run_can_bring_back(active, MOVE_UNDO))
            row->verb = "undo restart";
    keys_add(keys, ACTION_PAUSE, game->real_time ? "pause" : NULL, "pause");
    const char *verb = game->restart_verb;
    if (!verb || active_run_is_daily(active) || active->category.fixed)
        verb = "restart";
    keys_add(keys, play_has_scramble_key(active) ? ACTION_PRIMARY : ACTION_RESTART, verb, verb);
    if (play_has_scramble_key(active))
        keys_add(keys, ACTION_RESTART, NULL, NULL);
    if (active->has_next)
        keys_add(keys, ACTION_SKIP, NULL, "skip to the next level");
    else if (active_run_is_endless(active))
        keys_add(keys, ACTION_SKIP, "new", "a new puzzle");
    keys_add(keys, ACTION_HELP, "help", NULL);
    keys_add(keys, ACTION_BACK, "back", "back; the run is kept");
    keys_add(keys, ACTION_QUIT, NULL, "quit; the run is kept");
}

bool play_is_steered(const ActiveRun *active)
{
    Keys keys = {0};
    play_keys_in_game(active, &keys);
    return keys_contain(&keys, ACTION_DIRECTIONS);
}
