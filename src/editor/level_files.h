/*
 * Level files: the player's own, under levels/ in the data folder, and any that the editor was
 * told to open. A file is replaced only if it still holds what its writer last saw.
 */
#ifndef EDITOR_LEVEL_FILES_H
#define EDITOR_LEVEL_FILES_H

#include "store/account.h"

/* A file, and what it held when last seen. All zero is a level that has no file yet. */
typedef struct {
    Path path;
    uint64_t stamp; /* a hash of its contents; 0 if it was missing or empty */
} LevelFile;

typedef enum { WRITE_DONE, WRITE_CHANGED, WRITE_FAILED } WriteResult;

/* Lists the names that end in .level. */
void levels_list(const Account *account, FolderList *listing);
Path levels_path(const Account *account, const char *name);

/* Is the path directly in the player's folder of levels? */
bool levels_hold(const Account *account, const char *path);

/* Reads `file->path` and stamps it. A missing file gives contents without bytes. */
bool levels_read(LevelFile *file, FileData *out, Error *error);

/*
 * Writes the file, keeping its comments and its permissions. WRITE_CHANGED means that it has
 * changed on disk: nothing is written, but the stamp is updated, so a second call would write.
 */
WriteResult levels_write(LevelFile *file, const char *text, Error *error);

/* Writes a new file in the player's folder, with an unused name made from the title. */
bool levels_add(const Account *account, const char *title, const char *text, LevelFile *file,
                Error *error);

/* The same for a level's text, unless the player has that level already or it is built in. */
bool levels_keep(const Account *account, const char *text, Error *error);

/* A deleted level stays in the folder as TIME-NAME.deleted. The latest is the first restored. */
bool levels_delete(const Account *account, const char *name, Error *error);
bool levels_restore(const Account *account, Error *error);

#endif
