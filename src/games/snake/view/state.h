/* What snake's drawing code reads: the camera and recent events. */
#ifndef GAMES_SNAKE_VIEW_STATE_H
#define GAMES_SNAKE_VIEW_STATE_H

#include "games/snake/rules/arena.h"
#include "games/snake/view/cached_panel.h"
#include "games/snake/view/draw_snake.h"
#include "gfx/particles.h"
#include "view/game.h"

enum { VIEW_WIDTH = 480, VIEW_HEIGHT = 264 }; /* units; other shapes of screen show as much */
enum { SNAKE_ENDING_TIME = 1700, WALL_COLOUR = 197, MESSAGE_SIZE = 64 };

/*
 * The world scrolls in steps of half a cell or more, which keeps its small things crisp and reduces
 * output. The player's snake takes the exact origin, so its head never shakes.
 */
typedef struct {
    Rect area;
    double scale;             /* dots to a UNIT */
    int step;                 /* of the scrolling, down the screen, in dots */
    Vec head;                 /* the middle of the area, in dots */
    Vec origin, exact_origin; /* where the world's corner falls */
    Position reach; /* from the head along each axis, in the world: nothing further shows */
    bool scrolled;  /* since the frame before */
} SnakeCamera;

/* Bodies take the most output, so with more in view the ground is omitted, then stripes. */
typedef enum { DENSITY_SPARSE, DENSITY_BUSY, DENSITY_PACKED } Density;

/* Those fields of a Snake whose changes start effects, as of the last frame. */
typedef struct {
    int deaths, meals, newest, travelled;
} SeenSnake;

/* A person, or a bot. */
typedef struct {
    const char *name;
    Colour colour;
    int snake; /* NOBODY for a person who has left */
    int score, kills;
    int rank; /* from 1; equal scores share one */
} Standing;

/* One key's latest press. */
typedef struct {
    Action action;
    Millis at;
    Millis interval; /* since the press before, if that makes it a repeat; otherwise 0 */
} Press;

/* A mouse shows itself by hovering. A finger cannot, and so has to press in order to steer. */
typedef enum { DEVICE_UNKNOWN, DEVICE_MOUSE, DEVICE_FINGER } PointerDevice;

typedef struct {
    ViewContext *context;
    Press direction, space;
    bool chord;    /* `direction` completed a diagonal that is still in force */
    unsigned held; /* a bit for each direction, where releases are reported */

    int pending; /* degrees to aim at once `pending_due` comes */
    Millis pending_due, boost_starts, boost_ends;

    PointerDevice device;
    bool holding;       /* the boost lasts until the pointer is released */
    Vec pointer;        /* where it last steered from, relative to the head, in dots */
    bool pointing;      /* it, and not a key, steered last */
    Millis pointer_due; /* it records nothing more until then */
} Steering;

typedef struct {
    ViewContext *context;
    const World *world;
    Steering steering;
    SnakeCamera camera;
    CachedPanel minimap, ranking;

    int followed; /* the snake in the middle, which the comments here call the player's */
    Skin skins[ARENA_SNAKES];

    SeenSnake seen[ARENA_SNAKES];
    Millis died_at[ARENA_SNAKES], ate_at[BULGES];
    bool body_waits[ARENA_SNAKES]; /* its step along its path is shown a frame late */
    Millis over_at;
    Density density;
    Millis density_due;
    Particles particles;
    Rng rng;

    char death_message[MESSAGE_SIZE]; /* how the player last died */
    char kill_message[MESSAGE_SIZE];
    Millis kill_message_until;
} SnakeView;

static inline const Snake *snake_followed(const SnakeView *view)
{
    return &view->world->snakes[view->followed];
}

/* Points along one axis to a wall that the player will soon hit; otherwise zero. */
static inline Position snake_wall_ahead(const SnakeView *view)
{
    enum { WARNING_TICKS = 85 };
    const World *world = view->world;
    const Snake *snake = snake_followed(view);
    int speed = snake->boosting ? world->mode.boost_speed : world->mode.speed;
    Position soon = position_ahead(snake->head, snake->facing, WARNING_TICKS * speed);
    int low = world->inset, high = world->mode.side - low;
    Position beyond = {soon.x - iclamp(soon.x, low, high), soon.y - iclamp(soon.y, low, high)};
    return beyond.y ? (Position){0, beyond.y} : beyond;
}

static inline Vec position_in_units(Position position)
{
    return (Vec){(double)position.x / UNIT, (double)position.y / UNIT};
}

static inline Vec camera_place(const SnakeCamera *camera, Position position)
{
    return vec_add(camera->origin, vec_scale(position_in_units(position), camera->scale));
}

#endif
