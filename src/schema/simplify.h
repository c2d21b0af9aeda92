/* The ways in which a puzzle can be made simpler. Whether one still fails is for the engine to find out. */
#pragma once

#include "schema/puzzle.h"

/* Rows or columns to remove, wrapping round, so that one cut can take both edges. */
struct cut {
    int first, count;
};

struct change {
    enum { CUT_TABLE, SET_SCALAR, SET_VALUE, CLEAR_VALUES } kind;
    int part, scalar;
    struct cut rows, cols;
    size_t first, count; /* of the values, row by row */
    int64_t value;
};

/* Makes a changed copy, whose scalars keep to the judge's limits; its tables may need repair. Returns false, with or
 * without an error, if there is no such puzzle. The copy can be freed either way. */
bool apply_change(const struct puzzle *puzzle, struct change change, struct puzzle *changed, struct error *error);

/* Fewer values, then smaller scalars, then fewer values in use, then values nearer to 0. */
bool is_simpler(const struct puzzle *a, const struct puzzle *b);

/* Whether CLEAR_VALUES would leave these as they are. */
bool is_clear(const struct puzzle *puzzle, int part, size_t first, size_t count);

/* Such a scalar is lowered by cutting the table. */
bool sizes_a_table(const struct schema *schema, int scalar);
