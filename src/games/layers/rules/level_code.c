#include "games/layers/rules/level_code.h"

#include <stdlib.h>
#include <string.h>

#include "base/code_word.h"
#include "base/mem.h"
#include "games/layers/rules/campaign.h"
#include "geom/outline.h"

/* People keep codes: any change to what is written needs a new version, beside this one. */
enum { CODE_VERSION = 1 };

enum { SIDE_BITS = 6, PIECE_COUNT_BITS = 5, COMPASS_BITS = 3, LETTER_BITS = 5, BYTE_BITS = 8 };
enum { LETTER_ESCAPE = 30, LETTER_END = 31 };

static const char letters[LETTER_ESCAPE + 1] = "abcdefghijklmnopqrstuvwxyz ,.'";
static const Point compass[1 << COMPASS_BITS] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                                 {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

static bool add_target(void *arg, Polygon polygon)
{
    Level *level = arg;
    if (level->target_point_count + polygon.count > TARGET_POINTS_MAX)
        return false;
    level_add_target(level, polygon);
    return true;
}

static bool trace_target(Level *level, OutlineStyle style)
{
    level->part_count = level->target_point_count = 0;
    return outline_trace(level->corners, level->corner_count, style, add_target, level);
}

/* The shortest outline always fits, since it has no more points than any other. */
static void hide_solution(Level *level, OutlineStyle style)
{
    bool moves = level_pinned(level) && !campaign_number(level);
    Point low = level_target_box(level).low;
    if (!trace_target(level, style))
        trace_target(level, OUTLINE_SHORTEST);
    if (!moves)
        return;
    points_shift(level->target_points, level->target_point_count, (Point){-low.x, -low.y});
    level_finish(level, &(Error){0});
}

void level_hide_solution(Level *level)
{
    hide_solution(level, OUTLINE_CONTOURS);
}

/* A built-in level's note is left out of its code, and put back by the reader. */
static void find_built_in_note(const Level *level, char out[NOTE_SIZE])
{
    int number = campaign_number(level);
    text_clean(out, NOTE_SIZE, number ? campaign_value(number, "note") : span_of(""));
}

static void write_text(CodeWord *word, const char *text)
{
    for (; *text; text++) {
        const char *letter = strchr(letters, *text);
        code_word_put(word, letter ? (int)(letter - letters) : LETTER_ESCAPE, LETTER_BITS);
        if (!letter)
            code_word_put(word, (uint8_t)*text, BYTE_BITS);
    }
    code_word_put(word, LETTER_END, LETTER_BITS);
}

static bool read_text(CodeWord *word, char *out, size_t size)
{
    char bytes[NOTE_SIZE];
    size_t length = 0;
    for (int letter; (letter = code_word_take(word, LETTER_BITS)) != LETTER_END;) {
        if (length == size - 1)
            return false;
        bytes[length++] =
            (char)(letter == LETTER_ESCAPE ? code_word_take(word, BYTE_BITS) : letters[letter]);
    }
    text_clean(out, size, (Span){bytes, bytes + length});
    return true;
}

static void write_point(CodeWord *word, Point point, Point board)
{
    code_word_put(word, point.x, bit_length(board.x));
    code_word_put(word, point.y, bit_length(board.y));
}

static Point read_point(CodeWord *word, Point board)
{
    int x = code_word_take(word, bit_length(board.x));
    return (Point){x, code_word_take(word, bit_length(board.y))};
}

/* Most edges follow the compass, and are shorter as a direction and a length. */
static void write_edge(CodeWord *word, Point from, Point to, Point board)
{
    Point way = point_sub(to, from);
    int length = imax(abs(way.x), abs(way.y));
    for (int i = 0; length && i < COUNT(compass); i++) {
        if (point_equal(way, (Point){compass[i].x * length, compass[i].y * length})) {
            code_word_put(word, 1, 1);
            code_word_put(word, i, COMPASS_BITS);
            code_word_put_number(word, length - 1);
            return;
        }
    }
    code_word_put(word, 0, 1);
    write_point(word, to, board);
}

static Point read_edge(CodeWord *word, Point from, Point board)
{
    if (!code_word_take(word, 1))
        return read_point(word, board);
    Point way = compass[code_word_take(word, COMPASS_BITS)];
    int length = code_word_take_number(word) + 1;
    return point_add(from, (Point){way.x * length, way.y * length});
}

static void write_polygon(CodeWord *word, Polygon polygon, Point board)
{
    code_word_put_number(word, polygon.count - POLYGON_POINTS_MIN);
    write_point(word, polygon.points[0], board);
    for (int i = 1; i < polygon.count; i++)
        write_edge(word, polygon.points[i - 1], polygon.points[i], board);
}

/* Returns how many points there are; 0 if too many, or if one is off the board. */
static int read_polygon(CodeWord *word, Point board, Point *points, int capacity)
{
    int count = code_word_take_number(word) + POLYGON_POINTS_MIN;
    if (count > capacity)
        return 0;
    for (int i = 0; i < count; i++) {
        points[i] = i ? read_edge(word, points[i - 1], board) : read_point(word, board);
        if (!box_within((Box){points[i], points[i]}, board))
            return 0;
    }
    return count;
}

static void write_level(CodeWord *word, const Level *level)
{
    code_word_put(word, level->board.x - 1, SIDE_BITS);
    code_word_put(word, level->board.y - 1, SIDE_BITS);
    code_word_put_number(word, level->par);
    write_text(word, level->title);
    write_text(word, level->note);
    code_word_put(word, level->piece_count - 1, PIECE_COUNT_BITS);
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++) {
        code_word_put(word, piece->can_turn, 1);
        code_word_put(word, piece->pinned, 1);
        write_polygon(word, piece_polygon(piece), level->board);
    }
    code_word_put_number(word, level->part_count - 1);
    for (int i = 0; i < level->part_count; i++)
        write_polygon(word, level_part(level, i), level->board);
}

static bool read_pieces(CodeWord *word, Level *level)
{
    level->piece_count = code_word_take(word, PIECE_COUNT_BITS) + 1;
    for (Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++) {
        piece->can_turn = code_word_take(word, 1);
        piece->pinned = code_word_take(word, 1);
        piece->count = read_polygon(word, level->board, piece->points, PIECE_POINTS_MAX);
        if (!piece->count)
            return false;
    }
    return true;
}

static bool read_target(CodeWord *word, Level *level)
{
    Point points[TARGET_POINTS_MAX];
    for (int parts = code_word_take_number(word) + 1; parts > 0; parts--) {
        int count = read_polygon(word, level->board, points, COUNT(points));
        if (!count || !add_target(level, (Polygon){points, count}))
            return false;
    }
    return true;
}

static bool read_level(CodeWord *word, Level *level)
{
    level->board.x = code_word_take(word, SIDE_BITS) + 1;
    level->board.y = code_word_take(word, SIDE_BITS) + 1;
    level->par = code_word_take_number(word);
    return level->par <= PAR_MAX && read_text(word, level->title, sizeof level->title) &&
           read_text(word, level->note, sizeof level->note) && read_pieces(word, level) &&
           read_target(word, level) && code_word_is_used_up(word) &&
           level_finish(level, &(Error){0});
}

char *level_encode(const Level *level)
{
    Level *hidden = level_copy(level);
    hide_solution(hidden, OUTLINE_SHORTEST);
    char note[NOTE_SIZE];
    find_built_in_note(level, note);
    if (strcmp(note, level->note) == 0)
        hidden->note[0] = '\0';
    CodeWord word = {0};
    write_level(&word, hidden);
    free(hidden);
    return code_word_format(&word, CODE_VERSION);
}

Level *level_decode(Span text, Error *error)
{
    CodeWord word;
    if (!code_word_parse(&word, text, CODE_VERSION, error))
        return NULL;
    Level *level = mem_new(1, sizeof *level);
    if (!read_level(&word, level)) {
        error_set(error, 0, "the code does not hold a valid level");
        free(level);
        return NULL;
    }
    if (!level->note[0])
        find_built_in_note(level, level->note);
    level_hide_solution(level);
    return level;
}

char *level_decode_text(Span text, Error *error)
{
    Level *level = level_decode(text, error);
    char *file = level ? level_text(level) : NULL;
    free(level);
    return file;
}
