/* Any text is read as a code or refused. So are any bits, given a right checksum. */
#include "fuzz.h"

#include "base/code_word.h"
#include "games/layers/rules/level_code.h"

static void check_code(Span text)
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

/* Each byte gives a digit. */
static void check_bits(Span digits)
{
    CodeWord word = {0};
    for (size_t i = 0; i < span_length(digits) && i < CODE_WORD_MAX / 2; i++)
        code_word_put(&word, (uint8_t)digits.at[i], 5);
    char *code = code_word_format(&word, 1);
    check_code(span_of(code));
    free(code);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FuzzCheck *const checks[] = {check_code, check_bits};
    fuzz_run_one_of(checks, COUNT(checks), fuzz_span(data, size));
    return 0;
}
