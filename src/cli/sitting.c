#include "cli/sitting.h"

#include <stdlib.h>

#include "base/mem.h"
#include "games/registry.h"
#include "ui/home.h"
#include "ui/loop.h"

App *sitting_open(const Arguments *arguments, const Game *chosen)
{
    Account account;
    account_of_user(&account);
    App *app = app_open(all_games, &account, &arguments->overrides, clock_now());
    home_open(app, chosen);
    return app;
}

Status sitting_run(App *app, const Arguments *arguments)
{
    char *text;
    size_t length;
    FILE *parting = app->parting = mem_stream(&text, &length);
    Status status = loop_run(app, arguments->unicode);
    fclose(parting);
    if (status == STATUS_YES)
        fputs(text, stdout);
    free(text);
    return status;
}

Status sitting_refuse(App *app)
{
    Trouble ignored;
    app_close(app, &ignored);
    return STATUS_BAD;
}
