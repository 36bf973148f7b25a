#include "cli/document.h"

#include <stdlib.h>

#include "engine/replay.h"
#include "games/registry.h"

DocumentKind document_kind_by_name(const char *path)
{
    if (text_ends_with(path, ".level"))
        return DOCUMENT_LEVEL;
    if (text_ends_with(path, ".picture"))
        return DOCUMENT_PICTURE;
    if (text_ends_with(path, ".replay") || text_ends_with(path, ".save"))
        return DOCUMENT_REPLAY;
    return DOCUMENT_UNKNOWN;
}

static DocumentKind kind_by_keys(Span text)
{
    Field field;
    if (fields_find(text, "game", &field) || fields_find(text, "moves", &field))
        return DOCUMENT_REPLAY;
    bool coloured = fields_find(text, "colour", &field) || fields_find(text, "color", &field);
    return coloured && !fields_find(text, "piece", &field) ? DOCUMENT_PICTURE : DOCUMENT_LEVEL;
}

static size_t size_limit(DocumentKind kind)
{
    if (kind == DOCUMENT_PICTURE)
        return PICTURE_SIZE_MAX;
    return kind == DOCUMENT_LEVEL ? LEVEL_SIZE_MAX : REPLAY_SIZE_MAX;
}

bool document_open(Document *document, const char *path, DocumentKind kind)
{
    Error error;
    *document = (Document){.path = path};
    document->kind = kind == DOCUMENT_UNKNOWN ? document_kind_by_name(path) : kind;
    if (file_read(path, size_limit(document->kind), &document->contents, &error)) {
        if (document->kind == DOCUMENT_UNKNOWN)
            document->kind = kind_by_keys(contents_span(document->contents));
        if (contents_fit(document->contents, size_limit(document->kind), &error))
            return true;
        document_close(document);
    }
    error_print(path, &error);
    return false;
}

void document_close(Document *document)
{
    free(document->contents.bytes);
    document->contents = (Contents){0};
}

Level *document_level(const Document *document)
{
    Error error;
    Level *level = level_parse(contents_span(document->contents), &error);
    if (!level)
        error_print(document->path, &error);
    return level;
}

bool document_picture(const Document *document, Bitmap *bitmap, PictureFacts *facts)
{
    Error error;
    return picture_read(contents_span(document->contents), bitmap, facts, &error) ||
           !error_print(document->path, &error);
}

Status document_replay(const Document *document, Run *run)
{
    Error error;
    Status status = replay_read(contents_span(document->contents), all_games, NULL, run, &error);
    if (status != STATUS_YES)
        error_print(document->path, &error);
    return status;
}

Level *document_read_level(const char *path)
{
    Document document;
    if (!document_open(&document, path, DOCUMENT_LEVEL))
        return NULL;
    Level *level = document_level(&document);
    document_close(&document);
    return level;
}
