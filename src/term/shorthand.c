#include "term/shorthand.h"

#include <string.h>

enum { PAIR_MARK = 1, ESCAPE = 0x1B, ANSI_COLOURS = 8 };
enum { INK = 30, PAPER = 40, BRIGHT = 60 }; /* parameters of SGR */

static char *put_number(char *out, int number, char after)
{
    char *end = out + 1;
    for (int rest = number; rest > 9; rest /= 10)
        end++;
    for (char *at = end; at > out; number /= 10)
        *--at = (char)('0' + number % 10);
    *end = after;
    return end + 1;
}

static char *put_csi(char *out)
{
    *out++ = ESCAPE;
    *out++ = '[';
    return out;
}

static char *put_colour(char *out, int side, Colour colour)
{
    if (colour < 2 * ANSI_COLOURS)
        return put_number(out, side + colour % ANSI_COLOURS + colour / ANSI_COLOURS * BRIGHT, ';');
    return put_number(put_number(put_number(out, side + 8, ';'), 5, ';'), colour, ';');
}

/* Blanks and erasures show only the paper. */
static char *put_rendition(Shorthand *state, bool inked, char *out)
{
    Rendition from = state->current, to = state->wanted;
    bool all = !state->known;
    if (!inked && !all)
        to = (Rendition){from.ink, to.paper, from.bold};
    char *start = out + 2, *end = start;
    if (all || to.bold != from.bold)
        end = put_number(end, to.bold ? 1 : 22, ';');
    if (all || to.ink != from.ink)
        end = put_colour(end, INK, to.ink);
    if (all || to.paper != from.paper)
        end = put_colour(end, PAPER, to.paper);
    state->current = to;
    state->known = true;
    if (end == start)
        return out;
    put_csi(out);
    end[-1] = 'm';
    return end;
}

static int take_number(Span *text)
{
    int number = 0;
    for (; text->at < text->end && *text->at >= '0' && *text->at <= '9'; text->at++)
        number = number * 10 + (*text->at - '0');
    return number;
}

/* ESC, then for a control sequence everything up to its final byte. */
static Span take_sequence(Span *input)
{
    const char *start = input->at++;
    if (input->at < input->end && *input->at++ == '[')
        while (input->at < input->end && *input->at++ < '@')
            continue;
    return (Span){start, input->at};
}

static char *put_span(char *out, Span span)
{
    while (span.at < span.end)
        *out++ = *span.at++;
    return out;
}

static char *put_move(Shorthand *state, Span sequence, char *out)
{
    Span body = {sequence.at + 2, sequence.end};
    int row = state->row, column = state->column, first = take_number(&body);
    if (*body.at == 'C') {
        state->column += first;
        return put_span(out, sequence);
    }
    body.at += *body.at == ';';
    state->row = first;
    state->column = take_number(&body);
    if (row && row == state->row && column < state->column)
        return put_number(put_csi(out), state->column - column, 'C');
    return put_span(out, sequence);
}

static char *put_sequence(Shorthand *state, Span sequence, char *out)
{
    int final = span_length(sequence) > 2 ? sequence.end[-1] : 0;
    if (final == 'H' || final == 'C')
        return put_move(state, sequence, out);
    if (final != 'K' && final != 'X')
        state->row = 0;
    else if (state->coloured)
        out = put_rendition(state, false, out);
    return put_span(out, sequence);
}

/* ASCII, box drawing, blocks and braille are one column wide. Of the rest we cannot be sure. */
static bool is_narrow(const uint8_t *bytes)
{
    if (bytes[0] == 0xE2)
        return (bytes[1] >= 0x94 && bytes[1] <= 0x96) || (bytes[1] >= 0xA0 && bytes[1] <= 0xA3);
    return bytes[0] >= ' ' && bytes[0] < 0x7F;
}

static char *put_character(Shorthand *state, Span *input, char *out)
{
    if (state->coloured &&
        (!state->known || memcmp(&state->wanted, &state->current, sizeof state->wanted) != 0))
        out = put_rendition(state, *input->at != ' ', out);
    const char *start = input->at;
    do
        *out++ = *input->at++;
    while (input->at < input->end && (*input->at & 0xC0) == 0x80);
    state->column++;
    if ((input->at - start == 1 && *start & 0x80) || !is_narrow((const uint8_t *)start))
        state->row = 0;
    return out;
}

char *shorthand_rewrite(Shorthand *state, Span input, char *out)
{
    state->row = 0;
    while (input.at < input.end) {
        if (*input.at == PAIR_MARK) {
            input.at++;
            state->wanted = state->pairs[take_number(&input)];
            state->coloured = true;
            input.at += input.at < input.end;
        } else if (*input.at == ESCAPE) {
            out = put_sequence(state, take_sequence(&input), out);
        } else {
            out = put_character(state, &input, out);
        }
    }
    return out;
}
