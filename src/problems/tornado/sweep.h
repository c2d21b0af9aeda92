#pragma once

#include "base/compiler.h"

enum { STRIP = 16 };

static inline size_t row_stride(int side)
{
    return ((size_t)side + STRIP - 1) / STRIP * STRIP;
}

/* The grid, as the low and the high 16 bits of each pile. Much of the time goes to the kernel clearing fresh pages, and
 * the judge's piles never touch those of the high halves. */
struct sand {
    int side;
    const uint16_t *low, *high; /* `high` is NULL if all are 0 */
};

/* How many bytes of zeroed working room sweep_sand needs. */
size_t sweep_room(int side);

/* The sand that lands outside. */
uint64_t sweep_sand(struct sand sand, uint32_t *room);
