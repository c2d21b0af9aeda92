/* Each row follows a word that tells whether it is packed. */
#include "problems/bomb/archive.h"

#include <string.h>

size_t archive_room(size_t side)
{
    return side + side * (1 + side);
}

struct archive archive_in(uint32_t *room, size_t side)
{
    return (struct archive){.length = side, .scratch = room, .first = room + side, .end = room + side};
}

uint32_t *after_row(const struct archive *archive, uint32_t *place)
{
    return place + 1 + (*place ? (archive->length + 3) / 4 : archive->length);
}

/* Works in pieces, so as to give up soon after a count that does not fit. */
static bool pack(uint8_t *restrict bytes, const uint32_t *restrict row, size_t length)
{
    enum { PIECE = 256 };
    uint32_t all = 0;
    for (size_t start = 0; start < length && all <= UINT8_MAX; start += PIECE)
        for (size_t i = start; i < LESSER(start + PIECE, length); i++) {
            bytes[i] = (uint8_t)row[i];
            all |= row[i];
        }
    return all <= UINT8_MAX;
}

static void unpack(uint32_t *restrict row, const uint8_t *restrict bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        row[i] = bytes[i];
}

void close_row(struct archive *archive)
{
    *archive->end = pack((uint8_t *)archive->scratch, open_row(archive), archive->length);
    if (*archive->end)
        memcpy(open_row(archive), archive->scratch, archive->length);
    archive->end = after_row(archive, archive->end);
}

const uint32_t *read_row(const struct archive *archive, uint32_t **place)
{
    const uint32_t is_packed = **place, *row = *place + 1;
    *place = after_row(archive, *place);
    if (!is_packed)
        return row;
    unpack(archive->scratch, (const uint8_t *)row, archive->length);
    return archive->scratch;
}
