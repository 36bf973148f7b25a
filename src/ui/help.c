#include "ui/help.h"

#include "ui/bars.h"
#include "ui/dialog.h"

enum { HELP_WIDTH = 72, KEY_COLUMN = 6 };

void help_add(App *app, Frame *frame, const Keys *keys)
{
    const KeyRow *rows[KEYS_MAX];
    int count = 0;
    for (int i = 0; i < keys->count; i++)
        if (keys->rows[i].help)
            rows[count++] = &keys->rows[i];

    int width = imin(HELP_WIDTH, frame->area.width), margin = width < HELP_WIDTH ? 2 : 3;
    int key_rows = (count + 1) / 2, room = frame->area.height - 4 - key_rows;
    Rect text = {margin, 2, width - 2 * margin, 0};
    text.height = imin(label_wrap(NULL, text, STYLE_VALUE, app->top->about), room);
    int airy = room - text.height >= 3;
    text.y += 2 * airy;

    Node *panel = dialog_panel(app, frame, width, text.y + text.height + key_rows + 2 + airy);
    scene_label(&app->overlay, panel, (Rect){margin, 1 + airy, text.width, 1},
                (Style){.ink = app->top->accent, .bold = true}, "Help: %s", app->top->name);
    dialog_text(app, panel, text, (Style){.ink = COLOUR_VALUE}, app->top->about);
    for (int i = 0; i < count; i++) {
        Rect box = {margin + i / key_rows * (text.width / 2),
                    text.y + text.height + 1 + i % key_rows, text.width / 2, 1};
        bars_add_key(app, panel, box, KEY_COLUMN, rows[i]->action, rows[i]->help);
    }
}
