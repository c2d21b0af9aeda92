/* Reads numbers in two passes, neither of which branches on a number's length.
 *
 * The first turns 64 bytes into bit masks, finds where numbers end, and copies the last `width` bytes of each into a
 * slot of its own. Every block starts just after a number, so nothing carries over between blocks.
 * The second clears what precedes the digits in each slot, and converts eight slots at once.
 *
 * The width is 4, 8 or 16, and grows when a longer number turns up. */
#include "numbers/scan.h"

#if HAVE_AVX2_PATH
#include <immintrin.h>
#include <string.h>

#define VECTOR_INLINE WITH_AVX2 ALWAYS_INLINE

struct block {
    __m256i low, high;
};

VECTOR_INLINE __m256i load(const void *bytes)
{
    return _mm256_loadu_si256(bytes);
}

VECTOR_INLINE uint64_t bits_of(__m256i low, __m256i high)
{
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)(uint32_t)_mm256_movemask_epi8(high) << 32;
}

VECTOR_INLINE uint64_t equal_to(struct block block, char c)
{
    __m256i wanted = _mm256_set1_epi8(c);
    return bits_of(_mm256_cmpeq_epi8(block.low, wanted), _mm256_cmpeq_epi8(block.high, wanted));
}

/* `set` holds each of its members at the index of that member's low four bits. */
VECTOR_INLINE uint64_t one_of(struct block block, __m128i set)
{
    __m256i table = _mm256_broadcastsi128_si256(set);
    return bits_of(_mm256_cmpeq_epi8(block.low, _mm256_shuffle_epi8(table, block.low)),
                   _mm256_cmpeq_epi8(block.high, _mm256_shuffle_epi8(table, block.high)));
}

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
    struct block block = {load(at), load(at + 32)};
    uint64_t digits = one_of(block, _mm_setr_epi8('0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 0, 0, 0, 0, 0, 0));
    uint64_t gaps = one_of(block, _mm_setr_epi8(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', 0, 0, ',', 0, 0, 0));
    uint64_t too_long = beyond_width(digits, width), plain = (digits | gaps) & ~too_long;
    if (negative) {
        uint64_t signs = equal_to(block, '-') & gaps << 1 & digits >> 1;
        uint64_t lone_zeros = equal_to(block, '0') & ~(digits >> 1);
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
            for (int i = 0; i < GROUP; i++, slot += width, ends = _blsr_u64(ends))
                memcpy(slot, block + _tzcnt_u64(ends) - width, (size_t)width);
        } while (ends);
        count += found;
    }
    if (too_narrow && width < SCAN_LONGEST_NUMBER)
        scan->width = 2 * width;
    scan->at = at;
    return count;
}

/* The value of every four bytes of the slots, counting only the digits that end each slot. */
VECTOR_INLINE __m256i groups_of_four(const char *slots, int width)
{
    __m256i bytes = load(slots), before = _mm256_cmpgt_epi8(_mm256_set1_epi8('0'), bytes);
    if (width == 4) {
        before = _mm256_or_si256(before, _mm256_srli_epi32(before, 8));
        before = _mm256_or_si256(before, _mm256_srli_epi32(before, 16));
    } else if (width == 8) {
        before = _mm256_or_si256(before, _mm256_srli_epi64(before, 8));
        before = _mm256_or_si256(before, _mm256_srli_epi64(before, 16));
        before = _mm256_or_si256(before, _mm256_srli_epi64(before, 32));
    } else {
        before = _mm256_or_si256(before, _mm256_srli_si256(before, 1));
        before = _mm256_or_si256(before, _mm256_srli_si256(before, 2));
        before = _mm256_or_si256(before, _mm256_srli_si256(before, 4));
        before = _mm256_or_si256(before, _mm256_srli_si256(before, 8));
    }
    __m256i digits = _mm256_andnot_si256(before, _mm256_and_si256(bytes, _mm256_set1_epi8(15)));
    __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
}

/* The value of every eight bytes of 64. The middle two quarters come out swapped. */
VECTOR_INLINE __m256i groups_of_eight(const char *slots, int width)
{
    __m256i fours = _mm256_packus_epi32(groups_of_four(slots, width), groups_of_four(slots + 32, width));
    return _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10000));
}

/* Four slots of 16 bytes as 64-bit values. */
VECTOR_INLINE __m256i long_values(const char *slots)
{
    __m256i halves = groups_of_eight(slots, 16);
    return _mm256_add_epi64(_mm256_mul_epu32(halves, _mm256_set1_epi32(100000000)), _mm256_srli_epi64(halves, 32));
}

/* A value past 32 bits comes out as the largest, which no range includes. */
VECTOR_INLINE __m256i eight_values(const char *slots, int width)
{
    if (width == 4)
        return groups_of_four(slots, width);
    if (width == 8)
        return _mm256_permute4x64_epi64(groups_of_eight(slots, width), _MM_SHUFFLE(3, 1, 2, 0));
    __m256 first = _mm256_castsi256_ps(long_values(slots)), second = _mm256_castsi256_ps(long_values(slots + 64));
    __m256i low = _mm256_castps_si256(_mm256_shuffle_ps(first, second, _MM_SHUFFLE(2, 0, 2, 0)));
    __m256i high = _mm256_castps_si256(_mm256_shuffle_ps(first, second, _MM_SHUFFLE(3, 1, 3, 1)));
    __m256i values = _mm256_or_si256(low, _mm256_cmpgt_epi32(high, _mm256_setzero_si256()));
    return _mm256_permutevar8x32_epi32(values, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
}

/* Returns whether all the values are in range. */
VECTOR_INLINE bool convert_slots(const struct scan *scan, char *slots, size_t count, uint32_t *values, int width)
{
    for (size_t i = count; i < count + 8; i++) /* pad with copies, which cannot change the verdict */
        memcpy(slots + i * (size_t)width, slots, (size_t)width);
    const __m256i least = _mm256_set1_epi32((int)scan->least);
    const __m256i span = _mm256_set1_epi32((int)(scan->most - scan->least));
    __m256i furthest = span;
    for (size_t i = 0; i < count; i += 8) {
        __m256i eight = eight_values(slots + i * (size_t)width, width);
        furthest = _mm256_max_epu32(furthest, _mm256_sub_epi32(eight, least));
        _mm256_storeu_si256((__m256i *)(values + i), eight);
    }
    return _mm256_movemask_epi8(_mm256_cmpeq_epi32(furthest, span)) == -1;
}

VECTOR_INLINE size_t scan_at_width(struct scan *scan, uint32_t *values, size_t wanted, int width)
{
    _Alignas(32) char slots[(SCAN_MOST + SCAN_SLACK) * SCAN_LONGEST_NUMBER];
    const char *start = scan->at;
    size_t count =
        scan->negative ? fill_slots(scan, slots, wanted, true, width) : fill_slots(scan, slots, wanted, false, width);
    if (count == 0 || convert_slots(scan, slots, count, values, width))
        return count;
    scan->at = start;
    return scan_portable(scan, values, wanted); /* which stops at the value that is out of range */
}

WITH_AVX2 size_t scan_avx2(struct scan *scan, uint32_t *values, size_t wanted)
{
    switch (scan->width) {
    case 16: return scan_at_width(scan, values, wanted, 16);
    case 8: return scan_at_width(scan, values, wanted, 8);
    default: return scan_at_width(scan, values, wanted, 4);
    }
}
#else
size_t scan_avx2(struct scan *scan, uint32_t *values, size_t wanted)
{
    return scan_portable(scan, values, wanted);
}
#endif
