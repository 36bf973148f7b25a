#include "store/magick.h"

#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/file.h"
#include "store/netpbm.h"

enum { STREAMS = 3, WORDS_MAX = 48, OUTPUT_MAX = 4 << 20, COMPLAINT_MAX = 2000 };

extern char **environ;

/* Returns 0, or an errno. */
static int spawn(const char *program, int side, FILE *const streams[STREAMS], pid_t *child)
{
    char line[512], *words[WORDS_MAX], *rest;
    snprintf(
        line, sizeof line,
        "%s -limit width %d -limit height %d -limit memory 512MiB -limit map 0 -limit disk 1GiB "
        "-limit time 20 -define jpeg:size=%dx%d -[0] -auto-orient -thumbnail %dx%d> "
        "-colorspace sRGB -background white -alpha remove -depth 8 ppm:-",
        program, NETPBM_SIDE_MAX, NETPBM_SIDE_MAX, 2 * side, 2 * side, side, side);
    words[0] = strtok_r(line, " ", &rest);
    for (int i = 1; words[i - 1]; i++)
        words[i] = strtok_r(NULL, " ", &rest);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int fd = 0; fd < STREAMS; fd++)
        posix_spawn_file_actions_adddup2(&actions, fileno(streams[fd]), fd);
    int failure = posix_spawnp(child, program, &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

/* Half a JPEG is only a warning to ImageMagick, and most warnings are harmless. */
static bool judge(FILE *complaints, bool succeeded, Error *error)
{
    char text[COMPLAINT_MAX + 1] = "";
    rewind(complaints);
    text[fread(text, 1, COMPLAINT_MAX, complaints)] = '\0';
    if (strstr(text, "remature end") || strstr(text, "end-of-file"))
        return error_set(error, 0, "the picture is truncated");
    /* For a picture on its standard input, it does not say which. */
    return succeeded || error_set(error, 0, "not a picture, or damaged, or over %d pixels a side",
                                  NETPBM_SIDE_MAX);
}

static bool run(FILE *const streams[STREAMS], int side, Error *error)
{
    pid_t child;
    int status, failure = spawn("magick", side, streams, &child);
    if (failure == ENOENT) /* its name before version 7 */
        failure = spawn("convert", side, streams, &child);
    if (failure == ENOENT)
        return error_set(error, 0,
                         "not a binary PPM or PGM picture; for other kinds, install the "
                         "imagemagick package");
    if (failure)
        return error_set(error, 0, "cannot run ImageMagick: %s", strerror(failure));
    if (waitpid(child, &status, 0) < 0)
        return error_from_errno(error);
    return judge(streams[STDERR_FILENO], WIFEXITED(status) && WEXITSTATUS(status) == 0, error);
}

static bool convert(FILE *const streams[STREAMS], Span bytes, int side, Photo *photo, Error *error)
{
    FILE *in = streams[STDIN_FILENO];
    int out = fileno(streams[STDOUT_FILENO]);
    if (fwrite(bytes.at, 1, span_length(bytes), in) < span_length(bytes) || fflush(in) != 0)
        return error_from_errno(error);
    lseek(fileno(in), 0, SEEK_SET);
    if (!run(streams, side, error))
        return false;
    Contents output;
    lseek(out, 0, SEEK_SET);
    if (!file_read_open(out, OUTPUT_MAX, &output, error))
        return false;
    bool ok = netpbm_read(contents_span(output), side, photo, error);
    free(output.bytes);
    return ok;
}

/* Files, not pipes: then neither side can be left waiting for the other. */
bool magick_decode(Span bytes, int side, Photo *photo, Error *error)
{
    FILE *streams[STREAMS];
    int opened = 0;
    while (opened < STREAMS && (streams[opened] = tmpfile()))
        opened++;
    bool ok =
        opened == STREAMS ? convert(streams, bytes, side, photo, error) : error_from_errno(error);
    while (opened > 0)
        fclose(streams[--opened]);
    return ok;
}
