/* Progress survives a damaged records file or a failed write. */
#include "check.h"
#include "fixtures.h"
#include "scratch.h"
#include "window.h"

#include <sys/stat.h>
#include <unistd.h>

#include "store/arcade/arcade.h"
#include "store/arcade/quota.h"

#define WIN_FOUR_CORNERS "1ddd\r2aaaaaa"

enum { DAY = 20820 };

static char *read_text(const Path *path)
{
    FileData contents;
    Error error;
    CHECK(file_read(path->text, 1 << 20, &contents, &error));
    return contents.bytes;
}

static void write_text(const Path *path, const char *text)
{
    Error error;
    CHECK(file_write(path->text, span_of(text), S_IRUSR | S_IWUSR, &error));
}

static void play_and_quit(const Account *account, const char *keys)
{
    Window window = window_open_for(account, NULL, "");
    finish_writes(&window);
    type(&window, keys);
    window_quit(&window);
}

static void dismiss_notice(const Window *window)
{
    let_pass(window, 3000);
    type(window, "x");
}

/* Scores 2 in jump, and gives up. */
static void play_jump(const Account *account, const char *keys)
{
    Window window = window_open_for(account, NULL, keys);
    type(&window, " ");
    let_pass(&window, 700);
    type(&window, " ");
    let_pass(&window, 1000);
    type(&window, "rr");
    window_quit(&window);
}

/* Compares the lines that hold progress, in any order. */
static void check_same_progress(const char *text, const char *original)
{
    char *copy = mem_check(strdup(original)), *rest;
    for (char *line = strtok_r(copy, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        if (!strstr(line, "attempts:") && !strstr(line, "format:") && !strstr(text, line))
            FAIL("\"%s\" is lost from:\n%s", line, text);
    free(copy);
}

/* Seeded: a line is lost, spoilt or cut off with all after it. */
static void damage(char *text, Rng *rng)
{
    char *line = text;
    for (int skip = rng_below(rng, 6); skip > 0; skip--)
        line = strchr(line, '\n') + 1;
    int kind = rng_below(rng, 3), length = (int)strcspn(line, "\n");
    if (kind == 0)
        memset(line, ' ', (size_t)length);
    else if (kind == 1)
        line[rng_below(rng, (int)strcspn(line, ":") + 1)] = '\377';
    else
        line[rng_below(rng, (int)strcspn(line, ":") + 1)] = '\0';
}

TEST(recovery_restores_progress_after_any_damage_to_the_records)
{
    Path folder = scratch_make();
    Account account = test_account(&folder);
    Path records = records_path(&account);
    for (int day = DAY - 2; day <= DAY; day++) {
        test_set_time(day, 0);
        play_jump(&account, "t4");
    }
    play_jump(&account, "4");
    play_and_quit(&account, WIN_FOUR_CORNERS);
    char *original = read_text(&records);
    CHECK(strstr(original, "streak: 2027-01-02 3 3\n") && strstr(original, "four-corners 1 3 1 "));
    Rng rng = {13};
    for (int i = 0; i < 40; i++) {
        char *text = mem_check(strdup(original));
        damage(text, &rng);
        write_text(&records, text);
        Window window = window_open_for(&account, NULL, "");
        finish_writes(&window);
        dismiss_notice(&window);
        CHECK(shows(&window, "1/180 solved") && shows(&window, "daily streak 3"));
        window_quit(&window);
        free(text);
        text = read_text(&records);
        check_same_progress(text, original);
        free(text);
    }
    free(original);
    scratch_remove(&folder);
}

TEST(recovery_keeps_good_lines_a_copy_and_later_wins)
{
    static const char damaged[] = "format: 1\nrecord: layers home 1 3 oops\n"
                                  "record: layers window 2 2 9 100 100\n";
    Path folder = scratch_make();
    Account account = test_account(&folder);
    Path records = records_path(&account);
    write_text(&records, damaged);
    Window window = window_open_for(&account, NULL, "");
    CHECK_SHOWS(&window, "records:2:");
    dismiss_notice(&window);
    CHECK_SHOWS(&window, "1/180 solved");
    window_quit(&window);
    play_and_quit(&account, "1\r2aaaaaa");

    char *text = read_text(&records);
    CHECK(strstr(text, "window 2 2 9 100 100\n") && strstr(text, "four-corners 1 3 1 "));
    free(text);
    FolderList list;
    folder_list(folder.text, &list);
    int copies = 0;
    for (int i = 0; i < list.count; i++) {
        Path path = account_path(&folder, "%s", list.entries[i]->d_name);
        if (!strstr(path.text, "/records.damaged-"))
            continue;
        text = read_text(&path);
        copies += strcmp(text, damaged) == 0;
        free(text);
    }
    folder_list_free(&list);
    CHECK_INT(copies, 1);
    scratch_remove(&folder);
}

static int count_files(const Account *account, const char *folder)
{
    FolderList list;
    folder_list(account_path(&account->data, "%s", folder).text, &list);
    int count = list.count;
    folder_list_free(&list);
    return count;
}

TEST(recovery_retries_each_write_that_failed_during_play)
{
    static const char *const names[] = {"/records", "/replays/", "/"};
    for (int i = 0; i < COUNT(names); i++) {
        Window window = window_open(80, 24, "");
        const Account *account = &window.app->account;
        file_set_write_check(refuse_write, names[i]);
        type(&window, WIN_FOUR_CORNERS);
        finish_writes(&window);
        bool told = shows(&window, "Not saved");
        bool has_records = access(records_path(account).text, F_OK) == 0;
        int replays = count_files(account, "replays/layers/four-corners");
        type(&window, "\r"); /* on to the next level */
        file_set_write_check(NULL, NULL);
        CHECK(told && has_records == (i == 1) && replays == (i == 0));
        let_pass(&window, 3000);
        finish_writes(&window);
        Path records = records_path(account);
        char *text = read_text(&records);
        CHECK(strstr(text, "four-corners 1 3 1 "));
        free(text);
        CHECK_INT(count_files(account, "replays/layers/four-corners"), 1);
        CHECK_INT(count_files(account, SAVES_FOLDER), 0);
        window_close(&window);
    }
}

TEST(recovery_stores_progress_for_a_guest_whose_quota_is_full)
{
    static char bulk[64 << 10];
    Path folder = scratch_make();
    Account account = {"tester", "tester", .data = folder};
    Quota quota = {&account, sizeof bulk};
    FileError failure;
    CHECK(file_write(account_path(&folder, "levels/big").text, (Span){bulk, bulk + sizeof bulk},
                     S_IRWXU, &failure.error));
    file_set_write_check(quota_allows_write, &quota);
    Window window = window_open_for(&account, NULL, WIN_FOUR_CORNERS);
    bool saved = app_close(window.app, &failure);
    file_set_write_check(NULL, NULL);
    CHECK(!saved && text_ends_with(failure.path.text, ".replay"));
    window = window_open_for(&account, NULL, "");
    CHECK_SHOWS(&window, "1/180 solved");
    window_close(&window);
}
