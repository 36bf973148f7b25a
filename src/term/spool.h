/*
 * A stream whose bytes come back to us. It is a socket and not a file, so that neither a full disk
 * nor a limit on file size can blank the screen.
 */
#ifndef TERM_SPOOL_H
#define TERM_SPOOL_H

#include <stdio.h>

#include "base/text.h"

/* Writing more than this between two drains would block for ever. */
enum { SPOOL_SIZE = 192 << 10 };

typedef struct {
    FILE *file; /* to write to */
    int far_end;
    char *bytes;
    int length, capacity;
} Spool;

/* On failure errno says why. */
bool spool_open(Spool *spool);
void spool_close(Spool *spool);

void spool_drain(Spool *spool);

/* All that has been drained since the last take. It lasts until the next drain. */
Span spool_take(Spool *spool);

#endif
