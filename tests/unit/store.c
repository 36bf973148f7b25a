/* Nothing is lost: to many writers at once, to a kill at any step, or to a full disk. */
#include "check.h"
#include "scratch.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/ptrace.h>
#endif

#include "games/registry.h"
#include "store/keeper.h"
#include "store/records.h"
#include "store/scores.h"
#include "ui/launch.h"

static const atomic_bool never;

typedef struct {
    Path folder;
    Account account;
    const Game *game;
    Contest contest;
} Site;

static void site_open(Site *site)
{
    *site = (Site){.folder = scratch_make(), .game = game_find(all_games, span_of("layers"))};
    site->account.data = path_of("%s/data", site->folder.text);
    site->account.scores = site->folder;
    user_name(geteuid(), site->account.id);
    Card card;
    site->contest = (Contest){site->game, .today = clock_today()};
    for (int number = 1; campaign_card(site->game, number, &card); number++)
        if (strcmp(card.title, "Four corners") == 0)
            memcpy(site->contest.board.id, card.board, BOARD_ID_SIZE);
}

/* Starts "Four corners", and wastes so many moves, two at a time. */
static void begin(const Site *site, Keeper *keeper, Run *run, int wasted)
{
    Card card;
    Error error;
    Save save;
    for (int number = 1; campaign_card(site->game, number, &card); number++)
        if (strcmp(card.board, site->contest.board.id) == 0)
            break;
    Ticket ticket = ticket_issue(TICKET_RANKED, site->account.id, clock_today(), 1);
    CHECK(run_open(run, site->game->rules, &ticket, span_of(card.setup), &error));
    for (int i = 0; i < wasted; i += 2)
        test_play(run, "P2 D U P1 D U");
    keeper_init(keeper, &site->account);
    save_begin(&save, &site->account, run);
    keeper_hold(keeper, &save);
}

static void finish(Keeper *keeper, Run *run)
{
    test_play(run, "P2 L6");
    keeper_finish(keeper, run);
    keeper_release(keeper);
    run_close(run);
}

/* Proves every row. Without `shared`, the rows are the history. */
static int proven_rows(const Site *site, bool shared, int *best)
{
    Account account = site->account;
    Scores scores;
    Error error;
    if (!shared)
        account.scores.text[0] = '\0';
    CHECK(scores_list(&account, &site->contest, &never, &scores, &error));
    for (int i = 0; i < scores.count; i++)
        scores_prove(&account, &site->contest, &never, &scores.rows[i], NULL);
    int count = scores_sort(&scores, site->game->rules);
    CHECK_INT(count, scores.count);
    *best = count ? scores.rows[0].claim.score : -1;
    scores_free(&scores);
    return count;
}

static Record stored_record(const Site *site)
{
    Records records;
    Error error;
    CHECK(records_load(&site->account, &records, &error));
    Record record = records_find(&records, site->game->rules, site->contest.board.id);
    records_free(&records);
    return record;
}

/* The move count of the save that would be resumed, or -1. */
static int resumable(const Site *site)
{
    Save save;
    Run run;
    Trouble trouble = {0};
    bool found = save_resume(&save, &site->account, site->game, ANY_SLOT, &run, &trouble);
    CHECK(!trouble.found);
    if (!found)
        return -1;
    int moves = run_standing(&run).score;
    run_close(&run);
    save_release(&save);
    return moves;
}

static void join(pid_t child)
{
    int status;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
}

TEST(store_keeps_every_run_of_fifty_writers_at_once)
{
    static Site site;
    static Keeper keeper;
    pid_t children[50];
    site_open(&site);
    for (int i = 0; i < COUNT(children); i++) {
        Run run;
        begin(&site, &keeper, &run, 2 * ((i + 25) % 50));
        if ((children[i] = fork()) == 0) {
            finish(&keeper, &run);
            _exit(keeper.trouble.found);
        }
        run_close(&run);
    }
    for (int i = 0; i < COUNT(children); i++)
        join(children[i]);
    int best;
    CHECK(stored_record(&site).plays == 50 && stored_record(&site).best == 1);
    CHECK(proven_rows(&site, false, &best) == 50 && best == 1);
    CHECK(proven_rows(&site, true, &best) == 1 && best == 1);
    scratch_remove(&site.folder);
}

TEST(store_does_not_resume_a_save_that_is_being_played)
{
    static Site site;
    static Keeper keeper;
    Run run;
    site_open(&site);
    begin(&site, &keeper, &run, 4);
    for (int i = 0; i < 2; i++) {
        keeper_save(&keeper, &run);
        job_wait(&keeper.job);
        CHECK_INT(resumable(&site), -1);
    }
    keeper_release(&keeper);
    CHECK_INT(resumable(&site), 4);
    run_close(&run);
    scratch_remove(&site.folder);
}

/* Leaves a finished run of 7 moves, and then a save at 2 moves in the keeper's hands. */
static void prepare_earlier_data(Site *site, Keeper *keeper, Run *run)
{
    site_open(site);
    begin(site, keeper, run, 6);
    finish(keeper, run);
    begin(site, keeper, run, 2);
    keeper_save(keeper, run);
    job_wait(&keeper->job);
    test_play(run, "P2 D U P1 D U");
}

static void save_and_finish(Keeper *keeper, Run *run)
{
    keeper_save(keeper, run);
    finish(keeper, run);
}

TEST(store_leaves_earlier_data_whole_when_the_disk_is_full)
{
    static Site site;
    static Keeper keeper;
    Run run;
    prepare_earlier_data(&site, &keeper, &run);
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, 40});
        save_and_finish(&keeper, &run);
        _exit(!keeper.trouble.found);
    }
    join(child);
    keeper_release(&keeper);
    run_close(&run);
    int best;
    CHECK_INT(resumable(&site), 2);
    CHECK(stored_record(&site).plays == 1 && proven_rows(&site, true, &best) == 1 && best == 7);
    scratch_remove(&site.folder);
}

#ifdef __linux__

/* Lets a traced child's threads make so many system calls, and kills it. False if it finished. */
static bool kill_after(pid_t child, int calls)
{
    int status;
    CHECK(waitpid(child, &status, 0) == child && WIFSTOPPED(status));
    ptrace(PTRACE_SETOPTIONS, child, NULL, (long)PTRACE_O_TRACECLONE);
    pid_t thread = child;
    for (int stops = 0; thread != child || WIFSTOPPED(status);
         thread = waitpid(-1, &status, __WALL)) {
        if (stops++ == 2 * calls)
            kill(child, SIGKILL);
        ptrace(PTRACE_SYSCALL, thread, NULL, NULL);
    }
    return WIFSIGNALED(status);
}

TEST(store_survives_a_kill_at_each_system_call)
{
    static Site site;
    static Keeper keeper;
    int outcomes[3] = {0};
    for (int calls = 0, killed = 1; killed; calls++) {
        Run run;
        prepare_earlier_data(&site, &keeper, &run);
        pid_t child = fork();
        if (child == 0) {
            ptrace(PTRACE_TRACEME, 0, NULL, NULL);
            raise(SIGSTOP);
            save_and_finish(&keeper, &run);
            _exit(0);
        }
        killed = kill_after(child, calls);
        keeper_release(&keeper);
        run_close(&run);

        int best, own_best, saved = resumable(&site), plays = stored_record(&site).plays;
        CHECK(proven_rows(&site, true, &best) == 1 && (best == 7 || best == 5));
        CHECK(proven_rows(&site, false, &own_best) >= plays && plays >= 1);
        CHECK(saved == 2 || saved == 4 || (plays == 2 && best == 5 && own_best == 5));
        outcomes[saved == 2 ? 0 : saved == 4 ? 1 : 2]++;
        scratch_remove(&site.folder);
    }
    CHECK(outcomes[0] > 3 && outcomes[1] > 3 && outcomes[2] > 0);
}

#endif
