#include "engine/game.h"

#include <stdlib.h>

#include "base/mem.h"

enum { GAMES_MAX = 16 };

const Game *game_find(const Game *const *games, Span name)
{
    while (*games && !span_is(name, (*games)->rules->name))
        games++;
    return *games;
}

const Game *game_read(const Game *const *games, Field *field, Error *error)
{
    const char *names[GAMES_MAX];
    int count = 0, chosen = 0;
    for (; count < GAMES_MAX && games[count]; count++)
        names[count] = games[count]->rules->name;
    return field_choice(field, names, count, &chosen, error) ? games[chosen] : NULL;
}

int game_count(const Game *const *games)
{
    int count = 0;
    while (games[count])
        count++;
    return count;
}

int game_index(const Game *const *games, const Game *game)
{
    int index = game_count(games) - 1;
    while (index > 0 && games[index] != game)
        index--;
    return index;
}

char *card_setup(const Card *card, const Dial *dial, int setting)
{
    char *setup;
    size_t length;
    FILE *out = mem_stream(&setup, &length);
    fprintf(out, "%s\n", card->setup);
    if (dial->key)
        fields_write(out, dial->key, "%s", dial->values[setting]);
    fclose(out);
    return setup;
}

void stage_open(Stage *stage)
{
    stage->view = mem_new(1, stage->game->view_size);
    stage->game->open(stage->view, stage);
}

void stage_close(Stage *stage)
{
    if (stage->view && stage->game->close)
        stage->game->close(stage->view);
    free(stage->view);
    stage->view = NULL;
}
