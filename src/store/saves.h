/*
 * Unfinished runs, as saves/GAME-SLOT-ID.save. The slot is a hash of the setup, so that opening the
 * same level or mode finds the run again. The ID is the run's own. A program holds a lock on the
 * save that it is playing, until a newer window takes the run over.
 */
#ifndef STORE_SAVES_H
#define STORE_SAVES_H

#include "store/account.h"
#include "view/game.h"

#define ANY_SLOT ((uint64_t)0)

/* The folders of saves: of runs to resume, and of puzzles that were restarted. */
#define SAVES_FOLDER "saves"
#define RESTARTED_FOLDER "restarted"

typedef struct {
    Path path;
    int lock;        /* the open file, or -1 while there is none */
    char *unwritten; /* text that is not yet on disk, or NULL */
    Path replaces;   /* optional: a file to remove once this one is written */
} Save;

typedef struct {
    Path path;
    uint64_t modified;
} SaveFile;

typedef enum {
    SAVE_NOT_OPENED,
    SAVE_WHOLE,
    SAVE_RECOVERED, /* opened at the last move before some damage */
} SaveState;

/* A FIFO beside a save, on which another window asks for it. All zero is not listening. */
typedef struct {
    bool listening;
    int fd; /* readable once there is a request; -1 where no FIFO can be made */
    Path fifo;
} Takeover;

/* Ranked runs of one setup share a slot; other runs must have the same seed too. Never ANY_SLOT. */
uint64_t save_slot(const Run *run);

/* A name for a save of the run, unlike any other. Nothing is written. */
Path save_path(const Account *account, const char *folder, const Run *run);

/* Lists a game's saves in a slot, the latest first. Returns how many; the caller frees them. */
int saves_find(const Account *account, const char *folder, const Game *game, uint64_t slot,
               SaveFile **files);

/* The day of the daily that a save holds, or 0 for any other run. */
int save_daily_day(const Path *path);

/* The days on which a game's daily was left unfinished. Zero it at first, and free `days`. */
typedef struct {
    int *days;
    int count, capacity;
} SavedDays;

void saved_days_find(SavedDays *saved, const Account *account, const Game *game);
bool saved_days_contain(const SavedDays *saved, int day);

/*
 * Opens `save->path`: STATUS_NO if it is gone or another program has it, and STATUS_BAD, with the
 * error, if it cannot be opened or locked. Release it in any case.
 */
Status save_lock(Save *save, Error *error);

/*
 * The same, but a program that has the save is asked to release it. If it does not answer, the save
 * is moved to a new name, and save_is_taken tells that program so.
 */
Status save_take_over(Save *save, Error *error);
bool save_is_taken(const Save *save);

void save_listen(Takeover *takeover, const Path *save);
void save_stop_listening(Takeover *takeover);

bool save_parse(Span text, const Game *game, Run *run, Error *error);

/* A damaged save is recovered only once a copy is kept. Unless it is whole, `error` says why. */
SaveState save_read(const Path *path, const Game *game, Run *run, Error *error);

/* Writes any `unwritten` text, unless the save is taken. `failure` keeps the first failure. */
void save_flush(Save *save, FileError *failure);

/* Both unlock the save and drop its `unwritten` text. */
void save_release(Save *save);
void save_remove(Save *save);

/* `list` is a listing of SAVES_FOLDER. */
bool saves_contain(const FolderList *list, const Game *game, uint64_t slot);

#endif
