/* Turns a schema into straight-line C, over the few functions of shipped/validator.h. */
#include "export/validator.h"

#include "base/assets.h"
#include "schema/describe.h"

#include <string.h>

bool has_special_guarantee(const struct schema *schema)
{
    for (const struct part *part = schema->parts; part < schema->parts + part_count(schema); part++)
        for (int i = 0; i < guarantee_count(part); i++)
            if (part->guarantees[i].kind == SPECIAL)
                return true;
    return false;
}

/* A formula is C as it stands, but for its powers of two. */
static void add_formula(const char *formula, struct buffer *code)
{
    for (const char *at = formula, *end = formula + formula_length(formula); at < end; at++)
        if (strncmp(at, "2^", 2) == 0) {
            size_t length = strcspn(at + 2, "+-*/).,");
            buffer_add(code, "(1LL << ");
            buffer_append(code, at + 2, length);
            buffer_add_char(code, ')');
            at += 1 + length;
        } else {
            buffer_add_char(code, *at);
        }
}

static void add_range_test(const char *variable, const char *range, struct buffer *code)
{
    for (const char *first = range; range; range = next_single(range)) {
        bool is_single = upper_bound(range) == range;
        say(code, is_single ? "{1}{0} == " : "{1}({0} >= ", variable, range == first ? "" : " || ");
        add_formula(range, code);
        if (is_single)
            continue;
        say(code, " && {0} <= ", variable);
        add_formula(upper_bound(range), code);
        buffer_add_char(code, ')');
    }
}

static const char *name_of(const struct field *field)
{
    return field->meaning.english ? field->meaning.english : field->name;
}

static void add_limits(const struct field *field, const char *variable, const char *indent, struct buffer *code)
{
    const char *name = name_of(field);
    say(code, "{0}require(", indent);
    add_range_test(variable, field->range, code);
    say(code, ", \"{0}\", \"is out of range\");\n", name);
    if (field->odd)
        say(code, "{0}require({1} % 2 != 0, \"{2}\", \"must be odd\");\n", indent, variable, name);
    if (field->multiple_of)
        say(code, "{0}require({1} % {3} == 0, \"{2}\", \"must be a multiple of {3}\");\n", indent, variable, name,
            field->multiple_of);
}

static void add_field(const struct field *field, const char *variable, const char *indent, struct buffer *code)
{
    say(code, field->symbols ? "{0}{1} = read_symbol(\"{2}\", \"{3}\");\n" : "{0}{1} = read_number(\"{2}\");\n", indent,
        variable, name_of(field), field->symbols);
    if (!field->symbols)
        add_limits(field, variable, indent, code);
}

static void add_scalars(const struct schema *schema, const struct part *part, struct buffer *code)
{
    for (int i = 0; i < field_count(part); i++) {
        const char *name = part->fields[i].name;
        say(code, "    long long {0};\n    {0} = read_number(\"{0}\");\n", name);
        for (int scalar = find_scalar(schema, name, strlen(name)), due = scalar; due >= 0; due--)
            if (due_after(schema, due) == scalar)
                add_limits(scalar_field(schema, due), scalar_field(schema, due)->name, "    ", code);
        say(code, "    read_ending('{0}');\n", i + 1 < field_count(part) ? " " : "\\n");
    }
}

static void add_rows(const struct part *part, struct buffer *code)
{
    bool is_packed = part->kind == GRID && part->fields->symbols;
    say(code, "    for (long long index = 0; index < {0}.rows * {0}.cols;) {\n", part->name);
    for (int i = 0; i < field_count(part); i++) {
        add_field(&part->fields[i], "value", "        ", code);
        say(code, "        {0}.values[index++] = value;\n", part->name);
        say(code,
            is_packed ? "        if (index % {0}.cols == 0)\n            read_ending('\\n');\n"
                      : "        read_ending(index % {0}.cols ? ' ' : '\\n');\n",
            part->name);
    }
    buffer_add(code, "    }\n");
}

static void add_cases(const struct part *part, struct buffer *code)
{
    say(code, "    for (long long *row = {0}.values; row < {0}.values + {0}.rows * {0}.cols; row += {0}.cols) {\n",
        part->name);
    add_field(&part->fields[0], "row[0]", "        ", code);
    buffer_add(code, "        read_ending('\\n');\n        for (long long index = 1; index <= row[0]; index++) {\n");
    add_field(&part->fields[1], "value", "            ", code);
    buffer_add(code, "            row[index] = value;\n            read_ending(index < row[0] ? ' ' : '\\n');\n"
                     "        }\n    }\n");
}

static void add_tally(const struct part *part, const struct guarantee *guarantee, struct buffer *code)
{
    bool is_sum = guarantee->kind == SUM_IN_RANGE;
    say(code, is_sum ? "    value = sum_of({0});\n" : "    value = count_of({0}, {1}, {2});\n", part->name,
        guarantee->value, last_counted(guarantee));
    buffer_add(code, "    require(");
    add_range_test("value", guarantee->range, code);
    say(code,
        is_sum ? ", \"{0}\", \"has a sum that is out of range\");\n"
               : ", \"{0}\", \"has too few or too many cells that are {1}\");\n",
        part->name, spell_counted(part->fields, guarantee, GRIDSTEP_ENGLISH).text);
}

static void add_guarantee(const struct part *part, const struct guarantee *guarantee, struct buffer *code)
{
    static const char *const tests[] = {
        [EXACTLY_ONE] = "    require(count_of({0}, {1}, {1}) == 1, \"{0}\", \"must have exactly one {2}\");\n",
        [ALL_DISTINCT] = "    require(all_distinct({0}, {3}, {4}, {5}), \"{0}\", \"repeats a {2}\");\n",
        [DISTINCT_IN_ROW] = "    require(rows_distinct({0}), \"{0}\", \"repeats a {2} in one line\");\n",
        [RIM_IS] = "    require(rim_is({0}, {1}), \"{0}\", \"has a wrong value on its rim\");\n",
        [CENTRE_IS] =
            "    require({0}.values[{0}.rows / 2 * {0}.cols + {0}.cols / 2] == {1}, \"{0}\", \"has {2} on its centre\");\n",
        [SPECIAL] = "",
    };
    if (guarantee->range)
        add_tally(part, guarantee, code);
    else
        say(code, tests[guarantee->kind], part->name, guarantee->value, guarantee->name.english, field_count(part),
            guarantee->first_field, guarantee->field_count);
}

static void add_table(const struct part *part, struct buffer *code)
{
    say(code, "\n    struct table {0} = new_table(", part->name);
    add_formula(part->rows, code);
    buffer_add(code, part->kind == CASES ? ", 1 + " : ", ");
    if (part->kind == CASES || part->cols)
        add_formula(part->kind == CASES ? upper_bound(part->fields->range) : part->cols, code);
    else
        buffer_add_number(code, field_count(part));
    buffer_add(code, ");\n");
    (part->kind == CASES ? add_cases : add_rows)(part, code);
    for (int i = 0; i < guarantee_count(part); i++)
        add_guarantee(part, &part->guarantees[i], code);
}

static void add_special_call(const struct schema *schema, struct buffer *code)
{
    buffer_add(code, "    const char *rule = broken_rule((const long long[]){");
    for (int scalar = 0; scalar < scalar_count(schema); scalar++)
        say(code, "{0}, ", scalar_field(schema, scalar)->name);
    buffer_add(code, "0}, (const struct table[]){");
    for (const struct part *part = schema->parts; part < schema->parts + part_count(schema); part++)
        say(code, part->kind == SCALARS ? "" : "{0}, ", part->name);
    buffer_add(code, "});\n    require(rule == NULL, \"special rule:\", rule ? rule : \"\");\n");
}

void add_validator(const struct schema *schema, const char *special_rules, struct buffer *code)
{
    buffer_add(code, find_asset("export/validator.h")->data);
    if (special_rules) /* whose first line includes that header */
        buffer_add(code, special_rules + strcspn(special_rules, "\n") + 1);
    buffer_add(code, "\nint main(void)\n{\n    long long value;\n");
    for (const struct part *part = schema->parts; part < schema->parts + part_count(schema); part++)
        if (part->kind == SCALARS)
            add_scalars(schema, part, code);
        else
            add_table(part, code);
    buffer_add(code, "\n    require(getchar() == EOF, \"the input\", \"goes on after its end\");\n");
    if (special_rules)
        add_special_call(schema, code);
    buffer_add(code, "    return ACCEPTED;\n}\n");
}
