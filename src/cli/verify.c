/* evenodd verify: a verdict a file, and the worst of them as the exit status. */
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/commands.h"
#include "cli/document.h"
#include "engine/replay.h"
#include "games/layers/difficulty.h"
#include "games/layers/solver.h"
#include "games/registry.h"

static Status PRINTF_LIKE(3, 4) report(Status status, const char *path, const char *format, ...)
{
    Error verdict = {0};
    char line[PATH_MAX + sizeof verdict.cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(verdict.cause, sizeof verdict.cause, format, arguments);
    va_end(arguments);
    error_format(line, sizeof line, path, &verdict);
    puts(line);
    return status;
}

static Status judge_level(const Level *level, const char *path, bool as_placed)
{
    Placement placement = {0};
    bool solved = level_is_solved(level, &placement);
    if (as_placed)
        return solved ? report(STATUS_YES, path, "ok, the pieces make the target")
                      : report(STATUS_NO, path, "mismatch: the pieces do not make the target");
    if (solved)
        return report(STATUS_NO, path, "already solved");
    Status status = layers_solve(level, NULL, &placement);
    if (status != STATUS_YES)
        return report(status, path, status == STATUS_NO ? "unsolvable" : "the search gave up");
    Difficulty difficulty = difficulty_of(level, NULL);
    return report(status, path, "ok, %d piece%s, difficulty %d (%s)", level->piece_count,
                  level->piece_count == 1 ? "" : "s", difficulty.score,
                  difficulty_name(difficulty.grade));
}

static Status verify_level(const Document *document, bool as_placed)
{
    Level *level = document_level(document);
    Status status = level ? judge_level(level, document->path, as_placed) : STATUS_BAD;
    free(level);
    return status;
}

static Status verify_picture(const Document *document)
{
    PictureFacts facts;
    if (!document_picture(document, NULL, &facts))
        return STATUS_BAD;
    return report(STATUS_YES, document->path, "ok, a picture of %d shape%s", facts.shapes,
                  facts.shapes == 1 ? "" : "s");
}

static Status verify_replay(const Document *document)
{
    Run run;
    Error error;
    Status status = replay_read(contents_span(document->contents), all_games, NULL, &run, &error);
    if (status == STATUS_BAD)
        return error_print(document->path, &error);
    if (status != STATUS_YES)
        return report(status, document->path, "line %d: %s", error.line, error.cause);
    Standing standing = run_standing(&run);
    report(status, document->path, "ok, %s, score %d%s", run.rules->name, standing.score,
           standing.over ? "" : ", unfinished");
    run_close(&run);
    return status;
}

static Status verify_file(const char *path, bool as_placed)
{
    Document document;
    if (!document_open(&document, path, as_placed ? DOCUMENT_LEVEL : DOCUMENT_UNKNOWN))
        return STATUS_BAD;
    Status status = document.kind == DOCUMENT_REPLAY    ? verify_replay(&document)
                    : document.kind == DOCUMENT_PICTURE ? verify_picture(&document)
                                                        : verify_level(&document, as_placed);
    document_close(&document);
    return status;
}

static Status worse(Status a, Status b)
{
    return a > b ? a : b;
}

/* Links to folders are not followed, so the walk ends. */
static Status verify_folder(const char *folder, bool as_placed, int *found)
{
    Listing listing;
    Error error;
    if (!folder_list(folder, &listing)) {
        error_from_errno(&error);
        return error_print(folder, &error);
    }
    Status status = STATUS_YES;
    for (int i = 0; i < listing.count; i++) {
        Path path = path_of("%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/",
                            listing.entries[i]->d_name);
        DocumentKind kind = document_kind_by_name(path.text);
        struct stat entry;
        if (lstat(path.text, &entry) == 0 && S_ISDIR(entry.st_mode)) {
            status = worse(status, verify_folder(path.text, as_placed, found));
        } else if ((as_placed ? kind == DOCUMENT_LEVEL : kind != DOCUMENT_UNKNOWN) &&
                   (stat(path.text, &entry) != 0 || S_ISREG(entry.st_mode))) {
            status = worse(status, verify_file(path.text, as_placed));
            ++*found;
        }
    }
    listing_free(&listing);
    return status;
}

static Status verify_path(const char *path, bool as_placed)
{
    struct stat entry;
    if (strcmp(path, "-") == 0 || stat(path, &entry) != 0 || !S_ISDIR(entry.st_mode))
        return verify_file(path, as_placed);
    int found = 0;
    Status status = verify_folder(path, as_placed, &found);
    if (found || status != STATUS_YES)
        return status;
    return error_print(path, &(Error){.cause = "nothing in this folder to verify"});
}

Status command_verify(const Arguments *arguments)
{
    Status status = STATUS_YES;
    for (int i = 0; i < arguments->count; i++)
        status =
            worse(status, verify_path(arguments->operands[i], arguments->given[OPTION_AS_PLACED]));
    return status;
}
