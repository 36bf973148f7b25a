#include "games/registry.h"

#include "games/jump/game.h"
#include "games/layers/game.h"
#include "games/slide/game.h"
#include "games/snake/game.h"

const Game *const all_games[] = {
    &layers_game, &slide_game, &snake_game, &jump_game, NULL,
};
