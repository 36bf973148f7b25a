#include "games/jump/view/draw_bottle.h"

#include "games/jump/view/objects.h"
#include "gfx/label.h"
#include "gfx/tween.h"

enum { KEYFRAMES = 8 };

#define HEAD_RADIUS_MIN 2.8 /* in dots; a smaller disc is a square */

/* In units. */
#define MIDDLE 3.2
#define HEAD_AT 6.1
#define HEAD_RADIUS 1.5
#define BOTTLE_LENGTH 6.5
#define FLOOR (-BLOCK_HEIGHT / (double)JUMP_UNIT)
#define LYING (FLOOR + 0.8)

/* Half its width on the screen (x) at each height (y). */
static const Vec profile[] = {{2, 0}, {1.9, 0.6}, {1.3, 1.7}, {0.85, 3}, {1.25, 3.8}, {0.9, 4.4}};

/* A moment of a fall: its time from 0 to 1, units forward and up, and degrees of tilt. */
typedef struct {
    double time, along, height, tilt;
} Keyframe;

static const Keyframe falls[OUTCOME_COUNT][KEYFRAMES] = {
    /* Tilts, nearly rights itself, and falls forward. */
    [OUTCOME_TIP_HERE] = {{0},
                          {0.15, 0, 0, 18},
                          {0.3, 0, 0, 5},
                          {0.5, 0.2, 0, 32},
                          {0.62, 1, -0.8, 70},
                          {0.78, 2.5, LYING, 100},
                          {0.88, 3, LYING + 1, 84},
                          {1, 3.4, LYING, 90}},
    /* Tilts toward the block, and falls backward. */
    [OUTCOME_TIP_NEAR] = {{0},
                          {0.14, 0, 0, 16},
                          {0.32, 0, 0, -8},
                          {0.48, -0.2, 0, -40},
                          {0.6, -0.6, -1, -75},
                          {0.76, -1, LYING, -100},
                          {0.87, -1.2, LYING + 1, -84},
                          {1, -1.4, LYING, -90}},
    /* Tumbles forward off the far edge. */
    [OUTCOME_TIP_FAR] = {{0},
                         {0.14, 0.2, 0, 30},
                         {0.26, 1, 0.6, 85},
                         {0.38, 4, 2.5, 150},
                         {0.5, 8, 0.5, 210},
                         {0.64, 11, LYING, 270},
                         {0.8, 12, LYING + 1.2, 280},
                         {1, 13, LYING, 270}},
    /* Drops to the floor, bounces, and falls over. */
    [OUTCOME_MISS] = {{0},
                      {0.08, 0, FLOOR, 0},
                      {0.2, 0.3, FLOOR + 2.2, -8},
                      {0.34, 0.5, FLOOR, 4},
                      {0.56, 0.5, FLOOR, 24},
                      {0.76, 0.5, LYING, 90},
                      {0.87, 0.6, LYING, 76},
                      {1, 0.7, LYING, 90}},
    /* Goes down with its block, and falls over on the rubble. */
    [OUTCOME_CRUMBLED] = {{0},
                          {0.15, 0, -0.8, -10},
                          {0.32, 0, LYING, 8},
                          {0.44, 0, LYING + 1, 20},
                          {0.7, 0, LYING, 90},
                          {0.84, 0, LYING, 76},
                          {1, 0, LYING, 90}},
};

static void go_forward(BottlePose *pose, const JumpCamera *camera, double units)
{
    pose->ground = vec_add(pose->ground, vec_scale(pose->forward, units * camera->scale));
}

void bottle_somersault(BottlePose *pose, const JumpCamera *camera, double part)
{
    pose->tilt = 2 * M_PI * ease(EASE_IN_OUT, part * 1.15 - 0.05);
    pose->height += MIDDLE * (1 - cos(pose->tilt));
    go_forward(pose, camera, -MIDDLE * sin(pose->tilt));
}

void bottle_fall(BottlePose *pose, const JumpCamera *camera, Outcome outcome, double part,
                 double room)
{
    const Keyframe *key = falls[outcome];
    part = fmin(part, 1);
    while (key[1].time < part)
        key++;
    double between = (part - key->time) / (key[1].time - key->time);
    double along = lerp(key->along, key[1].along, between), slack = fmax(room - BOTTLE_LENGTH, 0);
    double freedom =
        asin(clamp(room / BOTTLE_LENGTH, 0.1, 1)) / M_PI_2; /* short of room, it leans */
    go_forward(pose, camera, clamp(along, -slack, slack));
    pose->height = lerp(key->height, key[1].height, between);
    pose->tilt = lerp(key->tilt, key[1].tilt, between) * freedom * M_PI / 180;
}

Vec bottle_foot(const BottlePose *pose, const JumpCamera *camera)
{
    return (Vec){round(pose->ground.x),
                 floor(pose->ground.y - camera_rise(camera, pose->height)) + 0.5};
}

/* A unit from its foot toward its head, in dots. Not foreshortened, to keep its shape. */
static Vec axis_of(const JumpCamera *camera, const BottlePose *pose)
{
    Vec axis = vec_add(project(0, cos(pose->tilt), 0), vec_scale(pose->forward, sin(pose->tilt)));
    return vec_scale(axis, camera_rise(camera, 1 - 0.45 * pose->squash) / hypot(axis.x, axis.y));
}

static void shape_body(Mask *shape, Vec foot, Vec axis, double width)
{
    enum { SIDE = COUNT(profile), BASE = 5 };
    Vec points[2 * SIDE + BASE];
    Vec across = vec_scale((Vec){-axis.y, axis.x}, width / hypot(axis.x, axis.y));
    for (int i = 0; i < SIDE; i++) {
        Vec middle = vec_add(foot, vec_scale(axis, profile[i].y));
        points[i] = vec_add(middle, vec_scale(across, profile[i].x));
        points[2 * SIDE - 1 - i] = vec_sub(middle, vec_scale(across, profile[i].x));
    }
    for (int i = 0; i < BASE; i++) {
        Vec rim = vec_turn((Vec){-profile[0].x, 0}, M_PI * (i + 1) / (BASE + 1));
        Vec bulge = vec_scale((Vec){across.y, -across.x}, rim.y / 2);
        points[2 * SIDE + i] = vec_add(foot, vec_add(vec_scale(across, rim.x), bulge));
    }
    mask_polygon(shape, points, COUNT(points), MASK_SET);
}

static void paint_bottle(const JumpCamera *camera, const BottlePose *pose, Pen pen,
                         Colour head_colour)
{
    Canvas *canvas = camera->canvas;
    Vec foot = bottle_foot(pose, camera), axis = axis_of(camera, pose);
    Vec head = vec_add(foot, vec_scale(axis, HEAD_AT + 0.9 * pose->squash));
    head = (Vec){round(head.x), round(head.y)};
    double radius = fmax(HEAD_RADIUS * camera->scale, HEAD_RADIUS_MIN);
    pen.clear_border = caps_shows_dots(camera->caps) || camera->caps->depth == DEPTH_NONE;
    shape_body(&canvas->shape, foot, axis, camera->scale * (1 + 0.35 * pose->squash));
    mask_disc(&canvas->shape, head, radius, MASK_SET);
    canvas_paint(canvas, pen);
    canvas_disc(canvas, head, radius,
                (Pen){.colour = head_colour, .texture = pen.texture, .object = pen.object});
}

void bottle_draw(const JumpCamera *camera, const BottlePose *pose, Colour head_colour)
{
    Pen pen = {.colour = COLOUR_WHITE, .texture = TEXTURE_BRIGHT, .object = BOTTLE_OBJECT};
    paint_bottle(camera, pose, pen, head_colour);
}

/* Shading would be too faint, except in blocks, where a solid ghost would outshine the player. */
void bottle_draw_ghost(const JumpCamera *camera, const BottlePose *pose, Colour colour)
{
    Texture texture = camera->caps->set == GLYPHS_BLOCKS ? TEXTURE_SHADED : TEXTURE_SOLID;
    paint_bottle(camera, pose, (Pen){.colour = colour, .texture = texture, .object = GHOST_OBJECT},
                 colour);
}

void bottle_draw_name(const JumpCamera *camera, const BottlePose *pose, Colour colour,
                      const char *name)
{
    Vec top = bottle_foot(pose, camera);
    top.y -= camera_rise(camera, HEAD_AT + HEAD_RADIUS);
    label_draw(camera->canvas, ifloor(top.x / CELL_WIDTH), ifloor(top.y / CELL_HEIGHT) - 1,
               (Style){colour, .align = ALIGN_CENTRE}, name);
}

void bottle_cast_shadow(const JumpCamera *camera, const BottlePose *pose)
{
    Vec foot = {pose->ground.x, pose->ground.y - camera_rise(camera, FLOOR)};
    Vec reach = vec_scale(pose->forward, HEAD_AT * sin(pose->tilt) * camera->scale);
    for (int i = 0; i <= 3; i++)
        mask_ellipse(&camera->canvas->shape, vec_add(foot, vec_scale(reach, i / 3.0)),
                     camera_circle(camera, 1.5), MASK_SET);
}
