/* Allocation that succeeds or ends the program, so that callers need not check. */
#ifndef BASE_MEM_H
#define BASE_MEM_H

#include <stddef.h>
#include <stdio.h>

/* Passes on the result of any allocating library call. */
void *mem_check(void *block) __attribute__((returns_nonnull));

/* Zeroed memory for `count` items. */
void *mem_new(size_t count, size_t size) __attribute__((returns_nonnull));

/* Makes room for item number `count` in an array that doubles as it grows. */
void *mem_grow(void *items, int count, int *capacity, size_t size) __attribute__((returns_nonnull));

/*
 * Reads a byte of each cache line. A process that has just woken on a busy host finds its caches
 * cold, and these misses overlap, where those of following a linked list do not.
 */
static inline void mem_preload(const void *start, size_t size)
{
    enum { CACHE_LINE = 64 };
    for (size_t at = 0; at < size; at += CACHE_LINE)
        (void)((const volatile char *)start)[at];
}

/* A stream that collects what is written. After fclose, the caller owns `*text`. */
FILE *mem_stream(char **text, size_t *length);

#endif
