/*
 * The whole interactive program short of the terminal: events go in, and a canvas comes out. It is
 * told the time, so tests and benchmarks can drive it as the loop does.
 */
#ifndef UI_APP_H
#define UI_APP_H

#include "gfx/scene.h"
#include "store/recovery.h"
#include "store/save_writer.h"
#include "store/settings.h"
#include "ui/live.h"
#include "ui/visit.h"

/* The smallest window, and the smallest upright one. */
enum { WIDTH_MIN = WIDE_WIDTH_MIN, HEIGHT_MIN = 20 };
enum { UPRIGHT_WIDTH_MIN = 40, UPRIGHT_HEIGHT_MIN = 26 };

enum { NOTICE_SIZE = 400, NOTICE_ROWS = 3, UPRIGHT_NOTICE_ROWS = 5 };

/* What the command line fixes for this session. */
typedef struct {
    bool has_seed, has_glyphs;
    uint64_t seed;
    GlyphSet glyphs;
    int fps; /* 0 leaves it to the settings */
} Overrides;

/* For what is not ranked: the seed asked for, or else a fresh one. */
static inline uint64_t overrides_seed(const Overrides *overrides)
{
    return overrides->has_seed ? overrides->seed : clock_entropy();
}

/* The editor of one game's levels, and the player's own levels that it makes. */
typedef struct {
    const Game *game;
    const char *help;                                       /* for its key on the home screen */
    bool (*open)(App *app, const char *path, Error *error); /* NULL for a new level */
    void (*list_levels)(const Account *account, FolderList *names);
    Path (*level_path)(const Account *account, const char *name);
    char *(*read_level)(const Path *path, Error *error); /* for the caller to free */

    /* The caller frees both: the code of a run's level, and the setup of a code within the text. */
    char *(*encode)(const void *state);
    char *(*decode)(Span text, Error *error);

    /* Adds a setup to the player's levels, unless it is among them or built in. */
    bool (*keep_level)(const Account *account, const char *setup, Error *error);

    /* A deleted level can be restored, the latest first. */
    bool (*delete_level)(const Account *account, const char *name, Error *error);
    bool (*restore_level)(const Account *account, Error *error);
} LevelEditor;

struct App {
    const Game *const *games;
    const LevelEditor *editor;
    Account account;
    Visit *visit; /* NULL outside an arcade */
    Overrides overrides;
    Settings settings, stored_settings;
    Millis settings_due; /* when to write them */
    Records records;
    AttemptLog attempts;
    Recovery recovery;
    SaveWriter writer;
    Live live;
    FileError unsaved; /* of work that a screen could not store before it closed */

    TermCaps terminal;                /* as detected, before the player has a say */
    bool overloaded;                  /* the host is; see frame_rate.h */
    bool has_key_beat, told_key_beat; /* see term/key_beat.h */
    ViewConfig config;
    Canvas canvas;
    Scene overlay; /* the bars and panels last drawn; its tags are actions */

    Screen *top;
    char last_category[CATEGORY_ID_SIZE]; /* of the run most lately on screen */
    Millis now;
    Millis last_input;
    bool helping, quitting;
    FILE *exit_text; /* optional: collects what to print once the terminal has been given back */
    bool shares_daily, idled_out;
    char *clipboard;    /* what was last copied, or NULL */
    bool clipboard_due; /* the loop has yet to send it */
    int last_daily_day; /* of the daily most lately finished here, or 0 */
    char notice[NOTICE_SIZE];
    Millis notice_time;
    bool notice_is_important; /* it is gold, and a key does not at once remove it */
};

/* Reads the account's settings and records. Large: the app is on the heap. */
App *app_open(const Game *const *games, const LevelEditor *editor, const Account *account,
              const Overrides *overrides, Millis now);

/* Closes every screen, and waits for the disk. Returns false, with `failure`, if that failed. */
bool app_close(App *app, FileError *failure);

void app_set_terminal(App *app, TermCaps caps, int width, int height);

/* For what the terminal tells later. It interrupts nothing. */
void app_set_caps(App *app, TermCaps caps);

/* Returns true if the picture may have changed. */
bool app_event(App *app, const Event *event);

/* Lets time pass. Returns when to call it again; sets `*changed` if the picture has. */
Millis app_update(App *app, Millis now, bool *changed);

/* Draws on `app->canvas`. */
Frame app_draw(App *app);

/* For screens. A new screen is `size` zeroed bytes that start with a copy of `model`. */
void *app_push(App *app, Screen model, size_t size);
void app_pop(App *app);

/* A line or two above the hint bar, until the player has had time to read it and presses a key. */
void app_notice(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
void app_report_error(App *app, const char *what, const char *file, const Error *error);

/* True once ever for this player and `marker`, the name of an empty file in their data folder. */
bool app_is_first_time(const App *app, const char *marker);

/* Sends text to the clipboard. That may fail unseen, so show the text as well. */
void app_copy(App *app, const char *text);

/* Adds a finished run to the records in memory. A daily's result goes to the clipboard. */
void app_add_result(App *app, const SeedOrigin *seed_origin, const Result *result);

/* Picks up what other windows have added, unless this one has results that the file lacks. */
void app_reload_records(App *app);

/* The day whose daily results are shown: today, or yesterday if its run has only just ended. */
int app_daily_day(const App *app);

/* Sends the results of a day's challenge to the clipboard. */
void app_copy_daily(App *app, int day);

/* Adds those of app_daily_day, if there are any, to `exit_text`. */
void app_print_daily(const App *app);

/* What the loop waits on besides the terminal, and reports as EVENT_WAKE. */
WakeFds app_wake_fds(const App *app);

/* Applies `app->settings`, and soon stores them. */
void app_settings_changed(App *app);

/* An option comes before the setting. */
int app_fps(const App *app);
GlyphChoice app_glyph_choice(const App *app);

/* Sets the next glyphs, and says which they are. */
void app_cycle_glyphs(App *app, int step);

/* The top screen's key table. */
Keys app_keys(const App *app);

bool app_is_too_small(const App *app);
bool app_is_upright(const App *app);

/* The window is upright, and the top screen cannot be. */
bool app_lacks_width(const App *app);

/* Help or a lack of room hides the screen. */
bool app_is_covered(const App *app);

#endif
