#include "schema/puzzle.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static int column_count(const struct puzzle *puzzle, const struct part *part)
{
    if (part->kind == CASES)
        return 1 + (int)range_of(puzzle, part->fields, WIDE_LIMITS).most;
    return part->cols ? (int)evaluate(puzzle->schema, puzzle->scalars, part->cols) : field_count(part);
}

void measure_table(struct puzzle *puzzle, int part)
{
    const struct part *layout = &puzzle->schema->parts[part];
    puzzle->tables[part] = (struct table){.rows = (int)evaluate(puzzle->schema, puzzle->scalars, layout->rows),
                                          .cols = column_count(puzzle, layout)};
}

bool allocate_table(struct puzzle *puzzle, int part, struct error *error)
{
    struct table *table = &puzzle->tables[part];
    measure_table(puzzle, part);
    table->values = allocate(cell_count(*table), sizeof *table->values);
    return table->values || out_of_memory(error);
}

bool puzzle_allocate(struct puzzle *puzzle, struct error *error)
{
    memset(puzzle->tables, 0, sizeof puzzle->tables);
    for (int part = 0; part < part_count(puzzle->schema); part++)
        if (puzzle->schema->parts[part].kind != SCALARS && !allocate_table(puzzle, part, error)) {
            puzzle_free(puzzle);
            return false;
        }
    return true;
}

bool puzzle_copy(struct puzzle *copy, const struct puzzle *puzzle, struct error *error)
{
    *copy = *puzzle;
    if (!puzzle_allocate(copy, error))
        return false;
    for (int part = 0; part < MOST_PARTS; part++)
        if (copy->tables[part].values)
            copy_table(copy->tables[part], puzzle->tables[part]);
    return true;
}

void puzzle_free(struct puzzle *puzzle)
{
    for (int part = 0; part < MOST_PARTS; part++) {
        free(puzzle->tables[part].values);
        puzzle->tables[part].values = NULL;
    }
}

int first_table(const struct schema *schema)
{
    int part = 0;
    while (schema->parts[part].kind == SCALARS)
        part++;
    return part;
}

int row_length(const struct puzzle *puzzle, int part, int row)
{
    struct table table = puzzle->tables[part];
    return puzzle->schema->parts[part].kind == CASES ? 1 + *row_of(table, row) : table.cols;
}

uint64_t value_count(const struct puzzle *puzzle)
{
    uint64_t count = 0;
    for (int part = 0; part < MOST_PARTS; part++)
        for (int row = 0; row < puzzle->tables[part].rows; row++)
            count += (uint64_t)row_length(puzzle, part, row);
    return count;
}

struct range range_of(const struct puzzle *puzzle, const struct field *field, enum limits limits)
{
    struct range symbols = {0};
    if (!field->symbols)
        return bounds_of(puzzle->schema, puzzle->scalars, range_text(field, limits));
    for (const char *c = field->symbols; *c; c++)
        symbols.most += *c == ' ';
    return symbols;
}

int32_t simplest_value(const struct puzzle *puzzle, const struct field *field)
{
    struct range range = range_of(puzzle, field, JUDGE_LIMITS);
    return (int32_t)clamp(0, range.least, range.most);
}

struct size size_of(const struct puzzle *puzzle)
{
    const struct schema *schema = puzzle->schema;
    int part = first_table(schema), first = side_scalar(schema, 0), second = side_scalar(schema, 1);
    if (schema->parts[part].kind == GRID || first < 0)
        return (struct size){.rows = puzzle->tables[part].rows, .cols = puzzle->tables[part].cols};
    if (second >= 0)
        return (struct size){.rows = (int)puzzle->scalars[first], .cols = (int)puzzle->scalars[second]};
    return (struct size){.rows = (int)puzzle->scalars[first], .cols = 1, .name = scalar_field(schema, first)->name};
}

void add_size(struct buffer *out, struct size size)
{
    if (size.name)
        say(out, "{0} = {1}", size.name, size.rows);
    else
        say(out, "{0} x {1}", size.rows, size.cols);
}
