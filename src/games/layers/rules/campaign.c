#include "games/layers/rules/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"

int campaign_count(void)
{
    return level_asset_count;
}

const char *campaign_text(int number)
{
    return level_assets[number - 1].text;
}

Span campaign_value(int number, const char *key)
{
    Field field;
    return fields_find(span_of(campaign_text(number)), key, &field) ? field.value : span_of("");
}

const char *campaign_id(int number)
{
    const char *name = level_assets[number - 1].name;
    return name + strspn(name, "0123456789-");
}

int campaign_number(const Level *level)
{
    for (int number = 1; number <= campaign_count(); number++) {
        if (!span_is(campaign_value(number, "title"), level->title))
            continue;
        Level *known = level_parse(span_of(campaign_text(number)), &(Error){0});
        bool same =
            known && level_hash(known) == level_hash(level) && level_par(known) == level_par(level);
        free(known);
        if (same)
            return number;
    }
    return 0;
}
