#include "check.h"
#include "scratch.h"

#include "store/scores/news.h"

#define LINE "jump.1.jump.all-time: 0 1 7 12\n"

TEST(news_line_is_stored_unless_the_file_has_it_where_it_is_read)
{
    static const char *const files[] = {"#" LINE, "x" LINE, "jump.1.jump.all-time: 0 0\n" LINE,
                                        "jump.1.jump.all-time: 0 1 7 12", LINE};
    Account account = {.data = scratch_make()};
    Path path = account_path(&account.data, "news");
    for (int i = 0; i < COUNT(files); i++) {
        FileData stored;
        Field field;
        CHECK(file_write(path.text, span_of(files[i]), PRIVATE_MODE, &(Error){0}));
        news_store(&account, LINE);
        CHECK(file_read(path.text, BUFSIZ, &stored, &(Error){0}));
        CHECK(fields_find(file_data_span(stored), "jump.1.jump.all-time", &field));
        CHECK_TEXT(field.key.at, LINE);
        free(stored.bytes);
    }
    scratch_remove(&account.data);
}
