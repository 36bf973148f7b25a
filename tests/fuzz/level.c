/* A level that can be read can be drawn and turned, and is written as the same puzzle. */
#include "fuzz.h"

#include "games/layers/view/draw_figure.h"

enum { DRAWN_ONE_IN = 16 };

static void draw(const Level *level)
{
    Canvas canvas;
    canvas_init(&canvas, 60, 18);
    figure_draw_level(&canvas, level);
    canvas_free(&canvas);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span input = fuzz_span(data, size);
    Error error = {0};
    Level *level = level_parse(input, &error);
    if (!level) {
        fuzz_check_error(&error, input);
        return 0;
    }
    char *text = level_text(level);
    Level *again = level_parse(span_of(text), &error);
    assert(again && level_hash(again) == level_hash(level) && fuzz_is_harmless(text));

    Placement placement = {0};
    for (uint32_t rest = level_turning(level); rest; rest &= rest - 1) {
        level_turn(level, &placement, __builtin_ctz(rest), 1);
        assert(level_allows(level, &placement, __builtin_ctz(rest)));
    }
    level_is_solved(level, &placement);
    if (fuzz_is_one_in(DRAWN_ONE_IN, input))
        draw(level);
    free(text);
    free(again);
    free(level);
    return 0;
}
