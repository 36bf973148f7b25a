#include "store/arcade/removal.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <string.h>

#include "base/clock.h"
#include "base/num.h"
#include "store/arcade/key_links.h"
#include "store/arcade/seats.h"

enum { OPEN_FOLDERS_MAX = 8 };

typedef int Visitor(const char *path, const struct stat *status, int type, struct FTW *place);

/* True if the visitor returned 0 for everything in both folders. The name's folder is last. */
static bool walk_guest(const Arcade *arcade, const char *key, Visitor *visit)
{
    static const char *const parents[] = {"guests", "scores"};
    for (int i = 0; i < COUNT(parents); i++) {
        Path folder = account_path(&arcade->folder, "%s/%s", parents[i], key);
        bool missing = lstat(folder.text, &(struct stat){0}) != 0 && errno == ENOENT;
        if (!missing && nftw(folder.text, visit, OPEN_FOLDERS_MAX, FTW_PHYS | FTW_DEPTH) != 0)
            return false;
    }
    return true;
}

/* A confined guest can empty their own folder but not remove it; expiry does that later. */
static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    if (remove(path) == 0 || errno == ENOENT)
        return 0;
    return type == FTW_DP && place->level == 0 && errno == EACCES ? 0 : -1;
}

bool arcade_remove_guest(const Arcade *arcade, const char *key, Error *error)
{
    return walk_guest(arcade, key, remove_entry) || error_from_errno(error);
}

/* Any file that is not known to be something else counts as work. */
static int is_work(const char *path, const struct stat *status, int type, struct FTW *place)
{
    static const char *const others[] = {"name", "settings", LINK_CODE_FILE, LINK_REQUEST_FILE,
                                         LINKED_KEYS_FILE};
    (void)status;
    if (place->level == 1 && text_starts_with(path + place->base, "told-")) /* a tip was shown */
        return false;
    for (int i = 0; place->level == 1 && i < COUNT(others); i++)
        if (strcmp(path + place->base, others[i]) == 0)
            return false;
    return type != FTW_DP;
}

/* In seconds; very large for a missing file. Unlike file_age, a clock set back ages nothing. */
static int64_t age_of(Path path)
{
    struct stat status;
    return lstat(path.text, &status) == 0 ? clock_seconds() - status.st_mtime : INT64_MAX;
}

int64_t arcade_note_visit(const Account *account)
{
    Path path = arcade_name_path(&account->scores, arcade_guest_key(account->id).text);
    int64_t age = age_of(path);
    utimensat(AT_FDCWD, path.text, NULL, AT_SYMLINK_NOFOLLOW);
    return age;
}

static bool has_expired(const Arcade *arcade, const char *key, int64_t seconds)
{
    Path scores = arcade_scores_folder(arcade);
    return age_of(arcade_name_path(&scores, key)) >= seconds &&
           age_of(arcade_guest_file(arcade, key, LINK_REQUEST_FILE)) >= LINK_CODE_SECONDS &&
           walk_guest(arcade, key, is_work);
}

static void expire_guest(const Arcade *arcade, const char *key, int64_t seconds, SeatRange own)
{
    char id[GUEST_ID_MAX + 1];
    if (!arcade_guest_id(key, id) || !has_expired(arcade, key, seconds))
        return;
    SeatRange seats = seats_of_guest(id);
    if (seats.first == own.first || !seats_take_all(arcade->seats_fd, seats))
        return;
    if (has_expired(arcade, key, seconds)) /* they may have come and gone meanwhile */
        arcade_remove_guest(arcade, key, &(Error){0});
    seats_release(arcade->seats_fd, seats);
}

void arcade_expire_guests(const Arcade *arcade, int64_t seconds, const char *own_id)
{
    FolderList named, folders;
    SeatRange own = seats_of_guest(own_id);
    folder_list(arcade_scores_folder(arcade).text, &named);
    folder_list(account_path(&arcade->folder, "guests").text, &folders);
    /* Both lists are sorted, and most keys are in both. */
    for (int i = 0, j = 0; i < named.count || j < folders.count;) {
        int order = i == named.count ? 1
                    : j == folders.count
                        ? -1
                        : strcoll(named.entries[i]->d_name, folders.entries[j]->d_name);
        expire_guest(arcade, (order <= 0 ? named.entries[i] : folders.entries[j])->d_name, seconds,
                     own);
        i += order <= 0;
        j += order >= 0;
    }
    folder_list_free(&named);
    folder_list_free(&folders);
    key_links_tidy(arcade);
}
