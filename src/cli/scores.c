/* evenodd scores: prints each leaderboard that has a proven row. */
#include <stdlib.h>

#include "cli/commands.h"
#include "games/registry.h"
#include "store/backlog.h"
#include "store/scores.h"
#include "store/verdicts.h"

enum { NAME_WIDTH = 20 };

static const atomic_bool never; /* cancelled */

static void prove_all(const Account *account, const Contest *contest, Scores *scores)
{
    bool learned = false;
    for (ScoreRow *row = scores->rows; row && row < scores->rows + scores->count; row++) {
        if (row->proof != PROOF_NONE)
            continue;
        scores_prove(account, contest, &never, row, NULL);
        learned = true;
    }
    if (learned)
        verdicts_remember(account, contest, scores);
}

static void print_rows(const Contest *contest, const Scores *scores, int count)
{
    const Rules *rules = contest->game->rules;
    const char *title = contest->board.title;
    bool titled = title[0] && !span_is(span_of(title), rules->name);
    printf("%s%s%s, %s\n", rules->name, titled ? " " : "", titled ? title : "",
           scope_names[contest->scope]);
    for (int i = 0; i < count; i++) {
        const ScoreRow *row = &scores->rows[i];
        char date[DATE_SIZE];
        date_format(date, row->claim.day);
        printf("%4d  %s%*s %7d  %s\n", scores_rank(scores, i), row->name,
               imax(NAME_WIDTH - text_width(row->name), 0), "", row->claim.score, date);
    }
}

static bool print_contest(const Account *account, const Contest *contest, int *printed,
                          Error *error)
{
    Scores scores;
    backlog_enter(account, contest, &never);
    if (!scores_list(account, contest, &never, &scores, error))
        return false;
    prove_all(account, contest, &scores);
    int count = scores_sort(&scores, contest->game->rules);
    if (count && (*printed)++)
        putchar('\n');
    if (count)
        print_rows(contest, &scores, count);
    scores_free(&scores);
    return true;
}

static bool print_game(const Account *account, const Game *game, bool only_daily, int *printed,
                       Error *error)
{
    Contest *contests;
    int count = contests_of(game, clock_today(), &contests);
    bool ok = true;
    for (Contest *contest = contests; ok && contest < contests + count; contest++) {
        int before = *printed;
        if (contest->scope == SCOPE_DAILY || !only_daily)
            ok = print_contest(account, contest, printed, error);
        /* In one's own history, today's runs are already among the rest. */
        if (ok && contest->scope == SCOPE_ALL_TIME && *printed > before &&
            account->scores.text[0]) {
            contest->scope = SCOPE_TODAY;
            ok = print_contest(account, contest, printed, error);
        }
    }
    free(contests);
    return ok;
}

Status command_scores(const Arguments *arguments)
{
    bool only_daily = arguments->count && span_is(span_of(arguments->operands[0]), "daily");
    const Game *only = NULL;
    if (arguments->count && !only_daily && !(only = command_game(arguments->operands[0])))
        return STATUS_BAD;
    Account account;
    account_of_user(&account);
    Error error;
    int printed = 0;
    for (const Game *const *game = all_games; *game; game++)
        if ((!only || *game == only) && !print_game(&account, *game, only_daily, &printed, &error))
            return error_print(account.scores.text, &error);
    if (!printed)
        puts("No scores yet.");
    return STATUS_YES;
}
