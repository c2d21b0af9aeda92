#include "schema/output.h"

static void write_value(struct writer *writer, const struct part *part, int col, int32_t value)
{
    const struct field *field = &part->fields[field_in_column(part, col)];
    if (field->symbols)
        write_symbol(writer, symbol_of(field, value).text, symbol_of(field, value).length,
                     part->kind != GRID || col == 0);
    else
        write_signed(writer, &value, 1);
    if (part->kind == CASES && col == 0)
        end_line(writer);
}

static bool has_only_numbers(const struct part *part)
{
    for (int i = 0; i < field_count(part); i++)
        if (part->fields[i].symbols)
            return false;
    return part->kind != CASES;
}

static void write_table(struct writer *writer, const struct puzzle *puzzle, int part)
{
    const struct part *layout = &puzzle->schema->parts[part];
    struct table table = puzzle->tables[part];
    bool in_bulk = has_only_numbers(layout);
    for (int row = 0; row < table.rows && table.cols > 0 && !writer->failed; row++) {
        if (in_bulk)
            write_signed(writer, row_of(table, row), (size_t)table.cols);
        for (int col = 0; !in_bulk && col < row_length(puzzle, part, row); col++)
            write_value(writer, layout, col, row_of(table, row)[col]);
        end_line(writer);
    }
}

void write_puzzle(struct writer *writer, const struct puzzle *puzzle)
{
    const int64_t *scalar = puzzle->scalars;
    for (int part = 0; part < part_count(puzzle->schema); part++) {
        const struct part *layout = &puzzle->schema->parts[part];
        if (layout->kind != SCALARS) {
            write_table(writer, puzzle, part);
            continue;
        }
        for (int i = 0; i < field_count(layout); i++)
            write_total(writer, signed_total(*scalar++));
        end_line(writer);
    }
}
