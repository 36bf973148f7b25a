#include "base/mem.h"

#include <stdlib.h>

void *mem_check(void *block)
{
    if (!block) {
        fputs("evenodd: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *mem_new(size_t count, size_t size)
{
    return mem_check(calloc(count ? count : 1, size));
}

void *mem_grow(void *items, int count, int *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    *capacity = 2 * count + 16;
    return mem_check(realloc(items, (size_t)*capacity * size));
}

FILE *mem_stream(char **text, size_t *length)
{
    return mem_check(open_memstream(text, length));
}
