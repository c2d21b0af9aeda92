/* The scanner of scan_slots.h in NEON, which converts four slots at once. */
#include "numbers/scan.h"

#if HAVE_NEON_PATH
#include "numbers/scan_slots.h"

#include <arm_neon.h>

/* Takes comparisons of bytes that were dealt out to four vectors in turn, and shifts their bits back into order. */
VECTOR_INLINE uint64_t bits_of(uint8x16x4_t matches)
{
    uint8x16_t lower = vsriq_n_u8(matches.val[1], matches.val[0], 1);
    uint8x16_t upper = vsriq_n_u8(matches.val[3], matches.val[2], 1);
    uint8x16_t nibbles = vsriq_n_u8(upper, lower, 2);
    uint16x8_t doubled = vreinterpretq_u16_u8(vsriq_n_u8(nibbles, nibbles, 4));
    return vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(doubled, 4)), 0);
}

VECTOR_INLINE uint8x16_t is(uint8x16_t bytes, char c)
{
    return vceqq_u8(bytes, vdupq_n_u8((uint8_t)c));
}

VECTOR_INLINE struct marks mark_block(const char *at)
{
    uint8x16x4_t block = vld4q_u8((const uint8_t *)at), digits, zeros, minuses, gaps;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        uint8x16_t bytes = block.val[i];
        digits.val[i] = vcleq_u8(vsubq_u8(bytes, vdupq_n_u8('0')), vdupq_n_u8(9));
        zeros.val[i] = is(bytes, '0');
        minuses.val[i] = is(bytes, '-');
        gaps.val[i] = vorrq_u8(is(bytes, ' '), vorrq_u8(is(bytes, '\t'), is(bytes, ',')));
    }
    return (struct marks){
        .digits = bits_of(digits), .zeros = bits_of(zeros), .minuses = bits_of(minuses), .gaps = bits_of(gaps)};
}

VECTOR_INLINE size_t trailing_zeros(uint64_t bits)
{
    return bits ? (size_t)lowest_bit(bits) : 64;
}

/* Spreads each mark over the bytes before it in its slot. */
VECTOR_INLINE uint8x16_t spread_back(uint8x16_t marks, int width)
{
    if (width == 4) {
        uint32x4_t slots = vreinterpretq_u32_u8(marks);
        slots = vorrq_u32(slots, vshrq_n_u32(slots, 8));
        return vreinterpretq_u8_u32(vorrq_u32(slots, vshrq_n_u32(slots, 16)));
    }
    uint64x2_t halves = vreinterpretq_u64_u8(marks);
    halves = vorrq_u64(halves, vshrq_n_u64(halves, 8));
    halves = vorrq_u64(halves, vshrq_n_u64(halves, 16));
    halves = vorrq_u64(halves, vshrq_n_u64(halves, 32));
    if (width == 16)
        halves = vorrq_u64(halves, vextq_u64(vtstq_u64(halves, halves), vdupq_n_u64(0), 1));
    return vreinterpretq_u8_u64(halves);
}

/* The value of every four bytes of 16, counting only the digits that end each slot. */
VECTOR_INLINE uint32x4_t groups_of_four(const char *slots, int width)
{
    uint8x16_t bytes = vld1q_u8((const uint8_t *)slots), before = spread_back(vcltq_u8(bytes, vdupq_n_u8('0')), width);
    uint16x8_t digits = vreinterpretq_u16_u8(vbicq_u8(vandq_u8(bytes, vdupq_n_u8(15)), before));
    uint32x4_t pairs = vreinterpretq_u32_u16(vshrq_n_u16(vmulq_n_u16(digits, 10 << 8 | 1), 8));
    return vshrq_n_u32(vmulq_n_u32(pairs, 100 << 16 | 1), 16);
}

/* The value of every eight bytes of 32. */
VECTOR_INLINE uint32x4_t groups_of_eight(const char *slots, int width)
{
    uint32x4x2_t fours = vuzpq_u32(groups_of_four(slots, width), groups_of_four(slots + 16, width));
    return vmlaq_n_u32(fours.val[1], fours.val[0], 10000);
}

/* Two slots of 16 bytes. A value past 32 bits comes out as the largest, which no range includes. */
VECTOR_INLINE uint32x2_t long_values(const char *slots)
{
    uint64x2_t halves = vreinterpretq_u64_u32(groups_of_eight(slots, 16));
    return vqmovn_u64(vmlal_n_u32(vshrq_n_u64(halves, 32), vmovn_u64(halves), 100000000));
}

VECTOR_INLINE uint32x4_t four_values(const char *slots, int width)
{
    return width == 4   ? groups_of_four(slots, width)
           : width == 8 ? groups_of_eight(slots, width)
                        : vcombine_u32(long_values(slots), long_values(slots + 32));
}

VECTOR_INLINE bool convert_slots(const struct scan *scan, const char *slots, size_t count, uint32_t *values, int width)
{
    const uint32x4_t least = vdupq_n_u32(scan->least);
    uint32x4_t furthest = vdupq_n_u32(0);
    for (size_t i = 0; i < count; i += 4) {
        uint32x4_t four = four_values(slots + i * (size_t)width, width);
        furthest = vmaxq_u32(furthest, vsubq_u32(four, least));
        vst1q_u32(values + i, four);
    }
    return vmaxvq_u32(furthest) <= scan->most - scan->least;
}

size_t scan_neon(struct scan *scan, uint32_t *values, size_t wanted)
{
    return scan_by_slots(scan, values, wanted);
}
#endif
