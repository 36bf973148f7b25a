/*
 * The level being edited, with undo; no screen or file code. The level may lack pieces or a target
 * but is otherwise always valid.
 */
#ifndef EDITOR_MODEL_H
#define EDITOR_MODEL_H

#include "games/layers/rules/level.h"

enum { UNDO_MAX = 1000, NEW_BOARD_WIDTH = 13, NEW_BOARD_HEIGHT = 9 };

/* Consecutive moves, or resizes, share one undo step. */
typedef enum { CHANGE_OTHER, CHANGE_MOVE, CHANGE_RESIZE } ChangeKind;

typedef struct {
    char *text;
    int selected;
} Snapshot;

typedef struct {
    Snapshot *items;
    int count, capacity;
} Snapshots;

/* Large: keep it off the stack. */
typedef struct {
    Level level;
    int selected;                    /* -1 if there are no pieces */
    Point outline[PIECE_POINTS_MAX]; /* the corners of a piece still being drawn */
    int outline_count;
    unsigned revision; /* goes up with each change */
    ChangeKind last_change;
    Snapshot committed; /* the model as it is, or during a change as it was */
    Snapshots undo, redo;
} EditorModel;

/* An empty board. */
void model_init(EditorModel *model);
void model_free(EditorModel *model);

/* A level file's text, with a `corner:` line for each of the outline's. The caller frees it. */
char *model_text(const EditorModel *model);

/* Replaces everything by such text. It can be undone. */
bool model_load(EditorModel *model, Span text, Error *error);

/* Ends a change to `level`, so that it can be undone. One that changed nothing is forgotten. */
void model_commit(EditorModel *model, ChangeKind kind);

void model_clear_history(EditorModel *model);
bool model_undo(EditorModel *model);
bool model_redo(EditorModel *model);

bool model_add_corner(EditorModel *model, Point point, Error *error);
void model_truncate_outline(EditorModel *model, int count);

/* Ignores a piece that does not exist. Either way, the next move has an undo of its own. */
void model_select(EditorModel *model, int piece);

/* Do the pieces make the target where they lie? */
bool model_lies_solved(const EditorModel *model);

#endif
