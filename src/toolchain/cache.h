/* The user's cache: files named by keys, of which the least lately used go when it grows too large. Any number of
 * checks may share it. Nothing here is an error; a cache that cannot be used is always empty. */
#pragma once

#include "os/path.h"

/* Sets the entry's path if there is one, and marks it as used. */
bool find_cached(uint64_t key, const char *kind, char *path);
bool cache_bytes(uint64_t key, const char *kind, const struct buffer *bytes);

/* A folder is kept as one entry, so that it is there whole or not at all. */
void cache_folder(uint64_t key, const char *folder);
bool restore_folder(uint64_t key, const char *folder);
