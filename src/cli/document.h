/* A file named on the command line: read, and told apart by its ending or else by its keys. */
#ifndef CLI_DOCUMENT_H
#define CLI_DOCUMENT_H

#include "engine/run.h"
#include "games/layers/level.h"
#include "games/slide/picture.h"
#include "store/file.h"

typedef enum { DOCUMENT_LEVEL, DOCUMENT_PICTURE, DOCUMENT_REPLAY, DOCUMENT_UNKNOWN } DocumentKind;

typedef struct {
    const char *path;
    DocumentKind kind;
    Contents contents;
} Document;

DocumentKind document_kind_by_name(const char *path);

/* `kind` is DOCUMENT_UNKNOWN if any will do. Each of these reports what goes wrong. */
bool document_open(Document *document, const char *path, DocumentKind kind);
void document_close(Document *document);
Level *document_level(const Document *document);
bool document_picture(const Document *document, Bitmap *bitmap, PictureFacts *facts);
Status document_replay(const Document *document, Run *run);

/* Opens, parses and closes. The caller frees the level. */
Level *document_read_level(const char *path);

#endif
