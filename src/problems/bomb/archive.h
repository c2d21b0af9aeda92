/* Holds the answer's rows until the whole map has proved possible. A row of small counts is packed to a byte a count,
 * because fresh pages cost more than the packing does. */
#pragma once

#include "base/compiler.h"

struct archive {
    size_t length;     /* of a row */
    uint32_t *scratch; /* a row */
    uint32_t *first, *end;
};

/* The words that `side` rows of that length may need. */
size_t archive_room(size_t side);
struct archive archive_in(uint32_t *room, size_t side);

/* Fill the open row, then close it. */
static inline uint32_t *open_row(const struct archive *archive)
{
    return archive->end + 1;
}

void close_row(struct archive *archive);

/* The place of the row after a closed one. */
uint32_t *after_row(const struct archive *archive, uint32_t *place);

/* Moves `place`, which starts at `first`, past a closed row. The row lasts until the next read or close. */
const uint32_t *read_row(const struct archive *archive, uint32_t **place);
