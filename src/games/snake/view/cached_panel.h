/* A panel whose content changes slowly: it is painted off screen a few times a second, and copied
 * in for each frame. */
#ifndef GAMES_SNAKE_VIEW_CACHED_PANEL_H
#define GAMES_SNAKE_VIEW_CACHED_PANEL_H

#include <stdlib.h>

#include "games/snake/rules/state.h"
#include "gfx/canvas.h"

enum { PANEL_REPAINT_TICKS = TICK_RATE / 4 };

/* Starts as zeros. */
typedef struct {
    Canvas canvas;
    int tick;     /* when it was painted */
    uint64_t key; /* a hash of whatever must show at once when it changes */
} CachedPanel;

/* True if the caller must now paint it. */
static inline bool cached_panel_renew(CachedPanel *panel, const World *world, Rect area,
                                      uint64_t key)
{
    key = hash_add(hash_add(key, (uint64_t)area.width), (uint64_t)area.height);
    if (key == panel->key && abs(world->tick - panel->tick) < PANEL_REPAINT_TICKS)
        return false;
    panel->tick = world->tick;
    panel->key = key;
    return true;
}

#endif
