/*
 * The changes that can be made to the level being edited. One that would break it returns false,
 * sets the error if it takes one, and changes nothing.
 */
#ifndef EDITOR_MODEL_EDIT_H
#define EDITOR_MODEL_EDIT_H

#include "editor/model.h"

/* Adds a piece, moved on to the board if need be, and selects it. */
bool model_add(EditorModel *model, Polygon polygon, Point shift, Error *error);

/* The same with the outline. */
bool model_close_outline(EditorModel *model, Error *error);

/* These need a selected piece. A move goes as far as the board allows; false if that is nowhere. */
bool model_move(EditorModel *model, Point by);
bool model_copy(EditorModel *model, Error *error);
void model_mirror(EditorModel *model);
bool model_turn(EditorModel *model, Error *error);
bool model_scale(EditorModel *model, int step, Error *error); /* `step` is +1 or -1 */
void model_next_rule(EditorModel *model);                     /* ordinary, turning, pinned */
void model_delete(EditorModel *model);

void model_place(EditorModel *model, const Placement *placement);
bool model_take_target(EditorModel *model, Error *error);
bool model_resize(EditorModel *model, Point board, Error *error);
void model_set_title(EditorModel *model, const char *title);

#endif
