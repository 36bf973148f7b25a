/* A PNG's chunks, or the compressed stream alone. */
#include "fuzz.h"

#include <arpa/inet.h>

#include "store/photos/formats.h"
#include "store/photos/inflate.h"

enum { SIDE = 8, SIGNATURE_SIZE = 8, WORD_SIZE = 4, INFLATED_MAX = 1 << 12, SLICE_SIZE = 61 };

static uint32_t crc_of(const char *bytes, size_t count)
{
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        crc ^= (uint8_t)bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1) * 0xEDB88320U;
    }
    return ~crc;
}

/* A fuzzer cannot guess checksums, so each that is 0 is filled in. */
static void fill_in_checksums(char *file, size_t size)
{
    for (size_t at = SIGNATURE_SIZE; at + 3 * WORD_SIZE <= size;) {
        uint32_t length, crc;
        memcpy(&length, file + at, WORD_SIZE);
        size_t name = at + WORD_SIZE, end = name + WORD_SIZE + ntohl(length);
        if (end + WORD_SIZE > size)
            return;
        memcpy(&crc, file + end, WORD_SIZE);
        crc = crc ? crc : htonl(crc_of(file + name, end - name));
        memcpy(file + end, &crc, WORD_SIZE);
        at = end + WORD_SIZE;
    }
}

static void check_png(Span input)
{
    size_t size = span_length(input);
    char *file = memcpy(mem_new(size, 1), input.at, size);
    Photo photo;
    fill_in_checksums(file, size);
    if (png_read((Span){file, file + size}, SIDE, &photo, &(Error){0})) {
        assert(photo.width >= 1 && photo.width <= SIDE && photo.height >= 1 &&
               photo.height <= SIDE);
        photo_free(&photo);
    }
    free(file);
}

/* The bytes are the same, whether they are asked for in slices or at once. */
static void check_stream(Span input)
{
    uint8_t sliced[INFLATED_MAX], whole[INFLATED_MAX];
    Inflater *first = inflate_new(input), *second = inflate_new(input);
    size_t size = 0;
    while (size + SLICE_SIZE <= sizeof sliced && inflate_read(first, sliced + size, SLICE_SIZE))
        size += SLICE_SIZE;
    assert(size == 0 || (inflate_read(second, whole, size) && memcmp(sliced, whole, size) == 0));
    free(second);
    free(first);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FuzzCheck *const checks[] = {check_png, check_stream};
    fuzz_run_one_of(checks, COUNT(checks), fuzz_span(data, size));
    return 0;
}
