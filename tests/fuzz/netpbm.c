/* A PPM or PGM that can be read can be painted, and its small copy reads back the same. */
#include "fuzz.h"

#include "store/photos/formats.h"

enum { SIDE = 8 };

static void check_round_trip(const Photo *photo)
{
    char *file;
    size_t size;
    FILE *out = mem_stream(&file, &size);
    netpbm_write(photo, out);
    fclose(out);
    Photo again;
    assert(netpbm_read((Span){file, file + size}, SIDE, &again, &(Error){0}));
    assert(again.width == photo->width && again.height == photo->height &&
           memcmp(again.samples, photo->samples,
                  (size_t)photo->width * photo->height * PHOTO_CHANNELS) == 0);
    photo_free(&again);
    free(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Photo photo;
    Error error;
    if (!netpbm_read(fuzz_span(data, size), SIDE, &photo, &error))
        return 0;
    assert(photo.width >= 1 && photo.width <= SIDE && photo.height >= 1 && photo.height <= SIDE);
    check_round_trip(&photo);
    Bitmap bitmap;
    bitmap_init(&bitmap, 5, 3, COLOUR_BLACK);
    photo_paint(&photo, &bitmap);
    bitmap_free(&bitmap);
    photo_free(&photo);
    return 0;
}
