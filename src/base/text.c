#include "base/text.h"

#include <string.h>
#include <strings.h>
#include <wchar.h>

Span span_of(const char *string)
{
    return (Span){string, string + strlen(string)};
}

bool span_is(Span span, const char *word)
{
    return span_length(span) == strlen(word) && strncasecmp(span.at, word, span_length(span)) == 0;
}

bool text_starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *string, const char *ending)
{
    size_t length = strlen(string), tail = strlen(ending);
    return length >= tail && strcasecmp(string + length - tail, ending) == 0;
}

const char *text_ordinal_suffix(int number)
{
    static const char *const suffixes[] = {"th", "st", "nd", "rd"};
    return suffixes[number / 10 % 10 == 1 || number % 10 > 3 ? 0 : number % 10];
}

void text_to_upper(char *string)
{
    for (; *string; string++)
        if (*string >= 'a' && *string <= 'z')
            *string += 'A' - 'a';
}

int utf8_length(uint8_t lead)
{
    if (lead < 0xC2 || lead > 0xF4)
        return 1;
    return lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
}

uint32_t utf8_take(Span *span)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t lead = (uint8_t)*span->at++;
    int length = utf8_length(lead);
    if (length == 1)
        return lead < 0x80 ? lead : TEXT_INVALID;

    uint32_t code = lead & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if (span->at == span->end || (*span->at & 0xC0) != 0x80)
            return TEXT_INVALID;
        code = code << 6 | (*span->at++ & 0x3F);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least[length] || code > 0x10FFFF || surrogate ? TEXT_INVALID : code;
}

int utf8_put(char out[UTF8_MAX], uint32_t code)
{
    static const uint8_t leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    int length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (int i = length - 1; i > 0; i--, code >>= 6)
        out[i] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(leads[length] | code);
    return length;
}

bool text_is_harmless(uint32_t code)
{
    bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    bool direction = code == 0x061C || code == 0x200E || code == 0x200F ||
                     (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !control && !direction && code != TEXT_INVALID && code <= 0x10FFFF;
}

void text_copy(char *out, size_t size, const char *string)
{
    size_t length = strnlen(string, size - 1);
    memcpy(out, string, length);
    out[length] = '\0';
}

void text_clean(char *out, size_t size, Span text)
{
    size_t used = 0;
    while (text.at < text.end && used + 1 < size && text_is_printable_ascii(*text.at))
        out[used++] = *text.at++;
    while (text.at < text.end) {
        char bytes[UTF8_MAX];
        uint32_t code = utf8_take(&text);
        if (code == '\t')
            code = ' ';
        size_t length = (size_t)utf8_put(bytes, text_is_harmless(code) ? code : '?');
        if (used + length >= size)
            break;
        memcpy(out + used, bytes, length);
        used += length;
    }
    out[used] = '\0';
}

int text_char_width(uint32_t code)
{
    /* Lines, blocks, shapes and arrows are in every frame. */
    bool drawing = (code >= U'─' && code <= U'◯') || (code >= U'←' && code <= U'↓');
    int width = code < 0x80 || drawing || !text_is_harmless(code) ? 1 : wcwidth((wchar_t)code);
    return width < 0 ? 1 : width;
}

int text_width(const char *string)
{
    int width = 0;
    while (text_is_printable_ascii(string[width]))
        width++;
    if (!string[width])
        return width;
    for (Span rest = span_of(string + width); rest.at < rest.end;)
        width += text_char_width(utf8_take(&rest));
    return width;
}
