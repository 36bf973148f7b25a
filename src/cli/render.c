/* evenodd render: a level, a picture, or the last frame of a replay, as 80 columns of plain text.
 */
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/document.h"
#include "games/layers/art.h"
#include "games/registry.h"
#include "gfx/patch.h"

enum { COLUMNS = 80, ROWS = 23 };

static Status draw_level(const Document *document, Canvas *canvas)
{
    Level *level = document_level(document);
    if (!level)
        return STATUS_BAD;
    art_level(canvas, level);
    free(level);
    return STATUS_YES;
}

static Status draw_picture(const Document *document, Canvas *canvas)
{
    Bitmap bitmap;
    PictureFacts facts;
    bitmap_init(&bitmap, 2 * (ROWS - 1), ROWS - 1, COLOUR_GROUND);
    bool ok = document_picture(document, &bitmap, &facts);
    label_draw(canvas, 0, 0, STYLE_VALUE, facts.title);
    patch_draw_whole(canvas, 0, 1, &bitmap);
    bitmap_free(&bitmap);
    return ok ? STATUS_YES : STATUS_BAD;
}

static void draw_figures(Canvas *canvas, const Stage *stage)
{
    Figures figures = {0};
    stage->game->figures(stage->view, &figures);
    int x = label_draw(canvas, 0, 0, STYLE_VALUE, stage->run->rules->name);
    for (const Figure *figure = figures.items; figure < figures.items + figures.count; figure++) {
        x = label_draw(canvas, x + 2 + (figure->label[0] != '\0'), 0, STYLE_LABEL, figure->label);
        x = label_draw(canvas, x + 1, 0, STYLE_VALUE, figure->value);
    }
}

static Status draw_replay(const Document *document, Canvas *canvas, const Look *look)
{
    Run run;
    Status status = document_replay(document, &run);
    if (status != STATUS_YES)
        return status;
    Venue venue = {.look = *look, .reduced_motion = true};
    keymap_preset(&venue.keymap, PRESET_WASD);
    Stage stage = {.game = game_find(all_games, span_of(run.rules->name)),
                   .venue = &venue,
                   .run = &run,
                   .watched = true};
    stage_open(&stage);
    Rect area = {0, 1, COLUMNS, ROWS - 1}, outer = canvas_clip(canvas, area);
    stage.game->draw(stage.view, canvas, area);
    canvas->clip = outer;
    canvas_fill(canvas, (Rect){0, 0, COLUMNS, 1}, COLOUR_GROUND);
    draw_figures(canvas, &stage);
    stage_close(&stage);
    run_close(&run);
    return STATUS_YES;
}

Status command_render(const Arguments *arguments)
{
    Document document;
    if (!document_open(&document, arguments->operands[0], DOCUMENT_UNKNOWN))
        return STATUS_BAD;
    Look look = {.set = arguments->unicode ? GLYPHS_BRAILLE : GLYPHS_ASCII, .half_blocks = true};
    if (arguments->overrides.has_glyphs)
        look.set = arguments->overrides.glyphs;
    look.unicode = arguments->unicode || look.set != GLYPHS_ASCII;
    look_prepare(&look);

    Canvas canvas;
    canvas_init(&canvas, COLUMNS, ROWS);
    Status status = document.kind == DOCUMENT_REPLAY    ? draw_replay(&document, &canvas, &look)
                    : document.kind == DOCUMENT_PICTURE ? draw_picture(&document, &canvas)
                                                        : draw_level(&document, &canvas);
    if (status == STATUS_YES)
        glyphs_print(&look, &canvas, stdout);
    canvas_free(&canvas);
    document_close(&document);
    return status;
}
