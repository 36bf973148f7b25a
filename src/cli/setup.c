#include "cli/setup.h"

#include <stdlib.h>
#include <string.h>

#include "cli/document.h"
#include "ui/launch.h"

static bool open_numbered(Setup *setup, const Game *game, const char *operand)
{
    Field field = argument_field("level", operand);
    Error error;
    Card card;
    int number;
    if (!field_int(&field, "the level's number", 1, campaign_length(game), &number, &error))
        return !error_print(NULL, &error);
    campaign_card(game, number, &card);
    setup->text = span_of(card.setup);
    return true;
}

bool setup_open(Setup *setup, const Game *game, const char *operand, const Arguments *arguments)
{
    *setup = (Setup){.owned = arguments_setup(arguments)};
    if (!operand) {
        setup->text = setup->owned ? span_of(setup->owned) : (Span){0};
        return true;
    }
    if (setup->owned) {
        setup_close(setup);
        return !error_usage("give a level or options that make one, not both");
    }
    if (game->usual_setup)
        return !error_usage("%s takes no level", game->rules->name);
    if (operand[0] && !operand[strspn(operand, "0123456789")])
        return open_numbered(setup, game, operand);

    Document document;
    if (!document_open(&document, operand, DOCUMENT_LEVEL))
        return false;
    *setup = (Setup){document.contents.bytes, contents_span(document.contents), operand};
    return true;
}

void setup_close(Setup *setup)
{
    free(setup->owned);
}

Status setup_reject(const Setup *setup, const Error *error)
{
    return error_print(setup->file, error);
}
