#include "schema/schema.h"

#include <string.h>

int part_count(const struct schema *schema)
{
    int count = 0;
    while (count < MOST_PARTS && schema->parts[count].kind)
        count++;
    return count;
}

int field_count(const struct part *part)
{
    int count = 0;
    while (count < MOST_FIELDS && (part->fields[count].range || part->fields[count].symbols))
        count++;
    return count;
}

int guarantee_count(const struct part *part)
{
    int count = 0;
    while (count < MOST_GUARANTEES && part->guarantees[count].kind)
        count++;
    return count;
}

static int scalars_in(const struct part *part)
{
    return part->kind == SCALARS ? field_count(part) : 0;
}

int scalar_count(const struct schema *schema)
{
    int count = 0;
    for (int i = 0; i < MOST_PARTS; i++)
        count += scalars_in(&schema->parts[i]);
    return count;
}

const struct field *scalar_field(const struct schema *schema, int scalar)
{
    const struct part *part = schema->parts;
    for (; scalar >= scalars_in(part); part++)
        scalar -= scalars_in(part);
    return &part->fields[scalar];
}

int find_scalar(const struct schema *schema, const char *name, size_t length)
{
    int scalar = 0;
    for (const struct part *part = schema->parts; part < schema->parts + MOST_PARTS; part++)
        for (int i = 0, count = scalars_in(part); i < count; i++, scalar++)
            if (strncmp(part->fields[i].name, name, length) == 0 && part->fields[i].name[length] == '\0')
                return scalar;
    return -1;
}

int side_scalar(const struct schema *schema, int which)
{
    for (int scalar = 0, count = scalar_count(schema); scalar < count; scalar++)
        if (scalar_field(schema, scalar)->is_side && which-- == 0)
            return scalar;
    return -1;
}

int field_in_column(const struct part *part, int col)
{
    return part->kind == GRID ? 0 : part->kind == CASES ? col > 0 : col % GREATER(field_count(part), 1);
}

struct symbol symbol_of(const struct field *field, int32_t value)
{
    const char *word = field->symbols;
    for (; value > 0; value--)
        word += strcspn(word, " ") + 1;
    return (struct symbol){word, strcspn(word, " ")};
}
