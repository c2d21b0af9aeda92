/* Prints eight digits at a time by halving them inside one word: fours, then pairs, then single digits. */
#include "numbers/print.h"
#include "numbers/words.h"

enum { EIGHT_DIGITS = 100000000 };

/* One digit's value in each byte, with leading zeros. The multiplications divide every part by 100, then by 10. */
ALWAYS_INLINE uint64_t spread_digits(uint32_t value)
{
    uint64_t fours = value / 10000 | (uint64_t)(value % 10000) << 32;
    uint64_t hundreds = fours * 5243 >> 19 & 0x0000007F0000007F;
    uint64_t pairs = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = pairs * 103 >> 10 & 0x000F000F000F000F;
    return tens | (pairs - 10 * tens) << 8;
}

/* The value is not 0. */
ALWAYS_INLINE char *print_up_to_eight(char *out, uint32_t value)
{
    uint64_t digits = spread_digits(value);
    int zeros = lowest_bit(digits) / 8;
    store_word(out, (digits | EACH_BYTE('0')) >> 8 * zeros);
    return out + 8 - zeros;
}

char *print_portable(char *out, const uint32_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t value = values[i];
        if (value < 10) {
            *out++ = (char)('0' + value);
        } else if (value < EIGHT_DIGITS) {
            out = print_up_to_eight(out, value);
        } else {
            out = print_up_to_eight(out, value / EIGHT_DIGITS);
            store_word(out, spread_digits(value % EIGHT_DIGITS) | EACH_BYTE('0'));
            out += 8;
        }
        *out++ = ' ';
    }
    return out;
}
