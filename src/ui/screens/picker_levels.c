#include "ui/screens/picker_levels.h"

#include "ui/screens/code_screens.h"
#include "ui/widgets/bars.h"

void picker_levels_keys(const PickerItem *chosen, Keys *keys)
{
    bool own = chosen->kind == ITEM_OWN;
    keys_add(keys, ACTION_EDIT, own ? "edit" : "editor", own ? "edit this level" : "make a level");
    if (own || chosen->card.number)
        keys_add(keys, ACTION_SHARE, own ? "share" : NULL, "share its code");
    if (own)
        keys_add(keys, ACTION_DELETE, "delete", "delete this level");
    keys_add(keys, ACTION_CODE, chosen->kind == ITEM_BLANK ? "code" : NULL, "type or paste a code");
    if (chosen->kind != ITEM_BUILT_IN)
        keys_add(keys, ACTION_UNDO, NULL, "restore the deleted");
}

void picker_levels_edit(const PickerModel *model, int index)
{
    App *app = model->app;
    Error error;
    if (model->items[index].kind != ITEM_OWN)
        app->editor->open(app, NULL, &error);
    else if (!app->editor->open(app, picker_model_path(model, index).text, &error))
        app_report_error(app, "It cannot be edited", picker_model_path(model, index).text, &error);
}

void picker_levels_share(const PickerModel *model, int index)
{
    Run run;
    if (!picker_model_open_run(model, index, &run)) {
        app_notice(model->app, "A damaged level cannot be shared.");
        return;
    }
    share_screen_open(model->app, &run);
    run_close(&run);
}

void picker_levels_delete(const PickerModel *model, int index)
{
    App *app = model->app;
    const PickerItem *item = &model->items[index];
    char how[INSTRUCTION_SIZE];
    Error error;
    bars_instruction(app, ACTION_UNDO, how);
    if (app->editor->delete_level(&app->account, item->file, &error))
        app_notice(app, "Deleted %s. %s to bring it back, now or later.", item->card.title, how);
    else
        app_report_error(app, "Not deleted", picker_model_path(model, index).text, &error);
}

void picker_levels_restore(const PickerModel *model)
{
    Error error;
    if (!model->app->editor->restore_level(&model->app->account, &error))
        app_report_error(model->app, "Nothing restored", NULL, &error);
}

void picker_levels_keep(App *app, const char *setup)
{
    Error error;
    if (!app->editor->keep_level(&app->account, setup, &error))
        app_report_error(app, "Not added to Your levels", NULL, &error);
}

void picker_levels_receive(const PickerModel *model, const char *setup)
{
    App *app = model->app;
    Error error;
    if (!play_open(app, &(Request){model->game, span_of(setup)}, &error))
        app_notice(app, "It cannot be played: %s.", error.cause);
    else
        picker_levels_keep(app, setup);
}
