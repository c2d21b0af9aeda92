/* Prints eight numbers at a time. Their digits are worked out together, as in print_portable.c; then each number takes
 * one store, placed so that its leading zeros are shifted out. Single digits need no more than a space each. */
#include "numbers/print.h"

#if HAVE_AVX2_PATH
#include "numbers/print_digits.h"

#include <immintrin.h>

VECTOR_INLINE bool all_below(__m256i values, int bound)
{
    __m256i most = _mm256_set1_epi32(bound - 1);
    return _mm256_movemask_epi8(_mm256_cmpeq_epi32(_mm256_max_epu32(values, most), most)) == -1;
}

VECTOR_INLINE __m256i widen_four(const uint32_t *values)
{
    return _mm256_cvtepu32_epi64(_mm_loadu_si128((const __m128i *)values));
}

/* Four 64-bit values below 10^8, each as eight bytes of one digit's value. */
VECTOR_INLINE __m256i spread_digits(__m256i values)
{
    __m256i upper = _mm256_srli_epi64(_mm256_mul_epu32(values, _mm256_set1_epi32(109951163)), 40);
    __m256i lower = _mm256_sub_epi64(values, _mm256_mul_epu32(upper, _mm256_set1_epi32(10000)));
    __m256i fours = _mm256_or_si256(upper, _mm256_slli_epi64(lower, 32));
    __m256i hundreds = _mm256_srli_epi16(_mm256_mulhi_epu16(fours, _mm256_set1_epi16(5243)), 3);
    __m256i rest = _mm256_sub_epi16(fours, _mm256_mullo_epi16(hundreds, _mm256_set1_epi16(100)));
    __m256i pairs = _mm256_or_si256(hundreds, _mm256_slli_epi32(rest, 16));
    __m256i tens = _mm256_mulhi_epu16(pairs, _mm256_set1_epi16(6554));
    __m256i ones = _mm256_sub_epi16(pairs, _mm256_mullo_epi16(tens, _mm256_set1_epi16(10)));
    return _mm256_or_si256(tens, _mm256_slli_epi16(ones, 8));
}

VECTOR_INLINE char *print_single_digits(char *out, __m256i values)
{
    __m128i pairs = _mm_packus_epi32(_mm256_castsi256_si128(values), _mm256_extracti128_si256(values, 1));
    _mm_storeu_si128((__m128i *)out, _mm_or_si128(pairs, _mm_set1_epi16(' ' << 8 | '0')));
    return out + 16;
}

VECTOR_INLINE char *print_four_short(char *out, const uint32_t *values)
{
    const __m256i ones = _mm256_set1_epi8(-1), zero = _mm256_setzero_si256();
    __m256i digits = spread_digits(widen_four(values));
    __m256i marked = _mm256_or_si256(digits, _mm256_set1_epi64x(INT64_C(1) << 56));
    __m256i leading = _mm256_cmpeq_epi8(_mm256_andnot_si256(marked, _mm256_add_epi64(marked, ones)), ones);
    __m256i zeros = _mm256_sad_epu8(_mm256_sub_epi8(zero, leading), zero);
    /* Volatile, because loading each number back is cheaper than the shuffles that the compiler would use. */
    volatile union {
        __m256i vector;
        uint64_t each[4];
    } texts, lengths;
    texts.vector = _mm256_srlv_epi64(_mm256_or_si256(digits, _mm256_set1_epi8('0')), _mm256_slli_epi64(zeros, 3));
    lengths.vector = _mm256_sub_epi64(_mm256_set1_epi64x(9), zeros);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        store_word(out, texts.each[i]);
        out += lengths.each[i];
        out[-1] = ' ';
    }
    return out;
}

VECTOR_INLINE char *print_four_long(char *out, const uint32_t *values)
{
    __m256i whole = widen_four(values);
    __m256i top = _mm256_srli_epi64(_mm256_mul_epu32(whole, _mm256_set1_epi32(1441151881)), 57);
    __m256i bottom = _mm256_sub_epi64(whole, _mm256_mul_epu32(top, _mm256_set1_epi32(EIGHT_DIGITS)));
    uint64_t tops[4], bottoms[4];
    _mm256_storeu_si256((__m256i *)tops, spread_digits(top));
    _mm256_storeu_si256((__m256i *)bottoms, spread_digits(bottom));
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        out = print_long(out, tops[i], bottoms[i]);
    return out;
}

WITH_AVX2 char *print_avx2(char *out, const uint32_t *values, size_t count)
{
    for (; count >= 8; count -= 8, values += 8) {
        __m256i eight = _mm256_loadu_si256((const __m256i *)values);
        if (all_below(eight, 10))
            out = print_single_digits(out, eight);
        else if (all_below(eight, EIGHT_DIGITS))
            out = print_four_short(print_four_short(out, values), values + 4);
        else
            out = print_four_long(print_four_long(out, values), values + 4);
    }
    _mm256_zeroupper();
    return print_portable(out, values, count);
}
#endif
