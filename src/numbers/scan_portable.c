/* Reads a number a word at a time: one subtraction finds its length and three multiplications its value, with no
 * branch on the number of digits. */
#include "numbers/scan.h"
#include "numbers/words.h"

ALWAYS_INLINE bool is_plain_gap(char c)
{
    return c == ' ' || c == ',' || c == '\t';
}

ALWAYS_INLINE int leading_digits(uint64_t word)
{
    uint64_t others = ((word - EACH_BYTE('0')) | (word + EACH_BYTE(0x7F - '9'))) & EACH_BYTE(0x80);
    return others ? lowest_bit(others) / 8 : 8;
}

/* `length` is 1 to 8. Neighbouring digits merge into pairs, then fours, then the whole. */
ALWAYS_INLINE uint64_t value_of(uint64_t word, int length)
{
    word = (word << (64 - 8 * length) & EACH_BYTE(15)) * (10 << 8 | 1) >> 8;
    word = (word & 0x00FF00FF00FF00FF) * (100 << 16 | 1) >> 16;
    return (word & 0x0000FFFF0000FFFF) * (UINT64_C(10000) << 32 | 1) >> 32;
}

ALWAYS_INLINE size_t scan_with_sign(struct scan *scan, uint32_t *values, size_t wanted, bool negative)
{
    static const uint32_t powers_of_ten[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};
    const uint64_t least = scan->least, span = scan->most - least;
    const char *done = scan->at;
    size_t count = 0;
    while (count < wanted && is_plain_gap(*done)) {
        const char *at = done + 1;
        bool minus = negative && *at == '-';
        at += minus;
        uint64_t word = load_word(at);
        int length = leading_digits(word);
        if (UNLIKELY(length == 0))
            break;
        uint64_t value = value_of(word, length);
        at += length;
        if (length == 8 && (length = leading_digits(word = load_word(at))) > 0) {
            value = value * powers_of_ten[length] + value_of(word, length);
            at += length;
        }
        bool ends_plainly = is_plain_gap(*at) || *at == '\n' || *at == '\r';
        if (UNLIKELY(!ends_plainly || value - least > span || (negative && !minus && value != 0)))
            break;
        values[count++] = (uint32_t)value;
        done = at;
    }
    scan->at = done;
    return count;
}

size_t scan_portable(struct scan *scan, uint32_t *values, size_t wanted)
{
    return scan->negative ? scan_with_sign(scan, values, wanted, true) : scan_with_sign(scan, values, wanted, false);
}
