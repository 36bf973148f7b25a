/* For the targets whose parsers read only from files. The files are kept in memory. */
#ifndef TESTS_FUZZ_FILES_H
#define TESTS_FUZZ_FILES_H

#include "fuzz.h"

#include <fcntl.h>

#include "../unit/scratch.h"
#include "base/assets.h"
#include "store/account.h"

static Path fuzz_folder;
static Account fuzz_account; /* keeps its data and settings there */

static void fuzz_remove_folder(void)
{
    scratch_remove(&fuzz_folder);
}

/* One folder serves every run, so a target must write again each file that a run changes. */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    fuzz_folder = path_of("/dev/shm/evenodd-XXXXXX");
    mem_check(mkdtemp(fuzz_folder.text));
    fuzz_account.data = fuzz_account.config = fuzz_account.verify_cache = fuzz_folder;
    return atexit(fuzz_remove_folder);
}

static inline Path fuzz_write(const char *name, Span text)
{
    Path path = path_of("%s/%s", fuzz_folder.text, name);
    int fd = open(path.text, O_WRONLY);
    if (fd < 0 && file_make_parents(path.text, S_IRWXU, &(Error){0}))
        fd = open(path.text, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    ssize_t length = (ssize_t)span_length(text);
    bool written = write(fd, text.at, span_length(text)) == length && ftruncate(fd, length) == 0;
    assert(written);
    close(fd);
    return path;
}

/* For the files that are read only if they begin with `KEY: BUILD`. */
static inline Path fuzz_write_after_build(const char *name, const char *key, Span text)
{
    FileData file;
    FILE *out = mem_stream(&file.bytes, &file.length);
    fprintf(out, "%s: %s ", key, build_checksum);
    fwrite(text.at, 1, span_length(text), out);
    fclose(out);
    Path path = fuzz_write(name, file_data_span(file));
    free(file.bytes);
    return path;
}

/* The caller frees it. */
static inline char *fuzz_read(const Path *path)
{
    FileData contents;
    bool read = file_read(path->text, SIZE_MAX / 4, &contents, &(Error){0});
    assert(read);
    return contents.bytes;
}

#endif
