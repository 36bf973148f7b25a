#include "games/registry.h"

#include "games/layers/game.h"

const Game *const all_games[] = {
    &layers_game,
    NULL,
};
