#include "store/live/round.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/num.h"

/* The journal's time is moved on when one of the rules' ticks has fallen due. */
enum { TICKS_A_SECOND = 60 };

/* Milliseconds. */
enum {
    HEARTBEAT_GAP = 400, /* a seat writes at least this often */
    SILENCE = 1200,      /* after which others hand it to a bot */
    OVERLOADED_SILENCE = 6000,
    SUPERVISE_GAP = 250,
    HEARTBEAT_LATE = HEARTBEAT_GAP + 2 * ROUND_UPDATE_GAP,
    MOVE_GAP = 40, /* each seat's average, so that 32 seats cannot fill a journal */
    MOVE_BURST = 10 * MOVE_GAP,
};

_Static_assert(JOIN_MOVES_MAX + 2 <= JOURNAL_APPEND_MAX &&
                   (int)ROUND_QUEUE_MAX <= JOURNAL_APPEND_MAX,
               "a join, or the whole queue, is one write");

Path round_journal_path(const Path *live, int number)
{
    return account_path(live, ROUND_JOURNAL_PREFIX "%s-%d.journal", build_checksum, number);
}

static int own_token(const Round *round)
{
    return round->presence->own.id;
}

static int find_own_seat(const Round *round)
{
    return roster_find_seat(run_roster(&round->journal.reader.run), own_token(round));
}

static int time_at(const Round *round, Millis now)
{
    return (int)time_min(time_max(now - round->journal.start, 0), MOVE_VALUE_MAX);
}

static Millis ticks_at(Millis time)
{
    return time * TICKS_A_SECOND / 1000;
}

static void read_all(Round *round)
{
    while (!journal_file_read(&round->journal))
        continue;
}

/* Appends moves as one write, and plays the journal up to them. */
static void append(Round *round, const Move *moves, int count, Millis now)
{
    JournalRecord records[JOURNAL_APPEND_MAX];
    int seat = find_own_seat(round);
    for (int i = 0; i < count; i++)
        records[i] = (JournalRecord){time_at(round, now), seat, moves[i]};
    if (!journal_file_append(&round->journal, records, count)) {
        round->state = ROUND_FAILED;
        error_set(&round->failure, 0, "the round's journal cannot be written");
    }
    read_all(round);
}

bool round_is_deserted(const JournalReader *reader, const PresenceList *presence)
{
    const Roster *roster = run_roster(&reader->run);
    for (const Seat *seat = roster->seats; seat < roster->seats + SEATS_MAX; seat++)
        if (seat->token && presence_is_running(presence, seat->token))
            return false;
    return roster->player_count > 0;
}

/* Only a guess, which saves reading the journal. */
static bool seems_full(const Round *round, int number)
{
    int count = 0;
    for (int i = 0; i < round->presence->count; i++)
        count += round->presence->others[i].round == number;
    return count >= SEATS_MAX;
}

/* The lowest journal not yet tried that may have room; or else one past the highest. */
static int next_number(const Round *round, bool *exists, int *journal_count)
{
    Path prefix = path_of(ROUND_JOURNAL_PREFIX "%s-", build_checksum);
    FolderList files;
    int next = INT_MAX, highest = 0;
    folder_list(round->presence->folder.text, &files);
    for (int i = 0; i < files.count; i++) {
        const char *name = files.entries[i]->d_name;
        if (!text_starts_with(name, prefix.text) || !text_ends_with(name, ".journal"))
            continue;
        int number = (int)(strtoul(name + strlen(prefix.text), NULL, 10) % MOVE_VALUE_MAX);
        ++*journal_count;
        highest = imax(highest, number);
        if (number > round->tried && !seems_full(round, number))
            next = imin(next, number);
    }
    folder_list_free(&files);
    *exists = next != INT_MAX;
    return *exists ? next : highest + 1;
}

static bool create_journal(Round *round, int journal_count, Millis now)
{
    Path path = round_journal_path(&round->presence->folder, round->number);
    Run model;
    Error error;
    if (journal_count >= ROUND_JOURNALS_MAX)
        return error_set(&round->failure, 0, "too many rounds are open");
    if (!run_open(&model, round->rules, &(SeedOrigin){.seed = clock_entropy()}, span_of(""),
                  &round->failure))
        return false;
    Status status = journal_file_create(&path, &model, now, true, &error);
    run_close(&model);
    /* If another player was first, theirs will do. */
    return status != STATUS_BAD ||
           error_set(&round->failure, 0, "the round's journal cannot be made (%s)", error.cause);
}

/* The round in which another window has this player's seat, if they may have only one. */
static int round_of_other_window(const Round *round)
{
    for (int i = 0; round->one_seat_each && i < round->presence->count; i++) {
        const Presence *other = &round->presence->others[i];
        if (other->round && other->same_build && strcmp(other->name, round->name) == 0)
            return other->round;
    }
    return 0;
}

/* Once a round is archived, its number may be given to the one that friends are joining. */
static void pass_over(Round *round)
{
    struct stat status;
    if (round->tried == round->number && fstat(round->journal.fd, &status) == 0 &&
        status.st_nlink == 0)
        round->tried--;
    journal_file_close(&round->journal);
}

static void open_next(Round *round, Millis now)
{
    bool exists = true, first = round->number == 0;
    int journal_count = 0, own = round_of_other_window(round);
    if (first && (own || round->preferred))
        round->number = own ? own : round->preferred;
    else
        round->number = round->tried = next_number(round, &exists, &journal_count);
    if (!exists && !create_journal(round, journal_count, now)) {
        round->state = ROUND_FAILED;
        return;
    }
    Path path = round_journal_path(&round->presence->folder, round->number);
    const Rules *const games[] = {round->rules, NULL};
    if (journal_file_open(&round->journal, &path, games, &round->failure) == STATUS_BAD && !exists)
        round->state = ROUND_FAILED;
    else if (round->journal.open && journal_file_has_end_record(round->journal.fd))
        pass_over(round);
}

/* The token of another window that is seated under this player's name, or 0. */
static int namesake(const Round *round)
{
    const Roster *roster = run_roster(&round->journal.reader.run);
    int row = round->one_seat_each ? roster_find_player(roster, round->name) : NO_PLAYER;
    int seat = row == NO_PLAYER ? NO_SEAT : roster->players[row].seat;
    return seat == NO_SEAT || roster->seats[seat].token == own_token(round)
               ? 0
               : roster->seats[seat].token;
}

static void append_join(Round *round, Millis now)
{
    Move moves[JOIN_MOVES_MAX + 2];
    int count = 0, other = namesake(round);
    if (other)
        moves[count++] = (Move){MOVE_LEAVE, other};
    if (find_own_seat(round) != NO_SEAT)
        moves[count++] = (Move){MOVE_LEAVE, own_token(round)};
    count += roster_join_moves(round->name, own_token(round), moves + count);
    append(round, moves, count, now);
}

static void try_to_join(Round *round, Millis now)
{
    const JournalReader *reader = &round->journal.reader;
    if (!reader->ended && !round_is_deserted(reader, round->presence)) {
        append_join(round, now);
        if (!reader->ended && namesake(round)) /* which joined at the same moment */
            append_join(round, now);
    }
    round->seat = find_own_seat(round);
    if (round->state == ROUND_JOINING && round->seat != NO_SEAT && !reader->ended)
        round->state = ROUND_PLAYING;
    else
        pass_over(round);
}

/* A leaky bucket: `rate_clock` runs MOVE_GAP ahead for each move, up to MOVE_BURST past now. */
static void send_queued(Round *round, Millis now)
{
    int count = 0;
    for (; count < round->queued && round->rate_clock < now + MOVE_BURST; count++)
        round->rate_clock = time_max(round->rate_clock, now) + MOVE_GAP;
    if (count == 0)
        return;
    append(round, round->queue, count, now);
    round->queued -= count;
    memmove(round->queue, round->queue + count, (size_t)round->queued * sizeof *round->queue);
}

static void supervise_others(Round *round, Millis now)
{
    const JournalReader *reader = &round->journal.reader;
    Millis silence = round->overloaded ? OVERLOADED_SILENCE : SILENCE;
    round->supervise_due = now + SUPERVISE_GAP;
    for (int i = 0; i < SEATS_MAX; i++) {
        Seat seat = run_roster(&reader->run)->seats[i];
        if (!seat.token || reader->ended || reader->run.elapsed - reader->heard[i] < silence)
            continue;
        if (!presence_is_running(round->presence, seat.token))
            append(round, &(Move){MOVE_LEAVE, seat.token}, 1, now);
        else if (!seat.away)
            append(round, &(Move){MOVE_AWAY, seat.token}, 1, now);
    }
}

static void note_end(Round *round)
{
    round->state = ROUND_ENDED;
    if (!journal_file_has_end_record(round->journal.fd))
        journal_file_append_end(&round->journal);
}

/* Reads what others have appended. False if this player is no longer playing. */
static bool is_still_playing(Round *round)
{
    if (round->state != ROUND_PLAYING)
        return false;
    read_all(round);
    if (round->journal.reader.ended)
        note_end(round);
    else if (find_own_seat(round) == NO_SEAT)
        round->state = ROUND_DISPLACED;
    return round->state == ROUND_PLAYING;
}

void round_update(Round *round, Millis now)
{
    if (round->state == ROUND_JOINING && !round->journal.open)
        open_next(round, now);
    if (round->state == ROUND_JOINING && round->journal.open && journal_file_read(&round->journal))
        try_to_join(round, now);
    if (!is_still_playing(round))
        return;
    const JournalReader *reader = &round->journal.reader;
    /* If this process was held up, the whole host may have been: others get time too. */
    if (time_at(round, now) - reader->heard[round->seat] > HEARTBEAT_LATE)
        round->supervise_due = now + SILENCE;
    send_queued(round, now);
    if (ticks_at(time_at(round, now)) > ticks_at(reader->run.elapsed) ||
        time_at(round, now) - reader->heard[round->seat] >= HEARTBEAT_GAP)
        append(round, &(Move){MOVE_WAIT, 0}, 1, now);
    if (now >= round->supervise_due)
        supervise_others(round, now);
    if (reader->ended)
        note_end(round);
}

/* A later move replaces a waiting one with the same letter, so the queue stays short. */
void round_send(Round *round, Move move, Millis now)
{
    if (!is_still_playing(round))
        return;
    int kept = 0;
    for (int i = 0; i < round->queued; i++)
        if (round->queue[i].verb != move.verb)
            round->queue[kept++] = round->queue[i];
    round->queued = imin(kept, ROUND_QUEUE_MAX - 1);
    round->queue[round->queued++] = move;
    send_queued(round, now);
}

bool round_is_away(const Round *round)
{
    return round->state == ROUND_PLAYING &&
           run_roster(&round->journal.reader.run)->seats[round->seat].away;
}

void round_set_away(Round *round, bool away, Millis now)
{
    if (round->state == ROUND_PLAYING && (away != round_is_away(round) || round->queued > 0))
        round_send(round, (Move){away ? MOVE_AWAY : MOVE_PRESENT, own_token(round)}, now);
}

void round_leave(Round *round, Millis now)
{
    if (is_still_playing(round))
        append(round, &(Move){MOVE_LEAVE, own_token(round)}, 1, now);
    journal_file_close(&round->journal);
    round->state = ROUND_ENDED;
}
