/* Text that grows. Running out of memory sets `failed` and drops what follows, so callers check once, at the end. */
#pragma once

#include "base/compiler.h"
#include "gridstep.h"

/* All zeros is an empty buffer. */
struct buffer {
    char *data; /* NUL-terminated, or NULL while empty */
    size_t length, capacity;
    bool borrowed; /* `data` is the caller's array, which never grows */
    bool failed;
    gridstep_language language; /* what `say` speaks into it */
};

/* Text that does not fit in the array sets `failed`, and is cut so that it ends in "...". The first empties the array,
 * and the second goes on after its text. */
struct buffer buffer_over(char *array, size_t capacity, gridstep_language language);
struct buffer buffer_resume(char *array, size_t capacity, gridstep_language language);
/* True of every array whose text was cut, and of one that comes within a character of that. */
bool may_be_cut(const char *array, size_t capacity);

void buffer_append(struct buffer *buffer, const void *bytes, size_t length);
void buffer_add(struct buffer *buffer, const char *string);
void buffer_add_char(struct buffer *buffer, char c);
void buffer_repeat(struct buffer *buffer, char c, int count);
void buffer_truncate(struct buffer *buffer, size_t length);
void buffer_free(struct buffer *buffer);

/* Never NULL. */
const char *buffer_text(const struct buffer *buffer);

/* A sink that appends to the buffer. */
gridstep_sink buffer_sink(struct buffer *buffer);
