#include "ui/restarts.h"

#include <stdlib.h>
#include <string.h>

void restarts_open(Restarts *restarts, SaveWriter *writer, const Game *game, const Run *run)
{
    restarts->writer = writer;
    restarts->count = restarts->undone = 0;
    if (!writer || !game->rules->puzzle)
        return;
    SaveFile *files;
    int count = saves_find(writer->account, RESTARTED_FOLDER, game, save_slot(run), &files);
    for (int i = 0; i < count && restarts->count < RESTARTS_MAX; i++) {
        RestartedRun *next = &restarts->runs[restarts->count];
        Error error;
        next->path = files[i].path;
        restarts->count += save_read(&next->path, game, &next->run, &error) != SAVE_NOT_OPENED;
    }
    free(files);
}

void restarts_close(Restarts *restarts)
{
    while (restarts->count > 0)
        run_close(&restarts->runs[--restarts->count].run);
}

static RestartedRun take(Restarts *restarts, int index)
{
    RestartedRun taken = restarts->runs[index];
    memmove(restarts->runs + index, restarts->runs + index + 1,
            (size_t)(--restarts->count - index) * sizeof taken);
    return taken;
}

static void insert(Restarts *restarts, int index, const Run *run)
{
    RestartedRun *place = restarts->runs + index;
    memmove(place + 1, place, (size_t)(restarts->count++ - index) * sizeof *place);
    *place = (RestartedRun){*run};
    if (restarts->writer)
        place->path = save_writer_keep_restarted(restarts->writer, run);
}

static void discard(Restarts *restarts, int index)
{
    RestartedRun taken = take(restarts, index);
    if (restarts->writer)
        save_writer_delete_restarted(restarts->writer, &taken.path);
    run_close(&taken.run);
}

void restarts_add(Restarts *restarts, const Run *run)
{
    insert(restarts, 0, run);
    restarts->undone = 0;
    if (restarts->count <= RESTARTS_MAX)
        return;
    int shortest = RESTARTS_MAX; /* but never the one just added */
    for (int i = RESTARTS_MAX - 1; i > 0; i--)
        if (restarts->runs[i].run.count < restarts->runs[shortest].run.count)
            shortest = i;
    discard(restarts, shortest);
}

void restarts_refresh(Restarts *restarts)
{
    for (int i = restarts->count - 1; restarts->writer && i >= 0; i--) {
        if (save_writer_has_restarted(restarts->writer, &restarts->runs[i].path))
            continue;
        RestartedRun gone = take(restarts, i);
        run_close(&gone.run);
        restarts->undone = 0;
    }
}

void restarts_exchange(Restarts *restarts, Run *run, char verb)
{
    bool undo = verb == MOVE_UNDO, has_moves = run->count > 0;
    RestartedRun wanted = take(restarts, undo ? 0 : restarts->count - 1);
    if (has_moves)
        insert(restarts, undo ? restarts->count : 0, run);
    else
        run_close(run);
    restarts->undone = imin(restarts->undone + (undo ? has_moves : -1), restarts->count);
    *run = wanted.run;
    if (restarts->writer)
        save_writer_restore_restarted(restarts->writer, run, &wanted.path);
}

void restarts_discard_all(Restarts *restarts)
{
    while (restarts->count > 0)
        discard(restarts, restarts->count - 1);
    restarts->undone = 0;
}
