/* What the vector printers share. `digits` holds one digit's value in each byte, with leading zeros. */
#pragma once

#include "numbers/words.h"

enum { EIGHT_DIGITS = 100000000 };

/* Returns the end of the digits. The last digit stays even if it is 0. */
VECTOR_INLINE char *print_trimmed(char *out, uint64_t digits)
{
    unsigned zero_bits = (unsigned)lowest_bit(digits | UINT64_C(1) << 56) & 56;
    store_word(out, (digits | EACH_BYTE('0')) >> zero_bits);
    return out + 8 - zero_bits / 8;
}

/* The ninth and tenth digits are written first, and the other eight over them if there are none. A space follows. */
VECTOR_INLINE char *print_long(char *out, uint64_t top_digits, uint64_t digits)
{
    uint64_t has_top = top_digits != 0;
    unsigned zero_bits = (unsigned)lowest_bit(digits | UINT64_C(1) << 56 | has_top) & 56;
    out = print_trimmed(out, top_digits) - !has_top;
    store_word(out, (digits | EACH_BYTE('0')) >> zero_bits);
    out += 8 - zero_bits / 8;
    *out = ' ';
    return out + 1;
}
