#include "store/scores/news.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

enum { NEWS_SIZE_MAX = 1 << 20 };

/* The players who were ahead on one leaderboard, the best first. */
typedef struct {
    int count;
    uint64_t players[NEWS_AHEAD_MAX];
    int scores[NEWS_AHEAD_MAX];
} Ahead;

static Path news_path(const Account *account)
{
    return account_path(&account->data, "news");
}

static int day_of(const Leaderboard *leaderboard)
{
    return leaderboard->scope == SCOPE_DAILY ? leaderboard->today : 0;
}

static void write_line(FILE *out, const Leaderboard *leaderboard, const ScoreRows *scores,
                       int count)
{
    int ahead = 0;
    while (ahead < imin(count, NEWS_AHEAD_MAX) && !scores->rows[ahead].mine)
        ahead++;
    fprintf(out, "%s: %d %d", leaderboard_file_name(leaderboard, false, "").text,
            day_of(leaderboard), ahead);
    for (int i = 0; i < ahead; i++)
        fprintf(out, " %" PRIu64 " %d", scores->rows[i].player, scores->rows[i].info.score);
    fputc('\n', out);
}

char *news_line(const Leaderboard *leaderboard, const ScoreRows *scores, int count)
{
    FileData line;
    FILE *out = mem_stream(&line.bytes, &line.length);
    write_line(out, leaderboard, scores, count);
    fclose(out);
    return line.bytes;
}

static bool read_line(Span file, const Leaderboard *leaderboard, Ahead *ahead)
{
    Field field;
    Error error;
    int day = day_of(leaderboard);
    bool ok = fields_find(file, leaderboard_file_name(leaderboard, false, "").text, &field) &&
              field.value.end < file.end && /* or the file was cut short, perhaps in a score */
              field_int(&field, "the day", day, day, &day, &error) &&
              field_int(&field, "the count", 0, NEWS_AHEAD_MAX, &ahead->count, &error);
    for (int i = 0; ok && i < ahead->count; i++)
        ok = field_uint64(&field, "the player", &ahead->players[i], &error) &&
             field_int(&field, "the score", 0, INT_MAX, &ahead->scores[i], &error);
    return ok && field_end(&field, &error);
}

/* The player may have improved since the line was written, and so passed some of those in it. */
static void keep_those_above(Ahead *ahead, const Rules *rules, int own_score)
{
    while (ahead->count > 0 && !score_beats(rules, ahead->scores[ahead->count - 1], own_score))
        ahead->count--;
}

static bool has_passed(const ScoreRow *row, const ScoreRow *own, const Ahead *ahead)
{
    for (int i = 0; i < ahead->count; i++)
        if (ahead->players[i] == row->player)
            return false;
    return row->info.score != own->info.score && row->changed >= own->changed;
}

static void add_item(News *news, const NewsItem *item)
{
    news->items = mem_grow(news->items, news->count, &news->capacity, sizeof *item);
    int place = news->count++;
    for (; item->took_record && place > 0 && !news->items[place - 1].took_record; place--)
        news->items[place] = news->items[place - 1];
    news->items[place] = *item;
}

static void compare(News *news, Span file, const Leaderboard *leaderboard, const ScoreRows *scores,
                    int own)
{
    Ahead ahead;
    if (!read_line(file, leaderboard, &ahead))
        return;
    keep_those_above(&ahead, leaderboard->game->rules, scores->rows[own].info.score);
    NewsItem item = {*leaderboard, .own_rank = score_rows_rank(scores, own)};
    int passed = 0;
    for (int i = own - 1; i >= 0 && ahead.count < NEWS_AHEAD_MAX; i--) {
        const ScoreRow *row = &scores->rows[i];
        if (!has_passed(row, &scores->rows[own], &ahead))
            continue;
        memcpy(item.name, row->name, sizeof item.name);
        item.score = row->info.score;
        passed++;
    }
    item.others = passed - 1;
    item.took_record = ahead.count == 0 && passed == item.own_rank - 1;
    if (passed > 0)
        add_item(news, &item);
}

/* Leaves in the list only the leaderboards on which the player has an entry. */
static void keep_entered(const Account *account, Leaderboards *list, const atomic_bool *cancelled)
{
    PlayerFolders own;
    int kept = 0;
    player_folders_find_own(account, &own, &(Error){0});
    for (int i = 0; i < list->count; i++) {
        ScoreRows entries;
        scores_list_in(account, &own, &list->items[i], cancelled, &entries);
        if (entries.count > 0)
            list->items[kept++] = list->items[i];
        score_rows_free(&entries);
    }
    list->count = kept;
    player_folders_free(&own);
}

static void compare_all(News *news, const Account *account, const Leaderboards *list, Span file,
                        const atomic_bool *cancelled, FILE *lines)
{
    PlayerFolders folders;
    player_folders_index_all(account, cancelled, &folders, &(Error){0});
    for (int i = 0; i < list->count && !*cancelled; i++) {
        ScoreRows scores;
        int count;
        int own =
            scores_list_to_own(account, &folders, &list->items[i], cancelled, &scores, &count);
        if (own >= 0 && !scores.read_errno && !score_rows_any_deferred(&scores)) {
            compare(news, file, &list->items[i], &scores, own);
            write_line(lines, &list->items[i], &scores, count);
        }
        score_rows_free(&scores);
    }
    player_folders_free(&folders);
}

static FileData read_news_file(const Account *account)
{
    FileData file;
    if (!file_read_optional(news_path(account).text, NEWS_SIZE_MAX, &file, &(Error){0}))
        file = (FileData){mem_new(1, 1)};
    return file;
}

void news_find(const Account *account, const Game *const *games, const atomic_bool *cancelled,
               News *news)
{
    *news = (News){0};
    Leaderboards list = leaderboards_of_all(account, games, clock_today());
    keep_entered(account, &list, cancelled);
    if (list.count > 0) {
        FileData file = read_news_file(account);
        size_t length;
        FILE *lines = mem_stream(&news->lines, &length);
        compare_all(news, account, &list, file_data_span(file), cancelled, lines);
        fclose(lines);
        free(file.bytes);
    }
    free(list.items);
}

void news_free(News *news)
{
    free(news->items);
    free(news->lines);
    *news = (News){0};
}

typedef struct {
    Span old, lines;
    FILE *out;
} Merge;

static bool keep_unless_replaced(void *arg, Field *field, Error *error)
{
    (void)error;
    const Merge *merge = arg;
    char key[NAME_MAX + 1];
    text_clean(key, sizeof key, field->key);
    if (field->value.end < merge->old.end && !fields_find(merge->lines, key, &(Field){0}))
        fields_write(merge->out, key, "%.*s", (int)span_length(field->value), field->value.at);
    return true;
}

/* As read_line reads it: the first line with the key counts, unless it was cut short. */
static bool holds_line(Span file, const Field *line)
{
    char key[NAME_MAX + 1];
    Field held;
    size_t length = span_length(line->value);
    text_clean(key, sizeof key, line->key);
    return fields_find(file, key, &held) && held.value.end < file.end &&
           span_length(held.value) == length && memcmp(held.value.at, line->value.at, length) == 0;
}

static bool holds_all(Span file, Span lines)
{
    Field line;
    for (FieldReader reader = {lines}; fields_next(&reader, &line, &(Error){0}) == FIELDS_MORE;)
        if (!holds_line(file, &line))
            return false;
    return true;
}

/* Not locked: of two windows that store at once one may lose, and its news is told again. */
void news_store(const Account *account, const char *lines)
{
    FileData old = read_news_file(account), merged;
    if (!holds_all(file_data_span(old), span_of(lines))) {
        Merge merge = {file_data_span(old), span_of(lines),
                       mem_stream(&merged.bytes, &merged.length)};
        fields_read_leniently(merge.old, keep_unless_replaced, &merge, &(Error){0});
        fputs(lines, merge.out);
        fclose(merge.out);
        file_write(news_path(account).text, file_data_span(merged), PRIVATE_MODE, &(Error){0});
        free(merged.bytes);
    }
    free(old.bytes);
}
