#include "schema/scalars.h"

#include "schema/describe.h"

struct range outer_range(const struct schema *schema, int scalar, enum limits limits)
{
    int64_t least[MOST_SCALARS] = {0}, most[MOST_SCALARS] = {0};
    const char *range = range_text(scalar_field(schema, scalar), limits);
    for (unsigned named = scalars_named(schema, range); named; named &= named - 1) {
        struct range outer = outer_range(schema, lowest_bit(named), limits);
        least[lowest_bit(named)] = outer.least;
        most[lowest_bit(named)] = outer.most;
    }
    return (struct range){evaluate(schema, least, range), evaluate(schema, most, upper_bound(range))};
}

struct range usable_range(const struct puzzle *puzzle, int scalar, enum limits limits)
{
    const struct field *field = scalar_field(puzzle->schema, scalar);
    struct range range = range_of(puzzle, field, limits);
    if (field->room)
        range.most = clamp(evaluate(puzzle->schema, puzzle->scalars, field->room), range.least, range.most);
    return range;
}

int due_after(const struct schema *schema, int scalar)
{
    return highest_bit(scalars_named(schema, scalar_field(schema, scalar)->range) | 1U << scalar);
}

static struct text misfit_of(const struct field *field)
{
    if (field->odd)
        return TEXT("{0} is {1}, an even number: it must be odd",
                    "{0}{0:이/가} {1}{1:으로/로} 짝수입니다. 홀수여야 합니다");
    if (field->multiple_of == 2)
        return TEXT("{0} is {1}, an odd number: it must be even",
                    "{0}{0:이/가} {1}{1:으로/로} 홀수입니다. 짝수여야 합니다");
    return TEXT("{0} is {1}: it must be a multiple of {2}", "{0}{0:이/가} {1}입니다. {2}의 배수여야 합니다");
}

static bool passes_bound(const struct field *field, int64_t value, const char *formula, int64_t bound,
                         struct error *error)
{
    return fail(error, GRIDSTEP_BAD_INPUT,
                value > bound ? TEXT("{0} is {1}, out of range: it must be at most {2}, which is {3}",
                                     "{0}{0:이/가} {1}{1:으로/로} 범위를 벗어납니다. {2}({3}) 이하여야 합니다")
                              : TEXT("{0} is {1}, out of range: it must be at least {2}, which is {3}",
                                     "{0}{0:이/가} {1}{1:으로/로} 범위를 벗어납니다. {2}({3}) 이상이어야 합니다"),
                field->name, value, spell_formula(formula).text, bound);
}

bool check_scalar(const struct puzzle *puzzle, int scalar, enum limits limits, struct error *error)
{
    const struct field *field = scalar_field(puzzle->schema, scalar);
    struct range outer = outer_range(puzzle->schema, scalar, limits), range = range_of(puzzle, field, limits);
    const char *text = range_text(field, limits);
    int64_t value = puzzle->scalars[scalar];
    if (!in_range(outer, value))
        return fail(error, GRIDSTEP_BAD_INPUT,
                    TEXT("{0} is {1}, out of range: it must be from {2,} to {3,}",
                         "{0}{0:이/가} {1}{1:으로/로} 범위를 벗어납니다. {2,} 이상 {3,} 이하여야 합니다"),
                    field->name, value, outer.least, outer.most);
    if (rounded_down(field, value) != value)
        return fail(error, GRIDSTEP_BAD_INPUT, misfit_of(field), field->name, value, field->multiple_of);
    if (value < range.least)
        return passes_bound(field, value, text, range.least, error);
    return value <= range.most || passes_bound(field, value, upper_bound(text), range.most, error);
}

bool check_scalars_due(const struct puzzle *puzzle, int scalar, enum limits limits, int *offender, struct error *error)
{
    for (*offender = scalar; *offender >= 0; --*offender)
        if (due_after(puzzle->schema, *offender) == scalar && !check_scalar(puzzle, *offender, limits, error))
            return false;
    return true;
}

bool check_scalars(const struct puzzle *puzzle, enum limits limits, struct error *error)
{
    for (int scalar = 0, offender; scalar < scalar_count(puzzle->schema); scalar++)
        if (!check_scalars_due(puzzle, scalar, limits, &offender, error))
            return false;
    return true;
}

int64_t rounded_down(const struct field *field, int64_t value)
{
    return field->odd ? value - (value % 2 == 0) : value - value % GREATER(field->multiple_of, 1);
}

void settle_scalars(struct puzzle *puzzle, unsigned fixed)
{
    for (int scalar = 0; scalar < scalar_count(puzzle->schema); scalar++) {
        const struct field *field = scalar_field(puzzle->schema, scalar);
        struct range range = usable_range(puzzle, scalar, WIDE_LIMITS);
        int64_t *value = &puzzle->scalars[scalar];
        bool depends = field->room || scalars_named(puzzle->schema, field->range);
        if (!(fixed >> scalar & 1) && depends && !in_range(range, *value))
            *value = rounded_down(field, clamp(*value, range.least, range.most));
    }
}

bool has_dependants(const struct schema *schema, int scalar)
{
    unsigned named = 0;
    for (const struct part *part = schema->parts; part < schema->parts + part_count(schema); part++) {
        named |= scalars_named(schema, part->rows) | scalars_named(schema, part->cols);
        for (int i = 0; i < field_count(part); i++)
            named |= scalars_named(schema, part->fields[i].range) | scalars_named(schema, part->fields[i].room);
        for (int i = 0; i < guarantee_count(part); i++)
            named |= scalars_named(schema, part->guarantees[i].range);
    }
    return named >> scalar & 1;
}

struct range side_range(const struct schema *schema, enum limits limits)
{
    int scalar = side_scalar(schema, 0);
    return scalar < 0 ? (struct range){0} : outer_range(schema, scalar, limits);
}

int nearest_side(const struct schema *schema, int side)
{
    struct range range = side_range(schema, JUDGE_LIMITS);
    int scalar = side_scalar(schema, 0);
    return scalar < 0 ? 0 : (int)rounded_down(scalar_field(schema, scalar), clamp(side, range.least, range.most));
}

int side_of(const struct puzzle *puzzle)
{
    int64_t side = 0;
    for (int which = 0, scalar; (scalar = side_scalar(puzzle->schema, which)) >= 0; which++)
        side = GREATER(side, puzzle->scalars[scalar]);
    return (int)LESSER(side, INT32_MAX);
}
