#include "editor/level_check.h"

#include <stdlib.h>

#include "games/layers/rules/generator.h"
#include "games/layers/rules/level_code.h"
#include "games/layers/solver/solver.h"

enum { SCATTER_ATTEMPTS = 4 };

static Level *placed_copy(const Level *level, const Placement *placement)
{
    Level *copy = level_copy(level);
    level_move_pieces(copy, placement);
    return copy;
}

/* On a tight board the roomiest arrangement may be the solution itself; one step spoils that. */
static bool nudge(const Level *level, Placement *placement)
{
    static const Point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int piece = 0; piece < level->piece_count; piece++) {
        for (int i = 0; i < COUNT(steps); i++) {
            *placement = (Placement){0};
            placement->shifts[piece] = steps[i];
            if (level_allows(level, placement, piece) && !level_is_solved(level, placement))
                return true;
        }
    }
    return false;
}

/* Each piece that turns is made to face another way, if it has one. */
static Placement turn_and_spread(const Level *level, Rng *rng)
{
    Placement placement = {0};
    for (int i = 0; i < level->piece_count; i++)
        if (level->pieces[i].period > 1)
            level_turn(level, &placement, i, rng_between(rng, 1, level->pieces[i].period - 1));
    Level *turned = placed_copy(level, &placement);
    Placement spread = spread_pieces(turned, rng);
    for (int i = 0; i < level->piece_count; i++)
        placement.shifts[i] = point_add(placement.shifts[i], spread.shifts[i]);
    free(turned);
    return placement;
}

/* Spreads the pieces out, always the same way for one level. False if they stay solved. */
static bool scatter(const Level *level, Placement *placement)
{
    Rng rng = {level_hash(level)};
    for (int attempt = 0; attempt < SCATTER_ATTEMPTS; attempt++) {
        *placement = turn_and_spread(level, &rng);
        if (!level_is_solved(level, placement))
            return true;
    }
    return nudge(level, placement);
}

static LevelStatus level_status_of(Status outcome)
{
    return outcome == STATUS_YES  ? LEVEL_SOLVABLE
           : outcome == STATUS_NO ? LEVEL_UNSOLVABLE
                                  : LEVEL_UNPROVEN;
}

static void solve_job(void *arg, const atomic_bool *cancelled)
{
    LevelCheck *check = arg;
    CheckResult *work = &check->work;
    Status outcome = layers_solve(check->level, cancelled, &work->solution);
    work->status = level_status_of(outcome);
    if (outcome != STATUS_NO)
        work->difficulty = difficulty_of(check->level, cancelled);
}

/* Also chooses the starting places. */
static LevelStatus check_without_search(LevelCheck *check, const Level *level)
{
    if (level->piece_count < 2)
        return level->piece_count ? LEVEL_ONE_PIECE : LEVEL_EMPTY;
    if (!level->part_count)
        return LEVEL_NO_TARGET;
    if (check->lies_solved && !scatter(level, &check->start))
        return LEVEL_ALWAYS_SOLVED;
    return LEVEL_PENDING;
}

static void restart(LevelCheck *check, const EditorModel *model, Millis now)
{
    level_check_free(check);
    *check = (LevelCheck){model->revision, now, .lies_solved = model_lies_solved(model)};
    check->result.status = check_without_search(check, &model->level);
    if (check->result.status != LEVEL_PENDING)
        return;
    check->level = placed_copy(&model->level, &check->start);
    level_hide_solution(check->level);
    check->text = level_text(check->level);
    job_start_throttled(&check->job, solve_job, check);
}

void level_check_update(LevelCheck *check, const EditorModel *model, Millis now)
{
    if (check->revision != model->revision)
        restart(check, model, now);
    if (job_collect(&check->job))
        check->result = check->work;
}

LevelStatus level_check_status(LevelCheck *check, const EditorModel *model, Millis now)
{
    level_check_update(check, model, now);
    if (check->result.status == LEVEL_PENDING) {
        Status outcome = layers_solve_quickly(check->level, &check->result.solution);
        if (outcome != STATUS_GAVE_UP)
            check->result.status = level_status_of(outcome);
    }
    return check->result.status;
}

void level_check_free(LevelCheck *check)
{
    job_cancel(&check->job);
    free(check->text);
    free(check->level);
}
