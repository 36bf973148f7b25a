/* What only some systems offer. Every Linux-only call of the program is behind this header. */
#ifndef TERM_SYSTEM_H
#define TERM_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Does the font of the local console have this character? False if there is none to ask. */
bool system_console_has(uint32_t code);

/* A nameless scratch file; where possible, one that needs no disk. NULL on failure. */
FILE *system_scratch_file(void);

#endif
