#include "schema/puzzle.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void puzzle_measure(struct puzzle *puzzle)
{
    puzzle->rows = (int)puzzle->header[0];
    puzzle->cols = (int)puzzle->header[puzzle->format->cols_field];
}

bool puzzle_allocate(struct puzzle *puzzle, struct error *error)
{
    puzzle_measure(puzzle);
    puzzle->cells = allocate(cell_count(puzzle), sizeof *puzzle->cells);
    return puzzle->cells || out_of_memory(error);
}

bool puzzle_copy(struct puzzle *copy, const struct puzzle *puzzle, struct error *error)
{
    *copy = *puzzle;
    if (!puzzle_allocate(copy, error))
        return false;
    memcpy(copy->cells, puzzle->cells, cell_count(puzzle) * sizeof *puzzle->cells);
    return true;
}

void puzzle_free(struct puzzle *puzzle)
{
    free(puzzle->cells);
    puzzle->cells = NULL;
}

bool check_header_field(const struct puzzle *puzzle, int index, enum limits limits, struct error *error)
{
    const struct header_field *fields = puzzle->format->fields, *field = &fields[index];
    struct range range = field->range[limits];
    int64_t value = puzzle->header[index];
    if (value < range.least || value > range.most)
        return fail(error, GRIDSTEP_BAD_INPUT,
                    TEXT("{0} is {1}, out of range: it must be from {2,} to {3,}",
                         "{0}{0:이/가} {1}{1:으로/로} 범위를 벗어납니다. {2,} 이상 {3,} 이하여야 합니다"),
                    field->name, value, range.least, range.most);
    if (field->odd && value % 2 == 0)
        return fail(error, GRIDSTEP_BAD_INPUT,
                    TEXT("{0} is {1}, an even number: it must be odd",
                         "{0}{0:이/가} {1}{1:으로/로} 짝수입니다. 홀수여야 합니다"),
                    field->name, value);
    if (field->fits_grid && value > puzzle->header[0])
        return fail(error, GRIDSTEP_BAD_INPUT,
                    TEXT("{0} is {1}, out of range: it must be at most {2}, which is {3}",
                         "{0}{0:이/가} {1}{1:으로/로} 범위를 벗어납니다. {2}({3}) 이하여야 합니다"),
                    field->name, value, fields[0].name, puzzle->header[0]);
    return true;
}
