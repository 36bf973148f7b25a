#include "store/verdicts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/mem.h"

enum { VERDICTS_SIZE_MAX = 16 << 20 };

static Path path_for(const Account *account, const Contest *contest)
{
    const Rules *rules = contest->game->rules;
    return account_path(&account->verdicts, "%s.%d.%s.%s%s", rules->name, rules->version,
                        contest->board.id, scope_names[contest->scope],
                        account->scores.text[0] ? "" : ".own");
}

static int compare_stamps(const void *a, const void *b)
{
    uint64_t left = ((const ScoreRow *)a)->stamp, right = ((const ScoreRow *)b)->stamp;
    return (left > right) - (left < right);
}

/* sound: STAMP SCORE NAME, or false: STAMP */
static bool recall_line(void *context, Field *field, Error *error)
{
    Scores *scores = context;
    ScoreRow known;
    if (!field_uint64(field, "the stamp", &known.stamp, error))
        return false;
    ScoreRow *row =
        bsearch(&known, scores->rows, (size_t)scores->count, sizeof known, compare_stamps);
    if (row && field_is(field, "false"))
        row->proof = PROOF_FALSE;
    else if (row && field_int(field, "the score", 0, INT_MAX, &known.claim.score, error) &&
             known.claim.score == row->claim.score &&
             field_text(field, row->name, sizeof row->name, error))
        row->proof = PROOF_SOUND;
    return true;
}

void verdicts_recall(const Account *account, const Contest *contest, Scores *scores)
{
    Contents contents;
    Error ignored;
    if (scores->count == 0 ||
        !file_read_ours(path_for(account, contest).text, VERDICTS_SIZE_MAX, &contents, &ignored))
        return;
    qsort(scores->rows, (size_t)scores->count, sizeof *scores->rows, compare_stamps);
    fields_read(contents_span(contents), recall_line, scores, &ignored);
    free(contents.bytes);
}

void verdicts_remember(const Account *account, const Contest *contest, const Scores *scores)
{
    Contents contents;
    FILE *out = mem_stream(&contents.bytes, &contents.length);
    for (int i = 0; i < scores->count; i++) {
        const ScoreRow *row = &scores->rows[i];
        if (row->proof == PROOF_SOUND)
            fields_write(out, "sound", "%" PRIu64 " %d %s", row->stamp, row->claim.score,
                         row->name);
        else if (row->proof == PROOF_FALSE)
            fields_write(out, "false", "%" PRIu64, row->stamp);
    }
    fclose(out);
    Error ignored;
    file_write(path_for(account, contest).text, contents_span(contents), S_IRUSR | S_IWUSR,
               &ignored);
    free(contents.bytes);
}
