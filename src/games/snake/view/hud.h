/* The overlay: ranking, boost button, warnings and messages. */
#ifndef GAMES_SNAKE_VIEW_HUD_H
#define GAMES_SNAKE_VIEW_HUD_H

#include "games/snake/view/state.h"

/*
 * True if the caller must now paint the ranking: a few times a second, and at once if the followed
 * snake's figures or `changes` have changed.
 */
bool snake_renew_ranking(SnakeView *view, Rect area, int changes);

/* Paints the ranking of a game with bots, when it is due. */
void snake_update_ranking(SnakeView *view);

static inline Rect snake_ranking_box(const SnakeView *view)
{
    Rect area = view->camera.area;
    const Canvas *ranking = &view->ranking.canvas;
    return (Rect){area.x + area.width - ranking->width, area.y, ranking->width, ranking->height};
}

/* The minimap, the boost button and the ranking. */
void snake_draw_panels(const SnakeView *view, Canvas *canvas);

void snake_draw_standing(const SnakeView *view, Canvas *canvas, Rect box, const Standing *row);
void snake_draw_messages(const SnakeView *view, Canvas *canvas);

/* `height` is a part of the way from the head to the bottom of the screen, or minus to the top. */
void snake_draw_banner(const SnakeView *view, Canvas *canvas, double height, Style style,
                       const char *text);

/* Whole seconds until the run ends, rounded up. */
static inline int snake_seconds_left(const World *world)
{
    return ceil_div(world->mode.ticks - world->tick, TICK_RATE);
}

#endif
