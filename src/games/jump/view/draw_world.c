#include "games/jump/view/draw_world.h"

#include "games/jump/view/draw_block.h"
#include "games/jump/view/draw_bottle.h"
#include "games/jump/view/draw_floor.h"
#include "games/jump/view/draw_marks.h"
#include "games/jump/view/objects.h"

enum { COLOUR_CHARGE_SPARK = 84, CHARGE_SPARKS = 20, TRAIL = 7 };
enum { CHARGE_SPARK_TIME = 900, CHARGE_SPARK_STAGGER = 12, TRAIL_STEP = 22 }; /* milliseconds */

/* The arc is drawn lower than it is, to stay on the screen without making everything small. */
#define ARC_SHOWN 0.36
#define DROP_HEIGHT 9.0

/* Parts of a block's height. */
#define SAG_MAX 0.4
#define COLLAPSE 0.82

/* How far a block's top has gone down, by the charge or by crumbling, in units. */
static double sag(const JumpView *view, int number)
{
    const Course *course = &view->game->course;
    double part = number == view->squashed_block ? view->squash * SAG_MAX : 0;
    if (number == view->collapsing_block)
        part = lerp(part, COLLAPSE, ease(EASE_IN, view->collapse_progress));
    else if (number < course->here && course_block(course, number)->kind == BLOCK_CRUMBLE)
        part = COLLAPSE;
    return part * in_units(BLOCK_HEIGHT);
}

static BlockSprite animated_sprite(const JumpView *view, const JumpCamera *camera, int number)
{
    const Course *course = &view->game->course;
    BlockSprite sprite = block_sprite(camera, course_block(course, number), number);
    Block seen = jump_view_block(view, number);
    block_place(&sprite, camera, &seen);
    sprite.occupied = number == course->here;
    double sunk = round(camera_rise(camera, sag(view, number)));
    if (number > course->here)
        sprite.lift =
            round(camera_rise(camera, DROP_HEIGHT) * (1 - ease(EASE_BOUNCE, view->drop_progress)));
    sprite.top.y += sunk - sprite.lift;
    sprite.height -= sunk;
    return sprite;
}

/* Lists the blocks in view, the farthest first, and returns how many. */
static int find_visible_blocks(BlockSprite *blocks, const JumpView *view, const JumpCamera *camera)
{
    const Course *course = &view->game->course;
    int newest = course->here + (view->drop_progress > 0), count = 0;
    for (int number = newest; number >= course_oldest(course); number--) {
        blocks[count] = animated_sprite(view, camera, number);
        if (block_in_view(camera, &blocks[count]))
            count++;
    }
    return count;
}

static Vec forward_of(GroundPoint from, GroundPoint to)
{
    double distance = imax(ground_distance(from, to), 1);
    return project((double)(to.x - from.x) / distance, 0, (double)(to.z - from.z) / distance);
}

/* Blocks are snapped to cells, so this interpolates between the two blocks' rounding errors. */
static Vec leap_ground(const Course *course, const JumpCamera *camera, const Leap *leap, int time)
{
    const Block *end = outcome_comes_back(leap->outcome) ? course_here(course) : &leap->target;
    GroundPoint point = leap_position(leap, time);
    Vec from = camera_point(camera, course_here(course), point);
    Vec to = camera_point(camera, end, point);
    return vec_lerp(from, to, (double)time / leap->duration);
}

static BottlePose flight_pose(const Jump *game, const JumpCamera *camera, int time)
{
    const Leap *leap = &game->leap;
    return (BottlePose){.ground = leap_ground(&game->course, camera, leap, time),
                        .height = in_units(leap_height(leap, time)) * ARC_SHOWN,
                        .forward = forward_of(leap->from, leap->target.centre)};
}

/* The floor that a fall has before it meets a block, in units. */
static double room_to_fall(const Jump *game)
{
    const Course *course = &game->course;
    if (game->leap.late > 0 || game->leap.outcome == OUTCOME_CRUMBLED)
        return INFINITY;
    bool backward = game->leap.outcome == OUTCOME_TIP_NEAR;
    return in_units(
        block_clearance(backward ? course_here(course) : &game->leap.target, game->bottle));
}

/* The middle of the top that the bottle stands on. */
static Vec occupied_top(const JumpView *view, const JumpCamera *camera)
{
    Block seen = jump_view_block(view, view->game->course.here);
    return camera_block(camera, &seen);
}

static BottlePose standing_pose(const JumpView *view, const JumpCamera *camera)
{
    const Jump *game = view->game;
    const Course *course = &game->course;
    double fading = 1 - view->settle_progress,
           swing = sin(view->settle_progress * 4 * M_PI) * fading * fading;
    bool wobbles = game->leap.outcome == OUTCOME_STAY;
    Vec carried = vec_sub(occupied_top(view, camera), camera_block(camera, course_here(course)));
    return (BottlePose){
        .ground = vec_add(camera_point(camera, course_here(course), game->bottle), carried),
        .height = -round(camera_rise(camera, sag(view, course->here))) / camera_rise(camera, 1),
        .forward = forward_of(game->bottle, course_next(course)->centre),
        .tilt = wobbles ? 0.5 * swing : 0,
        .squash = view->squash + (wobbles ? 0 : 0.7 * swing)};
}

/* In flight, or `fallen` of the way through its fall. */
static BottlePose airborne_pose(const JumpView *view, const JumpCamera *camera, const Jump *game,
                                double fallen)
{
    bool flying = game->phase == BOTTLE_FLYING;
    BottlePose pose = flight_pose(game, camera, flying ? game->clock : game->leap.duration);
    if (!flying)
        bottle_fall(&pose, camera, game->leap.outcome, fallen, room_to_fall(game));
    else if (!view->context->config->reduced_motion)
        bottle_somersault(&pose, camera, (double)game->clock / game->leap.duration);
    return pose;
}

static BottlePose pose_now(const JumpView *view, const JumpCamera *camera)
{
    if (jump_is_on_block(view->game))
        return standing_pose(view, camera);
    BottlePose pose = airborne_pose(view, camera, view->game, view->fall_progress);
    pose.squash = view->squash;
    return pose;
}

static BottlePose ghost_pose(const JumpView *view, const JumpCamera *camera, const Ghost *ghost)
{
    const Jump *game = ghost->state;
    if (!jump_is_on_block(game))
        return airborne_pose(view, camera, game,
                             (double)time_max(ghost->since_end, game->clock) / FALL_TIME);
    return (BottlePose){.ground = camera_point(camera, course_here(&game->course), game->bottle),
                        .squash = game->phase == BOTTLE_CHARGING ? jump_power(game->clock) : 0};
}

/* One on the player's own block has no name, which would seem to be the player's. */
static void draw_ghosts(const JumpView *view, const JumpCamera *camera)
{
    for (int i = 0; i < view->context->ghost_count; i++) {
        const Ghost *ghost = &view->context->ghosts[i];
        if (!jump_view_shows_ghost(view, ghost))
            continue;
        BottlePose pose = ghost_pose(view, camera, ghost);
        if (jump_view_ghost_lead(view, ghost) != 0)
            bottle_draw_name(camera, &pose, ghost->colour, ghost->name);
        bottle_draw_ghost(camera, &pose, ghost->colour);
    }
}

/* Only a bottle that has dropped below the tops can be hidden. */
static bool hides_bottle(const JumpView *view, const BottlePose *pose, int number)
{
    const Jump *game = view->game;
    GroundPoint centre = course_block(&game->course, number)->centre;
    return game->phase == BOTTLE_FALLEN && pose->height < 0 && number != view->collapsing_block &&
           centre.x - centre.z < game->bottle.x - game->bottle.z;
}

static void draw_ring(const JumpCamera *camera, Vec centre, double radius, Colour colour)
{
    Vec radii = camera_circle(camera, radius), stroke = vec_scale((Vec){0.7, 0.45}, camera->scale);
    mask_ellipse(&camera->canvas->shape, centre, radii, MASK_SET);
    mask_ellipse(&camera->canvas->shape, centre, vec_sub(radii, stroke), MASK_ERASE);
    canvas_paint(camera->canvas, (Pen){.colour = colour, .object = RING_OBJECT});
}

/* The bottles that have fallen here before, either beyond the block or short of it. */
static void draw_fallen(const JumpView *view, const JumpCamera *camera, int number, bool beyond)
{
    for (int i = 0; i < view->context->ghost_count; i++) {
        const Ghost *ghost = &view->context->ghosts[i];
        const Jump *game = ghost->state;
        if (mark_block(ghost) != number || !mark_is_fall(view, ghost) ||
            (game->leap.late > 0) != beyond)
            continue;
        BottlePose pose = airborne_pose(view, camera, game, 1);
        bottle_draw_ghost(camera, &pose, COLOUR_MUTED);
    }
}

/* With the fallen bottles around it, and the target or the shadow on its top. */
static void draw_block_in_scene(const JumpView *view, const JumpCamera *camera,
                                const BlockSprite *sprite)
{
    const Jump *game = view->game;
    draw_fallen(view, camera, sprite->number, true);
    block_draw(camera, sprite);
    draw_fallen(view, camera, sprite->number, false);
    if (sprite->number > game->course.here)
        block_draw_target(camera, sprite);
    if (game->phase == BOTTLE_FLYING && sprite->number >= game->course.here)
        block_shade_top(camera, sprite, flight_pose(game, camera, game->clock).ground,
                        camera_circle(camera, in_units(BOTTLE_RADIUS)));
}

/* One ripple for each centre in the streak, up to three where dots can tell them apart. */
static void draw_ripples(const JumpView *view, const JumpCamera *camera)
{
    const Jump *game = view->game;
    Vec centre = occupied_top(view, camera);
    for (int i = 0; i < imin(game->streak, caps_shows_dots(camera->caps) ? 3 : 1); i++) {
        double age = view->settle_progress * 1.5 - 0.25 * i;
        if (age > 0 && age < 1)
            draw_ring(camera, centre, lerp(1.5, 7.5, ease(EASE_OUT, age)),
                      age < 0.5   ? COLOUR_WHITE
                      : age < 0.8 ? COLOUR_GOLD
                                  : COLOUR_MUTED);
    }
}

/* Each speck comes in from its own direction, and then starts again from another. */
static void draw_charge_sparks(const JumpView *view, const JumpCamera *camera, Vec foot)
{
    int clock = view->game->clock;
    for (int i = 0; i < imin(1 + clock / CHARGE_SPARK_STAGGER, CHARGE_SPARKS); i++) {
        int time = clock + i * CHARGE_SPARK_TIME / CHARGE_SPARKS, lap = time / CHARGE_SPARK_TIME;
        Rng rng = {hash_add((uint64_t)view->landings * CHARGE_SPARKS + i, (uint64_t)lap)};
        double part = (double)(time - lap * CHARGE_SPARK_TIME) / CHARGE_SPARK_TIME;
        double distance = lerp(8, 1, ease(EASE_IN, part));
        Vec way = vec_turn((Vec){1, 0}, rng_real(&rng, 0, 2 * M_PI));
        Vec slant = vec_turn((Vec){distance, 0}, rng_real(&rng, 0.3, 1.3));
        Vec offset = project(way.x * slant.x, slant.y + 1.5, way.y * slant.x);
        particle_draw(camera->canvas, vec_add(foot, vec_scale(offset, camera->scale)),
                      (i % 3 ? 0.45 : 0.7) * camera->scale,
                      i % 5 < 3 ? COLOUR_CHARGE_SPARK : COLOUR_WHITE);
    }
}

/* A streak leaves a trail. Its specks do not move, which keeps output small. */
static void draw_trail(const JumpView *view, const JumpCamera *camera)
{
    int newest = view->game->clock / TRAIL_STEP;
    for (int i = imax(newest - TRAIL, 1); i < newest; i++) {
        BottlePose pose = flight_pose(view->game, camera, i * TRAIL_STEP);
        pose.height += 3;
        particle_draw(camera->canvas, bottle_foot(&pose, camera),
                      (newest - i < TRAIL / 2 + 1 ? 0.7 : 0.4) * camera->scale, COLOUR_GOLD);
    }
}

static void draw_effects(const JumpView *view, const JumpCamera *camera, const BottlePose *pose)
{
    const Jump *game = view->game;
    if (jump_view_shows_tutorial(view) && game->phase == BOTTLE_CHARGING) {
        Leap leap = jump_predict(game, jump_view_charge(view));
        draw_ring(camera, leap_ground(&game->course, camera, &leap, leap.duration), 1.6,
                  COLOUR_WHITE);
    }
    if (view_is_calm(view->context->config))
        return;
    draw_ripples(view, camera);
    if (view->squashing)
        draw_charge_sparks(view, camera, bottle_foot(pose, camera));
    if (game->phase == BOTTLE_FLYING && game->streak)
        draw_trail(view, camera);
}

static void draw_shadows(const JumpView *view, const JumpCamera *camera, const BlockSprite *blocks,
                         int count, const BottlePose *pose)
{
    for (int i = 0; i < count; i++)
        block_cast_shadow(camera, &blocks[i]);
    if (!jump_is_on_block(view->game))
        bottle_cast_shadow(camera, pose);
    for (int i = 0; i < count; i++)
        block_hide_floor(camera, &blocks[i]);
    floor_shade(camera);
}

bool jump_draw_world(const JumpView *view, const JumpCamera *camera)
{
    BlockSprite blocks[BLOCKS_KEPT];
    int count = find_visible_blocks(blocks, view, camera);
    BottlePose pose = pose_now(view, camera);
    int i = 0;
    for (; i < count && !hides_bottle(view, &pose, blocks[i].number); i++)
        draw_block_in_scene(view, camera, &blocks[i]);
    for (int k = 0; k < count; k++)
        marks_draw(view, camera, &blocks[k]);
    draw_ghosts(view, camera);
    draw_effects(view, camera, &pose);
    bool sparkling = particles_draw(&view->sparks, camera->canvas, view->context->now,
                                    camera->origin, camera->scale);
    bottle_draw(camera, &pose, view->game->streak ? COLOUR_GOLD : COLOUR_WHITE);
    for (; i < count; i++)
        draw_block_in_scene(view, camera, &blocks[i]);
    draw_shadows(view, camera, blocks, count, &pose);
    return sparkling;
}
