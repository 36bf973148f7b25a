#include "store/live/presence.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/assets.h"
#include "base/mem.h"
#include "base/num.h"

enum { WINDOW_FILE_MAX = 1 << 10, TEMPORARY_SECONDS = 10 };

/* With more windows than this, a change wakes only those it concerns; the rest poll for it. */
enum { WAKE_ALL_MAX = 16 };

static Path path_for(const PresenceList *list, int id, const char *ending)
{
    return account_path(&list->folder, "%d%s", id, ending);
}

Path presence_journal_path(const PresenceList *list, const Presence *window)
{
    return account_path(&list->folder, "%d-%d.journal", window->id, window->run);
}

/* Opening a FIFO to write without waiting fails with ENXIO if it has no reader. */
bool presence_is_running(const PresenceList *list, int id)
{
    int fd = open(path_for(list, id, ".fifo").text, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return errno != ENXIO && errno != ENOENT;
    close(fd);
    return true;
}

static void wake(const PresenceList *list, int id)
{
    if (id)
        file_wake_fifo(path_for(list, id, ".fifo").text);
}

/* The FIFO is opened before it has its name, so that nobody takes it for a dead window's. */
static bool open_fifo(PresenceList *list)
{
    Path fifo = path_for(list, list->own.id, ".fifo"),
         temporary = path_for(list, list->own.id, ".new");
    if (!file_make_parents(fifo.text, S_IRWXU, &list->failure))
        return false;
    list->fd = file_open_fifo(temporary.text);
    if (list->fd >= 0 && rename(temporary.text, fifo.text) == 0)
        return true;
    error_from_errno(&list->failure);
    if (list->fd >= 0)
        close(list->fd);
    list->fd = -1;
    return false;
}

void presence_open(PresenceList *list, const Path *folder)
{
    *list = (PresenceList){*folder, .fd = -1, .own.hidden = true};
    list->own.id = 1 + (int)(clock_entropy() % MOVE_VALUE_MAX); /* it is also a roster's token */
    if (open_fifo(list))
        presence_refresh(list);
}

static void wake_concerned(const PresenceList *list, const Presence *before)
{
    const Presence *own = &list->own;
    wake(list, before->watching);
    wake(list, own->watching);
    for (int i = 0; i < list->count; i++) {
        const Presence *other = &list->others[i];
        bool shares_race = other->race && (other->race == own->race || other->race == before->race);
        if (list->count <= WAKE_ALL_MAX || shares_race || other->watching == own->id)
            wake(list, other->id);
    }
}

void presence_close(PresenceList *list)
{
    if (list->fd >= 0) {
        unlink(path_for(list, list->own.id, ".window").text);
        unlink(path_for(list, list->own.id, ".fifo").text);
        close(list->fd);
        list->fd = -1;
        wake_concerned(list, &list->own);
    }
    free(list->others);
}

static int format_window(const Presence *window, char text[WINDOW_FILE_MAX])
{
    return snprintf(text, WINDOW_FILE_MAX,
                    "build: %s\nname: %s\ngame: %s\ntitle: %s\nhidden: %d\npaused: %d\ndaily: %d\n"
                    "run: %d\nround: %d\nwatching: %d\nrace: %d\nrace-start: %" PRId64 "\n",
                    build_checksum, window->name, window->game, window->title, window->hidden,
                    window->paused, window->daily_day, window->run, window->round, window->watching,
                    window->race, window->race_start);
}

static bool is_same(const Presence *a, const Presence *b)
{
    return a->id == b->id && a->hidden == b->hidden && a->paused == b->paused &&
           a->daily_day == b->daily_day && a->run == b->run && a->round == b->round &&
           a->watching == b->watching && a->race == b->race && a->race_start == b->race_start &&
           strcmp(a->name, b->name) == 0 && strcmp(a->game, b->game) == 0 &&
           strcmp(a->title, b->title) == 0;
}

/* Not synced: it means nothing after a power cut. */
static void write_window(const PresenceList *list)
{
    char text[WINDOW_FILE_MAX];
    int length = format_window(&list->own, text);
    Path temporary = path_for(list, list->own.id, ".new");
    int fd = open(temporary.text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, PRIVATE_MODE);
    if (fd < 0)
        return;
    bool written = write(fd, text, (size_t)length) == length;
    close(fd);
    Path path = path_for(list, list->own.id, ".window");
    if (!written || rename(temporary.text, path.text) != 0) {
        unlink(temporary.text);
        unlink(path.text); /* rather unlisted than listed wrongly */
    }
}

void presence_publish(PresenceList *list, Presence own)
{
    Presence before = list->own;
    own.id = before.id;
    own.same_build = true;
    if (list->fd < 0 || is_same(&own, &before))
        return;
    list->own = own;
    write_window(list);
    wake_concerned(list, &before);
}

/* Keys that this version does not know are skipped. */
static bool read_field(void *arg, Field *field, Error *error)
{
    Presence *window = arg;
    const struct {
        const char *key;
        int *value;
    } numbers[] = {{"daily", &window->daily_day},
                   {"run", &window->run},
                   {"round", &window->round},
                   {"watching", &window->watching},
                   {"race", &window->race}};
    for (int i = 0; i < COUNT(numbers); i++)
        if (field_is(field, numbers[i].key))
            return field_int(field, numbers[i].key, 0, INT_MAX, numbers[i].value, error);
    uint64_t start = 0;
    if (field_is(field, "name"))
        text_clean(window->name, sizeof window->name, field->value);
    else if (field_is(field, "game"))
        text_clean(window->game, sizeof window->game, field->value);
    else if (field_is(field, "title"))
        text_clean(window->title, sizeof window->title, field->value);
    else if (field_is(field, "build"))
        window->same_build = span_is(field->value, build_checksum);
    else if (field_is(field, "hidden"))
        window->hidden = !span_is(field->value, "0");
    else if (field_is(field, "paused"))
        window->paused = !span_is(field->value, "0");
    else if (field_is(field, "race-start") && field_uint64(field, "the start", &start, error))
        window->race_start = (Millis)(start % NEVER);
    return true;
}

static bool read_window(const PresenceList *list, int id, Presence *window)
{
    FileData contents;
    Error error;
    *window = (Presence){id, .hidden = true};
    if (!file_read_no_follow(path_for(list, id, ".window").text, WINDOW_FILE_MAX, &contents,
                             &error))
        return false;
    bool ok = fields_read(file_data_span(contents), read_field, window, &error);
    free(contents.bytes);
    return ok;
}

/* A window that is just starting has a temporary file and no FIFO yet. */
static void remove_leftover(const PresenceList *list, const char *name)
{
    Path path = account_path(&list->folder, "%s", name);
    if (text_ends_with(name, ".new"))
        file_remove_if_older(path.text, TEMPORARY_SECONDS);
    else
        unlink(path.text);
}

static int by_name(const void *left, const void *right)
{
    const Presence *a = left, *b = right;
    int order = strcasecmp(a->name, b->name);
    return order ? order : a->id - b->id;
}

/* A window with no file yet is listed as hidden, so that it is woken like the rest. */
static void read_others(PresenceList *list)
{
    FolderList files;
    folder_list(list->folder.text, &files);
    bool running = false;
    for (int i = 0, checked = 0; i < files.count; i++) {
        const char *name = files.entries[i]->d_name;
        long id = strtol(name, NULL, 10);
        if (id <= 0 || id > MOVE_VALUE_MAX || id == list->own.id)
            continue;
        if (id != checked)
            running = presence_is_running(list, (int)id);
        checked = (int)id;
        if (!running) {
            remove_leftover(list, name);
        } else if (text_ends_with(name, ".fifo")) {
            list->others =
                mem_grow(list->others, list->count, &list->capacity, sizeof *list->others);
            list->count += read_window(list, checked, &list->others[list->count]);
        }
    }
    folder_list_free(&files);
    if (list->count > 0)
        qsort(list->others, (size_t)list->count, sizeof *list->others, by_name);
}

/* A window that was not known here missed the wake-up for any change since it read this one. */
static void wake_newcomers(const PresenceList *list, const PresenceList *before)
{
    for (int i = 0; list->fd >= 0 && i < list->count; i++) {
        const Presence *other = &list->others[i];
        if (list->count > WAKE_ALL_MAX && other->watching != list->own.id)
            continue;
        const Presence *known = presence_find(before, other->id);
        if (!known || known->watching != other->watching)
            wake(list, other->id);
    }
}

static int count_watchers(const PresenceList *list)
{
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += list->others[i].watching == list->own.id;
    return count;
}

bool presence_refresh(PresenceList *list)
{
    char bytes[256];
    while (list->fd >= 0 && read(list->fd, bytes, sizeof bytes) > 0)
        continue;
    PresenceList before = *list;
    list->others = NULL;
    list->count = list->capacity = 0;
    read_others(list);
    list->watchers = count_watchers(list);
    wake_newcomers(list, &before);
    bool changed = list->count != before.count;
    for (int i = 0; i < list->count && !changed; i++)
        changed = !is_same(&list->others[i], &before.others[i]);
    free(before.others);
    return changed;
}

void presence_wake_named(const Path *folder, const char *name)
{
    PresenceList list = {*folder, .fd = -1};
    read_others(&list);
    for (int i = 0; i < list.count; i++)
        if (strcmp(list.others[i].name, name) == 0)
            wake(&list, list.others[i].id);
    free(list.others);
}

const Presence *presence_find(const PresenceList *list, int id)
{
    for (int i = 0; i < list->count; i++)
        if (list->others[i].id == id)
            return &list->others[i];
    return NULL;
}
