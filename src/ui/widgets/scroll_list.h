/* A list with one chosen row, which scrolls by keys, the wheel, dragging and a scrollbar. */
#ifndef UI_WIDGETS_SCROLL_LIST_H
#define UI_WIDGETS_SCROLL_LIST_H

#include "gfx/tween.h"
#include "ui/app.h"

/* Rows are tagged with their index. A screen's own controls take tags from TAG_CONTROL down. */
enum { TAG_SCROLLBAR = -2, TAG_CONTROL = -3 };

/* The caller sets `app`, and zeroes the rest. */
typedef struct {
    const App *app;
    Rect box;  /* in the scene's root, with the scrollbar */
    int lines; /* that a row has: 2 in an upright window, and otherwise 1 */
    int count, chosen;
    int first, rows; /* `rows` fit in view, from `first` */
    double scroll;   /* `first` as drawn */
    Tweens tweens;
    struct {
        bool held, moved;
        int tag, y, first; /* at the press */
    } drag;
} ScrollList;

/* The rows to add, and the node that they go in. */
typedef struct {
    Node *parent;
    int first, end;
} ListRows;

/* The middle of the frame, which is all of it unless that is very wide. */
Rect scroll_list_area(const Frame *frame);

/* Call it for each frame. The list takes `area` from row `top` down. */
void scroll_list_place(ScrollList *list, Frame *frame, Rect area, int top);

/* For new contents: jumps, to have `chosen` in the middle. */
void scroll_list_reset(ScrollList *list, int count, int chosen);

/* For changed contents: the chosen row, now `chosen`, keeps its place unless the top shows. */
void scroll_list_change(ScrollList *list, int count, int chosen);

void scroll_list_keys(Keys *keys);

/*
 * Moves the choice or scrolls. Returns the chosen row if the input confirms or clicks it, the tag
 * of a control that was clicked, or else NO_TAG.
 */
int scroll_list_input(ScrollList *list, Scene *scene, const Input *input);

/* Adds the scrollbar, and `empty` if there are no rows. */
ListRows scroll_list_add(const ScrollList *list, Scene *scene, const char *empty);

/* Returns the row's box of `lines` lines, for the caller to fill. */
Node *scroll_list_add_row(const ScrollList *list, Scene *scene, const ListRows *rows, int index,
                          Colour accent);

/* Such as "1-9 of 30". */
void scroll_list_add_position(const ScrollList *list, Stats *stats);

#endif
