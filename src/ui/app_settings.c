/* Applies the settings, and the options that overrule them, to what the views are given. */
#include "ui/app.h"
#include "ui/glyph_choice.h"

enum { STORE_DELAY = 400 }; /* milliseconds */

GlyphChoice app_glyph_choice(const App *app)
{
    return app->overrides.has_glyphs ? glyph_choice_of(app->overrides.glyphs)
                                     : (GlyphChoice)app->settings.choices.values[SETTING_GLYPHS];
}

int app_fps(const App *app)
{
    return app->overrides.fps ? app->overrides.fps : app->settings.fps;
}

static void apply_settings(App *app)
{
    const int *choices = app->settings.choices.values;
    TermCaps *caps = &app->config.caps;
    *caps = glyph_choice_caps(app_glyph_choice(app), &app->terminal);
    caps->theme = (Theme)choices[SETTING_THEME];
    caps_prepare(caps);
    app->config.keymap = app->settings.keymap;
    app->config.reduced_motion = choices[SETTING_MOTION];
    app->config.choices = app->settings.choices;
}

void app_set_caps(App *app, TermCaps caps)
{
    app->terminal = caps;
    apply_settings(app);
}

void app_settings_changed(App *app)
{
    apply_settings(app);
    app->settings_due = app->now + STORE_DELAY;
}

void app_cycle_glyphs(App *app, int step)
{
    GlyphChoice choice = glyph_choice_next(app_glyph_choice(app), &app->terminal, step);
    app->settings.choices.values[SETTING_GLYPHS] = (int)choice;
    app->overrides.has_glyphs = false;
    app_settings_changed(app);
    bool doubtful = app->config.caps.set == GLYPHS_SOLID && !app->terminal.octants;
    app_notice(app, "Glyphs: %s%s", glyph_choice_name(choice, &app->terminal),
               doubtful ? ". If the pictures look broken, try the next." : "");
}
