/* Turns a command's operand and options into a game's setup. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "cli/arguments.h"
#include "cli/input_file.h"
#include "store/photos/photo_library.h"
#include "ui/campaign.h"

static Status open_numbered(Setup *setup, const Game *game, const char *operand)
{
    Field field = argument_field("level", operand);
    Error error;
    Card card;
    int number;
    if (!field_int(&field, "the level's number", 1, campaign_length(game), &number, &error))
        return error_print(NULL, &error);
    campaign_card(game, number, &card);
    setup->text = span_of(card.setup);
    return STATUS_YES;
}

/* A built-in name wins over a file, and a word that is neither gets the list of names. */
static bool names_picture_file(const GameOption *option, const char *value)
{
    Field field = argument_field(option->name, value);
    return option->is_built_in_picture && !option->is_built_in_picture(&field) &&
           (strcmp(value, "-") == 0 || strpbrk(value, "./") || access(value, F_OK) == 0);
}

static bool read_drawing(const char *path, Photo *photo)
{
    InputFile file;
    Bitmap bitmap;
    PictureInfo info;
    if (!input_file_open(&file, path, INPUT_PICTURE))
        return false;
    bitmap_init(&bitmap, PHOTO_ID_SIDE / CELL_PIXELS_WIDE, PHOTO_ID_SIDE / CELL_PIXELS_HIGH,
                COLOUR_BACKGROUND);
    bool ok = input_file_picture(&file, &bitmap, &info);
    if (ok)
        photo_of_bitmap(photo, &bitmap);
    bitmap_free(&bitmap);
    input_file_close(&file);
    return ok;
}

/* The file goes into the photo library, and the setup gets its id in place of its name. */
static Status write_photo(const char *path, FILE *out)
{
    Photo photo;
    uint64_t id;
    Account account;
    Error error;
    if (input_file_peek(path) != INPUT_PICTURE) {
        if (!photo_library_read(path, &photo, &id, &error))
            return error_print(path, &error);
    } else if (read_drawing(path, &photo)) {
        id = photo_library_id(&photo);
    } else {
        return STATUS_BAD;
    }
    account_of_user(&account);
    photo_library_add(&account, id, &photo);
    fields_write(out, "photo", "%" PRIu64, id);
    return STATUS_YES;
}

static Status write_option(const GameOption *option, const char *value, FILE *out)
{
    Field field = argument_field(option->name, value);
    Error error;
    if (names_picture_file(option, value))
        return write_photo(value, out);
    fprintf(out, "%s: ", option->name);
    if (option->write && !option->write(&field, out, &error))
        return error_print(NULL, &error);
    for (; !option->write && *value; value++) /* a value stays one line, whatever was pasted */
        fputc(*value == '\n' || *value == '\r' ? ' ' : *value, out);
    fputc('\n', out);
    return STATUS_YES;
}

static Status open_options(Setup *setup, const Game *game, const Arguments *arguments)
{
    size_t length;
    Status status = STATUS_YES;
    FILE *out = mem_stream(&setup->owned, &length);
    for (const GameOption *option = game->options; option && option->name; option++) {
        const char *value = arguments_value(arguments, option->name);
        if (value && status == STATUS_YES)
            status = write_option(option, value, out);
    }
    fclose(out);
    if (length > 0)
        setup->text = span_of(setup->owned);
    return status;
}

static Status open_level(Setup *setup, const Game *game, const char *operand)
{
    if (setup->text.at)
        return error_printf("give a level or options that make one, not both");
    if (game->usual_setup)
        return error_printf("%s takes no level", game->rules->name);
    if (operand[0] && !operand[strspn(operand, "0123456789")])
        return open_numbered(setup, game, operand);
    InputFile file;
    if (!input_file_open(&file, operand, INPUT_LEVEL))
        return STATUS_BAD;
    free(setup->owned);
    *setup = (Setup){file.contents.bytes, file_data_span(file.contents), file.path};
    return STATUS_YES;
}

Status setup_open(Setup *setup, const Game *game, const char *operand, const Arguments *arguments)
{
    Error error;
    *setup = (Setup){0};
    if (!arguments_check_game_options(arguments, game->options, game->rules->name, &error))
        return error_print(NULL, &error);
    Status status = open_options(setup, game, arguments);
    if (status == STATUS_YES && operand)
        status = open_level(setup, game, operand);
    if (status != STATUS_YES)
        free(setup->owned);
    return status;
}
