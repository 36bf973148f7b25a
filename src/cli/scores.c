/* evenodd scores: prints each leaderboard that has a verified row. */
#include <stdlib.h>

#include "cli/commands.h"
#include "games/registry.h"
#include "store/daily.h"
#include "store/scores/daily_table.h"
#include "store/scores/score_submit.h"
#include "store/scores/standings.h"

enum { RANK_WIDTH = 6, NAME_WIDTH = 20, LAZY_ROWS_MAX = 20 };

static const atomic_bool never; /* the `cancelled` flag of work that is not cancelled */

static void print_heading(const Leaderboard *leaderboard, int today)
{
    const Rules *rules = leaderboard->game->rules;
    const char *title = leaderboard->category.title;
    bool titled = title[0] && !span_is(span_of(title), rules->name);
    printf("%s%s%s, %s", rules->name, titled ? " " : "", titled ? title : "",
           scope_names[leaderboard->scope]);
    char name[DATE_SIZE];
    daily_name(name, leaderboard->today);
    if (leaderboard->scope == SCOPE_DAILY)
        printf(" %s%s", name, leaderboard->today == today ? "" : ", yesterday");
    putchar('\n');
}

static void print_player(int rank, const char *name)
{
    printf("%4d  %s%*s", rank, name, imax(NAME_WIDTH - text_width(name), 0), "");
}

static void print_rows(const ScoreRows *scores, int count)
{
    for (int i = 0; i < count; i++) {
        const ScoreRow *row = &scores->rows[i];
        char date[DATE_SIZE];
        date_format(date, row->info.day);
        print_player(score_rows_rank(scores, i), row->name);
        printf(" %7d  %s\n", row->info.score, date);
    }
}

static void print_deferred(const ScoreRows *scores)
{
    for (int i = 0; i < scores->count; i++)
        if (scores->rows[i].validity == ROW_DEFERRED)
            printf("   ?  %s: not checked yet; open this leaderboard, or wait a day\n",
                   scores->rows[i].name);
}

/* Returns whether it had a row to print. */
static bool print_leaderboard(const Account *account, const PlayerFolders *folders,
                              const Leaderboard *leaderboard, int today, bool first)
{
    ScoreRows scores;
    scores_list_in(account, folders, leaderboard, &never, &scores);
    bool slow = scores_verify_lazily(account, leaderboard) || leaderboard_is_of_rounds(leaderboard);
    int limit = slow ? LAZY_ROWS_MAX : INT_MAX;
    int count = scores_verify_best(account, leaderboard, &never, &scores, limit);
    bool has_rows = count > 0 || score_rows_any_deferred(&scores);
    if (has_rows) {
        if (!first)
            putchar('\n');
        print_heading(leaderboard, today);
        print_rows(&scores, imin(count, limit));
        print_deferred(&scores);
    }
    if (count > limit)
        printf("      and %d more\n", count - limit);
    score_rows_free(&scores);
    return has_rows;
}

static void add_game(Leaderboards *list, const Account *account, const Game *game, bool only_daily,
                     int today)
{
    Leaderboards all = leaderboards_of(game, today);
    for (const Leaderboard *each = all.items; each < all.items + all.count; each++) {
        bool daily = each->scope == SCOPE_DAILY;
        if (only_daily && !daily)
            continue;
        leaderboards_add(list, *each);
        if (only_daily)
            leaderboards_add(list, leaderboard_of_daily(game, today - 1));
        /* In one's own history, today's runs are already among the rest. */
        if (!daily && account_shares_scores(account))
            leaderboards_add(list, (Leaderboard){game, each->category, SCOPE_TODAY, today});
    }
    free(all.items);
}

static void print_daily_table(const DailyTable *table, Period period, int today)
{
    char title[TITLE_SIZE];
    daily_table_title(title, sizeof title, period, today);
    printf("all dailies %s\n%*s", title, RANK_WIDTH + NAME_WIDTH, "");
    for (const Game *const *game = all_games; *game; game++)
        printf(" %7s", (*game)->rules->name);
    puts("  points");
    for (const DailyRow *row = table->rows; row < table->rows + table->count; row++) {
        print_player(row->rank, row->name);
        for (int i = 0; all_games[i]; i++)
            if (row->games[i].points && !row->games[i].deferred)
                printf(" %7d", row->games[i].value);
            else
                printf(" %7s", row->games[i].deferred ? "?" : "-");
        printf(" %7d\n", row->points);
    }
}

/* A table of one player says nothing new. Returns whether anything has now been printed. */
static bool print_daily_tables(const Account *account, int today, bool printed)
{
    DailyTables tables = daily_tables_load(account, all_games, today, &never);
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        if (tables.periods[period].count < 2)
            continue;
        if (printed)
            putchar('\n');
        print_daily_table(&tables.periods[period], period, today);
        printed = true;
    }
    daily_tables_free(&tables);
    return printed;
}

static Status print_leaderboards(const Account *account, const Leaderboards *list, int today,
                                 bool with_tables)
{
    PlayerFolders folders;
    Error error;
    score_backfill(account, list->items, list->count, &never);
    if (!player_folders_index_all(account, &never, &folders, &error))
        return error_print(account->scores.text, &error);
    bool printed = false;
    for (int i = 0; i < list->count; i++)
        printed |= print_leaderboard(account, &folders, &list->items[i], today, !printed);
    if (with_tables && account_shares_scores(account))
        printed = print_daily_tables(account, today, printed);
    if (!printed)
        puts("No scores yet.");
    player_folders_free(&folders);
    return STATUS_YES;
}

Status print_scores(const Account *account, const Game *only, bool only_daily)
{
    Leaderboards list = {0};
    int today = clock_today();
    for (const Game *const *game = all_games; *game; game++)
        if (!only || *game == only)
            add_game(&list, account, *game, only_daily, today);
    if (!only && ranked_arena(account, all_games))
        add_game(&list, account, ranked_arena(account, all_games), only_daily, today);
    Status status = print_leaderboards(account, &list, today, !only);
    free(list.items);
    return status;
}

Status command_scores(const Arguments *arguments)
{
    bool only_daily = arguments->count && span_is(span_of(arguments->operands[0]), "daily");
    const Game *only = NULL;
    if (arguments->count && !only_daily && !(only = argument_game(arguments->operands[0])))
        return STATUS_BAD;
    if (only && only->rules->roster) {
        puts("Rounds rank only in an arcade; see evenodd arcade scores DIR.");
        return STATUS_YES;
    }
    Account account;
    account_of_user(&account);
    return print_scores(&account, only, only_daily);
}
