#include "base/total.h"

struct total total_times(struct total total, uint64_t factor)
{
    struct total product = {0};
    for (; factor; factor >>= 1, total = total_plus(total, total))
        if (factor & 1)
            product = total_plus(product, total);
    return product;
}

/* Long division by ten, 32 bits at a time. Returns the remainder. */
static unsigned take_last_digit(struct total *total)
{
    uint64_t middle = (total->high % 10) << 32 | total->low >> 32;
    uint64_t bottom = (middle % 10) << 32 | (uint32_t)total->low;
    *total = (struct total){.high = total->high / 10, .low = (middle / 10) << 32 | bottom / 10};
    return (unsigned)(bottom % 10);
}

void buffer_add_total(struct buffer *buffer, struct total total)
{
    char digits[40], *first = digits + sizeof digits;
    if (is_negative(total)) {
        buffer_add_char(buffer, '-');
        total = total_minus(total_of(0), total);
    }
    do
        *--first = (char)('0' + take_last_digit(&total));
    while (total.high || total.low);
    buffer_append(buffer, first, (size_t)(digits + sizeof digits - first));
}

void buffer_add_number(struct buffer *buffer, int64_t number)
{
    buffer_add_total(buffer, signed_total(number));
}
