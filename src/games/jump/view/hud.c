#include "games/jump/view/hud.h"

#include <stdlib.h>

#include "games/jump/view/controls.h"
#include "games/jump/view/draw_block.h"
#include "games/jump/view/draw_floor.h"
#include "games/jump/view/objects.h"
#include "gfx/digits.h"

enum { TEXT_SIZE = 40, GHOSTS_AHEAD_MAX = 3, LAST_SECONDS = 10 };
enum { SCORE_MARGIN = 2, TIMING_ROWS = 3 }; /* cells */

/* In units above a block. */
#define GAIN_LOWEST 8.0
#define GAIN_RISE 4.5

static const struct {
    const char *tag, *advice;
    Colour colour;
} wild_texts[BLOCK_KINDS] = {
    [BLOCK_DRIFT] = {"drifts", " aim for where it will be ", 87},
    [BLOCK_SHRINK] = {"shrinks", " leap before it is small ", 219},
    [BLOCK_CRUMBLE] = {"crumbles", " leave before it gives way ", 209},
    [BLOCK_SPRING] = {"spring", " from a spring, charge less ", 154},
};

void jump_hud_format_timing(char out[TIMING_SIZE], const Leap *leap)
{
    if (leap->late == 0)
        snprintf(out, TIMING_SIZE, "dead on");
    else
        snprintf(out, TIMING_SIZE, "%d ms %s", abs(leap->late), leap->late < 0 ? "early" : "late");
}

static void paint_digits(const JumpCamera *camera, Colour colour)
{
    canvas_paint(camera->canvas,
                 (Pen){.colour = colour, .object = DIGITS_OBJECT, .clear_border = true});
}

static bool beats_best(const JumpView *view)
{
    return view->best && view->game->score > view->best;
}

static int score_rows(const JumpCamera *camera)
{
    return imax(iround(camera->scale * 1.1), 4);
}

static bool is_coarse(const JumpCamera *camera)
{
    return caps_is_coarse(camera->caps, score_rows(camera));
}

static Rect score_box(const JumpView *view, const JumpCamera *camera, Rect area)
{
    int score = view->game->score, rows = score_rows(camera);
    Rect box = {area.x + iround(camera->scale * 1.2), area.y + 1, 0, rows};
    if (is_coarse(camera)) {
        box.height = imax(rows / DIGITS_ROWS, 1) * DIGITS_ROWS;
        box.width = digits_width_cells(box.height, score);
    } else {
        box.width = iround(digits_width(rows * CELL_HEIGHT, score) / CELL_WIDTH);
    }
    return box;
}

static void draw_score(const JumpView *view, const JumpCamera *camera, Rect box)
{
    Mask *shape = &camera->canvas->shape;
    if (is_coarse(camera))
        digits_draw_cells(shape, box, view->game->score);
    else
        digits_draw(shape, (Vec){box.x * CELL_WIDTH, box.y * CELL_HEIGHT}, box.height * CELL_HEIGHT,
                    view->game->score);
    if (camera->caps->set != GLYPHS_SOLID || camera->caps->depth == DEPTH_NONE)
        floor_clear(camera, rect_inset(box, is_coarse(camera) ? -1 : 0, 0));
    paint_digits(camera, beats_best(view) ? COLOUR_GOLD : COLOUR_WHITE);
}

/* Counts down the last quarter of the way to the best score. */
static void draw_best_countdown(const JumpView *view, Canvas *canvas, int x, int y)
{
    char text[TEXT_SIZE];
    int to_go = view->best + 1 - view->game->score;
    snprintf(text, sizeof text, "%d to a new best", to_go);
    if (beats_best(view))
        label_draw(canvas, x, y, STYLE_CHIP(COLOUR_GOLD), " new best ");
    else if (to_go <= view->best / 4 && view->best)
        label_draw(canvas, x, y, STYLE_VALUE, text);
}

static void draw_timing(const JumpView *view, Canvas *canvas, int x, int y)
{
    const Jump *game = view->game;
    char text[TEXT_SIZE];
    if (game->landings == 0 || game->phase == BOTTLE_FLYING ||
        game->leap.outcome == OUTCOME_CRUMBLED)
        return;
    jump_hud_format_timing(text, &game->leap);
    label_draw(canvas, x, y, (Style){.fg = COLOUR_TEXT, .bold = game->leap.late == 0}, text);
    snprintf(text, sizeof text, "centre ×%d", game->streak);
    if (game->streak)
        label_draw(canvas, x, ++y, (Style){.fg = COLOUR_GOLD, .bold = true}, text);
    draw_best_countdown(view, canvas, x, y + 1);
}

/* A plus sign and the number, centred on `top`. */
static void shape_gain(Mask *shape, Vec top, double height, int gain)
{
    double pen = round(height / 7);
    Vec at = {round(top.x - digits_width(height, gain) / 2 + 3 * pen), round(top.y)};
    Vec cross = {at.x - 6 * pen, at.y + round((height - 5 * pen) / 2)};
    mask_rectangle(shape, (Vec){cross.x, cross.y + 2 * pen}, (Vec){5 * pen, pen}, MASK_SET);
    mask_rectangle(shape, (Vec){cross.x + 2 * pen, cross.y}, (Vec){pen, 5 * pen}, MASK_SET);
    digits_draw(shape, at, height, gain);
}

/* The middle of its top. It rises from above the bottle, clear of the score and the timing. */
static Vec gain_position(const JumpView *view, const JumpCamera *camera, Rect score, double height,
                         double part)
{
    Vec at = camera_block(camera, course_block(&view->game->course, view->gain_block));
    double lowest = at.y - camera_rise(camera, GAIN_LOWEST) - height;
    double rise = camera_rise(camera, GAIN_RISE);
    double highest = clamp((score.y + TIMING_ROWS) * CELL_HEIGHT, lowest - rise, lowest);
    if (highest < (score.y + score.height + 1) * CELL_HEIGHT)
        at.x = fmax(at.x, (score.x + score.width + SCORE_MARGIN) * CELL_WIDTH +
                              (digits_width(height, view->gain) + height) / 2);
    at.y = fmax(lowest - rise * ease(EASE_OUT, part), highest);
    return (Vec){at.x, whole_cells(at.y, CELL_HEIGHT)}; /* which costs fewer bytes */
}

static void draw_gain(const JumpView *view, const JumpCamera *camera, Rect score)
{
    double part = view->tweens.instant ? 0.5 : view->gain_progress;
    Colour colour = part > 0.8 ? COLOUR_MUTED : view->gain > 1 ? COLOUR_GOLD : COLOUR_WHITE;
    double height = fmax(round(camera->scale * 3), 8);
    Vec at = gain_position(view, camera, score, height, part);
    if (!is_coarse(camera)) {
        shape_gain(&camera->canvas->shape, at, height, view->gain);
        paint_digits(camera, colour);
    } else {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, "+%d", view->gain);
        label_draw(camera->canvas, (int)at.x / CELL_WIDTH, (int)at.y / CELL_HEIGHT + 1,
                   (Style){.fg = colour, .bold = true, .align = ALIGN_CENTRE}, text);
    }
}

/* Returns its length. It is ASCII, so that it can be cut anywhere. */
static int format_tag(char text[TEXT_SIZE], const Block *block, bool occupied)
{
    const char *word = wild_texts[block->kind].tag;
    if (block->kind == BLOCK_SPRING)
        return snprintf(text, TEXT_SIZE, " %s x%.1f ", word, block->strength / 100.0);
    if (block_is_wild(block))
        return snprintf(text, TEXT_SIZE, " %s ", word);
    return snprintf(text, TEXT_SIZE, " %s+%d ", occupied ? "stay " : "", block_bonus(block));
}

/* A tag across a block's front, of which `part` is lit. */
static void draw_tag(const JumpView *view, const JumpCamera *camera, int number, double part)
{
    char text[TEXT_SIZE];
    Block block = jump_view_block(view, number);
    Colour colour = block_is_wild(&block) ? wild_texts[block.kind].colour : COLOUR_GOLD;
    bool occupied = number == view->game->course.here;
    int width = format_tag(text, &block, occupied);
    BlockSprite sprite = block_sprite(camera, &block, 0);
    int x = ifloor(sprite.top.x / CELL_WIDTH) - width / 2;
    int y = ifloor((sprite.top.y + sprite.half / 2 + sprite.height / 2) / CELL_HEIGHT);
    if (block_is_wild(&block) && !occupied) /* so that its form shows */
        y += iround(sprite.height / 2 / CELL_HEIGHT);
    label_draw(camera->canvas, x, y, (Style){colour, COLOUR_SELECTION, .bold = true}, text);
    text[iround(part * width)] = '\0';
    label_draw(camera->canvas, x, y, STYLE_CHIP(colour), text);
}

static void draw_tags(const JumpView *view, const JumpCamera *camera)
{
    const Jump *game = view->game;
    const Block *here = course_here(&game->course);
    if (game->phase == BOTTLE_FALLEN || jump_is_over(game))
        return;
    if (!block_is_plain(course_next(&game->course)) && view->drop_progress >= 1)
        draw_tag(view, camera, game->course.here + 1, 0);
    if (game->phase == BOTTLE_FLYING)
        return;
    if (game->stay)
        draw_tag(view, camera, game->course.here, 1 - (double)game->stay / BONUS_STAY);
    else if (here->kind == BLOCK_CRUMBLE)
        draw_tag(view, camera, game->course.here,
                 (double)jump_time_to_crumble(game) / here->strength);
    else if (here->kind == BLOCK_SPRING)
        draw_tag(view, camera, game->course.here, 1);
}

/* Above the blocks, which reach both bottom corners; in an upright window, below them. */
static void draw_power(const JumpView *view, const JumpCamera *camera, Rect area)
{
    static const Colour meter_colours[] = {75, 84, 190, 220, 208, 203}; /* blue to red */
    if (view->game->phase != BOTTLE_CHARGING && view->game->phase != BOTTLE_FLYING)
        return;
    int width = is_upright(area) ? area.width - 10 : area.width / 5;
    Rect box = {area.x + area.width - width - 9, area.y + (is_upright(area) ? area.height - 2 : 1),
                width + 8, 1};
    Canvas *canvas = camera->canvas;
    floor_clear(camera, box);
    label_draw(canvas, box.x + 1, box.y, (Style){COLOUR_TEXT, .bold = true}, "POWER");
    label_meter(canvas, (Rect){box.x + 7, box.y, width, 1}, jump_view_power(view), meter_colours,
                COUNT(meter_colours));
}

/* Below the next block, where the bottle is not. */
static void draw_advice(const Course *course, Canvas *canvas, Rect area, Colour colour,
                        const char *text)
{
    bool left = course_next(course)->leftward;
    label_draw(canvas, left ? area.x + 1 : area.x + area.width - 1, area.y + area.height - 4,
               style_aligned(STYLE_CHIP(colour), left ? ALIGN_LEFT : ALIGN_RIGHT), text);
}

/* For the first block of each wild kind, for as long as it matters. */
static void draw_wild_advice(const Jump *game, Canvas *canvas, Rect area)
{
    const Course *course = &game->course;
    for (BlockKind kind = BLOCK_DRIFT; course->wild && kind < BLOCK_KINDS; kind++) {
        int to_go = block_first_of_kind(kind) - course->here;
        if (!jump_is_over(game) && (to_go == 1 || (to_go == 0 && kind >= BLOCK_CRUMBLE)))
            draw_advice(course, canvas, area, wild_texts[kind].colour, wild_texts[kind].advice);
    }
}

/* A sprint's time runs out along the top, where it is seen without looking away. */
static void draw_time_left(const Jump *game, Canvas *canvas, Rect area)
{
    int seconds = jump_seconds_left(game);
    Colour colour = seconds <= LAST_SECONDS ? COLOUR_WARNING : JUMP_ACCENT;
    label_meter(canvas, (Rect){area.x, area.y, area.width, 1}, seconds * 1000.0 / SPRINT_TIME,
                &colour, 1);
}

static void draw_instructions(const JumpView *view, Canvas *canvas, Rect area)
{
    char key[KEY_NAME_SIZE], text[2 * TEXT_SIZE];
    bool hold = jump_leaps_on_release(view), warns = view->controls.seemed_held;
    if (!warns && !jump_view_shows_tutorial(view)) {
        draw_wild_advice(view->game, canvas, area);
        return;
    }
    keymap_label(&view->context->config->keymap, ACTION_PRIMARY, key);
    if (warns)
        snprintf(text, sizeof text, " tap, don't hold ");
    else if (view->game->phase == BOTTLE_CHARGING)
        snprintf(text, sizeof text, " %s on the target ", hold ? "let go" : "tap again");
    else if (is_upright(area) && !hold) /* most likely a phone, with no key to name */
        snprintf(text, sizeof text, " tap to charge ");
    else
        snprintf(text, sizeof text, " %s %s to charge ", hold ? "hold" : "tap", key);
    draw_advice(&view->game->course, canvas, area, warns ? COLOUR_WARNING : JUMP_ACCENT, text);
}

/* The ghosts that are too far along the course to be seen. */
static void draw_ghosts_ahead(const JumpView *view, Canvas *canvas, Rect area)
{
    int top = area.y + (is_upright(area) ? DIGITS_ROWS + 1 : 2);
    for (int i = 0, row = 0; i < view->context->ghost_count && row < GHOSTS_AHEAD_MAX; i++) {
        const Ghost *ghost = &view->context->ghosts[i];
        char text[3 * TEXT_SIZE];
        int lead = jump_view_ghost_lead(view, ghost);
        if (lead <= 1 || ghost->since_end >= 0)
            continue;
        snprintf(text, sizeof text, " %s: %d blocks ahead ", ghost->name, lead);
        label_draw(canvas, area.x + area.width - 1, top + row++,
                   (Style){ghost->colour, COLOUR_PANEL, .align = ALIGN_RIGHT}, text);
    }
}

void jump_hud_draw(const JumpView *view, const JumpCamera *camera, Rect area)
{
    Rect score = score_box(view, camera, area);
    if (view->gain)
        draw_gain(view, camera, score);
    draw_tags(view, camera);
    draw_score(view, camera, score);
    draw_timing(view, camera->canvas, score.x + score.width + SCORE_MARGIN, score.y);
    draw_power(view, camera, area);
    draw_ghosts_ahead(view, camera->canvas, area);
    draw_instructions(view, camera->canvas, area);
    if (view->game->mode == JUMP_SPRINT)
        draw_time_left(view->game, camera->canvas, area);
}
