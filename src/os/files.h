#pragma once

#include "base/error.h"

enum { PATH_SIZE = 4096 };

/* Fails with "cannot ... PATH: reason", from errno. */
bool fail_to_read(struct error *error, const char *path);
bool fail_to_write(struct error *error, const char *path);

/* A file being read or written through the library's callbacks. */
struct channel {
    int descriptor;
    int failure;   /* errno */
    uint64_t size; /* of a regular file being read; otherwise 0 */
};

/* A NULL path means standard input. */
bool channel_open(struct channel *channel, const char *path, struct error *error);
void channel_close(struct channel *channel);
gridstep_source channel_source(struct channel *channel);
gridstep_sink channel_sink(struct channel *channel);

/* Returns false with errno set. */
bool write_all(int descriptor, const void *bytes, size_t length);

/* Refuses a file of more than `most` bytes. */
bool read_file(const char *path, size_t most, struct buffer *contents, struct error *error);
/* The file appears whole or not at all, and an older one stays until then. */
bool write_whole_file(const char *path, const struct buffer *contents, struct error *error);

bool path_exists(const char *path);
bool is_folder(const char *path);
/* Makes the folders above a path. */
bool make_parents(const char *path, struct error *error);
void remove_tree(const char *path);
/* Neither needs the file to exist, and both take arrays of PATH_SIZE. */
void absolute_path(const char *path, char *absolute);
bool find_program(const char *name, char *path);

/* Removes "." and ".." by their spelling alone, as editors do when they name a file. */
void tidy_path(char *absolute);

const char *base_name(const char *path);
/* With its dot; "" if there is none. */
const char *extension_of(const char *path);

/* Calls `visit` with the path of each file of that extension, in order of name, until it returns false. */
bool each_file(const char *folder, const char *extension, bool (*visit)(void *context, const char *path), void *context,
               struct error *error);
