/* A 128-bit sum, in two's complement: 10^18 steps can each score billions. */
#pragma once

#include "base/buffer.h"

struct total {
    uint64_t high, low;
};

static inline struct total total_of(uint64_t value)
{
    return (struct total){.low = value};
}

static inline struct total signed_total(int64_t value)
{
    return (struct total){.high = value < 0 ? UINT64_MAX : 0, .low = (uint64_t)value};
}

static inline bool is_negative(struct total total)
{
    return total.high >> 63;
}

static inline struct total total_plus(struct total a, struct total b)
{
    uint64_t low = a.low + b.low;
    return (struct total){.high = a.high + b.high + (low < a.low), .low = low};
}

static inline struct total total_minus(struct total a, struct total b)
{
    return (struct total){.high = a.high - b.high - (a.low < b.low), .low = a.low - b.low};
}

static inline bool total_equals(struct total a, struct total b)
{
    return a.high == b.high && a.low == b.low;
}

struct total total_times(struct total total, uint64_t factor);
void buffer_add_total(struct buffer *buffer, struct total total);
void buffer_add_number(struct buffer *buffer, int64_t number);
