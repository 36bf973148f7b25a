/* A scramble that is accepted is written as the same position. */
#include "fuzz.h"

#include "games/slide/tiles.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Tiles tiles, again;
    Error error;
    GapHome home = size % 2 ? HOME_TOP_RIGHT : HOME_BOTTOM_RIGHT;
    if (tiles_read(&(Field){.value = fuzz_span(data, size)}, home, &tiles, &error) != STATUS_YES)
        return 0;
    char text[TILES_TEXT_MAX];
    tiles_format(&tiles, text);
    Status status = tiles_read(&(Field){.value = span_of(text)}, home, &again, &error);
    assert(status == STATUS_YES && tiles_equal(&tiles, &again));
    return 0;
}
