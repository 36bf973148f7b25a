/* Any text is read as a code or refused. So are any bits, given a right checksum. */
#include "fuzz.h"

#include "base/code_word.h"
#include "games/layers/rules/level_code.h"

static void read_code(Span text)
{
    Error error;
    Level *level = level_decode(text, &error);
    if (!level)
        return;
    char *file = level_text(level), *code = level_encode(level);
    Level *from_file = level_parse(span_of(file), &error);
    Level *from_code = level_decode(span_of(code), &error);
    assert(from_file && level_hash(from_file) == level_hash(level));
    assert(from_code && level_hash(from_code) == level_hash(level));
    free(from_code);
    free(from_file);
    free(code);
    free(file);
    free(level);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_code(fuzz_span(data, size));
    CodeWord word = {0};
    for (size_t i = 0; i < size && i < CODE_WORD_MAX / 2; i++)
        code_word_put(&word, data[i], 5);
    char *code = code_word_format(&word, 1);
    read_code(span_of(code));
    free(code);
    return 0;
}
