/* What only some systems offer. Every Linux-only call of the program is behind this header. */
#ifndef TERM_SYSTEM_H
#define TERM_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

/* Does the font of the local console have this character? False if there is none to ask. */
bool system_console_has(uint32_t code);

#endif
