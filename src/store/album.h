/*
 * The player's photos. A small copy of each is kept under an id made from its pixels. A run holds
 * only that id, so a replay names no file and gives nothing away.
 */
#ifndef STORE_ALBUM_H
#define STORE_ALBUM_H

#include "gfx/photo.h"
#include "store/account.h"

enum { ALBUM_SIDE = 360, PHOTO_FILE_MAX = 128 << 20 };

/* Reads a file that the user named, in any format, and shrinks it to the album's size. */
bool album_read(const char *path, Photo *photo, Error *error);

/* Takes the photo over, and returns its id. One that cannot be written lasts until the exit. */
uint64_t album_add(const Account *account, Photo *photo);

/* A Venue's `find_photo`, whose album is an Account. A guest has no photos. */
bool album_find(const void *account, uint64_t id, Photo *photo);

#endif
