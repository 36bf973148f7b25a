/* A terminal's keys and replies. After any of them and a pause, a plain key is still heard. */
#include "fuzz.h"

#include "input/decoder.h"
#include "input/keys.h"
#include "term/detect.h"

static void take_reply(const Event *event)
{
    TermCaps caps = {.depth = DEPTH_256, .unicode = true};
    if (event->type == EVENT_CURSOR)
        detect_take_width(&caps, event->x);
    else if (event->type == EVENT_VERSION)
        detect_take_version(&caps, event->text);
    else if (event->type == EVENT_STYLE)
        detect_take_style(&caps, event->text);
}

static void check_paste(Span pasted)
{
    char *text = mem_check(strndup(pasted.at, span_length(pasted)));
    assert(strlen(text) == span_length(pasted) && fuzz_is_harmless(text));
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Decoder decoder = {0};
    Event event;
    Keymap keymap = {0};
    Keys keys = {{{ACTION_DIRECTIONS}, {ACTION_DIGIT}, {ACTION_QUIT}, {ACTION_TEXT}}, 4};
    keymap_preset(&keymap, PRESET_WASD);
    decoder_look_ahead(&decoder, fuzz_span(data, size));
    for (size_t i = 0; i < size; i++) {
        if (!decoder_feed(&decoder, data[i], 0, &event))
            continue;
        assert(event.x >= 0 && event.y >= 0);
        if (event.type == EVENT_KEY)
            keys_match(&keys, &keymap, &event);
        if (event.type == EVENT_PASTE)
            check_paste(event.text);
        take_reply(&event);
    }
    while (decoder_deadline(&decoder) != NEVER)
        decoder_expire(&decoder, &event);
    bool heard = decoder_feed(&decoder, 'w', 60000, &event);
    assert(heard && event.key == 'w');
    return 0;
}
