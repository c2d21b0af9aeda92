/* Our own generator (SplitMix64), so that a seed means the same everywhere.
 * C leaves the order of operands and arguments open: never draw twice in one expression. */
#pragma once

#include "base/compiler.h"

struct random {
    uint64_t state;
};

static inline uint64_t random_bits(struct random *random)
{
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

/* Both ends are included. */
static inline int64_t random_between(struct random *random, int64_t low, int64_t high)
{
    uint64_t choices = (uint64_t)(high - low + 1);
    return low + (int64_t)(random_bits(random) % GREATER(choices, 1));
}

static inline int random_below(struct random *random, int bound)
{
    return (int)random_between(random, 0, bound - 1);
}

static inline bool random_chance(struct random *random, int percent)
{
    return random_below(random, 100) < percent;
}

#define RANDOM_ONE_OF(random, array) ((array)[random_below(random, (int)COUNT_OF(array))])
