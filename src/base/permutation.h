#pragma once

/* Fills `order` with the arrangement of 0..count-1 that has this rank. Rank 0 leaves them in order. */
static inline void permutation_of(int rank, int count, int *order)
{
    for (int i = 0; i < count; i++)
        order[i] = i;
    for (int i = 0; i < count; i++) {
        int chosen = i + rank % (count - i), kept = order[i];
        rank /= count - i;
        order[i] = order[chosen];
        order[chosen] = kept;
    }
}
