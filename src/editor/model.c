#include "editor/model.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

/* level_finish needs a piece and a target, so a placeholder is added for a missing one. */
static bool finish(Level *level, Error *error)
{
    bool no_pieces = !level->piece_count, no_target = !level->part_count;
    Polygon triangle = {(Point[]){{0, 0}, {1, 0}, {0, 1}}, 3};
    if (no_pieces)
        level_add_piece(level, triangle);
    if (no_target)
        level_add_target(level, triangle);
    bool ok = level_finish(level, error);
    if (no_pieces)
        level->piece_count = 0;
    if (no_target)
        level->part_count = level->target_point_count = level->corner_count = 0;
    return ok;
}

static bool read_field(void *arg, Field *field, Error *error)
{
    EditorModel *model = arg;
    Point point;
    if (!field_is(field, "corner"))
        return level_read_field(&model->level, field, error);
    return point_read(field, model->level.board, &point, error) && field_end(field, error) &&
           model_add_corner(model, point, error);
}

/* Everything but the history. */
static bool read_text(EditorModel *model, Span text, Error *error)
{
    memset(&model->level, 0, sizeof model->level);
    model->outline_count = 0;
    model->revision++;
    model->last_change = CHANGE_OTHER;
    bool ok = fields_read(text, read_field, model, error) && finish(&model->level, error);
    model->selected = model->level.piece_count ? 0 : -1;
    return ok;
}

static char *write_text(const EditorModel *model, int corners)
{
    char *text;
    size_t length;
    FILE *out = mem_stream(&text, &length);
    level_write(&model->level, NULL, out);
    for (int i = 0; i < corners; i++)
        fields_write(out, "corner", "%d,%d", model->outline[i].x, model->outline[i].y);
    fclose(out);
    return text;
}

char *model_text(const EditorModel *model)
{
    return write_text(model, model->outline_count);
}

static Snapshot snapshot(const EditorModel *model)
{
    return (Snapshot){write_text(model, 0), model->selected};
}

static void restore(EditorModel *model, Snapshot old)
{
    read_text(model, span_of(old.text), &(Error){0});
    free(old.text);
    model->selected = old.selected;
    model->committed = snapshot(model);
}

static void push(Snapshots *stack, Snapshot item)
{
    if (stack->count == UNDO_MAX) {
        free(stack->items[0].text);
        memmove(stack->items, stack->items + 1, --stack->count * sizeof item);
    }
    stack->items = mem_grow(stack->items, stack->count, &stack->capacity, sizeof item);
    stack->items[stack->count++] = item;
}

static void clear(Snapshots *stack)
{
    while (stack->count > 0)
        free(stack->items[--stack->count].text);
}

static bool step_history(EditorModel *model, Snapshots *from, Snapshots *to)
{
    if (from->count == 0)
        return false;
    push(to, model->committed);
    restore(model, from->items[--from->count]);
    return true;
}

bool model_undo(EditorModel *model)
{
    return step_history(model, &model->undo, &model->redo);
}

bool model_redo(EditorModel *model)
{
    return step_history(model, &model->redo, &model->undo);
}

void model_clear_history(EditorModel *model)
{
    clear(&model->undo);
    clear(&model->redo);
}

void model_init(EditorModel *model)
{
    memset(model, 0, sizeof *model);
    model->level.board = (Point){NEW_BOARD_WIDTH, NEW_BOARD_HEIGHT};
    model->selected = -1;
    model->committed = snapshot(model);
}

void model_free(EditorModel *model)
{
    model_clear_history(model);
    free(model->committed.text);
    free(model->undo.items);
    free(model->redo.items);
}

void model_commit(EditorModel *model, ChangeKind kind)
{
    finish(&model->level, &(Error){0});
    Snapshot before = model->committed;
    model->committed = snapshot(model);
    bool changed = strcmp(model->committed.text, before.text) != 0;
    if (changed && (kind == CHANGE_OTHER || kind != model->last_change))
        push(&model->undo, before);
    else
        free(before.text);
    if (changed) {
        clear(&model->redo);
        model->last_change = kind;
        model->revision++;
    }
}

bool model_load(EditorModel *model, Span text, Error *error)
{
    free(model->committed.text);
    model->committed.text = model_text(model); /* undo brings back the outline too */
    bool ok = read_text(model, text, error);
    if (ok)
        model_commit(model, CHANGE_OTHER);
    else
        restore(model, model->committed);
    return ok;
}

bool model_add_corner(EditorModel *model, Point point, Error *error)
{
    if (model->outline_count == PIECE_POINTS_MAX)
        return error_set(error, 0, "A piece can have at most %d corners.", PIECE_POINTS_MAX);
    model->outline[model->outline_count++] = point;
    model->revision++;
    return true;
}

void model_truncate_outline(EditorModel *model, int count)
{
    model->outline_count = iclamp(count, 0, model->outline_count);
    model->revision++;
}

void model_select(EditorModel *model, int piece)
{
    if (piece >= 0 && piece < model->level.piece_count)
        model->selected = model->committed.selected = piece;
    model->last_change = CHANGE_OTHER;
}

bool model_lies_solved(const EditorModel *model)
{
    return model->level.part_count && level_is_solved(&model->level, &(Placement){0});
}
