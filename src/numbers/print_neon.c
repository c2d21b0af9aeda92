/* Prints four numbers at a time, in the way of print_avx2.c. */
#include "numbers/print.h"

#if HAVE_NEON_PATH
#include "numbers/print_digits.h"

#include <arm_neon.h>

/* Two values below 10^8, each as eight bytes of one digit's value. vqdmulh multiplies and drops 15 bits. */
VECTOR_INLINE uint64x2_t spread_digits(uint32x2_t values)
{
    uint32x2_t upper = vmovn_u64(vshrq_n_u64(vmull_n_u32(values, 109951163), 40));
    uint64x2_t lower = vshll_n_u32(vmls_n_u32(values, upper, 10000), 32);
    int16x8_t fours = vreinterpretq_s16_u64(vaddw_u32(lower, upper));
    int16x8_t hundreds = vshrq_n_s16(vqdmulhq_n_s16(fours, 5243), 4);
    int16x8_t pairs = vtrn1q_s16(hundreds, vmlsq_n_s16(fours, hundreds, 100));
    int16x8_t tens = vqdmulhq_n_s16(pairs, 3277);
    return vreinterpretq_u64_s16(vsliq_n_s16(tens, vmlsq_n_s16(pairs, tens, 10), 8));
}

VECTOR_INLINE char *print_single_digits(char *out, uint32x4_t values)
{
    vst1_u8((uint8_t *)out, vreinterpret_u8_u16(vorr_u16(vmovn_u32(values), vdup_n_u16(' ' << 8 | '0'))));
    return out + 8;
}

VECTOR_INLINE char *print_two_short(char *out, uint32x2_t values)
{
    uint64x2_t digits = spread_digits(values);
    out = print_trimmed(out, vgetq_lane_u64(digits, 0));
    *out++ = ' ';
    out = print_trimmed(out, vgetq_lane_u64(digits, 1));
    *out++ = ' ';
    return out;
}

VECTOR_INLINE char *print_two_long(char *out, uint32x2_t values)
{
    uint32x2_t top = vmovn_u64(vshrq_n_u64(vmull_n_u32(values, 1441151881), 57));
    uint64x2_t tops = spread_digits(top), bottoms = spread_digits(vmls_n_u32(values, top, EIGHT_DIGITS));
    out = print_long(out, vgetq_lane_u64(tops, 0), vgetq_lane_u64(bottoms, 0));
    return print_long(out, vgetq_lane_u64(tops, 1), vgetq_lane_u64(bottoms, 1));
}

char *print_neon(char *out, const uint32_t *values, size_t count)
{
    for (; count >= 4; count -= 4, values += 4) {
        uint32x4_t four = vld1q_u32(values);
        uint32_t most = vmaxvq_u32(four);
        if (most < 10)
            out = print_single_digits(out, four);
        else if (most < EIGHT_DIGITS)
            out = print_two_short(print_two_short(out, vget_low_u32(four)), vget_high_u32(four));
        else
            out = print_two_long(print_two_long(out, vget_low_u32(four)), vget_high_u32(four));
    }
    return print_portable(out, values, count);
}
#endif
