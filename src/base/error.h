/* Exit statuses, and errors with a cause and a line. The caller adds the file's name. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* These are also the program's exit statuses. */
typedef enum { STATUS_YES, STATUS_NO, STATUS_BAD, STATUS_GAVE_UP } Status;

typedef struct {
    int line; /* 0 if it concerns no line */
    char cause[200];
} Error;

/* Both return false, so that a failing function can end with `return error_set(...)`. */
bool error_set(Error *error, int line, const char *format, ...) PRINTF_LIKE(3, 4);
bool error_from_errno(Error *error);

/* "FILE:LINE: cause" passed through text_clean. `file` may be NULL. */
void error_format(char *out, size_t size, const char *file, const Error *error);

/* The same on standard error, after the program's name. Returns STATUS_BAD. */
Status error_print(const char *file, const Error *error);

/* Reports a mistake that belongs to no file. Returns STATUS_BAD. */
Status error_printf(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
