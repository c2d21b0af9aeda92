/* Files and folders. */
#pragma once

#include "os/path.h"

/* Refuses a file of more than `most` bytes. */
bool read_file(const char *path, size_t most, struct buffer *contents, struct error *error);
/* The file appears whole or not at all, and an older one stays until then. */
bool write_whole_file(const char *path, const struct buffer *contents, struct error *error);
/* Overwrites a temporary file in place, which costs less than making it anew. */
bool write_scratch_file(const char *path, const char *bytes, size_t length, struct error *error);

bool path_exists(const char *path);
bool is_folder(const char *path);
/* Makes the folders above a path. */
bool make_parents(const char *path, struct error *error);
void remove_tree(const char *path);
/* As a shell would find it. The path is absolute. */
bool find_program(const char *name, char *path);

/* Calls `visit` with the path of each file of that extension, in order of name, until it returns false. */
bool each_file(const char *folder, const char *extension, bool (*visit)(void *context, const char *path), void *context,
               struct error *error);
