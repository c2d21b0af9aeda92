#pragma once

#include <string.h>

/* The first place of a word, which is not empty, among bytes that may hold a NUL or end without one; or NULL. */
static inline const char *find_in_bytes(const char *bytes, size_t length, const char *word)
{
    size_t size = strlen(word);
    for (size_t at = 0; at + size <= length; at++)
        if (bytes[at] == *word && memcmp(bytes + at, word, size) == 0)
            return bytes + at;
    return NULL;
}
