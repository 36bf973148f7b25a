/* Pictures, read and painted. */
#include "fuzz.h"

#include "games/slide/view/picture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bitmap bitmap;
    PictureInfo info;
    Error error = {0};
    bitmap_init(&bitmap, 19, 9, COLOUR_BLACK);
    bool checked = picture_read(fuzz_span(data, size), NULL, &info, &error);
    bool painted = picture_read(fuzz_span(data, size), &bitmap, &info, &error);
    assert(checked == painted);
    if (!checked)
        fuzz_check_error(&error, fuzz_span(data, size));
    bitmap_free(&bitmap);
    return 0;
}
