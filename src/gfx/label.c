#include "gfx/label.h"

#include <string.h>

#include "base/text.h"
#include "gfx/digits.h"
#include "gfx/solid.h"

enum { PANEL_WIDTH_AT_80 = 23, PANEL_WIDTH_MIN = 19 }; /* in columns */
enum { UPRIGHT_PANEL_ROWS_MIN = 7, UPRIGHT_PANEL_ROWS_MAX = 14 };

static inline void put(Canvas *canvas, int x, int y, Style style, uint32_t code, int flags)
{
    if (!rect_holds(canvas->clip, x, y))
        return;
    Cell *cell = canvas_cell(canvas, x, y);
    *cell = (Cell){.fg = style.fg,
                   .bg = style.bg ? style.bg : cell->bg,
                   .texture = TEXTURE_TEXT,
                   .flags = (uint8_t)(flags | (style.bold ? CELL_BOLD : 0)),
                   .other_fg = style.bg || !cell->dot_colours ? 0 : solid_surface(cell),
                   .code = code};
}

static int put_span(Canvas *canvas, int x, int y, Style style, Span text)
{
    for (int base = -1; text.at < text.end;) {
        if (text_is_printable_ascii(*text.at)) {
            base = x++;
            put(canvas, base, y, style, (uint32_t)*text.at++, 0);
            continue;
        }
        uint32_t code = utf8_take(&text);
        int width = text_char_width(code);
        if (width > 0) {
            put(canvas, x, y, style, text_is_harmless(code) ? code : '?',
                width > 1 ? CELL_WIDE : 0);
            if (width > 1)
                put(canvas, x + 1, y, style, ' ', CELL_TAIL);
            base = x;
            x += width;
        } else if (rect_holds(canvas->clip, base, y) && !canvas_cell(canvas, base, y)->mark) {
            canvas_cell(canvas, base, y)->mark = code;
        }
    }
    return x;
}

/* The longest start of `text` that fits in `room` columns, and its width. */
static Span fitting(Span text, int room, int *width)
{
    Span head = {text.at, text.at};
    for (*width = 0; text.at < text.end; head.end = text.at) {
        int next = *width + text_char_width(utf8_take(&text));
        if (next > room)
            break;
        *width = next;
    }
    return head;
}

static int indent(Align align, int spare)
{
    return align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? spare / 2 : spare;
}

int label_draw(Canvas *canvas, int x, int y, Style style, const char *text)
{
    if (style.align != ALIGN_LEFT)
        x -= indent(style.align, text_width(text));
    return put_span(canvas, x, y, style, span_of(text));
}

void label_fit(Canvas *canvas, Rect box, Style style, const char *text)
{
    for (int x = 0; style.bg && x < box.width; x++)
        put(canvas, box.x + x, box.y, style, ' ', 0);
    int width = text_width(text);
    if (width <= box.width) {
        put_span(canvas, box.x + indent(style.align, box.width - width), box.y, style,
                 span_of(text));
    } else if (box.width > 0) {
        int x =
            put_span(canvas, box.x, box.y, style, fitting(span_of(text), box.width - 1, &width));
        put(canvas, x, box.y, style, U'…', 0);
    }
}

static Span take_wrapped_line(Span *text, int room)
{
    int width;
    Span line = fitting(*text, imax(room, 2), &width);
    const char *end = memchr(line.at, '\n', span_length(line));
    for (const char *at = line.end; !end && line.end < text->end && at > line.at; at--)
        if (*at == ' ' || *at == '\n')
            end = at;
    text->at = end ? end + 1 : line.end;
    return (Span){line.at, end ? end : line.end};
}

int label_wrap(Canvas *canvas, Rect box, Style style, const char *text)
{
    int rows = 0;
    for (Span rest = span_of(text); rest.at < rest.end; rows++) {
        int width;
        Span line = fitting(take_wrapped_line(&rest, box.width), box.width, &width);
        if (canvas && rows < box.height)
            put_span(canvas, box.x + indent(style.align, box.width - width), box.y + rows, style,
                     line);
    }
    return rows;
}

void label_meter(Canvas *canvas, Rect box, double part, const Colour *colours, int count)
{
    int lit = iround(clamp(part, 0, 1) * box.width);
    for (int x = 0; x < box.width; x++) {
        Style style = {.fg = x < lit ? colours[x * count / box.width] : COLOUR_FAINT, .bold = true};
        put(canvas, box.x + x, box.y, style, x < lit ? U'━' : U'─', 0);
    }
}

void label_gauge(Canvas *canvas, Rect box, const char *title, const char *value, double part,
                 Colour colour)
{
    label_fit(canvas, box, STYLE_HEADING, title);
    label_fit(canvas, box, style_aligned(STYLE_VALUE, ALIGN_RIGHT), value);
    label_meter(canvas, (Rect){box.x, box.y + 1, box.width, 1}, part, &colour, 1);
}

void label_scrollbar(Canvas *canvas, Rect box, int first, int shown, int total)
{
    if (total <= shown)
        return;
    int length = imax(box.height * shown / total, 1);
    int top = iround((double)(box.height - length) * first / (total - shown));
    for (int y = 0; y < box.height; y++) {
        bool thumb = y >= top && y < top + length;
        put(canvas, box.x, box.y + y, (Style){.fg = thumb ? COLOUR_LABEL : COLOUR_FAINT},
            thumb ? U'┃' : U'│', 0);
    }
}

static void add_big_text(Canvas *canvas, Rect box, const char *text)
{
    double height = box.height * CELL_HEIGHT;
    height = fmin(height, floor(height * box.width * CELL_WIDTH / digits_width_text(height, text)));
    Vec corner = {round(rect_centre(box).x - digits_width_text(height, text) / 2),
                  box.y * CELL_HEIGHT};
    digits_draw_text(&canvas->shape, corner, height, text);
}

void label_big_number(Canvas *canvas, Rect box, int number)
{
    add_big_text(canvas, box, digits_text(number).text);
}

void label_big_time(Canvas *canvas, Rect box, const TermCaps *caps, Colour colour, const char *text)
{
    if (!caps_shows_dots(caps)) {
        label_fit(canvas, rect_centred(box, text_width(text) + 4, 1),
                  style_aligned(STYLE_CHIP(colour), ALIGN_CENTRE), text);
        return;
    }
    add_big_text(canvas, box, text);
    canvas_paint(canvas, (Pen){.colour = colour});
}

const char *label_stars(int earned)
{
    static const char *const rows[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    return rows[iclamp(earned, 0, COUNT(rows) - 1)];
}

void label_frame(Canvas *canvas, Rect box, Colour fg)
{
    static const uint32_t parts[3][3] = {{U'╭', U'─', U'╮'}, {U'│', 0, U'│'}, {U'╰', U'─', U'╯'}};
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            uint32_t code = parts[(y > 0) + (y == box.height - 1)][(x > 0) + (x == box.width - 1)];
            if (code)
                put(canvas, box.x + x, box.y + y, (Style){.fg = fg}, code, 0);
        }
    }
}

Rect side_panel_rect(Rect area)
{
    if (is_upright(area)) {
        int spare = area.height - area.width * CELL_WIDTH / CELL_HEIGHT; /* over a square board */
        area.height = iclamp(spare, UPRIGHT_PANEL_ROWS_MIN, UPRIGHT_PANEL_ROWS_MAX);
        return area;
    }
    int width = imax(area.width * PANEL_WIDTH_AT_80 / 80, PANEL_WIDTH_MIN);
    return (Rect){area.x + area.width - width, area.y, width, area.height};
}

Rect label_side_panel(Canvas *canvas, Rect *area)
{
    return label_side_panel_at(canvas, area, side_panel_rect(*area));
}

Rect label_side_panel_at(Canvas *canvas, Rect *area, Rect panel)
{
    canvas_fill(canvas, panel, COLOUR_PANEL);
    if (is_upright(*area)) {
        area->y += panel.height;
        area->height -= panel.height;
        return rect_inset(panel, 1, 0);
    }
    area->width -= panel.width;
    /* This line is invisible in 256 colours. With fewer, the two backgrounds are the same. */
    for (int y = 0; y < panel.height; y++)
        put(canvas, panel.x, panel.y + y, (Style){.fg = COLOUR_PANEL}, U'│', 0);
    return rect_inset(panel, imax(panel.width / 12, 2), 1);
}
