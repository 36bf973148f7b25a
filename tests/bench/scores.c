/* Opens a leaderboard of 1,000 players, as its screen does. */
#include "../unit/scratch.h"
#include "bench.h"

#include <sys/stat.h>
#include <unistd.h>

#include "engine/feed.h"
#include "engine/replay.h"
#include "store/arcade.h"
#include "store/ladder.h"
#include "ui/launch.h"

enum { PLAYERS = 1000, ROWS_IN_VIEW = 9, RUN_TIME = 3 * 60 * 1000 };

/* So that filling a board takes seconds, the rest of the players stop early. */
enum { LONG_RUNS = 100, SHORT_TIME = 2000 };

/* Without the syncs of file_write, which would take most of the time. */
static void put(const Account *account, const char *name, const char *text)
{
    Error error;
    Path path = account_path(&account->scores, "%s/%s", account->id, name);
    mkdir(account_path(&account->scores, "%s", account->id).text, 0700);
    FILE *out = fopen(path.text, "w");
    if (!out || fputs(text, out) < 0 || fclose(out) != 0 || chmod(path.text, 0644) != 0) {
        error_from_errno(&error);
        exit(error_print(path.text, &error));
    }
}

/* The bot's moves under a ranked ticket: to a reader, a player like any other. */
static Board enter(const Account *account, const Game *game, Millis duration)
{
    Run run;
    Feed feed;
    Error error;
    Ticket ticket = ticket_issue(TICKET_RANKED, account->id, clock_today(), 1);
    if (!run_open(&run, game->rules, &ticket, span_of(demo_setup(game, 99)), &error))
        exit(error_print(NULL, &error));
    feed_open_bot(&feed, &run, -1);
    feed_advance(&feed, &run, duration);
    feed_close(&feed);
    Result result = run_result(&run);
    char *text = replay_text(&run, false);
    put(account, entry_name(game->rules, result.board.id, SCOPE_ALL_TIME).text, text);
    free(text);
    run_close(&run);
    return result.board;
}

static Account guest(const char *folder, int number)
{
    Account account = {.data = path_of("%s/guests/guest%d", folder, number),
                       .scores = path_of("%s/scores", folder),
                       .verdicts = path_of("%s/verdicts", folder),
                       .guest = true};
    snprintf(account.id, sizeof account.id, "guest%d", number);
    return account;
}

static Contest fill(const char *folder, const Game *game)
{
    Contest contest = {game, .today = clock_today()};
    for (int i = 0; i < PLAYERS; i++) {
        Account account = guest(folder, i);
        put(&account, "name", path_of("name: %s\n", account.id).text);
        contest.board =
            enter(&account, game, game->real_time && i >= LONG_RUNS ? SHORT_TIME : RUN_TIME);
    }
    return contest;
}

static void time_opening(const Account *account, const Contest *contest, const char *when)
{
    static Ladder ladder;
    Millis start = clock_now(), listed = 0, in_view = 0;
    ladder_open(&ladder, account, contest);
    for (bool busy = true; busy; usleep(200)) {
        busy = ladder_advance(&ladder, 0, ROWS_IN_VIEW, true);
        int proven = 0;
        for (int i = 0; i < imin(ladder.count, ROWS_IN_VIEW); i++)
            proven += ladder.scores.rows[i].proof == PROOF_SOUND;
        listed = listed || !ladder.listed ? listed : clock_now();
        in_view = in_view || proven < ROWS_IN_VIEW ? in_view : clock_now();
    }
    printf("%-6s %4d rows, %-10s listed in %3d ms, rows in view proven in %3d ms, all in %5d ms\n",
           contest->game->rules->name, ladder.count, when, (int)(listed - start),
           (int)(in_view - start), (int)(clock_now() - start));
    ladder_close(&ladder);
}

int main(void)
{
    Path folder = scratch_make();
    mkdir(guest(folder.text, 0).scores.text, 0700);
    puts(
        "\nA leaderboard of 1,000 players, with runs of up to three minutes (in snake and jump, 100 of them;\nthe rest take two seconds)");
    for (const Game *const *game = all_games; *game; game++) {
        Contest contest = fill(folder.text, *game);
        Account reader = guest(folder.text, 0);
        time_opening(&reader, &contest, "first time:");
        time_opening(&reader, &contest, "again:");
    }
    scratch_remove(&folder);
    return 0;
}
