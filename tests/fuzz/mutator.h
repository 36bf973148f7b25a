/*
 * Adds two changes that libFuzzer seldom makes, and that reach a format's limits: a whole number
 * becomes another, or a few words or a line are repeated. Each target has it through fuzz.h.
 */
#ifndef TESTS_FUZZ_MUTATOR_H
#define TESTS_FUZZ_MUTATOR_H

#include <ctype.h>
#include <glob.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "base/num.h"
#include "base/rng.h"

enum { REPEATS_MAX = 70, NUMBER_TEXT_SIZE = 24 };

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

typedef struct {
    uint8_t *bytes;
    size_t size, max_size;
} Mutant;

/* Replaces the bytes from `start` to `end`, if there is room. */
static void replace_bytes(Mutant *mutant, size_t start, size_t end, const void *bytes, size_t count)
{
    size_t size = mutant->size - (end - start) + count;
    if (size > mutant->max_size)
        return;
    memmove(mutant->bytes + start + count, mutant->bytes + end, mutant->size - end);
    memmove(mutant->bytes + start, bytes, count);
    mutant->size = size;
}

/* One at or next to a limit, of a type or of a format. */
static uint64_t edge_number(Rng *rng)
{
    static const uint64_t bases[] = {3,   8,    16,    32,    64,         96,        100,      256,
                                     360, 1000, 10000, 65536, 1000000000, INT32_MAX, INT64_MAX};
    uint64_t base = rng_below(rng, 4) ? bases[rng_below(rng, COUNT(bases))] : 0;
    return base + rng_below(rng, 3) - 1;
}

static void replace_number(Mutant *mutant, size_t start, Rng *rng)
{
    while (start < mutant->size && !isdigit(mutant->bytes[start]))
        start++;
    size_t end = start;
    while (end < mutant->size && isdigit(mutant->bytes[end]))
        end++;
    while (start > 0 && isdigit(mutant->bytes[start - 1]))
        start--;
    char text[NUMBER_TEXT_SIZE];
    int length =
        snprintf(text, sizeof text, rng_below(rng, 2) ? "%" PRId64 : "%" PRIu64, edge_number(rng));
    replace_bytes(mutant, start, end, text, (size_t)length);
}

static void repeat_words(Mutant *mutant, size_t start, Rng *rng)
{
    uint8_t separator = rng_below(rng, 2) ? ' ' : '\n';
    while (start > 0 && mutant->bytes[start] != separator)
        start--;
    size_t end = start + 1;
    for (int words = 1 + rng_below(rng, 2); end < mutant->size; end++)
        if (mutant->bytes[end] == '\n' || (mutant->bytes[end] == separator && --words == 0))
            break;
    for (int left = 1 + rng_below(rng, 1 + rng_below(rng, REPEATS_MAX)); left > 0; left--)
        replace_bytes(mutant, end, end, mutant->bytes + start, end - start);
}

/* A corpus soon holds little but malformed files. $FUZZ_SEEDS is a pattern that names good ones. */
static void go_back_to_seed(Mutant *mutant, Rng *rng)
{
    static glob_t seeds;
    const char *pattern = getenv("FUZZ_SEEDS");
    if (!pattern || (seeds.gl_pathc == 0 && glob(pattern, 0, NULL, &seeds) != 0))
        return;
    FILE *file = mem_check(fopen(seeds.gl_pathv[rng_below(rng, (int)seeds.gl_pathc)], "rb"));
    mutant->size = fread(mutant->bytes, 1, mutant->max_size, file);
    fclose(file);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    enum { SEED_ONE_IN = 6, CHOICES = 16, NUMBER_CHOICES = 5 };
    Rng rng = {seed};
    Mutant mutant = {data, size, max_size};
    if (rng_below(&rng, SEED_ONE_IN) == 0)
        go_back_to_seed(&mutant, &rng);
    int choice = rng_below(&rng, CHOICES);
    if (mutant.size == 0 || mutant.size > max_size || choice > NUMBER_CHOICES)
        return LLVMFuzzerMutate(data, mutant.size, max_size);
    size_t start = (size_t)rng_below(&rng, (int)mutant.size);
    if (choice < NUMBER_CHOICES)
        replace_number(&mutant, start, &rng);
    else
        repeat_words(&mutant, start, &rng);
    return mutant.size;
}

#endif
