/* The screen that asks in which game to offer a race. */
#include "ui/others.h"
#include "ui/screens/race_screen.h"
#include "ui/screens/screens.h"
#include "ui/widgets/game_row.h"

enum { HEADING_ROWS = 3 };

static void describe_game(const Screen *screen, const Game *game, char *out, size_t size)
{
    (void)screen;
    snprintf(out, size, "%s", game->tagline);
}

static void race_choice_draw(Screen *screen, Frame *frame)
{
    GameRow *game_row = (GameRow *)screen;
    Rect area = frame->area;
    if (!game_row->built) {
        int y = (area.height - game_row_height(game_row, area) - HEADING_ROWS) / 2;
        Node *root = scene_begin(&game_row->scene, area);
        scene_label(&game_row->scene, root, (Rect){0, y, area.width, 1},
                    style_aligned(STYLE_VALUE, ALIGN_CENTRE), "Offer a race in which game?");
        scene_label(&game_row->scene, root, (Rect){0, y + 1, area.width, 1},
                    style_aligned(STYLE_LABEL, ALIGN_CENTRE), "Everyone who is on can join it.");
        game_row_add(game_row, area, y + HEADING_ROWS, describe_game);
    }
    game_row_draw(game_row, frame);
}

static void race_choice_keys(const Screen *screen, Keys *keys)
{
    game_row_keys(screen, "offer a race", keys);
    keys_add_help_back_quit(keys);
}

static void race_choice_input(Screen *screen, const Input *input)
{
    App *app = screen->app;
    const Game *game = game_row_input((GameRow *)screen, input);
    if (game || input_pressed(input) == ACTION_BACK)
        app_pop(app);
    if (game)
        race_screen_offer(app, game);
}

void race_choice_open(App *app)
{
    static const ScreenType type = {.keys = race_choice_keys,
                                    .input = race_choice_input,
                                    .draw = race_choice_draw,
                                    .interrupt = game_row_interrupt,
                                    .close = game_row_close};
    GameRow *game_row = app_push(
        app,
        (Screen){&type, "lobby", LOBBY_COLOUR,
                 .about =
                     "In a race, everyone plays the same run at the same time. Your offer shows "
                     "on the others' home screens and in their lobbies."},
        sizeof *game_row);
    game_row_init(game_row, NULL);
}
