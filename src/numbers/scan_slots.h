/* What the vector scanners share. They read in two passes, neither of which branches on a number's length.
 *
 * The first turns 64 bytes into bit masks, finds where numbers end, and copies the last `width` bytes of each into a
 * slot of its own. Every block starts just after a number, so nothing carries over between blocks.
 * The second clears what precedes the digits in each slot, and converts several slots at once.
 *
 * The width is 4, 8 or 16, and grows when a longer number turns up. */
#pragma once

#include "numbers/scan.h"

#include <string.h>

/* A bit for each of 64 bytes. */
struct marks {
    uint64_t digits, zeros, minuses, gaps;
};

/* Each scanner defines these three. */
VECTOR_INLINE struct marks mark_block(const char *at);
/* 64 if no bit is set. */
VECTOR_INLINE size_t trailing_zeros(uint64_t bits);
/* May convert up to seven slots more. Returns whether all the values are in range. */
VECTOR_INLINE bool convert_slots(const struct scan *scan, const char *slots, size_t count, uint32_t *values, int width);

/* Marks the digits that have `width` more digits before them. */
VECTOR_INLINE uint64_t beyond_width(uint64_t digits, int width)
{
    uint64_t run = digits & digits << 1;
    for (int length = 2; length < width; length *= 2)
        run &= run << length;
    return run & digits << width;
}

/* Marks the byte after each number that is plain and has only plain text before it. */
VECTOR_INLINE uint64_t find_ends(const char *at, bool negative, int width, bool *too_narrow)
{
    const struct marks marks = mark_block(at);
    const uint64_t digits = marks.digits, gaps = marks.gaps;
    uint64_t too_long = beyond_width(digits, width), plain = (digits | gaps) & ~too_long;
    if (negative) {
        uint64_t signs = marks.minuses & gaps << 1 & digits >> 1;
        uint64_t lone_zeros = marks.zeros & ~(digits >> 1);
        plain = (plain | signs) & ~(digits & gaps << 1 & ~lone_zeros);
    }
    uint64_t ends = gaps & digits << 1;
    if (UNLIKELY(~plain)) {
        uint64_t first_odd = ~plain & (plain + 1);
        char odd = at[lowest_bit(first_odd)];
        ends = (ends & (first_odd - 1)) | (odd == '\n' || odd == '\r' ? first_odd & digits << 1 : 0);
        *too_narrow = first_odd & too_long;
    }
    return ends;
}

VECTOR_INLINE size_t fill_slots(struct scan *scan, char *slots, size_t wanted, bool negative, int width)
{
    enum { GROUP = 6 }; /* blocks of like numbers then take like numbers of groups, which the processor predicts */
    const char *at = scan->at;
    bool too_narrow = false;
    size_t count = 0;
    for (uint64_t ends; count < wanted && (ends = find_ends(at, negative, width, &too_narrow));) {
        size_t found = (size_t)__builtin_popcountll(ends);
        for (; UNLIKELY(count + found > wanted); found--)
            ends ^= UINT64_C(1) << highest_bit(ends);
        const char *block = at;
        at += highest_bit(ends);
        char *slot = slots + count * (size_t)width;
        do {
#pragma GCC unroll 6
            for (int i = 0; i < GROUP; i++, slot += width, ends &= ends - 1)
                memcpy(slot, block + trailing_zeros(ends) - width, (size_t)width);
        } while (ends);
        count += found;
    }
    if (too_narrow && width < SCAN_LONGEST_NUMBER)
        scan->width = 2 * width;
    scan->at = at;
    return count;
}

VECTOR_INLINE size_t scan_at_width(struct scan *scan, uint32_t *values, size_t wanted, int width)
{
    _Alignas(32) char slots[(SCAN_MOST + SCAN_SLACK) * SCAN_LONGEST_NUMBER];
    const char *start = scan->at;
    size_t count =
        scan->negative ? fill_slots(scan, slots, wanted, true, width) : fill_slots(scan, slots, wanted, false, width);
    if (count == 0)
        return 0;
    for (size_t i = count; i < count + 8; i++) /* pad with copies, which cannot change the verdict */
        memcpy(slots + i * (size_t)width, slots, (size_t)width);
    if (convert_slots(scan, slots, count, values, width))
        return count;
    scan->at = start;
    return scan_portable(scan, values, wanted); /* which stops at the value that is out of range */
}

VECTOR_INLINE size_t scan_by_slots(struct scan *scan, uint32_t *values, size_t wanted)
{
    switch (scan->width) {
    case 16: return scan_at_width(scan, values, wanted, 16);
    case 8: return scan_at_width(scan, values, wanted, 8);
    default: return scan_at_width(scan, values, wanted, 4);
    }
}
