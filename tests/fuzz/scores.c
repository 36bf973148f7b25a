/* The files behind leaderboards: entries, the verify cache and budget, and a player's news. */
#include "files.h"

#include "games/registry.h"
#include "store/arcade/arcade.h"
#include "store/scores/news.h"
#include "store/scores/verify_budget.h"
#include "store/scores/verify_cache.h"

#define LEADERBOARD "jump.1.jump.all-time"

enum { NEWS_STORED_ONE_IN = 4, LONG_RUN_COST = 10000, LONG_RUN_ONE_IN = 128 };

static const atomic_bool never_cancelled;

static Leaderboard leaderboard(void)
{
    return (Leaderboard){&jump_game, {"jump", .ranked = true}, SCOPE_ALL_TIME, clock_today()};
}

/* Each check has an arcade of its own, in which `name` is a guest. */
static Account make_guest(const char *arcade, const char *name, const char *entry)
{
    GuestKey key = arcade_guest_key(name);
    fuzz_write(path_of("%s/scores/%s/name", arcade, key.text).text, span_of("name: guest\n"));
    if (entry)
        fuzz_write(path_of("%s/scores/%s/" LEADERBOARD ".replay", arcade, key.text).text,
                   span_of(entry));
    return arcade_account(&(Arcade){account_path(&fuzz_folder, "%s", arcade)}, name);
}

static void check_round_entry(Span text)
{
    RoundEntry entry, again;
    Path path = account_path(&fuzz_folder, "entry");
    if (!round_entry_parse(text, &entry))
        return;
    bool stored = round_entry_write(&path, &entry);
    char *written = fuzz_read(&path);
    assert(stored && round_entry_parse(span_of(written), &again));
    assert(again.round.day == entry.round.day && again.round.hash == entry.round.hash &&
           again.row == entry.row && again.score == entry.score && again.player == entry.player);
    assert(fuzz_is_harmless(entry.name) && entry.row >= 0 && entry.row < ROSTER_MAX);
    free(written);
}

/* A row that is shown has the score that its moves earn, and a seed that was dealt to its owner. */
static void check_entry(Span text)
{
    static Account reader;
    static PlayerFolders folders;
    if (!reader.guest) {
        reader = make_guest("entries", "SHA256:otter/+", NULL);
        player_folders_find_all(&reader, &never_cancelled, &folders, &(Error){0});
    }
    fuzz_write("entries/scores/SHA256%3Aotter%2F%2B/" LEADERBOARD ".replay", text);
    Leaderboard jump = leaderboard();
    ScoreRows scores;
    Run run = {0};
    scores_list_in(&reader, &folders, &jump, &never_cancelled, &scores);
    if (scores.count > 0 && (verify_budget_cost(text, &jump_rules) < LONG_RUN_COST ||
                             fuzz_is_one_in(LONG_RUN_ONE_IN, text)))
        scores_verify(&reader, &jump, &never_cancelled, scores.rows, &run);
    if (scores.count > 0 && scores.rows->validity == ROW_VALID) {
        const SeedOrigin *origin = &run.seed_origin;
        assert(run_status(&run).score == scores.rows->info.score && origin->day <= jump.today);
        assert(origin->seed ==
               seed_origin_derive(SEED_RANKED, reader.id, origin->day, origin->attempt).seed);
        run_close(&run);
    }
    score_rows_free(&scores);
}

static Validity load_validity(ScoreRow *row, const Leaderboard *jump)
{
    row->validity = ROW_UNCHECKED;
    verify_cache_load(&fuzz_account, jump, &(ScoreRows){row, 1});
    return row->validity;
}

/* Storing one player's check keeps what the cache said of another. */
static void check_verify_cache(Span text)
{
    Leaderboard jump = leaderboard();
    ScoreRow own = {.key = 4, .fingerprint = 5, .validity = ROW_VALID};
    ScoreRow other = {.key = 1, .fingerprint = 2};
    fuzz_write_after_build(LEADERBOARD ".own", "build", text);
    Validity before = load_validity(&other, &jump);
    if (before == ROW_UNCHECKED)
        return;
    verify_cache_store(&fuzz_account, &jump, &(ScoreRows){&own, 1, .only_own = true});
    assert(load_validity(&own, &jump) == ROW_VALID && load_validity(&other, &jump) == before);
}

static void check_verify_budget(Span text)
{
    fuzz_write("spent/0000000000000001", text);
    int today = clock_today();
    verify_budget_spend(&fuzz_account, 1, COST_MAX);
    assert(!verify_budget_covers(&fuzz_account, 1, COST_FREE + 1) || clock_today() != today);
}

/* Two guests of release 1.0's arcade. Returns the one with the lower score. */
static Account make_rivals(void)
{
    make_guest(
        "news", "SHA256:otter/+",
        "format: 1\ngame: jump\nrules: 1\nseed: 5356415894895122125\nrun: ranked\n"
        "player: SHA256:otter/+\ndate: 2027-01-02\nattempt: 3\nmoves: C W731 J600 W1069\nscore: 1\n");
    return make_guest("news", "SHA256:heron/+",
                      "format: 1\ngame: jump\nrules: 1\nseed: 16253012297771467876\nrun: ranked\n"
                      "player: SHA256:heron/+\ndate: 2027-01-02\nattempt: 3\nscore: 0\n");
}

static void find_news(const Account *account, News *news)
{
    news_find(account, (const Game *[]){&jump_game, NULL}, &never_cancelled, news);
    assert(news->lines && news->lines[0] && news->count <= 1);
}

/* Whatever the file held, what has been stored is news no longer. */
static void check_news(Span text)
{
    static Account account;
    if (!account.guest)
        account = make_rivals();
    fuzz_write("news/guests/SHA256%3Aheron%2F%2B/news", text);
    News news;
    find_news(&account, &news);
    if (news.count > 0 || fuzz_is_one_in(NEWS_STORED_ONE_IN, text)) {
        news_store(&account, news.lines);
        news_free(&news);
        find_news(&account, &news);
        assert(news.count == 0);
    }
    news_free(&news);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FuzzCheck *const checks[] = {check_round_entry, check_entry, check_verify_cache,
                                        check_verify_budget, check_news};
    fuzz_run_one_of(checks, COUNT(checks), fuzz_span(data, size));
    return 0;
}
