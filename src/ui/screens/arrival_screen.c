/* A guest's first moments: the name prompt if they are new, and then the host's welcome. */
#include "ui/screens/guest_screens.h"
#include "ui/widgets/dialog.h"

enum { PANEL_WIDTH_MAX = 78, TEXT_WIDTH_MIN = 24, MARGIN = 3, PADDING = 2, PAGE_ROWS = 10 };

typedef struct {
    Screen screen;
    Arrival arrival;
    int scroll;
    bool scrolls; /* as last drawn */
} ArrivalScreen;

static void close_and_go_on(ArrivalScreen *page)
{
    App *app = page->screen.app;
    Arrival arrival = page->arrival;
    app_pop(app);
    if (arrival.open_next)
        arrival.open_next(app);
}

static void arrival_keys(const Screen *screen, Keys *keys)
{
    static const KeyRow rows[] = {{ACTION_PRIMARY},     {ACTION_BACK},    {ACTION_SCROLL_UP},
                                  {ACTION_SCROLL_DOWN}, {ACTION_PAGE_UP}, {ACTION_PAGE_DOWN},
                                  {ACTION_QUIT, "quit"}};
    keys_add(keys, ACTION_CONFIRM, "go on", NULL);
    if (((const ArrivalScreen *)screen)->scrolls)
        keys_add(keys, ACTION_DIRECTIONS, "scroll", NULL);
    keys_add_rows(keys, rows, COUNT(rows));
}

static void arrival_input(Screen *screen, const Input *input)
{
    ArrivalScreen *page = (ArrivalScreen *)screen;
    Action action = input->action;
    bool closes = action_confirms(action) || action == ACTION_BACK;
    if (input_is_click(input) || (closes && input->phase == PHASE_PRESS))
        close_and_go_on(page);
    else if (input->phase != PHASE_RELEASE)
        page->scroll += action_wheel(action) + action_rows(action, PAGE_ROWS, 0);
}

/* The narrowest in which the text takes no more rows than it does in `widest`. */
static int fitting_width(const char *text, int widest, int rows)
{
    int width = TEXT_WIDTH_MIN;
    while (width < widest && label_wrap(NULL, (Rect){.width = width}, STYLE_VALUE, text) > rows)
        width++;
    return width;
}

static void add_welcome(ArrivalScreen *page, Frame *frame)
{
    App *app = page->screen.app;
    const char *text = page->arrival.welcome;
    int widest = imin(frame->area.width, PANEL_WIDTH_MAX) - 2 * MARGIN;
    int rows = label_wrap(NULL, (Rect){.width = widest}, STYLE_VALUE, text);
    int width = fitting_width(text, widest, rows);
    int shown = imin(rows, frame->area.height - 2 * PADDING);
    page->scrolls = shown < rows;
    page->scroll = iclamp(page->scroll, 0, rows - shown);
    Node *panel = dialog_panel(app, frame, width + 2 * MARGIN, shown + 2 * PADDING);
    Node *window = scene_group(&app->overlay, panel, (Rect){MARGIN, PADDING, width, shown});
    window->clips = true;
    dialog_text(app, window, (Rect){0, -page->scroll, width, rows}, (Style){.fg = COLOUR_VALUE},
                text);
}

static void add_time_left(const App *app, Frame *frame)
{
    Millis left = time_max(app->visit->name_deadline - app->now, 0);
    stats_add(&frame->stats, ALIGN_RIGHT, "seconds left", "%d", (int)((left + 999) / 1000));
    frame_wake(frame, app->now + left % 1000 + 1);
}

static void arrival_draw(Screen *screen, Frame *frame)
{
    screen->below->type->draw(screen->below, frame);
    if (screen->app->account.name[0]) {
        add_welcome((ArrivalScreen *)screen, frame);
    } else {
        frame->stats.count = 0;
        add_time_left(screen->app, frame);
    }
}

static void arrival_interrupt(Screen *screen, Interrupt why)
{
    ArrivalScreen *page = (ArrivalScreen *)screen;
    if (why != INTERRUPT_RETURN && screen->below->type->interrupt)
        screen->below->type->interrupt(screen->below, why);
    if (why == INTERRUPT_RETURN && !screen->app->quitting && !page->arrival.welcome[0])
        close_and_go_on(page);
}

void arrival_screen_open(App *app, const Arrival *arrival)
{
    static const ScreenType type = {.keys = arrival_keys,
                                    .input = arrival_input,
                                    .draw = arrival_draw,
                                    .interrupt = arrival_interrupt};
    Screen model = *app->top;
    model.type = &type;
    ArrivalScreen *page = app_push(app, model, sizeof *page);
    page->arrival = *arrival;
    if (!app->account.name[0])
        prompt_open(app, &(Question){.title = "Welcome. What shall we call you?",
                                     .text = "Others will see this name. From now on, your SSH "
                                             "key is enough.\n\nA guest already, with another key? "
                                             "Type the code from its settings instead.",
                                     .size = GUEST_NAME_MAX + 1,
                                     .required = true,
                                     .one_word = true,
                                     .answer = arrival->take_name,
                                     .arg = app});
    else if (!arrival->welcome[0])
        close_and_go_on(page);
}
