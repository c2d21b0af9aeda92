/* The hunt once the shark is larger than every fish: nothing blocks it, so it goes to the nearest by Manhattan
 * distance. */
#pragma once

#include "base/cell.h"

/* A bit for each cell that holds a fish. */
struct shoal {
    int side;
    size_t words_in_row;
    uint64_t *bits;
    uint64_t count;
};

static inline size_t shoal_words_in_row(int side)
{
    return ((size_t)side + 63) / 64;
}

/* Eats every fish, and returns the seconds that it takes. */
uint64_t eat_shoal(struct shoal *shoal, struct cell shark);
