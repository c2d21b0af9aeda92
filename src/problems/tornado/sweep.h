#pragma once

#include "base/compiler.h"

/* Rows start on a cache line, so that a strip of columns is one line from each row. */
enum { STRIP = 16 };

static inline size_t row_stride(int side)
{
    return ((size_t)side + STRIP - 1) / STRIP * STRIP;
}

/* How many cells of zeroed working room sweep_sand needs. */
size_t sweep_room(int side);

/* The sand that lands outside. The grid is only read. */
uint64_t sweep_sand(const uint32_t *grid, int side, uint32_t *room);
