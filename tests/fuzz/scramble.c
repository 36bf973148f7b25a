/* Pasted boards. Each that is accepted has every tile once, and is written as the same position. */
#include "fuzz.h"

#include "games/slide/rules/scramble.h"

static void check_tiles(const Tiles *tiles)
{
    int count = tiles->width * tiles->height;
    for (int tile = 0; tile < count; tile++)
        assert(memchr(tiles->at, tile, (size_t)count));
    char text[TILES_TEXT_MAX];
    Tiles again;
    tiles_format(tiles, text);
    Status status = scramble_read(&(Field){.value = span_of(text)}, &again, &(Error){0});
    assert(status == STATUS_YES && tiles_equal(tiles, &again));
}

static void check_scramble(void *arg, const Scramble *scramble)
{
    const Field *input = arg;
    if (scramble->status == STATUS_YES)
        check_tiles(&scramble->tiles);
    else
        fuzz_check_error(&scramble->error, input->value);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Field input = {.value = fuzz_span(data, size), .line = 1};
    scramble_read_all(&input, check_scramble, &input);
    Tiles tiles;
    Error error = {0};
    if (scramble_read(&input, &tiles, &error) != STATUS_YES)
        fuzz_check_error(&error, input.value);
    return 0;
}
