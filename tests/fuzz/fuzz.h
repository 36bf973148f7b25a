/* What each fuzz target defines, and the helpers that they share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/mem.h"
#include "base/num.h"
#include "base/rng.h"
#include "base/text.h"
#include "mutator.h"

int LLVMFuzzerInitialize(int *argc, char ***argv); /* optional */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef void FuzzCheck(Span text);

static inline Span fuzz_span(const uint8_t *data, size_t size)
{
    return (Span){(const char *)data, (const char *)data + size};
}

/* The first byte chooses the check that gets the rest. */
static inline void fuzz_run_one_of(FuzzCheck *const *checks, int count, Span input)
{
    if (input.at < input.end)
        checks[(uint8_t)*input.at % count]((Span){input.at + 1, input.end});
}

/* Picks the inputs that get a slow check. It is by their hash, so that a failure repeats. */
static inline bool fuzz_is_one_in(int count, Span input)
{
    return hash_text((uint64_t)count, input) % (uint64_t)count == 0;
}

/* It has no control character but the newline, so nothing in it could command a terminal. */
static inline bool fuzz_is_harmless(const char *text)
{
    for (const uint8_t *at = (const uint8_t *)text; *at; at++)
        if ((*at < ' ' && *at != '\n') || *at == 0x7F || (at[0] == 0xC2 && at[1] < 0xA0))
            return false;
    return true;
}

/* A refusal has a cause, and names a line that the text has. Zero the error beforehand. */
static inline void fuzz_check_error(const Error *error, Span text)
{
    int lines = 1;
    for (; text.at < text.end; text.at++)
        lines += *text.at == '\n' || *text.at == '\r';
    assert(error->cause[0] && error->line >= 1 && error->line <= lines);
}

#endif
