#include "games/jump/view/draw_marks.h"

#include <string.h>

#include "games/jump/view/objects.h"

enum { NAMES_MAX = 3, NAME_SHOWN = 12, TEXT_SIZE = 64 };

/* In units. */
#define POLE_HEIGHT 4.6
#define FLAG_SIZE 2.0
#define FLAG_ASPECT 1.4

int mark_block(const Ghost *ghost)
{
    const Jump *game = ghost->state;
    bool missed = game->phase == BOTTLE_FALLEN && game->leap.outcome != OUTCOME_CRUMBLED;
    return ghost->since_end < FALL_TIME ? -1 : game->course.here + missed;
}

bool mark_is_fall(const JumpView *view, const Ghost *ghost)
{
    const Jump *game = ghost->state;
    return game->phase == BOTTLE_FALLEN && game->course.seed == view->game->course.seed;
}

static void format_mark(char text[TEXT_SIZE], const JumpView *view, const Ghost *ghost)
{
    char name[NAME_SHOWN + 1];
    text_clean(name, sizeof name, span_of(ghost->name ? ghost->name : "you"));
    if (mark_is_fall(view, ghost))
        snprintf(text, TEXT_SIZE, "%s fell", name);
    else if (ghost->name)
        snprintf(text, TEXT_SIZE, "%s got this far", name);
    else
        snprintf(text, TEXT_SIZE, "your best");
}

static void draw_flag(const JumpCamera *camera, Vec top, Colour colour)
{
    double size = FLAG_SIZE * camera->scale, stroke = fmax(round(camera->scale / 3), 1);
    Vec flag[] = {top, {top.x + FLAG_ASPECT * size, top.y + size / 2}, {top.x, top.y + size}};
    mask_rectangle(&camera->canvas->shape, (Vec){top.x - stroke, top.y},
                   (Vec){stroke, camera_rise(camera, POLE_HEIGHT)}, MASK_SET);
    canvas_polygon(camera->canvas, flag, COUNT(flag),
                   (Pen){.colour = colour, .object = FLAG_OBJECT, .clear_border = true});
}

/* Beside the flag, or above it where the window's edge is too near. */
static void draw_name(Canvas *canvas, Vec tip, int line, Colour colour, const char *text)
{
    Rect clip = canvas->clip;
    int width = text_width(text), y = ifloor(tip.y / CELL_HEIGHT);
    int wanted = ifloor(tip.x / CELL_WIDTH) + 1;
    int x = imin(wanted, clip.x + clip.width - width);
    label_draw(canvas, x, x == wanted ? y + line : y - 1 - line, (Style){.fg = colour}, text);
}

/* The flag is on the right-hand corner, away from the score. */
void marks_draw(const JumpView *view, const JumpCamera *camera, const BlockSprite *sprite)
{
    char texts[NAMES_MAX][TEXT_SIZE];
    int count = 0;
    Vec top = {sprite->top.x + sprite->half - CELL_WIDTH,
               round(sprite->top.y - camera_rise(camera, POLE_HEIGHT))};
    Vec tip = {top.x + FLAG_ASPECT * FLAG_SIZE * camera->scale, top.y};
    for (int i = 0; i < view->context->ghost_count && count < NAMES_MAX; i++) {
        const Ghost *ghost = &view->context->ghosts[i];
        if (mark_block(ghost) != sprite->number)
            continue;
        format_mark(texts[count], view, ghost);
        if (count > 0 && strcmp(texts[count], texts[count - 1]) == 0)
            continue;
        if (count == 0)
            draw_flag(camera, top, ghost->colour);
        draw_name(camera->canvas, tip, count, ghost->colour, texts[count]);
        count++;
    }
}
