#include "store/arcade/key_links.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

#include "base/mem.h"

/* With no vowels, a code spells no word and is unlike any name. */
#define CODE_LETTERS "BCDFGHJKLMNPQRSTVWXZ"
#define SEPARATORS " -_"

enum { CODE_LENGTH = 12, GROUP_LENGTH = 4, FILE_SIZE_MAX = 4 << 10 };

static LinkCode in_groups(const char letters[CODE_LENGTH])
{
    LinkCode code = {""};
    for (int i = 0, length = 0; i < CODE_LENGTH; i++) {
        if (i > 0 && i % GROUP_LENGTH == 0)
            code.text[length++] = ' ';
        code.text[length++] = letters[i];
    }
    return code;
}

static bool write_value(Path path, const char *key, const char *value, Error *error)
{
    char line[FILE_SIZE_MAX];
    snprintf(line, sizeof line, "%s: %s\n", key, value);
    return file_write(path.text, span_of(line), PRIVATE_MODE, error);
}

static Path link_path(const Arcade *arcade, const char *key)
{
    return account_path(&arcade->folder, "keys/%s", key);
}

LinkedKeys key_links_of(const Arcade *arcade, const char *key)
{
    LinkedKeys keys = {0};
    FileData contents;
    Field field;
    Error error;
    if (!file_read_no_follow(arcade_guest_file(arcade, key, LINKED_KEYS_FILE).text, FILE_SIZE_MAX,
                             &contents, &error))
        return keys;
    FieldReader reader = {file_data_span(contents)};
    while (keys.count < LINKED_KEYS_MAX && fields_find_next(&reader, "key", &field)) {
        char *linked = keys.items[keys.count].text, id[GUEST_ID_MAX + 1];
        if (field_text(&field, linked, sizeof(GuestKey), &error) && arcade_guest_id(linked, id))
            keys.count++;
    }
    free(contents.bytes);
    return keys;
}

static bool check_room(const LinkedKeys *keys, Error *error)
{
    return keys->count < LINKED_KEYS_MAX ||
           error_set(error, 0, "a guest can link at most %d more keys", LINKED_KEYS_MAX);
}

bool key_link_offer(const Arcade *arcade, const char *key, LinkCode *code, Error *error)
{
    LinkedKeys keys = key_links_of(arcade, key);
    uint32_t numbers[CODE_LENGTH];
    char letters[CODE_LENGTH];
    if (!check_room(&keys, error))
        return false;
    if (getentropy(numbers, sizeof numbers) != 0)
        return error_from_errno(error);
    for (int i = 0; i < CODE_LENGTH; i++)
        letters[i] = CODE_LETTERS[numbers[i] % strlen(CODE_LETTERS)];
    *code = in_groups(letters);
    return write_value(arcade_guest_file(arcade, key, LINK_CODE_FILE), "code", code->text, error);
}

static bool read_offer(const Arcade *arcade, const char *key, LinkCode *code)
{
    Path path = arcade_guest_file(arcade, key, LINK_CODE_FILE);
    struct stat status;
    return lstat(path.text, &status) == 0 && file_age(&status) < LINK_CODE_SECONDS &&
           file_read_value(path.text, "code", code->text, sizeof code->text);
}

/* Finds the guest who offers this code, or for NULL any code. */
static bool find_offer(const Arcade *arcade, const LinkCode *wanted, GuestKey *guest)
{
    FolderList folders;
    folder_list(account_path(&arcade->folder, "guests").text, &folders);
    bool found = false;
    for (int i = 0; !found && i < folders.count; i++) {
        LinkCode code;
        text_clean(guest->text, sizeof guest->text, span_of(folders.entries[i]->d_name));
        found = read_offer(arcade, guest->text, &code) &&
                (!wanted || strcmp(code.text, wanted->text) == 0);
    }
    folder_list_free(&folders);
    return found;
}

bool key_link_is_offered(const Arcade *arcade)
{
    return find_offer(arcade, NULL, &(GuestKey){""});
}

/* Keeps the first CODE_LENGTH code letters. Returns how many there are; counts the rest. */
static int take_letters(const char *text, char letters[CODE_LENGTH], int *others)
{
    int count = 0;
    *others = 0;
    for (; *text; text++) {
        char letter = (char)toupper((unsigned char)*text);
        if (!strchr(CODE_LETTERS, letter))
            *others += !strchr(SEPARATORS, letter);
        else if (count++ < CODE_LENGTH)
            letters[count - 1] = letter;
    }
    return count;
}

/* One slip of the finger must not turn a code into a name that everyone can read. */
bool key_link_looks_like_code(const char *text)
{
    char letters[CODE_LENGTH];
    int others;
    return take_letters(text, letters, &others) >= CODE_LENGTH - 1 && others <= 1;
}

bool key_link_request(const Arcade *arcade, const char *key, const char *text, Error *error)
{
    char letters[CODE_LENGTH];
    int others;
    if (take_letters(text, letters, &others) != CODE_LENGTH || others > 0)
        return error_set(error, 0, "a code is %d letters, with no vowels or digits", CODE_LENGTH);
    return write_value(arcade_guest_file(arcade, key, LINK_REQUEST_FILE), "code",
                       in_groups(letters).text, error);
}

static bool add_link(const Arcade *arcade, const char *guest, const char *key, Error *error)
{
    LinkedKeys keys = key_links_of(arcade, guest);
    if (!check_room(&keys, error))
        return false;
    FileData list;
    FILE *out = mem_stream(&list.bytes, &list.length);
    for (int i = 0; i < keys.count; i++)
        fields_write(out, "key", "%s", keys.items[i].text);
    fields_write(out, "key", "%s", key);
    fclose(out);
    bool ok = file_write(arcade_guest_file(arcade, guest, LINKED_KEYS_FILE).text,
                         file_data_span(list), PRIVATE_MODE, error) &&
              write_value(link_path(arcade, key), "guest", guest, error);
    free(list.bytes);
    return ok;
}

/* Of two processes that try to use one request or code, only one can unlink it. */
LinkResult key_link_complete(const Arcade *arcade, const char *key, Error *error)
{
    Path request = arcade_guest_file(arcade, key, LINK_REQUEST_FILE);
    LinkCode code;
    GuestKey guest;
    if (!file_read_value(request.text, "code", code.text, sizeof code.text) ||
        unlink(request.text) != 0)
        return LINK_NOT_REQUESTED;
    if (find_offer(arcade, &code, &guest) &&
        unlink(arcade_guest_file(arcade, guest.text, LINK_CODE_FILE).text) == 0)
        return add_link(arcade, guest.text, key, error) ? LINK_MADE : LINK_FAILED;
    error_set(error, 0, "that code was wrong, used or out of date");
    return LINK_FAILED;
}

bool key_link_follow(const Arcade *arcade, const char *key, char id[GUEST_ID_MAX + 1])
{
    GuestKey guest;
    if (!file_read_value(link_path(arcade, key).text, "guest", guest.text, sizeof guest.text) ||
        !arcade_guest_id(guest.text, id))
        return false;
    LinkedKeys keys = key_links_of(arcade, guest.text);
    for (int i = 0; i < keys.count; i++)
        if (strcmp(keys.items[i].text, key) == 0)
            return true;
    unlink(link_path(arcade, key).text);
    return false;
}

void key_links_tidy(const Arcade *arcade)
{
    FolderList links;
    char id[GUEST_ID_MAX + 1];
    folder_list(account_path(&arcade->folder, "keys").text, &links);
    for (int i = 0; i < links.count; i++)
        key_link_follow(arcade, links.entries[i]->d_name, id);
    folder_list_free(&links);
}
