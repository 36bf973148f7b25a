#include "engine/replay.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "base/job.h"
#include "base/mem.h"
#include "base/num.h"

enum { MOVES_LINE_WIDTH = 60, WAIT_SLICE = 5000 };

/* The keys that the engine reads; the rest belong to the game. */
typedef enum {
    KEY_FORMAT,
    KEY_GAME,
    KEY_RULES,
    KEY_SCORE,
    KEY_SEED,
    KEY_RUN,
    KEY_PLAYER,
    KEY_DATE,
    KEY_ATTEMPT,
    KEY_HINTED,
    KEY_UNFINISHED,
    KEY_COUNT,
} HeaderKey;

static const char *const header_keys[KEY_COUNT] = {"format",  "game",   "rules",     "score",
                                                   "seed",    "run",    "player",    "date",
                                                   "attempt", "hinted", "unfinished"};

typedef struct {
    Run *run;
    const ReplayCheck *check;
    bool seen[KEY_COUNT];
    bool unfinished;
    int score, score_line;
    int moves_read;
    Status failure;
} ReplayReader;

static void write_seed_origin(const SeedOrigin *seed_origin, FILE *out)
{
    fields_write(out, "seed", "%" PRIu64, seed_origin->seed);
    fields_write(out, "run", "%s", seed_kind_names[seed_origin->kind]);
    if (seed_origin->player[0]) {
        char date[DATE_SIZE];
        date_format(date, seed_origin->day);
        fields_write(out, "player", "%s", seed_origin->player);
        fields_write(out, "date", "%s", date);
        if (seed_origin->attempt) /* the line is optional, and 0 would not be read back */
            fields_write(out, "attempt", "%d", seed_origin->attempt);
    }
    if (seed_origin->hinted)
        fields_write(out, "hinted", "yes");
}

static void write_moves(const Run *run, FILE *out)
{
    for (int i = 0; i < run->count;) {
        fputs("moves:", out);
        for (int width = 0; i < run->count && width < MOVES_LINE_WIDTH; i++) {
            char text[MOVE_TEXT_SIZE + 1] = " ";
            width += 1 + move_format(text + 1, run->moves[i]);
            fputs(text, out);
        }
        fputc('\n', out);
    }
}

void replay_write(const Run *run, bool unfinished, FILE *out)
{
    fields_write(out, "format", "%d", REPLAY_FORMAT);
    fields_write(out, "game", "%s", run->rules->name);
    fields_write(out, "rules", "%d", run->version);
    write_seed_origin(&run->seed_origin, out);
    fputs(run->setup, out);
    write_moves(run, out);
    if (unfinished)
        fields_write(out, "unfinished", "yes");
    fields_write(out, "score", "%d", run_status(run).score);
}

char *replay_text(const Run *run, bool unfinished)
{
    char *text;
    size_t length;
    FILE *out = mem_stream(&text, &length);
    replay_write(run, unfinished, out);
    fclose(out);
    return text;
}

static bool find_required(Span text, HeaderKey key, Field *field, Error *error)
{
    if (fields_find(text, header_keys[key], field))
        return true;
    /* A malformed line, if there is one, is the likelier cause. */
    return fields_read(text, NULL, NULL, error) &&
           error_set(error, error->line, "a replay needs a '%s:' line", header_keys[key]);
}

static bool check_version(Span text, HeaderKey key, int ours, Error *error)
{
    Field field;
    return find_required(text, key, &field, error) && field_version(&field, ours, error);
}

/* Versions come first, since a newer file may have keys that mean nothing here. */
static const Rules *find_rules(Span text, const Rules *const *games, Error *error)
{
    Field field;
    if (!check_version(text, KEY_FORMAT, REPLAY_FORMAT, error) ||
        !find_required(text, KEY_GAME, &field, error))
        return NULL;
    const Rules *rules = rules_read(games, &field, error);
    return rules && check_version(text, KEY_RULES, rules->version, error) ? rules : NULL;
}

static bool read_header(ReplayReader *reader, HeaderKey key, Field *field, Error *error)
{
    SeedOrigin *seed_origin = &reader->run->seed_origin;
    int kind = SEED_FREE;
    switch (key) {
    case KEY_RULES:
        return field_int(field, "the version", 1, INT_MAX, &reader->run->version, error);
    case KEY_SCORE:
        reader->score_line = field->line;
        return field_int(field, "the score", -INT_MAX, INT_MAX, &reader->score, error);
    case KEY_SEED:
        return field_uint64(field, "the seed", &seed_origin->seed, error);
    case KEY_RUN:
        if (!field_choice(field, seed_kind_names, SEED_KINDS, &kind, error))
            return false;
        seed_origin->kind = (SeedKind)kind;
        return true;
    case KEY_PLAYER:
        return field_text(field, seed_origin->player, sizeof seed_origin->player, error);
    case KEY_DATE:
        return date_read(field, &seed_origin->day, error);
    case KEY_ATTEMPT:
        return field_int(field, "the attempt", 1, ATTEMPTS_MAX, &seed_origin->attempt, error);
    case KEY_HINTED:
        return field_yes_no(field, &seed_origin->hinted, error);
    case KEY_UNFINISHED:
        return field_yes_no(field, &reader->unfinished, error);
    default:
        field_word(field); /* find_rules has checked it */
        return true;
    }
}

static bool read_all_but_moves(void *arg, Field *field, Error *error)
{
    ReplayReader *reader = arg;
    if (field_is(field, "moves"))
        return true;
    for (HeaderKey key = 0; key < KEY_COUNT; key++)
        if (field_is(field, header_keys[key]))
            return field_once(field, &reader->seen[key], error) &&
                   read_header(reader, key, field, error) && field_end(field, error);
    return reader->run->rules->read(reader->run->state, field, error);
}

static bool set_up(ReplayReader *reader, Span text, Error *error)
{
    if (!fields_read(text, read_all_but_moves, reader, error))
        return false;
    if (!reader->seen[KEY_SCORE])
        return error_set(error, error->line, "a replay needs a 'score:' line; was it cut short?");
    if (!run_start(reader->run, error))
        return false;
    return !reader->check || strcmp(run_category(reader->run).id, reader->check->category) == 0 ||
           error_set(error, error->line, "this is a run on another board");
}

/* Plays the start of a long wait in slices, so that the check can be cancelled. */
static Move play_wait_in_slices(ReplayReader *reader, Move move)
{
    while (move.verb == MOVE_WAIT && move.value > WAIT_SLICE &&
           !job_should_stop(reader->check->cancelled) &&
           run_play(reader->run, (Move){MOVE_WAIT, WAIT_SLICE}))
        move.value -= WAIT_SLICE;
    return move;
}

static bool play_move(ReplayReader *reader, Move move, int line, Error *error)
{
    if (++reader->moves_read > RUN_MOVES_MAX)
        return error_set(error, line, "a replay may have at most %d moves", RUN_MOVES_MAX);
    Move rest = reader->check ? play_wait_in_slices(reader, move) : move;
    if (reader->check && job_should_stop(reader->check->cancelled)) {
        reader->failure = STATUS_GAVE_UP;
        return error_set(error, line, "the check was cancelled");
    }
    if (run_play(reader->run, rest) || (rest.value < move.value && run_status(reader->run).over))
        return true;
    char text[MOVE_TEXT_SIZE];
    move_format(text, move);
    reader->failure = STATUS_NO;
    return error_set(error, line, "move %d, %s, %s", reader->moves_read, text,
                     run_status(reader->run).over ? "comes after the end" : "is not allowed");
}

static bool play_moves(void *arg, Field *field, Error *error)
{
    Move move;
    while (field_is(field, "moves") && field_more(field))
        if (!move_read(field, &move, error) || !play_move(arg, move, field->line, error))
            return false;
    return true;
}

static bool check_claims(const ReplayReader *reader, Error *error)
{
    const Run *run = reader->run;
    RunStatus status = run_status(run);
    if (run->rules->puzzle && !status.over && !reader->unfinished)
        return error_set(error, reader->score_line, "the moves do not solve the puzzle");
    return status.score == reader->score ||
           error_set(error, reader->score_line, "false score: it claims %d, but the moves earn %d",
                     reader->score, status.score);
}

Status replay_read(Span text, const Rules *const *games, const ReplayCheck *check, Run *run,
                   Error *error)
{
    const Rules *rules = find_rules(text, games, error);
    if (!rules)
        return STATUS_BAD;
    run_prepare(run, rules);
    ReplayReader reader = {.run = run, .check = check, .failure = STATUS_BAD};
    if (set_up(&reader, text, error) && fields_read(text, play_moves, &reader, error)) {
        if (check_claims(&reader, error))
            return STATUS_YES;
        reader.failure = STATUS_NO;
    }
    run_close(run);
    return reader.failure;
}

/* Goes back to the end of a word, since the last one may have lost digits. */
static Span before_cut(Span text)
{
    text.end = text.at + strnlen(text.at, span_length(text));
    while (text.at < text.end && !isspace((unsigned char)text.end[-1]))
        text.end--;
    return text;
}

/* A move counts only if its whole word is one. */
static bool play_whole_moves(void *arg, Field *field, Error *error)
{
    bool ok = field_is(field, "moves");
    for (Move move; ok && field_more(field);) {
        Field word = {.value = field_word(field)};
        ok = move_read(&word, &move, error) && word.value.at == word.value.end &&
             run_play(arg, move);
    }
    return ok;
}

bool replay_salvage(Span text, const Rules *const *games, Run *run)
{
    Field first;
    Error error;
    text = before_cut(text);
    if (!fields_find(text, "moves", &first))
        return false;
    Span header = {text.at, first.key.at};
    const Rules *rules = find_rules(header, games, &error);
    if (!rules)
        return false;
    run_prepare(run, rules);
    if (fields_read(header, read_all_but_moves, &(ReplayReader){run}, &error) &&
        run_start(run, &error))
        fields_read((Span){header.end, text.end}, play_whole_moves, run, &error);
    if (run->count > 0)
        return true;
    run_close(run);
    return false;
}

static bool add_waits(void *arg, Field *field, Error *error)
{
    Millis *elapsed = arg;
    for (Move move; field_is(field, "moves") && field_more(field);) {
        if (!move_read(field, &move, error))
            return false;
        *elapsed += move.verb == MOVE_WAIT ? move.value : 0;
    }
    return true;
}

bool replay_summarize(Span text, const Rules *const *games, SeedOrigin *seed_origin, Result *result,
                      Error *error)
{
    const Rules *rules = find_rules(text, games, error);
    if (!rules)
        return false;
    Run run;
    run_prepare(&run, rules);
    ReplayReader reader = {.run = &run};
    bool ok = set_up(&reader, text, error) && !reader.unfinished &&
              (rules->puzzle
                   ? fields_read(text, play_moves, &reader, error) && check_claims(&reader, error)
                   : fields_read(text, add_waits, &run.elapsed, error));
    if (ok) {
        *seed_origin = run.seed_origin;
        *result = run_result_to_record(&run);
        result->status.score = imax(reader.score, 0);
    }
    run_close(&run);
    return ok;
}

bool replay_find_kind_and_day(Span head, SeedKind *kind, int *day)
{
    Field field;
    Error error;
    int choice;
    if (!fields_find(head, "run", &field) ||
        !field_choice(&field, seed_kind_names, SEED_KINDS, &choice, &error))
        return false;
    *kind = (SeedKind)choice;
    return fields_find(head, "date", &field) && date_read(&field, day, &error);
}
