#include "schema/formula.h"

#include <string.h>

struct cursor {
    const struct schema *schema;
    const int64_t *scalars;
    const char *at;
};

static size_t name_length(const char *text)
{
    size_t length = 0;
    while ((text[length] >= 'A' && text[length] <= 'Z') || (text[length] >= 'a' && text[length] <= 'z'))
        length++;
    return length;
}

static bool take(struct cursor *cursor, char sign)
{
    bool is_next = *cursor->at == sign;
    cursor->at += is_next;
    return is_next;
}

static int64_t read_number_or_name(struct cursor *cursor)
{
    size_t length = name_length(cursor->at);
    int scalar = length ? find_scalar(cursor->schema, cursor->at, length) : -1;
    int64_t value = scalar < 0 ? 0 : cursor->scalars[scalar];
    for (cursor->at += length; *cursor->at >= '0' && *cursor->at <= '9'; cursor->at++)
        value = value * 10 + (*cursor->at - '0');
    return value;
}

static int64_t read_sum(struct cursor *cursor);

static int64_t read_factor(struct cursor *cursor)
{
    if (take(cursor, '-'))
        return -read_factor(cursor);
    if (strncmp(cursor->at, "2^", 2) == 0) {
        cursor->at += 2;
        return INT64_C(1) << clamp(read_number_or_name(cursor), 0, 62);
    }
    if (!take(cursor, '('))
        return read_number_or_name(cursor);
    int64_t inner = read_sum(cursor);
    take(cursor, ')');
    return inner;
}

static int64_t read_product(struct cursor *cursor)
{
    for (int64_t product = read_factor(cursor);;)
        if (take(cursor, '*'))
            product *= read_factor(cursor);
        else if (take(cursor, '/'))
            product /= clamp(read_factor(cursor), 1, INT64_MAX);
        else
            return product;
}

static int64_t read_sum(struct cursor *cursor)
{
    for (int64_t sum = read_product(cursor);;)
        if (take(cursor, '+'))
            sum += read_product(cursor);
        else if (take(cursor, '-'))
            sum -= read_product(cursor);
        else
            return sum;
}

size_t formula_length(const char *formula)
{
    return strcspn(formula, ".,");
}

int64_t evaluate(const struct schema *schema, const int64_t *scalars, const char *formula)
{
    return read_sum(&(struct cursor){schema, scalars, formula});
}

unsigned scalars_named(const struct schema *schema, const char *text)
{
    unsigned named = 0;
    for (size_t length; text && *text; text += GREATER(length, 1)) {
        length = name_length(text);
        int scalar = length ? find_scalar(schema, text, length) : -1;
        named |= scalar < 0 ? 0 : 1U << scalar;
    }
    return named;
}

const char *range_text(const struct field *field, enum limits limits)
{
    return limits == WIDE_LIMITS && field->wide_range ? field->wide_range : field->range;
}

const char *upper_bound(const char *range)
{
    const char *end = range + formula_length(range);
    return *end == '.' ? end + strlen("..") : range;
}

const char *next_single(const char *range)
{
    const char *comma = strchr(range, ',');
    return comma ? comma + strspn(comma, ", ") : NULL;
}

struct range bounds_of(const struct schema *schema, const int64_t *scalars, const char *range)
{
    return (struct range){evaluate(schema, scalars, range), evaluate(schema, scalars, upper_bound(range))};
}

bool is_allowed(const struct schema *schema, const int64_t *scalars, const char *range, int64_t value)
{
    while (range && !in_range(bounds_of(schema, scalars, range), value))
        range = next_single(range);
    return range != NULL;
}
