#pragma once

#include "base/compiler.h"

/* Some values of one row, as they come from the reader. */
struct span {
    int row, col, length;
    const uint32_t *values; /* magnitudes; good until the next span */
    bool negative;
};

static inline int32_t value_in(const struct span *span, int offset)
{
    return (int32_t)(span->negative ? -(int64_t)span->values[offset] : span->values[offset]);
}

static inline void copy_as_bytes(uint8_t *restrict bytes, const struct span *span)
{
    for (int i = 0, length = span->length; i < length; i++)
        bytes[i] = (uint8_t)span->values[i];
}
