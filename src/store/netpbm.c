#include "store/netpbm.h"

#include <assert.h>
#include <ctype.h>

enum { BYTE_MAX = 255, SAMPLE_MAX = 65535 };

typedef struct {
    int width, height, brightest;
    int channels, depth; /* samples a pixel, and bytes a sample */
    const uint8_t *samples;
} Raster;

bool netpbm_is(Span bytes)
{
    return span_length(bytes) >= 2 && bytes.at[0] == 'P' &&
           (bytes.at[1] == '5' || bytes.at[1] == '6');
}

static bool starts_with_space(Span rest)
{
    return rest.at < rest.end && isspace((unsigned char)*rest.at);
}

static void skip_comment(Span *rest)
{
    if (rest->at < rest->end && *rest->at == '#')
        while (rest->at < rest->end && *rest->at != '\n' && *rest->at != '\r')
            rest->at++;
}

/* Takes the number, and the one space that must end it. */
static bool read_number(Span *rest, const char *what, int limit, int *out, Error *error)
{
    for (skip_comment(rest); starts_with_space(*rest); skip_comment(rest))
        rest->at++;
    for (*out = 0; rest->at < rest->end && isdigit((unsigned char)*rest->at); rest->at++) {
        *out = *out * 10 + (*rest->at - '0');
        if (*out > limit)
            return error_set(error, 0, "the picture's %s is over the limit of %d", what, limit);
    }
    skip_comment(rest);
    if (rest->at == rest->end)
        return error_set(error, 0, "the picture is truncated in its header");
    if (*out == 0 || !starts_with_space(*rest))
        return error_set(error, 0, "the picture's %s is not a whole number above 0", what);
    rest->at++;
    return true;
}

static bool read_header(Span bytes, Raster *raster, Error *error)
{
    if (!netpbm_is(bytes))
        return error_set(error, 0, "not a binary PPM or PGM picture");
    Span rest = {bytes.at + 2, bytes.end};
    if (!read_number(&rest, "width", NETPBM_SIDE_MAX, &raster->width, error) ||
        !read_number(&rest, "height", NETPBM_SIDE_MAX, &raster->height, error) ||
        !read_number(&rest, "maximum value", SAMPLE_MAX, &raster->brightest, error))
        return false;
    raster->channels = bytes.at[1] == '6' ? PHOTO_CHANNELS : 1;
    raster->depth = raster->brightest > BYTE_MAX ? 2 : 1;
    raster->samples = (const uint8_t *)rest.at;
    size_t needed = (size_t)raster->width * raster->height * raster->channels * raster->depth;
    return span_length(rest) >= needed ||
           error_set(error, 0, "the picture is truncated: it has %zu of its %zu bytes of pixels",
                     span_length(rest), needed);
}

static uint8_t average(const Raster *raster, Rect box, int channel)
{
    uint64_t sum = 0, full = (uint64_t)box.width * box.height * raster->brightest;
    assert(full > 0);
    size_t step = (size_t)raster->channels * raster->depth;
    for (int y = box.y; y < box.y + box.height; y++) {
        const uint8_t *at = raster->samples + ((size_t)y * raster->width + box.x) * step +
                            (size_t)(channel % raster->channels) * raster->depth;
        for (int x = 0; x < box.width; x++, at += step)
            sum +=
                (uint64_t)imin(raster->depth == 2 ? at[0] << 8 | at[1] : at[0], raster->brightest);
    }
    return (uint8_t)((sum * BYTE_MAX + full / 2) / full);
}

bool netpbm_read(Span bytes, int side, Photo *photo, Error *error)
{
    Raster raster = {0};
    if (!read_header(bytes, &raster, error))
        return false;
    assert(side > 0);
    int longest = imax(side, imax(raster.width, raster.height));
    photo_init(photo, imax(raster.width * side / longest, 1),
               imax(raster.height * side / longest, 1));
    for (int y = 0; y < photo->height; y++) {
        int top = y * raster.height / photo->height;
        int bottom = (y + 1) * raster.height / photo->height;
        for (int x = 0; x < photo->width; x++) {
            int left = x * raster.width / photo->width;
            Rect box = {left, top, (x + 1) * raster.width / photo->width - left, bottom - top};
            for (int channel = 0; channel < PHOTO_CHANNELS; channel++)
                photo_pixel(photo, x, y)[channel] = average(&raster, box, channel);
        }
    }
    return true;
}

void netpbm_write(const Photo *photo, FILE *out)
{
    fprintf(out, "P6\n%d %d\n%d\n", photo->width, photo->height, BYTE_MAX);
    fwrite(photo->samples, PHOTO_CHANNELS, (size_t)photo->width * photo->height, out);
}
