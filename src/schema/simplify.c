#include "schema/simplify.h"

#include "schema/scalars.h"

#include <stdlib.h>

/* The simplest value of each field of a part. */
struct blanks {
    const struct part *layout;
    int cols;
    bool all_alike;
    int32_t values[MOST_FIELDS];
};

static struct blanks blanks_of(const struct puzzle *puzzle, int part)
{
    const struct part *layout = &puzzle->schema->parts[part];
    struct blanks blanks = {layout, puzzle->tables[part].cols, .all_alike = field_count(layout) == 1};
    for (int i = 0; i < field_count(layout); i++)
        blanks.values[i] = simplest_value(puzzle, &layout->fields[i]);
    return blanks;
}

static int32_t blank_at(const struct blanks *blanks, size_t index)
{
    return blanks->values[blanks->all_alike ? 0 : field_in_column(blanks->layout, cell_at(index, blanks->cols).col)];
}

bool is_clear(const struct puzzle *puzzle, int part, size_t first, size_t count)
{
    struct blanks blanks = blanks_of(puzzle, part);
    for (size_t i = first; i < LESSER(first + count, cell_count(puzzle->tables[part])); i++)
        if (puzzle->tables[part].values[i] != blank_at(&blanks, i))
            return false;
    return true;
}

enum { VALUE_COUNT, SUM_OF_SCALARS, VALUES_IN_USE, SUM_OF_VALUES, WEIGHT_COUNT };

static void weigh(const struct puzzle *puzzle, uint64_t weights[WEIGHT_COUNT])
{
    weights[VALUE_COUNT] = value_count(puzzle);
    for (int i = 0; i < MOST_SCALARS; i++)
        weights[SUM_OF_SCALARS] += (uint64_t)puzzle->scalars[i];
    for (int part = 0; part < part_count(puzzle->schema); part++) {
        struct blanks blanks = blanks_of(puzzle, part);
        struct table table = puzzle->tables[part];
        for (size_t i = 0; i < cell_count(table); i++) {
            weights[VALUES_IN_USE] += table.values[i] != blank_at(&blanks, i);
            weights[SUM_OF_VALUES] += (uint64_t)llabs(table.values[i]);
        }
    }
}

bool is_simpler(const struct puzzle *a, const struct puzzle *b)
{
    uint64_t of_a[WEIGHT_COUNT] = {0}, of_b[WEIGHT_COUNT] = {0};
    int first = 0;
    weigh(a, of_a);
    weigh(b, of_b);
    while (first + 1 < WEIGHT_COUNT && of_a[first] == of_b[first])
        first++;
    return of_a[first] < of_b[first];
}

bool sizes_a_table(const struct schema *schema, int scalar)
{
    unsigned named = 0;
    for (int part = 0; part < part_count(schema); part++)
        named |= scalars_named(schema, schema->parts[part].rows) | scalars_named(schema, schema->parts[part].cols);
    return named >> scalar & 1;
}

/* Lowers the first scalar of a table's formula until the formula is at most `length`. */
static void shorten(struct puzzle *puzzle, const char *formula, int length)
{
    unsigned named = scalars_named(puzzle->schema, formula);
    while (named && puzzle->scalars[lowest_bit(named)] > 0 &&
           evaluate(puzzle->schema, puzzle->scalars, formula) > length)
        puzzle->scalars[lowest_bit(named)]--;
}

/* Returns whether the scalars can give the table the size that the cuts leave. More rows may go, from the far end: no
 * cut that is tried would take N*N rows to the next square. */
static bool fit_cuts(struct puzzle *puzzle, struct change change)
{
    const struct part *layout = &puzzle->schema->parts[change.part];
    struct table *table = &puzzle->tables[change.part];
    int rows = table->rows - change.rows.count, cols = table->cols - (layout->kind == CASES ? 0 : change.cols.count);
    shorten(puzzle, layout->rows, rows);
    shorten(puzzle, layout->cols, cols);
    settle_scalars(puzzle, 0); /* which may undo some of the cut */
    measure_table(puzzle, change.part);
    return table->rows <= rows && table->cols == cols;
}

static bool is_cut(struct cut cut, int index, int length)
{
    return cut.count > 0 && (index - cut.first + length) % length < cut.count;
}

/* A row of cases keeps its first value, its length, and that tells of the cut. Returns false if nothing is left. */
static bool copy_row(const struct puzzle *from, int part, int row, struct cut cut, int32_t *to, int room)
{
    const int32_t *values = row_of(from->tables[part], row);
    bool is_case = from->schema->parts[part].kind == CASES;
    int length = row_length(from, part, row), kept = 0;
    for (int col = 0; col < length && kept < room; col++)
        if ((is_case && col == 0) || !is_cut(cut, col, from->tables[part].cols))
            to[kept++] = values[col];
    if (is_case)
        to[0] = kept - 1;
    return !is_case || kept > 1;
}

/* A table that another's cut has made smaller loses its far end. */
static bool copy_tables(const struct puzzle *from, struct change change, struct puzzle *to)
{
    for (int part = 0; part < part_count(from->schema); part++) {
        struct table old = from->tables[part], table = to->tables[part];
        struct change cuts = part == change.part ? change : (struct change){0};
        for (int row = 0, kept = 0; row < old.rows && kept < table.rows; row++)
            if (!is_cut(cuts.rows, row, old.rows) &&
                !copy_row(from, part, row, cuts.cols, row_of(table, kept++), table.cols))
                return false;
    }
    return true;
}

static void set_values(struct puzzle *puzzle, struct change change)
{
    struct table table = puzzle->tables[change.part];
    struct blanks blanks = blanks_of(puzzle, change.part);
    for (size_t i = change.first; i < LESSER(change.first + change.count, cell_count(table)); i++)
        table.values[i] = change.kind == SET_VALUE ? (int32_t)change.value : blank_at(&blanks, i);
}

bool apply_change(const struct puzzle *puzzle, struct change change, struct puzzle *changed, struct error *error)
{
    *changed = *puzzle;
    for (int part = 0; part < MOST_PARTS; part++)
        changed->tables[part].values = NULL;
    if (change.kind == SET_SCALAR)
        changed->scalars[change.scalar] = change.value;
    if (change.kind == CUT_TABLE && !fit_cuts(changed, change))
        return false;
    settle_scalars(changed, 0);
    if (!check_scalars(changed, JUDGE_LIMITS, error) || !puzzle_allocate(changed, error) ||
        !copy_tables(puzzle, change, changed))
        return false;
    if (change.kind == SET_VALUE || change.kind == CLEAR_VALUES)
        set_values(changed, change);
    return true;
}
