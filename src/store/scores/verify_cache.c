#include "store/scores/verify_cache.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/assets.h"
#include "base/mem.h"

enum { CACHE_SIZE_MAX = 16 << 20 };

/* A line `check: KEY FINGERPRINT DIGEST`. The digest is 0 for a valid file. */
typedef struct {
    uint64_t key, fingerprint, invalid_digest;
} CachedCheck;

static Path path_for(const Account *account, const Leaderboard *leaderboard)
{
    bool daily = leaderboard->scope == SCOPE_DAILY;
    const char *ending = account_shares_scores(account) ? "" : ".own";
    return account_path(&account->verify_cache, "%s",
                        leaderboard_file_name(leaderboard, daily, ending).text);
}

/* Returns how many checks this build cached; the caller frees them. */
static int read_cache(const Path *path, CachedCheck **checks)
{
    FileData contents;
    Error error;
    Field field;
    CachedCheck check;
    int count = 0, capacity = 0;
    *checks = NULL;
    if (!file_read_no_follow(path->text, CACHE_SIZE_MAX, &contents, &error))
        return 0;
    FieldReader reader = {file_data_span(contents)};
    bool same_build = fields_next(&reader, &field, &error) == FIELDS_MORE &&
                      field_is(&field, "build") && span_is(field_word(&field), build_checksum);
    while (same_build && fields_next(&reader, &field, &error) == FIELDS_MORE &&
           field_uint64(&field, "the key", &check.key, &error) &&
           field_uint64(&field, "the fingerprint", &check.fingerprint, &error) &&
           field_uint64(&field, "the digest", &check.invalid_digest, &error)) {
        *checks = mem_grow(*checks, count, &capacity, sizeof check);
        (*checks)[count++] = check;
    }
    free(contents.bytes);
    return count;
}

static void write_check(FILE *out, CachedCheck check)
{
    fields_write(out, "check", "%" PRIu64 " %" PRIu64 " %" PRIu64, check.key, check.fingerprint,
                 check.invalid_digest);
}

static int compare_keys(const void *a, const void *b)
{
    uint64_t left = ((const ScoreRow *)a)->key, right = ((const ScoreRow *)b)->key;
    return (left > right) - (left < right);
}

void verify_cache_load(const Account *account, const Leaderboard *leaderboard, ScoreRows *scores)
{
    if (scores->count == 0)
        return;
    Path path = path_for(account, leaderboard);
    CachedCheck *checks;
    int count = read_cache(&path, &checks);
    qsort(scores->rows, (size_t)scores->count, sizeof *scores->rows, compare_keys);
    for (int i = 0; i < count; i++) {
        ScoreRow *row = bsearch(&(ScoreRow){.key = checks[i].key}, scores->rows,
                                (size_t)scores->count, sizeof *row, compare_keys);
        if (!row)
            continue;
        row->invalid_digest = checks[i].invalid_digest;
        if (row->fingerprint == checks[i].fingerprint)
            row->validity = row->invalid_digest ? ROW_INVALID : ROW_VALID;
    }
    free(checks);
}

static void copy_unlisted(const Path *path, const ScoreRows *scores, FILE *out)
{
    CachedCheck *checks;
    int count = read_cache(path, &checks);
    for (int i = 0; i < count; i++) {
        bool listed = false;
        for (int row = 0; row < scores->count; row++)
            listed |= scores->rows[row].key == checks[i].key;
        if (!listed)
            write_check(out, checks[i]);
    }
    free(checks);
}

void verify_cache_store(const Account *account, const Leaderboard *leaderboard,
                        const ScoreRows *scores)
{
    Path path = path_for(account, leaderboard);
    FileData contents;
    FILE *out = mem_stream(&contents.bytes, &contents.length);
    fields_write(out, "build", "%s", build_checksum);
    for (int i = 0; i < scores->count; i++) {
        const ScoreRow *row = &scores->rows[i];
        bool verified = score_row_is_checked(row);
        if (verified || row->invalid_digest)
            write_check(
                out, (CachedCheck){row->key, verified ? row->fingerprint : 0, row->invalid_digest});
    }
    if (scores->only_own)
        copy_unlisted(&path, scores, out);
    fclose(out);
    Error ignored;
    file_write(path.text, file_data_span(contents), PRIVATE_MODE, &ignored);
    free(contents.bytes);
}
