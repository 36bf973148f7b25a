/* Stand-ins for the characters that a terminal cannot show. Each is one column wide. */
#ifndef GFX_SUBSTITUTE_H
#define GFX_SUBSTITUTE_H

#include <stdbool.h>
#include <stdint.h>

enum { FIRST_NON_ASCII = 0x80, LAST_LATIN = 0x1EFF };

/* Replaces a symbol with ASCII, or with one that console fonts have. Other codes are unchanged. */
uint32_t substitute_symbol(uint32_t code, bool console);

/* Always ASCII: a symbol's substitute, a Latin letter without its accents, or else '?'. */
uint32_t substitute_ascii(uint32_t code);

#endif
