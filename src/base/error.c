#include "base/error.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { MESSAGE_SIZE = PATH_MAX + 256 };

bool error_set(Error *error, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error->line = line;
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    return false;
}

bool error_from_errno(Error *error)
{
    return error_set(error, 0, "%s", strerror(errno));
}

void error_format(char *out, size_t size, const char *file, const Error *error)
{
    char raw[MESSAGE_SIZE];
    if (file && error->line)
        snprintf(raw, sizeof raw, "%s:%d: %s", file, error->line, error->cause);
    else if (file)
        snprintf(raw, sizeof raw, "%s: %s", file, error->cause);
    else
        snprintf(raw, sizeof raw, "%s", error->cause);
    text_clean(out, size, span_of(raw));
}

Status error_print(const char *file, const Error *error)
{
    char message[MESSAGE_SIZE];
    error_format(message, sizeof message, file, error);
    fflush(stdout);
    fprintf(stderr, "evenodd: %s\n", message);
    return STATUS_BAD;
}

Status error_printf(const char *format, ...)
{
    Error error = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.cause, sizeof error.cause, format, arguments);
    va_end(arguments);
    return error_print(NULL, &error);
}
