/* Edits one line of text. A strip of letters serves those who have only a pointer. */
#include <string.h>

#include "ui/screens/screens.h"
#include "ui/widgets/dialog.h"

enum { WIDTH = 50, LETTER_WIDTH = 3 };

/* The last two stand for a space and for Backspace. */
static const char letters[] = "abcdefghijklmnopqrstuvwxyz_<";
enum { LETTER_COUNT = sizeof letters - 1 };

typedef struct {
    Screen screen;
    Question question;
    char text[TITLE_SIZE];
    int caret; /* in bytes */
    Error objection;
    Rect letters; /* as last drawn */
} Prompt;

static int before(const char *text, int at)
{
    while (at > 0 && (text[--at] & 0xC0) == 0x80)
        continue;
    return at;
}

static int after(const char *text, int at)
{
    return text[at] ? at + utf8_length((uint8_t)text[at]) : at;
}

static void erase(Prompt *prompt, int from, int to)
{
    memmove(prompt->text + from, prompt->text + to, strlen(prompt->text + to) + 1);
    prompt->caret = from;
}

static void insert(Prompt *prompt, Key key)
{
    char bytes[UTF8_MAX], *at = prompt->text + prompt->caret;
    int length = utf8_put(bytes, key);
    if (strlen(prompt->text) + length >= prompt->question.size) {
        error_set(&prompt->objection, 0, "That is as long as it can be.");
        return;
    }
    memmove(at + length, at, strlen(at) + 1);
    memcpy(at, bytes, length);
    prompt->caret += length;
}

/* Relative to the strip. Upright, the rows are spaced for fingers. */
static Rect letter_box(const Prompt *prompt, int index)
{
    int across = prompt->letters.width / LETTER_WIDTH;
    int height = app_is_upright(prompt->screen.app) ? 2 : 1;
    return (Rect){index % across * LETTER_WIDTH, index / across * height, LETTER_WIDTH, height};
}

static void click(Prompt *prompt, int x, int y)
{
    Rect box = prompt->letters;
    if (!rect_holds(box, x, y))
        return;
    int index = 0;
    while (letters[index] && !rect_holds(letter_box(prompt, index), x - box.x, y - box.y))
        index++;
    char letter = letters[index];
    if (letter == '<')
        erase(prompt, before(prompt->text, prompt->caret), prompt->caret);
    else if (letter)
        insert(prompt, letter == '_' && !prompt->question.one_word ? ' ' : (Key)letter);
}

static void submit(Prompt *prompt)
{
    char *text = prompt->text;
    erase(prompt, 0, (int)strspn(text, " "));
    for (prompt->caret = (int)strlen(text); prompt->caret && text[prompt->caret - 1] == ' ';)
        text[--prompt->caret] = '\0';
    if (prompt->question.answer(prompt->question.arg, text, &prompt->objection))
        app_pop(prompt->screen.app);
}

static void prompt_input(Screen *screen, const Input *input)
{
    Prompt *prompt = (Prompt *)screen;
    const char *text = prompt->text;
    Action action = input->action;
    bool pressed = input->phase == PHASE_PRESS;
    if (!pressed && (input->phase != PHASE_REPEAT || action == ACTION_POINTER))
        return;
    prompt->objection.cause[0] = '\0';
    if (action == ACTION_TEXT)
        insert(prompt, input->key);
    else if (action == ACTION_DELETE && input->key == KB_DELETE && text[prompt->caret])
        erase(prompt, prompt->caret, after(text, prompt->caret));
    else if (action == ACTION_DELETE)
        erase(prompt, before(text, prompt->caret), prompt->caret);
    else if (action_dx(action))
        prompt->caret = (action == ACTION_LEFT ? before : after)(text, prompt->caret);
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        prompt->caret = action == ACTION_FIRST ? 0 : (int)strlen(text);
    else if (input_is_click(input))
        click(prompt, input->x, input->y);
    else if (pressed && action == ACTION_CONFIRM)
        submit(prompt);
    else if (pressed && action == ACTION_BACK && prompt->question.required)
        screen->app->quitting = true;
    else if (pressed && action == ACTION_BACK)
        app_pop(screen->app);
}

static void prompt_keys(const Screen *screen, Keys *keys)
{
    static const KeyRow rows[] = {
        {ACTION_TEXT},       {ACTION_CONFIRM, "done"}, {ACTION_DELETE, "erase"},
        {ACTION_DIRECTIONS}, {ACTION_FIRST},           {ACTION_LAST},
    };
    keys_add_rows(keys, rows, COUNT(rows));
    keys_add(keys, ACTION_BACK, ((const Prompt *)screen)->question.required ? "quit" : "cancel",
             NULL);
}

/* The text scrolls to keep the caret in view. */
static void draw_line(Canvas *canvas, Rect place, const Node *node)
{
    const Prompt *prompt = node->content;
    const char *rest = prompt->text + prompt->caret;
    int head = text_width(prompt->text) - text_width(rest);
    int x = place.x + 1 + imin(place.width - 3 - head, 0);
    char under[UTF8_MAX + 1] = " ";
    if (rest[0])
        memcpy(under, rest, after(rest, 0));
    canvas_fill(canvas, place, COLOUR_BACKGROUND);
    label_draw(canvas, x, place.y, STYLE_VALUE, prompt->text);
    label_draw(canvas, x + head, place.y, STYLE_CHIP(prompt->screen.accent), under);
}

static void draw_letters(Canvas *canvas, Rect place, const Node *node)
{
    for (int i = 0; letters[i]; i++) {
        Rect box = letter_box(node->content, i);
        label_draw(canvas, place.x + box.x + 1, place.y + box.y, (Style){.fg = COLOUR_MUTED},
                   letters[i] == '<' ? "←" : (char[]){letters[i], '\0'});
    }
}

static void prompt_draw(Screen *screen, Frame *frame)
{
    Prompt *prompt = (Prompt *)screen;
    App *app = screen->app;
    screen->below->type->draw(screen->below, frame);

    bool objects = prompt->objection.cause[0];
    int width = imin(WIDTH, frame->area.width), margin = dialog_margin(frame->area);
    Rect words = {margin, 6, width - 2 * margin, 0};
    words.height = imax(label_wrap(NULL, words, STYLE_LABEL, prompt->question.text),
                        app_is_upright(app) ? 3 : 2);
    prompt->letters.width = words.width;
    Rect strip = {margin, words.y + words.height + 1, words.width,
                  letter_box(prompt, LETTER_COUNT - 1).y + 1};
    Node *panel = dialog_panel(app, frame, width, strip.y + strip.height + 2);
    scene_label(&app->overlay, panel, (Rect){margin, 2, words.width, 1},
                (Style){.fg = screen->accent, .bold = true, .align = ALIGN_CENTRE}, "%s",
                prompt->question.title);
    scene_shape(&app->overlay, panel, (Rect){margin, 4, words.width, 1}, draw_line, prompt);
    dialog_text(app, panel, words,
                (Style){.fg = objects ? COLOUR_GOLD : COLOUR_LABEL, .bold = objects},
                objects ? prompt->objection.cause : prompt->question.text);
    scene_shape(&app->overlay, panel, strip, draw_letters, prompt);
    prompt->letters = (Rect){frame->area.x + panel->box.x + strip.x,
                             frame->area.y + panel->box.y + strip.y, strip.width, strip.height};
}

/* The screen below is still visible, so it must be told of a new size. */
static void prompt_interrupt(Screen *screen, Interrupt why)
{
    if (screen->below->type->interrupt && why != INTERRUPT_RETURN)
        screen->below->type->interrupt(screen->below, why);
}

void prompt_open(App *app, const Question *question)
{
    static const ScreenType type = {.keys = prompt_keys,
                                    .input = prompt_input,
                                    .draw = prompt_draw,
                                    .interrupt = prompt_interrupt};
    Screen model = *app->top;
    model.type = &type;
    Prompt *prompt = app_push(app, model, sizeof *prompt);
    prompt->question = *question;
    if (question->initial)
        text_clean(prompt->text, question->size, span_of(question->initial));
    prompt->caret = (int)strlen(prompt->text);
}
