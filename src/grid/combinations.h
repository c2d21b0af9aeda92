/* Selections and orders by their rank, so that one number can stand for a choice or for a member of a family. */
#pragma once

#include <stdint.h>

/* The ways to choose `chosen` things out of `count`. */
int64_t combination_count(int count, int chosen);

/* Fills `picks` with rising numbers below `count`. Ranks are in dictionary order. */
void combination_of(int64_t rank, int count, int chosen, int *picks);

/* Fills `order` with an arrangement of 0..count-1. Rank 0 leaves them in order. */
void permutation_of(int rank, int count, int *order);
